"""Notice an NVIDIA card that this PyTorch cannot use, and fetch the build that can.

The installer for Windows puts a folder for that build first on Python's path. The folder comes into
being only after the new build has computed on the card, so a failure leaves the CPU's in place.
Nothing here imports torch.
"""

import os
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from wordspread.core.errors import ModelError, cannot_write
from wordspread.core.names import describe_bytes
from wordspread.core.progress import Progress, Report, StopFlag, Work, check, finish
from wordspread.core.systems import NO_CONSOLE
from wordspread.core.wording import tr

INDEX = "https://download.pytorch.org/whl"
OLDEST_SERVED = (5, 0)
NEEDED_BYTES = 10 * 10**9
"""The download, and what it unpacks to."""
_TURING, _DRIVER_OF_CUDA_13, _BLACKWELL = (7, 5), 580, (10, 0)
_TRIAL = (
    "import sys; sys.path.insert(0, sys.argv[1]); import torch; "
    "ones = torch.ones((8, 8), device='cuda'); assert (ones @ ones).sum().item() == 512"
)


@dataclass(frozen=True)
class Card:
    """An NVIDIA GPU, as its driver describes it."""

    name: str
    capability: tuple[int, int]
    driver: int

    @property
    def build(self) -> str:
        """The build of PyTorch that suits it. CUDA 13 begins with Turing, and 12.6 ends early."""
        can_have_13 = self.capability >= _TURING and self.driver >= _DRIVER_OF_CUDA_13
        return "cu130" if can_have_13 or self.capability >= _BLACKWELL else "cu126"


def ask_driver(fields: str) -> str | None:
    """Return a line for each card, or `None` if no driver answers."""
    command = [shutil.which("nvidia-smi") or "nvidia-smi", f"--query-gpu={fields}"]
    try:
        return subprocess.run(
            [*command, "--format=csv,noheader"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=30,
            check=True,
            creationflags=NO_CONSOLE,
        ).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return None


def oldest_card() -> Card | None:
    """Return the oldest of the cards that some PyTorch serves. The build is chosen for it."""
    said = ask_driver("name,compute_cap,driver_version") or ""
    found = re.findall(r"^(.+), (\d+)\.(\d), (\d+)", said, re.MULTILINE)
    cards = [Card(name, (int(a), int(b)), int(driver)) for name, a, b, driver in found]
    served = [card for card in cards if card.capability >= OLDEST_SERVED]
    return min(served, key=lambda card: card.capability, default=None)


def has_cuda() -> bool:
    """Return whether the PyTorch that the next start will load was built for CUDA."""
    if (own := folder()) is not None and own.is_dir():
        return True
    found = find_spec("torch")
    return bool(found and found.origin and any(Path(found.origin).parent.glob("lib/*torch_cuda*")))


def unused_card() -> Card | None:
    """Return a card that another build of PyTorch could use, if there is one."""
    return None if has_cuda() else oldest_card()


def folder() -> Path | None:
    """Return where a fetched build goes. Only the installer's Python has such a place."""
    return next((one for one in map(Path, sys.path) if one.parent.name == "cuda-torch"), None)


def _wanted(build: str) -> str:
    return f"torch=={version('torch').partition('+')[0]}+{build}"


def install_command(build: str) -> str:
    """Return the command that puts another build of this PyTorch in its place."""
    if os.environ.get("WORDSPREAD_IMAGE"):
        return f"packaging/wordspread --torch {build}"
    if folder() is not None:
        return "wordspread doctor --fetch-cuda"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install {_wanted(build)} --extra-index-url {INDEX}/{build}"


def fetch_cuda(*, progress: Report = None, stop: StopFlag | None = None) -> None:
    """Fetch PyTorch's build for this computer's NVIDIA GPU. Python uses it from its next start."""
    finish(fetching(stop), progress)


def fetching(stop: StopFlag | None) -> Work[None]:
    card, target = oldest_card(), folder()
    if card is None:
        raise ModelError(
            tr("No NVIDIA GPU that PyTorch can use was found."),
            tr("If this computer has one, install its newest driver."),
        )
    if target is None:
        raise ModelError(
            tr("Only the installer for Windows can fetch it."),
            tr("To use it, run: {}").format(install_command(card.build)),
        )
    draft = target.with_name("draft")
    try:
        _make_room(target, draft)
        yield from _download(card, draft, stop)
        yield Progress(tr("Trying it on the {}").format(card.name))
        failure = tr("PyTorch could not use the {} ({}).").format(card.name, "{}")
        remedy = tr("Install the card’s newest driver, then try again.")
        deque(_python(["-c", _TRIAL, str(draft / "new")], draft, stop, failure, remedy), maxlen=0)
        if target.exists():  # It was for another card.
            target.rename(draft / "old")
        (draft / "new").rename(target)
    except OSError as error:
        raise ModelError(*cannot_write(target, error)) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _make_room(target: Path, draft: Path) -> None:
    for other in target.parent.glob("*"):  # An older Wordspread's build, or a broken download.
        if other != target:
            shutil.rmtree(other, ignore_errors=True)
    draft.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(draft).free < NEEDED_BYTES:
        raise ModelError(
            tr("This needs {} free in {}.").format(describe_bytes(NEEDED_BYTES), target.parent),
            tr("Free some space, then try again."),
        )


def _download(card: Card, draft: Path, stop: StopFlag | None) -> Work[None]:
    yield Progress(stage := tr("Downloading PyTorch for the GPU"))
    pip = [
        *("-m", "pip", "install", "--isolated", "--no-input", "--disable-pip-version-check"),
        *("--no-deps", "--no-cache-dir", "--only-binary", ":all:", "--progress-bar", "raw"),
        *("--target", str(draft / "new"), "--index-url", f"{INDEX}/{card.build}"),
        _wanted(card.build),
    ]
    failure = tr("PyTorch for the GPU could not be fetched ({}).")
    remedy = tr("Check the network, then try again.")
    with closing(_python(pip, draft, stop, failure, remedy)) as lines:
        for line in lines:
            if found := re.fullmatch(r"Progress (\d+) of ([1-9]\d*)", line):
                done, total = int(found[1]), int(found[2])
                size = tr("{:,.0f} of {:,.0f} MB").format(done / 1e6, total / 1e6)
                yield Progress(f"{stage}: {size}", done / total)
            elif line.startswith("Installing"):
                yield Progress(tr("Unpacking it. This takes a few minutes"))


def _python(
    arguments: list[str], draft: Path, stop: StopFlag | None, failure: str, remedy: str
) -> Generator[str, None, None]:
    """Run another Python and yield its lines. If it fails, its last one goes into `failure`."""
    lines, last = queue.SimpleQueue[str | None](), ""

    def listen(output: Iterator[str]) -> None:
        for line in output:
            lines.put(line.strip())
        lines.put(None)

    with subprocess.Popen(
        [sys.executable, "-u", "-X", "utf8", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(draft)),
        creationflags=NO_CONSOLE,
    ) as process:
        listener = threading.Thread(target=listen, args=(process.stdout,), daemon=True)
        listener.start()
        try:
            while True:
                check(stop)
                try:
                    line = lines.get(timeout=0.1)
                except queue.Empty:
                    continue
                if line is None:
                    break
                last = line or last
                yield line
            status = process.wait()
        finally:
            process.kill()
            listener.join()
    if status:
        goes_on = tr("Wordspread goes on working on the CPU.")
        raise ModelError(failure.format(last[:200].rstrip(".") or status), f"{remedy} {goes_on}")
