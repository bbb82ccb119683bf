"""Labels and buttons. Labels are plain text, since Qt would take a typed <b> for markup."""

import html
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QProgressBar, QPushButton, QWidget

from wordspread.core.progress import Progress
from wordspread_gui.widgets.layouts import column, panel, row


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
    """Make a tooltip that wraps, and shows its text as it is."""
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
    """Make a button that can be pressed whenever its menu entry can be chosen."""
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


def figure_row(
    hints: Mapping[str, str], wide: int | None = None
) -> tuple[QHBoxLayout, dict[str, QLabel]]:
    """Make a row of numbers under their names, each explained by a tooltip.

    The one at `wide` gets twice the room.
    """
    figures, cells = {name: selectable(label("–", "figure")) for name in hints}, row(spacing=16)
    for place, (name, value) in enumerate(figures.items()):
        cell = panel(column(label(name, "muted"), value, spacing=0))
        cell.setToolTip(tip(hints[name]))
        cells.addWidget(cell, 2 if place == wide else 1)
    return cells, figures


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    widget.update()


def show_progress(bar: QProgressBar, progress: Progress | None) -> None:
    """Fill the bar as far as the work has come, or hide it if there is none."""
    bar.setVisible(progress is not None)
    if progress is not None:
        bar.setRange(0, 0 if progress.done is None else 1000)
        bar.setValue(round(1000 * (progress.done or 0)))
