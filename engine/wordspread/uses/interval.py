"""The interval of one word's diversity, from its kept uses or else from a map of it."""

import numpy as np

from wordspread.analysis.groups import NO_GROUP
from wordspread.analysis.sampling import place_of
from wordspread.analysis.word_interval import MOST_GROUPS
from wordspread.analysis.words import WordTable
from wordspread.core.arrays import Floats, Ints, run_starts
from wordspread.corpora.grouping import groups_of
from wordspread.store import kept_uses, runs
from wordspread.store.connection import reading
from wordspread.uses.concordance import Search
from wordspread.uses.use_map import UseMap


def sums_by_group(
    search: Search, table: WordTable, word: int, found: UseMap | None
) -> tuple[Floats, Ints] | None:
    """Return each group's sum and uses, or `None` where there are no vectors to take them from."""
    if table.run is None:
        return None
    text, one = search.text, np.array([word])
    with reading(text.path) as db:
        run = runs.current(db, table.run)
        if run.has_vectors and table.counts.grouped.uses[word]:
            (kept,) = kept_uses.group_sums(db, run, one, table.uses[one], MOST_GROUPS)
            return kept.sums, kept.uses
        if found is None or not _is_fair_sample(found, search, table):
            return None
        groups = groups_of(db, text.corpus, text.sentences, run.settings.group_by)
    group, _ = groups.of(place_of(found.uses.sentence, found.uses.token))
    rows = np.flatnonzero((found.uses.search == 0) & (group != NO_GROUP))
    bundle = np.unique(group[rows], return_inverse=True)[1] % MOST_GROUPS
    order = np.argsort(bundle, kind="stable")
    starts = run_starts(bundle[order])
    sums = np.add.reduceat(found.unit_vectors()[rows[order]], starts)
    return sums, np.diff(starts, append=len(rows))


def _is_fair_sample(found: UseMap, search: Search, table: WordTable) -> bool:
    """Return whether the map was drawn from all the uses that the run measures."""
    same = found.uses.searches[0] == search and table.run and table.run.id == found.run.id
    as_run = found.averaged[0] == (found.run.settings.pieces == "mean")
    return bool(same) and as_run and found.fair
