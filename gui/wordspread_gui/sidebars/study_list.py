"""The corpora and their runs, each run with its colour and a check box to overlay it."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QIcon, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from wordspread.core.records import Corpus
from wordspread.core.run_records import Run
from wordspread.core.wording import tr
from wordspread_gui.preferences.theme import LIGHT, Colours
from wordspread_gui.widgets.controls import tip

_CHECK_BOX_WIDTH = 22


def _swatch(colour: QColor) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(6, 6, 36, 36)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


class StudyList(QTreeWidget):
    """The list of a study's corpora and runs."""

    chosen = Signal(object)
    overlaid = Signal(object, bool)

    def __init__(self) -> None:
        super().__init__()
        self.colours: Colours = LIGHT
        self._rows: list[tuple[QTreeWidgetItem, Corpus | Run]] = []
        self.setAccessibleName(tr("Corpora and runs"))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(12)
        self.setStyleSheet("QTreeView { padding: 3px; }")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.currentItemChanged.connect(self._chosen)
        self.itemChanged.connect(self._checked)

    def show_records(
        self,
        corpora: Sequence[Corpus],
        runs: Sequence[Run],
        current: Corpus | Run | None,
        overlaid: Collection[int],
    ) -> None:
        records: list[Corpus | Run] = []
        waiting = [one for one in reversed(corpora) if one.source_id is None]
        while waiting:
            corpus = waiting.pop()
            records += [corpus, *(run for run in runs if run.corpus_id == corpus.id)]
            waiting += [one for one in reversed(corpora) if one.source_id == corpus.id]
        with QSignalBlocker(self):
            # Items are kept where they can be: this is also called from within their own signals.
            if [(type(one), one.id) for one in records] != [(type(r), r.id) for _, r in self._rows]:
                self._make_items(records)
            self._rows = [(item, new) for (item, _), new in zip(self._rows, records, strict=True)]
            for item, record in self._rows:
                if isinstance(record, Corpus):
                    whole = f"{self._record(item.parent()).name}, " if record.source_id else ""
                    item.setText(0, record.name.removeprefix(whole))
                else:
                    self._describe_run(item, record, record.id in overlaid)
                size = f": {record.size}" if isinstance(record, Corpus) else ""
                item.setToolTip(0, tip(record.name + size))
                if record == current and self.currentItem() is not item:
                    self.setCurrentItem(item)

    def _make_items(self, records: Sequence[Corpus | Run]) -> None:
        self.clear()
        self._rows = []
        items: dict[int | None, QTreeWidgetItem] = {None: self.invisibleRootItem()}
        for record in records:
            if isinstance(record, Corpus):
                item = items[record.id] = QTreeWidgetItem(items[record.source_id])
                bold = self.font()
                bold.setWeight(QFont.Weight.DemiBold)
                item.setFont(0, self.font() if record.source_id else bold)
            else:
                item = QTreeWidgetItem(items[record.corpus_id])
            item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 12))
            self._rows.append((item, record))
        self.expandAll()

    def _describe_run(self, item: QTreeWidgetItem, run: Run, overlaid: bool) -> None:
        corpus = self._record(item.parent())
        name = run.name.removeprefix(f"{corpus.name}, ")
        item.setText(0, name if run.finished else tr("{} (unfinished)").format(name))
        item.setIcon(0, _swatch(self.colours.of_run(run.id)))
        item.setCheckState(0, Qt.CheckState.Checked if overlaid else Qt.CheckState.Unchecked)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the selection in view when a hint below the list makes it shrink."""
        super().resizeEvent(event)
        if (item := self.currentItem()) is not None:
            self.scrollToItem(item)

    def drawBranches(self, *_: object) -> None:
        """Draw no arrows, since nothing folds."""

    def _record(self, item: QTreeWidgetItem | None) -> Corpus | Run:
        return next(record for known, record in self._rows if known is item)

    def _chosen(self, item: QTreeWidgetItem | None) -> None:
        if item is not None:
            self.chosen.emit(self._record(item))

    def _checked(self, item: QTreeWidgetItem) -> None:
        self.overlaid.emit(self._record(item), item.checkState(0) == Qt.CheckState.Checked)

    def _toggle_at(self, event: QMouseEvent) -> bool:
        """Overlay the run whose check box was clicked, and leave the selection where it is."""
        item = self.itemAt(event.position().toPoint())
        if item is None or not isinstance(run := self._record(item), Run):
            return False
        if event.position().x() > self.visualItemRect(item).left() + _CHECK_BOX_WIDTH:
            return False
        if event.type() != QMouseEvent.Type.MouseButtonRelease:
            self.overlaid.emit(run, item.checkState(0) != Qt.CheckState.Checked)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._toggle_at(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._toggle_at(event):
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._toggle_at(event):
            super().mouseReleaseEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Ignore dragging, so that a click on a check box may wobble."""
