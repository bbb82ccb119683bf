"""The arrow keys do to a plot what dragging does."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Down.value: (0, -1),
    Qt.Key.Key_Up.value: (0, 1),
}
_STEP = 0.1


def pan(box: pg.ViewBox, event: QKeyEvent) -> bool:
    """Whether the key was an arrow."""
    if event.key() not in _ARROWS:
        return False
    (across, up), view = _ARROWS[event.key()], box.viewRect()
    up *= box.mouseEnabled()[1] * (-1 if box.yInverted() else 1)
    box.translateBy(x=across * _STEP * view.width(), y=up * _STEP * view.height())
    box.sigRangeChangedManually.emit(box.mouseEnabled())
    return True
