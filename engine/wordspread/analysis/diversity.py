"""Contextual diversity from a word's n uses and ‖S‖², the squared norm of their summed vectors."""

import numpy as np

from wordspread.analysis.arrays import Floats, Ints, Mask
from wordspread.settings import Estimator

# The same sentence in two batches gives vectors that differ by rounding alone: their cosine is
# within 1e-12 of 1 in float32, and about 1e-6 in float16. Different sentences are far below this.
IDENTICAL_COSINE = 1 - 1e-5


def squared_length(uses: Ints, square_norm: Floats, estimator: Estimator) -> Floats:
    """l², or NaN where there are too few uses for it."""
    n = uses.astype(np.float64)
    if estimator == "paper":
        top, bottom = square_norm, n * n
    else:  # The mean cosine between two different uses.
        top, bottom = square_norm - n, n * (n - 1)
    result: Floats = np.divide(top, bottom, out=np.full(len(n), np.nan), where=bottom > 0)
    return result


def has_diversity(uses: Ints, square_norm: Floats) -> Mask:
    cosine = squared_length(uses, square_norm, "corrected")
    return (cosine > 0) & (cosine < IDENTICAL_COSINE)


def concentration(uses: Ints, square_norm: Floats, dimensions: int, estimator: Estimator) -> Floats:
    """The von Mises-Fisher κ = l (d − l²) / (1 − l²), or NaN for a word without a diversity."""
    l2 = squared_length(uses, square_norm, estimator)
    l2[~has_diversity(uses, square_norm)] = np.nan
    return kappa_of(l2, dimensions)


def kappa_of(l2: Floats, dimensions: int) -> Floats:
    kappa: Floats = np.sqrt(l2) * (dimensions - l2) / (1 - l2)
    return kappa
