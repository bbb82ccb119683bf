"""The difference between two runs' slopes."""

import math
from dataclasses import dataclass

import numpy as np

from wordspread.analysis.law import Fit, drawn_slopes, resampled, turns_of
from wordspread.analysis.result import Result, fit_of
from wordspread.analysis.words import WordTable


@dataclass(frozen=True)
class Difference:
    """The first slope less the second, with its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """0 where the interval includes zero."""
        return int(self.low > 0) - int(self.high < 0)


def slope_gap(one: Result, other: Result) -> Difference | None:
    """Return the first slope less the second. `None` unless both have a line."""
    return difference((one.table, fit_of(one)), (other.table, fit_of(other)))


def difference(one: tuple[WordTable, Fit], other: tuple[WordTable, Fit]) -> Difference | None:
    """Return the difference between two slopes, with its interval.

    Words are drawn once for both fits, since a word that is odd in one tends to be in both.
    """
    fits = one[1], other[1]
    if fits[0].line is None or fits[1].line is None:
        return None
    gap = fits[0].line.slope - fits[1].line.slope
    if any(fit.estimated for fit in fits):  # Its words are only a sample, so they are not paired.
        reach = math.hypot(
            *((one.line.slope_high - one.line.slope_low) / 2 for one in fits if one.line)
        )
        return Difference(gap, gap - reach, gap + reach)
    spelt = [[table.words[word] for word in fit.word_ids.tolist()] for table, fit in (one, other)]
    union = {word: place for place, word in enumerate(sorted({*spelt[0], *spelt[1]}))}
    places = [np.array([union[word] for word in words]) for words in spelt]
    both = [fit.frequency + 1j * fit.diversity for fit in fits]
    seed = max(table.run.settings.seed if table.run else 0 for table, _ in (one, other))
    bits, gaps, size = np.random.PCG64(seed), [], len(union)
    for rows in turns_of(size):
        drawn = resampled(bits, rows, size) + size * np.arange(rows)[:, None]
        times = np.bincount(drawn.ravel(), minlength=rows * size).reshape(rows, size)
        first, second = (
            drawn_slopes(values, times.take(own, axis=1), fit.bin_size)
            for values, own, fit in zip(both, places, fits, strict=True)
        )
        gaps.append(first - second)
    low, high = np.nanquantile(np.concatenate(gaps), [0.025, 0.975])
    return Difference(gap, float(low), float(high))
