"""Open a table, whether it is delimited text or an Excel workbook."""

from collections.abc import Iterator

from wordspread.reading.formats import delimited, xlsx
from wordspread.reading.formats.table import Row
from wordspread.reading.items import Input


def is_workbook(file: Input) -> bool:
    return file.source.format == "xlsx"


def open_table(file: Input, *, exact: bool = False) -> Iterator[Row]:
    """Yield the rows of the first sheet. With `exact`, a cell keeps the spaces that begin it."""
    return xlsx.rows(file) if is_workbook(file) else delimited.rows(file, exact=exact)


def open_sheets(file: Input) -> Iterator[tuple[str | None, Iterator[Row]]]:
    """Yield each visible sheet's rows, with its title if the file has several."""
    if not is_workbook(file):
        yield None, open_table(file)
        return
    for title, rows, alone in xlsx.sheets(file):
        yield None if alone else title, iter(rows)
