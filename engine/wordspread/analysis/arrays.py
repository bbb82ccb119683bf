"""Array types, and index arithmetic for ragged rows that lie end to end in one array."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def starts_of(lengths: Ints) -> Ints:
    """Where each row starts."""
    return np.cumsum(lengths) - lengths


def row_of(lengths: Ints) -> Ints:
    """Each element's row."""
    return np.repeat(np.arange(len(lengths)), lengths)


def places_in(lengths: Ints) -> Ints:
    """Each element's place in its row: lengths 2, 3 give 0, 1, 0, 1, 2."""
    return np.arange(lengths.sum()) - np.repeat(starts_of(lengths), lengths)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The indices of many slices, end to end."""
    return np.repeat(starts, lengths) + places_in(lengths)


def distinct(values: Ints) -> Ints:
    """np.unique, which from numpy 2.3 on hashes, and takes many times as long."""
    ordered = np.sort(values)
    new: Mask = np.append(True, ordered[1:] != ordered[:-1])
    return ordered[new[: len(ordered)]]
