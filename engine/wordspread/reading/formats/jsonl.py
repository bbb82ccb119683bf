"""JSON Lines: an object on each line, as a row of a table."""

import json
from collections.abc import Iterator
from typing import Any

from wordspread.core.errors import CorpusError
from wordspread.core.settings import field_name
from wordspread.core.wording import tr
from wordspread.reading.formats import table
from wordspread.reading.items import Input, Item

MAX_DEPTH = 50


def recognises(lines: list[str]) -> bool:
    first = next(filter(str.strip, lines), "").strip()
    # A very long first line is cut short.
    return (
        first[:1] == "{"
        and first[1:].lstrip()[:1] == '"'
        and (first[-1] == "}" or len(first) > 10_000)
    )


def read(file: Input) -> Iterator[Item]:
    return table.read(file, _records(file))


def _records(file: Input) -> Iterator[table.Record]:
    for number, line in file.lines(clean=False):
        if not line.strip():
            continue
        try:
            value = json.loads(line, strict=False, parse_int=str, parse_float=str)
            if not isinstance(value, dict):
                raise ValueError(tr("it is no object"))
            record = dict(_cells(value, "", 0))
        except RecursionError:
            raise CorpusError(
                tr("line {} is nested more than {} deep.").format(number, MAX_DEPTH),
                tr("Mend the line."),
            ) from None
        except ValueError as error:
            raise CorpusError(
                tr("line {} is not a JSON object ({}).").format(
                    number, getattr(error, "msg", error)
                ),
                tr("Mend the line."),
            ) from None
        yield number, record


def _cells(value: Any, name: str, depth: int) -> Iterator[tuple[str, str]]:
    """Yield a value's cells by their names.

    An inner object's keys follow a dot. A list of strings gives a line for each.
    """
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _cells(inner, f"{name}.{key}" if name else key, depth + 1)
    elif isinstance(value, list) and all(isinstance(inner, str) for inner in value):
        yield field_name(name), "\n\n".join(value)
    elif isinstance(value, list):
        for place, inner in enumerate(value, 1):
            yield from _cells(inner, f"{name}.{place}", depth + 1)
    elif value is not None:
        yield field_name(name), value if isinstance(value, str) else json.dumps(value)
