"""The ledger of a corpus's files: how each was read, or why not."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from PySide6.QtWidgets import QWidget

from wordspread.analysis.arrays import Ints
from wordspread.corpus.formats import READERS
from wordspread.records import Document, counted, describe_notes
from wordspread_gui.table_model import RowModel
from wordspread_gui.widgets import column, label, plain_table, selectable


def account(file: Document) -> str:
    if file.skipped:
        return f"Skipped. {file.skipped.partition(' (--')[0].removesuffix('.')}."
    splitters = {"own": "its own sentences", "lines": None}
    parts = [
        file.format and READERS[file.format].title,
        file.encoding,
        file.layout,
        *(splitters.get(name, name) for name in (file.splitter or "").split(",")),
        file.documents > 1 and counted(file.documents, "document"),
    ]
    if file.control_characters:
        parts.append(f"{counted(file.control_characters, 'control character')} read as spaces")
    if file.invisible_characters:
        parts.append(f"{counted(file.invisible_characters, 'invisible character')} dropped")
    text = ", ".join(part for part in parts if part and isinstance(part, str))
    return f"{text}. Left out or changed ({describe_notes([file])})." if file.notes else text


class FileModel(RowModel):
    """Shows names without the folders that they all begin with."""

    _shared = 0

    def show_rows(self, rows: Sequence[Any] | Ints, headers: Sequence[str] | None = None) -> None:
        names = [row.name for row in rows] or [""]
        levels = zip(min(names).split("/")[:-1], max(names).split("/")[:-1], strict=False)
        self._shared = sum(len(a) + 1 for a, _ in takewhile(lambda two: two[0] == two[1], levels))
        super().show_rows(rows, headers)

    def short_name(self, row: Document) -> str:
        return row.name[self._shared :]


class _Model(FileModel):
    def cell(self, row: Document, column: int) -> str:
        if column in (1, 2):
            return "" if row.skipped else f"{(row.sentences, row.words)[column - 1]:,}"
        return account(row) if column else self.short_name(row)

    def is_ticked(self, row: Document) -> bool | None:
        return False if row.optional else None


class FileTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._files: Sequence[Document] = ()
        self.model = _Model(("File", "Sentences", "Words", "How it was read, or why not"), (1, 2))
        self.table = plain_table("Files", self.model, (220, 80, 70))
        self.details = selectable(label(role="muted", wrap=True))
        self.setLayout(column(self.table, self.details))
        self.table.selectionModel().currentRowChanged.connect(
            lambda index: self._show_details(self.model.rows[index.row()])
        )

    def show_files(self, files: Sequence[Document]) -> None:
        if files is not self._files:
            self._files = files
            self.model.show_rows(sorted(files, key=lambda one: (not one.skipped, not one.optional)))
            notes = describe_notes(files)[:400]
            self.details.setText(notes and f"Left out or changed ({notes}).")
            self.details.setVisible(bool(notes))

    def _show_details(self, file: Document) -> None:
        self.details.setText(f"{file.name}: {account(file)}")
        self.details.show()
