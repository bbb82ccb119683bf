"""Find the files under the user's paths, and the reason to pass over some of them."""

import hashlib
import os
import stat
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from wordspread.errors import CorpusError

MAX_FILE_BYTES = 2 * 10**9
MAX_FILES = 2_000_000
MAX_DEPTH = 100

_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "icon\r", "$recycle.bin"}
_STUDY = (".wordspread", ".wordspread-wal", ".wordspread-shm", ".wordspread.lock")
# Read as plain text, the first group would have its markup counted as words.
_MARKUP = ".conllu .csv .htm .html .json .jsonl .rtf .svg .tex .tsv .vrt .xhtml .xml"
_BINARY = ".doc .docx .epub .gz .jpeg .jpg .mov .mp3 .mp4 .odt .pdf .png .wav .xls .xlsx .zip"


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """The path from the folder that the user gave."""
    size: int = 0
    skipped: CorpusError | None = None

    def read(self, limit: int = -1) -> bytes:
        try:
            with self.path.open("rb") as file:
                return file.read(limit)
        except OSError as error:
            raise _unreadable(error) from None

    def digest(self) -> str:
        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            return "unreadable"  # Reading it will put the reason in the ledger.


def printable(name: str) -> str:
    """A file's name as valid text, spelt the same on every system."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


def find_sources(paths: Sequence[Path], *, any_suffix: bool = False) -> list[Source]:
    """Every file under `paths`, in the order of their names."""
    if not paths:
        raise CorpusError("No text was given.", "Choose text files or a folder.")
    for path in paths:
        if not os.path.lexists(path):
            raise CorpusError(f"{path}: there is no such file or folder.", "Check the path.")
    roots = sorted(Path(os.path.abspath(path)) for path in paths)  # noqa: PTH100 (keeps links' names)
    # Names start below the one folder given, or below what several paths have in common.
    folders = [root if len(roots) == 1 and os.path.isdir(root) else root.parent for root in roots]  # noqa: PTH112 (never raises)
    levels = zip(*(folder.parts for folder in folders), strict=False)
    shared = list(takewhile(lambda names: len(set(names)) == 1, levels))
    seen: set[str] = set()
    sources: list[Source] = []
    for root in roots:
        for source in _walk(root, root.parts[len(shared) :], seen, any_suffix, depth=0):
            sources.append(source)
            if len(sources) > MAX_FILES:
                raise CorpusError(
                    f"{root}: there are more than {MAX_FILES:,} files.",
                    "Choose a folder that holds only the corpus.",
                )
    return sorted(sources, key=lambda source: source.name)


def _walk(
    path: Path, parts: tuple[str, ...], seen: set[str], any_suffix: bool, depth: int
) -> Iterator[Source]:
    name = printable("/".join(parts) or path.name)
    try:
        if depth and (path.name.startswith((".", "~$")) or path.name.lower() in _LITTER):
            raise CorpusError("this is a hidden or system file.", "Rename it if it is text.")
        status = path.stat()
        real = os.path.realpath(path)
        if real in seen:
            raise CorpusError("this was already read under another name.", "Nothing is missing.")
        seen.add(real)
        if not stat.S_ISDIR(status.st_mode):
            _check_file(path, status, any_suffix)
            yield Source(path, name, status.st_size)
            return
        if depth >= MAX_DEPTH:
            raise CorpusError(f"this lies over {MAX_DEPTH} folders deep.", "Move it higher up.")
        children = sorted(path.iterdir())
    except OSError as error:
        yield Source(path, name, skipped=_unreadable(error))
    except CorpusError as error:
        yield Source(path, name, skipped=error)
    else:
        for child in children:
            yield from _walk(child, (*parts, child.name), seen, any_suffix, depth + 1)


def _check_file(path: Path, status: os.stat_result, any_suffix: bool) -> None:
    suffix = path.suffix.lower()
    if not stat.S_ISREG(status.st_mode):
        raise CorpusError("this is not an ordinary file.", "Save its text to a file.")
    if path.name.lower().endswith(_STUDY):
        raise CorpusError("this is a Wordspread study, not text.", "Open it as a study.")
    if suffix in _BINARY.split() and not any_suffix:
        raise CorpusError(f"a {suffix} file is not plain text.", "Save its text as a .txt file.")
    if suffix in _MARKUP.split() and not any_suffix:
        raise CorpusError(
            f"a {suffix} file is not plain text, and its markup would be counted as words.",
            "Save its text as a .txt file, or rename it if it has no markup.",
        )
    if status.st_size > MAX_FILE_BYTES:
        raise CorpusError(
            f"this is larger than {MAX_FILE_BYTES // 10**9} GB.", "Split it into smaller files."
        )


def _unreadable(error: OSError) -> CorpusError:
    return CorpusError(
        f"this cannot be read ({error.strerror or error}).",
        "Check that it exists and that you may open it.",
    )
