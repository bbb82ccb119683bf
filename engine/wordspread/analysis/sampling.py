"""The seeded order of sentences, and which uses a quick run takes from it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordspread.analysis.arrays import Floats, Ints, Mask, places_in


def sentence_order(sentences: int, seed: int) -> Ints:
    """A seeded permutation: the ranks of SplitMix64's outputs.

    A paused run remembers only its position in this order, so it must never change. numpy makes
    no such promise for its generators.
    """
    return np.argsort(sentence_keys(np.arange(sentences), seed))


def sentence_keys(places: Ints, seed: int) -> NDArray[np.uint64]:
    """What `sentence_order` ranks the sentences at these places by."""
    key = (places.astype(np.uint64) + np.uint64((seed << 32) + 1)) * np.uint64(0x9E3779B97F4A7C15)
    key = (key ^ (key >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    key = (key ^ (key >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    key ^= key >> np.uint64(31)
    return np.asarray(key)


def within_quota(words: Ints, usable: Mask, quota: Ints) -> Mask:
    """The uses, given in order, that come before their word's quota of usable ones is full."""
    order = np.argsort(words, kind="stable")
    _, lengths = np.unique(words, return_counts=True)
    before: Ints = np.cumsum(usable[order]) - usable[order]
    before -= before[np.arange(len(words)) - places_in(lengths)]
    needed = np.empty(len(words), dtype=np.bool_)
    needed[order] = before < quota[words[order]]
    return needed


@dataclass(frozen=True, eq=False)
class Workload:
    """How a run's work is spread along the order, judged from a sample of sentences.

    A sentence is encoded if it comes, as a share of the order, before its `reach`.
    """

    tokens: Ints
    reach: Floats

    @classmethod
    def of_all_uses(cls) -> "Workload":
        return cls(np.ones(1, dtype=np.int64), np.ones(1))

    @classmethod
    def of_quota(cls, tokens: Ints, sentence: Ints, frequency: Ints, quota: int) -> "Workload":
        """From each sentence's length, and the sentence and frequency of each wanted use."""
        # The other f − 1 uses of a word lie uniformly in the order, so the K-th of them, which
        # fills the quota, lies at Beta(K, f − K).
        filled = np.random.RandomState(0).beta(quota, np.maximum(frequency - quota, 1))
        reach = np.zeros(len(tokens))
        np.maximum.at(reach, sentence, np.where(frequency > quota, filled, 1))
        return cls(tokens, reach)

    def share(self, position: float = 1) -> float:
        """The share of the corpus's tokens that is encoded up to this share of the order."""
        return float((self.tokens * np.minimum(self.reach, position)).sum() / self.tokens.sum())

    def done(self, position: float) -> float:
        whole = self.share()
        return self.share(position) / whole if whole else position
