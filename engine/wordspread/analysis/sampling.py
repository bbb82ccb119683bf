"""The seeded order of sentences, spans and uses, and the first uses of each word in it.

A paused run remembers only its position in this order, so the order must never change. numpy makes
no such promise for its generators, which is why the keys come from SplitMix64.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordspread.core.arrays import Ints, Mask, places_in, run_starts

SPAN_TOKENS = 100
"""A longer sentence is sampled in spans of so many tokens."""

Keys = NDArray[np.uint64]


def place_of(sentence: Ints, token: Ints | int) -> Ints:
    """Return one number for where a token is: its sentence's id · 2³² + its place there."""
    return sentence << 32 | token


def sentence_of(places: Ints) -> Ints:
    return places >> 32


def token_of(places: Ints) -> Ints:
    return places & 0xFFFFFFFF


@dataclass(frozen=True, eq=False)
class SentenceList:
    """What grouping and sampling need to know of some of a corpus's sentences."""

    ids: Ints
    tokens: Ints
    words: Ints
    digests: Keys
    """A hash of its text."""
    repeated: Mask
    """Whether an earlier sentence of this corpus has the same text."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def spans(self) -> Ints:
        return -(-self.tokens // SPAN_TOKENS)

    def take(self, rows: Ints | Mask) -> "SentenceList":
        return SentenceList(*(column[rows] for column in vars(self).values()))

    def keys(self, seed: int) -> Keys:
        """Return what a run orders the sentences by.

        A key comes from the sentence's text and not from its place. So a subcorpus is read in the
        order of its corpus, and adding a copy of a file changes no quick run's sample.
        """
        keys = _scrambled(self.digests, seed)
        keys[self.repeated] = _scrambled(keys[self.repeated], self.ids[self.repeated])
        return keys


def repeats_among(digests: Keys) -> Mask:
    """Mark every value but the first of its kind."""
    repeated = np.ones(len(digests), dtype=np.bool_)
    repeated[np.unique(digests, return_index=True)[1]] = False
    return repeated


def span_keys(sentence_keys: Keys, span: Ints) -> Keys:
    """Return what spans are ordered by. A sentence's first span has the sentence's own key."""
    keys, later = sentence_keys.copy(), np.flatnonzero(span)
    keys[later] = _scrambled(keys[later], span[later])
    return keys


def turns_in_spans(words: Ints, spans: Keys, token: Ints) -> Ints:
    """Give each word's uses in each span a number from 0, in a seeded order.

    A word takes its use number 0 from every span before it takes number 1 from any.
    """
    order = np.lexsort([_scrambled(spans, token + 1), spans, words])
    starts = run_starts(words[order], spans[order])
    turns = np.empty(len(words), dtype=np.int64)
    turns[order] = places_in(np.diff(starts, append=len(words)))
    return turns


def sentence_order(sentences: int, seed: int) -> Ints:
    """Return a seeded permutation that depends on nothing but the number of sentences."""
    return np.argsort(sentence_keys(np.arange(sentences), seed))


def sentence_keys(places: Ints, seed: int) -> Keys:
    """Return what `sentence_order` ranks the sentences at these places by."""
    return _splitmix(places.astype(np.uint64) + np.uint64((seed << 32) + 1))


def _scrambled(keys: Keys, by: Ints | int) -> Keys:
    return _splitmix(keys ^ _splitmix(np.atleast_1d(by).astype(np.uint64) + np.uint64(1)))


def _splitmix(steps: NDArray[Any]) -> Keys:
    key = steps * np.uint64(0x9E3779B97F4A7C15)
    key = (key ^ (key >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    key = (key ^ (key >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    key ^= key >> np.uint64(31)
    return np.asarray(key)


def within_quota(words: Ints, usable: Mask, quota: Ints) -> Mask:
    """Mark the uses, given in order, that come before their word's quota of usable ones is full."""
    order = np.argsort(words, kind="stable")
    _, lengths = np.unique(words, return_counts=True)
    before: Ints = np.cumsum(usable[order]) - usable[order]
    before -= before[np.arange(len(words)) - places_in(lengths)]
    needed = np.empty(len(words), dtype=np.bool_)
    needed[order] = before < quota[words[order]]
    return needed


def largest_quota(frequency: Ints, room: int) -> int:
    """Return the most uses that each of these words can have, if all of them may have `room`."""
    rising = np.sort(frequency)
    left = room - (np.cumsum(rising) - rising)
    shares = left // (len(rising) - np.arange(len(rising)))
    short = np.flatnonzero(shares < rising)
    return int(shares[short[0]]) if short.size else int(rising.max(initial=0))
