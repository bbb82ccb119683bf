"""Have a processor work in memory that it uses again and again, and with fewer products.

The widest tensor is too large for the allocator to keep, so a new one costs a page fault for every
4 KB, twice in each layer. That is a tenth of BERT's time.
"""

import threading
from functools import partial

import torch

from wordspread.core.arrays import reuse_freed_memory
from wordspread.vectors import fused_gelu, onednn, strassen

_BLOCK_ROWS = 32
"""GELU takes this many at a time, so that oneDNN needs only one kernel for it."""


def pays(device: torch.device, precision: str) -> bool:
    return (device.type, precision) == ("cpu", "float32") and not onednn.pays(device, precision)


class _LinearWithGelu(torch.nn.Module):
    """Its output lasts until this thread next calls any layer of the model."""

    def __init__(self, linear: torch.nn.Linear, of_thread: threading.local) -> None:
        super().__init__()
        self._linear: torch.nn.Linear | strassen.Linear = linear
        self._of_thread = of_thread

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        rows, linear = tokens.flatten(0, -2), self._linear
        room = self._room(-(-len(rows) // _BLOCK_ROWS) * _BLOCK_ROWS, linear.out_features)
        if isinstance(linear, strassen.Linear):
            output: torch.Tensor = linear(rows, out=room)
        else:
            output = torch.addmm(linear.bias, rows, linear.weight.T, out=room[: len(rows)])
        for block in room.split(_BLOCK_ROWS):  # type: ignore[no-untyped-call]
            torch.ops.aten.gelu_(block)
        return output.view(*tokens.shape[:-1], -1)

    def _room(self, rows: int, width: int) -> torch.Tensor:
        room: torch.Tensor | None = getattr(self._of_thread, "room", None)
        if room is None or len(room) < rows * width:
            room = self._of_thread.room = torch.zeros(rows * width)
        return room[: rows * width].view(rows, width)


def convert(model: torch.nn.Module) -> None:
    fused_gelu.convert(model, partial(_LinearWithGelu, of_thread=threading.local()))
    if not has_converted(model):  # Other families have values so large that sums would lose digits.
        return
    strassen.convert(model)
    onednn.let_go_of_the_file(model)
    reuse_freed_memory()


def has_converted(model: torch.nn.Module) -> bool:
    return any(isinstance(module, _LinearWithGelu) for module in model.modules())
