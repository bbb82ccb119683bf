"""The window's size, and the dividers that the user has dragged, from one start to the next."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QWidget


def _stored(key: str) -> QByteArray:
    value = QSettings().value(f"layout/{key}")
    return value if isinstance(value, QByteArray) else QByteArray()


def _keep_divider(splitter: QSplitter, key: str, *_: int) -> None:
    QSettings().setValue(f"layout/{key}", splitter.saveState())


def recall(window: QWidget, sides: QAction) -> None:
    """Restore the window's size and dividers.

    Qt brings a window back onto a screen that is still there.
    """
    window.restoreGeometry(_stored("window"))
    sides.setChecked(bool(QSettings().value("layout/sides", True, bool)))
    seen: Counter[str] = Counter()
    for splitter in window.findChildren(QSplitter):
        kinds = "-".join(type(splitter.widget(at)).__name__ for at in range(splitter.count()))
        seen[kinds] += 1
        key = f"{kinds}-{seen[kinds]}"
        splitter.restoreState(_stored(key))
        splitter.splitterMoved.connect(partial(_keep_divider, splitter, key))


def keep(window: QWidget, sides: QAction) -> None:
    QSettings().setValue("layout/window", window.saveGeometry())
    QSettings().setValue("layout/sides", sides.isChecked())
