"""Boxes for choosing an entry, or typing a number or a text."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from wordspread.core.settings import MAX_NUMBER
from wordspread_gui.widgets.controls import tip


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


def text_field(name: str, hint: str = "", *, clearable: bool = False) -> QLineEdit:
    """Make a field with a name for screen readers. While empty it shows the hint, or that name."""
    field = QLineEdit(placeholderText=hint or name, clearButtonEnabled=clearable)
    field.setAccessibleName(name)
    return field
