"""Where the model runs, in what precision, and on how many tokens at a time."""

from collections.abc import Callable

import numpy as np
import torch

from wordspread.core.errors import ModelError, SettingsError
from wordspread.core.settings import Precision
from wordspread.core.wording import tr
from wordspread.vectors import cards

DTYPES = {"float32": torch.float32, "float16": torch.float16, "bfloat16": torch.bfloat16}
# A CPU is fastest while a batch's activations stay near its cache. A GPU wants far more.
BATCH_TOKENS = {"cpu": 1280, "mps": 4096, "cuda": 32768}
_SIGNS_OF_NO_MEMORY = (
    *("out of memory", "allocate memory", "not enough memory", "bad_alloc"),
    "alloc_failed",  # cuBLAS and cuDNN.
    "invalid buffer size",  # Apple's GPUs.
)


def choose_device(name: str) -> torch.device:
    if name == "auto":
        if usable := cards.usable():
            return torch.device("cuda", usable[0]) if usable[0] else torch.device("cuda")
        return torch.device("mps" if torch.backends.mps.is_available() else "cpu")
    kind, colon, number = name.lower().partition(":")
    if kind not in BATCH_TOKENS or (colon and not number.isdecimal()):
        raise SettingsError(
            tr("{!r} is not a device.").format(name),
            tr("Choose auto, cpu, cuda, cuda:N or mps."),
            "--device",
        )
    present = {
        "cpu": 1,
        "cuda": torch.cuda.device_count(),
        "mps": int(torch.backends.mps.is_available()),
    }
    if int(number or 0) >= present[kind]:
        raise ModelError(
            tr("This computer has no {} device that PyTorch can use.").format(name),
            tr("Let Wordspread choose the device."),
            "--device auto",
        )
    if kind == "cuda" and not cards.is_usable(int(number or 0)):
        raise ModelError(*cards.why_unusable(int(number or 0)))
    return torch.device(kind, int(number)) if colon else torch.device(kind)


def why_the_cpu(name: str) -> str | None:
    """Return what to tell the user, if "auto" has to pass over this computer's GPU."""
    if name != "auto" or cards.usable() or (unusable := cards.first_unusable()) is None:
        return None
    return " ".join([unusable[0], tr("The work goes on on the CPU."), unusable[1]])


def choose_precision(precision: Precision, device: torch.device) -> str:
    if precision == "bfloat16" and not has_bfloat16(device):
        return "float32"  # Emulating it would be both slower and less exact.
    if precision != "auto":
        return precision
    return "float16" if device.type == "cuda" and cards.has_fast_float16(device) else "float32"


def has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def upload(values: np.ndarray, device: torch.device) -> torch.Tensor:
    """Copy values to the device.

    From pinned memory, the copy joins a GPU's queue and this thread goes on.
    """
    tensor = torch.from_numpy(values)
    if device.type == "cuda":
        with torch.cuda.device(device):  # Or pinning would wake the first GPU too.
            return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


def download(*tensors: torch.Tensor) -> Callable[[], list[np.ndarray]]:
    """Begin to copy them, beside the GPU's next work. The result waits for the copies."""
    if tensors[0].device.type != "cuda":
        return lambda: [tensor.numpy() for tensor in tensors]
    with torch.cuda.device(tensors[0].device):
        stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            copies = [tensor.to("cpu", non_blocking=True) for tensor in tensors]
        copied = stream.record_event()
    for tensor in tensors:
        tensor.record_stream(stream)

    def arrived() -> list[np.ndarray]:
        copied.synchronize()
        return [copy.numpy().copy() for copy in copies]  # Pinned memory is scarce.

    return arrived


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return "Apple GPU" if device.type == "mps" else "CPU"


def is_out_of_memory(error: BaseException) -> bool:
    """Return whether an error means that memory ran out.

    Only PyTorch's own CUDA memory has an exception for it. The rest say so in their words.
    """
    text = str(error).lower()
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or any(
        sign in text for sign in _SIGNS_OF_NO_MEMORY
    )


def release_memory(device: torch.device) -> None:
    if device.type == "cuda":
        torch.cuda.empty_cache()
    elif device.type == "mps":
        torch.mps.empty_cache()


def cuda_version() -> str | None:
    """Return the version of CUDA that this PyTorch was built for."""
    return torch.version.cuda
