"""Attention for sentences that lie end to end in one row, with no padding."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import groupby
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from wordspread.analysis.arrays import Ints

NAME = "wordspread_packed"
# Architectures whose tokens meet only in plain attention over the whole sentence, and that take
# their positions from `position_ids`. The tests check each one against its own forward pass.
PACKABLE = frozenset(
    {"albert", "bert", "camembert", "distilbert", "electra", "roberta", "xlm-roberta"}
    | {"gpt2", "gpt_neox", "llama"}
)

# The row's runs of sentences of equal length, as (sentences, length), and whether it is causal.
_row: ContextVar[tuple[list[tuple[int, int]], bool]] = ContextVar("row")


@contextmanager
def packed(lengths: Ints, *, causal: bool) -> Iterator[None]:
    """Tell the attention where the sentences lie. It is fastest when they are sorted by length."""
    runs = [(len(list(run)), length) for length, run in groupby(lengths.tolist())]
    token = _row.set((runs, causal))
    try:
        yield
    finally:
        _row.reset(token)


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """From (1, heads, tokens, width) to (1, tokens, heads, width).

    A run of equal sentences is an ordinary batch, and a view of the row: nothing is copied.
    """
    runs, causal = _row.get()
    sizes = [count * length for count, length in runs]
    pieces = (torch.split(part[0].transpose(0, 1), sizes) for part in (query, key, value))
    outputs = []
    for run, *parts in zip(runs, *pieces, strict=True):
        q, k, v = (part.unflatten(0, run).transpose(1, 2) for part in parts)
        output = scaled_dot_product_attention(
            q, k, v, is_causal=causal, scale=scaling, enable_gqa=q.shape[1] != k.shape[1]
        )
        outputs.append(output.transpose(1, 2).flatten(0, 1))
    return torch.cat(outputs)[None], None


AttentionInterface.register(NAME, _attend)
