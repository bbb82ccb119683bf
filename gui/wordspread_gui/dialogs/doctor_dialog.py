"""Help › Check This Computer."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from wordspread import doctor
from wordspread.core.errors import WordspreadError
from wordspread.core.wording import tr
from wordspread_gui.background.helper import Helper, unstoppable
from wordspread_gui.background.jobs import Jobs, Latest
from wordspread_gui.dialogs.common import Question, paragraph
from wordspread_gui.preferences import places
from wordspread_gui.widgets.controls import label
from wordspread_gui.widgets.layouts import column, panel


class DoctorDialog(Question):
    """The dialog that checks this computer."""

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        self._grid = grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(1, 1)
        self.findings: list[doctor.Finding] = []
        super().__init__(
            parent,
            tr("Looking at this computer…"),
            [grid],
            {tr("Copy"): self._copy},
            leave=tr("Close"),
        )
        self.setMinimumWidth(700)
        self.answers[tr("Copy")].setEnabled(False)
        self._work = Latest(jobs, self._show, self._failed, Helper())
        self.finished.connect(self._work.close)
        self._work.start(partial(unstoppable, partial(doctor.examine, places.documents_folder())))

    def _copy(self) -> None:
        QApplication.clipboard().setText(doctor.as_text(self.findings))

    def _failed(self, error: WordspreadError) -> None:
        self._show([doctor.Finding("Wordspread", error.problem, error.remedy)])

    def _show(self, findings: list[doctor.Finding]) -> None:
        self._work.close()
        self.findings = findings
        well = not any(one.remedy for one in findings)
        self.headline.setText(tr("All is well") if well else tr("Something needs mending"))
        for line, one in enumerate(findings):
            said = column(paragraph(one.state), spacing=3)
            if one.remedy:
                said.addWidget(panel(column(paragraph(one.remedy), margin=6), "warning"))
            self._grid.addWidget(label(one.topic, "muted"), line, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addLayout(said, line, 1)
        self.answers[tr("Copy")].setEnabled(True)
        middle = self.geometry().center()
        self.resize(700, self.heightForWidth(700))
        self.setGeometry(self.rect().translated(middle - self.rect().center()))
