"""Small building blocks. Labels are plain text, since Qt would take a typed <b> for markup."""

import html
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractItemModel, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSpinBox,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from wordspread.core.settings import MAX_NUMBER
from wordspread.core.wording import tr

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


def action_button(action: QAction, text: str, role: str = "") -> QPushButton:
    """It can be pressed whenever its menu entry can be chosen."""
    widget = button(text, action.trigger, role)
    widget.setEnabled(action.isEnabled())
    action.enabledChanged.connect(widget.setEnabled)
    if action.whatsThis():
        widget.setToolTip(tip(action.whatsThis()))
    return widget


def menu_button(text: str, actions: Sequence[QAction]) -> QPushButton:
    widget = QPushButton(text)
    menu = QMenu(widget)
    menu.addActions(actions)
    widget.setMenu(menu)
    return widget


def figure_row(hints: Mapping[str, str]) -> tuple[QHBoxLayout, dict[str, QLabel]]:
    """Numbers under their names, each explained by a tooltip."""
    figures, cells = {name: selectable(label("–", "figure")) for name in hints}, row(spacing=16)
    for name, value in figures.items():
        cell = panel(column(label(name, "muted"), value, spacing=0))
        cell.setToolTip(tip(hints[name]))
        cells.addWidget(cell, 2 if name == tr("95% interval") else 1)
    return cells, figures


def choices(titles: Mapping[Any, str], hint: str = "") -> QComboBox:
    return make_choices(QComboBox(), titles, hint)


def make_choices(widget: QComboBox, titles: Mapping[Any, str], hint: str) -> QComboBox:
    offer(widget, titles)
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


def offer(widget: QComboBox, titles: Mapping[Any, str]) -> None:
    widget.clear()
    for value, title in titles.items():
        widget.addItem(title, value)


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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter does what a double click does, and Alt+2 what a click on the second title does."""
        header, number = self.horizontalHeader(), event.key() - Qt.Key.Key_1
        shown = [at for at in range(header.count()) if not header.isSectionHidden(at)]
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.modifiers() == Qt.KeyboardModifier.AltModifier and 0 <= number < len(shown):
            self._click_title(shown[number])
        elif entered and self.currentIndex().isValid() and not self.window().isModal():
            self.doubleClicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _click_title(self, place: int) -> None:
        header, order = self.horizontalHeader(), Qt.SortOrder
        if header.sectionsClickable():
            again = header.sortIndicatorSection() == place
            rising = not again or header.sortIndicatorOrder() == order.DescendingOrder
            header.setSortIndicator(
                place, order.AscendingOrder if rising else order.DescendingOrder
            )
            header.sectionClicked.emit(place)


def plain_table(name: str, model: QAbstractItemModel, widths: Sequence[int] = ()) -> Table:
    """With `widths` for its first columns, the last one takes the rest."""
    return make_plain(Table(), name, model, widths)


def make_plain(
    table: Table, name: str, model: QAbstractItemModel, widths: Sequence[int] = ()
) -> Table:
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
