"""Save what a run has measured: its sums, its kept uses, and the numbers that follow from them."""

from dataclasses import replace
from typing import Literal

import numpy as np

from wordspread.analysis.change import LEAST_USES
from wordspread.analysis.diversity import across_groups
from wordspread.analysis.groups import NO_GROUP, Groups
from wordspread.analysis.quantisation import Quantised, rotate, rows_at_a_time
from wordspread.analysis.tally import MEASURED, Tally, with_tally
from wordspread.core.arrays import Floats, Ints, batches_of, run_starts
from wordspread.core.counts import Counts, Grouped
from wordspread.core.run_records import Run
from wordspread.runs.route import Reused
from wordspread.store import kept_uses, runs, use_vectors
from wordspread.store.connection import Database
from wordspread.vectors.shard import NOT_KEPT

Occasion = Literal["in time", "for memory", "last"]
"""Why a run saves: it is time to, too many uses are waiting, or it pauses or ends."""

# A word's uses are compared again once they have grown by one of these factors. So all of a run's
# saves together read each vector a few times, however many saves there are.
_GROWTH: dict[Occasion, float] = {"in time": 2, "for memory": np.inf, "last": 1}
_USES_AT_A_TIME = 8192


def save(
    db: Database,
    before: Run,
    after: Run,
    counts: Counts,
    tally: Tally,
    reused: Reused,
    groups: Groups,
    occasion: Occasion,
) -> tuple[Run, Counts]:
    """Save one layer's work, within the caller's transaction."""
    (slots,) = reused.slots
    kept = reused.place != NOT_KEPT
    new = _store_vectors(db, tally)
    old = reused.word[kept], reused.place[kept], slots[kept]
    word, place, slot = map(np.concatenate, zip(old, *new, strict=True))
    if after.keeping is not None:
        vectors = after.keeping.vectors + int((slot >= 0).sum())
        taken = after.keeping.reused + int((slots >= 0).sum())
        after = replace(after, keeping=replace(after.keeping, vectors=vectors, reused=taken))
    tally = Tally.total([tally, _tally_of(db, reused.word, slots, after.dimensions)])
    counts = with_tally(counts, tally, runs.add_tally(db, before, after, tally))

    order = np.lexsort([place, word])
    uses = np.empty(len(order), kept_uses.USE)
    uses["place"], uses["slot"] = place[order], slot[order]
    for name, values in zip(("group", "source"), groups.of(place[order]), strict=True):
        uses[name] = np.where(slot[order] >= 0, values, NO_GROUP)
    kept_uses.append(db, after, word[order], uses)
    added = np.bincount(word[order][uses["group"] != NO_GROUP], minlength=len(counts.uses))
    grouped = _compare(db, after, counts.grouped, added, _GROWTH[occasion])
    return after, replace(counts, grouped=grouped)


def _store_vectors(db: Database, tally: Tally) -> list[tuple[Ints, Ints, Ints]]:
    """Store the new vectors word by word, and return their uses' words, places and slots."""
    if not tally.kept:
        return []
    word, place, fate = (
        np.concatenate([getattr(some, name) for some in tally.kept])
        for name in ("word", "place", "fate")
    )
    vectors = Quantised.joined([some.layers[0] for some in tally.kept])
    slot, measured = -fate, np.flatnonzero(fate == MEASURED)
    order = np.argsort(word[measured], kind="stable")
    for start in range(0, len(order), _USES_AT_A_TIME):
        some = order[start : start + _USES_AT_A_TIME]
        slot[measured[some]] = use_vectors.write(db, vectors.take(some))
    return [(word, place, slot)]


def _tally_of(db: Database, word: Ints, slots: Ints, dimensions: int) -> Tally:
    """Count and sum uses that another run has measured."""
    measured = np.flatnonzero(slots >= 0)
    measured = measured[np.argsort(word[measured], kind="stable")]
    sums = _sums(db, word[measured], slots[measured], dimensions)
    return Tally.of(word, np.where(slots >= 0, MEASURED, -slots), sums)


def _sums(db: Database, word: Ints, slots: Ints, dimensions: int) -> Floats:
    """Sum the stored vectors of each word. The uses are sorted by their words."""
    starts = run_starts(word)
    edges, sums = np.append(starts, len(word)), np.empty((len(starts), dimensions))
    for batch in batches_of(np.diff(edges), rows_at_a_time(dimensions)):
        vectors = use_vectors.read(db, slots[edges[batch.start] : edges[batch.stop]], dimensions)
        sums[batch] = rotate(vectors.rotated_sums(starts[batch] - starts[batch.start]))
    return sums


def _compare(db: Database, run: Run, before: Grouped, added: Ints, growth: float) -> Grouped:
    """Find l² across groups for the words whose kept uses have grown enough."""
    grouped = Grouped(before.uses + added, before.compared.copy(), before.cosine.copy())
    # A word that is still in one group gets its diversity with its first use in another.
    factor = np.where(np.isnan(before.cosine), 1, growth)
    due = (grouped.uses > before.compared) & (grouped.uses / factor >= before.compared)
    grouped.compared[due] = grouped.uses[due]
    words = np.flatnonzero(due & (grouped.uses > 1))
    for some in kept_uses.group_sums(db, run, words, grouped.uses[words]):
        grouped.cosine[some.words], totals = across_groups(some.sums, some.uses, some.starts)
        comparable = grouped.uses[some.words] >= LEAST_USES
        kept_uses.write_sums(db, run, some.words[comparable], rotate(totals[comparable]))
    kept_uses.write_numbers(db, run, np.flatnonzero(due | (added > 0)), grouped)
    return grouped


def begin_with_remainders(db: Database, run: Run, base: Run) -> None:
    """Start each sum with what rounding to int8 has taken from the base run's vectors.

    The run will reuse all of those vectors, so its sums end as exact as the base's own.
    """
    uses = runs.word_table(db, base).uses
    measured = np.flatnonzero(uses)
    for batch in batches_of(uses[measured], _USES_AT_A_TIME):
        words = measured[batch]
        whose, kept = kept_uses.of_words(db, base, words)
        stored = kept["slot"] >= 0
        rounded = _sums(db, whose[stored], kept["slot"][stored], base.dimensions)
        runs.add_sums(db, run, words, runs.sums(db, base, words) - rounded)
