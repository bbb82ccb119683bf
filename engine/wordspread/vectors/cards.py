"""What this PyTorch can do with each NVIDIA card."""

import platform
import re
import sys
import warnings

import torch

from wordspread.core.wording import tr
from wordspread.vectors.cuda_build import OLDEST_SERVED, install_command

_WITHOUT_TENSOR_CORES = re.compile(r"GTX 16\d\d|MX ?[45]50|\bT(?:[456]\d0|1[02]00|2000)\b")


def _capability(card: int) -> tuple[int, int]:
    with warnings.catch_warnings(action="ignore"):  # Ours is the message that names the remedy.
        return torch.cuda.get_device_capability(card)


def _built_for() -> list[tuple[str, tuple[int, int]]]:
    """Return each kind of code in this PyTorch, "sm" or "compute", with its generation of cards."""
    found = (re.match(r"(sm|compute)_(\d+)(\d)", name) for name in torch.cuda.get_arch_list())
    return [(one[1], (int(one[2]), int(one[3]))) for one in found if one]


def is_usable(card: int) -> bool:
    """Return whether this PyTorch has code for a card.

    Machine code runs within its generation, and "compute" code on any later card too.
    """
    own, built = _capability(card), _built_for()
    return not built or any(
        generation <= own and (kind == "compute" or generation[0] == own[0])
        for kind, generation in built
    )


def _present() -> range:
    return range(torch.cuda.device_count() if torch.cuda.is_available() else 0)


def usable() -> list[int]:
    return [card for card in _present() if is_usable(card)]


def first_unusable() -> tuple[str, str] | None:
    """Return the problem and the remedy for a card that this PyTorch has no code for, if any."""
    return next((why_unusable(card) for card in _present() if not is_usable(card)), None)


def why_unusable(card: int) -> tuple[str, str]:
    own, name = _capability(card), torch.cuda.get_device_name(card)
    problem = tr("This PyTorch cannot use the {}.").format(name)
    if own < OLDEST_SERVED:
        return problem, tr("The card is too old for any PyTorch that Wordspread runs on.")
    older = own < min(generation for _, generation in _built_for())
    return problem, tr("To use it, run: {}").format(install_command("cu126" if older else "cu130"))


def has_fast_float16(device: torch.device) -> bool:
    """Return whether a card has tensor cores.

    Without tensor cores, float16 can be slower than float32.
    """
    name = torch.cuda.get_device_name(device)
    return _capability(device.index or 0) >= (7, 0) and not _WITHOUT_TENSOR_CORES.search(name)


def stay_on_the_card(device: torch.device) -> None:
    """Make PyTorch report a full card. Windows would go on in main memory, at a crawl."""
    if sys.platform == "win32" or "microsoft" in platform.release().lower():
        free, total = torch.cuda.mem_get_info(device)
        ours = free + torch.cuda.memory_reserved(device)
        torch.cuda.set_per_process_memory_fraction(0.95 * ours / total, device.index or 0)
