"""What this computer has for Wordspread, and the remedy for whatever it lacks."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from wordspread.core import crash_log
from wordspread.core.errors import WordspreadError, first_line
from wordspread.core.names import describe_bytes
from wordspread.core.wording import counted, tr
from wordspread.models import cache
from wordspread.text.japanese import Analyser
from wordspread.vectors import cuda_build

# BERT large, or a study of a hundred million words.
ROOMY_BYTES = 2 * 10**9
_OPEN_A_DISPLAY = "from PySide6.QtWidgets import QApplication; print(QApplication().platformName())"


@dataclass(frozen=True)
class Finding:
    """What the doctor has found about one part of the computer."""

    topic: str
    state: str
    remedy: str = ""
    """Empty where all is well."""


def examine(folder: Path) -> list[Finding]:
    """Check the computer, without using the network. `folder` is where studies go."""
    return [
        Finding("Wordspread", crash_log.versions()),
        *_device(),
        _display(),
        _fonts(),
        _japanese(),
        _extra(
            tr("Workers"),
            tr("No Dask. Only several GPUs or a cluster need it."),
            "dask",
            "distributed",
        ),
        _extra(tr("Training"), tr("No accelerate. Only training a model needs it."), "accelerate"),
        _models(),
        _disk(tr("Disk for studies"), folder),
        _disk(tr("Disk for models"), cache.folder()),
        Finding(tr("Crash log"), str(crash_log.path()) if crash_log.read() else tr("Empty")),
    ]


def as_text(findings: list[Finding]) -> str:
    return "\n".join(
        f"{'!' if one.remedy else ' '} {one.topic}: {one.state}"
        + (f"\n    {one.remedy}" if one.remedy else "")
        for one in findings
    )


def _output(*command: str) -> str | None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.strip()


def _device() -> list[Finding]:
    try:
        from wordspread.vectors import cards, devices
    except (ImportError, OSError) as error:
        broken = tr("PyTorch cannot be loaded ({}).").format(first_line(error))
        return [Finding(tr("Device"), broken, tr("Install Wordspread again."))]
    device, cuda = devices.choose_device("auto"), devices.cuda_version()
    found = Finding(tr("Device"), f"{devices.describe(device)}, PyTorch {version('torch')}")
    gpus = cuda_build.ask_driver("name,driver_version")
    state, remedy = "; ".join((gpus or "").splitlines()), ""
    if (unusable := cards.first_unusable()) is not None:
        state, remedy = " ".join(filter(None, [state and f"{state}.", unusable[0]])), unusable[1]
    elif gpus is None and shutil.which("nvidia-smi"):
        state = tr("NVIDIA’s driver does not answer.")
        remedy = tr("If this computer has such a GPU, restart it, or install the driver again.")
    elif not gpus:
        state = tr("No NVIDIA driver. Only an NVIDIA GPU needs one.")
    elif cuda is None:
        card = cuda_build.oldest_card()
        remedy = tr("This PyTorch has no CUDA. To use the GPU, run: {}").format(
            cuda_build.install_command(card.build if card else "cu126")
        )
    elif device.type != "cuda":
        remedy = tr(
            "PyTorch cannot use the GPU. Install a driver for CUDA {}, and check that "
            "CUDA_VISIBLE_DEVICES does not hide it."
        ).format(cuda)
    return [found, Finding(tr("Driver"), state, remedy)]


def _display() -> Finding:
    named = next(filter(None, map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))), "")
    if not (named or os.environ.get("QT_QPA_PLATFORM")) and sys.platform == "linux":
        state = tr("None. The command line works, and the image shows the window in a browser.")
        return Finding(tr("Display"), state)
    # In another process, since Qt ends the one that cannot reach its display.
    if kind := _output(sys.executable, "-c", _OPEN_A_DISPLAY):
        return Finding(tr("Display"), f"{kind} {named}".strip())
    return Finding(
        tr("Display"),
        tr("The window cannot open on {}.").format(named or tr("this display")),
        tr(
            "Check that the display answers. On Debian and Ubuntu, packaging/system-packages.sh "
            "installs the libraries that Qt needs."
        ),
    )


def _fonts() -> Finding:
    from wordspread.export import canvas

    fonts = canvas.installed_fonts()
    if set(fonts).isdisjoint(canvas.CJK_FONTS):
        remedy = tr("For Japanese labels, install a font such as IPAexGothic or Noto Sans CJK JP.")
        return Finding(tr("Fonts"), ", ".join(fonts), remedy)
    return Finding(tr("Fonts"), ", ".join(fonts))


def _japanese() -> Finding:
    try:
        Analyser()
    except WordspreadError as error:
        return Finding(tr("Japanese"), error.problem, error.remedy)
    return Finding(tr("Japanese"), _versions("fugashi", "unidic-lite"))


def _versions(*names: str) -> str:
    return ", ".join(f"{name} {version(name)}" for name in names)


def _extra(topic: str, absent: str, *names: str) -> Finding:
    try:
        return Finding(topic, _versions(*names))
    except PackageNotFoundError:
        return Finding(topic, absent)


def _nearest(folder: Path) -> Path:
    folder = folder.absolute()
    return next(one for one in (folder, *folder.parents) if os.access(one, os.F_OK))


def _models() -> Finding:
    models, folder = cache.listed(), cache.folder()
    state = tr("{}: {}, {}").format(
        folder,
        counted("%n model(s)", sum(one.whole for one in models)),
        describe_bytes(sum(one.size for one in models)),
    )
    remedy = tr("No model can be saved there. Set HF_HOME to a folder that you can write to.")
    return Finding(tr("Models"), state, "" if os.access(_nearest(folder), os.W_OK) else remedy)


def _disk(topic: str, folder: Path) -> Finding:
    free = shutil.disk_usage(_nearest(folder)).free
    state = tr("{} free in {}").format(describe_bytes(free), folder.absolute())
    remedy = tr("Free some space: a large model or study takes 2 GB.")
    return Finding(topic, state, remedy if free < ROOMY_BYTES else "")
