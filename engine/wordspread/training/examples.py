"""What the model is asked: masked words, and whether a second segment follows the first.

A step's batch depends on the seed and the step alone, so a training resumes without replaying.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from wordspread.analysis.segments import FOLLOWS, FOREIGN, framed
from wordspread.core.arrays import Ints
from wordspread.training.curves import Curves
from wordspread.training.material import Material
from wordspread.training.recipe import TrainSettings
from wordspread.training.vocabulary import CLS, MASK, PAD, SEP

MASKED_SHARE = 0.15
NOT_ASKED = -100
_STEPS_AT_A_TIME = 32
_HELD_OUT_BATCH = 64

Batch = dict[str, Ints]
"""The model's inputs, with `labels` for the words and `next_sentence_label` for the pairs."""
Example = tuple[Ints, Ints, int]


def cut(
    sentences: Sequence[Ints], ids: Ints, answers: Ints, random: np.random.RandomState
) -> list[Example]:
    """Cut each sentence at a random point, and follow it by its own end or by another's.

    The foreign end is as long as the true one, or the lengths would give the answer away.
    """
    lengths = np.array([len(one) for one in sentences])
    order = np.argsort(-lengths, kind="stable")
    second_longest = lengths[order][ids[order] != ids[order[0]]][0]
    sizes = random.randint(1, np.minimum(lengths, second_longest))
    long_enough = np.searchsorted(-lengths[order], -sizes)
    source = np.arange(len(sentences))
    while (own := np.flatnonzero((answers == FOREIGN) & (ids[source] == ids))).size:
        source[own] = order[random.randint(0, long_enough[own])]
    return [
        (sentence[:-size], sentences[other][-size:], answer)
        for sentence, other, size, answer in zip(
            sentences, source.tolist(), sizes.tolist(), answers.tolist(), strict=True
        )
    ]


def masked(
    examples: Sequence[Example],
    settings: TrainSettings,
    entries: int | None,
    random: np.random.RandomState,
) -> Batch:
    """Mask words as BERT does: 80% become [MASK], 10% any of `entries`, and 10% stay.

    Without `entries` all become [MASK], since a word that stays can be copied.
    """
    batch = framed([example[:2] for example in examples], settings.length, PAD, CLS, SEP)
    ids, sizes = batch["input_ids"], batch["attention_mask"].sum(axis=1, keepdims=True)
    wanted = np.clip(np.round(MASKED_SHARE * sizes), 1, settings.predictions)
    known = ids > MASK
    turn = np.where(known, random.random_sample(ids.shape), 1).argsort(axis=1).argsort(axis=1)
    asked = known & (turn < wanted)
    shown = np.full_like(ids, MASK)
    if entries is not None:
        luck = random.random_sample(ids.shape)
        any_word = random.randint(MASK + 1, entries, ids.shape)
        shown = np.select([luck < 0.8, luck < 0.9], [shown, any_word], ids)
    return batch | {
        "input_ids": np.where(asked, shown, ids),
        "labels": np.where(asked, ids, NOT_ASKED),
        "next_sentence_label": np.array([answer for *_, answer in examples]),
    }


def _by_length(examples: list[Example], size: int) -> list[list[Example]]:
    """Make batches of like lengths, which need little padding."""
    examples = sorted(examples, key=lambda example: len(example[0]) + len(example[1]))
    return [examples[start : start + size] for start in range(0, len(examples), size)]


def training_batches(material: Material, settings: TrainSettings, step: int = 0) -> Iterator[Batch]:
    """Yield batches from this step on and without end, in a new order for each pass."""
    size, total = settings.batch_size * _STEPS_AT_A_TIME, len(material.training)
    (part, skipped), orders = divmod(step, _STEPS_AT_A_TIME), dict[int, Ints]()
    while True:
        passes, places = np.divmod(np.arange(part * size, (part + 1) * size), total)
        orders = {
            one: orders[one] if one in orders else _random(settings, 0, one).permutation(total)
            for one in np.unique(passes).tolist()
        }
        chosen = np.concatenate([order[places[passes == one]] for one, order in orders.items()])
        ids, random = material.training[chosen], _random(settings, 1, part)
        examples = cut(material.sentences(ids), ids, random.randint(2, size=size), random)
        groups = _by_length(examples, settings.batch_size)
        batches = [
            masked(groups[place], settings, material.vocabulary.trained, random)
            for place in random.permutation(len(groups))
        ]
        yield from batches[skipped:]
        part, skipped = part + 1, 0


def held_out_batches(material: Material, settings: TrainSettings) -> list[Batch]:
    """Return the batches to test on.

    Each sentence comes with its own end and, at the same cut, with another held-out one's.
    """
    ids, random = material.held_out, _random(settings, 2, 0)
    sentences = material.sentences(ids)
    examples = cut(sentences, ids, np.full(len(ids), FOREIGN), random)
    examples += [
        (first, sentence[len(first) :], FOLLOWS)
        for sentence, (first, *_) in zip(sentences, examples, strict=True)
    ]
    return [masked(some, settings, None, random) for some in _by_length(examples, _HELD_OUT_BATCH)]


def baselines(material: Material, held_out: Sequence[Batch]) -> Curves:
    """Return curves without a point yet: what guessing gets on these batches."""
    vocabulary = material.vocabulary
    asked = np.concatenate([batch["labels"][batch["labels"] != NOT_ASKED] for batch in held_out])
    commonest = int(vocabulary.frequency.argmax())
    return Curves(
        commonest=vocabulary.entries[commonest],
        commonest_accuracy=float((asked == commonest).sum() / max(len(asked), 1)),
        frequency_loss=float(-vocabulary.log_shares[asked].sum() / max(len(asked), 1)),
        masked_words=len(asked),
        pairs=2 * len(material.held_out),
    )


def _random(settings: TrainSettings, purpose: int, number: int) -> np.random.RandomState:
    # Only the old generator's stream is promised never to change.
    return np.random.RandomState([settings.seed, purpose, number])
