"""The lexemes for a model's vocabulary: a plain list, a table's column, or WLSP2UniDic."""

import os
import re
from contextlib import closing
from statistics import fmean

from wordspread.core.errors import CorpusError
from wordspread.core.settings import ReadSettings, expanded, field_name, full_path
from wordspread.core.wording import tr
from wordspread.reading.archives import Archives
from wordspread.reading.files import find_sources, printable
from wordspread.reading.formats import delimited, table, xlsx
from wordspread.reading.items import Input
from wordspread.reading.word_lists import only_list
from wordspread.text.unidic import find_unidic

MAX_LEXEME = 200
_LEXEMES = re.compile(r"lexemes?|lemmas?|lemmata|headwords?|語彙素|語彙素表記|見出し語")
_WORDS = re.compile(r"words?|単語|語|見出し")
_IDS = re.compile(r"le(?:mma|xeme)_?id|語彙素_?(?:id|番号)")
_NUMBER = re.compile(r"[-+\d.,:% ]*\d[.%]?")
_BESIDE = re.compile(r"^\d+[.)]?\s+|\s+\d[\d.,]*%?$")
_TITLE_ROWS = 20

Rows = list[list[str]]


def read_lexeme_list(
    path: str | os.PathLike[str], language: str, unidic: str | None = None
) -> tuple[tuple[str, ...], int]:
    """With the number of its lexeme ids, if it gives ids, that this UniDic does not have."""
    path = expanded(path)
    with closing(Archives()) as archives:
        sources = list(find_sources([path], archives))
        try:
            if (source := only_list(sources)).skipped:
                raise source.skipped
            words, are_ids = _column(_rows(Input(source, ReadSettings(), language)))
            if not words:
                raise CorpusError(tr("this list has no words."), tr("Write a word on each line."))
            if len(longest := max(words, key=len)) > MAX_LEXEME:
                raise CorpusError(
                    tr("“{}…” is too long for a word.").format(longest[:30]),
                    tr("Write a word on each line."),
                )
            return _named(words, full_path(unidic)) if are_ids else (tuple(sorted(set(words))), 0)
        except CorpusError as error:
            raise error.about(printable(path.name)) from None


def lost_ids(number: int) -> str:
    return tr("That UniDic lacks {:,} of the list’s ids, which are left out.").format(number)


def _rows(file: Input) -> Rows:
    with file.source.open() as stream:
        workbook = stream.read(4) == b"PK\3\4"
    if workbook:
        found = xlsx.rows(file)
    else:
        lines = [text for _, line in file.lines() if (text := line.strip())]
        lines = [line for line in lines if not line.startswith("# ")]
        # A comma may be a lexeme too.
        if not lines or fmean(bool(re.search(".[\t,;|]", line)) for line in lines) < 0.5:
            between = r"(?<=.)[\s、，]+" if len(lines) == 1 else "(?<=.)[、，]"
            bare = (re.sub(r'^"(.+)"$', r"\1", _BESIDE.sub("", line)) for line in lines)
            return [[word.strip()] for line in bare for word in re.split(between, line) if word]
        if fmean("\t" in line for line in lines) > 0.5:  # WLSP2UniDic has more commas than tabs.
            file.settings = ReadSettings(format="tsv")
        found = delimited.rows(file)
    rows = table.filled_rows((line, [*map(file.clean.records, cells)]) for line, cells in found)
    return [cells for _, cells in rows if not cells[0].startswith("# ")]


def _column(rows: Rows) -> tuple[list[str], bool]:
    """Its cells, and whether they are ids."""
    for place, header in enumerate(rows[:_TITLE_ROWS]):
        if not _can_be_header(header, rows[:place]):
            continue
        # Above a list of one column, "word" may be one of the words.
        for title in (_LEXEMES, _IDS, *[_WORDS] * (len(header) > 1)):
            for at in (at for at, text in enumerate(header) if title.fullmatch(field_name(text))):
                below = (cells for cells in rows[place + 1 :] if cells != header)
                return [
                    text for cells in below for text in cells[at : at + 1] if text
                ], title is _IDS
    each = [[text for text in cells if text] for cells in rows]
    if len(each) == 1 or all(len(cells) == 1 for cells in each):
        return [text for cells in each for text in cells], False
    each = [[text for text in cells if not _NUMBER.fullmatch(text)] for cells in each]
    if any(len(cells) > 1 for cells in each):
        raise CorpusError(
            tr("it is not plain which column holds the lexemes."),
            tr("Name that column lexeme, or write a word on each line."),
        )
    return [text for cells in each for text in cells], False


def _can_be_header(cells: list[str], above: Rows) -> bool:
    """Only titles may stand above it, or they would be words that are lost."""
    titles = (len(row) < len(cells) or (len(row) == 1 and " " in row[0]) for row in above)
    return all(titles) and not any(map(_NUMBER.fullmatch, cells))


def _named(ids: list[str], unidic: str | None) -> tuple[tuple[str, ...], int]:
    dictionary, wanted = find_unidic(unidic), {one.removesuffix(".0") for one in ids}
    lexemes = dictionary.lexemes_by_id()
    if not (found := wanted & lexemes.keys()):
        raise CorpusError(
            tr("this list gives lexemes by their ids, and {} has none of them.").format(
                dictionary.name
            ),
            tr("Choose the folder of a UniDic of version 2.2 or later to look them up in."),
            "--unidic",
        )
    return tuple(sorted({lexemes[one] for one in found})), len(wanted - found)
