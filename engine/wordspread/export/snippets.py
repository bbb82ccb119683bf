"""A use cut down to fit beside a mark."""

import unicodedata


def _width(character: str) -> int:
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def shortened(text: str, room: int) -> str:
    """`room` counts Latin letters, and a kanji takes two."""
    for size, character in enumerate(text):
        room -= _width(character)
        if room < 0:
            return text[:size] + "…"
    return text


def snippet(left: str, node: str, right: str, room: int) -> str:
    """The node in brackets, with as much of both sides as fits. A short side leaves its room."""
    node = shortened(node, room)
    room = max(0, room - sum(map(_width, node)) - 2)
    before = shortened(left[::-1], max(room // 2, room - sum(map(_width, right))))[::-1]
    return f"{before}[{node}]{shortened(right, max(0, room - sum(map(_width, before))))}"
