"""Counts and sums for some sentences. Adding tallies is the whole reduce."""

from dataclasses import dataclass, replace

import numpy as np

from wordspread.analysis.arrays import Floats, Ints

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
        distinct, row = np.unique(words, return_inverse=True)
        counts = np.bincount(row * 4 + fates, minlength=len(distinct) * 4).reshape(-1, 4)
        return cls(distinct, counts, sums, model_tokens)

    @classmethod
    def of_lost(cls, words: Ints, fates: Ints, numbers: Ints, dimensions: int) -> "Tally":
        """From groups of uses that have no vector."""
        distinct, row = np.unique(words, return_inverse=True)
        counts = np.zeros((len(distinct), 4), dtype=np.int64)
        np.add.at(counts, (row, fates), numbers)
        return cls(distinct, counts, np.zeros((0, dimensions)), 0)

    @property
    def summed(self) -> Ints:
        """The words with a measured use."""
        return self.words[self.counts[:, MEASURED] > 0]

    def parts(self, layers: int) -> list["Tally"]:
        """Where the sums of several layers lie side by side."""
        return [replace(self, sums=sums) for sums in np.hsplit(self.sums, layers)]

    def __add__(self, other: "Tally") -> "Tally":
        words = np.union1d(self.words, other.words)
        summed = np.union1d(self.summed, other.summed)
        counts = np.zeros((len(words), 4), dtype=np.int64)
        sums = np.zeros((len(summed), self.sums.shape[1]))
        counts[np.searchsorted(words, self.words)] = self.counts
        sums[np.searchsorted(summed, self.summed)] = self.sums
        counts[np.searchsorted(words, other.words)] += other.counts
        sums[np.searchsorted(summed, other.summed)] += other.sums
        return Tally(words, counts, sums, self.model_tokens + other.model_tokens)
