"""How one word differs between two corpora.

The scores are those of Nagata, Takamura, Otani & Kawasaki (2023), with l by our estimator.
"""

from dataclasses import dataclass

import numpy as np

from wordspread.analysis.diversity import kappa_of
from wordspread.core.arrays import Floats, Ints

LEAST_USES = 20


@dataclass(frozen=True, eq=False)
class Sums:
    """For each word: its uses and its l² on both sides, and the product of the two sums."""

    uses: tuple[Ints, Ints]
    cosines: tuple[Floats, Floats]
    product: Floats
    dimensions: int

    def scores(self) -> Floats:
        """Return two rows: breadth and shift."""
        one, other = self.cosines
        with np.errstate(invalid="ignore", divide="ignore"):
            breadth = np.log(kappa_of(other, self.dimensions) / kappa_of(one, self.dimensions))
            shift = 1 - self.product / (self.uses[0] * self.uses[1]) / np.sqrt(one * other)
        return np.stack([breadth, shift])
