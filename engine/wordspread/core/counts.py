"""What a run has counted and summed for each word."""

from dataclasses import dataclass

import numpy as np

from wordspread.core.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Grouped:
    """Per word: what the `documents` estimator has made of its kept uses."""

    uses: Ints
    """The kept uses that are in a group."""
    compared: Ints
    """Those of them that `cosine` is from. While a run is going, the latest may be left out."""
    cosine: Floats
    """l², or NaN where they are all in one group."""

    @classmethod
    def zeros(cls, words: int) -> "Grouped":
        uses, compared = np.zeros((2, words), dtype=np.int64)
        return cls(uses, compared, np.full(words, np.nan))


@dataclass(frozen=True, eq=False)
class Counts:
    """Per word: what became of its uses so far, and ‖S‖² for the measured ones."""

    uses: Ints
    split: Ints
    unknown: Ints
    not_finite: Ints
    square_norm: Floats
    grouped: Grouped

    @classmethod
    def zeros(cls, words: int) -> "Counts":
        uses, split, unknown, not_finite = np.zeros((4, words), dtype=np.int64)
        return cls(uses, split, unknown, not_finite, np.zeros(words), Grouped.zeros(words))

    @property
    def accounted(self) -> Ints:
        return self.uses + self.split + self.unknown + self.not_finite
