"""Train a lexeme model: its estimate first, then its learning curves as they grow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QProgressBar, QWidget

from wordspread.core.errors import StoppedError, WordspreadError
from wordspread.core.progress import Progress, StopFlag, Work
from wordspread.core.records import Corpus
from wordspread.core.wording import tr
from wordspread.reading.lexeme_lists import lost_ids, read_lexeme_list
from wordspread.study import Study
from wordspread.training.curves import Curves, Learning
from wordspread.training.outlook import Outlook
from wordspread.training.train import Training, TrainingRequest, foreseeing, training
from wordspread_gui.background.helper import Helper
from wordspread_gui.background.jobs import Job, Latest
from wordspread_gui.dialogs.common import paragraph
from wordspread_gui.dialogs.training_form import Choices, TrainingForm
from wordspread_gui.plots.chart_plot import ChartPlot
from wordspread_gui.preferences.theme import Colours
from wordspread_gui.state.session import Session
from wordspread_gui.widgets.controls import button, label, show_progress
from wordspread_gui.widgets.layouts import column, grow, panel, row

_PLOTS = (
    *(tr("Masked words: loss"), tr("Next segment: loss")),
    *(tr("Masked words: accuracy"), tr("Next segment: accuracy")),
)


def _foresee(study: Study, chosen: Choices, device: str, stop: StopFlag) -> Work[Outlook]:
    settings, lost = chosen.settings, 0
    if chosen.word_list is not None:
        words, lost = read_lexeme_list(chosen.word_list, chosen.corpus.language, chosen.unidic)
        settings = replace(settings, words=words)
    asked = TrainingRequest(study, chosen.folder, settings, chosen.corpus, device, chosen.workers)
    outlook = yield from foreseeing(asked, stop)
    return replace(outlook, facts=(*outlook.facts, *([lost_ids(lost)] if lost else [])))


class TrainingDialog(QDialog):
    """It only reads the study, so the window stays in use beside it. Closing it pauses."""

    model_chosen = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        study: Study,
        corpora: Sequence[Corpus],
        corpus: Corpus,
        folder: Path,
        device: Callable[[], str],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Train a lexeme model"))
        self._session, self.study, self._device = session, study, device
        self._outlook: Outlook | None = None
        self._result: Training | None = None
        self.job: Job | None = None
        self.curves: Curves | None = None
        self._estimates = Latest(session.jobs, self._foreseen, self._refused, Helper())
        self._later = QTimer(self, singleShot=True, interval=400)
        self.form = TrainingForm(corpora, corpus, folder)
        self.form.setFixedWidth(410)
        self.headline, self.facts = label(role="heading", wrap=True), paragraph("", "muted")
        self.caution = paragraph("")
        self._caution = panel(column(self.caution, margin=8), "warning")
        self.plots, grid = [ChartPlot(name) for name in _PLOTS], QGridLayout()
        for place, (name, plot) in enumerate(zip(_PLOTS, self.plots, strict=True)):
            plot.setMinimumHeight(110)
            grid.addLayout(column(label(name, "muted"), plot, spacing=0), *divmod(place, 2))
        key = label(tr("On held-out sentences. The grey line is what guessing gets."), "muted")
        self._curves = panel(column(grid, key))
        coming = label(tr("The learning curves will appear here."), "muted")
        coming.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._blank = panel(column(coming), "card")
        self.status, self.bar = label(role="muted"), QProgressBar(textVisible=False)
        self.bar.setFixedWidth(160)
        self.go = button(tr("Train"), self._go, "primary")
        self.go.setDefault(True)
        right = column(
            self.headline,
            self.facts,
            self._caution,
            grow(self._curves),
            grow(self._blank),
            spacing=8,
        )
        middle = row(column(self.form, None), grow(right), spacing=20)
        close = button(tr("Close"), self.reject, "secondary")
        self.setLayout(column(middle, row(self.bar, self.status, None, close, self.go), margin=18))
        self.resize(1140, 640)
        self.form.changed.connect(self._changed)
        self._later.timeout.connect(self._estimate)
        self.finished.connect(self._closed)
        self._changed()

    def set_colours(self, colours: Colours) -> None:
        for plot in self.plots:
            plot.set_colours(colours)

    def _say(self, headline: str, facts: str = "", caution: str = "") -> None:
        self.headline.setText(headline)
        self.facts.setText(facts)
        self.facts.setVisible(bool(facts))
        self.caution.setText(caution)
        self._caution.setVisible(bool(caution))

    def _show_state(self, action: str, possible: bool, progress: Progress | None = None) -> None:
        self.go.setText(action)
        self.go.setEnabled(possible)
        self.form.setEnabled(self.job is None)
        self.bar.setVisible(progress is not None)
        self.status.setText(", ".join([progress.stage, *progress.details()]) if progress else "")
        if progress is not None:
            show_progress(self.bar, progress)

    def _show_curves(self, curves: Curves | None) -> None:
        drawn, self.curves = self.curves and self.curves.points, curves
        self._curves.setVisible(curves is not None)
        self._blank.setVisible(curves is None)
        if curves is not None and curves.points != drawn:
            for plot, chart in zip(self.plots, curves.charts(), strict=True):
                plot.show_chart(chart)

    @property
    def _verb(self) -> str:
        return tr("Resume") if self.form.resuming else tr("Train")

    def _changed(self) -> None:
        if self.job is None:
            self._outlook = self._result = None
            self._estimates.cancel()
            self._later.start()
            self._say(tr("Timing a few steps on this computer…"))
            self._show_curves(None)
            self._show_state(self._verb, False, Progress(tr("Getting ready")))

    def _estimate(self) -> None:
        self._estimates.start(partial(_foresee, self.study, self.form.choices, self._device()))

    def _foreseen(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._say(outlook.time, " ".join(outlook.facts), outlook.caution)
        self._show_curves(outlook.curves if outlook.curves.points else None)
        self._show_state(self._verb, True)

    def _refused(self, error: WordspreadError) -> None:
        self._say(tr("It cannot be trained like this"), "", error.message)
        self._show_state(self._verb, False)

    def _go(self) -> None:
        if self.job is not None:
            self.job.stop.set()
            self._show_state(tr("Stopping…"), False, Progress(tr("Saving a checkpoint")))
        elif self._result is not None and self._result.finished:
            self.model_chosen.emit(str(self._result.folder))
            self.accept()
        elif self._outlook is not None:
            chosen, helper = self.form.choices, Helper()
            asked = chosen.folder, self._outlook.settings, chosen.corpus, self._device()
            request = TrainingRequest(self.study, *asked, chosen.workers)
            work, ended = partial(training, request), self._ended
            self._estimates.close()
            self.job = self._session.jobs.start(work, ended, ended, helper, self._progressed)
            self._progressed(Progress(tr("Getting ready")))

    def _progressed(self, progress: Progress) -> None:
        if self.job is None or self.job.stop.is_set() or self._outlook is None:
            return
        if isinstance(progress, Learning):
            going = tr("Training on the {}. You can pause, or close this, and resume at any time.")
            self._say(going.format(progress.device), "", self._outlook.caution)
            self._show_curves(progress.curves)
        self._show_state(tr("Pause"), True, progress)

    def _ended(self, result: Training | WordspreadError) -> None:
        job, self.job = self.job, None
        if job is not None and job.helper is not None:
            job.helper.close()
        self.form.blockSignals(True)
        if not (isinstance(result, Training) and result.finished):
            self.form.look_in_folder(again=True)
        self.form.blockSignals(False)
        caution = self._outlook.caution if self._outlook else ""
        if isinstance(result, Training):
            self._result = result
            self._show_curves(result.curves)
            said = tr("Paused at step {:,}. Run › Train a Lexeme Model resumes it at any time.")
            said = said.format(result.curves.step)
            if result.finished:
                said = tr("“{}” is trained, and is in the list of models.").format(
                    result.folder.name
                )
            self._say(said, " ".join(result.curves.verdicts()) if result.finished else "", caution)
            self._show_state(tr("Use This Model") if result.finished else tr("Resume"), True)
            if not self.isVisible():
                self._session.say(said)
        else:
            if not isinstance(result, StoppedError):
                self._say(tr("The training stopped"), "", result.message)
            self._show_state(self._verb, True)
        if not self.isVisible():
            self.deleteLater()

    def _closed(self) -> None:
        self._later.stop()
        self._estimates.close()
        if self.job is None:
            self.deleteLater()
        else:
            self.job.stop.set()
