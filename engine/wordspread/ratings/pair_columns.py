"""Judge which columns of a table hold the two sentences, the target, the rater and the ratings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from wordspread.core.errors import ColumnsError
from wordspread.core.settings import field_name
from wordspread.core.wording import tr
from wordspread.ratings.records import number_in, says_undecided
from wordspread.reading.formats.table import column_names
from wordspread.reading.formats.table_layout import words_in

MARK = re.compile(r"【([^【】]*)】|[\[［]([^\[\]［］]*)[\]］]")

_TITLE_ROWS = 20
_SIDE = r"_?(?:[12ab]|one|two)"
_TEXT = r"(?:sentence|sent|s|context|text|use|usage|example|文|例文|用例|文章)"
_SENTENCE = re.compile(rf"{_TEXT}{_SIDE}|(?:first|second)_{_TEXT}")
_TARGET = r"(?:target|target_word|node|word|対象語|単語|語)"
_WORD = re.compile(r"lemma|lexeme|語彙素|見出し語?")
_WHO = r"(?:rater|annotator|worker|participant|subject|judge|coder|評定者|被験者|評価者|作業者)"
_RATER = re.compile(rf"{_WHO}(?:_?id|_name)?")
_WHAT = (
    r"(?:rating|score|similarity|sim|relatedness|judge?ment|distance|dissimilarity"
    r"|評定値?|評価値?|非?類似度|類似性|距離)"
)
_DISTANCE = re.compile(r"distance|dissimilar|距離|非類似")
_WAY = re.compile(r"_(?:a_?b|b_?a|1_2|2_1|forwards?|backwards?|reversed?)$")
_NTH = r"[_.]?(\d+|[a-z])"
_EACH_RATING = re.compile(rf"{_WHAT}(?:{_NTH})?")
_EACH_RATER = re.compile(rf"{_WHO}{_NTH}(?:_.*)?|[a-z]_?(\d+)")
_ONE_RATING = re.compile(rf"(?:human_|semantic_|similarity_)?{_WHAT}s?")
_MEAN = re.compile(rf"(?:mean|average|avg|平均値?)(?:_?{_WHAT})?|{_WHAT}_(?:mean|avg|average)")
_OF_RATINGS = re.compile(rf"(?:{_WHO}|{_WHAT})(?!.*(?:sd|std|time|count|age|mean|avg|id)$).*")
_NUMBERING = re.compile(r"(?:.*_)?(?:id|no|number|index|row|item|pair|番号)_?\d?|unnamed.*")


@dataclass(frozen=True)
class Columns:
    """What each column of a table of rated pairs holds."""

    names: list[str]
    header: int | None
    """Its place among the rows that are not empty."""
    sentences: tuple[int, int]
    targets: tuple[int | None, int | None]
    word: int | None
    ratings: dict[int, int | str | None]
    """Each column of them with who gave them: the column that says so, a name, or nobody known."""
    unread: list[int]
    """The other columns of numbers."""
    marked: bool
    """Whether brackets mark the targets. Otherwise they are only text."""

    @property
    def means(self) -> bool:
        return all(_MEAN.fullmatch(self.names[at]) for at in self.ratings)

    @property
    def reversed(self) -> bool:
        """Whether a higher number means less alike."""
        return all(_DISTANCE.search(self.names[at]) for at in self.ratings)

    def notes(self) -> list[str]:
        raters = [at for at in dict.fromkeys(self.ratings.values()) if isinstance(at, int)]
        by = tr(", by {}").format(self._listed(raters)) if raters else ""
        found = [tr("Ratings from {}{}.").format(self._listed(list(self.ratings)), by)]
        if self.reversed:
            found.append(tr("They are distances, so their sign is turned."))
        return found + (
            [tr("Numbers not read: {}.").format(self._listed(self.unread))] if self.unread else []
        )

    def _listed(self, columns: list[int]) -> str:
        names = [f"“{self.names[at]}”" for at in columns]
        if len(names) > 6:
            return tr("{:,} columns, {} to {}").format(len(names), names[0], names[-1])
        return (tr("the columns {}") if names[1:] else tr("the column {}")).format(", ".join(names))


def find_columns(rows: Sequence[list[str]], chosen: Sequence[str]) -> Columns | None:
    """Find what each column holds, or return `None` if no two columns hold sentences."""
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
    # A subject may also be what the sentences are about.
    rater = min(named(_RATER), key=lambda at: names[at] == "subject", default=None)
    taken = {*sentences, *sides, *single, *named(_RATER)}
    others = [at for at in range(len(names)) if at not in taken and cells[at]]
    numeric = [at for at in others if _is_numeric(cells[at])]
    rest = [at for at in numeric if not _NUMBERING.fullmatch(names[at])]
    columns = _chosen(names, chosen, numeric) if chosen else _likely(names, others, numeric, rest)
    ratings = _raters(names, columns, rater)
    texts = [text for at in sentences for text in cells[at]]
    return Columns(
        names,
        header,
        sentences,
        (sides[0], sides[1]) if len(sides) == 2 else (target, target),
        word,
        ratings,
        [at for at in rest if at not in ratings and at not in ratings.values()],
        2 * sum(MARK.search(text) is not None for text in texts) > len(texts),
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


def _chosen(names: list[str], chosen: Sequence[str], numeric: list[int]) -> list[int]:
    wanted = [field_name(name) for name in chosen]
    if missing := [name for name in wanted if name not in names]:
        choices = tuple(names[at] for at in numeric)
        raise ColumnsError(tr("this table has no column “{}”.").format(missing[0]), choices)
    return sorted(set(map(names.index, wanted)))


def _likely(names: list[str], others: list[int], numeric: list[int], rest: list[int]) -> list[int]:
    """Return the columns of the likeliest kind to hold the ratings.

    If another may hold ratings too, ask the user.
    """
    plain = [_WAY.sub("", name) for name in names]
    found: list[int] = []
    for pattern in (_EACH_RATING, _EACH_RATER, _ONE_RATING, _MEAN):
        found = [at for at in others if pattern.fullmatch(plain[at])]
        if pattern is _EACH_RATER:  # Such a column may also hold names.
            found = found if any(at in numeric for at in found) else []
        if len({re.sub(rf"{_NTH}$", "", plain[at])[:3] for at in found}) > 1 and (
            pattern is not _EACH_RATER
        ):
            found = []  # A rating and a score, say.
            break
        if found:
            break
    else:
        found = rest if len(rest) == 1 else []
    raters = _raters(names, found, None).values()
    alike = [at for at in rest if _OF_RATINGS.fullmatch(names[at]) and at not in (*found, *raters)]
    if found and not alike:
        return found
    if not numeric:
        raise ColumnsError(tr("no column of this table holds ratings."), ())
    choices = tuple(names[at] for at in numeric)
    raise ColumnsError(
        tr("it is not plain which of this table's columns hold the ratings."), choices
    )


def _raters(names: list[str], ratings: list[int], rater: int | None) -> dict[int, int | str | None]:
    """Find each column's rater.

    worker2 names the rater of rating2. Two directions are one rater's.
    """
    named = {
        found[1]: at
        for at, name in enumerate(names)
        if at not in ratings and (found := re.fullmatch(rf"{_WHO}(?:_?id)?{_NTH}", name))
    }
    raters: dict[int, int | str | None] = {}
    for at in ratings:
        own = _WAY.sub("", names[at])
        nth = _EACH_RATING.fullmatch(own)
        column = named.get(nth[1], rater) if nth else rater
        raters[at] = column if column is not None else own if len(ratings) > 1 else None
    return raters
