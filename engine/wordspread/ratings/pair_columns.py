"""Judge which columns of a table hold the two sentences, the target, the rater and the ratings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from wordspread.corpus.formats.table import column_names
from wordspread.corpus.formats.table_layout import words_in
from wordspread.errors import ColumnsError
from wordspread.ratings.records import number_in, says_undecided
from wordspread.records import field_name

MARK = re.compile(r"【([^【】]*)】|[\[［]([^\[\]［］]*)[\]］]")

_TITLE_ROWS = 20
_SIDE = r"_?(?:[12ab]|one|two)"
_TEXT = r"(?:sentence|sent|s|context|text|use|usage|example|文|例文|用例|文章)"
_SENTENCE = re.compile(rf"{_TEXT}{_SIDE}|(?:first|second)_{_TEXT}")
_TARGET = r"(?:target|target_word|node|word|対象語|単語|語)"
_WORD = re.compile(r"lemma|lexeme|語彙素|見出し語?")
_WHO = r"(?:rater|annotator|worker|participant|subject|judge|coder|評定者|被験者|評価者|作業者)"
_RATER = re.compile(rf"{_WHO}(?:_?id|_name)?")
_WHAT = r"(?:rating|score|similarity|sim|relatedness|judge?ment|評定値?|評価値?|類似度|類似性)"
_DISTANCE = re.compile(r"(?:mean_)?(?:distance|dissimilarity|difference|距離|非類似度).*")
_WAY = r"_?(?:\d+|[a-h]|a_?b|b_?a|1_2|2_1|forward|backward|reverse)"
# The first kind that a table has is taken, so raters' own columns come before their mean.
_RATINGS = (
    (re.compile(rf"(?:{_WHO}|{_WHAT}|[ra](?=_?\d)){_WAY}"), True),
    (re.compile(rf"(?:human_|similarity_)?{_WHAT}s?|distance|dissimilarity|距離|非類似度"), False),
    (
        re.compile(rf"(?:mean|average|avg|平均値?)(?:_?{_WHAT})?|{_WHAT}_(?:mean|avg|average)"),
        False,
    ),
)
_NUMBERING = re.compile(r"(?:.*_)?(?:id|no|number|index|row|item|pair|番号)_?\d?|unnamed.*")


@dataclass(frozen=True)
class Columns:
    names: list[str]
    header: int | None
    """Its place among the rows that are not empty."""
    sentences: tuple[int, int]
    targets: tuple[int | None, int | None]
    word: int | None
    rater: int | None
    ratings: list[int]
    marked: bool
    """Whether brackets mark the targets. Otherwise they are only text."""
    reversed: bool
    """Whether a higher number means less alike."""


def find_columns(rows: Sequence[list[str]], chosen: Sequence[str]) -> Columns | None:
    """`None` for a table that has no two columns of sentences."""
    found = _header_and_sentences(rows)
    if found is None:
        return None
    header, sentences = found
    body = rows if header is None else rows[header + 1 :]
    names = column_names([] if header is None else rows[header], max(map(len, rows)))
    cells = [[row[at] for row in body if row[at:] and row[at]] for at in range(len(names))]

    def named(pattern: re.Pattern[str] | str) -> list[int]:
        return [at for at, name in enumerate(names) if re.fullmatch(pattern, name)]

    sides, words = named(_TARGET + _SIDE), named(_WORD)
    # Where a table has both, its targets are what the sentences hold, and its words group them.
    single = sorted(named(_TARGET), key=lambda at: "target" not in names[at]) + words
    target, word = (single[0], single[-1]) if single else (None, None)
    rater = next(iter(named(_RATER)), None)
    taken = {*sentences, *sides, *single, rater}
    numeric = [at for at, own in enumerate(cells) if at not in taken and _is_numeric(own)]
    ratings = _ratings(names, numeric, taken, chosen)
    texts = [text for at in sentences for text in cells[at]]
    return Columns(
        names,
        header,
        sentences,
        (sides[0], sides[1]) if len(sides) == 2 else (target, target),
        word,
        rater,
        ratings,
        2 * sum(MARK.search(text) is not None for text in texts) > len(texts),
        all(_DISTANCE.fullmatch(names[at]) for at in ratings),
    )


def _header_and_sentences(rows: Sequence[list[str]]) -> tuple[int | None, tuple[int, int]] | None:
    for place, row in enumerate(rows[:_TITLE_ROWS]):
        named = [at for at, text in enumerate(row) if _SENTENCE.fullmatch(field_name(text))]
        if len(named) > 2:  # The others may number the sentences.
            named = sorted(sorted(named, key=lambda at: -_length(rows[place + 1 :], at))[:2])
        if len(named) == 2:
            return place, (named[0], named[1])
    width = min(max(map(len, rows), default=0), 200)
    marks = [sum(bool(row[at:] and MARK.search(row[at])) for row in rows) for at in range(width)]
    two = [at for at, count in enumerate(marks) if 2 * count >= len(rows) - 2 and count]
    if len(two) != 2:
        return None
    first = next(at for at, row in enumerate(rows) if MARK.search("".join(row)) and row[two[1] :])
    above = rows[first - 1] if first else []
    is_header = len(above) > two[1] and number_in(above[-1]) is None
    if first and not is_header and len(above) > two[1]:
        return None, (two[0], two[1])  # A first row that lacks its marks, which will be named.
    return first - 1 if first else None, (two[0], two[1])


def _length(rows: Sequence[list[str]], column: int) -> float:
    return fmean([words_in(row[column]) for row in rows if row[column:]] or [0])


def _is_numeric(cells: list[str]) -> bool:
    numbers = sum(number_in(text) is not None for text in cells)
    return numbers > 0 and 2 * (numbers + sum(map(says_undecided, cells))) >= len(cells)


def _ratings(
    names: list[str], numeric: list[int], taken: set[int | None], chosen: Sequence[str]
) -> list[int]:
    choices = tuple(names[at] for at in numeric)
    if chosen:
        wanted = [field_name(name) for name in chosen]
        if missing := [name for name in wanted if name not in names]:
            raise ColumnsError(f"this table has no column “{missing[0]}”.", choices)
        return [names.index(name) for name in dict.fromkeys(wanted)]
    for pattern, several in _RATINGS:
        found = [at for at, name in enumerate(names) if at not in taken and pattern.fullmatch(name)]
        if several:  # Such a column may also hold a rater's name.
            found = [at for at in found if at in numeric or names[at][-1].isdigit()]
            found *= len(found) > 1 and any(at in numeric for at in found)
        if len(found) == 1 or (found and several):
            return found
        if found:
            break
    rest = [at for at in numeric if not _NUMBERING.fullmatch(names[at])]
    if len(rest) == 1:
        return rest
    if not numeric:
        raise ColumnsError("no column of this table holds ratings.", ())
    raise ColumnsError("it is not plain which of this table's columns hold the ratings.", choices)
