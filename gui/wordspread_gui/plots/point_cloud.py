"""Many equal dots, as arrays all the way to the painter."""

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from wordspread.core.arrays import Floats


class PointCloud(pg.GraphicsObject):  # type: ignore[misc]
    """ScatterPlotItem looks up a style for each point, which takes 60 ms for 20,000 of them."""

    def __init__(self, *, rings: bool = False) -> None:
        super().__init__()
        self._rings = rings
        self.points: Floats = np.empty((2, 0))
        self._colour, self._size = QColor(), 1
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
        # Cached, so that moving the hover label does not draw every dot again.
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_points(self, points: Floats, colour: QColor, size: int) -> None:
        self.points, self._colour, self._size = points, colour, size
        self.update()

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        self.prepareGeometryChange()
        super().viewTransformChanged()
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        view, (x, y) = self.boundingRect(), self.points
        seen = (view.left() <= x) & (x <= view.right()) & (view.top() <= y) & (y <= view.bottom())
        if not seen.any():
            return
        ratio = painter.device().devicePixelRatioF()
        side = round(self._size * ratio)
        dot = QPixmap(side, side)
        dot.fill(Qt.GlobalColor.transparent)
        with QPainter(dot) as brush:
            brush.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = ratio * self._rings
            brush.setPen(QPen(self._colour, 1.2 * ratio) if self._rings else Qt.PenStyle.NoPen)
            brush.setBrush(Qt.BrushStyle.NoBrush if self._rings else self._colour)
            brush.drawEllipse(QRectF(edge, edge, side - 2 * edge, side - 2 * edge))
        to_pixels = painter.transform()
        self._fragments.resize(int(seen.sum()))
        # A fragment is its centre, its source rectangle, two scales, a rotation and an opacity.
        fragments = self._fragments.ndarray()
        fragments[:, 0] = x[seen] * to_pixels.m11() + to_pixels.dx()
        fragments[:, 1] = y[seen] * to_pixels.m22() + to_pixels.dy()
        fragments[:, 2:] = 0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1
        painter.resetTransform()
        painter.drawPixmapFragments(*self._fragments.drawargs(), dot)  # type: ignore[call-arg]
