"""Every document's fields: its own, and those that its file's name and folders imply."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from wordspread.core.dates import date_field, year, year_of_date
from wordspread.core.errors import SettingsError
from wordspread.core.records import Document
from wordspread.core.settings import field_name
from wordspread.core.wording import tr

Fields = Mapping[str, str]

NUMBER = re.compile(r"[-+]?\d{1,15}(?:\.\d+)?")
_CODE = re.compile(r"\w+://|[0-9a-fA-F-]{16,}$|(?=\D*\d)[A-Za-z0-9_+/=]{24,}$")
_MOST_NAME_PARTS = 6


@dataclass(frozen=True)
class Value:
    """One value of a field, and the number of words in its documents."""

    text: str
    words: int


@dataclass(frozen=True, eq=False)
class Catalogue:
    """A corpus's documents, each with its fields."""

    documents: Sequence[Document]
    fields: Sequence[Fields]

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for fields in self.fields for name in fields))

    @cached_property
    def offered(self) -> list[str]:
        """The fields for a menu: not those that hold hashes, addresses or other long codes."""
        sample = self.fields[:: len(self.fields) // 50 + 1]

        def is_code(name: str) -> bool:
            values = [fields[name] for fields in sample if name in fields]
            return name != "file" and 2 * sum(bool(_CODE.match(one)) for one in values) > len(
                values
            )

        return [name for name in self.names if not is_code(name)]

    def copies(self) -> list[Document]:
        """Return the documents, with the fields from their file names made their own."""
        return [
            replace(document, metadata={k: v for k, v in fields.items() if k != "file"})
            for document, fields in zip(self.documents, self.fields, strict=True)
        ]

    def field(self, name: str) -> str:
        if field_name(name) not in self.names:
            raise SettingsError(
                tr("The corpus has no field {!r}.").format(name),
                tr("Choose one of {}.").format(", ".join(self.names)),
            )
        return field_name(name)

    def values(self, field: str) -> list[Value]:
        """Return the field's values in order, and last "" for documents that have none.

        Spellings that compare as equal are one value.
        """
        spelt: dict[str | float, str] = {}
        words: Counter[str | float] = Counter()
        for document, fields in zip(self.documents, self.fields, strict=True):
            text = fields.get(field, "")
            spelt.setdefault(key := comparable(text), text)
            words[key] += document.words
        order = sorted(spelt, key=lambda key: value_order(spelt[key]))
        return [Value(spelt[key], words[key]) for key in order]


def comparable(value: str) -> str | float:
    """Return what a field's value is compared by: 7 equals 7.0, but not the code 007."""
    is_code = value.startswith("0") and value[1:2].isdigit()
    return float(value) if NUMBER.fullmatch(value) and not is_code else value.casefold()


def value_order(value: str) -> tuple[bool, bool, str | float]:
    key = comparable(value)
    return key == "", isinstance(key, str), key


def natural_order(value: str) -> list[str | float]:
    """Return a key by which "week 2" comes before "week 10"."""
    parts = re.split(r"(\d{1,15})", value.casefold())
    return [float(part) if at % 2 else part for at, part in enumerate(parts)]


def catalogue(
    documents: Sequence[Document], formats: Mapping[str, str | None] | None = None
) -> Catalogue:
    """Make the catalogue of these documents.

    `formats` has all the files of their whole corpus, so that a subcorpus keeps its fields.
    """
    documents = [document for document in documents if document.skipped is None]
    implied = _implied(tuple((formats or {one.file: one.format for one in documents}).items()))
    return Catalogue(documents, [_dated(one.metadata, implied[one.file]) for one in documents])


@lru_cache(maxsize=1)  # Each subcorpus of a corpus asks the same.
def _implied(files: tuple[tuple[str, str | None], ...]) -> Mapping[str, Mapping[str, str]]:
    """Return the fields that follow from the files' names, given each with its format."""
    formats = dict(files)
    paths = {name: name.split("/") for name in formats}
    parts = {name: re.split("[-_ ]+", path[-1].partition(".")[0]) for name, path in paths.items()}
    years = {name: _year_of_file(path) for name, path in paths.items()}
    # These two number their files, and 1661 is no year. Nor is a number that few names have.
    dated = [name for name in years if years[name] and formats[name] not in ("gutenberg", "aozora")]
    sizes = Counter(map(len, parts.values()))
    size = next((n for n, count in sizes.items() if count >= 0.9 * len(paths)), 0)
    columns: dict[str, dict[str, str]] = {
        "folder": {name: path[-2] for name, path in paths.items() if len(path) > 1}
    }
    deepest = max(map(len, paths.values()), default=0) - 1
    for level in range(deepest if deepest > 1 else 0):
        column = {name: path[level] for name, path in paths.items() if len(path) > level + 1}
        if column != columns["folder"] and len(set(map(column.get, paths))) > 1:
            columns[f"folder_{level + 1}"] = column
    for place in range(size if 1 < size <= _MOST_NAME_PARTS else 0):
        column = {name: found[place] for name, found in parts.items() if len(found) == size}
        if len(set(column.values())) > 1:
            columns[f"name_{place + 1}"] = column
    if len(dated) >= 0.9 * len(paths):
        columns["year"] = {name: years[name] for name in dated}
    return {
        name: {"file": name} | {key: one[name] for key, one in columns.items() if one.get(name)}
        for name in paths
    }


def _year_of_file(path: list[str]) -> str:
    """Return the year in a file's path.

    A serial number can look like a year, so the name must agree with a dated folder.
    """
    own, folder = (year(text) for text in (path[-1], "/".join(path[:-1])))
    span = 100 if folder.endswith("00") else 10 if folder.endswith("0") else 1
    if own >= "1400" and (not folder or 0 <= int(own) - int(folder) < span):
        return own
    return folder if folder >= "1400" else ""


def _dated(own: Fields, implied: Fields) -> dict[str, str]:
    fields = {**own} | {name: value for name, value in implied.items() if name not in own}
    dated_by = date_field(own)
    found = implied.get("year", "") if dated_by is None else year_of_date(own[dated_by])
    if "year" not in own:
        fields.pop("year", None)
    if found:
        fields.setdefault("year", found)
        fields.setdefault("decade", f"{found[:3]}0")
    return fields


_LIKELY_FIELDS = ("genre", "decade", "categories", "type", "author", "folder")


def likely_field(catalogue: Catalogue) -> str:
    """Return a field that puts the documents into a few groups."""
    likely = [name for name in _LIKELY_FIELDS if name in catalogue.names]
    for field in [*likely, *catalogue.names[:20]]:
        groups = sum(bool(value.text) for value in catalogue.values(field))
        if 1 < groups <= min(50, len(catalogue.documents) - 1):
            return field
    return "file"
