"""The single uses that a run keeps, listed by word, and the numbers that come from them."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from wordspread.analysis.groups import NO_GROUP
from wordspread.analysis.quantisation import rows_at_a_time
from wordspread.core.arrays import Floats, Ints, batches_of, distinct, find_in, run_starts
from wordspread.core.counts import Grouped
from wordspread.core.run_records import Run
from wordspread.store import columns, use_vectors

USE = np.dtype([("place", "<i8"), ("slot", "<i8"), ("group", "<i4"), ("source", "<i4")])
"""A use that can have no vector has its fate, made negative, in place of a slot."""
Uses = NDArray[Any]

LISTS = ("kept_uses", "form_fates")
"""The tables that go when a run's vectors are dropped."""
NUMBERS = ("kept_words", "kept_sums")

_FLOAT64 = np.dtype("<f8")
_WORDS_AT_A_TIME = 2000


def append(db: Database, run: Run, words: Ints, uses: Uses) -> None:
    """Add uses, which are sorted by their words, to the run's lists."""
    starts, packed = run_starts(words), uses.tobytes()
    edges = (np.append(starts, len(words)) * USE.itemsize).tolist()
    db.conn.executemany(
        "INSERT INTO kept_uses VALUES (?, ?, ?) ON CONFLICT (run_id, word_id)"
        " DO UPDATE SET uses = CAST(uses || excluded.uses AS BLOB)",
        (
            (run.id, word, packed[start:end])
            for word, (start, end) in zip(words[starts].tolist(), pairwise(edges), strict=True)
        ),
    )


def of_words(db: Database, run: Run, words: Ints, most: int | None = None) -> tuple[Ints, Uses]:
    """Return these words' uses, or the first so many, after each use's place among the words."""
    part = "uses" if most is None else f"substr(uses, 1, {most * USE.itemsize})"
    rows = db.execute(
        f"""SELECT wanted.key, {part} FROM json_each(?) AS wanted CROSS JOIN kept_uses
        ON run_id = ? AND word_id = wanted.value""",
        [json.dumps(words.tolist()), run.id],
    ).fetchall()
    whose = np.array([at for at, _ in rows], dtype=np.int64)
    counts = [len(blob) // USE.itemsize for _, blob in rows]
    return np.repeat(whose, counts), np.frombuffer(b"".join([blob for _, blob in rows]), USE)


def all_of(db: Database, run: Run) -> Iterator[Uses]:
    """Yield all the run's uses, some words' at a time."""
    cursor = db.execute("SELECT uses FROM kept_uses WHERE run_id = ?", [run.id])
    while rows := cursor.fetchmany(_WORDS_AT_A_TIME):
        yield np.frombuffer(b"".join([blob for (blob,) in rows]), USE)


@dataclass(frozen=True, eq=False)
class GroupSums:
    """Some words' vectors, summed in rotated coordinates, with a row for each group of each."""

    words: Ints
    starts: Ints
    """Each word's first row."""
    sums: Floats
    uses: Ints
    group: Ints
    source: Ints


def group_sums(
    db: Database,
    run: Run,
    words: Ints,
    sizes: Ints,
    most_groups: int | None = None,
    regroup: Callable[[Uses], Ints] | None = None,
) -> Iterator[GroupSums]:
    """Yield the sums of words that have about these numbers of uses, but of none without a group.

    With `most_groups`, a word that has more has its groups joined into so many. `regroup` gives
    the uses other groups than the run's.
    """
    for batch in batches_of(sizes, rows_at_a_time(run.dimensions)):
        word, uses = of_words(db, run, words[batch])
        group = uses["group"] if regroup is None else regroup(uses)
        counted = group != NO_GROUP
        word, uses, group = word[counted], uses[counted], group[counted]
        if most_groups is not None:
            group = np.unique(word << 32 | group, return_inverse=True)[1] % most_groups
        order = np.lexsort([uses["place"], group, word])
        word, uses, group = word[order], uses[order], group[order]
        starts = run_starts(word, group)
        yield GroupSums(
            words[batch][distinct(word)],
            run_starts(word[starts]),
            use_vectors.read(db, uses["slot"], run.dimensions).rotated_sums(starts),
            np.diff(starts, append=len(uses)),
            group[starts].astype(np.int64),
            uses["source"][starts].astype(np.int64),
        )


def write_numbers(db: Database, run: Run, words: Ints, grouped: Grouped) -> None:
    columns = (one[words].tolist() for one in (grouped.uses, grouped.compared, grouped.cosine))
    db.conn.executemany(
        "REPLACE INTO kept_words VALUES (?, ?, ?, ?, ?)",
        ((run.id, *row) for row in zip(words.tolist(), *columns, strict=True)),
    )


def read_numbers(db: Database, run: Run, words: int) -> Grouped:
    grouped = Grouped.zeros(words)
    (at, uses, compared), _ = columns.read(db, "kept_words", run, ("word_id", "uses", "compared"))
    grouped.uses[at], grouped.compared[at] = uses, compared
    grouped.cosine[at] = columns.read_floats(db, "kept_words", run, "cosine", order="word_id")
    return grouped


def write_sums(db: Database, run: Run, words: Ints, sums: Floats) -> None:
    """Store the sums of the compared uses, so that a comparison outlives the vectors."""
    db.conn.executemany(
        "REPLACE INTO kept_sums VALUES (?, ?, ?)",
        (
            (run.id, word, row.tobytes())
            for word, row in zip(words.tolist(), sums.astype(_FLOAT64), strict=True)
        ),
    )


def write_form_fates(db: Database, run: Run, fates: Ints) -> None:
    """Store what the model's tokenizer makes of each form, for runs that will not load it."""
    db.execute("INSERT INTO form_fates VALUES (?, ?)", [run.id, fates.astype(np.int8).tobytes()])


def read_form_fates(db: Database, run: Run) -> Ints:
    (blob,) = db.execute("SELECT fates FROM form_fates WHERE run_id = ?", [run.id]).fetchone()
    return np.frombuffer(blob, np.int8).astype(np.int64)


def drop(db: Database, run: Run, others: list[Run]) -> None:
    """Remove the run's lists of uses, and each of their vectors that none of the others lists."""
    own = np.sort(np.concatenate([[-1], *(uses["slot"] for uses in all_of(db, run))]))
    going = own >= 0
    for other in others:
        if (other.revision, other.layer) == (run.revision, run.layer):
            for uses in all_of(db, other):
                shared = find_in(own, uses["slot"])
                going[shared[shared >= 0]] = False
    use_vectors.remove(db, own[going], run.dimensions)
    for table in LISTS:
        db.execute(f"DELETE FROM {table} WHERE run_id = ?", [run.id])
