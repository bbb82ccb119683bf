"""The rows of the word table. Sorting and searching rearrange one array of word ids."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from wordspread.analysis.readout import diversity_text
from wordspread.analysis.result import Result
from wordspread.analysis.words import WordTable
from wordspread.core.arrays import Floats, Ints
from wordspread.core.settings import Estimator
from wordspread.core.wording import tr
from wordspread_gui.widgets.table_model import (
    ALIGNMENT,
    DISPLAY,
    LEFT,
    RIGHT,
    TOP_LEVEL,
    Index,
    Role,
)

WORD, FREQUENCY, DIVERSITY = range(3)
_HEADERS = (tr("Word"), tr("Frequency"), tr("Diversity"))
_FOREGROUND = int(Role.ForegroundRole)


class WordModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.table: WordTable | None = None
        self.diversity: Floats = np.empty(0)
        self.rows: Ints = np.empty(0, dtype=np.int64)
        self._typical: float | None = None
        self._estimator: Estimator | None = None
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
        return self.table.vocabulary.ids.get(word) if self.table and word else None

    def _arrange(self) -> None:
        rows = self._ordered(self.table) if self.table is not None else np.empty(0, dtype=np.int64)
        if len(rows) == len(self.rows) > 0:  # Then the view keeps its place.
            self.rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, DIVERSITY))
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def _ordered(self, table: WordTable) -> Ints:
        if self._matches is None:
            query = self._query.lower()
            found = (
                [i for i, word in enumerate(table.words) if query in word.lower()]
                if query
                else None
            )
            self._matches = (
                np.arange(len(table)) if found is None else np.array(found, dtype=np.int64)
            )
        if self._column == WORD and self._alphabetical is None:
            folded = [word.lower() for word in table.words]
            self._alphabetical = np.argsort(sorted(range(len(table)), key=folded.__getitem__))
        columns = {WORD: self._alphabetical, FREQUENCY: table.frequency, DIVERSITY: self.diversity}
        keys = np.asarray(columns[self._column])[self._matches]
        # NaN sorts last in both directions, which is where words without a diversity belong.
        return self._matches[np.argsort(-keys if self._falling else keys, kind="stable")]

    def rowCount(self, parent: Index = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(_HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role == ALIGNMENT:
            return LEFT if section == WORD else RIGHT
        if role != DISPLAY or orientation != Qt.Orientation.Horizontal:
            return None
        # Qt's own arrow would be drawn over a title that is aligned to the right.
        arrow = (" ▾" if self._falling else " ▴") if section == self._column else ""
        return _HEADERS[section] + arrow

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == ALIGNMENT:
            return LEFT if index.column() == WORD else RIGHT
        if role not in (DISPLAY, _FOREGROUND) or self.table is None:
            return None
        word, column = int(self.rows[index.row()]), index.column()
        lacking = column == DIVERSITY and np.isnan(self.diversity[word])
        if role == _FOREGROUND:
            return (
                QApplication.palette().brush(QPalette.ColorRole.PlaceholderText)
                if lacking
                else None
            )
        if column == WORD:
            return self.table.words[word]
        if column == FREQUENCY:
            return f"{self.table.frequency[word]:,}"
        if lacking:
            return tr(self.table.status(word, self._estimator).value) if self.table.run else "–"
        return diversity_text(self.diversity[word], self._typical)
