"""The text around the chosen line."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from wordspread.core.wording import tr
from wordspread.uses.concordance import Use
from wordspread_gui.preferences.theme import LIGHT


class ContextPane(QPlainTextEdit):
    """The pane that shows the sentences around the selected line."""

    word_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.setAccessibleName(tr("Wider context"))
        self.setMinimumHeight(3 * self.fontMetrics().lineSpacing() + 14)

    def show_use(self, use: Use, before: str, after: str) -> None:
        self.clear()
        cursor, colours = self.textCursor(), self.colours
        fields = [f"{name}: {value}" for name, value in use.fields.items() if name != "file"]
        source = "  ·  ".join([use.document, *fields])
        node = 0
        for text, ink, bold in (
            (before, colours.muted, False),
            (use.left, colours.text, False),
            (use.node, colours.accent, True),
            (use.right, colours.text, False),
            (f"{after}\n{source[:2000]}", colours.muted, False),
        ):
            style = QTextCharFormat()
            style.setForeground(QColor(ink))
            style.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
            node = cursor.position() if bold else node
            cursor.insertText(text, style)
        cursor.setPosition(node, QTextCursor.MoveMode.MoveAnchor)
        self.setTextCursor(cursor)
        self.centerCursor()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if any(map(str.isalpha, word := self.textCursor().selectedText())):
            self.word_chosen.emit(word)
