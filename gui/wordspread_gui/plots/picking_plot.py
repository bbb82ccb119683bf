"""A plot on linear axes whose points can be pointed at, clicked and lassoed."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from wordspread.core.arrays import Floats, Ints
from wordspread.export import axes
from wordspread_gui.plots.base import REACH, Plot
from wordspread_gui.plots.point_cloud import PointCloud
from wordspread_gui.preferences.theme import Colours
from wordspread_gui.widgets.controls import label
from wordspread_gui.widgets.layouts import column

SYMBOLS = dict(zip(axes.MARKS, ("o", "s", "t1", "d", "t", "+"), strict=True))
GLYPHS = dict(zip(axes.MARKS, "●■▲◆▼✚", strict=True))
NOTHING: Ints = np.empty(0, dtype=np.int64)

ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class _LassoBox(pg.ViewBox):  # type: ignore[misc]
    """The left button draws, and the others pan."""

    drawn = Signal(object, bool)

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.outline = QGraphicsPolygonItem()
        self.outline.setZValue(10)
        self.addItem(self.outline, ignoreBounds=True)
        self._corners: list[QPointF] = []

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        event.accept()
        if event.button() != Qt.MouseButton.LeftButton:
            moved = self.mapToView(event.lastPos()) - self.mapToView(event.pos())
            self.translateBy(x=moved.x(), y=moved.y() if self.mouseEnabled()[1] else None)
            self.sigRangeChangedManually.emit(self.mouseEnabled())
            return
        if event.isStart():
            self._corners = [self.mapToView(event.buttonDownPos())]
        self._corners.append(self.mapToView(event.pos()))
        self.outline.setPolygon(QPolygonF([] if event.isFinish() else self._corners))
        if event.isFinish():
            corners = np.array([(corner.x(), corner.y()) for corner in self._corners])
            self.drawn.emit(corners, bool(event.modifiers() & ADDING))


def inside(corners: Floats, points: Floats) -> Ints:
    """Return the points within a lasso.

    By the winding rule, one that overlaps its own start has no hole.
    """
    winding, (x, y) = np.zeros(len(points), dtype=np.int64), points.T
    for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        side = (x1 - x0) * (y - y0) - (x - x0) * (y1 - y0)
        winding += (y0 <= y) & (y < y1) & (side > 0)
        winding -= (y1 <= y) & (y < y0) & (side < 0)
    return np.flatnonzero(winding)


class PickingPlot(Plot):
    """A plot whose points can be pointed at, clicked and lassoed."""

    picked = Signal(object, bool)
    """Some points' places, and whether they add to the selection."""

    def __init__(
        self, name: str, describe: Callable[[int], str], own_axes: dict[str, Any] | None = None
    ) -> None:
        super().__init__(name, _LassoBox(), own_axes)
        self.points: Floats = np.empty((0, 2))
        self.selected = NOTHING
        self._describe = describe
        self._titles = "", ""
        self.getPlotItem().layout.setContentsMargins(2, 6, 8, 2)
        self.halo = PointCloud(rings=True)
        self.halo.setZValue(4)
        self.box.addItem(self.halo, ignoreBounds=True)
        self.message = label(role="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(self.message, margin=24))
        self.box.drawn.connect(self._lassoed)

    def set_colours(self, colours: Colours) -> None:
        self.paint_axes(colours, tickLength=4, tickTextOffset=3, maxTickLevel=0)
        self.box.outline.setPen(pg.mkPen(colours.accent, width=1.5))
        self.box.outline.setBrush(pg.mkBrush(f"{colours.accent}22"))
        self.set_titles(*self._titles)
        self.select(self.selected)

    def set_titles(self, bottom: str, left: str) -> None:
        self._titles = bottom, left
        for side, title in (("bottom", bottom), ("left", left)):
            self.getAxis(side).setLabel(title, color=self.colours.muted)

    def set_points(self, points: Floats) -> None:
        self.points, self.selected = points, NOTHING
        self.hover.hide()
        self.getPlotItem().setOpacity(bool(len(points)))  # If hidden, it would not be laid out.
        self.zoomed &= bool(len(points))
        if not self.zoomed:
            self.show_all()

    def extent(self) -> Floats:
        """Return the points that must be in view."""
        return self.points

    def show_all(self) -> None:
        self.zoomed = False
        if len(self.points):
            low, high = self.extent().min(axis=0), self.extent().max(axis=0)
            margin = np.where(high > low, (high - low) * 0.05, 0.05)
            x, y = np.column_stack([low - margin, high + margin]).tolist()
            self.box.setRange(xRange=x, yRange=y, padding=0)

    def select(self, places: Ints) -> None:
        self.selected = places
        ink = pg.mkColor(self.colours.text)
        ink.setAlphaF(1 if len(places) < 20 else 0.45)
        self.halo.set_points(self.points[places].T, ink, 13)

    def pixel_of(self, place: int) -> QPoint:
        return self.pixel_at(*self.points[place])

    def nearest(self, at: QPointF, points: Floats) -> int | None:
        """Return the point that is nearest to a position in the scene, if any is within reach."""
        distance = self.pixels_from(at, *points.T)
        return int(distance.argmin()) if distance.size and distance.min() < REACH else None

    def under(self, at: QPointF) -> Ints:
        place = self.nearest(at, self.points)
        return NOTHING if place is None else np.array([place])

    def _lassoed(self, corners: Floats, adding: bool) -> None:
        self.picked.emit(inside(corners, self.points), adding)

    def _clicked(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            places = self.under(event.scenePos())
            if event.double() and not places.size:
                self.show_all()
            self.picked.emit(places, bool(event.modifiers() & ADDING))

    def _hover_at(self, at: QPointF | None) -> None:
        place = None if at is None else self.nearest(at, self.points)
        if place is None:
            self.hover.hide()
        else:
            self.hover.show_at(self.pixel_of(place), self._describe(place))
