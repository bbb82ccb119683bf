"""What must be done differently on Windows."""

import ctypes
import ntpath
import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import psutil

ON_WINDOWS = sys.platform == "win32"
NO_CONSOLE = 0x08000000 if ON_WINDOWS else 0
"""The `creationflags` that keep a console from flashing up when the window starts a program."""

_UNLIMITED = "\\\\?\\"
_LONGEST_SAFE = 200
"""Windows refuses plain paths from 260 characters on. This leaves room for a draft's name."""


def within_reach(path: Path) -> Path:
    """Return a path as it is or, if it is long for Windows, in the form that has no limit there."""
    if ON_WINDOWS and len(whole := ntpath.abspath(path)) > _LONGEST_SAFE:
        return Path(without_limit(whole))
    return path


def without_limit(absolute: str) -> str:
    if has_no_limit(absolute):
        return absolute
    on_a_network = absolute.startswith("\\\\")
    return f"{_UNLIMITED}UNC{absolute[1:]}" if on_a_network else _UNLIMITED + absolute


def usual_form(absolute: str) -> str:
    """Undo `without_limit`."""
    if absolute.startswith(on_a_network := f"{_UNLIMITED}UNC"):
        return "\\" + absolute.removeprefix(on_a_network)
    return absolute.removeprefix(_UNLIMITED)


def has_no_limit(path: str) -> bool:
    return path.startswith(_UNLIMITED)


def change_time(path: Path) -> int:
    """Return a time that every write to a file moves, and that copying programs do not set back."""
    if sys.platform == "win32":  # There, st_ctime is when the file was created.
        import msvcrt

        basic_information = (ctypes.c_int64 * 5)()  # The fourth is the time of change.
        with path.open("rb") as file:
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
            size = ctypes.sizeof(basic_information)
            ctypes.windll.kernel32.GetFileInformationByHandleEx(handle, 0, basic_information, size)
        return int(basic_information[3])
    return path.stat().st_ctime_ns


def command_line(words: Sequence[str]) -> str:
    """Quote a command for this system's terminal. Windows' does not know single quotes."""
    return " ".join(map(_in_double_quotes, words)) if ON_WINDOWS else shlex.join(words)


def _in_double_quotes(word: str) -> str:
    """Quote a word in the one way that both Command Prompt and PowerShell understand."""
    if re.fullmatch(r"[\w=:./\\-]+", word):
        return word
    # Backslashes count double before a quote.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'


def supply_missing_streams() -> None:
    """Give libraries somewhere to print. A program without a console has no streams at all."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def give_way_to_other_programs() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(19)
