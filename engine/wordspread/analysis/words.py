"""Every word of a corpus, with what a run has measured of it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from wordspread.analysis import diversity
from wordspread.analysis.arrays import Floats, Ints
from wordspread.analysis.tally import Tally
from wordspread.records import Run
from wordspread.settings import Estimator


class Status(StrEnum):
    """Whether a word has a diversity and, if not, why."""

    MEASURED = "measured"
    WAITING = "not measured yet"
    NOT_SAMPLED = "not sampled"
    SPLIT = "split into pieces"
    UNKNOWN = "unknown to the model"
    NOT_FINITE = "vector not finite"
    ONE_USE = "one use only"
    IDENTICAL = "identical uses"
    NO_DIRECTION = "no common direction"


STATUSES = tuple(Status)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Words by falling frequency, ties by the word. A word's index is its id everywhere."""

    words: tuple[str, ...]
    frequency: Ints
    documents: Ints
    pos: tuple[str | None, ...] = ()
    """Each word's commonest part of speech. Empty for a corpus without tags."""

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}


@dataclass(frozen=True, eq=False)
class Counts:
    """Per word: what became of its uses so far, and ‖S‖² for the measured ones."""

    uses: Ints
    split: Ints
    unknown: Ints
    not_finite: Ints
    square_norm: Floats

    @classmethod
    def zeros(cls, words: int) -> "Counts":
        uses, split, unknown, not_finite = np.zeros((4, words), dtype=np.int64)
        return cls(uses, split, unknown, not_finite, np.zeros(words))

    def with_tally(self, tally: Tally, square_norms: Floats) -> "Counts":
        """After `tally` was saved, which gave the words it summed these new ‖S‖²."""
        columns = np.stack([self.uses, self.split, self.unknown, self.not_finite])
        columns[:, tally.words] += tally.counts.T
        square_norm = self.square_norm.copy()
        square_norm[tally.summed] = square_norms
        uses, split, unknown, not_finite = columns
        return Counts(uses, split, unknown, not_finite, square_norm)

    @property
    def accounted(self) -> Ints:
        return self.uses + self.split + self.unknown + self.not_finite


@dataclass(frozen=True, eq=False)
class WordTable:
    """Columns of equal length, in the vocabulary's order. A value that does not exist is NaN."""

    vocabulary: Vocabulary
    counts: Counts
    run: Run | None = None

    def __len__(self) -> int:
        return len(self.vocabulary)

    @property
    def words(self) -> tuple[str, ...]:
        return self.vocabulary.words

    @property
    def frequency(self) -> Ints:
        return self.vocabulary.frequency

    @property
    def uses(self) -> Ints:
        return self.counts.uses

    @property
    def per_million(self) -> Floats:
        """Per million words. Punctuation and numbers are not in the total."""
        return self.frequency.astype(np.float64) * 1e6 / int(self.frequency.sum())

    @property
    def mean_norm(self) -> Floats:
        """The paper's l."""
        l2 = diversity.squared_length(self.uses, self.counts.square_norm, "paper")
        return np.sqrt(np.minimum(l2, 1))

    def kappa(self, estimator: Estimator = "corrected") -> Floats:
        dimensions = self.run.dimensions if self.run else 0
        return diversity.concentration(self.uses, self.counts.square_norm, dimensions, estimator)

    def diversity(self, estimator: Estimator = "corrected") -> Floats:
        return 1 / self.kappa(estimator)

    @cached_property
    def status_codes(self) -> Ints:
        """Indices into `STATUSES`."""
        counts = self.counts
        cosine = diversity.squared_length(counts.uses, counts.square_norm, "corrected")
        remaining = counts.accounted < self.frequency
        finished = self.run is not None and self.run.finished
        lost = counts.split + counts.unknown + counts.not_finite
        reasons = {
            Status.MEASURED: diversity.has_diversity(counts.uses, counts.square_norm),
            Status.WAITING: remaining & (not finished) & ((counts.uses > 0) | (lost == 0)),
            Status.IDENTICAL: cosine > 0,
            Status.NO_DIRECTION: cosine <= 0,
            Status.ONE_USE: (counts.uses == 1) & (lost == 0),
            Status.NOT_FINITE: counts.not_finite > 0,
            Status.UNKNOWN: counts.unknown > counts.split,
            Status.SPLIT: counts.split > 0,
        }
        return np.select(
            list(reasons.values()),
            [STATUSES.index(status) for status in reasons],
            STATUSES.index(Status.NOT_SAMPLED),
        )

    def status(self, word: int) -> Status:
        return STATUSES[int(self.status_codes[word])]
