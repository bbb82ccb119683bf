"""The Ledger tab: what became of each token and each file, and the settings of the run."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from wordspread.analysis.ledger import ledger
from wordspread.records import Document, counted
from wordspread_gui.view import View
from wordspread_gui.widgets import clear, column, label, panel, plain_table, row, selectable, tip
from wordspread_gui.word_model import ALIGNMENT, DISPLAY, LEFT, RIGHT, TOP_LEVEL, Index

_HEADERS = ("File", "Sentences", "Words", "   How it was read, or why not")


def _account(document: Document) -> str:
    if document.skipped:
        return f"Skipped. {document.skipped.partition(' (--')[0].removesuffix('.')}."
    parts = [document.encoding, document.layout, document.splitter != "lines" and document.splitter]
    if document.control_characters:
        parts.append(f"{counted(document.control_characters, 'control character')} read as spaces")
    if document.invisible_characters:
        parts.append(f"{counted(document.invisible_characters, 'invisible character')} dropped")
    return ", ".join(part for part in parts if isinstance(part, str))


class FileModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.documents: Sequence[Document] = ()
        self._rows: list[Document] = []

    def show_documents(self, documents: Sequence[Document]) -> None:
        if documents is not self.documents:
            self.beginResetModel()
            self.documents = documents
            self._rows = sorted(documents, key=lambda document: document.skipped is None)
            self.endResetModel()

    def rowCount(self, parent: Index = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(_HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role == ALIGNMENT:
            return RIGHT if section in (1, 2) else LEFT
        return _HEADERS[section] if role == DISPLAY and section < len(_HEADERS) else None

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == ALIGNMENT:
            return RIGHT if index.column() in (1, 2) else LEFT
        document = self._rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(f"{document.name}: {_account(document)}")
        if role != DISPLAY:
            return None
        sizes = ["" if document.skipped else f"{n:,}" for n in (document.sentences, document.words)]
        return (document.name, *sizes, f"   {_account(document)}")[index.column()]


class LedgerTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tokens, self.settings = QGridLayout(), QGridLayout()
        self.tokens.setColumnStretch(0, 1)
        self.settings.setColumnStretch(1, 1)
        cards = row(spacing=8)
        for title, grid in (("Tokens", self.tokens), ("Run", self.settings)):
            grid.setVerticalSpacing(3)
            grid.setHorizontalSpacing(14)
            cards.addWidget(
                panel(column(label(title, "heading"), grid, None, margin=12), "card"), 1
            )
        self.summary = label(role="muted")
        self.model = FileModel()
        self.files = plain_table()
        self.files.setAccessibleName("Files")
        self.files.setModel(self.model)
        self.files.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        for place, width in enumerate((170, 80, 80)):
            self.files.setColumnWidth(place, width)
        self.files.horizontalHeader().setStretchLastSection(True)
        top = row(label("Files", "heading"), None, self.summary)
        layout = column(cards, 4, top, self.files)
        layout.setStretchFactor(self.files, 1)
        self.setLayout(layout)
        self._view = View()

    def show_view(self, view: View) -> None:
        self._view = view
        if self.isVisible():
            self._fill()

    def showEvent(self, _: object) -> None:
        self._fill()

    def _fill(self) -> None:
        view, result = self._view, self._view.current
        self.model.show_documents(view.documents)
        clear(self.tokens)
        clear(self.settings)
        if result is None:
            self.summary.clear()
            return
        corpus = result.corpus
        self.summary.setText(
            f"{corpus.documents:,} read, {corpus.skipped:,} skipped. Language: {corpus.language}."
        )
        account = ledger(corpus, view.run, result.table.counts)
        for line, (name, count) in enumerate((account.lines() | {"Total": account.total}).items()):
            role = "heading" if name == "Total" else "" if count else "muted"
            for place, text in enumerate((name, f"{count:,}", f"{count / account.total:.1%}")):
                self.tokens.addWidget(label(text, role), line, place, RIGHT if place else LEFT)
        described = view.run.describe() if view.run else {"State": "not measured yet"}
        for line, (name, text) in enumerate(described.items()):
            value = selectable(
                label(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 230))
            )
            value.setToolTip(tip(text))
            self.settings.addWidget(label(name, "muted"), line, 0)
            self.settings.addWidget(value, line, 1)
