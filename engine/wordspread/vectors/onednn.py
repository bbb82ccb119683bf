"""A model's linear layers through oneDNN, with their weights laid out for it once.

On an AMD processor with AVX-512 that is twice as fast as torch's own MKL. With AVX2 it is slower.
"""

import torch
from transformers.activations import GELUActivation
from transformers.pytorch_utils import Conv1D

from wordspread.core.arrays import reuse_freed_memory

ROW_STEP = 32
"""oneDNN keeps a kernel for every length of row, so rows are filled up to a multiple of this."""


def pays(device: torch.device, precision: str) -> bool:
    wide = precision == "float32" and torch.backends.cpu.get_cpu_capability() == "AVX512"
    present = torch.backends.mkldnn.is_available()  # type: ignore[no-untyped-call]
    return bool(device.type == "cpu" and present and (wide or precision == "bfloat16"))


class _Linear(torch.nn.Module):
    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None, *, gelu: bool) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), 1024)
        self._bias = None if bias is None else bias.detach().clone()
        self._then = ("gelu", [], "none") if gelu else ("none", list[float](), "")

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        output: torch.Tensor = torch.ops.mkldnn._linear_pointwise(
            rows, self._weight, self._bias, *self._then
        )
        return output


def convert(model: torch.nn.Module) -> None:
    for parent in list(model.modules()):
        gelu = type(getattr(parent, "intermediate_act_fn", None)) is GELUActivation
        for name, layer in list(parent.named_children()):
            if type(layer) in (torch.nn.Linear, Conv1D):
                weight = layer.get_parameter("weight")
                bias = getattr(layer, "bias", None)
                weight_by_output = weight.T if isinstance(layer, Conv1D) else weight
                setattr(parent, name, _Linear(weight_by_output, bias, gelu=gelu))
        if gelu:
            parent.intermediate_act_fn = torch.nn.Identity()
    let_go_of_the_file(model)
    reuse_freed_memory()


def let_go_of_the_file(model: torch.nn.Module) -> None:
    """Copy the weights that still lie in the model's file, and keep all of it mapped in memory."""
    for parameter in model.parameters():
        parameter.data = parameter.data.clone()
