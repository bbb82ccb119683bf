"""Leave out of the last layer the tokens whose vectors nobody wants.

Tokens meet only in attention. What follows it, two thirds of a layer's work, treats each token by
itself. A quick run wants few of the tokens that it reads, and no run wants punctuation.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import torch

_rows: ContextVar[torch.Tensor | None] = ContextVar("rows", default=None)


def narrow(block: torch.nn.Module) -> torch.utils.hooks.RemovableHandle | None:
    """Have a layer heed `only`. Return `None` unless it is laid out as BERT's are."""
    if not all(hasattr(block, part) for part in ("attention", "intermediate", "output")):
        return None
    return block.get_submodule("attention").register_forward_hook(_keep_wanted)


@contextmanager
def only(rows: torch.Tensor | None) -> Iterator[None]:
    """Have the narrowed layer give just these tokens' vectors, or all of them."""
    token = _rows.set(rows)
    try:
        yield
    finally:
        _rows.reset(token)


def _keep_wanted(_: torch.nn.Module, __: Any, output: tuple[Any, ...]) -> tuple[Any, ...]:
    if (rows := _rows.get()) is None:
        return output
    return output[0].index_select(1, rows), *output[1:]
