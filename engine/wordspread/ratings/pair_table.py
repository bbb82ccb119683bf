"""A plain table: on each row, two sentences and one or more ratings of their targets."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice

import regex

from wordspread.core.errors import ColumnsError
from wordspread.core.wording import later, tr
from wordspread.ratings.pair_columns import MARK, Columns, find_columns
from wordspread.ratings.records import BadRowError, Gatherer, RatedUse, rated_use
from wordspread.reading.decoding import Cleaner
from wordspread.reading.formats import table
from wordspread.text.languages import is_unspaced

_MARKS = tr("Mark it as [bank] or 【短かっ】た.")


def read(name: str, rows: Iterable[table.Row], gathered: Gatherer, *, means: bool) -> bool:
    """Read a table of pairs, and return whether it is one.

    Rows are numbered as a spreadsheet numbers them.
    """
    filled = table.filled_rows(enumerate((cells for _, cells in rows), 1))
    head = list(islice(filled, table.SAMPLED_ROWS))
    try:
        columns = find_columns([cells for _, cells in head], gathered.settings.rating_columns)
    except ColumnsError as error:
        raise ColumnsError(f"{name}: {error.problem}", error.choices) from None
    if columns is None or columns.means != means:
        return False
    start = 0 if columns.header is None else columns.header + 1
    titles = head[start - 1][1] if start else []
    gathered.counts[later("rows above the header")] += max(start - 1, 0)
    gathered.notes |= dict.fromkeys(columns.notes())
    word = ""
    for number, cells in chain(head[start:], filled):
        if [text.lower() for text in cells] == [text.lower() for text in titles]:
            gathered.counts[later("repeats of the header")] += 1
            continue
        with gathered.row(name, number):
            if len(cells) > len(titles) > columns.sentences[1] and name[-5:].lower() != ".xlsx":
                raise BadRowError(
                    tr("it has {} cells, but the header has {}.").format(len(cells), len(titles)),
                    tr(
                        "Give every column a name, and put a cell that holds the separator in "
                        "quotes."
                    ),
                )
            cells += [""] * (len(columns.names) - len(cells))
            if columns.word is not None:  # A merged cell has its text on its first row only.
                if word and not cells[columns.word]:
                    gathered.notes[tr("A row without a word has that of the row above.")] = None
                cells[columns.word] = word = cells[columns.word] or word
            _read_row(cells, columns, gathered)
    return True


def _read_row(cells: list[str], columns: Columns, gathered: Gatherer) -> None:
    word, *targets = (
        "" if at is None else " ".join(Cleaner().prose(cells[at]).split())
        for at in (columns.word, *columns.targets)
    )
    one, other = (
        _use(word, Cleaner().prose(cells[at]), target, columns.marked)
        for at, target in zip(columns.sentences, targets, strict=True)
    )
    values = {at: gathered.value(cells[at]) for at in columns.ratings if cells[at]}
    gathered.counts[tr("rows without a rating")] += not values
    for at, value in values.items():
        rater = columns.ratings[at]
        who = " ".join(cells[rater].split()) or None if isinstance(rater, int) else rater
        gathered.rate(one, other, who, -value if value and columns.reversed else value)


def _use(word: str, sentence: str, target: str, marked: bool) -> RatedUse:
    if not sentence.strip():
        raise BadRowError(tr("a sentence is missing."), tr("Give two on each row."))
    marks = list(MARK.finditer(sentence))
    marks = [mark for mark in marks if mark[1] is not None] or marks
    named = [mark for mark in marks if mark[0][1:-1].strip().casefold() == target.casefold()]
    marks = named if target and named else marks if marked or not target else []
    shown = f"“{sentence[:60]}…”" if len(sentence) > 60 else f"“{sentence}”"
    if len(marks) == 1:
        start, end = marks[0].span()
        return rated_use(word, "", sentence[:start], marks[0][0][1:-1], sentence[end:])
    if marks:
        raise BadRowError(
            tr("{} has {} marked targets.").format(shown, len(marks)),
            tr("Mark only one, with 【】."),
        )
    if not target:
        raise BadRowError(tr("no target is marked in {}.").format(shown), _MARKS)
    pattern = r"\s+".join(map(regex.escape, target.replace("’", "'").split()))
    if not is_unspaced(target):
        pattern = rf"(?<![\p{{L}}\p{{M}}\p{{N}}]){pattern}(?![\p{{L}}\p{{M}}\p{{N}}])"
    found = list(regex.finditer(pattern, sentence.replace("’", "'"), regex.IGNORECASE))
    if len(found) != 1:
        problem = tr("is {} times").format(len(found)) if found else tr("is not")
        raise BadRowError(
            tr("the target “{}” {} in {}.").format(target[:40], problem, shown), _MARKS
        )
    start, end = found[0].span()
    return rated_use(word, "", sentence[:start], sentence[start:end], sentence[end:])


def with_words(uses: list[RatedUse], pairs: Iterable[tuple[int, int]]) -> list[RatedUse]:
    """Give each use its word.

    Where no column names the word, targets that are rated against each other are one word.

    It takes the name of its commonest form. Names that differ only in case are one word too.
    """
    keys = [(use.word or use.node).casefold() for use in uses]
    family = {key: {key} for key in keys}
    for one, other in pairs:
        small, large = sorted((family[keys[one]], family[keys[other]]), key=len)
        if small is not large:
            large |= small
            family |= dict.fromkeys(small, large)
    spellings: dict[int, Counter[str]] = {}
    for use, key in zip(uses, keys, strict=True):
        spellings.setdefault(id(family[key]), Counter())[use.word or use.node.lower()] += 1
    names = {own: counts.most_common(1)[0][0] for own, counts in spellings.items()}
    return [use._replace(word=names[id(family[key])]) for use, key in zip(uses, keys, strict=True)]
