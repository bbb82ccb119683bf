"""A use cut down to fit beside a mark."""

import unicodedata
from typing import Protocol


class Parted(Protocol):
    """A line of text in three parts: before the word, the word, and after it."""

    @property
    def left(self) -> str: ...
    @property
    def node(self) -> str: ...
    @property
    def right(self) -> str: ...


def _width(character: str) -> int:
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def shortened(text: str, room: int) -> str:
    """Cut a text short. `room` counts Latin letters, and a kanji takes two."""
    for size, character in enumerate(text):
        room -= _width(character)
        if room < 0:
            whole = text[: size + 1].rpartition(" ")[0]  # At a word's end, if one is near.
            return (whole if len(whole) > max(size - 10, size / 2) else text[:size]) + "…"
    return text


def sides(use: Parted, room: int) -> tuple[str, str, str]:
    """Return the node, with as much of both sides as fits.

    A short side leaves its room to the other.
    """
    left, node, right = use.left, shortened(use.node, room), use.right
    room = max(0, room - sum(map(_width, node)))
    before = shortened(left[::-1], max(room // 2, room - sum(map(_width, right))))[::-1]
    return before, node, shortened(right, max(0, room - sum(map(_width, before))))


def snippet(use: Parted, room: int) -> str:
    return "{}[{}]{}".format(*sides(use, room - 2))
