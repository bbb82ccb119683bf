"""Open a study to read or to write. A connection serves one thread and one piece of work.

A study uses SQLite's rollback journal, which needs no shared memory and exists only during a
transaction. So it can lie on a network drive or in a synced folder. The price is that a commit
waits for readers and they for it, which is why both keep their turns short.
"""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from filelock import FileLock, Timeout

from wordspread.core.errors import BusyError, DiskFullError, ReadOnlyError, StudyError
from wordspread.core.wording import tr
from wordspread.store import faults, journal, unfinished
from wordspread.store.faults import explained
from wordspread.store.schema import APPLICATION_ID, FORMAT_VERSION, migrations
from wordspread.store.transactions import Database, open_transaction

__all__ = ["Database", "annotating", "copy", "explained", "prepare", "reading", "writing"]

_PATIENCE_SECONDS = 60
_patience: ContextVar[float | None] = ContextVar("patience", default=None)
_stand_in_lock = threading.RLock()


def prepare(path: Path) -> None:
    """Check that an existing file is a study, tidy it after a crash, and migrate it.

    Where it cannot be changed now, it is left as it is, and can still be read.
    """
    with suppress(ReadOnlyError, DiskFullError, BusyError):
        with explained(path):
            tidy = _is_tidy(path)
        if not tidy:
            with writing(path, wait=0):
                pass


def finish_transactions(path: Path) -> None:
    """Have SQLite apply what a crash has left beside a damaged study, as far as it can."""
    with suppress(StudyError, sqlite3.DatabaseError, OSError):
        journal.set_aside_foreign_log(path)
        with closing(_connect(path)) as db:
            _version(db, path)


def _is_tidy(path: Path) -> bool:
    if journal.beside(path, "-wal").exists():
        return False
    with closing(_connect(path, alone=True)) as db:
        if _version(db, path) < FORMAT_VERSION or _has_a_log(db) or unfinished.hidden(db):
            return False
    return not (journal.beside(path, "-journal").exists() or _lock_file(path).exists())


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    """Open a study to read.

    Every query inside sees the same state of the study. A writer waits until it ends.
    """
    if (own := open_transaction(path)) is not None:  # A second connection could wait for ever.
        yield own
        return
    with explained(path), ExitStack() as stack:
        db = stack.enter_context(closing(_connect(path)))
        try:
            db.begin()
            readable = _version(db, path) == FORMAT_VERSION
        except sqlite3.OperationalError as error:
            # An old study's write-ahead log needs files of its own, even for reading.
            logs = (journal.beside(path, suffix) for suffix in ("-wal", "-journal"))
            unwritable = isinstance(faults.explain(path, error), ReadOnlyError | DiskFullError)
            if not unwritable or any(log.exists() and log.stat().st_size for log in logs):
                raise
            readable = False
        if not readable:
            stack.close()
            stack.enter_context(_stand_in_lock)
            db = _stand_in(path, path.stat().st_size, path.stat().st_mtime_ns)
        yield db


@contextmanager
def impatiently() -> Iterator[None]:
    """Raise `BusyError` in place of waiting for a commit. It is for a thread that paints."""
    before = _patience.set(0.01)
    try:
        yield
    finally:
        _patience.reset(before)


@lru_cache(maxsize=2)
def _stand_in(path: Path, _size: int, _changed: int) -> Database:
    """Migrate a private, temporary copy of an old study that cannot be changed where it is."""
    mode = "mode=ro" if journal.beside(path, "-wal").exists() else "immutable=1"
    source = sqlite3.connect(journal.address(path.absolute(), mode), uri=True)
    with closing(Database(source, path)) as original:
        _version(original, path)
        source.backup(private := sqlite3.connect("", check_same_thread=False))
    db = Database(private, path)
    private.execute("PRAGMA journal_mode = OFF")
    with db.atomic():
        migrations.apply(db)
    return db


@contextmanager
def writing(path: Path, *, create: bool = False, wait: float = 0.5) -> Iterator[Database]:
    """Be the study's one writer. A study that this creates is removed again if the work fails."""
    with explained(path), locked(path, wait):
        new = create and not path.exists()
        identity = _identity(path)
        try:
            with explained(path):
                _migrate(path, create)
                with closing(_connect(path)) as db:
                    unfinished.clear_away(db)
                    yield db
        except BaseException as error:
            if new:
                journal.beside(path, "-journal").unlink(missing_ok=True)
                path.unlink(missing_ok=True)
            elif isinstance(error, StudyError) and _identity(path) != identity:
                raise faults.moved(path) from error
            raise


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


@contextmanager
def annotating(path: Path) -> Iterator[Database]:
    """Make a small change that no run depends on. It slips in between a run's transactions."""
    with explained(path), closing(_connect(path)) as db:
        if _version(db, path) < FORMAT_VERSION:
            with writing(path):
                pass
        with db.atomic():
            yield db


def _migrate(path: Path, create: bool) -> None:
    if path.exists():
        journal.set_aside_foreign_log(path)
    with closing(_connect(path, create=create, alone=True)) as db:
        version = _version(db, path, create=create)
        if version == 0:  # This lets a removal shrink the file. It must come before any table.
            db.execute("PRAGMA query_only = OFF")
            db.execute("PRAGMA auto_vacuum = FULL")
        if version < FORMAT_VERSION or _has_a_log(db):
            db.take_over()
            journal.beside(path, "-shm").unlink(missing_ok=True)
    with closing(_connect(path)) as db:
        # A transaction also removes a journal that a crash left before anything was written.
        if version < FORMAT_VERSION or journal.beside(path, "-journal").exists():
            with db.atomic():
                migrations.apply(db)


def _has_a_log(db: Database) -> bool:
    return bool(db.execute("PRAGMA journal_mode").fetchone() == ("wal",))


def copy(
    path: Path, target: Path, draft: Path, change: Callable[[Database], object] | None = None
) -> None:
    """Write a consistent copy to the new file `draft`, which is to become `target`.

    A run that is going waits with its next save until that is done.
    """
    with reading(path) as db:
        db.conn.rollback()
        db.execute("PRAGMA query_only = OFF")
        try:
            db.execute("VACUUM INTO ?", [str(draft)])
        except sqlite3.OperationalError as error:  # Damage is another kind, and is the source's.
            raise faults.explain(target, error) from error
        finally:
            db.execute("PRAGMA query_only = ON")
    with drafting(target, draft) as db:
        unfinished.clear_away(db)
        with db.atomic():  # Even with no change, so that the copy has a stamp of its own.
            if change is not None:
                change(db)


@contextmanager
def drafting(target: Path, draft: Path) -> Iterator[Database]:
    """Write to a study that is thrown away if anything fails, and so needs no journal."""
    with explained(target):
        if not draft.stat().st_size:
            _migrate(draft, create=True)
        with closing(_connect(draft)) as db:
            db.execute("PRAGMA journal_mode = OFF")
            yield db


def _connect(path: Path, *, create: bool = False, alone: bool = False) -> Database:
    """Open the file.

    With `alone` it keeps its locks, and so needs no shared memory for an old study's log.
    """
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
    journal.discard_foreign_journal(path)
    uri = journal.address(path.absolute(), "mode=rwc" if create else "mode=rw")
    connection = sqlite3.connect(uri, uri=True, timeout=_patience.get() or _PATIENCE_SECONDS)
    if alone:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return Database(connection, path)


def _version(db: Database, path: Path, *, create: bool = False) -> int:
    """Return the format version, which is 0 for a file that holds nothing yet."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise faults.not_a_study(path)
    # SQLite takes a file of under two bytes for an empty database, and would write over it.
    if not tables and not create and (path.suffix != ".wordspread" or path.stat().st_size == 1):
        raise faults.not_a_study(path)
    if version > FORMAT_VERSION:
        raise StudyError(
            tr(
                "{}: this study comes from a newer version of Wordspread (format {}; this version "
                "reads up to {})."
            ).format(path, version, FORMAT_VERSION),
            tr("Update Wordspread to open it."),
        )
    return int(version)


def _lock_file(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f".{real.name}.lock")


@contextmanager
def locked(path: Path, wait: float = 0.5) -> Iterator[None]:
    """Keep other writers out.

    The system releases this lock when its holder dies, so a killed run blocks nobody.
    """
    lock_file = _lock_file(path)
    lock_file.parent.stat()  # FileLock would create a mistyped folder.
    lock = FileLock(lock_file, timeout=wait, thread_local=False)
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
