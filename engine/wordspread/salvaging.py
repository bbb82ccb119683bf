"""Save all that can still be read of a damaged study into a new one."""

import mmap
from dataclasses import dataclass
from pathlib import Path

from wordspread.core.errors import ExportError, StudyError
from wordspread.core.names import unused_name
from wordspread.core.progress import Progress, Report, StopFlag, Work, check, finish
from wordspread.core.safe_writing import AnyPath
from wordspread.core.settings import expanded
from wordspread.core.wording import counted, tr
from wordspread.store import connection, corpora, labels, runs, unfinished
from wordspread.store import salvage as mending
from wordspread.store.damaged_file import DamagedFile
from wordspread.store.new_study import new_study


@dataclass(frozen=True)
class Salvaged:
    """The new study, what it holds, and what could not be saved."""

    path: Path
    labels: int
    corpora: int
    runs: int
    losses: tuple[str, ...]
    """A sentence for each."""

    def __str__(self) -> str:
        saved = tr("Saved {}, {} and {} in {}.").format(
            counted("%n label(s)", self.labels),
            tr("1 corpus") if self.corpora == 1 else tr("{:,} corpora").format(self.corpora),
            counted("%n run(s)", self.runs),
            self.path,
        )
        return " ".join([saved, *(self.losses or [tr("Nothing seems to be lost.")])])


def salvage(path: AnyPath, target: AnyPath | None = None, *, progress: Report = None) -> Salvaged:
    """Write the new study `target`, or else one beside the damaged study, which stays as it is."""
    return finish(salvaging(path, target), progress)


def salvaging(
    path: AnyPath, target: AnyPath | None = None, stop: StopFlag | None = None
) -> Work[Salvaged]:
    """Do `salvage` step by step."""
    path = expanded(path)
    if not path.is_file() or not path.stat().st_size:
        raise _nothing_left(path)
    target = _beside(path) if target is None else expanded(target)
    if target.exists():
        raise ExportError(tr("{}: this file exists.").format(target), tr("Choose another name."))
    connection.finish_transactions(path)
    with (
        connection.explained(path),
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
        new_study(path, target) as draft,
        connection.drafting(target, draft) as db,
    ):
        with db.atomic():
            for losses in mending.salvage(DamagedFile(data), db):  # noqa: B007 (the last is used)
                check(stop)
                yield Progress(tr("Salvaging the study"))
        unfinished.clear_away(db)
        if not (saved := corpora.corpora(db)):
            raise _nothing_left(path)
        labelled = sum(len(labels.read(db, kind)) for kind in ("label", "cluster"))
        return Salvaged(target, labelled, len(saved), len(runs.runs(db)), _describe(losses))


def _beside(path: Path) -> Path:
    taken = [one.stem for one in path.parent.glob("*.wordspread")]
    return path.with_name(unused_name(f"{path.stem} salvaged", taken) + ".wordspread")


def _nothing_left(path: Path) -> StudyError:
    return StudyError(
        tr("{}: no text of a study can be found there.").format(path),
        tr("Copy a backup over it, or add the text to a new study."),
    )


def _describe(losses: mending.Losses) -> tuple[str, ...]:
    uncounted = {
        "labels": tr("Some labels may be lost."),
        "corpora": tr("The names of some corpora, and some subcorpora, may be lost."),
        "documents": tr("The names and fields of some documents may be lost."),
        "forms": tr("The lemmas and tags of some words may be lost."),
        "runs": tr("Some runs may be lost."),
    }
    lacking = tr("“{}” lacks {}. Its runs’ numbers are still those of the whole text.")
    return (
        *(text for table, text in uncounted.items() if table in losses.tables),
        *(
            lacking.format(name, counted("%n sentence(s)", n))
            for name, n in losses.sentences.items()
        ),
        *(tr("The corpus “{}” is lost.").format(name) for name in losses.corpora),
        *(tr("The run “{}” is lost.").format(name) for name in losses.runs),
        *(tr("“{}” keeps its fit, but not its vectors.").format(name) for name in losses.vectors),
    )
