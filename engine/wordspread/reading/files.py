"""Find the files under the user's paths, and the reason to pass over some of them."""

import hashlib
import os
import stat
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import islice, takewhile
from pathlib import Path
from typing import IO

from wordspread.core.errors import CorpusError
from wordspread.core.progress import StopFlag, check
from wordspread.core.records import METADATA, Document
from wordspread.core.systems import usual_form, within_reach
from wordspread.core.wording import language, tr
from wordspread.reading.archives import Allowance, Archives, Steps, kind_of, unreadable

MAX_FILES = 2_000_000
MAX_DEPTH = 100
UNREADABLE = "unreadable"
"""In place of a digest."""

_LITTER = {"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "$recycle.bin"}
_STUDY = tuple(f".wordspread{end}" for end in ("", "-journal", "-wal", "-wal.unused", "-shm"))
# Read as plain text, the first group would have its markup counted as words.
_MARKUP = ".svg .tex"
_BINARY = ".azw .azw3 .doc .jpeg .jpg .mobi .mov .mp3 .mp4 .pfsx .png .wav .xls"
# These are zip files too. The part that each must have tells them apart.
_OFFICE = {
    "word/document.xml": "docx",
    "word/document2.xml": "docx",
    "xl/workbook.xml": "xlsx",
    "META-INF/container.xml": "epub",
}
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.text"
_OTHER_PACKAGES = {"mimetype", "[Content_Types].xml", "Index/Document.iwa"}


@dataclass(frozen=True)
class Source:
    """A file on the disk, or in an archive."""

    archives: Archives
    path: Path
    name: str
    """The path from the folder that the user gave, through any archives."""
    steps: Steps = ()
    size: int = 0
    format: str | None = None
    skipped: CorpusError | None = None
    optional: bool = False
    """Whether it is skipped by a choice that the user can reverse."""
    gives_metadata: bool = False

    @property
    def base_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def suffix(self) -> str:
        stem, _, last = self.base_name.lower().removesuffix(".gz").rpartition(".")
        return f".{last}" if stem and last else ""

    def matches(self, patterns: Sequence[str]) -> bool:
        return any(
            name == pattern or fnmatchcase(name, pattern)
            for pattern in map(printable, patterns)
            for name in (self.name, self.base_name)
        )

    def open(self) -> AbstractContextManager[IO[bytes]]:
        return self.archives.open(self.path, self.steps)

    def read(self, limit: int = -1) -> bytes:
        with self.open() as file:
            return file.read(limit)

    def digest(self, stop: StopFlag | None) -> str:
        digest = hashlib.sha256()
        try:
            with self.open() as file:
                while block := file.read(2**20):
                    check(stop)
                    digest.update(block)
        except CorpusError:
            return UNREADABLE  # Reading it will put the reason in the ledger.
        return digest.hexdigest()

    def skip(self, error: CorpusError, *, optional: bool = False) -> "Source":
        return replace(self, skipped=error.with_traceback(None), optional=optional)

    def entry(self, number: int) -> Document:
        """Return its line in the ledger, as far as that is known without reading it."""
        reason = str(self.skipped or "")
        return Document(
            id=number,
            name=self.name,
            file=self.name,
            format=self.format,
            skipped=(reason[:1].upper() + reason[1:] if language() == "en" else reason) or None,
            optional=self.optional,
            layout=METADATA if self.gives_metadata else None,
        )


def printable(name: str) -> str:
    """Return a file's name as valid text, spelt the same on every system."""
    valid = name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return unicodedata.normalize("NFC", valid)


def find_sources(
    paths: Sequence[Path], archives: Archives, *, any_suffix: bool = False
) -> Iterator[Source]:
    """Yield every file under `paths`, and in the archives there."""
    if not paths:
        raise CorpusError(tr("No text was given."), tr("Choose text files or a folder."))
    for path in paths:
        if not os.path.lexists(path):
            raise CorpusError(
                tr("{}: there is no such file or folder.").format(path), tr("Check the path.")
            )
    absolute = (os.path.abspath(path) for path in paths)  # noqa: PTH100 (keeps links' names)
    # Windows would sort paths without regard to case, and number the documents differently.
    roots = sorted((Path(usual_form(path)) for path in absolute), key=lambda root: root.parts)
    # Names start below the one folder given, or below what several paths have in common.
    one_folder = len(paths) == 1 and os.path.isdir(paths[0])  # noqa: PTH112 (never raises)
    folders = [root if one_folder else root.parent for root in roots]
    levels = zip(*(folder.parts for folder in folders), strict=False)
    shared = list(takewhile(lambda names: len(set(names)) == 1, levels))
    walker, found = _Walker(archives, any_suffix), 0
    for root in roots:
        for source in walker.walk(root, root.parts[len(shared) :], depth=0):
            found += 1
            if found > MAX_FILES:
                raise CorpusError(
                    tr("{}: there are more than {:,} files.").format(root, MAX_FILES),
                    tr("Choose a folder that holds only the corpus."),
                )
            yield source


class _Walker:
    def __init__(self, archives: Archives, any_suffix: bool) -> None:
        self.archives, self.any_suffix = archives, any_suffix
        self.seen: set[str] = set()

    def walk(self, path: Path, parts: tuple[str, ...], depth: int) -> Iterator[Source]:
        path = within_reach(path)
        source = Source(self.archives, path, printable("/".join(parts) or path.name))
        try:
            if depth:
                _check_litter(path.name)
            status = path.stat()
            real = usual_form(os.path.realpath(path))
            if real in self.seen:
                raise CorpusError(
                    tr("this was already read under another name."), tr("Nothing is missing.")
                )
            self.seen.add(real)
            if stat.S_ISREG(status.st_mode):
                source = replace(source, size=status.st_size)
                self.archives.hold_if_small(path, source.size)
                inside = self._unpack(source, Allowance(source.size))
                yield from list(islice(inside, MAX_FILES + 1))  # All of an archive, or none of it.
                return
            if not stat.S_ISDIR(status.st_mode):
                raise CorpusError(
                    tr("this is not an ordinary file."), tr("Save its text to a file.")
                )
            if depth >= MAX_DEPTH:
                raise CorpusError(
                    tr("this lies over {} folders deep.").format(MAX_DEPTH),
                    tr("Move it higher up."),
                )
            children = sorted(path.iterdir(), key=lambda child: child.name)
        except OSError as error:
            yield source.skip(unreadable(error))
        except CorpusError as error:
            yield source.skip(error)
        else:
            for child in children:
                yield from self.walk(child, (*parts, child.name), depth + 1)

    def _unpack(self, source: Source, allowance: Allowance) -> Iterator[Source]:
        self._check_suffix(source)
        kind = kind_of(beginning := source.read(512))
        if kind is None:
            yield source
            return
        members = self.archives.members(source.path, source.steps, kind, allowance)
        names = {member.name for member in members.values()}
        if office := [_OFFICE[name] for name in names & _OFFICE.keys()]:
            yield replace(source, format=office[0])
            return
        if "content.xml" in names and (source.suffix == ".odt" or _OPEN_DOCUMENT in beginning):
            yield replace(source, format="odt")
            return
        if names & _OTHER_PACKAGES:
            raise CorpusError(
                tr("this is a kind of document that cannot be read."),
                tr("Save it as .docx, .xlsx or .txt."),
            )
        if not members:
            raise CorpusError(tr("this archive is empty."), tr("Choose one with text in it."))
        for place, member in members.items():
            parts = [part for part in member.name.split("/") if part not in ("", ".", "..")]
            name = printable("/".join([source.name, *parts]))
            inner = replace(source, name=name, steps=(*source.steps, (kind, place)))
            try:
                for part in parts:
                    _check_litter(part)
                if member.problem:
                    raise CorpusError(member.problem, tr("Unpack the archive first."))
                yield from self._unpack(replace(inner, size=member.size), allowance)
            except CorpusError as error:
                if allowance.left < 0:
                    raise
                yield inner.skip(error)

    def _check_suffix(self, source: Source) -> None:
        suffix = source.suffix
        if source.name.lower().endswith(_STUDY):
            raise CorpusError(
                tr("this is a Wordspread study, not text."), tr("Open it as a study.")
            )
        if suffix in _BINARY.split() and not self.any_suffix:
            raise CorpusError(
                tr("a {} file cannot be read.").format(suffix),
                tr("If it holds text, save it as .docx, .xlsx or .txt."),
            )
        if suffix in _MARKUP.split() and not self.any_suffix:
            raise CorpusError(
                tr("a {} file is not plain text, and its markup would be counted as words.").format(
                    suffix
                ),
                tr("Save its text as a .txt file, or rename it if it has no markup."),
            )


def _check_litter(name: str) -> None:
    if name.startswith((".", "~$")) or name.lower() in _LITTER:
        raise CorpusError(tr("this is a hidden or system file."), tr("Rename it if it is text."))
