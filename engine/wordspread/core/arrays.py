"""Array types, and index arithmetic for ragged rows that lie end to end in one array."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def starts_of(lengths: Ints) -> Ints:
    """Return where each row starts."""
    return np.cumsum(lengths) - lengths


def row_of(lengths: Ints) -> Ints:
    """Return each element's row."""
    return np.repeat(np.arange(len(lengths)), lengths)


def places_in(lengths: Ints) -> Ints:
    """Return each element's place in its row: lengths 2, 3 give 0, 1, 0, 1, 2."""
    return np.arange(lengths.sum()) - np.repeat(starts_of(lengths), lengths)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Return the indices of many slices, end to end."""
    return np.repeat(starts, lengths) + places_in(lengths)


def distinct(values: Ints) -> Ints:
    """Return the distinct values, rising. From numpy 2.3 on, np.unique takes many times as long."""
    ordered = np.sort(values)
    new: Mask = np.append(True, ordered[1:] != ordered[:-1])
    return ordered[new[: len(ordered)]]


def run_starts(*columns: NDArray[Any]) -> Ints:
    """Return where each run of equal rows starts, in columns that are sorted together."""
    new = np.zeros(len(columns[0]), dtype=np.bool_)
    new[:1] = True
    for column in columns:
        new[1:] |= column[1:] != column[:-1]
    return np.flatnonzero(new)


def find_in(rising: Ints, values: Ints) -> Ints:
    """Return each value's place among the rising ones, or −1."""
    if not len(rising):
        return np.full(len(values), -1)
    places = np.minimum(np.searchsorted(rising, values), len(rising) - 1)
    return np.where(rising[places] == values, places, -1)


def batches_of(sizes: Ints, most: int) -> Iterator[slice]:
    """Cut rows into batches whose sizes add up to `most` or less. A batch has at least one row."""
    ends, start = np.cumsum(sizes), 0
    while start < len(sizes):
        fitting = int(np.searchsorted(ends, ends[start] - sizes[start] + most, side="right"))
        yield slice(start, max(fitting, start + 1))
        start = max(fitting, start + 1)


def reuse_freed_memory() -> None:
    """Have Linux keep the memory of freed arrays, or each new one costs a page fault every 4 KB.

    Its allocator keeps blocks up to the size of the largest that has been freed, to 32 MB.
    """
    np.empty(31 * 2**20, dtype=np.uint8)
