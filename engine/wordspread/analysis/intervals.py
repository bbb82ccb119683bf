"""How uncertain one word's diversity is, judged from the vectors of some of its uses."""

import numpy as np
from scipy.special import stdtrit

from wordspread.analysis.arrays import Floats
from wordspread.analysis.diversity import kappa_of
from wordspread.settings import Estimator

LEAST_USES = 5


def diversity_interval(
    sample: Floats, uses: int, cosine: float, estimator: Estimator
) -> tuple[float, float] | None:
    """The 95% interval of m for a word whose `uses` have the mean `cosine`.

    The jackknife gives the variance of the sample's mean cosine, and that falls as 1 / n. The
    interval is symmetric in log(1 − cosine), which follows log m closely. Its top is infinite
    where the uses may have no common direction.
    """
    n, total = len(sample), sample.sum(axis=0)
    if min(n, uses) < LEAST_USES:
        return None
    square_norms = total @ total - 2 * sample @ total + 1  # Without each use in turn.
    cosines = (square_norms - (n - 1)) / ((n - 1) * (n - 2))
    error = np.sqrt((n - 1) * cosines.var() * n / uses) / (1 - cosine)
    ends = 1 - (1 - cosine) * np.exp(stdtrit(min(n, uses) - 1, 0.975) * error * np.array([-1, 1]))
    if estimator == "paper":
        ends += (1 - ends) / uses
    with np.errstate(divide="ignore"):
        low, high = 1 / kappa_of(np.maximum(ends, 0), sample.shape[1])
    return float(low), float(high)
