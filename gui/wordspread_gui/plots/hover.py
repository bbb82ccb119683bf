"""The label that follows the mouse over a plot."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget


class Hover(QLabel):
    """A widget, not a plot item: moving it leaves the scene as it is."""

    def __init__(self, plot: QWidget) -> None:
        super().__init__(plot)
        self._plot = plot
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "hover")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_at(self, point: QPoint, text: str) -> None:
        room = self._plot.size()
        self.setText(text)
        self.setWordWrap(False)
        self.adjustSize()
        if self.width() > (widest := min(room.width() - 8, 460)):
            self.setWordWrap(True)
            self.resize(widest, self.heightForWidth(widest))
        x, y = point.x() + 12, point.y() - self.height() - 8
        if x + self.width() > room.width():
            x = max(0, point.x() - self.width() - 12)
        self.move(x, y if y > 0 else min(point.y() + 14, room.height() - self.height()))
        self.show()
