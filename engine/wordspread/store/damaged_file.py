"""Read a damaged SQLite file page by page, since SQLite itself stops at the first fault.

Python's sqlite3 lacks SQLite's recovery extension. This follows sqlite.org/fileformat2.html, as far
as a study uses it.
"""

import mmap
import re
import sqlite3
import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cached_property
from typing import Any

PAGE = 4096
_INNER_INDEX, _INNER_TABLE, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_POINTERS_ON_A_PAGE = PAGE // 5
_HAS_A_PARENT = 5
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)
_DEEPEST = 20
_FAULTS = (IndexError, ValueError, struct.error)

Row = tuple[int | None, list[Any]]
"""Its rowid, unless its table has none, and its values."""


class DamagedFile:
    """The rows that can still be found in the bytes of a study."""

    def __init__(self, data: bytes | mmap.mmap) -> None:
        self._data = data
        self.with_losses: set[int] = set()
        """The root pages of the tables that have been found to lack something."""

    def tables(self) -> dict[str, tuple[int, list[str]]]:
        """Return each table's root page and its columns, as far as the file still says them."""
        found = {}
        with closing(sqlite3.connect(":memory:")) as scratch:
            for _, values in self.rows(1):
                with suppress(sqlite3.Error, TypeError, ValueError):
                    _, name, _, root, statement = values
                    if re.match(r"CREATE TABLE \w+ ?\(", statement):
                        scratch.execute(statement)
                        columns = scratch.execute("SELECT name FROM pragma_table_info(?)", [name])
                        found[name] = root, [column for (column,) in columns]
        return found

    def rows(self, root: int) -> Iterator[Row]:
        return self._rows(root, root, set(), 0)

    def _rows(self, root: int, number: int, seen: set[int], depth: int) -> Iterator[Row]:
        if number in seen or depth > _DEEPEST:
            return
        seen.add(number)
        children: list[int] = []
        try:
            page, head = self._page(number), 100 if number == 1 else 0
            kind, cells, last_child = struct.unpack_from(">B2xH3xI", page, head)
            if kind not in (_INNER_INDEX, _INNER_TABLE, _INDEX_LEAF, _TABLE_LEAF):
                raise ValueError(kind)
            inner = kind in (_INNER_INDEX, _INNER_TABLE)
            starts = struct.unpack_from(f">{cells}H", page, head + (12 if inner else 8))
            if inner:
                children = [int.from_bytes(page[at : at + 4]) for at in starts] + [last_child]
        except _FAULTS:
            self.with_losses.add(root)
            kind, inner, starts, children = _INNER_TABLE, True, (), self._children[number]
        for start in starts if kind != _INNER_TABLE else ():
            try:
                row = self._cell(page, start + 4 if inner else start, kind == _TABLE_LEAF)
            except _FAULTS:
                self.with_losses.add(root)
            else:
                yield row
        for child in children:
            yield from self._rows(root, child, seen, depth + 1)

    def _page(self, number: int) -> bytes:
        page = self._data[(number - 1) * PAGE : number * PAGE]
        if number < 1 or len(page) < PAGE:
            raise IndexError(number)
        return page

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        """The pages below each page, from the map that lets the file shrink."""
        children = defaultdict(list)
        for number in range(2, len(self._data) // PAGE + 1, _POINTERS_ON_A_PAGE + 1):
            entries = struct.iter_unpack(">BI", self._page(number)[: 5 * _POINTERS_ON_A_PAGE])
            for child, (kind, parent) in enumerate(entries, number + 1):
                if kind == _HAS_A_PARENT:
                    children[parent].append(child)
        return children

    def _cell(self, page: bytes, at: int, has_rowid: bool) -> Row:
        size, at = _varint(page, at)
        rowid, at = _varint(page, at) if has_rowid else (None, at)
        if size > len(self._data):
            raise ValueError(size)
        most = PAGE - 35 if has_rowid else (PAGE - 12) * 64 // 255 - 23
        least = (PAGE - 12) * 32 // 255 - 23
        here = size if size <= most else least + (size - least) % (PAGE - 4)
        here = least if here > most else here
        payload, following = bytearray(page[at : at + here]), page[at + here : at + here + 4]
        while len(payload) < size:
            overflow = self._page(int.from_bytes(following))
            payload += overflow[4:]
            following = overflow[:4]
        return rowid, _record(bytes(payload[:size]))


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return a number and the place after it."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    return number << 8 | data[at + 8], at + 9


def _record(payload: bytes) -> list[Any]:
    start, at = _varint(payload, 0)
    values: list[Any] = []
    end = start
    while at < start:
        kind, at = _varint(payload, at)
        size = (kind - 12) // 2 if kind >= 12 else (*_INTEGER_BYTES, 8, 0, 0)[kind]
        content, end = payload[end : end + size], end + size
        if kind >= 12:
            values.append(content.decode() if kind % 2 else content)
            if kind % 2 and b"\0" in content:  # A study's texts have none, so it was wiped.
                raise ValueError(kind)
        elif kind == 7:
            values.append(struct.unpack(">d", content)[0])
        elif kind in (0, 8, 9):
            values.append(kind - 8 if kind else None)
        else:
            values.append(int.from_bytes(content, signed=True))
    if end != len(payload) or not values:
        raise ValueError(end)
    return values
