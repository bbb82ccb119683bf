"""DURel and DWUG: a table of uses and a table of judgments, for each word."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordspread.core.errors import RatingsError
from wordspread.core.settings import field_name
from wordspread.core.wording import tr
from wordspread.ratings.records import BadRowError, Gatherer, RatedUse, rated_use
from wordspread.reading.items import Input
from wordspread.reading.tables import is_workbook, open_table
from wordspread.text.languages import is_unspaced

USES = frozenset({"identifier", "context", "indexes_target_token"})
JUDGMENTS = frozenset({"identifier1", "identifier2", "judgment"})

_HEADER_ROWS = 20
_SLICE = re.compile(r"\s*(\d{1,9}) ?: ?(\d{1,9})\s*")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_OVER = "_"
"""The key of a row's cells beyond the header. No column can have this name."""

Record = dict[str, str]


class Sheet(NamedTuple):
    """One table of a DURel distribution, with the place of its header."""

    file: Input
    columns: list[str]
    header: int
    tabbed: bool

    @property
    def folder(self) -> str:
        return self.file.source.name.rpartition("/")[0]

    def records(self) -> Iterator[tuple[int, Record]]:
        for number, cells in islice(_rows(self.file, self.tabbed), self.header, None):
            if any(map(str.strip, cells)) and _names(cells) != self.columns:
                over = {_OVER: "".join(cells[len(self.columns) :]).strip()}
                yield number, dict(zip(self.columns, cells, strict=False)) | over


def _rows(file: Input, tabbed: bool) -> Iterator[tuple[int, list[str]]]:
    """Read a table's rows.

    As distributed, a quotation mark is only text, and CSV's quoting would swallow rows.
    """
    if tabbed:
        return ((number, line.split("\t")) for number, line in file.lines(clean=False))
    return enumerate((cells for _, cells in open_table(file, exact=True)), 1)


def _names(cells: list[str]) -> list[str]:
    return [field_name(text).replace("judgement", "judgment") for text in cells]


def recognise(file: Input) -> Sheet | None:
    for tabbed in (False,) if is_workbook(file) else (True, False):
        for number, cells in islice(_rows(file, tabbed), _HEADER_ROWS):
            if set(names := _names(cells[:200])) >= USES or set(names) >= JUDGMENTS:
                return Sheet(file, names, number, tabbed)
    return None


def chosen(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Choose the tables of uses and judgments to read.

    A distribution may repeat its judgments in other tables, which would count them twice.
    """
    judgments = [sheet for sheet in sheets if set(sheet.columns) >= JUDGMENTS]
    uses = [sheet for sheet in sheets if set(sheet.columns) >= USES and sheet not in judgments]
    folders = {sheet.folder for sheet in uses}
    own = [
        sheet
        for sheet in judgments
        if sheet.folder in folders and _names([sheet.file.source.base_name]) == ["judgments.csv"]
    ]
    if own:
        judged = {sheet.folder for sheet in own}
        rated = {sheet.folder for sheet in judgments}
        judgments = own + [one for one in judgments if one.folder in folders - judged]
        uses = [sheet for sheet in uses if sheet.folder in rated]
    if not uses or not judgments:
        has, lacks = ("uses", "judgments") if uses else ("judgments", "uses")
        raise RatingsError(
            tr("{}: these are DURel {}, and their {} are missing.").format(
                sheets[0].file.source.name, has, lacks
            ),
            tr("Choose the folder that holds both uses.csv and judgments.csv."),
        )
    return uses + judgments


def read(sheets: Sequence[Sheet], gathered: Gatherer) -> None:
    known: dict[str, list[tuple[str, RatedUse | None]]] = {}
    for sheet in sheets:
        if set(sheet.columns) >= JUDGMENTS:
            _read_judgments(sheet, known, gathered)
            continue
        records = list(sheet.records())
        spelt: dict[str, str] = {}
        unquote = _unquoter(sheet, [record for _, record in records])
        for number, record in records:
            name, use = unquote(record.get("identifier", "").strip()), None
            with gathered.row(sheet.file.source.name, number):
                _check_width(record)
                use = _use(sheet, {key: unquote(text) for key, text in record.items()}, name)
                use = use._replace(word=spelt.setdefault(use.word.casefold(), use.word))
                for folder, other in known.get(name, ()):
                    if other and folder == sheet.folder and other.word == use.word and other != use:
                        use = None
                        raise BadRowError(
                            tr("another use is named “{}” too.").format(name), tr("Rename one.")
                        )
            known.setdefault(name, []).append((sheet.folder, use))
    if odd := [use for use in gathered.uses if not _begins_like(use.node, use.word)]:
        example = tr("“{}” for “{}”").format(odd[0].node[:40], odd[0].word)
        gathered.notes[
            tr("Targets unlike their lemma: {:,}, such as {}.").format(len(odd), example)
        ] = None


def _check_width(record: Record) -> None:
    if record[_OVER]:
        raise BadRowError(
            tr("it has more cells than the header."), tr("Take the tab out of its text.")
        )


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if _QUOTED.fullmatch(text) else text


def _unquoter(sheet: Sheet, records: list[Record]) -> Callable[[str], str]:
    """Return what undoes a spreadsheet's quoting.

    A spreadsheet that saves the file again quotes cells, which moves their targets.
    """
    marked = [text for record in records for text in record.values() if '"' in text]
    if not sheet.tabbed or not marked or not all(map(_QUOTED.fullmatch, marked)):
        return str

    def fit(unquote: Callable[[str], str]) -> int:
        score = 0
        for record in records:
            context = unquote(record.get("context", ""))
            target, whole = (
                _SLICE.fullmatch(unquote(record.get(f"indexes_target_{what}", "")))
                for what in ("token", "sentence")
            )
            if target is not None:
                start, end = int(target[1]), int(target[2])
                score += context[start:end].isalpha() and not _cuts(context, start, end)
                score += _begins_like(context[start:end], unquote(record.get("lemma", "")))
            score += whole is not None and int(whole[2]) == len(context)
        return score

    ways: list[Callable[[str], str]] = [str, _unquoted]
    return max(ways, key=fit)


def _cuts(context: str, start: int, end: int) -> int:
    """Return how many of a slice's two ends lie within a word."""
    edges = context[max(start - 1, 0) : start + 1], context[end - 1 : end + 1]
    return sum(len(two) == 2 and two.isalpha() and not is_unspaced(two) for two in edges)


def _begins_like(node: str, lemma: str) -> bool:
    plain = [unicodedata.normalize("NFD", text.casefold())[:2] for text in (node, lemma.strip())]
    return plain[0] == plain[1] or (is_unspaced(node) and node[:1] == lemma.strip()[:1])


def _slice(record: Record, column: str) -> tuple[int, int]:
    found = _SLICE.fullmatch(text := record.get(column, ""))
    if found is None:
        raise BadRowError(
            tr("{} is “{}”, not two numbers such as 17:25.").format(column, text[:40]),
            tr("Mend the cell. A spreadsheet may have taken it for a time."),
        )
    return int(found[1]), int(found[2])


def _use(sheet: Sheet, record: Record, name: str) -> RatedUse:
    """Make a use from its row.

    The model reads the target's sentence alone, as it does in a corpus.
    """
    word = _lemma(record) or sheet.folder.rpartition("/")[2] or "target"
    context, (start, end) = record.get("context", ""), _slice(record, "indexes_target_token")
    first, last = 0, len(context)
    if record.get("indexes_target_sentence", "").strip():
        first, last = _slice(record, "indexes_target_sentence")
    node = context[start:end]
    # A clitic or part of a compound is cut off at one end. Indexes that have slipped cut at both,
    # or take in a space or a mark.
    whole = re.fullmatch(r"[\w'’]+", node) and _cuts(context, start, end) < 2
    shifted = _cuts(context, start, end) and not whole and not _begins_like(node, word)
    if not first <= start < end <= min(last, len(context)) or shifted:
        found = tr(", which gives “{}”").format(node[:40]) if node else ""
        raise BadRowError(
            tr("the target, {}:{}{}, is not a word of its sentence.").format(start, end, found),
            tr("Mend the indexes."),
        )
    return rated_use(word, name, context[first:start], node, context[end:last])


def _lemma(record: Record) -> str:
    return unicodedata.normalize("NFC", _unquoted(record.get("lemma", "")).strip())


def _read_judgments(
    sheet: Sheet, known: dict[str, list[tuple[str, RatedUse | None]]], gathered: Gatherer
) -> None:
    for number, record in sheet.records():
        with gathered.row(sheet.file.source.name, number):
            _check_width(record)
            cells = {key: _unquoted(text.strip()) for key, text in record.items()}
            one, other = (_find(sheet, known, cells, f"identifier{side}") for side in (1, 2))
            text = cells.get("judgment", "")
            value = gathered.value(text, durel=True) if text else None
            if not text:
                gathered.counts[tr("rows without a rating")] += 1
            elif one is None or other is None:
                gathered.counts[tr("ratings of uses whose rows are bad")] += 1
            elif one.word != other.word:
                raise BadRowError(
                    tr("one use is of “{}”, and the other of “{}”.").format(one.word, other.word),
                    tr("Give both the same lemma."),
                )
            else:
                gathered.rate(one, other, cells.get("annotator") or None, value)


def _find(
    sheet: Sheet, known: dict[str, list[tuple[str, RatedUse | None]]], cells: Record, column: str
) -> RatedUse | None:
    """Return the use that a judgment names, or `None` if its own row is bad.

    Two words may have the same identifiers.
    """
    name = cells.get(column, "")
    found = known.get(name, [])
    if len(found) > 1:
        found = [one for one in found if one[0] == sheet.folder] or found
        found = [one for one in found if not one[1] or one[1].word == _lemma(cells)] or found
    if len(uses := {use for _, use in found}) == 1 or None in uses:
        return None if None in uses else uses.pop()
    raise BadRowError(
        tr("{} named “{}”.").format(
            tr("several uses are") if found else tr("no use is"), name[:80]
        ),
        tr("Give an identifier that one row of the uses has."),
    )
