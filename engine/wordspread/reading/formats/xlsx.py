"""Excel workbooks: the fullest sheet, and any other that has the same text column."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any

from wordspread.core.settings import field_name
from wordspread.core.wording import later, tr
from wordspread.reading.confinement import confined
from wordspread.reading.formats import office, table
from wordspread.reading.items import Input, Item

_MAX_ROWS = 1_048_576


@confined
def read(file: Input) -> Iterator[Item]:
    with _workbook(file) as book:
        with_rows = {sheet: head for sheet in _visible(file, book) if (head := _head(file, sheet))}
        if not with_rows:
            return
        # The fullest sheet is the table. Others go on with it, or are notes about it.
        chosen = field_name(file.settings.text_column or "")
        main = max(with_rows.values(), key=lambda head: (_has(head, chosen), len(str(head))))
        column = table.text_column(file, main)
        wanted = [sheet for sheet, head in with_rows.items() if _has(head, column)]
        for sheet in with_rows:
            if sheet not in wanted:
                file.note(
                    tr("sheets without the column {}, such as “{}”").format(column, sheet.title)
                )
                continue
            records = table.records(file, _rows(file, sheet), ragged=True)
            if len(wanted) > 1:
                records = ((row, {"sheet": sheet.title, **cells}) for row, cells in records)
            yield from table.documents(
                file, records, column, (f"{sheet.title}!" if len(wanted) > 1 else "")
            )


def _head(file: Input, sheet: Any) -> list[Mapping[str, str]]:
    trial = Input(file.source, file.settings, file.language)  # So that nothing is noted twice.
    records = table.records(trial, _rows(trial, sheet), ragged=True)
    return [record for _, record in islice(records, table.SAMPLED_ROWS)]


def _has(head: list[Mapping[str, str]], column: str) -> bool:
    return any(column in record for record in head)


@confined
def rows(file: Input) -> Iterator[table.Row]:
    """Yield the rows of the first sheet."""
    with _workbook(file) as book:
        yield from _rows(file, book.worksheets[0])


@confined
def sheets(file: Input) -> Iterator[tuple[str, list[table.Row], bool]]:
    """Yield each visible one's title and rows, and whether it is the only one."""
    with _workbook(file) as book:
        visible = _visible(file, book)
        for sheet in visible:
            yield sheet.title, list(_rows(file, sheet)), len(visible) == 1


def _visible(file: Input, book: Any) -> list[Any]:
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    file.note(later("hidden sheets"), len(book.worksheets) - len(visible))
    return visible


@contextmanager
def _workbook(file: Input) -> Iterator[Any]:
    import openpyxl

    with office.explained("Excel"):
        book = openpyxl.load_workbook(
            file.seekable(), read_only=True, data_only=True, keep_links=False
        )
    with closing(book):
        yield book


def _rows(file: Input, sheet: Any) -> Iterator[table.Row]:
    claimed = sheet.max_row or _MAX_ROWS
    sheet.reset_dimensions()  # Some programs write them wrongly, and rows would be lost.
    values = sheet.iter_rows(values_only=True)
    for number in range(1, _MAX_ROWS + 1):
        with office.explained("Excel"):
            row = next(values, None)
        if row is None:
            return
        file.done = min(1, number / claimed)
        yield number, [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, str) and "_x" in value:
        from openpyxl.utils.escape import unescape

        return str(unescape(value))  # A carriage return is stored as _x000D_.
    return "" if value is None else str(value)
