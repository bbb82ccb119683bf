"""Counts and sums for some sentences. Adding tallies is the whole reduce."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordspread.analysis.quantisation import Quantised
from wordspread.core.arrays import Floats, Ints, distinct
from wordspread.core.counts import Counts

# The columns of `Tally.counts`.
MEASURED, SPLIT, UNKNOWN, NOT_FINITE = range(4)
FUSED = 4
"""A use whose token takes in the letters beside it. It is counted as `SPLIT`."""


@dataclass(frozen=True, eq=False)
class Kept:
    """Single uses that the study is to keep, with a value for each."""

    place: Ints
    word: Ints
    fate: Ints
    layers: tuple[Quantised, ...]
    """For each layer, the vectors of the uses whose fate is `MEASURED`."""


@dataclass(frozen=True, eq=False)
class Tally:
    """The counts, sums and kept uses from some sentences."""

    words: Ints
    """Rising ids of the words that had a use."""
    counts: Ints
    """A row for each of `words`: how many of its uses met each fate."""
    sums: Floats
    """The sum of unit vectors for each of `summed`."""
    model_tokens: int
    kept: tuple[Kept, ...] = ()

    @classmethod
    def empty(cls, width: int) -> "Tally":
        nothing = np.zeros(0, dtype=np.int64)
        return cls.of(nothing, nothing, np.zeros((0, width)))

    @classmethod
    def of(cls, words: Ints, fates: Ints, sums: Floats, model_tokens: int = 0) -> "Tally":
        """Make a tally from each use's word and fate."""
        own, row = np.unique(words, return_inverse=True)
        column = np.where(fates == FUSED, SPLIT, fates)
        counts = np.bincount(row * 4 + column, minlength=len(own) * 4).reshape(-1, 4)
        return cls(own, counts, sums, model_tokens)

    @classmethod
    def of_lost(cls, words: Ints, fates: Ints, numbers: Ints, dimensions: int) -> "Tally":
        """Make a tally from groups of uses that have no vector."""
        own, row = np.unique(words, return_inverse=True)
        counts = np.zeros((len(own), 4), dtype=np.int64)
        np.add.at(counts, (row, fates), numbers)
        return cls(own, counts, np.zeros((0, dimensions)), 0)

    @property
    def summed(self) -> Ints:
        """The words with a measured use."""
        return self.words[self.counts[:, MEASURED] > 0]

    def parts(self, layers: int) -> list["Tally"]:
        """Split a tally that holds several layers' sums side by side into one for each layer."""
        return [
            replace(
                self,
                sums=sums,
                kept=tuple(replace(some, layers=(some.layers[layer],)) for some in self.kept),
            )
            for layer, sums in enumerate(np.hsplit(self.sums, layers))
        ]

    @classmethod
    def total(cls, tallies: Sequence["Tally"]) -> "Tally":
        tallies = [one for one in tallies if len(one.words)] or tallies[:1]
        if len(tallies) == 1:
            return tallies[0]
        words = distinct(np.concatenate([one.words for one in tallies]))
        summed = distinct(np.concatenate([one.summed for one in tallies]))
        counts = np.zeros((len(words), 4), dtype=np.int64)
        sums = np.zeros((len(summed), tallies[0].sums.shape[1]))
        for one in tallies:
            counts[np.searchsorted(words, one.words)] += one.counts
            sums[np.searchsorted(summed, one.summed)] += one.sums
        kept = tuple(some for one in tallies for some in one.kept)
        return cls(words, counts, sums, sum(one.model_tokens for one in tallies), kept)


def with_tally(counts: Counts, tally: Tally, square_norms: Floats) -> Counts:
    """Return the counts after `tally` was saved, which gave its summed words these new ‖S‖²."""
    columns = np.stack([counts.uses, counts.split, counts.unknown, counts.not_finite])
    columns[:, tally.words] += tally.counts.T
    square_norm = counts.square_norm.copy()
    square_norm[tally.summed] = square_norms
    uses, split, unknown, not_finite = columns
    return Counts(uses, split, unknown, not_finite, square_norm, counts.grouped)
