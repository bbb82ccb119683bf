"""Vertical text, as CWB, Sketch Engine and TreeTagger write it: a token to a line, between tags."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from statistics import fmean

from wordspread.corpus.formats import spacing
from wordspread.corpus.reading import Input, Item, Start
from wordspread.corpus.tokens import Token
from wordspread.settings import UNIVERSAL_POS

_SAMPLED_LINES = 2000
_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]*)(\s[^\t]*?)?/?>|<[?!][^\t]*>")
_ATTRIBUTE = re.compile(r"""(?<![\w:.-])([\w:.-]++)=(?:"([^"]*)"|'([^']*)')""")
_NO_VALUE = {"", "_", "<unknown>", "@card@", "===NONE==="}
_PART_OF_LEMMA = re.compile(r".+-[a-z]")
_BLOCKS = {"p", "head", "u", "sp", "div", "item", "caption", "text", "doc"}


def recognises(lines: list[str]) -> bool:
    filled = [line.strip() for line in lines if line.strip()]
    rows = [line.split("\t") for line in filled if not _TAG.fullmatch(line)]
    if not rows or fmean(" " not in row[0] and len(row[0]) < 30 for row in rows) < 0.9:
        return False
    if fmean(any(cell.count(" ") > 2 for cell in row) or row[0].isdecimal() for row in rows) > 0.3:
        return False
    if any(row[0].count("<") and row[0].count(">") for row in rows[:20]):
        return False  # Its tags are among the text, as in other XML.
    columns = fmean(len(row) > 1 for row in rows) > 0.9
    if len(rows) < len(filled):
        return columns or any(re.match("<s[ >]", line) for line in filled)
    return columns and any(row[0] in (".", ",", "。", "、", "?", "!") for row in rows)


@dataclass(frozen=True)
class _Columns:
    """Files differ in the order of the columns after the first. Each is 0 where there is none."""

    lemma: int
    tag: int
    pos: int
    lemma_has_pos: bool


def _find_columns(rows: Sequence[list[str]]) -> _Columns:
    rows = [row for row in rows if row[0][:1].isalpha()]
    width = min(sorted(map(len, rows))[len(rows) // 2], 30) if rows else 1
    rows = [row for row in rows if len(row) >= width]
    # A lemma begins as its word does. A column that only repeats the word is the last choice.
    alike = {
        at: fmean(row[at][:2].lower() == row[0][:2].lower() for row in rows)
        for at in range(1, width)
    }
    lemmas = [at for at in alike if alike[at] > 0.3]
    lemmas.sort(key=lambda at: all(row[at].lower() == row[0].lower() for row in rows))
    tags = [at for at in alike if at not in lemmas and any(row[at][:1].isalpha() for row in rows)]
    universal = [at for at in tags if fmean(row[at] in UNIVERSAL_POS for row in rows) > 0.95]
    lemma, tag, pos = (next(iter(found), 0) for found in (lemmas, tags, universal))
    joined = bool(lemma) and all(_PART_OF_LEMMA.fullmatch(row[lemma]) for row in rows)
    return _Columns(lemma, tag, pos, joined)


def read(file: Input) -> Iterator[Item]:
    lines = ((number, line.strip(" ").rstrip("\t")) for number, line in file.lines())
    head = list(islice(lines, _SAMPLED_LINES))
    columns = _find_columns([line.split("\t") for _, line in head if not _TAG.fullmatch(line)])
    rows = "\n".join(line for _, line in head).strip()
    marked = re.search(r"^<s[ >]", rows, re.MULTILINE) is not None
    tokens: list[Token] = []
    glued = in_word = in_sentence = False

    def end(*, whole: bool) -> Iterator[list[Token]]:
        yield from [spacing.sentence(tokens[:])] if whole else spacing.by_punctuation(tokens)
        tokens.clear()

    for number, line in chain(head, lines):
        tag = _TAG.fullmatch(line) if line[:1] == "<" else None
        if tag is not None:
            closing, name = tag[1], tag[2]
            if name == "s" or (name in _BLOCKS and not in_sentence) or name in ("text", "doc"):
                yield from end(whole=in_sentence)
                in_sentence = name == "s" and not closing
            if name in ("text", "doc") and not closing:
                found = _ATTRIBUTE.findall(tag[3] or "")
                metadata = {key: spacing.unescaped(file, one or other) for key, one, other in found}
                yield Start(metadata.pop("id", None), metadata)
            elif name == "w":  # GUM's mark for tokens that were written as one word.
                in_word, glued = not closing, False
            glued = glued or name == "g"
        elif line:
            tokens.append(_token(file, line.split("\t"), columns, glued=glued))
            glued = in_word
            if len(tokens) > spacing.MAX_SENTENCE_TOKENS:
                if in_sentence:
                    raise spacing.endless(f"line {number}")
                *ended, rest = spacing.by_punctuation(tokens)
                yield from ended
                tokens[:] = rest
        elif not marked:
            yield from end(whole="\n\n" in rows)
    yield from end(whole=in_sentence or (not marked and "\n\n" in rows))


def _token(file: Input, row: list[str], columns: _Columns, *, glued: bool) -> Token:
    lemma, tag, pos = [
        row[at] if 0 < at < len(row) and row[at] not in _NO_VALUE else None
        for at in (columns.lemma, columns.tag, columns.pos)
    ]
    if lemma is not None:
        lemma = spacing.unescaped(file, lemma[:-2] if columns.lemma_has_pos else lemma)
    text = spacing.unescaped(file, row[0].strip())
    return Token(text if glued else spacing.gap(file, text) + text, lemma, tag, pos)
