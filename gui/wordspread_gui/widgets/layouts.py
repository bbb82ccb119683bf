"""Rows, columns and panels, each made by one call."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | int | None
"""A number is a gap of that many pixels, and `None` takes up the slack."""
Margin = int | tuple[int, int, int, int]
"""In pixels: the same all round, or left, top, right and bottom."""


def grow(part: QWidget | QLayout) -> Part:
    """Mark the part of a `row` or a `column` that takes the spare room."""
    part.setProperty("grows", True)
    return part


def _fill(box: Box, parts: tuple[Part, ...], margin: Margin, spacing: int) -> Box:
    box.setContentsMargins(*((margin,) * 4 if isinstance(margin, int) else margin))
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, 1 if part.property("grows") else 0)
        else:
            box.addWidget(part, 1 if part.property("grows") else 0)
    return box


def row(*parts: Part, margin: Margin = 0, spacing: int = 6) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: Margin = 0, spacing: int = 6) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin, spacing)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()


def halves(
    first: QWidget,
    second: QWidget,
    sizes: tuple[int, int],
    *,
    across: bool = False,
    handle: int = 6,
) -> QSplitter:
    """Put one widget above the other, or `across`, with a divider that can be dragged."""
    splitter = QSplitter(Qt.Orientation.Horizontal if across else Qt.Orientation.Vertical)
    splitter.addWidget(first)
    splitter.addWidget(second)
    splitter.setSizes(list(sizes))
    splitter.setHandleWidth(handle)
    return splitter


def let_shrink(*widgets: QWidget) -> None:
    """Let these be cut off, so that a long text never widens the window."""
    for widget in widgets:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
