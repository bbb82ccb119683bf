"""Put a whole new study, such as a copy, in its place."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordspread.core.errors import ExportError
from wordspread.core.safe_writing import replacing
from wordspread.core.wording import tr
from wordspread.store import connection, journal


@contextmanager
def new_study(source: Path, target: Path) -> Iterator[Path]:
    """Give an empty file to fill from `source`, which becomes `target` once it is complete."""
    if target.resolve() == source.resolve():
        raise ExportError(
            tr("{}: this study is in use.").format(target), tr("Choose another name.")
        )
    with connection.explained(target), connection.locked(target):
        with replacing(target) as draft:
            draft.touch()
            yield draft
        # These are left from a crash of the study that was replaced.
        for suffix in ("-journal", "-wal", "-shm"):
            journal.beside(target, suffix).unlink(missing_ok=True)
