"""Start a training's processes, and pass on what they report.

transformers' Trainer keeps the device, the seeds and the logging as the state of its process, so it
gets processes of its own: one for each worker. They pause when a file tells them to, and when
this process is killed.
"""

import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Generator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import IO

import psutil

from wordspread.core.errors import (
    ModelError,
    SettingsError,
    StoppedError,
    WordspreadError,
    ended_abruptly,
)
from wordspread.core.progress import Progress, StopFlag, check
from wordspread.core.wording import tr
from wordspread.training.curves import Learning
from wordspread.training.material import Material
from wordspread.training.recipe import TrainSettings

MADE = "model"
PAUSE = "pause"
_WORKER = "wordspread.training.worker"


@dataclass(frozen=True, eq=False)
class Job:
    """All that a training's worker process needs."""

    material: Material
    settings: TrainSettings
    work: Path
    device: str
    workers: int
    only_timing: bool = False


def check_installed() -> None:
    if find_spec("accelerate") is None:
        raise SettingsError(
            tr("Training needs accelerate, which is not installed."),
            tr(
                'Install Wordspread again with its "train" extra or run: {} -m pip install '
                "accelerate"
            ).format(sys.executable),
        )


def _environment(job: Job, rank: int) -> dict[str, str]:
    # Whatever launched this process, its ranks and its precision are not ours.
    foreign = ("ACCELERATE_", "RANK", "LOCAL_RANK", "WORLD_SIZE", "LOCAL_WORLD_", "PMI_", "OMPI_")
    found = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    found |= {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    if job.workers > 1:
        interfaces = psutil.net_if_addrs().items()
        loopback = [name for name, own in interfaces if "127.0.0.1" in [a.address for a in own]]
        return found | {
            **dict.fromkeys(("RANK", "LOCAL_RANK"), str(rank)),
            **dict.fromkeys(("WORLD_SIZE", "LOCAL_WORLD_SIZE"), str(job.workers)),
            **dict.fromkeys(("GLOO_SOCKET_IFNAME", "NCCL_SOCKET_IFNAME"), loopback[0]),
            "MASTER_ADDR": "127.0.0.1",
        }
    # Trainer would spread itself over every GPU that it sees.
    number = job.device.partition(":")[2] or "0"
    if (visible := found.get("CUDA_VISIBLE_DEVICES")) is not None and number.isdecimal():
        number = "".join(visible.split(",")[int(number) :][:1])
    return found | {"CUDA_VISIBLE_DEVICES": number}


def _listen(stream: IO[bytes], messages: "queue.SimpleQueue[object]", rank: int) -> None:
    with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
        while True:
            messages.put(pickle.load(stream))
    messages.put(rank)


def launch(job: Job, stop: StopFlag | None) -> Generator[Progress, None, None]:
    messages: queue.SimpleQueue[object] = queue.SimpleQueue()
    with ExitStack() as stack:
        meeting = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (meeting / "job").write_bytes(pickle.dumps(job))
        log = stack.enter_context((meeting / "log").open("a+", errors="replace"))
        processes = []
        for rank in range(job.workers):
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", _WORKER, str(meeting), str(os.getpid())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                env=_environment(job, rank),
            )
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
            listening = process.stdout, messages, rank
            threading.Thread(target=_listen, args=listening, daemon=True).start()
        running, learning = job.workers, False
        while running:
            if stop is not None and stop.is_set():
                if not learning:
                    raise StoppedError(remedy=tr("The folder is as it was."))
                (meeting / PAUSE).touch()
            try:
                message = messages.get(timeout=0.1)
            except queue.Empty:
                continue
            if isinstance(message, WordspreadError):
                raise message
            if isinstance(message, Progress):
                learning |= isinstance(message, Learning)
                yield message
            elif isinstance(message, int) and processes[message].wait():
                check(stop)
                log.seek(0)
                raise _ended(log.read(), killed=processes[message].returncode < 0)
            else:
                running -= 1


def _ended(log: str, *, killed: bool) -> ModelError:
    last = log.strip().rpartition("\n")[2][:300]
    return ModelError(
        ended_abruptly().problem
        if killed or not last
        else tr("The training failed ({}).").format(last),
        tr("Starting it again goes on from its last checkpoint."),
    )
