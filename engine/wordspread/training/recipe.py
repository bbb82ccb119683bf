"""What a user can choose for a training, with the sizes and the presets."""

import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from wordspread.core.errors import SettingsError
from wordspread.core.settings import check_choice, check_number
from wordspread.core.wording import tr

Size = Literal["tiny", "mini", "small", "medium", "base"]

MAX_BATCH = 8192
MAX_LENGTH = 512
PASSES = 20
LEAST_STEPS, MOST_STEPS = 200, 20_000


class Shape(NamedTuple):
    """One size of model, with the learning rate that suits it."""

    layers: int
    width: int
    learning_rate: float


# The shapes are those of Google's BERTs of these names.
SHAPES: dict[Size, Shape] = {
    "tiny": Shape(2, 128, 1e-3),
    "mini": Shape(4, 256, 5e-4),
    "small": Shape(4, 512, 3e-4),
    "medium": Shape(8, 512, 2e-4),
    "base": Shape(12, 768, 1e-4),
}


@dataclass(frozen=True, kw_only=True)
class TrainSettings:
    """What decides a model's weights. `None` leaves the choice to the corpus and the size."""

    size: Size = "tiny"
    steps: int | None = None
    batch_size: int = 32
    """In sentences, over all the workers together."""
    length: int = 128
    predictions: int = 20
    learning_rate: float | None = None
    warmup_steps: int | None = None
    min_frequency: int = 5
    """For the vocabulary, where no `words` are given."""
    words: tuple[str, ...] = ()
    seed: int = 0

    def __post_init__(self) -> None:
        check_choice("--size", self.size, Size)
        check_number("--steps", tr("The number of steps"), self.steps, 1)
        check_number("--batch-size", tr("The batch size"), self.batch_size, 1, MAX_BATCH)
        check_number("--length", tr("The length"), self.length, 16, MAX_LENGTH)
        check_number("--predictions", tr("The number of predictions"), self.predictions, 1)
        check_number("--warmup-steps", tr("The number of steps"), self.warmup_steps, 0)
        check_number("--min-frequency", tr("The minimum frequency"), self.min_frequency, 1)
        check_number("--seed", tr("The seed"), self.seed, 0)
        if self.learning_rate is not None and not 0 < self.learning_rate < 1:
            raise SettingsError(
                tr("{} cannot be {!r}.").format(tr("The learning rate"), self.learning_rate),
                tr("Give one between 0 and 1, such as 0.0001."),
                "--learning-rate",
            )
        object.__setattr__(self, "words", tuple(sorted(set(self.words))))

    def for_sentences(self, sentences: int) -> "TrainSettings":
        """Return the settings with every automatic choice made, for so many sentences."""
        needed = 100 * math.ceil(PASSES * sentences / self.batch_size / 100)
        steps = self.steps or min(max(needed, LEAST_STEPS), MOST_STEPS)
        warmup = min(steps // 10, 10_000) if self.warmup_steps is None else self.warmup_steps
        if warmup > steps:
            raise SettingsError(
                tr("The warm-up of {:,} steps is longer than the training.").format(warmup),
                tr("Shorten it."),
                "--warmup-steps",
            )
        rate = self.learning_rate or SHAPES[self.size].learning_rate
        return replace(self, steps=steps, warmup_steps=warmup, learning_rate=rate)


TRAINING_PRESETS = {
    "default": TrainSettings(),
    "paper": TrainSettings(size="base", steps=2_000_000, learning_rate=2e-5),
}
