"""Save labels as they are given, in order and off the window's thread, with undo."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from wordspread.core.errors import WordspreadError
from wordspread.core.records import LabelKind, UseId
from wordspread.core.wording import counted, tr
from wordspread.study import Study
from wordspread.uses.concordance import Concordance
from wordspread_gui.background.jobs import InOrder, Jobs

Write = Callable[[], object]


class _Change(QUndoCommand):
    def __init__(
        self,
        save: Callable[[Write], None],
        study: Study,
        uses: Concordance,
        kind: LabelKind,
        text: str,
    ) -> None:
        name = tr("label") if kind == "label" else tr("cluster name")
        what = tr("the {} “{}” on {}") if text.strip() else tr("removing the {0} of {2}")
        super().__init__(what.format(name, text.strip(), counted("%n use(s)", len(uses))))
        self._save, self._study, self._uses = save, study, uses
        self._kind, self._text = kind, text
        self._before: dict[UseId, str] = {}

    def redo(self) -> None:
        self._save(self._write)

    def undo(self) -> None:
        self._save(lambda: self._study.label(self._before, self._kind))

    def _write(self) -> None:
        self._before = self._study.label(dict.fromkeys(self._uses.ids, self._text), self._kind)


class Labelling(QObject):
    """The labelling of uses, with the history for undoing it."""

    saved = Signal()
    failed = Signal(object)

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._writes = InOrder(jobs)

    def label(self, study: Study, uses: Concordance, kind: LabelKind, text: str) -> None:
        self.history.push(_Change(self._save, study, uses, kind, text))

    def _save(self, write: Write) -> None:
        self._writes.start(write, lambda _: self.saved.emit(), self._failed)

    def _failed(self, error: WordspreadError) -> None:
        self.history.clear()  # It no longer tells what the study holds.
        self.failed.emit(
            WordspreadError(tr("The label was not saved. {}").format(error.problem), error.remedy)
        )
