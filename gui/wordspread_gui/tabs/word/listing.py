"""Which lines the concordance shows, in what order, and the selection that all the views share.

A row is always a place in the whole concordance, in corpus order.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from wordspread.core.arrays import Ints
from wordspread.core.errors import SettingsError, WordspreadError
from wordspread.core.progress import StopFlag
from wordspread.core.wording import tr
from wordspread.uses.clusters import MAP_KEYS, sort_values
from wordspread.uses.concordance import Concordance
from wordspread.uses.ordering import FIELD, order
from wordspread_gui.background.jobs import Jobs, Latest
from wordspread_gui.plots.picking_plot import NOTHING
from wordspread_gui.state.picture import Picture

SELECTED = tr("Selected")


@dataclass(frozen=True, eq=False)
class Subset:
    """Some lines that are listed alone, perhaps with a score for each."""

    title: str
    rows: Ints
    score: str = ""
    scores: Mapping[int, float] = field(default_factory=dict)
    of_cosines: bool = False


def _sorted(
    lines: Concordance, rows: Ints, keys: list[str], picture: Picture | None, stop: StopFlag
) -> Ints:
    values = dict.fromkeys(MAP_KEYS, np.full(len(rows), np.nan))
    for key, known in sort_values(picture.found, picture.clustering).items() if picture else ():
        everywhere = np.full(len(lines), np.nan)
        everywhere[picture.found.rows if picture else NOTHING] = known
        values[key] = everywhere[rows]
    return rows[order(lines.take(rows), keys, values, stop)]


class Listing(QObject):
    """Which lines are listed, their order, and the selection among them."""

    listed = Signal()
    selected = Signal()
    failed = Signal(object)

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: Concordance | None = None
        self.subset: Subset | None = None
        self.rows = self.selection = NOTHING
        self.sorting = False
        self._picture: Picture | None = None
        self._keys: list[str] = []
        self._subset_keys: list[str] = []
        self._all: Ints | None = None
        self._sorter = Latest(jobs, self._sorted, self._failed)

    @property
    def keys(self) -> list[str]:
        return self._keys if self.subset is None else self._subset_keys

    def show(self, lines: Concordance | None) -> None:
        self.lines, self.subset, self.selection, self._all = lines, None, NOTHING, None
        self._picture = None
        self._arrange(at_once=True)
        self.selected.emit()

    def set_picture(self, picture: Picture | None) -> None:
        before, self._picture = self._picture, picture
        if picture is before:
            return
        subset, old, new = self.subset, before and before.clustering, picture and picture.clustering
        if subset and old and (not new or new.found is not old.found):
            self.narrow(None)  # Its title and its figures were of the other map.
        elif subset and not subset.score and old and new and (old.numbers != new.numbers).any():
            self.subset = Subset(SELECTED, subset.rows)
            self.listed.emit()
        self.changed_values(MAP_KEYS)

    def changed_values(self, keys: tuple[str, ...]) -> None:
        if any(key.removeprefix("-") in keys for key in self._keys):
            self._all = None
        if any(key.removeprefix("-") in keys for key in self.keys):
            self._arrange(at_once=False)

    def sort(self, key: str | None) -> None:
        """Sort by this key. The key that was first until now breaks the ties."""
        name = (key or "").removeprefix("-")
        earlier = [one for one in self.keys if one.removeprefix("-") != name]
        self.keys[:] = [key, *earlier[:1]] if key else []
        self._all = self._all if self.subset else None
        self._arrange(at_once=False)

    def narrow(self, subset: Subset | None) -> None:
        self.subset, self._subset_keys = subset, []
        self._arrange(at_once=True)

    def select(self, rows: Ints) -> None:
        self.selection = rows
        self.selected.emit()

    def _arrange(self, *, at_once: bool) -> None:
        self._sorter.cancel()
        rows = self.subset.rows if self.subset else np.arange(len(self.lines or ()))
        known = self._all if self.subset is None else None
        self.sorting = bool(self.lines and self.keys) and known is None
        if self.sorting and self.lines is not None:
            self._sorter.start(partial(_sorted, self.lines, rows, self.keys[:], self._picture))
        if at_once or not self.sorting:
            self.rows = rows if known is None else known
        self.listed.emit()

    def _sorted(self, rows: Ints) -> None:
        self.rows, self.sorting = rows, False
        self._all = self._all if self.subset else rows
        self.listed.emit()

    def _failed(self, error: WordspreadError) -> None:
        by_field = any(key.removeprefix("-").startswith(FIELD) for key in self.keys)
        self.keys.clear()
        self._arrange(at_once=True)
        # Another corpus may well lack the field that the last one was sorted by.
        if not (by_field and isinstance(error, SettingsError)):
            self.failed.emit(error)
