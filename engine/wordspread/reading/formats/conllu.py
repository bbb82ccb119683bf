"""CoNLL-U, the format of Universal Dependencies. Its tokens are the rows with a whole-number id."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_id_value

from wordspread.core.errors import CorpusError
from wordspread.core.wording import later, tr
from wordspread.reading.formats import spacing
from wordspread.reading.items import Input, Item, Start
from wordspread.text.tokens import Token, text_of

Row = tuple[Any, list[str]]
"""Its parsed id, and its columns."""

_ROW = re.compile(r"\d{1,6}(?:[-.]\d{1,6})?(?:\t[^\t]*){9}")
_METADATA = re.compile(r"(?:meta::|newdoc )(.+)|(genre|author|title|date|year|source)")


def recognises(lines: list[str]) -> bool:
    rows = list(islice((line for line in lines if line.strip() and line[0] != "#"), 20))
    # Unlike a numbered table, it has no running text, and marks what it lacks with _.
    fitting = [row for row in rows if _ROW.fullmatch(row.rstrip()) and row.count(" ") < 4]
    return len(fitting) > len(rows) * 0.6 and any("\t_" in row for row in fitting)


def read(file: Input) -> Iterator[Item]:
    comments: dict[str, str] = {}
    rows: list[Row] = []
    has_words = False
    for number, line in file.lines():
        line = line.strip()
        if has_words and (not line or line.startswith(("#", "1\t", "1-"))):
            yield from _items(file, comments, rows)
            comments, rows, has_words = {}, [], False
        if line.startswith("#"):
            comments |= {key: value or "" for key, value in parse_comment_line(line)}
        elif line:
            rows.append(_row(line, number))
            has_words = has_words or isinstance(rows[-1][0], int)
            if len(rows) > spacing.MAX_SENTENCE_TOKENS:
                raise spacing.endless(tr("line {}").format(number))
    yield from _items(file, comments, rows)


def _row(line: str, number: int) -> Row:
    # conllu.parse_line would also cut at two spaces, and take any number of columns.
    columns = line.split("\t")
    try:
        if _ROW.fullmatch(line):
            return int(columns[0]) if columns[0].isdecimal() else parse_id_value(
                columns[0]
            ), columns
    except ParseException:
        pass
    fault = (
        tr("{} columns").format(len(columns))
        if len(columns) != 10
        else tr("the id “{}”").format(columns[0][:20])
    )
    raise CorpusError(
        tr("line {} has {}. A CoNLL-U row has 10, between tabs, and starts with a number.").format(
            number, fault
        ),
        tr("Mend the line."),
    )


def _items(file: Input, comments: dict[str, str], rows: list[Row]) -> Iterator[Item]:
    if "newdoc" in comments or "newdoc id" in comments:
        fields = ((_METADATA.fullmatch(key), value) for key, value in comments.items())
        metadata = {found[1] or found[2]: value for found, value in fields if found}
        yield Start(metadata.pop("id", None), metadata)
    tokens: list[Token] = []
    space, surface, last = "", None, 0
    for place, columns in rows:
        spelt = " ".join(columns[1].split())
        after = "" if "SpaceAfter=No" in columns[9] else " "
        if not isinstance(place, int):
            if place[1] == ".":
                file.note(later("empty nodes"))
            else:
                surface, last, after_surface = spelt, place[2], after
            continue
        text = spelt
        if surface is not None:  # "don't" is do + n't, but "du" holds neither de nor le.
            text = surface if place >= last or not surface.startswith(spelt) else spelt
            surface = None if place >= last else surface[len(text) :]
            after = after_surface if surface is None else ""
        lemma, pos, tag = (None if value in ("_", "") else value for value in columns[2:5])
        tokens.append(Token(space + text, lemma, tag, pos, None if text == spelt else spelt))
        space = after
    yield _as_written(tokens, " ".join(comments.get("text", "").split()))


def _as_written(tokens: list[Token], text: str) -> list[Token]:
    """Space the tokens as their sentence has them.

    Some files give the sentence, but leave SpaceAfter out.
    """
    if text_of(tokens) == text:
        return tokens
    respaced, place = [], 0
    for token in tokens:
        spelt = token.text.removeprefix(" ")
        spelt = spelt if text.startswith(spelt, place) else f" {spelt}"
        if not text.startswith(spelt, place):
            return tokens
        respaced.append(token._replace(text=spelt))
        place += len(spelt)
    return respaced if place == len(text) else tokens
