"""The conditions that choose a subcorpus, such as `genre = news and year >= 1900`.

any        = all {"or" all}
all        = one {"and" one}
one        = "not" one | "(" any ")" | field operator value | field ["not"] "in" "(" values ")"
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any

from wordspread.core.errors import SettingsError
from wordspread.core.metadata import NUMBER, Catalogue, Fields, comparable
from wordspread.core.wording import tr
from wordspread.reading.files import printable

Test = Callable[[Fields], bool]

MAX_NESTING = 50

_BARE = r"""[^\s()=!<>~,"'“”][^\s()=!<>~,"“”]*"""
_PIECE = re.compile(
    rf"""\s*(?:(==|!=|<=|>=|<>|[()=<>~,])|({_BARE})|"((?:[^"]|"")*+)"|'((?:[^']|'')*+)'|“([^”]*)”)"""
)
_KEYWORDS = ("and", "or", "not", "in")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def choose(catalogue: Catalogue, where: str) -> list[int]:
    """Return the places in the catalogue of the documents that meet the condition."""
    test = _Parser(printable(where), catalogue).whole()
    return [place for place, fields in enumerate(catalogue.fields) if test(fields)]


def condition(chosen: Mapping[str, Iterable[str]]) -> str:
    """Write the condition for documents that have one of the given values in each field."""
    parts = []
    for field, values in chosen.items():
        listed = [_quoted(value) for value in values]
        test = f"= {listed[0]}" if len(listed) == 1 else f"in ({', '.join(listed)})"
        parts.append(f"{_quoted(field)} {test}")
    return " and ".join(parts)


def _quoted(text: str) -> str:
    if re.fullmatch(_BARE, text) and text.lower() not in _KEYWORDS:
        return text
    return '"' + text.replace('"', '""') + '"'


class _Parser:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.pieces: list[tuple[bool, str]] = []
        """Last first: whether each is a mark or a keyword, and its text."""
        text, place = text.strip(), 0
        while place < len(text):
            found = _PIECE.match(text, place)
            if found is None:
                raise _bad(tr("cannot be read from {!r} on").format(text[place:].strip()[:20]))
            mark, bare, double, single, curly = found.groups()
            if mark or (bare or "").lower() in _KEYWORDS:
                self.pieces.append((True, mark or bare.lower()))
            else:
                quoted = (double or "").replace('""', '"') + (single or "").replace("''", "'")
                self.pieces.append((False, bare or curly or quoted))
            place = found.end()
        self.pieces.reverse()

    def whole(self) -> Test:
        test = self._any(0)
        if self.pieces:
            raise self._expected(tr("'and' or 'or'"))
        return test

    def _take(self, *marks: str) -> str | None:
        if self.pieces and self.pieces[-1][0] and self.pieces[-1][1] in marks:
            return self.pieces.pop()[1]
        return None

    def _need(self, mark: str) -> None:
        if not self._take(mark):
            raise self._expected(repr(mark))

    def _text(self, what: str) -> str:
        if not self.pieces or self.pieces[-1][0]:
            raise self._expected(what)
        return " ".join(self.pieces.pop()[1].split())

    def _expected(self, what: str) -> SettingsError:
        place = (
            tr("in place of {!r}").format(self.pieces[-1][1]) if self.pieces else tr("at its end")
        )
        return _bad(tr("needs {} {}").format(what, place))

    def _any(self, depth: int) -> Test:
        tests = [self._all(depth)]
        while self._take("or"):
            tests.append(self._all(depth))
        return lambda fields: any(test(fields) for test in tests)

    def _all(self, depth: int) -> Test:
        tests = [self._one(depth)]
        while self._take("and"):
            tests.append(self._one(depth))
        return lambda fields: all(test(fields) for test in tests)

    def _one(self, depth: int) -> Test:
        if depth > MAX_NESTING:
            raise _bad(tr("is nested more than {} deep").format(MAX_NESTING))
        if self._take("not"):
            inner = self._one(depth + 1)
            return lambda fields: not inner(fields)
        if self._take("("):
            inner = self._any(depth + 1)
            self._need(")")
            return inner
        field = self.catalogue.field(self._text(tr("a field")))
        mark = self._take("=", "==", "!=", "<>", "~", "in", "not", *_ORDERS)
        if mark is None:
            raise self._expected(tr("=, !=, <, <=, >, >=, ~ or 'in'"))
        if mark == "not":
            self._need("in")
        values = self._values() if mark in ("in", "not") else [self._text(tr("a value"))]
        if mark in _ORDERS:
            return _ordered(field, _ORDERS[mark], values[0])
        if mark == "~":
            pattern = values[0].casefold()
            return lambda fields: fnmatchcase(fields.get(field, "").casefold(), pattern)
        wanted, equal = set(map(comparable, values)), mark in ("=", "==", "in")
        return lambda fields: (comparable(fields.get(field, "")) in wanted) == equal

    def _values(self) -> list[str]:
        self._need("(")
        values = [self._text(tr("a value"))]
        while self._take(","):
            values.append(self._text(tr("a value")))
        self._need(")")
        return values


def _ordered(field: str, compare: Callable[[Any, Any], bool], text: str) -> Test:
    """Return a test such as "less than".

    Only numbers and ISO dates have an order. As text, 9 would come after 10.
    """
    limit = float(text) if NUMBER.fullmatch(text) else text
    if isinstance(limit, str) and not _DATE.fullmatch(text):
        raise _bad(
            tr("compares with {!r}, which is neither a number nor a date like 1999-12-31").format(
                text
            )
        )

    def test(fields: Fields) -> bool:
        if field not in fields:
            return False
        if isinstance(limit, float) and NUMBER.fullmatch(fields[field]):
            return compare(float(fields[field]), limit)
        if isinstance(limit, str) and (date := _DATE.match(fields[field])):
            return compare(date[0], limit)
        raise SettingsError(
            tr("{} has the {} {!r}, which cannot be compared with {}.").format(
                fields["file"], field, fields[field], text
            ),
            tr("Use the field year, or begin with: {} != {} and").format(
                _quoted(field), _quoted(fields[field])
            ),
        )

    return test


def _bad(problem: str) -> SettingsError:
    return SettingsError(
        tr("The condition {}.").format(problem),
        tr('Write it like genre = news and year >= 1900, with quotes around "two words".'),
        "--where",
    )
