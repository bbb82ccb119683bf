"""The tanglegram: two trees facing each other, with a line from each use to itself."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from wordspread.analysis.trees import Tree
from wordspread.core.arrays import Floats, Ints, Mask
from wordspread.core.wording import tr
from wordspread.export import axes
from wordspread.export.snippets import snippet
from wordspread.ratings.tanglegram import Tanglegram
from wordspread_gui.plots.picking_plot import ADDING, NOTHING
from wordspread_gui.preferences.theme import LIGHT
from wordspread_gui.widgets.controls import tip

# As shares of the width, from each edge: where the tree ends, and where its words do.
_TREE, _WORDS = 0.12, 0.425


class TangleView(QWidget):
    """The drawing of a tanglegram, whose uses can be clicked."""

    picked = Signal(object, bool)
    """Some leaves, and whether they add to the selection."""

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.tangle: Tanglegram | None = None
        self.selected = NOTHING
        self._least_step = self.fontMetrics().height() + 2
        self.setAccessibleName(tr("Tanglegram"))

    @property
    def step(self) -> int:
        """From one leaf to the next."""
        room = self.height() // (len(self.tangle.uses) + 1) if self.tangle else 0
        return min(max(room, self._least_step), 2 * self._least_step)

    def show_tangle(self, tangle: Tanglegram | None) -> None:
        self.tangle, self.selected = tangle, NOTHING
        self.setMinimumHeight(self._least_step * (len(tangle.uses) + 1) if tangle else 0)
        self.update()

    def select(self, leaves: Ints) -> None:
        self.selected = leaves
        self.update()

    def y_of(self, place: ArrayLike) -> Floats:
        return np.multiply(np.add(place, 1.0), self.step, dtype=np.float64)

    def _x(self, share: float, side: int) -> float:
        return self.width() * (1 - share if side else share)

    def _tree_x(self, tree: Tree, heights: Floats, side: int) -> Floats:
        inward: Floats = 6 + (self.width() * _TREE - 6) * (1 - heights / (tree.heights.max() or 1))
        return self.width() - inward if side else inward

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.tangle is None:
            return
        tangle, seen = self.tangle, event.rect()
        chosen = np.isin(np.arange(len(tangle.uses)), self.selected)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side, tree in enumerate((tangle.human, tangle.model)):
                self._paint_tree(painter, tree, side, chosen)
                first = max(0, seen.top() // self.step - 2)
                for leaf in tree.order[first : seen.bottom() // self.step + 1].tolist():
                    self._paint_words(painter, tangle, tree, leaf, side, bool(chosen[leaf]))
            left, right = self.y_of(tangle.human.places), self.y_of(tangle.model.places)
            for leaf in np.argsort(chosen, kind="stable").tolist():
                ink = self.colours.readable(axes.colour(int(tangle.groups[leaf]) + 1))
                ink.setAlphaF(0.3 if chosen.any() and not chosen[leaf] else 1)
                painter.setPen(QPen(ink, 2.5 if chosen[leaf] else 1.2))
                ends = (self._x(_WORDS, 0), left[leaf]), (self._x(_WORDS, 1), right[leaf])
                painter.drawLine(*(QPointF(*end) for end in ends))

    def _paint_tree(self, painter: QPainter, tree: Tree, side: int, chosen: Mask) -> None:
        along, heights = tree.brackets()
        xs, ys = self._tree_x(tree, heights, side).tolist(), self.y_of(along).tolist()
        counted = np.append(0, np.cumsum(chosen[tree.order]))
        whole = (counted[tree.starts + tree.sizes] - counted[tree.starts] == tree.sizes).tolist()
        plain, marked = QPen(QColor(self.colours.muted), 1), QPen(QColor(self.colours.accent), 2)
        for x, y, all_chosen in zip(xs, ys, whole[tree.leaves :], strict=True):
            painter.setPen(marked if all_chosen else plain)
            painter.drawPolyline(QPolygonF(list(map(QPointF, x, y))))

    def _paint_words(
        self, painter: QPainter, tangle: Tanglegram, tree: Tree, leaf: int, side: int, chosen: bool
    ) -> None:
        start, end = sorted(self._x(share, side) for share in (_TREE, _WORDS))
        top = float(self.y_of(tree.places[leaf])) - self.step / 2
        box, metrics = QRectF(start + 3, top, end - start - 6, self.step), self.fontMetrics()
        if chosen:
            painter.fillRect(box, QColor(self.colours.selection))
        room = int(box.width() / metrics.averageCharWidth()) + 4
        texts = (snippet(tangle.uses[leaf], size) for size in range(room, 3, -2))
        text = next((one for one in texts if metrics.horizontalAdvance(one) <= box.width()), "")
        painter.setPen(QColor(self.colours.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, text)

    def under(self, at: QPointF) -> Ints:
        """Return the use whose words are there, or all those of the branch that is."""
        if self.tangle is None:
            return NOTHING
        side = int(at.x() > self.width() / 2)
        tree = self.tangle.model if side else self.tangle.human
        share, place = min(at.x(), self.width() - at.x()) / self.width(), at.y() / self.step - 1
        if share > _WORDS or not -0.5 <= place < tree.leaves - 0.5:
            return NOTHING
        if share > _TREE:
            return tree.order[[round(place)]]
        ends = tree.centres[tree.children]
        up = (np.clip(place, ends[:, 0], ends[:, 1]) - place) * self.step
        distance = np.hypot(self._tree_x(tree, tree.heights, side) - at.x(), up)
        return tree.under(tree.leaves + int(distance.argmin())) if distance.min() < 20 else NOTHING

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self.under(event.position()), bool(event.modifiers() & ADDING))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or self.tangle is None:
            return super().event(event)
        leaves = self.under(QPointF(event.pos()))
        text = tip(snippet(self.tangle.uses[leaves[0]], 700)) if len(leaves) == 1 else ""
        QToolTip.showText(event.globalPos(), text, self)
        return True
