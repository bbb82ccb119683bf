"""Keep some work going ahead of whoever takes its results."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from threadpoolctl import threadpool_limits

from wordspread.core.arrays import reuse_freed_memory

Item = TypeVar("Item")
Begun = TypeVar("Begun")
_MOST_THREADS = 4
"""More would only wait for Python's global lock."""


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


def on_several_cores(work: Callable[[Item], Begun], items: Iterable[Item]) -> Iterator[Begun]:
    """Yield the result for each item, in order. It suits work that is mostly numpy's."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    reuse_freed_memory()
    # The products are small, so the threads of BLAS would only keep these from a core.
    with ThreadPoolExecutor(threads) as pool, threadpool_limits(1, "blas"):
        for begun in look_ahead(
            iter(items), lambda one: pool.submit(work, one), lambda: 2 * threads
        ):
            yield begun.result()
