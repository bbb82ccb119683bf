"""The compared words as rows that sort."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from wordspread.core.arrays import Floats
from wordspread.core.wording import tr
from wordspread.experiments.contrast import Contrast
from wordspread_gui.preferences.theme import LIGHT
from wordspread_gui.widgets.controls import tip
from wordspread_gui.widgets.table_model import DISPLAY, Index, Role, RowModel

WORD, SHIFT, BREADTH = 0, 1, 4
_TITLES = (
    tr("Word"),
    tr("Shift"),
    tr("Chance"),
    "q",
    tr("Breadth"),
    tr("Chance"),
    "q",
    tr("f in A"),
    tr("f in B"),
)
_Q_HINT = tr("Among all the words with a q this small or smaller, the share that chance explains.")
_PATTERNS = ("{:z.3f}", "{:.3f}", "{:.2f}", "{:+z.2f}", "{:.2f}", "{:.2f}", "{:,.0f}", "{:,.0f}")
_HINTS = (
    tr("Double-click a word to open it in run A."),
    tr("How far its mean direction has moved, from 0. It sorts by how far that passes chance."),
    tr("The shift that one word in twenty passes by chance, with so many uses."),
    _Q_HINT,
    tr("ln(m in A ÷ m in B). It sorts by how far that passes chance, in either direction."),
    tr("The size of breadth that one word in twenty passes by chance."),
    _Q_HINT,
    tr("Its frequency in A."),
    tr("Its frequency in B."),
)


class ContrastRows(RowModel):
    """Each row is a place in the comparison's words. A score within chance is faint."""

    def __init__(self) -> None:
        super().__init__(_TITLES, range(1, len(_TITLES)))
        self.colours = LIGHT
        self.found: Contrast | None = None
        self._values: Floats = np.empty((len(_PATTERNS), 0))
        self._beyond: Floats = np.empty((2, 0))
        self._order = SHIFT, True

    def show_contrast(self, found: Contrast | None) -> None:
        self.found = found
        if found is not None:
            breadth, shift = zip(found.sums.scores(), found.levels, found.q, strict=True)
            self._values = np.stack([*shift, *breadth, *found.frequency])
            self._beyond = found.beyond()
        self._arrange()

    def sort_by(self, column: int) -> None:
        self._order = column, not self._order[1] if column == self._order[0] else column != WORD
        self._arrange()

    def _arrange(self) -> None:
        (column, falling), rows = self._order, np.empty(0, dtype=np.int64)
        if self.found is not None:
            keys = {
                WORD: np.argsort(np.argsort(self.found.words)),
                SHIFT: self._beyond[1],
                BREADTH: np.sign(self._values[BREADTH - 1]) * np.maximum(self._beyond[0], 0),
            }.get(column, self._values[column - 1])
            rows = np.lexsort(
                [(-1 if falling else 1) * key for key in (self._values[column - 1], keys)]
            )
        arrow = " ▾" if falling else " ▴"
        self.show_rows(
            rows, [title + (arrow if at == column else "") for at, title in enumerate(_TITLES)]
        )

    def cell(self, row: int, column: int) -> str:
        if self.found is None or column == WORD:
            return self.found.words[row] if self.found else ""
        value = self._values[column - 1, row]
        if np.isnan(value):
            return "…" if self.found.why_no_chance is None else "–"
        if _TITLES[column] == "q" and value < 0.01:
            return "<.01"
        return _PATTERNS[column - 1].format(value).replace("-", "−")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role == Role.ToolTipRole:
            return tip(_HINTS[section])
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == Role.ForegroundRole:
            score = {SHIFT: 1, BREADTH: 0}.get(column)
            plain = column == WORD or (score is not None and self._beyond[score, row] > 0)
            return None if plain else QColor(self.colours.muted)
        if role == Role.ToolTipRole and self.found is not None:
            uses = (f"{side[row]:,}" for side in self.found.sums.uses)
            return tip(tr("Measured uses: {} in A, and {} in B.").format(*uses))
        return super().data(index, role)
