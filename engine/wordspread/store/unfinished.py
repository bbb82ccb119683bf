"""Corpora that are being added or removed, which are hidden until that is done.

Such a corpus has no time of creation. Its rows are written and deleted in many small transactions,
and whatever a crash leaves of it is cleared away by the study's next writer.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from sqlite3 import DatabaseError

from wordspread.store.transactions import Database

HIDDEN = ""
"""In place of a corpus's time of creation."""

_LAST_SENTENCE = 2**31 - 1
_FIRST_ROWS, _MOST_ROWS = 20, 20_000
_IN_SENTENCES = "{0} >= :first AND {0} < :end"
_LARGE_TABLES = {
    "postings": "id >= :first << 32 AND id < :end << 32",
    "blocks": _IN_SENTENCES.format("first_sentence"),
    "sentence_lists": _IN_SENTENCES.format("first_sentence"),
    "sentences": _IN_SENTENCES.format("id"),
}
_OTHER_TABLES = {
    "labels": _IN_SENTENCES.format("sentence_id"),
    "document_forms": "document_id IN (SELECT id FROM documents WHERE corpus_id = :id)",
    **dict.fromkeys(("lexicons", "queue", "members", "documents", "forms"), "corpus_id = :id"),
    "corpora": "id = :id",
}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@contextmanager
def adding(db: Database) -> Iterator[None]:
    """Show all the corpora that are made within, or none. `db.save_so_far` may be called there."""
    try:
        with db.atomic():
            yield
            db.execute("UPDATE corpora SET created = ? WHERE created = ?", [now(), HIDDEN])
    except BaseException:
        with suppress(DatabaseError):  # The first fault is the one to report.
            # A new study is about to be deleted whole, which is far quicker.
            if db.execute("SELECT 1 FROM corpora WHERE created != ?", [HIDDEN]).fetchall():
                clear_away(db)
        raise


def hide(db: Database, corpus_id: int) -> None:
    db.execute("UPDATE corpora SET created = ? WHERE id = ?", [HIDDEN, corpus_id])
    db.execute("DELETE FROM queue WHERE corpus_id = ?", [corpus_id])


def hidden(db: Database) -> list[tuple[int, int, int]]:
    """Return each hidden corpus's id and the range of the sentence ids that it owns."""
    return db.execute(
        """SELECT id, first_sentence, iif(parent_id, first_sentence, (
            SELECT coalesce(min(first_sentence), ?) FROM corpora later
            WHERE later.id > own.id AND later.parent_id IS NULL
        )) FROM corpora own WHERE created = ? ORDER BY id DESC""",
        [_LAST_SENTENCE, HIDDEN],
    ).fetchall()


def clear_away(db: Database) -> None:
    """Delete every hidden corpus."""
    # Each step frees the room for the journal of a larger one, so a nearly full disk is enough.
    rows = _FIRST_ROWS
    for corpus, first, end in hidden(db):
        extent = {"id": corpus, "first": first, "end": end}
        with db.atomic():
            for table, own in _LARGE_TABLES.items():
                last = f"SELECT rowid FROM {table} WHERE {own} ORDER BY rowid DESC LIMIT :rows"
                step = f"DELETE FROM {table} WHERE rowid IN ({last})"
                while db.execute(step, extent | {"rows": rows}).rowcount == rows:
                    db.save_so_far(at_once=True)
                    rows = min(2 * rows, _MOST_ROWS)
            for table, own in _OTHER_TABLES.items():
                db.execute(f"DELETE FROM {table} WHERE {own}", extent)
