"""What all tables share: finding the header and the text column, and a document for each row."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from statistics import fmean

from wordspread.corpus.formats.text import cell
from wordspread.corpus.languages import is_mostly_unspaced
from wordspread.corpus.reading import Input, Item, Start
from wordspread.errors import CorpusError
from wordspread.records import field_name, unused_name

Row = tuple[int, list[str]]
"""Its line in the file, and its cells."""
Record = tuple[int, Mapping[str, str]]

SAMPLED_ROWS = 500
MAX_COLUMNS = 20_000
_TITLE_ROWS = 20
_TEXT_NAMES = set(
    """text texts full_text fulltext body content contents sentence sentences utterance essay
    transcript 本文 テキスト 文 文章 発話 内容""".split()  # noqa: SIM905
)
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*")


def is_label(text: str) -> bool:
    return len(text) <= 60 and not _NUMBER.fullmatch(text) and not text.endswith(tuple(".!。！"))


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """Without empty rows, and without the empty cells that end a row."""
    for line, cells in rows:
        cells = [text.strip() for text in cells]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise CorpusError(f"line {line} has over {MAX_COLUMNS:,} columns.", "Mend the file.")
        if cells:
            yield line, cells


def column_names(header: Sequence[str], width: int) -> list[str]:
    names: dict[str, None] = {}
    for place, title in enumerate([*header, *[""] * (width - len(header))], 1):
        names[field_name(unused_name(field_name(title) or f"column_{place}", names))] = None
    return list(names)


def records(file: Input, rows: Iterable[Row], *, ragged: bool = False) -> Iterator[Record]:
    """The rows below the header, by column. Unless `ragged`, none may be wider than the header."""
    rows = filled_rows(rows)
    head = list(islice(rows, SAMPLED_ROWS))
    if not head:
        return
    place = _header_place([cells for _, cells in head], file.settings.text_column)
    header, body = ([], head) if place is None else (head[place][1], head[place + 1 :])
    file.note("rows above the header", place or 0)
    width = max(len(cells) for _, cells in head) if ragged or not header else len(header)
    names = column_names(header, width)
    for line, cells in chain(body, rows):
        if len(cells) > len(names) and ragged:
            names = column_names(header, len(cells))
        if len(cells) > len(names):
            raise CorpusError(
                f"line {line} has {len(cells)} cells, but the table has {len(names)} columns.",
                "Give every column a name, and put a cell that holds the separator in quotes.",
            )
        if [text.lower() for text in cells] == [text.lower() for text in header]:
            file.note("repeats of the header")
        else:
            yield line, dict(zip(names, cells, strict=False))


def _header_place(rows: list[list[str]], chosen: str | None) -> int | None:
    wanted = _TEXT_NAMES | {field_name(chosen or "text")}
    usual = sorted(map(len, rows))[len(rows) // 2]
    for place, cells in enumerate(rows[:_TITLE_ROWS]):
        if (
            len(cells) >= usual
            and all(map(is_label, cells))
            and wanted & set(map(field_name, cells))
        ):
            return place
    # A title has fewer cells than the rows of the table.
    place = next(at for at, cells in enumerate(rows) if len(cells) >= usual)
    first, below = rows[place], rows[place + 1 :]
    if place >= _TITLE_ROWS or not all(map(is_label, first)) or max(map(_words, first)) > 6:
        return None
    if any(_words(text) > 3 and "?" not in text for text in first) and len(first) < 3:
        return None
    repeated = any(a and a == b for cells in below for a, b in zip(first, cells, strict=False))
    return None if repeated and first not in below else place


def _words(text: str) -> float:
    return len(text) / 2.5 if is_mostly_unspaced(text[:50]) else len(text.split())


def documents(file: Input, found: Iterable[Record], part: str = "") -> Iterator[Item]:
    """A document for each record. Its other columns are the document's metadata."""
    found = iter(found)
    head = list(islice(found, SAMPLED_ROWS))
    if not head:
        return
    file.text_column = column = _text_column(file, [record for _, record in head])
    for line, record in chain(head, found):
        if not record.get(column, "").strip():
            file.note("rows without text")
            continue
        others = {name: value for name, value in record.items() if name != column}
        yield Start(f"{part}{line}", others)
        yield from cell(file, record[column])


def _text_column(file: Input, sample: list[Mapping[str, str]]) -> str:
    file.columns = names = tuple(dict.fromkeys(name for record in sample for name in record))
    listed = ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
    if (chosen := file.settings.text_column) is not None:
        if field_name(chosen) not in names:
            raise CorpusError(
                f"this table has no column “{chosen}”.", f"Choose one of {listed}.", "--text-column"
            )
        return field_name(chosen)
    words = {
        name: fmean(0 if _NUMBER.fullmatch(text) else _words(text) for text in texts)
        for name in names
        for texts in [[record.get(name, "") for record in sample]]
    }
    first, *others = sorted(names, key=words.__getitem__, reverse=True) or [""]
    named = [name for name in names if name in _TEXT_NAMES and words[name] > words[first] / 3]
    if len(named) == 1:
        return named[0]
    rival = max((words[name] for name in others), default=0)
    if names and words[first] >= max(3 * rival if rival > 1.5 else 2.5 * rival, 1e-9):
        return first
    raise CorpusError(
        "it is not plain which of this table's columns holds the text.",
        f"Choose one of {listed}.",
        "--text-column",
    )
