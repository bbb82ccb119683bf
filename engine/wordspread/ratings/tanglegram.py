"""People's dendrogram of one word's uses beside the model's."""

from dataclasses import dataclass

import numpy as np

from wordspread.analysis.tangles import crossings, untangle
from wordspread.analysis.trees import Tree, complete_linkage, suggested_height
from wordspread.core.arrays import Ints
from wordspread.core.errors import RatingsError
from wordspread.core.wording import counted, tr
from wordspread.ratings.comparison import Comparison, Vector
from wordspread.ratings.records import RatedUse

MAX_LEAVES = 1000


@dataclass(frozen=True, eq=False)
class Tanglegram:
    """People's tree of a word's uses beside the model's, turned so that few lines cross."""

    word: str
    vector: Vector
    places: Ints
    """The leaves' places in `Ratings.uses`."""
    uses: tuple[RatedUse, ...]
    human: Tree
    """Its heights are the highest rating that was given, less the pair's mean."""
    model: Tree
    groups: Ints
    """Clusters of the human tree, which only colour the lines."""
    crossings: int
    missing: int

    def note(self) -> str:
        possible = len(self.uses) * (len(self.uses) - 1) // 2
        text = tr("{}, {}.").format(
            counted("%n use(s)", len(self.uses)), counted("%n crossing(s)", self.crossings)
        )
        if not self.missing:
            return tr("{} Every pair was rated.").format(text)
        return tr(
            "{} Of the {:,} pairs, {:,} had no rating. None is filled in: people’s tree joins "
            "clusters by their farthest rated pair, and those with no rated pair last. The "
            "model’s tree has all the pairs."
        ).format(text, possible, self.missing)


def tanglegram(comparison: Comparison, word: str | None, vector: Vector = "word") -> Tanglegram:
    """Set people's tree of a word's uses beside the model's.

    The word need not be named where there is only one.
    """
    if word is None and len(comparison.rated) > 1:
        raise RatingsError(tr("A tanglegram shows one word."), tr("Choose the word."), "--word")
    rated = comparison.word(word or next(iter(comparison.rated)))
    uses = tuple(comparison.ratings.uses[place] for place in rated.uses.tolist())
    if len(uses) > MAX_LEAVES:
        raise RatingsError(
            tr("“{}” has {:,} uses, and a tanglegram shows {:,}.").format(
                uses[0].word, len(uses), MAX_LEAVES
            ),
            tr("Import the ratings of fewer uses."),
        )
    block = rated.block(vector)
    distances = np.full(block.similarity.shape, np.nan)
    apart = (comparison.ratings.value.max() - block.human).round(9)
    distances[block.first, block.second] = distances[block.second, block.first] = apart
    np.fill_diagonal(distances, 0)
    human, model = untangle(
        complete_linkage(distances), complete_linkage(np.maximum(1 - block.similarity, 0))
    )
    groups = human.cut(suggested_height(human, np.nan_to_num(distances, nan=apart.mean())))
    missing, crossed = int(np.isnan(distances).sum()) // 2, crossings(human, model)
    return Tanglegram(
        uses[0].word, vector, rated.uses, uses, human, model, groups, crossed, missing
    )
