"""The binned fit of log diversity on log frequency, with its interval and verdict."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, stdtr

from wordspread.analysis.filters import allowed
from wordspread.analysis.forecast import expected_words, forecast_of
from wordspread.analysis.words import Status, WordTable
from wordspread.core.arrays import Floats, Ints, Mask, places_in, row_of, starts_of
from wordspread.core.settings import FitOptions

MIN_WORDS = 100
MIN_BINS = 5
RESAMPLES = 1000
_DRAWS_AT_A_TIME = 100_000
_MOST_KEPT_WORDS = 30_000
_NORMAL_95 = 1.96
_WHILE_UNFINISHED = 4 / 3
"""A running interval is looked at many times, and widely spread words are met first."""


class Verdict(StrEnum):
    """What a fit's interval says of the law."""

    HOLDS = "holds"
    REVERSED = "reversed"
    NO_EVIDENCE = "no evidence"
    TOO_LITTLE_DATA = "too little data"


@dataclass(frozen=True)
class Line:
    """log10 m = slope · log10 f + intercept."""

    slope: float
    intercept: float
    r_squared: float
    r_squared_unbinned: float
    p_value: float
    slope_low: float
    slope_high: float

    def at(self, frequency: Floats) -> Floats:
        return 10**self.intercept * np.power(frequency, self.slope)


@dataclass(frozen=True, eq=False)
class Fit:
    """The law as fitted to a run's words: those words, their bins, and the line."""

    options: FitOptions
    word_ids: Ints
    """The words taken for the fit, by falling frequency. The last few may fill no bin."""
    frequency: Ints
    diversity: Floats
    bin_size: int
    bin_frequency: Floats
    bin_diversity: Floats
    line: Line | None
    """`None` where there is too little data."""
    cut_short: bool = False
    """Whether `options.max_rank` was lowered to the words that the run has sampled or kept."""
    shared: bool = False
    """Whether it takes only the words that some other runs fit too."""
    in_one_group: int = 0
    """How many words are frequent enough, but have all their uses in one group."""
    estimated: bool = False
    """Whether its line is a forecast of the whole run's, from the words that are measured."""

    @property
    def words(self) -> int:
        return len(self.word_ids)

    @property
    def bins(self) -> int:
        return len(self.bin_frequency)

    @property
    def verdict(self) -> Verdict:
        if self.line is None:
            return Verdict.TOO_LITTLE_DATA
        if self.line.slope_low > 0:
            return Verdict.HOLDS
        return Verdict.REVERSED if self.line.slope_high < 0 else Verdict.NO_EVIDENCE

    def summary(self) -> dict[str, float | int | str | None]:
        """Return the fit's numbers by name, with `None` for those of a line not drawn."""
        line = {name: getattr(self.line, name, None) for name in Line.__dataclass_fields__}
        return line | {
            "words": self.words,
            "bins": self.bins,
            "estimator": self.options.estimator,
            "verdict": self.verdict.value,
            "estimated": self.estimated,
        }


def fit_table(table: WordTable, options: FitOptions, shared: Container[str] | None = None) -> Fit:
    """Fit a run's words, or only the `shared` ones. The run's seed drives the bootstrap."""
    if table.run is not None:
        table.run.check(options)
    seed = table.run.settings.seed if table.run else 0
    wanted = allowed(table.vocabulary, options)
    if shared is not None:
        wanted = wanted & np.array([word in shared for word in table.words])
    diversity = np.where(wanted, table.diversity(options.estimator), np.nan)
    if table.run is not None and table.run.provisional and table.lacks_uses:
        return replace(_forecast_fit(table, diversity, wanted, options), shared=shared is not None)
    if shared is not None:
        return replace(fit_law(table.frequency, diversity, options, seed), shared=True)
    sampled = table.run.limits(options.estimator) if table.run else None
    if sampled is not None and options.filter != sampled.filter:
        # It sampled for another filter. Past the first word that it passed over, it has only some.
        wanted &= table.frequency >= options.min_frequency
        passed_over = table.having(Status.NOT_SAMPLED, Status.NOT_KEPT, estimator=options.estimator)
        gaps = np.flatnonzero(wanted & passed_over)
        whole = int(np.count_nonzero(~np.isnan(diversity[: gaps[0]]))) if gaps.size else None
        if whole is not None and whole < options.max_rank:
            diversity[gaps[0] :] = np.nan
            fit = fit_law(table.frequency, diversity, replace(options, max_rank=whole or 1), seed)
            return replace(fit, cut_short=True)
    alone = table.having(Status.ONE_GROUP, estimator=options.estimator) & wanted
    in_one_group = int(np.count_nonzero(table.frequency[alone] >= options.min_frequency))
    return replace(fit_law(table.frequency, diversity, options, seed), in_one_group=in_one_group)


def _forecast_fit(table: WordTable, diversity: Floats, wanted: Mask, options: FitOptions) -> Fit:
    """Give the words that are measured so far the line that all the words are expected to have."""
    expected = expected_words(table, wanted, options)
    found = forecast_of(table, expected, options.estimator, _bin_size(options, len(expected)))
    measured = ~np.isnan(diversity[expected])
    ids = expected[measured]
    f, m = table.frequency[ids].astype(np.float64), diversity[ids]
    size, line = _bin_size(options, len(ids)), None
    bin_f, bin_m = _bin_means(f, size), _bin_means(m, size)
    if found is not None and _is_enough(len(ids), bin_f):
        bin_m = _bin_means(found.diversity[measured], size).clip(m.min())
        error = found.error * (1 if table.run and table.run.finished else _WHILE_UNFINISHED)
        slope, reach = found.slope, _NORMAL_95 * error
        p_value = float(2 * ndtr(-abs(slope) / max(error, 1e-300)))
        squares = _regress(bin_f, bin_m)[2], _regress(f, m)[2]
        line = Line(slope, found.intercept, *squares, p_value, slope - reach, slope + reach)
    return Fit(options, ids, table.frequency[ids], m, size, bin_f, bin_m, line, estimated=True)


def _bin_size(options: FitOptions, words: int) -> int:
    return options.bin_size or max(1, min(100, words // 20))


def _is_enough(words: int, bin_frequency: Floats) -> bool:
    bins = len(bin_frequency)
    return bool(words >= MIN_WORDS and bins >= MIN_BINS and bin_frequency[0] > bin_frequency[-1])


def fit_law(frequency: Ints, diversity: Floats, options: FitOptions, seed: int = 0) -> Fit:
    """Fit words that come by falling frequency. NaN marks a word without a diversity."""
    ids = np.flatnonzero(~np.isnan(diversity) & (frequency >= options.min_frequency))
    ids = ids[: options.max_rank]
    f, m = frequency[ids].astype(np.float64), diversity[ids]
    size = _bin_size(options, len(ids))
    bin_f, bin_m = _bin_means(f, size), _bin_means(m, size)
    line = None
    if _is_enough(len(ids), bin_f):
        slope, intercept, r_squared = _regress(bin_f, bin_m)
        low, high = _slope_interval(f, m, size, seed)
        p_value = _p_value(r_squared, len(bin_f) - 2)
        line = Line(slope, intercept, r_squared, _regress(f, m)[2], p_value, low, high)
    return Fit(options, ids, frequency[ids], m, size, bin_f, bin_m, line)


def _bin_means(values: NDArray[Any], size: int) -> NDArray[Any]:
    """Return each bin's mean along the last axis, without a last, partial bin."""
    bins = values.shape[-1] // size
    whole = values[..., : bins * size].reshape(*values.shape[:-1], bins, size)
    means: NDArray[Any] = whole.mean(axis=-1)
    return means


def _centred_logs(values: Floats) -> Floats:
    logs = np.log10(values / values[..., :1])  # Equal values give exact zeros.
    centred: Floats = logs - logs.mean(axis=-1, keepdims=True)
    return centred


def _regress(f: Floats, m: Floats) -> tuple[float, float, float]:
    """Return slope, intercept and R² of log10 m on log10 f."""
    x, y = _centred_logs(f), _centred_logs(m)
    xx, xy, yy = float((x * x).sum()), float((x * y).sum()), float((y * y).sum())
    slope = xy / xx
    intercept = float(np.log10(m).mean() - slope * np.log10(f).mean())
    return slope, intercept, min(1.0, xy * xy / (xx * yy)) if yy else 0.0


def _p_value(r_squared: float, degrees: int) -> float:
    """Return the two-sided t-test of a zero slope."""
    if r_squared == 1:
        return 0.0
    return float(2 * stdtr(degrees, -np.sqrt(r_squared * degrees / (1 - r_squared))))


def resampled(bits: np.random.PCG64, times: int, size: int) -> NDArray[np.int32]:
    """Draw indices with replacement.

    A bit generator's raw stream is frozen, so a published interval outlives numpy's upgrades.
    """
    draws = bits.random_raw((times, size))
    draws >>= np.uint64(32)
    draws *= np.uint64(size)
    draws >>= np.uint64(32)
    return draws.astype(np.int32)


def drawn_slopes(words: NDArray[Any], times: Ints, size: int) -> Floats:
    """Return a slope for each row of `times`, which says how often each word, f + m i, is drawn.

    It is NaN where the drawn words fill too few bins, or all have one frequency.
    """
    width, drawn = len(words), np.cumsum(times)
    lengths = np.diff(drawn[width - 1 :: width], prepend=0)
    bins = lengths // size
    # Each row has its bins and then a rest, which is not used.
    edges = np.repeat(starts_of(lengths), bins + 1) + size * places_in(bins + 1)
    # The drawn words are never laid out. An edge falls within the draws of one word, so a bin is
    # the whole words from its own edge's on, less that word's draws before it, plus the next's.
    row_start = row_of(bins + 1) * width
    at = np.clip(np.searchsorted(drawn, edges), row_start, row_start + width - 1)
    before = (edges - drawn[at] + times.ravel()[at]) * words[at - row_start]
    counts = times.astype(np.float64)
    f, m = (np.add.reduceat((counts * part).ravel(), at) for part in (words.real, words.imag))
    means = (np.where(np.diff(at), (f + 1j * m)[:-1], 0) + np.diff(before)) / size
    first, slopes = starts_of(bins + 1), np.full(len(times), np.nan)
    for count in np.unique(bins[bins > 1]).tolist():
        rows = np.flatnonzero(bins == count)
        slopes[rows] = _slopes(means[first[rows, None] + np.arange(count)])
    return slopes


def _slopes(means: NDArray[Any]) -> Floats:
    """Return the slope of each row of bins, given as f + m i, or NaN if they have one frequency."""
    x, y = _centred_logs(means.real), _centred_logs(means.imag)
    xx, xy = (x * x).sum(axis=1), (x * y).sum(axis=1)
    slopes: Floats = xy / np.where(xx > 0, xx, np.nan)
    return slopes


def turns_of(words: int) -> list[int]:
    """Split the resamples into turns that are worth a call and still fit a processor's cache."""
    step = max(4, _DRAWS_AT_A_TIME // words)
    return [min(step, RESAMPLES - done) for done in range(0, RESAMPLES, step)]


def _sorted_draws(seed: int, words: int) -> Iterable[NDArray[np.integer]]:
    """Yield the resamples. The words are in order, so sorting drawn places sorts drawn words."""
    bits = np.random.PCG64(seed)
    for times in turns_of(words):
        yield np.sort(resampled(bits, times, words), axis=1)


@lru_cache(maxsize=1)
def _kept_draws(seed: int, words: int) -> Iterable[NDArray[np.integer]]:
    """Keep the latest resamples, since other options often fit just as many words."""
    return [drawn.astype(np.uint16) for drawn in _sorted_draws(seed, words)]


def _slope_interval(f: Floats, m: Floats, size: int, seed: int) -> tuple[float, float]:
    """Return the middle 95% of slopes when words are drawn with replacement, then binned anew."""
    both = f + 1j * m  # One complex number carries f and m.
    draws = (_kept_draws if len(f) <= _MOST_KEPT_WORDS else _sorted_draws)(seed, len(f))
    slopes = [_slopes(_bin_means(both.take(drawn), size)) for drawn in draws]
    low, high = np.nanquantile(np.concatenate(slopes), [0.025, 0.975])
    return float(low), float(high)
