"""Keep some work going ahead of whoever takes its results."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Begun = TypeVar("Begun")


def look_ahead(
    items: Iterator[Item], begin: Callable[[Item], Begun], limit: Callable[[], int]
) -> Iterator[Begun]:
    """Yield what `begin` gives for each item, in order, with up to `limit()` items begun."""
    coming: deque[Begun] = deque()
    while True:
        coming.extend(map(begin, islice(items, max(0, limit() - len(coming)))))
        if not coming:
            return
        yield coming.popleft()
