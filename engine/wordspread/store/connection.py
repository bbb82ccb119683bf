"""Open a study to read or to write. A connection serves one thread and one piece of work."""

import errno
import os
import sqlite3
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlite_utils import Database

from wordspread.errors import BusyError, DiskFullError, StudyError, cannot_write, first_line
from wordspread.store.schema import APPLICATION_ID, FORMAT_VERSION, migrations
from wordspread.wording import tr

__all__ = ["Database", "annotating", "copy", "explained", "prepare", "reading", "writing"]


class _Connection(Database):
    @contextmanager
    def atomic(self) -> Generator[Database, None, None]:
        """One that read first and asked to write later would fail if a label came in between."""
        if self.conn.in_transaction:
            with super().atomic():
                yield self
        else:
            self.conn.execute("BEGIN IMMEDIATE")
            with self.conn:
                yield self


def prepare(path: Path) -> None:
    """Check that an existing file is a study, and bring it to the present format."""
    with explained(path), closing(_connect(path)) as db:
        version = _version(db, path)
    if version < FORMAT_VERSION:
        with writing(path):
            pass


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    """Every query inside sees the same state of the study, whatever a writer does meanwhile."""
    with explained(path), closing(_connect(path)) as db:
        db.begin()
        _version(db, path)
        yield db


@contextmanager
def writing(path: Path, *, create: bool = False) -> Iterator[Database]:
    """Be the study's one writer. A study that this creates is removed again if the work fails."""
    with explained(path), _lock(path):
        new = create and not path.exists()
        try:
            with _migrated(path, create) as db:
                yield db
        except BaseException:
            for suffix in ("", "-wal", "-shm") if new else ():
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            raise


@contextmanager
def annotating(path: Path) -> Iterator[Database]:
    """For a small change that no run depends on. It slips in between a run's transactions."""
    with explained(path), closing(_connect(path)) as db:
        _version(db, path)
        yield db


@contextmanager
def _migrated(path: Path, create: bool) -> Iterator[Database]:
    with closing(_connect(path, create=create)) as db:
        _version(db, path, create=create)
        # Lets a removal shrink the file. It takes effect only before the first table is made.
        db.execute("PRAGMA auto_vacuum = FULL")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA secure_delete = FAST")
        with db.atomic():
            migrations.apply(db)
        yield db


def copy(path: Path, target: Path, change: Callable[[Database], object] | None = None) -> None:
    """Write a consistent copy to a new file, also while a run is going, and change only that."""
    with explained(path), closing(_connect(path)) as db, explained(target):
        db.execute("VACUUM INTO ?", [str(target)])
    if change is not None:
        with explained(target), closing(_connect(target)) as db:
            db.execute("PRAGMA journal_mode = OFF")  # A copy that fails is thrown away.
            change(db)


def _connect(path: Path, *, create: bool = False) -> Database:
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        raise StudyError(
            tr("{}: this is a folder, not a study.").format(path),
            tr("Name a .wordspread file as the study, and add the folder to it."),
        )
    if not create and not path.exists():
        raise StudyError(
            tr("{}: there is no such study.").format(path),
            tr("Check the path, or add text to create it."),
        )
    mode = "mode=rwc" if create else "mode=rw"
    # On read-only media SQLite cannot make the index that its write-ahead log needs.
    if not create and not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists():
        mode = "immutable=1"
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, timeout=30)
    return _Connection(connection, execute_plugins=False)


def _version(db: Database, path: Path, *, create: bool = False) -> int:
    """The format version, which is 0 for a file that holds nothing yet."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise _not_a_study(path)
    # SQLite takes a file of under two bytes for an empty database, and would write over it.
    if not tables and not create and (path.suffix != ".wordspread" or path.stat().st_size == 1):
        raise _not_a_study(path)
    if version > FORMAT_VERSION:
        raise StudyError(
            tr(
                "{}: this study comes from a newer version of Wordspread (format {}; this version "
                "reads up to {})."
            ).format(path, version, FORMAT_VERSION),
            tr("Update Wordspread to open it."),
        )
    return int(version)


def _not_a_study(path: Path) -> StudyError:
    return StudyError(
        tr("{}: this is not a Wordspread study.").format(path),
        tr("Choose a .wordspread file, or a new name to create one."),
    )


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """The system releases this lock when its holder dies, so a killed run blocks nobody."""
    real = path.resolve()
    real.parent.stat()  # FileLock would create a mistyped folder.
    lock_file = real.with_name(f".{real.name}.lock")
    lock = FileLock(lock_file, timeout=0.5, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise BusyError(
            tr("{}: another Wordspread window or command is writing to this study.").format(path),
            tr("Wait for it to finish, or pause it, then try again."),
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):
            lock_file.unlink()
        lock.release()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what SQLite and the system raise into a message with a next step."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise _explain(path, error) from error
    except OSError as error:
        raise StudyError(*cannot_write(path, error)) from error


def _explain(path: Path, error: sqlite3.DatabaseError) -> StudyError:
    kept = tr("The study keeps all that it had saved.")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return _not_a_study(path)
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
            return StudyError(
                tr("{}: you may not open or change this study.").format(path),
                tr("Copy it to a folder that you can write to."),
            )
    return StudyError(
        tr("{}: this study is damaged ({}).").format(path, first_line(error)),
        tr("Restore it from a backup, or add the text to a new study."),
    )
