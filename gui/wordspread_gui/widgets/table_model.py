"""What the window's table models share."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from wordspread.core.arrays import Ints
from wordspread_gui.widgets.controls import tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEVEL = QModelIndex()
# Qt asks for every role of every cell, and comparing with an enum member is slow.
DISPLAY, ALIGNMENT = int(Role.DisplayRole), int(Role.TextAlignmentRole)
_TOOL_TIP, _CHECK = int(Role.ToolTipRole), int(Role.CheckStateRole)
_ANSWERED = {DISPLAY, ALIGNMENT, _TOOL_TIP, _CHECK}
_FLAGS = (
    Qt.ItemFlag.ItemIsSelectable
    | Qt.ItemFlag.ItemIsEnabled
    | Qt.ItemFlag.ItemIsUserCheckable
    | Qt.ItemFlag.ItemNeverHasChildren
)


class RowModel(QAbstractTableModel):
    """A sequence of rows, whose cells are made only when they are seen."""

    ticked = Signal(object, bool)
    """A row's check box was clicked. The model's owner decides what follows."""

    def __init__(self, headers: Sequence[str], numbers: Collection[int] = ()) -> None:
        super().__init__()
        self.headers, self._numbers = headers, numbers
        self.rows: Sequence[Any] | Ints = ()

    def cell(self, row: Any, column: int) -> str:
        return str(row[column])

    def is_ticked(self, row: Any) -> bool | None:
        """Return whether a row is ticked, or `None` if it has no check box."""
        return None

    def show_rows(self, rows: Sequence[Any] | Ints, headers: Sequence[str] | None = None) -> None:
        self.beginResetModel()
        self.rows, self.headers = rows, headers or self.headers
        self.endResetModel()

    def refresh(self) -> None:
        self.dataChanged.emit(
            self.index(0, 0), self.index(len(self.rows) - 1, len(self.headers) - 1)
        )

    def rowCount(self, parent: Index = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role == ALIGNMENT:
            return RIGHT if section in self._numbers else LEFT
        shown = role == DISPLAY and section < len(self.headers)
        return self._padded(self.headers[section], section) if shown else None

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role not in _ANSWERED:
            return None
        row, column = self.rows[index.row()], index.column()
        if role == DISPLAY:
            return self._padded(self.cell(row, column)[:1000], column)
        if role == ALIGNMENT:
            return RIGHT if column in self._numbers else LEFT
        if role == _TOOL_TIP and (text := self.cell(row, column)):
            return tip(text[:1000])
        if role == _CHECK and column == 0 and (ticked := self.is_ticked(row)) is not None:
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return None

    def _padded(self, text: str, column: int) -> str:
        """Indent a text that would touch the number on its left."""
        return f"   {text}" if column - 1 in self._numbers and column not in self._numbers else text

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def setData(self, index: Index, value: Any, role: int = _CHECK) -> bool:
        self.ticked.emit(self.rows[index.row()], Qt.CheckState(value) == Qt.CheckState.Checked)
        return True
