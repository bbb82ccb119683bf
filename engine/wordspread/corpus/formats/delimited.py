"""CSV and TSV, with commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from wordspread.corpus.formats import table
from wordspread.corpus.reading import MAX_LINE, Input, Item
from wordspread.errors import CorpusError

_SUFFIXES = (".csv", ".tsv", ".tab")
_SEPARATOR_LINE = re.compile(r"sep=([\t,;|])\s")
_SHORT_NAME = re.compile(r"[^\s,;.!?。、]{0,30}(?: [^\s,;.!?。、]{1,30}){0,2}")


def recognises(head: str, suffix: str) -> str | None:
    separator, rows, share = _separator(head)
    kind = "tsv" if separator == "\t" else "csv"
    if suffix in _SUFFIXES or _SEPARATOR_LINE.match(head):
        return kind
    if separator is None or len(rows) < 2 or share < 0.8:
        return None
    # Prose has commas too, but then a space follows them. It has tabs, but only to indent.
    named = all(map(_SHORT_NAME.fullmatch, rows[0]))
    return kind if named or (separator == "\t" and len(rows) > 4) else None


def _separator(head: str) -> tuple[str | None, list[list[str]], float]:
    """The one that cuts the most rows alike, with those rows and their share of all."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    best: tuple[float, bool, int, str | None, list[list[str]]] = (0, False, 0, None, [])
    for separator in "\t;,|":
        reader = csv.reader(io.StringIO(head, newline=None), delimiter=separator)
        rows = [row for row in islice(reader, 200) if any(map(str.strip, row))]
        if separator == "\t" and len(rows) < head.count("\n") / 2:  # It may be unquoted.
            lines = [line.split("\t") for line in head.splitlines()[:200] if line.strip()]
            rows = lines if all(len(line) > 1 for line in lines) else rows
        widths = Counter(len(row) for row in rows if sum(map(bool, map(str.strip, row))) > 1)
        for width, count in widths.most_common(1):
            alike = [row for row in rows if len(row) == width]
            tight = not any(text.startswith(" ") for row in alike for text in row[1:])
            if tight or all(_SHORT_NAME.fullmatch(text.strip()) for text in alike[0]):
                best = max(best, (count / len(rows), tight, width, separator, alike), key=_score)
    return best[3], best[4], best[0]


def _score(found: tuple[float, bool, int, str | None, list[list[str]]]) -> tuple[float, bool, int]:
    return found[:3]


def read(file: Input) -> Iterator[Item]:
    return table.documents(file, table.records(file, rows(file)))


def rows(file: Input) -> Iterator[table.Row]:
    lines = _lines(file)
    head = list(islice(lines, 2000))
    text = "".join(head)[: 2**20]
    separator, _, share = _separator(text)
    if named := _SEPARATOR_LINE.match(text):
        separator, head[0] = named[1], "\n"
    elif file.settings.format == "tsv":
        separator = "\t"
    elif separator is None or share < 0.3:
        separator = _likeliest(head)
    quoted = separator != "\t" or _is_quoted(file)
    reader = csv.reader(
        chain(head, lines),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise CorpusError(
            f"line {line} is not valid CSV ({error}).",
            "Put a cell in quotes if it holds one, and write that one twice.",
        ) from None


def _lines(file: Input) -> Iterator[str]:
    return (f"{line}\n" for _, line in file.lines(clean=False))


def _likeliest(head: Iterable[str]) -> str:
    """Where the rows are not alike: the header's separator, or none if there is just one column."""
    first = next(filter(str.strip, head), "")
    names = (mark for mark in ";,|" if all(map(_SHORT_NAME.fullmatch, first.strip().split(mark))))
    return next((mark for mark in names if mark in first), "\t")


def _is_quoted(file: Input) -> bool:
    """Spreadsheets quote TSV as they do CSV. In others a quotation mark is text."""
    with suppress(csv.Error):
        for cells in csv.reader(_lines(file), delimiter="\t", strict=True):
            if any("\n" in text and "\t" in text for text in cells):
                return False  # An opening mark has swallowed the rows that follow.
        return True
    return False
