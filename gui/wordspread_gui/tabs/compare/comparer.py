"""Two runs word by word, their chance levels, and the chosen word's two sides."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from wordspread.core.errors import WordspreadError
from wordspread.core.progress import Progress
from wordspread.core.run_records import Run
from wordspread.core.wording import tr
from wordspread.experiments.contrast import Contrast, contrast
from wordspread.experiments.contrast_uses import STAGE, Sides, sides_of, with_chance
from wordspread.study import Study
from wordspread_gui.background.jobs import Jobs
from wordspread_gui.background.loadable import Loadable
from wordspread_gui.background.model_process import ModelProcess


class Comparer(Loadable):
    """The comparison of two runs. Its chance levels come first, then each word that is chosen."""

    sided = Signal()

    def __init__(self, jobs: Jobs, model: ModelProcess, parent: QObject) -> None:
        super().__init__(jobs, parent)
        self.found: Contrast | None = None
        self.sides: Sides | None = None
        self.word: str | None = None
        self._study: Study | None = None
        self._device, self._calibrating = "auto", False
        self._reading, self._dealing = self.step(self._read), self.step(self._read, model)
        self._measuring = self.step(self._measured, model)

    def compare(self, study: Study | None, runs: tuple[Run, Run] | None, device: str) -> None:
        self.reset()
        self._study, self._device, self._calibrating = study, device, False
        self.found = self.sides = None
        if study is not None and runs is not None:
            self.advance(Progress(tr("Comparing")))
            self._reading.start(lambda _: contrast(study, *runs))
        self.changed.emit()
        self.sided.emit()

    def choose(self, word: str) -> None:
        if word != self.word or self.sides is None:
            self.word, self.sides = word, None
            self._measure()
            self.sided.emit()

    def _measure(self) -> None:
        if self._study and self.found and self.word in self.found.words and not self._calibrating:
            self.advance(Progress(tr("Reading the uses")))
            asked = self._study, self.found, self.word, self._device
            self._measuring.start(partial(sides_of, *asked))

    def _read(self, found: Contrast) -> None:
        self.found = found
        self.succeed()
        # The level of a run that is going would be out of date before it was found.
        possible = found.why_no_chance is None and all(run.finished for run in found.runs)
        self._calibrating = found.chance is None and possible
        if self._calibrating and self._study is not None:
            self.advance(Progress(STAGE))
            self._dealing.start(partial(with_chance, self._study, found))
        self._measure()
        self.changed.emit()
        self.sided.emit()

    def _measured(self, sides: Sides) -> None:
        self.sides = sides
        self.succeed()
        self.sided.emit()

    def fail(self, error: WordspreadError) -> None:
        self._calibrating = False
        super().fail(error)
