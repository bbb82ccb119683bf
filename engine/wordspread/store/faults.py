"""Turn what SQLite and the system raise about a study into a message with a next step."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordspread.core.errors import (
    BusyError,
    DamagedStudyError,
    DiskFullError,
    ReadOnlyError,
    StudyError,
    cannot_write,
    first_line,
)
from wordspread.core.wording import tr
from wordspread.store.damaged_file import PAGE


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise explain(path, error) from error
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise _read_only(path) from error
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise (DiskFullError if full else StudyError)(*cannot_write(path, error)) from error


def explain(path: Path, error: sqlite3.DatabaseError) -> StudyError:
    kept = tr("The study keeps all that it had saved.")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB if not _may_have_been_a_study(path):
            return not_a_study(path)
        case sqlite3.SQLITE_FULL:
            problem, remedy = cannot_write(path, OSError(errno.ENOSPC, ""))
            return DiskFullError(problem, f"{remedy} {kept}")
        case sqlite3.SQLITE_IOERR:
            return DiskFullError(
                tr(
                    "{}: the disk refused a write or a read. It may be full, or disconnected."
                ).format(path),
                tr("Free some space, then try again. {}").format(kept),
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return BusyError(
                tr("{}: another program is using this study.").format(path),
                tr("Close it there, then try again."),
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return _read_only(path)
    problem = tr("{}: this study is damaged ({}).").format(path, first_line(error))
    return DamagedStudyError(problem, path)


def _may_have_been_a_study(path: Path) -> bool:
    size = path.stat().st_size
    return path.suffix == ".wordspread" and size > PAGE and size % PAGE == 0


def _read_only(path: Path) -> ReadOnlyError:
    return ReadOnlyError(
        tr("{}: you may not open or change this study.").format(path),
        tr("Copy it, with any file beside it that begins with its name, to a folder of your own."),
    )


def not_a_study(path: Path) -> StudyError:
    return StudyError(
        tr("{}: this is not a Wordspread study.").format(path),
        tr("Choose a .wordspread file, or a new name to create one."),
    )


def moved(path: Path) -> StudyError:
    return StudyError(
        tr("{}: the study has been moved or deleted.").format(path),
        tr("Open it where it is now. It keeps all that it had saved."),
    )
