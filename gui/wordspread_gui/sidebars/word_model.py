"""The rows of the word table. Sorting and searching rearrange one array of word ids."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from wordspread.analysis.readout import on_scale
from wordspread.analysis.result import Result
from wordspread.analysis.words import WordTable
from wordspread.core.arrays import Floats, Ints
from wordspread.core.settings import Estimator
from wordspread.core.wording import tr
from wordspread_gui.widgets.table_model import ALIGNMENT, DISPLAY, Index, Role, RowModel

WORD, FREQUENCY, DIVERSITY = range(3)
_FOREGROUND = int(Role.ForegroundRole)


class WordModel(RowModel):
    """A result's words, as the rows of a table that can be searched and sorted."""

    def __init__(self) -> None:
        super().__init__((tr("Word"), tr("Frequency"), tr("Diversity")), (FREQUENCY, DIVERSITY))
        self.table: WordTable | None = None
        self.diversity: Floats = np.empty(0)
        self.rows: Ints = np.empty(0, dtype=np.int64)
        self._typical: float | None = None
        self._estimator: Estimator | None = None
        self._scale = 1.0
        self._query = ""
        self._matches: Ints | None = None
        self._alphabetical: Ints | None = None
        self._column, self._falling = FREQUENCY, True

    def show_result(self, result: Result | None) -> None:
        table = result.table if result else None
        if table is None or self.table is None or table.vocabulary is not self.table.vocabulary:
            self._matches = self._alphabetical = None
        self.table = table
        if result is not None:
            self._estimator = result.fit.options.estimator if result.fit else None
            self.diversity = result.table.diversity(self._estimator)
            self._scale = result.scale[1]
            known = self.diversity[~np.isnan(self.diversity)]
            self._typical = float(np.median(known)) if known.size else None
        self._arrange()

    def search(self, query: str) -> None:
        self._query, self._matches = query, None
        self._arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._falling = column, order == Qt.SortOrder.DescendingOrder
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, WORD, DIVERSITY)
        self._arrange()

    def word(self, row: int) -> str:
        return self.table.words[self.rows[row]] if self.table else ""

    def id_of(self, word: str | None) -> int | None:
        return self.table.vocabulary.find(word) if self.table and word else None

    def _arrange(self) -> None:
        rows = self._ordered(self.table) if self.table is not None else np.empty(0, dtype=np.int64)
        if len(rows) == len(self.rows) > 0:  # Then the view keeps its place.
            self.rows = rows
            self.refresh()
        else:
            self.show_rows(rows)

    def _ordered(self, table: WordTable) -> Ints:
        if self._matches is None:
            query = self._query.lower()
            found = (i for i, word in enumerate(table.words) if query in word.lower())
            self._matches = np.fromiter(found, np.int64) if query else np.arange(len(table))
        if self._column == WORD and self._alphabetical is None:
            folded = [word.lower() for word in table.words]
            self._alphabetical = np.argsort(sorted(range(len(table)), key=folded.__getitem__))
        columns = {WORD: self._alphabetical, FREQUENCY: table.frequency, DIVERSITY: self.diversity}
        keys = np.asarray(columns[self._column])[self._matches]
        # NaN sorts last in both directions, which is where words without a diversity belong.
        return self._matches[np.argsort(-keys if self._falling else keys, kind="stable")]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        title = super().headerData(section, orientation, role)
        if role == Role.ToolTipRole and section == DIVERSITY and self._scale != 1:
            return tr("How varied its contexts are. The median fitted word has 100.")
        if role == DISPLAY and section == self._column:
            # Qt's own arrow would be drawn over a title that is aligned to the right.
            return title + (" ▾" if self._falling else " ▴")
        return title

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == _FOREGROUND and index.column() == DIVERSITY:
            muted = QApplication.palette().brush(QPalette.ColorRole.PlaceholderText)
            return muted if np.isnan(self.diversity[self.rows[index.row()]]) else None
        return super().data(index, role) if role in (DISPLAY, ALIGNMENT) else None

    def cell(self, word: int, column: int) -> str:
        if self.table is None:
            return ""
        if column == WORD:
            return self.table.words[word]
        if column == FREQUENCY:
            return f"{self.table.frequency[word]:,}"
        if np.isnan(self.diversity[word]):
            return tr(self.table.status(word, self._estimator).value) if self.table.run else "–"
        return on_scale(self.diversity[word], self._scale, self._typical)
