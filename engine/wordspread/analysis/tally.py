"""Counts and sums for some sentences. Adding tallies is the whole reduce."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordspread.analysis.arrays import Floats, Ints, distinct

# The columns of `Tally.counts`.
MEASURED, SPLIT, UNKNOWN, NOT_FINITE = range(4)


@dataclass(frozen=True, eq=False)
class Tally:
    words: Ints
    """Rising ids of the words that had a use."""
    counts: Ints
    """A row for each of `words`: how many of its uses met each fate."""
    sums: Floats
    """The sum of unit vectors for each of `summed`."""
    model_tokens: int

    @classmethod
    def of(cls, words: Ints, fates: Ints, sums: Floats, model_tokens: int = 0) -> "Tally":
        """From each use's word and fate."""
        own, row = np.unique(words, return_inverse=True)
        counts = np.bincount(row * 4 + fates, minlength=len(own) * 4).reshape(-1, 4)
        return cls(own, counts, sums, model_tokens)

    @classmethod
    def of_lost(cls, words: Ints, fates: Ints, numbers: Ints, dimensions: int) -> "Tally":
        """From groups of uses that have no vector."""
        own, row = np.unique(words, return_inverse=True)
        counts = np.zeros((len(own), 4), dtype=np.int64)
        np.add.at(counts, (row, fates), numbers)
        return cls(own, counts, np.zeros((0, dimensions)), 0)

    @property
    def summed(self) -> Ints:
        """The words with a measured use."""
        return self.words[self.counts[:, MEASURED] > 0]

    def parts(self, layers: int) -> list["Tally"]:
        """Where the sums of several layers lie side by side."""
        return [replace(self, sums=sums) for sums in np.hsplit(self.sums, layers)]

    @classmethod
    def total(cls, tallies: Sequence["Tally"]) -> "Tally":
        if len(tallies) == 1:
            return tallies[0]
        words = distinct(np.concatenate([one.words for one in tallies]))
        summed = distinct(np.concatenate([one.summed for one in tallies]))
        counts = np.zeros((len(words), 4), dtype=np.int64)
        sums = np.zeros((len(summed), tallies[0].sums.shape[1]))
        for one in tallies:
            counts[np.searchsorted(words, one.words)] += one.counts
            sums[np.searchsorted(summed, one.summed)] += one.sums
        return cls(words, counts, sums, sum(one.model_tokens for one in tallies))
