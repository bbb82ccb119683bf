"""A choice between a default and a file or folder of the user's."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from wordspread.core.wording import tr
from wordspread.text.unidic import OWN_NAME
from wordspread_gui.dialogs.common import ask_paths
from wordspread_gui.widgets.choices import choose, make_choices


class PathChoice(QComboBox):
    """A box that offers a default, or a file or folder of the user's."""

    changed = Signal()

    def __init__(self, default: str, other: str, filters: list[str] | None, hint: str) -> None:
        """Make the box. Without `filters`, it asks for a folder."""
        super().__init__()
        self._other, self._filters = other, filters
        self.path: str | None = None
        make_choices(self, {None: default, "": other}, hint)
        self.activated.connect(self._chosen)

    def set_path(self, path: str | None) -> None:
        choose(self, path, path and Path(path).name)
        if path != self.path:
            self.path = path
            self.changed.emit()

    def _chosen(self) -> None:
        if self.currentData() != "":
            self.set_path(self.currentData())
            return
        choose(self, self.path)
        title = self._other.rstrip("…")
        ask_paths(self.window(), title, self._filters, lambda paths: self.set_path(str(paths[0])))


def unidic_choice(hint: str) -> PathChoice:
    return PathChoice(OWN_NAME, tr("Another UniDic’s folder…"), None, hint)
