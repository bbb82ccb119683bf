"""One process of a training. `launch` starts it, and reads its reports from its output."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from wordspread.core.errors import WordspreadError
from wordspread.training.launch import PAUSE
from wordspread.vectors import importing


def main(meeting: Path, launcher: int) -> None:
    stop, reports = threading.Event(), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the reports.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    if hasattr(signal, "SIGHUP"):  # If it ends the parent, that is a request to pause.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def watch() -> None:
        # It looks again and again: on Windows, a thread that waits for input can deadlock imports.
        with suppress(psutil.Error):
            parent = psutil.Process(launcher)
            while not (meeting / PAUSE).exists() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.1)
        stop.set()

    def report(message: object) -> None:
        with suppress(OSError):  # With no one left to tell, it still saves its checkpoint.
            reports.write(pickle.dumps(message))
            reports.flush()

    threading.Thread(target=watch, daemon=True).start()
    job = pickle.loads((meeting / "job").read_bytes())
    with importing():
        from wordspread.training.loop import work

    try:
        work(job, meeting, stop, report)
    except WordspreadError as error:
        report(error)
    os._exit(0)  # Unloading torch takes a second, and another worker may be waiting for this one.


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
