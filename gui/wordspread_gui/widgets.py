"""Small building blocks. Labels are plain text, since Qt would take a typed <b> for markup."""

import html
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractItemModel, Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSpinBox,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from wordspread.settings import MAX_NUMBER

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | int | None
"""A number is a gap of that many pixels, and `None` takes up the slack."""


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def selectable(widget: QLabel) -> QLabel:
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget


def tip(text: str) -> str:
    """A tooltip that wraps, and shows its text as it is."""
    return f"<p>{html.escape(text)}</p>"


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.clicked.connect(lambda: clicked())
    if role == "link":
        widget.setCursor(Qt.CursorShape.PointingHandCursor)
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def choices(titles: Mapping[Any, str], hint: str = "") -> QComboBox:
    widget = QComboBox()
    for value, title in titles.items():
        widget.addItem(title, value)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(8)
    if hint:
        widget.setToolTip(tip(hint))
    return widget


def choose(widget: QComboBox, value: Any, title: str | None = None) -> None:
    """Select the entry for `value`, adding it if there is none."""
    values = [widget.itemData(index) for index in range(widget.count())]
    if value not in values:
        widget.addItem(title or str(value), value)
    widget.setCurrentIndex([*values, value].index(value))


def number(least: int, hint: str, *, lowest_means: str = "", most: int = MAX_NUMBER) -> QSpinBox:
    widget = QSpinBox()
    widget.setRange(least, most)
    widget.setSpecialValueText(lowest_means)
    widget.setKeyboardTracking(False)
    widget.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    widget.setToolTip(tip(hint))
    return widget


def _fill(box: Box, parts: tuple[Part, ...], margin: int, spacing: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def row(*parts: Part, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin, spacing)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    widget.update()


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()


class Table(QTableView):
    typed = Signal(str)

    def keyboardSearch(self, text: str) -> None:
        """Qt's own search would ask for every row in turn."""
        self.typed.emit(text)


def plain_table(name: str, model: QAbstractItemModel, widths: Sequence[int] = ()) -> Table:
    """With `widths` for its first columns, the last one takes the rest."""
    table = Table()
    table.setAccessibleName(name)
    table.setModel(model)
    for place, width in enumerate(widths):
        table.setColumnWidth(place, width)
    table.horizontalHeader().setStretchLastSection(bool(widths))
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 8)
    table.horizontalHeader().setHighlightSections(False)
    return table
