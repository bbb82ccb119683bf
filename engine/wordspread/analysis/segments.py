"""Two segments of a sentence, laid out as BERT reads a pair."""

from collections.abc import Sequence

import numpy as np

from wordspread.core.arrays import Ints

FOLLOWS, FOREIGN = 0, 1
"""BERT's two answers for a second segment."""


def framed(
    pairs: Sequence[tuple[Ints, Ints]], length: int, pad: int, cls: int, sep: int
) -> dict[str, Ints]:
    """Frame each pair as [CLS] first [SEP] second [SEP], under the names of the model's inputs."""
    pairs = [_trimmed(first, second, length - 3) for first, second in pairs]
    shape = len(pairs), 3 + max(len(first) + len(second) for first, second in pairs)
    ids, (segment, attended) = np.full(shape, pad), np.zeros((2, *shape), dtype=np.int64)
    for row, (first, second) in enumerate(pairs):
        middle, end = len(first) + 2, len(first) + len(second) + 3
        ids[row, :end] = np.concatenate([[cls], first, [sep], second, [sep]])
        segment[row, middle:end] = attended[row, :end] = 1
    return {"input_ids": ids, "token_type_ids": segment, "attention_mask": attended}


def _trimmed(first: Ints, second: Ints, room: int) -> tuple[Ints, Ints]:
    """Shorten the longer segment until both fit, at the end that is far from the cut."""
    kept = min(len(first), max(room // 2, room - len(second)))
    return first[len(first) - kept :], second[: room - kept]
