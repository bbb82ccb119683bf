"""The one family of errors that users see. Each says what happened and what to do next."""

import errno
import os
from pathlib import Path

from wordspread.core.wording import tr

_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32


class WordspreadError(Exception):
    """A problem that the user can mend. `option` is the command-line option for the remedy."""

    def __init__(self, problem: str, remedy: str, option: str | None = None) -> None:
        super().__init__(problem, remedy, option)
        self.problem = problem
        self.remedy = remedy
        self.option = option

    @property
    def message(self) -> str:
        """The problem and the remedy, without the command line's option."""
        return f"{self.problem} {self.remedy}"

    def __str__(self) -> str:
        remedy = f"{self.remedy.removesuffix('.')} ({self.option})." if self.option else self.remedy
        return f"{self.problem} {remedy}"


class SettingsError(WordspreadError):
    """A setting has no meaning, or does not suit the run."""


class CorpusError(WordspreadError):
    """Text cannot be read."""

    def about(self, file: str) -> "CorpusError":
        return CorpusError(f"{file}: {self.problem}", self.remedy, self.option)


class ModelError(WordspreadError):
    """A model cannot be found, loaded or run."""


class DamagedModelError(ModelError):
    """A downloaded model's files are not as they came. Downloading it again mends that."""

    def __init__(self, problem: str, model: str) -> None:
        super().__init__(problem, tr("Download it again."), f"wordspread models --add {model}")
        self.args, self.model = (problem, model), model


class ClusterError(WordspreadError):
    """Workers cannot be started, reached or trusted."""


class StudyError(WordspreadError):
    """A study cannot be opened or written, or lacks what was asked for."""


class RemovedError(StudyError):
    """A corpus or a run is no longer in its study."""

    def __init__(self, problem: str, record: object) -> None:
        super().__init__(problem, tr("Choose another."))
        self.args, self.record = (problem, record), record


class DiskFullError(StudyError):
    """The disk has no room for what was to be saved."""


class ReadOnlyError(StudyError):
    """The study, or its folder, may not be changed."""


class DamagedStudyError(StudyError):
    """A part of the study cannot be read. The rest can be salvaged."""

    def __init__(self, problem: str, path: Path) -> None:
        remedy = tr("Copy a backup over it, or salvage what can still be read.")
        super().__init__(problem, remedy, "wordspread salvage")
        self.args, self.path = (problem, path), path


class BusyError(StudyError):
    """Another program is writing to the study."""


class TooFewUsesError(SettingsError):
    """A quick run has measured too little of each word for what is asked of it."""


class ExportError(WordspreadError):
    """A table or a figure cannot be written."""


class RatingsError(WordspreadError):
    """Human ratings cannot be read, or compared."""


class BadRowsError(RatingsError):
    """Some rows cannot be read, and the others could be."""


class ColumnsError(RatingsError):
    """The user must say which columns hold the ratings."""

    def __init__(self, problem: str, choices: tuple[str, ...]) -> None:
        remedy = tr("Choose from {}{}.").format(
            ", ".join(choices[:12]), (", …" if len(choices) > 12 else "")
        )
        if choices:
            super().__init__(problem, remedy, "--rating-column")
        else:
            super().__init__(problem, tr("Give it a column of numbers, named rating."))
        self.args, self.choices = (problem, choices), choices


class StoppedError(WordspreadError):
    """The stop flag was set before there was anything to keep."""

    def __init__(
        self,
        problem: str = tr("Stopped."),
        remedy: str = tr("The study is as it was."),
        option: str | None = None,
    ) -> None:
        super().__init__(problem, remedy, option)


def cannot_write(path: Path | str, error: OSError) -> tuple[str, str]:
    """Return the problem and the remedy for a write that failed."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("{}: the disk is full.").format(path), tr("Free some space, then try again.")
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return tr("{}: the folder does not exist.").format(path), tr(
            "Create it, or choose another."
        )
    if _is_open_elsewhere(error):
        return (
            tr("{}: this file is open in another program, such as Excel.").format(path),
            tr("Close it there, then try again."),
        )
    return (
        tr("{}: cannot be written ({}).").format(path, error.strerror or error),
        tr("Close it in other programs, or choose a place that you can write to."),
    )


def _is_open_elsewhere(error: OSError) -> bool:
    """Return whether Windows has refused because of another program.

    Of a file that is to be replaced it says only "access denied", as it does of a read-only one.
    """
    code, replaced = getattr(error, "winerror", None), error.filename2
    if code == _ACCESS_DENIED and replaced is not None:
        return Path(replaced).is_file() and os.access(replaced, os.W_OK)
    return code == _SHARING_VIOLATION


def first_line(error: BaseException) -> str:
    """Return a library's account of a failure, short enough to stand in a message."""
    lines = str(error).strip().splitlines()
    return (lines[0][:200] if lines else type(error).__name__).rstrip(". ")


def ended_abruptly() -> ModelError:
    """Return the error for a process that died without a word."""
    return ModelError(
        tr("The work ended abruptly. The system may have run out of memory."),
        tr("The study keeps all that it had saved. Close other programs, then try again."),
    )
