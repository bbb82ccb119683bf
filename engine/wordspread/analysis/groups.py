"""Divide a corpus into the groups that the `documents` estimator compares uses across."""

import hashlib
from dataclasses import dataclass

import numpy as np

from wordspread.analysis.arrays import Ints, places_in, row_of, starts_of
from wordspread.analysis.sampling import SPAN_TOKENS, SentenceList, place_of, sentence_of

NO_GROUP = -1
LEAST_GROUPS = 5
"""An interval or a chance level needs so many."""

_PASSAGE_WORDS = 2000
_LEAST_PASSAGES = 20
_LONG_SENTENCE_WORDS = 200


@dataclass(frozen=True, eq=False)
class Groups:
    """A corpus as consecutive stretches of text, each of which belongs to one group."""

    starts: Ints
    """The place at which each stretch begins, rising."""
    group: Ints
    source: Ints
    """What each stretch's group is, or was cut from: a document, or a value of a field."""
    repeated: Ints
    """The rising ids of the sentences that repeat an earlier one, and so are in no group."""

    @property
    def count(self) -> int:
        return int(self.group.max()) + 1

    @property
    def sources(self) -> int:
        return int(self.source.max()) + 1

    @property
    def fingerprint(self) -> str:
        """A text that differs where two ways of grouping one corpus differ."""
        stretches = np.stack([self.starts, self.group]).astype("<i8")
        return hashlib.sha256(stretches.tobytes()).hexdigest()[:16]

    def of(self, places: Ints) -> tuple[Ints, Ints]:
        """Return each use's group and source, or `NO_GROUP` for both."""
        stretch = np.searchsorted(self.starts, places, side="right") - 1
        repeated = np.isin(sentence_of(places), self.repeated)
        return (
            np.where(repeated, NO_GROUP, self.group[stretch]),
            np.where(repeated, NO_GROUP, self.source[stretch]),
        )


def make_groups(sentences: SentenceList, sizes: Ints, values: Ints) -> Groups:
    """Group a corpus whose documents have these numbers of sentences, and these field values.

    A value is a number from 0 up, or −1 for a document that is grouped as by default.
    """
    words = np.where(sentences.repeated, 0, sentences.words)
    first = starts_of(sizes)
    document_words, total = np.add.reduceat(words, first), int(words.sum())
    passage_words = max(1, min(_PASSAGE_WORDS, total // _LEAST_PASSAGES))
    # Documents without a value get one of their own, after all the real ones.
    source = np.where(values < 0, values.max() + 1 + np.arange(len(sizes)), values)
    large = (values < 0) & (4 * document_words > total)
    whole = ~large & (document_words > 0)
    starts, sources = [place_of(sentences.ids[first[whole]], 0)], [source[whole]]
    names = [source[whole] << 32]
    for document in np.flatnonzero(large).tolist():
        rows = first[document] + np.arange(sizes[document])
        cuts = _passage_starts(sentences.take(rows[words[rows] > 0]), passage_words)
        starts.append(cuts)
        sources.append(np.full(len(cuts), source[document]))
        names.append(sources[-1] << 32 | np.arange(len(cuts)))
    order = np.argsort(np.concatenate(starts))
    group, own_source = (
        np.unique(np.concatenate(column)[order], return_inverse=True)[1]
        for column in (names, sources)
    )
    repeated = sentences.ids[sentences.repeated]
    return Groups(np.concatenate(starts)[order], group, own_source, repeated)


def _passage_starts(sentences: SentenceList, passage_words: int) -> Ints:
    """End each passage with the first sentence, or span of a long one, that fills it."""
    parts = np.where(sentences.words > _LONG_SENTENCE_WORDS, sentences.spans, 1)
    sentence, part = row_of(parts), places_in(parts)
    # Within a long sentence, the words are taken to be spread evenly over the tokens.
    share = np.minimum(1, (part + 1) * SPAN_TOKENS / sentences.tokens[sentence])
    share[parts[sentence] == 1] = 1
    words_so_far = starts_of(sentences.words)[sentence] + share * sentences.words[sentence]
    starts, start = [], 0
    while start < len(sentence):
        starts.append(start)
        before = words_so_far[start - 1] if start else 0
        start = int(np.searchsorted(words_so_far, before + passage_words)) + 1
    return place_of(sentences.ids[sentence[starts]], part[starts] * SPAN_TOKENS)
