"""A connection that changes its study only within stamped transactions."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

import sqlite_utils

from wordspread.store import journal

_HELD_KILOBYTES = 64_000
"""A transaction that changes no more than this leaves the file alone until it commits."""
_SECONDS_BETWEEN_SAVES = 1

_in_transaction: dict[tuple[int, Path], "Database"] = {}


def open_transaction(path: Path) -> "Database | None":
    """Return the connection by which this thread is changing the study, if it is."""
    return _in_transaction.get((threading.get_ident(), path))


class Database(sqlite_utils.Database):
    """One thread's connection to a study."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        super().__init__(connection, execute_plugins=False)
        self.path, self._began = path, 0.0
        connection.execute("PRAGMA query_only = ON")

    @contextmanager
    def atomic(self) -> Generator["Database", None, None]:
        """Make all the changes within, or none."""
        if self.conn.in_transaction:
            with super().atomic():
                yield self
            return
        key = threading.get_ident(), self.path
        _in_transaction[key] = self
        try:
            self._begin()
            yield self
            self._commit()
        finally:
            _in_transaction.pop(key, None)
            self.conn.rollback()
            self.conn.execute("PRAGMA query_only = ON")

    def save_so_far(self, *, at_once: bool = False) -> None:
        """Commit a long piece of work now and then, so that it never keeps readers waiting.

        What it has written must be hidden from them: see `store.unfinished`.
        """
        if at_once or time.monotonic() - self._began > _SECONDS_BETWEEN_SAVES:
            self._commit()
            self._begin()

    def _begin(self) -> None:
        run = self.conn.execute
        run("PRAGMA query_only = OFF")
        # One that read first and asked to write later would fail if a label came in between.
        run("BEGIN IMMEDIATE")
        run("PRAGMA secure_delete = FAST")
        run(f"PRAGMA cache_spill = -{_HELD_KILOBYTES}")
        # Writing the stamp again puts it at the start of the journal.
        run(f"PRAGMA schema_version = {run('PRAGMA schema_version').fetchone()[0]}")
        self._began = time.monotonic()

    def _commit(self) -> None:
        journalled = self.conn.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        stamp = journal.stamp_of_transaction(self.path) if journalled else secrets.randbits(31)
        if stamp is not None:
            self.conn.execute(f"PRAGMA schema_version = {stamp}")
        self.conn.commit()

    def take_over(self) -> None:
        """Give a file that has no stamp of its own one, and end its use of a write-ahead log.

        Both change a few bytes of the header, which a disk writes whole, so they need no journal.
        """
        self.conn.execute("PRAGMA query_only = OFF")
        self.conn.execute("PRAGMA journal_mode = MEMORY")
        with self.atomic():
            pass
        self.conn.execute("PRAGMA journal_mode = DELETE")
