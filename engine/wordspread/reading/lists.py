"""Find the entries of a list: a plain one, or a table's column of words or of lexeme ids."""

import re
from collections.abc import Sequence
from statistics import fmean

from wordspread.core.errors import CorpusError
from wordspread.core.settings import ReadSettings, field_name
from wordspread.core.wording import tr
from wordspread.reading.files import Source
from wordspread.reading.formats import table
from wordspread.reading.items import Input
from wordspread.reading.tables import is_workbook, open_table

MAX_LIST_BYTES = 50 * 10**6

_LEXEMES = re.compile(r"lexemes?|lemmas?|lemmata|headwords?|語彙素|語彙素表記|見出し語")
_WORDS = re.compile(r"words?|単語|語|見出し")
_IDS = re.compile(r"le(?:mma|xeme)_?id|語彙素_?(?:id|番号)")
NUMBER = re.compile(r"[-+\d.,:% ]*\d[.%]?")
_BESIDE = re.compile(r"^\d+[.)]?\s+|\s+\d[\d.,]*%?$")
_TITLE_ROWS = 20
Rows = list[list[str]]


def read_list(
    sources: Sequence[Source], language: str, *, loose: bool = False
) -> tuple[list[str], bool]:
    """Return a list's entries, and whether they are lexeme ids.

    A `loose` list may have several entries on each of its lines, and none begins with #.
    """
    if len(sources) != 1 or sources[0].size > MAX_LIST_BYTES:
        raise CorpusError(
            tr("a word list is one file of up to {} MB.").format(MAX_LIST_BYTES // 10**6),
            tr("Choose one."),
        )
    if sources[0].skipped:
        raise sources[0].skipped
    rows = _rows(Input(sources[0], ReadSettings(), language), "#" if loose else "# ")
    entries, are_ids = _column(rows, loose)
    if not entries:
        raise CorpusError(tr("this list has no words."), tr("Write a word on each line."))
    return entries, are_ids


def _rows(file: Input, comment: str) -> Rows:
    if not is_workbook(file):
        lines = [text for _, line in file.lines() if (text := line.strip())]
        lines = [line for line in lines if not line.startswith(comment)]
        # A comma may be a lexeme too.
        if not lines or fmean(bool(re.search(".[\t,;|]", line)) for line in lines) < 0.5:
            between = r"(?<=.)[\s、，]+" if len(lines) == 1 else "(?<=.)[、，]"
            bare = (re.sub(r'^"(.+)"$', r"\1", _BESIDE.sub("", line)) for line in lines)
            return [[word.strip()] for line in bare for word in re.split(between, line) if word]
        if fmean("\t" in line for line in lines) > 0.5:  # WLSP2UniDic has more commas than tabs.
            file.settings = ReadSettings(format="tsv")
    found = open_table(file)
    rows = table.filled_rows((line, [*map(file.clean.records, cells)]) for line, cells in found)
    return [cells for _, cells in rows if not cells[0].startswith(comment)]


def _column(rows: Rows, loose: bool) -> tuple[list[str], bool]:
    """Return the cells that hold the entries, and whether they are ids."""
    for place, header in enumerate(rows[:_TITLE_ROWS]):
        # Above a list of one column, "word" may be one of the words.
        titles = (_LEXEMES, _IDS, *([_WORDS] if len(header) > 1 else []))
        names = list(enumerate(map(field_name, header)))
        named = [(at, one) for one in titles for at, name in names if one.fullmatch(name)]
        if named and _can_be_header(rows, place, loose):
            at, title = named[0]
            below = (cells for cells in rows[place + 1 :] if cells != header)
            return [text for cells in below for text in cells[at : at + 1] if text], title is _IDS
    each = [[text for text in cells if text] for cells in rows]
    if len(each) == 1 or all(len(cells) == 1 for cells in each):
        return [text for cells in each for text in cells], False
    each = [[text for text in cells if not NUMBER.fullmatch(text)] for cells in each]
    if not loose and any(len(cells) > 1 for cells in each):
        raise CorpusError(
            tr("it is not plain which column holds the lexemes."),
            tr("Name that column lexeme, or write a word on each line."),
        )
    return [text for cells in each for text in cells], False


def _can_be_header(rows: Rows, place: int, loose: bool) -> bool:
    """Return whether the row at this place can be the header.

    Above a table of counts, any row without numbers can. Otherwise only titles may stand above it,
    or they would be words that are lost.
    """
    header, above, below = rows[place], rows[:place], rows[place + 1 :]
    if any(map(NUMBER.fullmatch, header)):
        return False
    counted = [len(cells) == len(header) and _has_a_count(cells) for cells in below]
    if 2 * sum(counted) > len(below) and not any(map(_has_a_count, above)):
        return True
    if loose and {len(cells) for cells in below} != {len(header)}:
        return False  # It is no table, but lines of words, of which one happens to be "word".
    return all(len(row) < len(header) or (len(row) == 1 and " " in row[0]) for row in above)


def _has_a_count(cells: list[str]) -> bool:
    return len(cells) > 1 and any(map(NUMBER.fullmatch, cells))
