"""A spawned process that does engine work for a job.

A thread alone would not keep the window moving: importing torch and splitting sentences both hold
Python's global lock. And if the system kills a model for its memory, the window lives to say so.
"""

import importlib
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnContext
from typing import Any

from tqdm import tqdm

from wordspread.core import crash_log, systems, wording
from wordspread.core.errors import WordspreadError, ended_abruptly, first_line
from wordspread.core.progress import Progress, StopFlag, Work, finish
from wordspread.core.wording import tr
from wordspread.vectors import importing

Task = Callable[[StopFlag], Any]
"""Takes the stop flag. Gives a result, or `Work` that ends with one."""

_STARTING = threading.Lock()


def unexpected(error: BaseException) -> WordspreadError:
    traceback.print_exception(error)
    crash_log.record(error)
    return WordspreadError(
        tr("Something unexpected went wrong ({}: {}).").format(
            type(error).__name__, first_line(error)
        ),
        tr(
            "The study keeps all that it had saved. Try again. If it recurs, report it with "
            "Help › Crash Log."
        ),
    )


def starter() -> SpawnContext:
    """Return what starts a helper. A fork would copy the window's threads and locks."""
    return multiprocessing.get_context("spawn")


class Helper:
    """Runs one call at a time. It starts when first needed, and again if it has died."""

    def __init__(self, *preload: str, english: bool = False) -> None:
        self._preload, self._english = preload, english
        self._lock = threading.Lock()
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None

    def start(self) -> None:
        with self._lock:
            if self._process is not None and self._process.is_alive():
                return
            context = starter()
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(
                target=_serve, args=(theirs, self._preload), daemon=True
            )
            with _STARTING:  # A process takes its language from the environment.
                own = wording.language()
                os.environ[wording.VARIABLE] = "en" if self._english else own
                self._process.start()
                os.environ[wording.VARIABLE] = own
            theirs.close()

    def call(self, task: Task, stop: StopFlag) -> Work[Any]:
        """Do a task in the process.

        `task` is pickled, so it is a module's function or a partial of one.
        """
        self.start()
        pipe, told = self._pipe, False
        try:
            pipe.send(task)
            while True:
                if stop.is_set() and not told:
                    pipe.send(None)
                    told = True
                if not pipe.poll(0.05):
                    continue
                message = pipe.recv()
                if isinstance(message, WordspreadError):
                    raise message
                if not isinstance(message, Progress):
                    return message
                yield message
        except (EOFError, OSError):
            with self._lock:
                if self._process is not None:  # Or else it was ended on purpose.
                    self._process.join(1)
                    crash_log.record_ending(self._process.exitcode)
            self.close()
            raise ended_abruptly() from None

    def close(self) -> None:
        """Kill the process. A study survives its writer being killed at any moment."""
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._process = None


class _Told:
    """During a call, the only thing that can arrive is the request to stop, or the window's end."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def is_set(self) -> bool:
        try:
            return self._pipe.poll()
        except BrokenPipeError:  # That is how Windows says that the window has gone.
            return True


def _serve(pipe: Connection, preload: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.
    multiprocessing.current_process().daemon = False  # Or it could start no workers.
    systems.supply_missing_streams()
    systems.give_way_to_other_programs()  # The window comes first.
    crash_log.watch()
    # tqdm's own lock is a system semaphore, which a killed process would leave behind.
    tqdm.set_lock(threading.RLock())
    with importing():
        for module in preload:
            with suppress(ImportError, OSError):  # The call that needs it will report the fault.
                importlib.import_module(module)
    with suppress(EOFError, OSError):
        while True:
            if (task := pipe.recv()) is not None:
                pipe.send(outcome(task, _Told(pipe), pipe.send))


def outcome(task: Task, stop: StopFlag, report: Callable[[Progress], object]) -> Any:
    """Return the task's result, or the error to show."""
    try:
        result = task(stop)
        return finish(result, report) if isinstance(result, Generator) else result
    except WordspreadError as error:
        return error
    except Exception as error:  # noqa: BLE001 (no fault may leave the window waiting)
        return unexpected(error)


def stoppable(function: Callable[..., Any], stop: StopFlag) -> Any:
    return function(stop=stop)


def unstoppable(function: Callable[[], Any], _: StopFlag) -> Any:
    return function()
