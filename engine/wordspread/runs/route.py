"""Walk a run's order, and part each stretch's uses into those to encode and those to reuse."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from wordspread.analysis.arrays import Ints, find_in, places_in, row_of
from wordspread.analysis.sampling import place_of, sentence_of, within_quota
from wordspread.records import kept_use_bytes
from wordspread.runs.plan import Plan
from wordspread.store.known_uses import ABSENT
from wordspread.vectors.cutting import Stretch
from wordspread.vectors.shard import NOT_KEPT

_MOST_SENTENCES = 100_000
_MOST_HELD_BYTES = 64_000_000
_MOST_HELD_BYTES_OF_A_GPU = 256_000_000  # It would fill less faster than that can be saved.
_PROBE_TOKENS = 8000
_LONG_TOKENS = 2_000_000
_WINDOW_TOKENS = 512


@dataclass(frozen=True, eq=False)
class Reused:
    """Uses that another run has measured, with a value for each."""

    word: Ints
    place: Ints
    """Where it is, or `NOT_KEPT`."""
    slots: Ints
    """A row for each layer."""

    @classmethod
    def none(cls, layers: int) -> "Reused":
        nothing = np.zeros((layers, 0), dtype=np.int64)
        return cls(nothing[0], nothing[0], nothing)

    @classmethod
    def joined(cls, parts: list["Reused"]) -> "Reused":
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*(np.concatenate(column, axis=-1) for column in columns))


class Route:
    """The sentences that a run needs, in its order, and what each of them costs."""

    def __init__(self, plan: Plan, sample: Ints | None, kept: Ints | None) -> None:
        """`sample` and `kept` are the places that are measured and kept. `None` is all of them."""
        self._plan, listed = plan, plan.text.listed
        self._sample, self._kept = None if sample is None else np.sort(sample), kept

        def in_each_sentence(places: Ints) -> Ints:
            rows = np.searchsorted(listed.ids, sentence_of(places))
            return np.bincount(rows, minlength=len(listed))

        wanted = listed.words if self._sample is None else in_each_sentence(self._sample)
        known = plan.known[0].places if self._sample is None else self._sample
        missing = wanted - in_each_sentence(known[plan.slots_of(known)[0] != ABSENT])
        self.uses, self.missing = int(wanted.sum()), int(missing.sum())
        order = np.argsort(listed.keys(plan.settings.seed), kind="stable")
        self._positions = np.flatnonzero(wanted[order])
        rows = order[self._positions]
        self._ids = listed.ids[rows]
        # The model has a few more tokens than the corpus, and two that frame each sentence.
        tokens = np.minimum(listed.tokens[rows] * 11 // 10 + 2, missing[rows] * _WINDOW_TOKENS)
        self._tokens_before = np.append(0, np.cumsum(tokens))
        # A reused use is held in memory until the next save too, whether or not it is kept.
        held = (wanted if kept is None else wanted - missing + in_each_sentence(kept))[rows]
        self._held_before = np.append(0, np.cumsum(held))

    @classmethod
    def of(cls, plan: Plan) -> "Route":
        return cls(plan, None if plan.sample is None else plan.sample.place, plan.kept_places())

    @property
    def model_tokens(self) -> int:
        """About how many tokens the model has to read."""
        return int(self._tokens_before[-1])

    @property
    def long(self) -> bool:
        """Whether it is worth some seconds of tuning, and processes of its own."""
        return self.model_tokens > _LONG_TOKENS

    @property
    def most_held(self) -> int:
        """How many single uses may wait in memory to be saved."""
        model, encoder = self._plan.model, self._plan.model.encoder
        on_a_gpu = encoder is not None and encoder.device.type == "cuda"
        room = _MOST_HELD_BYTES_OF_A_GPU if on_a_gpu else _MOST_HELD_BYTES
        layers = len(encoder.kept if encoder else model.layers)
        return room // (layers * kept_use_bytes(model.dimensions))

    def done(self, position: int) -> float:
        """Return the share of the work that lies before this position in the order."""
        work = self._tokens_before if self.missing else self._held_before
        at = np.searchsorted(self._positions, position)
        return float(work[at] / work[-1]) if work[-1] else position / len(self._plan.text.listed)

    def stretches(
        self, position: int, budget: Callable[[], int]
    ) -> Iterator[tuple[Stretch, Reused]]:
        """Go on from this position, in stretches of about as many tokens as `budget` asks for."""
        start, total = int(np.searchsorted(self._positions, position)), len(self._plan.text.listed)
        while position < total:
            ends = (
                np.searchsorted(before, before[start] + most, side="right") - 1
                for before, most in (
                    (self._tokens_before, budget()),
                    (self._held_before, self.most_held),
                )
            )
            end = min(max(int(min(*ends, start + _MOST_SENTENCES)), start + 1), len(self._ids))
            position = int(self._positions[end]) if end < len(self._ids) else total
            yield self._stretch(self._ids[start:end], position)
            start = end

    def _stretch(self, ids: Ints, end: int) -> tuple[Stretch, Reused]:
        text = self._plan.text
        sentences = text.sentences(ids)
        word = text.lexicon.form_word[sentences.forms]
        places = place_of(ids[row_of(sentences.lengths)], places_in(sentences.lengths))
        tokens = np.flatnonzero(
            word >= 0 if self._sample is None else find_in(self._sample, places) >= 0
        )
        word, places = word[tokens], places[tokens]
        slots = self._plan.slots_of(places)
        if self._kept is not None:
            places[find_in(self._kept, places) < 0] = NOT_KEPT
        new = slots[0] == ABSENT
        uses = text.targets(sentences, tokens[new])
        return (
            Stretch(end, uses, word[new], places[new], self._plan.settings.pieces),
            Reused(word[~new], places[~new], slots[:, ~new]),
        )


def probe(plan: Plan, tokens: int = _PROBE_TOKENS) -> Stretch:
    """Return the uses in about so many tokens from the start of the run's order.

    Rounding matters more where uses are few. So for a quick run a word has two thirds of its
    quota, which leaves room for the difference between these words and all of them.
    """
    text, listed = plan.text, plan.text.listed
    count = min(len(listed), -(-tokens * len(listed) // text.corpus.tokens))
    first = np.argpartition(listed.keys(plan.settings.seed), count - 1)[:count]
    sentences = text.sentences(listed.ids[np.sort(first)])
    word = text.lexicon.form_word[sentences.forms]
    uses = np.flatnonzero(word >= 0)
    if (most := plan.settings.uses_per_word) is not None:
        quota = np.full(len(text.lexicon.vocabulary), max(2, 2 * most // 3))
        uses = uses[within_quota(word[uses], np.ones(len(uses), dtype=np.bool_), quota)]
    places = np.full(len(uses), NOT_KEPT)
    return Stretch(0, text.targets(sentences, uses), word[uses], places, plan.settings.pieces)
