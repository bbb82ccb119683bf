"""Run the readers of PDF, Word and Excel files in a process that can be ended.

Such a file can unpack to any size, inside a library that cannot be interrupted. So its reader gets
a limit on memory and on processor time, and a file that passes one is skipped like any bad file.
"""

import importlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from itertools import count
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import psutil

from wordspread.core.errors import CorpusError, WordspreadError, first_line
from wordspread.core.progress import check
from wordspread.core.systems import ON_WINDOWS
from wordspread.core.wording import tr
from wordspread.reading import limits
from wordspread.reading.archives import Archives
from wordspread.reading.decoding import Cleaner
from wordspread.reading.items import Input

T = TypeVar("T")

_LOOK_SECONDS = 0.02
_BATCH_SECONDS = 0.05
_FOUND_OUT = ("encoding", "layout", "columns", "text_column", "done", "closed_tags")
"""What a reader sets on its input, beside what it counts there."""

_processes: WeakKeyDictionary[Archives, "_Process"] = WeakKeyDictionary()


def confined(reader: Callable[[Input], Iterator[T]]) -> Callable[[Input], Iterator[T]]:
    """Make a module's reader do its work in the other process. Its items must be picklable."""

    @wraps(reader)
    def read(file: Input) -> Iterator[T]:
        archives = file.source.archives
        if archives not in _processes:
            _processes[archives] = _Process()
        return _processes[archives].read(reader, file)

    return read


class _Process:
    """The reading process for one set of files. It starts when needed, and ends with that set."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._numbers = count()
        self._abandoned: list[int] = []
        self._refused: dict[str, CorpusError] = {}
        """An import looks at a file several times, and must not wait for a bad one each time."""

    def read(self, reader: Callable[[Input], Iterator[T]], file: Input) -> Iterator[T]:
        source, number = file.source, next(self._numbers)
        if source.name in self._refused:
            raise self._refused[source.name].with_traceback(None)
        sent = replace(source, archives=None), file.settings, file.language  # type: ignore[arg-type]
        beginning: object = reader.__module__, reader.__name__, *sent
        seconds_left, more = limits.unpacking_seconds(source.size), True
        try:
            while more is True:
                (items, more, state), seconds = self._ask(number, beginning, file, seconds_left)
                beginning, seconds_left = None, seconds_left - seconds
                _merge(file, state)
                yield from items
        finally:
            self._abandoned.append(number)
        if isinstance(more, WordspreadError):
            raise more

    def _ask(self, number: int, beginning: object, file: Input, seconds: float) -> Any:
        """Return the next batch of a reading, and the processor time that it took."""
        if self._child is None:
            self._start(file.source.archives)
        child = self._child
        assert child is not None and child.stdin is not None and child.stdout is not None
        watch = _Watch(child.pid, file, seconds)
        try:
            child.stdin.write(pickle.dumps((number, beginning, self._abandoned)))
            child.stdin.flush()
            self._abandoned = []
            answer = pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            answer = None
        finally:
            watch.end()
        if answer is None or watch.problem:
            self._close()
            check(file.stop)
            self._refused[file.source.name] = watch.problem or CorpusError(
                tr("this made its reader crash."), tr("Get it again, or save it anew.")
            )
            raise self._refused[file.source.name]
        if answer[1] is not True and watch.memory > limits.UNPACKING_BYTES / 2:
            self._close()  # The next file must not pay for what this one has left behind.
        return answer, watch.seconds

    def _start(self, archives: Archives) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as reader; reader.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        archives.at_close.callback(self._close)
        assert self._child.stdout is not None
        self._child.stdout.read(1)  # Its imports count against no file.

    def _close(self) -> None:
        if self._child is not None:
            with suppress(OSError), self._child as child:
                child.kill()
            self._child = None


class _Watch:
    """Ends a process that passes a file's limits, or whose work is no longer wanted."""

    def __init__(self, pid: int, file: Input, seconds: float) -> None:
        self.problem: CorpusError | None = None
        self.seconds, self.memory = 0.0, 0
        self._file, self._most_seconds, self._ended = file, seconds, threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(pid,), daemon=True)
        self._thread.start()

    def end(self) -> None:
        self._ended.set()
        self._thread.join()

    def _watch(self, pid: int) -> None:
        size, stop = self._file.source.size, self._file.stop
        most_bytes = limits.unpacking_bytes(size)
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if ON_WINDOWS and sys.prefix != sys.base_prefix:
                # There, a virtual environment's Python starts the real one.
                process = (process.children() or [process])[0]
            started, ended = sum(process.cpu_times()[:2]), False
            while not ended:
                ended = self._ended.wait(_LOOK_SECONDS)
                self.seconds = sum(process.cpu_times()[:2]) - started
                self.memory = process.memory_info().rss
                if self.memory > most_bytes:
                    self.problem = limits.too_much_memory(most_bytes)
                elif self.seconds > self._most_seconds:
                    self.problem = limits.too_slow(limits.unpacking_seconds(size))
                if self.problem or (not ended and stop is not None and stop.is_set()):
                    process.kill()
                    return


def _merge(file: Input, state: dict[str, Any]) -> None:
    for name in _FOUND_OUT:
        setattr(file, name, state[name])
    file.notes.update(state["notes"])
    file.clean.controls += state["clean"].controls
    file.clean.invisible += state["clean"].invisible
    file.clean.mended += state["clean"].mended


def serve() -> None:
    """Answer each request with the next batch of a reading, until the input is closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the caller's to handle.
    answers, archives = os.fdopen(os.dup(1), "wb"), Archives()
    os.dup2(2, 1)  # What a library prints must not get among the answers.
    readings: dict[int, tuple[Input, Iterator[Any]]] = {}
    answers.write(b"\n")
    with suppress(EOFError, OSError):
        while True:
            answers.flush()
            number, beginning, abandoned = pickle.load(sys.stdin.buffer)
            for old in abandoned:
                readings.pop(old, None)
            if beginning is not None:
                module, name, source, *rest = beginning
                file = Input(replace(source, archives=archives), *rest)
                reader = getattr(importlib.import_module(module), name).__wrapped__
                readings[number] = file, reader(file)
            pickle.dump(_batch(*readings[number]), answers)


def _batch(file: Input, reading: Iterator[Any]) -> tuple[list[Any], object, dict[str, Any]]:
    """Return some items, then whether more follow or else the error, then the input's state."""
    items: list[Any] = []
    until = time.monotonic() + _BATCH_SECONDS
    more: object = False
    try:
        for item in reading:
            items.append(item)
            if time.monotonic() > until:
                more = True
                break
    except WordspreadError as error:
        more = error
    except Exception as error:  # noqa: BLE001 (no one file may end an import)
        problem = tr("this cannot be read ({}).").format(first_line(error))
        more = CorpusError(problem, tr("Get it again, or save it anew."))
    state = {name: getattr(file, name) for name in _FOUND_OUT}
    state |= {"notes": file.notes.copy(), "clean": file.clean}
    file.notes.clear()
    file.clean = Cleaner()
    return items, more, state
