"""Tell whether the journal that a crash left beside a study belongs to the file that is there now.

SQLite applies whatever journal it finds, so a backup that is copied over a crashed study would be
destroyed by the first program to open it. To prevent that, each transaction ends by stamping the
study's header with the random number that SQLite has put at the head of its journal. The journal
also holds the header as it was before. A file with neither of those two stamps is another file.

The stamp is kept in `schema_version`, which SQLite only ever compares for equality, and which can
be read from a half-written file.
"""

import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from wordspread.core.systems import has_no_limit

_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEAD = struct.Struct(">8s4xI4xI")
"""Its magic bytes, its random number, and where its first page starts."""
_FIRST_PAGE = struct.Struct(">I40xi")
"""The page's number and, if that is 1, the stamp."""
_WAL_VERSION = b"\x02\x02"


def address(path: PurePath, mode: str) -> str:
    """Return an absolute path as SQLite's URI. It takes a network path only without a host."""
    if has_no_limit(str(path)):
        return f"file:{quote(str(path), safe='')}?{mode}"
    uri = path.as_uri()
    if not uri.startswith("file:///"):
        uri = "file:////" + uri.removeprefix("file://")
    return f"{uri}?{mode}"


def beside(path: Path, suffix: str) -> Path:
    """Return one of SQLite's own files, which it keeps beside the file that a link leads to."""
    return Path(f"{path.resolve()}{suffix}")


def stamp_of_transaction(path: Path) -> int | None:
    """Return the stamp that the open transaction must leave, if it has a journal on the disk."""
    try:
        with beside(path, "-journal").open("rb") as journal:
            return _stamp(_JOURNAL_HEAD.unpack(journal.read(_JOURNAL_HEAD.size))[1])
    except (OSError, struct.error):
        return None


def _stamp(random_number: int) -> int:
    return random_number >> 1  # It must fit a signed number.


def _stamps_in(journal: Path) -> tuple[int, int] | None:
    """Return the stamps before and after, if SQLite would apply this journal and it is ours."""
    try:
        with journal.open("rb") as file:
            magic, random_number, start = _JOURNAL_HEAD.unpack(file.read(_JOURNAL_HEAD.size))
            file.seek(start)
            page, before = _FIRST_PAGE.unpack(file.read(_FIRST_PAGE.size))
    except (OSError, struct.error):
        return None
    return (before, _stamp(random_number)) if (magic, page) == (_MAGIC, 1) else None


def _alone(path: Path) -> closing[sqlite3.Connection]:
    """Open the file without its journal. Closing a plain `open` would drop this process's locks."""
    return closing(sqlite3.connect(address(path.absolute(), "immutable=1"), uri=True))


def discard_foreign_journal(path: Path) -> None:
    journal = beside(path, "-journal")
    if (stamps := _stamps_in(journal)) is None:
        return
    with suppress(sqlite3.DatabaseError), _alone(path) as connection:
        connection.execute("PRAGMA writable_schema = ON")  # Or a half-grown file is refused.
        (stamp,) = connection.execute("PRAGMA schema_version").fetchone()
        # A live writer may have gone on to its next transaction meanwhile.
        if stamp not in stamps and _stamps_in(journal) == stamps:
            journal.unlink(missing_ok=True)


def set_aside_foreign_log(path: Path) -> None:
    """Do the same for the write-ahead log of Wordspread 0.3 and before, which has no stamp.

    That takes a judgement, so the log is renamed and not deleted.
    """
    log = beside(path, "-wal")
    if not log.exists() or not log.stat().st_size:
        return
    with path.open("rb") as file:
        foreign = file.read(20)[18:] != _WAL_VERSION
    if not foreign and _is_sound(_alone(path)):
        with_log = closing(sqlite3.connect(address(path.absolute(), "mode=ro"), uri=True))
        foreign = not _is_sound(with_log) or path.stat().st_mtime > log.stat().st_mtime
    if foreign:
        log.replace(beside(path, "-wal.unused"))
        beside(path, "-shm").unlink(missing_ok=True)


def _is_sound(opened: closing[sqlite3.Connection]) -> bool:
    try:
        with opened as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise  # The disk is at fault, which says nothing about the log.
    except sqlite3.DatabaseError:
        return False
