"""How one word differs between two corpora, and how much of that chance gives.

The scores are those of Nagata, Takamura, Otani & Kawasaki (2023), with the corrected l.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from wordspread.analysis.arrays import Floats, Ints
from wordspread.analysis.diversity import IDENTICAL_COSINE, kappa_of, squared_length

LEAST_USES = 20
PASSING = 0.05
_DEALS = 400


@dataclass(frozen=True, eq=False)
class Sums:
    """For each word: its uses on both sides, ‖S‖² on both, and the product of the two sums."""

    uses: tuple[Ints, Ints]
    square_norms: tuple[Floats, Floats]
    product: Floats
    dimensions: int

    def cosines(self) -> list[Floats]:
        """The corrected l² on each side."""
        sides = zip(self.uses, self.square_norms, strict=True)
        return [squared_length(uses, norms, "corrected") for uses, norms in sides]

    def scores(self) -> Floats:
        """Two rows: breadth and shift."""
        one, other = self.cosines()
        with np.errstate(invalid="ignore", divide="ignore"):
            breadth = np.log(kappa_of(other, self.dimensions) / kappa_of(one, self.dimensions))
            shift = 1 - self.product / (self.uses[0] * self.uses[1]) / np.sqrt(one * other)
        return np.stack([breadth, shift])

    def spread(self) -> Floats:
        """1 − l² for both sides together."""
        total = self.square_norms[0] + self.square_norms[1] + 2 * self.product
        return 1 - squared_length(self.uses[0] + self.uses[1], total, "corrected")

    def noise(self) -> Floats:
        """Two rows: what each score's chance variation is proportional to, at these counts.

        Breadth is a difference of means. Shift is the squared distance between two mean vectors,
        whose variance is Chen & Qin's (2010).
        """
        a, b = (uses.astype(np.float64) for uses in self.uses)
        pairs = np.sqrt(1 / (a * (a - 1)) + 1 / (b * (b - 1)) + 2 / (a * b))
        spread = self.spread()
        return np.stack([np.sqrt(1 / a + 1 / b), pairs * spread / (1 - spread)])


@dataclass(frozen=True)
class Chance:
    """For breadth, then for shift: log(level / noise) = intercept + slope · log(spread)."""

    intercepts: tuple[float, float]
    slopes: tuple[float, float]
    spreads: tuple[float, float]
    """The least and the greatest that were seen. The line is not followed beyond them."""
    words: int
    own: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """Level / noise for the words that crowd into sentences, whose uses count for less."""

    def levels(self, sums: Sums, words: Sequence[str] = ()) -> Floats:
        """Two rows: the size of breadth, and the shift, that chance passes once in twenty."""
        spread = np.log(np.clip(sums.spread(), *self.spreads))
        factors = np.exp(np.array(self.intercepts)[:, None] + np.outer(self.slopes, spread))
        for at, word in enumerate(words):
            if word in self.own:
                factors[:, at] = self.own[word]
        levels: Floats = sums.noise() * factors
        return levels


def _dealt(vectors: Floats, sentences: Ints, bits: np.random.PCG64) -> Sums:
    """One word's sentences, dealt to two sides at random, many times.

    Uses in one sentence are alike, and always fall on the same side.
    """
    gram, sentence = vectors @ vectors.T, np.unique(sentences, return_inverse=True)[1]
    count = sentence.max() + 1
    side = (bits.random_raw((_DEALS, count)).argsort(axis=1) < count // 2)[:, sentence].astype(
        float
    )
    one, other, product = (
        ((left @ gram) * right).sum(axis=1)
        for left, right in ((side, side), (1 - side, 1 - side), (side, 1 - side))
    )
    uses = side.sum(axis=1).astype(np.int64)
    return Sums((uses, len(vectors) - uses), (one, other), product, vectors.shape[1])


Sample = tuple[Floats, Ints]
"""A word's vectors from both corpora together, with their sentences."""


def _pivots(sample: Sample, bits: np.random.PCG64) -> tuple[Floats, float] | None:
    """Its scores over their noise in each deal, and its spread."""
    if len(set(sample[1].tolist())) < LEAST_USES // 2:
        return None
    sums = _dealt(*sample, bits)
    if not 1 - IDENTICAL_COSINE < (spread := float(sums.spread()[0])) < 1:
        return None
    pivots = sums.scores() / sums.noise()
    pivots[0] = np.abs(pivots[0])
    return (pivots, spread) if np.isfinite(pivots).all() else None


def calibrate(
    samples: Sequence[Sample], seed: int, crowded: Mapping[str, Sample] | None = None
) -> Chance | None:
    bits = np.random.PCG64(seed)
    found = list(filter(None, (_pivots(sample, bits) for sample in samples)))
    if not found:
        return None
    own = {
        word: np.quantile(dealt[0], 1 - PASSING, axis=1).tolist()
        for word, sample in (crowded or {}).items()
        if (dealt := _pivots(sample, bits))
    }
    spreads = [spread for _, spread in found]
    each, x = np.array([pivots for pivots, _ in found]), np.log(spreads)
    sizes = np.log(np.sqrt((each**2).mean(axis=2)))
    # A slope from a handful of words would be mostly noise.
    sloped = len(x) >= 12 and np.ptp(x) > 0
    slopes = np.polyfit(x, sizes, 1)[0] if sloped else np.zeros(2)
    level = np.quantile(each / np.exp(np.outer(x, slopes))[:, :, None], 1 - PASSING, axis=(0, 2))
    first, second = np.log(level).tolist()
    ends = min(spreads), max(spreads)
    return Chance((first, second), (slopes[0], slopes[1]), ends, len(x), own)
