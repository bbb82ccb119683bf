"""Keep a record of crashes that a user can pass on.

It says where in the code each one happened. An error's message can quote the user's text or name
their files, so no message and no value is ever written.
"""

import faulthandler
import os
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_log_path

MOST_BYTES = 200_000
_MOST_CAUSES, _MOST_FRAMES = 5, 60


def path() -> Path:
    return user_log_path("wordspread", appauthor=False) / "crashes.log"


def versions() -> str:
    """Return the versions of Wordspread, Python and the system, as a report of a fault needs."""
    python, system = platform.python_version(), platform.platform(terse=True)
    return f"{version('wordspread')}, Python {python}, {system}"


def read() -> str:
    try:
        return path().read_text("utf-8", "replace").strip()
    except OSError:
        return ""


def watch() -> None:
    """Have Python write to the log if this process crashes inside a library."""
    if not faulthandler.is_enabled():
        with suppress(OSError):
            faulthandler.enable(
                os.open(_with_room(), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
            )


def record(error: BaseException) -> None:
    """Note an unexpected error, and those that led to it."""
    lines: list[str] = []
    cause: BaseException | None = error
    for _ in range(_MOST_CAUSES):
        if cause is None:
            break
        lines.append(f"{type(cause).__module__}.{type(cause).__qualname__}")
        for frame, line in list(traceback.walk_tb(cause.__traceback__))[-_MOST_FRAMES:]:
            module = frame.f_globals.get("__name__")
            lines.append(f"  {module}, line {line}, in {frame.f_code.co_name}")
        cause = cause.__cause__ or cause.__context__
    _write(lines)


def record_ending(status: int | None) -> None:
    _write([f"A helper process ended by itself, with status {status}."])


def _write(lines: list[str]) -> None:
    heading = f"{datetime.now():%Y-%m-%d %H:%M}, Wordspread {versions()}"
    with suppress(OSError), _with_room().open("a", encoding="utf-8") as log:
        log.write("\n".join(["", heading, *lines, ""]))


def _with_room() -> Path:
    """Return the log's path, after dropping its older half if it is full."""
    log = path()
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > MOST_BYTES:
        # In place, since other processes have it open.
        log.write_bytes(log.read_bytes()[-MOST_BYTES // 2 :].partition(b"\n")[2])
    return log
