"""Attention for sentences that lie end to end in one row, with no padding."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from wordspread.core.arrays import Ints
from wordspread.vectors import devices

NAME = "wordspread_packed"
# Architectures whose tokens meet only in plain attention over the whole sentence, and that take
# their positions from `position_ids`. The tests check each one against its own forward pass.
PACKABLE = frozenset(
    {"albert", "bert", "camembert", "distilbert", "electra", "roberta", "xlm-roberta"}
    | {"gpt2", "gpt_neox", "llama"}
)

Attention = Callable[[torch.Tensor, torch.Tensor, torch.Tensor, float | None], torch.Tensor]
"""From queries, keys and values of (tokens, heads, width), and their scale."""

_attention: ContextVar[Attention] = ContextVar("attention")


def varlen_kernel(device: torch.device) -> Callable[..., Any] | None:
    """Return the kernel that attends within every sentence of a row in one launch, if any.

    It is torch's memory-efficient one. FlashAttention's tiles are mostly empty at the length of a
    sentence, which makes it half as fast, and it has neither float32 nor older cards.
    """
    return torch.ops.aten._efficient_attention_forward if device.type == "cuda" else None


@contextmanager
def packed(
    lengths: Ints, device: torch.device, kernel: Callable[..., Any] | None, *, causal: bool
) -> Iterator[None]:
    """Tell the attention where the sentences lie. It is fastest when they are sorted by length."""
    if kernel is None:
        runs = [(len(list(run)), length) for length, run in groupby(lengths.tolist())]
        token = _attention.set(partial(_run_by_run, runs, causal))
    else:
        edges = devices.upload(np.append(0, np.cumsum(lengths)).astype(np.int32), device)
        token = _attention.set(partial(_at_once, kernel, edges, int(lengths.max()), causal))
    try:
        yield
    finally:
        _attention.reset(token)


def _at_once(
    kernel: Callable[..., Any],
    edges: torch.Tensor,
    longest: int,
    causal: bool,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    scale: float | None,
) -> torch.Tensor:
    if (sharing := query.shape[1] // key.shape[1]) > 1:  # The kernel has no option for that.
        key, value = (part.repeat_interleave(sharing, dim=1) for part in (key, value))
    inputs = query[None], key[None], value[None], None, edges, edges, longest, longest
    output, *_ = kernel(*inputs, dropout_p=0.0, custom_mask_type=int(causal), scale=scale)
    attended: torch.Tensor = output[0]
    return attended


def _run_by_run(
    runs: list[tuple[int, int]],
    causal: bool,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    scale: float | None,
) -> torch.Tensor:
    """Attend within each run of equally long sentences.

    A run of equal sentences is an ordinary batch, and a view of the row. For so few tokens, a
    processor is faster in float32 than in bfloat16.
    """
    sizes, output = [count * length for count, length in runs], torch.empty_like(query)
    dtype = torch.float32 if query.device.type == "cpu" else query.dtype
    rows = (torch.split(one, sizes) for one in (output, query, key, value))
    for run, place, *parts in zip(runs, *rows, strict=True):
        q, k, v = (part.to(dtype).unflatten(0, run).transpose(1, 2) for part in parts)
        attended = scaled_dot_product_attention(
            q, k, v, is_causal=causal, scale=scale, enable_gqa=q.shape[1] != k.shape[1]
        )
        place.unflatten(0, run).copy_(attended.transpose(1, 2))
    return output


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Attend within each sentence, from (1, heads, tokens, width) to (1, tokens, heads, width)."""
    q, k, v = (part[0].transpose(0, 1) for part in (query, key, value))
    return _attention.get()(q, k, v, scaling)[None], None


AttentionInterface.register(NAME, _attend)
