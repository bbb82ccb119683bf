"""Write an export whole or not at all."""

import json
import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

from wordspread.core.errors import ExportError, cannot_write
from wordspread.core.systems import ON_WINDOWS, within_reach
from wordspread.core.wording import tr

AnyPath = str | os.PathLike[str]


def kind_of(path: Path, kinds: Sequence[str]) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in kinds:
        endings = tr(" or ").join(f".{kind}" for kind in kinds)
        raise ExportError(
            tr("{}: this kind of file cannot be written.").format(path),
            tr("End its name in {}.").format(endings),
        )
    return kind


def settings_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.settings.json")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a file to write, which takes the place of `path` only once it is complete."""
    target = within_reach(path)
    draft = target.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        _remove_drafts(target, lambda process: not psutil.pid_exists(process))
        yield draft
        with draft.open("r+b") as written:  # A network drive may report a full disk only now.
            os.fsync(written.fileno())
        _replace(draft, target)
    except OSError as error:
        raise ExportError(*cannot_write(path, error)) from error
    finally:
        _remove_drafts(target, lambda process: process == os.getpid())


def _replace(draft: Path, target: Path) -> None:
    """Rename a file. On Windows, a virus scanner may hold it for a moment after it is written."""
    for _ in range(10 if ON_WINDOWS else 0):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.1)
    draft.replace(target)


def _remove_drafts(path: Path, of_process: Callable[[int], bool]) -> None:
    """Remove some processes' drafts of a file, with any journal that SQLite made for them."""
    pattern = re.compile(rf"\.{re.escape(path.name)}\.(\d{{1,9}})\.part(-journal)?")
    with suppress(OSError):
        for draft in path.parent.iterdir():
            if (found := pattern.fullmatch(draft.name)) and of_process(int(found[1])):
                draft.unlink()


@contextmanager
def with_settings(path: Path, settings: dict[str, Any]) -> Iterator[Path]:
    """Give a file to write, and put its settings beside it.

    Neither is replaced before both are written.
    """
    text = json.dumps(settings, indent=2, ensure_ascii=False) + "\n"
    with replacing(settings_path(path)) as settings_draft, replacing(path) as draft:
        yield draft
        settings_draft.write_text(text, encoding="utf-8")


def write_with_settings(path: Path, content: bytes, settings: dict[str, Any]) -> None:
    with with_settings(path, settings) as draft:
        draft.write_bytes(content)
