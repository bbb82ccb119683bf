"""How a model has done on the held-out sentences, step by step."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from wordspread.analysis.charts import Chart, Trace
from wordspread.core.progress import Progress
from wordspread.core.wording import tr


class Point(NamedTuple):
    """A training's results on the held-out sentences at one step."""

    step: int
    word_loss: float
    word_accuracy: float
    segment_loss: float
    segment_accuracy: float


@dataclass(frozen=True, kw_only=True)
class Curves:
    """All that a checkpoint knows of its past."""

    commonest: str
    commonest_accuracy: float
    """What always guessing that lexeme gets on the held-out words."""
    frequency_loss: float
    """What guessing by frequency alone loses on them."""
    masked_words: int
    pairs: int
    points: tuple[Point, ...] = ()
    step: int = 0
    seconds: float = 0
    tokens: int = 0
    environments: tuple[dict[str, str], ...] = field(default=(), hash=False)

    @classmethod
    def of(cls, stored: dict[str, Any]) -> "Curves":
        found = cls(**stored)
        points = tuple(map(Point._make, found.points))
        return replace(found, points=points, environments=tuple(found.environments))

    def verdicts(self) -> list[str]:
        """Say how well each task was learnt.

        A result within two standard errors of guessing is called no better.
        """
        last, base = self.points[-1], self.commonest_accuracy
        words = tr("Masked words: {:.1%} right, against {:.1%} for always guessing “{}”.")
        pairs = tr("Segments: {:.1%} right, against 50% by chance.")
        no_better = tr(" That is no better than guessing.")
        return [
            words.format(last.word_accuracy, base, self.commonest)
            + (no_better if not _beats(last.word_accuracy, base, self.masked_words) else ""),
            pairs.format(last.segment_accuracy)
            + (no_better if not _beats(last.segment_accuracy, 0.5, self.pairs) else ""),
        ]

    def columns(self) -> dict[str, list[Any]]:
        return {name: [point[at] for point in self.points] for at, name in enumerate(Point._fields)}

    def charts(self) -> list[Chart]:
        columns = self.columns()
        return [
            Chart(
                name=name,
                title=task,
                finding="",
                x_title=tr("Step"),
                y_title=measure,
                log=(False, False),
                traces=[
                    Trace("joined marks", np.array(columns["step"], float), np.array(columns[name]))
                ],
                columns=columns,
                level=level,
            )
            for name, task, measure, level in (
                ("word_loss", tr("Masked words"), tr("Loss"), self.frequency_loss),
                ("segment_loss", tr("Next segment"), tr("Loss"), math.log(2)),
                ("word_accuracy", tr("Masked words"), tr("Accuracy"), self.commonest_accuracy),
                ("segment_accuracy", tr("Next segment"), tr("Accuracy"), 0.5),
            )
        ]


def _beats(found: float, base: float, trials: int) -> bool:
    return found - base > 2 * math.sqrt(max(base, found) * (1 - base) / max(trials, 1))


@dataclass(frozen=True)
class Learning(Progress):
    """Progress that carries a training's curves so far."""

    curves: Curves | None = None
