"""Choose each word's first uses in the seeded order of spans, before any of them is encoded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from wordspread.analysis.listing import Listing
from wordspread.analysis.sampling import SPAN_TOKENS, place_of, turns_in_spans, within_quota
from wordspread.core.arrays import Ints, Mask, ranges, row_of, starts_of
from wordspread.core.progress import StopFlag, check
from wordspread.text.tokens import Sentences

_SPANS_AT_A_TIME = 10_000

Judge = Callable[[Sentences, Ints, Ints], Mask]
"""From some sentences, some of their tokens and those tokens' places, to which can be measured."""


@dataclass(frozen=True, eq=False)
class Choice:
    """Uses in the order in which their words take them, with those that were tried in vain."""

    place: Ints
    word: Ints
    usable: Mask

    @classmethod
    def joined(cls, parts: list["Choice"]) -> "Choice":
        return cls(*map(np.concatenate, zip(*(vars(one).values() for one in parts), strict=True)))

    def take(self, rows: Ints | Mask) -> "Choice":
        return Choice(self.place[rows], self.word[rows], self.usable[rows])

    def within(self, quota: Ints) -> "Choice":
        return self.take(within_quota(self.word, self.usable, quota))


def choose_uses(
    listed: Listing,
    read: Callable[[Ints], Sentences],
    form_word: Ints,
    hopeful_forms: Mask,
    quota: Ints,
    seed: int,
    judge: Judge | None,
    stop: StopFlag | None,
) -> Iterator[Choice]:
    """Give each word its quota of usable uses, and read only as far as some word lacks any.

    Without a `judge`, every use of a hopeful form is taken to be usable.
    """
    left = np.append(quota, 0)  # The last is for what is no word.
    nothing = np.zeros(0, dtype=np.int64)
    spare, spare_turns = Choice(nothing, nothing, nothing > 0), nothing
    for sentence, span, keys in listed.spans(seed, _SPANS_AT_A_TIME):
        check(stop)
        if not left.any():
            break
        ids, row = np.unique(sentence, return_inverse=True)
        sentences, first = read(ids), span * SPAN_TOKENS
        lengths = np.minimum(SPAN_TOKENS, sentences.lengths[row] - first)
        of_span, token = row_of(lengths), ranges(first, lengths)
        at = starts_of(sentences.lengths)[row][of_span] + token
        forms = sentences.forms[at]
        lacking = np.flatnonzero(left[form_word[forms]] > 0)
        turns = turns_in_spans(form_word[forms[lacking]], keys[of_span[lacking]], token[lacking])
        tried, turns = lacking[hopeful_forms[forms[lacking]]], turns[hopeful_forms[forms[lacking]]]
        places = place_of(sentence[of_span[tried]], token[tried])
        usable = judge(sentences, at[tried], places) if judge else np.ones(len(tried), np.bool_)
        found = Choice(places, form_word[forms[tried]], usable)
        chosen = found.take(turns == 0).within(left)
        np.subtract.at(left, chosen.word[chosen.usable], 1)
        yield chosen
        # A word's further uses in a span wait, in case it turns out to have too few spans.
        spare = Choice.joined([spare, found.take(turns > 0)])
        spare_turns = np.append(spare_turns, turns[turns > 0])
        spare, spare_turns = spare.take(left[spare.word] > 0), spare_turns[left[spare.word] > 0]
    yield spare.take(np.argsort(spare_turns, kind="stable")).within(left)
