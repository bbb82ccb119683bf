"""The vectors of single uses. Each is stored once, however many runs list it.

They lie in pages of up to 32, and a vector's slot is its page's id · 32 + its place there. A page
has a bit for each place that still holds a vector, so removing some of them moves no other.
"""

import json
from typing import Any

import numpy as np
from sqlite_utils import Database

from wordspread.analysis.quantisation import Quantised
from wordspread.core.arrays import Ints, distinct, starts_of

PAGE = 32
_PAGES_AT_A_TIME = 128


def _record(dimensions: int) -> np.dtype[Any]:
    return np.dtype([("scale", "<f4"), ("codes", "i1", (dimensions,))])


def write(db: Database, vectors: Quantised) -> Ints:
    """Store the vectors, and return their slots. Those that are read together should be near."""
    records = np.empty(len(vectors), _record(vectors.codes.shape[1]))
    records["scale"], records["codes"] = vectors.scales, vectors.codes
    # No id is ever used again, so an old slot can never find another use's vector.
    query = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'vector_pages'"
    (first,) = db.execute(query).fetchone()
    pages = (records[start : start + PAGE] for start in range(0, len(records), PAGE))
    db.conn.executemany(
        "INSERT INTO vector_pages VALUES (?, ?, ?)",
        ((at, (1 << len(page)) - 1, page.tobytes()) for at, page in enumerate(pages, first)),
    )
    return np.arange(len(records)) + int(first) * PAGE


def read(db: Database, slots: Ints, dimensions: int) -> Quantised:
    """Return the vectors in the order of their slots as given."""
    record = _record(dimensions)
    found = np.empty((len(slots), record.itemsize), dtype=np.uint8)
    order = np.argsort(slots)
    page, place = np.divmod(slots[order], PAGE)
    wanted = distinct(page)
    for start in range(0, len(wanted), _PAGES_AT_A_TIME):
        some = wanted[start : start + _PAGES_AT_A_TIME]
        bits, blobs = _pages(db, some)
        own = slice(*np.searchsorted(page, [some[0], some[-1] + 1]))
        at = np.searchsorted(some, page[own])
        before = np.bitwise_count(bits[at] & ((1 << place[own]) - 1))
        rows = starts_of(np.bitwise_count(bits).astype(np.int64))[at] + before
        stored = np.frombuffer(b"".join(blobs), np.uint8).reshape(-1, record.itemsize)
        found[order[own]] = stored[rows]
    records = found.view(record)[:, 0]
    return Quantised(records["codes"], records["scale"])


def _pages(db: Database, ids: Ints) -> tuple[Ints, list[bytes]]:
    rows = db.execute(
        """SELECT present, vectors FROM json_each(?) AS wanted CROSS JOIN vector_pages
        ON vector_pages.id = wanted.value""",
        [json.dumps(ids.tolist())],
    ).fetchall()
    bits = np.array([present for present, _ in rows], dtype=np.int64).reshape(len(ids))
    return bits, [blob for _, blob in rows]


def remove(db: Database, slots: Ints, dimensions: int) -> None:
    """Remove the vectors in these slots, of which none is given twice."""
    pages, at = np.unique(slots // PAGE, return_inverse=True)
    going = np.zeros(len(pages), dtype=np.int64)
    np.add.at(going, at, 1 << slots % PAGE)
    pairs = np.column_stack([pages, going]).tolist()
    db.conn.executemany("DELETE FROM vector_pages WHERE id = ? AND present = ?", pairs)
    for page, gone in pairs:
        query = "SELECT present, vectors FROM vector_pages WHERE id = ?"
        for present, blob in db.execute(query, [page]).fetchall():
            stays = [not gone >> place & 1 for place in range(PAGE) if present >> place & 1]
            left = np.frombuffer(blob, _record(dimensions))[stays].tobytes()
            query = "UPDATE vector_pages SET present = ?, vectors = ? WHERE id = ?"
            db.execute(query, [present & ~gone, left, page])


def size(db: Database) -> int:
    """Return the bytes that all the study's vectors take, with the runs' lists of them."""
    query = """SELECT (SELECT total(length(vectors)) FROM vector_pages)
        + (SELECT total(length(uses)) FROM kept_uses)"""
    return int(db.execute(query).fetchone()[0])
