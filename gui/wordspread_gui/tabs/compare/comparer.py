"""Two runs word by word, their chance levels, and the chosen word's two sides."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from wordspread.core.errors import WordspreadError
from wordspread.core.progress import Progress
from wordspread.core.records import Run
from wordspread.core.wording import tr
from wordspread.experiments.contrast import Contrast, contrast
from wordspread.experiments.contrast_uses import STAGE, Sides, sides_of, with_chance
from wordspread.study import Study
from wordspread_gui.background.helper import Helper
from wordspread_gui.background.jobs import Jobs, Latest


class Comparer(QObject):
    """One helper serves both: first the chance levels, then the words that are chosen."""

    changed = Signal()
    sided = Signal()
    progressed = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.found: Contrast | None = None
        self.sides: Sides | None = None
        self.word: str | None = None
        self.problem: WordspreadError | None = None
        self.progress: Progress | None = None
        self._study: Study | None = None
        self._device, self._calibrating = "auto", False
        self._reading = Latest(jobs, self._read, self._failed)
        self._measuring = Latest(jobs, self._measured, self._failed, Helper(), self._progressed)

    def compare(self, study: Study | None, runs: tuple[Run, Run] | None, device: str) -> None:
        self._reading.cancel()
        self._measuring.cancel()
        self._study, self._device, self._calibrating = study, device, False
        self.found = self.sides = self.problem = self.progress = None
        if study is not None and runs is not None:
            self.progress = Progress(tr("Comparing"))
            self._reading.start(lambda _: contrast(study, *runs))
        self.changed.emit()
        self.sided.emit()

    def choose(self, word: str) -> None:
        if word != self.word or self.sides is None:
            self.word, self.sides = word, None
            self._measure()
            self.sided.emit()

    def release(self) -> None:
        self._measuring.close()

    def _measure(self) -> None:
        if self._study and self.found and self.word in self.found.words and not self._calibrating:
            self.progress = Progress(tr("Reading the uses"))
            self._measuring.start(
                partial(sides_of, self._study, self.found, self.word, self._device)
            )

    def _read(self, found: Contrast) -> None:
        self.found, self.progress = found, None
        # The level of a run that is going would be out of date before it was found.
        possible = found.why_no_chance is None and all(run.finished for run in found.runs)
        self._calibrating = found.chance is None and possible
        if self._calibrating and self._study is not None:
            self.progress = Progress(STAGE)
            self._measuring.start(partial(with_chance, self._study, found))
        self._measure()
        self.changed.emit()

    def _progressed(self, progress: Progress) -> None:
        self.progress = progress
        self.progressed.emit()

    def _measured(self, result: Contrast | Sides) -> None:
        self.progress = None
        if isinstance(result, Sides):
            self.sides = result
        else:
            self.found, self._calibrating = result, False
            self._measure()
            self.changed.emit()
        self.sided.emit()

    def _failed(self, error: WordspreadError) -> None:
        self.problem, self.progress, self._calibrating = error, None, False
        self.changed.emit()
