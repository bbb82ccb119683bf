"""Find the damaged files of a model, before they can give wrong numbers.

The hub's cache names each file after the hash of its content. Where it cannot, as on Windows, the
hash that the file had when it was first seen stands in. A large file is hashed again only when its
size or its times have changed.
"""

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from wordspread.core.systems import change_time

_ALWAYS_HASHED_BYTES = 10 * 10**6
_WORD_LISTS = ("vocab.txt", "merges.txt")


def _notes_file(folder: Path) -> Path:
    name = hashlib.sha256(bytes(folder)).hexdigest()[:32]
    return user_cache_path("wordspread", appauthor=False) / "model-hashes" / f"{name}.json"


def _notes(folder: Path) -> dict[str, Any]:
    """Return each file's hash and its state at that time, as they were last found right."""
    try:
        return dict(json.loads(_notes_file(folder).read_bytes()))
    except (OSError, ValueError):
        return {}


def _keep(folder: Path, notes: dict[str, Any]) -> None:
    with suppress(OSError):  # Then the files are hashed again next time.
        if notes != _notes(folder):
            _notes_file(folder).parent.mkdir(parents=True, exist_ok=True)
            _notes_file(folder).write_text(json.dumps(notes))


def _note(path: Path, before: dict[str, Any] | None) -> dict[str, Any]:
    status = path.stat()
    state = [status.st_size, status.st_mtime_ns, change_time(path)]
    if before and before["state"] == state and status.st_size > _ALWAYS_HASHED_BYTES:
        return before
    with path.open("rb") as file:
        return {"state": state, "sha256": hashlib.file_digest(file, "sha256").hexdigest()}


def digests(folder: Path, names: Sequence[str]) -> list[tuple[str, str]]:
    """Return each of these files' name and SHA-256."""
    before = _notes(folder)
    notes = {name: _note(folder / name, before.get(name)) for name in names}
    _keep(folder, before | notes)
    return [(name, note["sha256"]) for name, note in notes.items()]


def damaged_downloads(folder: Path, names: Sequence[str], fresh: Sequence[str] = ()) -> list[str]:
    """Return the files of a cached model that differ from what was downloaded, or are gone.

    What was noted of the `fresh` ones no longer counts.
    """
    notes = {name: note for name, note in _notes(folder).items() if name not in fresh}
    damaged = []
    for name in dict.fromkeys([*names, *notes]):
        try:
            note = _note(folder / name, notes.get(name))
            sound = _matches_its_name(folder / name, note["sha256"])
        except OSError:
            sound = False
        if sound is None:
            unchanged = notes.get(name, note)["sha256"] == note["sha256"]
            sound = unchanged and not is_cut_short(folder / name)
        if sound:
            notes[name] = note
        else:
            damaged.append(name)
    _keep(folder, notes)
    return damaged


def _matches_its_name(path: Path, sha256: str) -> bool | None:
    """Compare a file with the hash that its link names, or return `None` if it names none."""
    named = path.readlink().name if path.is_symlink() else ""
    if re.fullmatch("[0-9a-f]{64}", named):
        return named == sha256
    if re.fullmatch("[0-9a-f]{40}", named):  # A small file has Git's hash.
        content = path.read_bytes()
        return named == hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()
    return None


def is_cut_short(path: Path) -> bool:
    """Return whether this is a tokenizer's list of words that has plainly lost a part.

    Such a list would load without complaint. Some models do have spare places for words, though.
    """
    if path.name not in _WORD_LISTS:
        return False
    try:
        places = int(json.loads(path.with_name("config.json").read_bytes())["vocab_size"])
    except (OSError, ValueError, KeyError, TypeError):
        return False
    content = path.read_bytes()
    lines = content.count(b"\n") + (not content.endswith(b"\n"))
    if path.name == "merges.txt":
        lines += 1000  # Single bytes and control tokens are in the vocabulary, but are no merges.
    broken_off = lines < places and not content.endswith(b"\n")
    return b"\0\0" in content or broken_off or lines < 0.9 * places
