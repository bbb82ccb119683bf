"""The map of the lines as it fills, its cut and its colours."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from wordspread.core.arrays import Floats
from wordspread.core.errors import WordspreadError
from wordspread.core.progress import Progress, StopFlag
from wordspread.core.records import Run
from wordspread.core.wording import tr
from wordspread.uses.clusters import Clustering, cluster
from wordspread.uses.concordance import Concordance, Use
from wordspread.uses.groups import MOST_GROUPS, Groups, group
from wordspread.uses.mapping import (
    SAMPLE_SIZE,
    STAGE,
    Draw,
    Filling,
    draw,
    from_kept_uses,
    measuring,
)
from wordspread.uses.use_map import UseMap
from wordspread.vectors import SLOW_IMPORTS
from wordspread_gui.background.helper import Helper
from wordspread_gui.background.jobs import Jobs, Latest

TYPICAL_SHOWN = 2
CLUSTERS_SHOWN = 3 * MOST_GROUPS


@dataclass(frozen=True, eq=False)
class Picture:
    found: UseMap
    clustering: Clustering | None
    """`None` while the map is filling."""
    groups: Groups
    clusters: Groups
    typical: dict[int, Use]
    """The largest clusters' most typical lines, by their places on the map."""
    places: dict[int, int]
    """From rows of the concordance."""


def _picture(
    found: UseMap, whole: bool, key: str, count: int | None, height: float | None, _: StopFlag
) -> Picture:
    clustering = cluster(found, count, height=height) if whole else None
    shown = clustering.clusters[:CLUSTERS_SHOWN] if clustering else ()
    places = [place for one in shown for place in one.members[:TYPICAL_SHOWN].tolist()]
    return Picture(
        found,
        clustering,
        group(found, key, clustering),
        group(found, "cluster", clustering),
        dict(zip(places, found.uses.take(places).lines(fields=False), strict=True)),
        {row: place for place, row in enumerate(found.rows.tolist())},
    )


def _sample(lines: Concordance, run: Run, size: int, seed: int, _: StopFlag) -> UseMap | Draw:
    """Return the finished map if the study has all its vectors, and else the uses to measure."""
    drawn = draw(lines, size, seed)
    kept = from_kept_uses(drawn, run, "if needed")
    return drawn if kept is None else kept.prepared(clusters=True)


def _one_use(drawn: Draw, run: Run, _: StopFlag) -> UseMap | Draw:
    return from_kept_uses(drawn, run, "if needed") or drawn


class Mapper(QObject):
    """Its model has a process of its own, so that a run can go on beside it."""

    changed = Signal()
    progressed = Signal()
    refused = Signal(str)

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.size, self.key = SAMPLE_SIZE, "cluster"
        self.seed: int | None = None
        self.picture: Picture | None = None
        self.progress: Progress | None = None
        self.problem: WordspreadError | None = None
        self._found: UseMap | None = None
        self._cut: tuple[int | None, float | None] = None, None
        self._subject: tuple[Concordance, Run, str] | None = None
        self._then: Callable[[Floats], object] | None = None
        self._drawing = Latest(jobs, self._drawn, self._failed)
        self._measuring = Latest(
            jobs, self._measured, self._failed, Helper(*SLOW_IMPORTS), self._progressed
        )
        self._picturing = Latest(jobs, self._pictured, self._failed)

    @property
    def whole(self) -> Picture | None:
        return self.picture if self.picture and self.picture.clustering else None

    def show(self, lines: Concordance | None, run: Run | None, device: str) -> None:
        self._subject = (lines, run, device) if lines and run else None
        self.again()

    def again(self) -> None:
        for work in (self._drawing, self._measuring, self._picturing):
            work.cancel()
        self.picture = self._found = self.problem = self.progress = None
        self._cut, self._then = (None, None), None
        if self._subject is not None:
            lines, run, _ = self._subject
            seed = run.settings.seed if self.seed is None else self.seed
            self.progress = Progress(STAGE)
            self._drawing.start(partial(_sample, lines, run, self.size, seed))
        self.changed.emit()

    def include(self, row: int, then: Callable[[int, Floats], object]) -> None:
        """Measure one use that the finished map does not have."""
        if self._subject is not None and self.whole is not None:
            lines, run, _ = self._subject
            self._then = partial(then, row)
            drawn = Draw(lines.take([row]), np.array([row]), 1, 0, fair=False)
            self._drawing.start(partial(_one_use, drawn, run))

    def release(self) -> None:
        """Give the model's memory back."""
        self._measuring.close()

    def cut(self, count: int | None, height: float | None) -> None:
        self._cut = count, height
        self.refresh()

    def colour_by(self, key: str) -> None:
        self.key = key
        self.refresh()

    def refresh(self) -> None:
        if self._found is not None:
            whole = self.progress is None
            self._picturing.start(partial(_picture, self._found, whole, self.key, *self._cut))

    def _drawn(self, drawn: UseMap | Draw) -> None:
        if isinstance(drawn, UseMap):
            self._measured(drawn)
        elif self._subject is not None:
            self._progressed(Progress(tr("Getting the model ready")))
            _, run, device = self._subject
            self._measuring.start(partial(measuring, drawn, run, "if needed", device, live=True))

    def _progressed(self, progress: Progress) -> None:
        if self._then is not None:
            return
        self.progress = progress
        if isinstance(progress, Filling) and progress.so_far is not None:
            self._found = progress.so_far
            self.refresh()
        self.progressed.emit()

    def _measured(self, found: UseMap) -> None:
        if self._then is None:
            self._found, self.progress = found, None
            self.refresh()
        elif len(found):
            self._then(found.unit_vectors()[0])
        else:
            self.refused.emit(tr("That use has no vector. {}").format(found.notes()[0]))

    def _pictured(self, picture: Picture) -> None:
        self.picture = picture
        self.changed.emit()

    def _failed(self, error: WordspreadError) -> None:
        self.picture = self._found = self.progress = None
        self.problem = error
        self.changed.emit()
