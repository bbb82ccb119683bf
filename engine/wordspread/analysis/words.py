"""Every word of a corpus, with what a run has measured of it."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from wordspread.analysis import diversity
from wordspread.core.arrays import Floats, Ints, Mask
from wordspread.core.counts import Counts
from wordspread.core.run_records import Run
from wordspread.core.settings import Estimator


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
    ONE_GROUP = "one document only"
    NOT_KEPT = "uses not kept"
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

    def find(self, word: str) -> int | None:
        """Return a word's id. For a few words, looking through the list is sooner than `ids`."""
        try:
            return self.words.index(word)
        except ValueError:
            return None


@dataclass(frozen=True, eq=False)
class WordTable:
    """Columns of equal length, in the vocabulary's order. A value that does not exist is NaN.

    Where no estimator is given, a method uses the one that the run was started with.
    """

    vocabulary: Vocabulary
    counts: Counts
    run: Run | None = None
    _statuses: dict[bool, Ints] = field(default_factory=dict, init=False, repr=False)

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
    def lacks_uses(self) -> bool:
        return bool((self.counts.accounted < self.frequency).any())

    @property
    def per_million(self) -> Floats:
        """Per million words. Punctuation and numbers are not in the total."""
        return self.frequency.astype(np.float64) * 1e6 / int(self.frequency.sum())

    @property
    def mean_norm(self) -> Floats:
        """The paper's l."""
        l2 = diversity.squared_length(self.uses, self.counts.square_norm, "paper")
        return np.sqrt(np.minimum(l2, 1))

    @property
    def estimator(self) -> Estimator:
        return self.run.fit_options.estimator if self.run else "documents"

    def cosine(self, estimator: Estimator | None = None) -> Floats:
        """Return l², the mean cosine over the estimator's pairs of uses."""
        estimator = estimator or self.estimator
        if estimator == "documents":
            if self.run is not None:
                self.run.check_kept()
            return self.counts.grouped.cosine
        return diversity.squared_length(self.uses, self.counts.square_norm, estimator)

    def kappa(self, estimator: Estimator | None = None) -> Floats:
        cosine = np.where(self._has_diversity(estimator), self.cosine(estimator), np.nan)
        return diversity.kappa_of(cosine, self.run.dimensions if self.run else 0)

    def diversity(self, estimator: Estimator | None = None) -> Floats:
        return 1 / self.kappa(estimator)

    def _by_documents(self, estimator: Estimator | None) -> bool:
        return (estimator or self.estimator) == "documents"

    def _has_diversity(self, estimator: Estimator | None) -> Mask:
        judge: Estimator = "documents" if self._by_documents(estimator) else "corrected"
        return diversity.has_diversity(self.cosine(judge))

    def status_codes(self, estimator: Estimator | None = None) -> Ints:
        """Return each word's index into `STATUSES`."""
        by_documents = self._by_documents(estimator)
        if by_documents not in self._statuses:
            self._statuses[by_documents] = self._find_statuses(by_documents)
        return self._statuses[by_documents]

    def _find_statuses(self, by_documents: bool) -> Ints:
        counts, among_all = self.counts, self.cosine("corrected")
        cosine = self.cosine("documents") if by_documents else among_all
        remaining = counts.accounted < self.frequency
        finished = self.run is not None and self.run.finished
        limited = self.run is not None and self.run.kept_sample is not None
        lost = counts.split + counts.unknown + counts.not_finite
        reasons = {
            Status.MEASURED: diversity.has_diversity(cosine),
            Status.WAITING: remaining & (not finished) & ((counts.uses > 0) | (lost == 0)),
            Status.IDENTICAL: (cosine > 0) | (among_all >= diversity.IDENTICAL_COSINE),
            Status.NO_DIRECTION: cosine <= 0,
            Status.NOT_KEPT: (counts.uses > 1) & (counts.grouped.uses == 0) & limited,
            Status.ONE_GROUP: counts.uses > 1,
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

    def having(self, *statuses: Status, estimator: Estimator | None = None) -> Mask:
        """Mark the words that have one of these statuses."""
        return np.isin(self.status_codes(estimator), [STATUSES.index(one) for one in statuses])

    def status(self, word: int, estimator: Estimator | None = None) -> Status:
        return STATUSES[int(self.status_codes(estimator)[word])]
