"""Runs, and each word's counts and sum in them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, Literal

import numpy as np
from sqlite_utils import Database

from wordspread.analysis.tally import Tally
from wordspread.analysis.words import Vocabulary, WordTable
from wordspread.core.arrays import Floats, Ints
from wordspread.core.counts import Counts
from wordspread.core.coverage import Coverage
from wordspread.core.errors import RemovedError, StudyError
from wordspread.core.run_records import Keeping, Run, Sampling
from wordspread.core.settings import FitOptions, RunSettings
from wordspread.core.wording import tr
from wordspread.store import columns, kept_uses

_FLOAT64 = np.dtype("<f8")
_WORDS_AT_A_TIME = 2000
OF_A_RUN = ("run_words", "run_sums", *kept_uses.LISTS, *kept_uses.NUMBERS)


def _row(run: Run) -> dict[str, Any]:
    row = asdict(run)
    del row["id"]
    nested = "settings", "fit_options", "environments", "deepens", "coverage", "keeping"
    return row | {key: json.dumps(row[key]) for key in nested}


def runs(db: Database) -> list[Run]:
    return [_run(row) for row in db.query("SELECT * FROM runs ORDER BY id")]


def _run(row: dict[str, Any]) -> Run:
    row["settings"] = RunSettings(**json.loads(row["settings"]))
    row["fit_options"] = FitOptions(**json.loads(row["fit_options"]))
    row["environments"] = tuple(json.loads(row["environments"]))
    row["deepens"] = _sampling(json.loads(row["deepens"]))
    kept = json.loads(row["keeping"])
    row["keeping"] = kept and Keeping(**kept | {"sample": _sampling(kept["sample"])})
    coverage = json.loads(row["coverage"])
    row["coverage"] = coverage and Coverage(**coverage)
    return Run(**row)


def find(db: Database, run: Run | str) -> Run | None:
    """Return the run that has this record's id, or this name."""
    column, value = ("name", run) if isinstance(run, str) else ("id", run.id)
    rows = list(db.query(f"SELECT * FROM runs WHERE {column} = ? ORDER BY id", [value]))
    return _run(rows[-1]) if rows else None


def _sampling(stored: dict[str, Any] | None) -> Sampling | None:
    if stored is None:
        return None
    return Sampling(stored["uses_per_word"], FitOptions(**stored["options"]))


def current(db: Database, run: Run) -> Run:
    """Return the run as it is saved now."""
    if (found := find(db, run)) is not None:
        return found
    raise RemovedError(tr("The run {!r} has been removed from the study.").format(run.name), run)


def insert(db: Database, run: Run, vocabulary: Vocabulary) -> Run:
    """Save a new run, and give it its id."""
    with db.atomic():
        run = replace(run, id=int(db.table("runs").insert(_row(run)).last_rowid or 0))
        pos = vocabulary.pos or [None] * len(vocabulary)
        counts = vocabulary.frequency.tolist(), vocabulary.documents.tolist()
        rows = zip(vocabulary.words, pos, *counts, strict=True)
        db.conn.executemany(
            "INSERT INTO run_words (run_id, id, word, pos, frequency, documents)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            ((run.id, word, *row) for word, row in enumerate(rows)),
        )
    return run


def copy(db: Database, source: Run, run: Run) -> Run:
    """Save a new run that begins with all that `source` has measured."""
    with db.atomic():
        run = replace(run, id=int(db.table("runs").insert(_row(run)).last_rowid or 0))
        for table in OF_A_RUN:
            names = ", ".join(name for name in db.table(table).columns_dict if name != "run_id")
            db.execute(
                f"INSERT INTO {table} (run_id, {names})"
                f" SELECT ?, {names} FROM {table} WHERE run_id = ?",
                [run.id, source.id],
            )
    return run


def update(db: Database, run: Run) -> None:
    db.table("runs").update(run.id, _row(run))


def add_tally(db: Database, before: Run, after: Run, tally: Tally) -> Floats:
    """Add the sums and move the run on, in one transaction. Gives ‖S‖² for `tally.summed`."""
    summed = tally.summed
    square_norms = np.empty(len(summed))
    with db.atomic():
        # The lock should make this impossible, but some network drives ignore locks.
        moved = db.execute(
            "UPDATE runs SET position = ? WHERE id = ? AND position = ?",
            [after.position, before.id, before.position],
        )
        if moved.rowcount != 1:
            raise StudyError(
                tr("Another program has changed the run {!r}.").format(before.name),
                tr("Close it, then resume the run. Nothing was counted twice."),
            )
        update(db, after)
        db.conn.executemany(
            """UPDATE run_words SET uses = uses + ?, split = split + ?, unknown = unknown + ?,
            not_finite = not_finite + ? WHERE run_id = ? AND id = ?""",
            np.column_stack(
                [tally.counts, np.full_like(tally.words, after.id), tally.words]
            ).tolist(),
        )
        for start in range(0, len(summed), _WORDS_AT_A_TIME):
            part = slice(start, start + _WORDS_AT_A_TIME)
            square_norms[part] = add_sums(db, after, summed[part], tally.sums[part])
    return square_norms


def add_sums(db: Database, run: Run, words: Ints, more: Floats) -> Floats:
    """Add to these words' sums, and return their new ‖S‖²."""
    total = (sums(db, run, words) + more).astype(_FLOAT64, copy=False)
    square_norms: Floats = np.einsum("ij,ij->i", total, total)
    ids = words.tolist()
    db.conn.executemany(
        "INSERT INTO run_sums VALUES (?, ?, ?) ON CONFLICT (run_id, word_id)"
        " DO UPDATE SET sum = excluded.sum",
        ((run.id, word, row.tobytes()) for word, row in zip(ids, total, strict=True)),
    )
    db.conn.executemany(
        "UPDATE run_words SET square_norm = ? WHERE run_id = ? AND id = ?",
        ((norm, run.id, word) for word, norm in zip(ids, square_norms.tolist(), strict=True)),
    )
    return square_norms


def sums(
    db: Database, run: Run, words: Ints, table: Literal["run_sums", "kept_sums"] = "run_sums"
) -> Floats:
    """Return each word's S, over all its uses or its compared ones. It is zero if it has none."""
    found = np.zeros((len(words), run.dimensions))
    for place, blob in db.execute(
        f"""SELECT wanted.key, sum FROM json_each(?) AS wanted CROSS JOIN {table}
        ON run_id = ? AND word_id = wanted.value""",
        [json.dumps(words.tolist()), run.id],
    ).fetchall():
        found[place] = np.frombuffer(blob, _FLOAT64)
    return found


def with_vectors(db: Database, run: Run) -> Run:
    """Return the run as it is now, for work that cannot do without its kept vectors."""
    if not (run := current(db, run)).has_vectors:
        raise StudyError(
            tr("The run {!r} has no vectors of single uses.").format(run.name),
            tr("Measure it again."),
            "--again",
        )
    return run


def tokens_per_second(db: Database, run: Run) -> float | None:
    """Return the speed of the run's model, from the run in which it has read the most."""
    alike = [one for one in runs(db) if (one.revision, one.layer) == (run.revision, run.layer)]
    longest = max(alike, key=lambda one: one.model_tokens, default=run)
    return longest.model_tokens / longest.seconds if longest.model_tokens else None


def word_ids(db: Database, run: Run, words: Sequence[str]) -> Ints:
    """Return the ids of those of these words that the run has."""
    query = "SELECT id FROM run_words WHERE run_id = ? AND word IN (SELECT value FROM json_each(?))"
    rows = db.execute(query, [run.id, json.dumps(list(words))])
    return np.array([number for (number,) in rows], dtype=np.int64)


def word_table(db: Database, run: Run) -> WordTable:
    """Return a run's words with their numbers, without reading any vector."""
    counted = "id", "frequency", "documents", "uses", "split", "unknown", "not_finite"
    numbers, (words, pos) = columns.read(db, "run_words", run, counted, ("word", "pos"))
    _, frequency, documents, uses, split, unknown, not_finite = numbers
    square_norms = columns.read_floats(db, "run_words", run, "square_norm", order="id")
    grouped = kept_uses.read_numbers(db, run, len(words))
    return WordTable(
        Vocabulary(tuple(words), frequency, documents, tuple(pos) if any(pos) else ()),
        Counts(uses, split, unknown, not_finite, square_norms, grouped),
        run,
    )


def totals(db: Database, run: Run) -> Counts:
    """Return what became of the run's uses, as if they were all of one word."""
    query = """SELECT sum(uses), sum(split), sum(unknown), sum(not_finite) FROM run_words
        WHERE run_id = ?"""
    sums = np.array(db.execute(query, [run.id]).fetchall(), dtype=np.int64).T
    return replace(
        Counts.zeros(1), uses=sums[0], split=sums[1], unknown=sums[2], not_finite=sums[3]
    )


def drop_vectors(db: Database, run: Run) -> Run:
    """Remove the run's single uses. Each word keeps its numbers."""
    if run.keeping is None or run.keeping.dropped:
        return run
    with db.atomic():
        kept_uses.drop(db, run, [one for one in runs(db) if one.id != run.id])
        run = replace(run, keeping=replace(run.keeping, vectors=0, dropped=True))
        update(db, run)
    return run


def drop_all_vectors(db: Database) -> None:
    with db.atomic():
        for table in ("vector_pages", *kept_uses.LISTS):
            db.execute(f"DELETE FROM {table}")
        for run in runs(db):
            drop_vectors(db, run)


def remove(db: Database, run: Run) -> None:
    with db.atomic():
        drop_vectors(db, run)
        db.execute("DELETE FROM chances WHERE ? IN (one_run, other_run)", [run.id])
        for table in OF_A_RUN:
            db.execute(f"DELETE FROM {table} WHERE run_id = ?", [run.id])
        db.execute("DELETE FROM runs WHERE id = ?", [run.id])
