"""Walk a run's order, and part each stretch's uses into those to encode and those to reuse."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from wordspread.analysis.sampling import SentenceList, place_of, within_quota
from wordspread.core.arrays import Ints, find_in, places_in, row_of
from wordspread.core.run_records import kept_use_bytes
from wordspread.runs.plan import Plan
from wordspread.store.known_uses import ABSENT
from wordspread.vectors.marked import MARKS
from wordspread.vectors.shard import NOT_KEPT
from wordspread.vectors.stretches import Stretch

_MOST_SENTENCES = 100_000
_MOST_HELD_BYTES = 32_000_000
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


@dataclass(frozen=True, eq=False)
class _Leg:
    """The sentences that a run needs from one round of its order."""

    ids: Ints
    positions: Ints
    """Each one's position in the whole order, and then the position at which the round ends."""
    tokens_before: Ints
    """The model's tokens in the whole order before each of those positions."""
    held_before: Ints
    """The uses to hold in memory, counted in the same way."""


class Route:
    """The sentences that a run needs, in its order, and what each of them costs."""

    def __init__(self, plan: Plan, sample: Ints | None, kept: Ints | None) -> None:
        """Add up what the run needs.

        `sample` and `kept` are the places that are measured and kept. `None` is all of them.
        """
        self._plan, self._listed = plan, plan.text.listed
        self._sample, self._kept = None if sample is None else np.sort(sample), kept
        known = plan.known[0].places if self._sample is None else self._sample
        self._known = known[plan.slots_of(known)[0] != ABSENT]
        self._legs: dict[int, _Leg] = {}
        totals = np.zeros((5, self._listed.rounds + 1), dtype=np.int64)
        for part in self._listed.parts():
            following = self._listed.round_of(part.keys(plan.settings.seed)) + 1
            counts = np.ones_like(part.ids), *self._costs(part)
            for total, each in zip(totals, counts, strict=True):
                np.add.at(total, following, each)
        # Each row now says how much lies before each round, and before the end.
        self._positions, wanted, missing, self._tokens, self._held = np.cumsum(totals, axis=1)
        self.uses, self.missing = int(wanted[-1]), int(missing[-1])

    def _costs(self, sentences: SentenceList) -> tuple[Ints, Ints, Ints, Ints]:
        """Return each sentence's wanted uses, missing uses, model tokens and uses to hold."""

        def among(places: Ints) -> Ints:
            start, end = (np.searchsorted(places, place_of(sentences.ids + k, 0)) for k in (0, 1))
            return np.asarray(end - start)

        wanted = sentences.words if self._sample is None else among(self._sample)
        missing = wanted - among(self._known)
        # The model has a few more tokens than the corpus, and two that frame each sentence.
        once, encoder = sentences.tokens * 11 // 10 + 2, self._plan.model.encoder
        if encoder is not None and encoder.aligner.marks_uses:
            tokens = missing * np.minimum(once + len(MARKS), encoder.aligner.window)
        else:
            tokens = np.minimum(once, missing * _WINDOW_TOKENS)
        # A reused use is held in memory until the next save too, whether or not it is kept.
        held = wanted if self._kept is None else wanted - missing + among(self._kept)
        return wanted, missing, tokens, held

    def _leg_at(self, position: int) -> _Leg:
        number = int(np.searchsorted(self._positions[:-1], position, side="right")) - 1
        if number not in self._legs:
            # The leg before stays, since stretches are handed out ahead of the work that is done.
            self._legs = {at: leg for at, leg in self._legs.items() if at == number - 1}
            self._legs[number] = self._leg(number)
        return self._legs[number]

    def _leg(self, number: int) -> _Leg:
        found = []
        for part in self._listed.parts():
            keys = part.keys(self._plan.settings.seed)
            own = self._listed.round_of(keys) == number
            wanted, _, tokens, held = self._costs(part.take(own))
            found.append((keys[own], wanted > 0, part.ids[own], tokens, held))
        keys, needed, ids, tokens, held = map(np.concatenate, zip(*found, strict=True))
        del found
        order = np.argsort(keys, kind="stable")
        positions = np.flatnonzero(needed[order])
        rows = order[positions]
        return _Leg(
            ids[rows],
            self._positions[number] + np.append(positions, len(order)),
            np.cumsum(np.append(self._tokens[number], tokens[rows])),
            np.cumsum(np.append(self._held[number], held[rows])),
        )

    @classmethod
    def of(cls, plan: Plan) -> "Route":
        return cls(plan, plan.measured_places(), plan.kept_places())

    @property
    def model_tokens(self) -> int:
        """About how many tokens the model has to read."""
        return int(self._tokens[-1])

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
        leg = self._leg_at(position)
        before = leg.tokens_before if self.missing else leg.held_before
        whole = self._tokens[-1] if self.missing else self._held[-1]
        if not whole:
            return position / len(self._listed)
        return float(before[np.searchsorted(leg.positions, position)] / whole)

    def stretches(
        self, position: int, budget: Callable[[int], int]
    ) -> Iterator[tuple[Stretch, Reused]]:
        """Go on from this position, in stretches of about as many tokens as `budget` asks for.

        It is told how many tokens are left.
        """
        while position < self._positions[-1]:
            leg = self._leg_at(position)
            start = int(np.searchsorted(leg.positions, position))
            left = self.model_tokens - int(leg.tokens_before[start])
            limits = (leg.tokens_before, budget(left)), (leg.held_before, self.most_held)
            ends = (
                np.searchsorted(before, before[start] + most, side="right") - 1
                for before, most in limits
            )
            end = min(max(int(min(*ends, start + _MOST_SENTENCES)), start + 1), len(leg.ids))
            position = int(leg.positions[end])
            yield self._stretch(leg.ids[start:end], position)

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
    if plan.model.encoder is not None and plan.model.encoder.aligner.marks_uses:
        tokens = -(-tokens * len(listed) // text.corpus.words)  # A sentence is read for each word.
    count = min(len(listed), -(-tokens * len(listed) // text.corpus.tokens))
    sentences = text.sentences(listed.first_sentences(count, plan.settings.seed))
    word = text.lexicon.form_word[sentences.forms]
    uses = np.flatnonzero(word >= 0)
    if (most := plan.settings.uses_per_word) is not None:
        quota = np.full(len(text.lexicon.vocabulary), max(2, 2 * most // 3))
        uses = uses[within_quota(word[uses], np.ones(len(uses), dtype=np.bool_), quota)]
    places = np.full(len(uses), NOT_KEPT)
    return Stretch(0, text.targets(sentences, uses), word[uses], places, plan.settings.pieces)
