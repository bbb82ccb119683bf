"""The choice of one of a model's layers, where `None` is the last."""

from PySide6.QtWidgets import QSpinBox

from wordspread.core.wording import tr
from wordspread_gui.widgets.choices import number


def layer_box() -> QSpinBox:
    """Make the box. Its lowest value, -1, stands for the last layer."""
    return number(-1, tr("0 is the embeddings."), lowest_means=tr("Last"), most=999)


def show_layer(box: QSpinBox, layer: int | None) -> None:
    box.setValue(-1 if layer is None else layer)


def chosen_layer(box: QSpinBox) -> int | None:
    return None if box.value() < 0 else box.value()
