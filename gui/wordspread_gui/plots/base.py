"""What all the window's plots share: their look, zooming, the arrow keys and hovering."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from wordspread.core.arrays import Floats
from wordspread_gui.plots.hover import Hover
from wordspread_gui.preferences.theme import LIGHT, Colours

REACH = 9
"""How many pixels from a point the mouse may be."""
_ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Down.value: (0, -1),
    Qt.Key.Key_Up.value: (0, 1),
}
_STEP = 0.1


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """A plot that can be zoomed and panned. A subclass draws, and answers the mouse."""

    def __init__(self, name: str, box: pg.ViewBox, axes: dict[str, Any] | None) -> None:
        self.box = box
        super().__init__(viewBox=box, axisItems=axes, enableMenu=False)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)  # Or it would swallow what is dropped on the window.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.colours: Colours = LIGHT
        self.zoomed = False
        self.hover = Hover(self)
        self.getPlotItem().hideButtons()
        box.disableAutoRange()
        box.sigRangeChangedManually.connect(self._moved)
        self.scene().sigMouseClicked.connect(self._clicked)

    def paint_axes(self, colours: Colours, **ticks: int) -> None:
        self.colours = colours
        self.setBackground(colours.surface)
        for side in ("bottom", "left"):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours.muted)
            axis.setTextPen(colours.muted)
            axis.setStyle(maxTextLevel=0, **ticks)

    def zoom(self, factor: float) -> None:
        self.box.scaleBy(x=1 / factor, y=1 / factor if self.box.mouseEnabled()[1] else None)
        self._moved()

    def pixel_at(self, x: float, y: float) -> QPoint:
        point: QPoint = self.mapFromScene(self.box.mapViewToScene(QPointF(x, y)))
        return point

    def pixels_from(self, at: QPointF, x: Floats, y: Floats) -> Floats:
        """Return each point's distance from a position in the scene, if that is on the plot."""
        if not self.box.sceneBoundingRect().contains(at):
            return np.empty(0)
        centre, (width, height) = self.box.mapSceneToView(at), self.box.viewPixelSize()
        across, up = (x - centre.x()) / width, (y - centre.y()) / height
        return np.asarray(np.sqrt(across * across + up * up))

    def _moved(self, *_: object) -> None:
        self.zoomed = True
        self.hover.hide()

    def _clicked(self, event: Any) -> None:
        raise NotImplementedError

    def _hover_at(self, at: QPointF | None) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let the arrow keys do what dragging does."""
        if event.key() not in _ARROWS:
            event.ignore()
            return
        (across, up), view = _ARROWS[event.key()], self.box.viewRect()
        if not self.box.mouseEnabled()[1]:
            up = 0
        up = -up if self.box.yInverted() else up
        self.box.translateBy(x=across * _STEP * view.width(), y=up * _STEP * view.height())
        self._moved()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        dragging = event.buttons() != Qt.MouseButton.NoButton
        self._hover_at(None if dragging else self.mapToScene(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hover_at(None)
