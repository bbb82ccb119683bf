"""Choices that are made once for a whole corpus: its files, their formats, its language."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from wordspread.corpus import metadata_tables
from wordspread.corpus.archives import Archives
from wordspread.corpus.files import Source, find_sources, printable
from wordspread.corpus.formats import READERS, TABLES, lang8
from wordspread.corpus.formats.recognition import recognise
from wordspread.corpus.languages import detect_language
from wordspread.corpus.metadata_tables import MetadataTable
from wordspread.corpus.reading import Input, Passage
from wordspread.corpus.splitters import pysbd_reads
from wordspread.corpus.tokens import text_of
from wordspread.errors import CorpusError, SettingsError
from wordspread.progress import Progress, StopFlag, Work, check
from wordspread.records import unused_name
from wordspread.settings import ReadSettings

PYSBD_MAX_CHARACTERS = 5_000_000
LOOKING = "Looking at the files"

_SAMPLED_FILES = 200
_SAMPLED_BY_READERS = 20
_HEAD_BYTES = 20_000
_RUNNING_TEXT = ("text", "gutenberg", "aozora")
_ABOUT_THE_CORPUS = re.compile(
    r"(?:^|[\W_])(?:licen[cs]e|copying|copyright|read_?me|index|categories|cats|contents|manifest"
    r"|changelog|changes|citation|contributing|authors|notice|stats|sources|metadata|tagset)"
    r"(?:[\W_\d]|$)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Survey:
    sources: list[Source]
    """Every file, in the order of their names, with its format or the reason to skip it."""
    language: str
    tables: list[MetadataTable]
    """Those among the files that describe the others."""

    @property
    def readable(self) -> list[Source]:
        return [source for source in self.sources if source.skipped is None]


def survey(
    paths: Sequence[Path], archives: Archives, settings: ReadSettings, stop: StopFlag | None
) -> Work[Survey]:
    yield Progress(LOOKING)
    named: dict[str, Source] = {}
    for source in find_sources(paths, archives, any_suffix=settings.format != "auto"):
        check(stop)
        name = unused_name(source.name, named)
        named[name] = replace(source, name=name)
    sources = [named[name] for name in sorted(named)]
    for pattern in (*settings.include, *settings.exclude):
        if not any(_matches(source, [pattern]) for source in sources):
            raise SettingsError(
                f"No file is named {pattern!r}.", "Give a name as the ledger shows it, or use *."
            )
    unticked = CorpusError("you chose to leave this out.", "Tick it to have it read.")
    sources = [
        one.skip(unticked, optional=True)
        if _matches(one, settings.exclude) and not one.skipped
        else one
        for one in sources
    ]
    language = settings.language or _language(sources, settings, stop)
    for number, source in enumerate(sources):
        check(stop)
        if number % 200 == 199:
            yield Progress(LOOKING, number / len(sources))
        if source.skipped is None:
            sources[number] = _with_format(source, settings, language)
    return _set_aside(sources, settings, language)


def _matches(source: Source, patterns: Sequence[str]) -> bool:
    return any(
        name == pattern or fnmatchcase(name, pattern)
        for pattern in map(printable, patterns)
        for name in (source.name, source.base_name)
    )


def _with_format(source: Source, settings: ReadSettings, language: str | None) -> Source:
    try:
        found = settings.format if settings.format != "auto" else source.format
        found = found or recognise(source, language, settings.encoding)
        if source.size > (most := READERS[found].max_bytes):
            raise CorpusError(
                f"this is larger than {most // 10**9} GB.", "Split it into smaller files."
            )
    except CorpusError as error:
        return source.skip(error)
    return replace(source, format=found)


def _language(sources: list[Source], settings: ReadSettings, stop: StopFlag | None) -> str:
    sources = [source for source in sources if source.skipped is None]
    sources = [one for one in sources if not _ABOUT_THE_CORPUS.search(one.base_name)] or sources
    sample = (_with_format(one, settings, None) for one in _spread(sources, _SAMPLED_FILES))
    plain: list[Source] = []
    others: list[Source] = []
    for source in sample:
        if source.skipped is None:
            (plain if source.format in _RUNNING_TEXT else others).append(source)
    heads, encoding = [], settings.encoding
    # The ledger gets the reason for any fault when the file is read.
    for source in plain:
        with suppress(CorpusError):
            head = source.read(_HEAD_BYTES)
            heads.append(
                head.decode(encoding, "ignore").encode(errors="ignore") if encoding else head
            )
    for source in _spread(others, _SAMPLED_BY_READERS):
        file = Input(source, replace(settings, sentences="fast"), None, stop)
        with suppress(CorpusError):
            if source.format == "lang8" and (learnt := lang8.commonest_language(file)):
                return learnt
            head = " ".join(islice(_texts(file), 300)).encode()[:_HEAD_BYTES]
            heads += [head.decode(errors="ignore").encode()] * (
                len(others) // _SAMPLED_BY_READERS + 1
            )
    return detect_language(filter(None, heads))


def _spread(sources: list[Source], most: int) -> list[Source]:
    return sources[:: len(sources) // most + 1]


def _texts(file: Input) -> Iterator[str]:
    for item in READERS[str(file.source.format)].read(file):
        if isinstance(item, Passage | list):
            yield item.text if isinstance(item, Passage) else text_of(item)


def _set_aside(sources: list[Source], settings: ReadSettings, language: str) -> Survey:
    """Files that are about the corpus are no part of it."""
    forced = settings.format != "auto"

    def is_about(source: Source) -> bool:
        if not _ABOUT_THE_CORPUS.search(source.base_name):
            return False
        own = _with_format(source, replace(settings, format="auto"), language) if forced else source
        return own.format is None or not READERS[own.format].annotated

    readable = [source for source in sources if source.skipped is None]
    about = {source.name for source in readable if is_about(source)}
    texts = [source for source in readable if source.name not in about]
    annotated = {
        folder
        for source in texts
        if READERS[str(source.format)].annotated
        for folder in _folders_of(source)
    }
    described = [source.name for source in texts if source.format not in TABLES]
    names = metadata_tables.NameIndex((name, name, None) for name in described)
    tables = []
    for number, source in enumerate(sources):
        if source.skipped or _matches(source, settings.include):
            continue
        beside = source.name in about and _folders_of(source)[-1] in annotated
        table = None
        if described and (beside or source.format in TABLES):
            table = metadata_tables.describing(Input(source, settings, language), names)
        if table is not None:
            tables.append(table)
            problem = "this lists the other files, so it gives their metadata and no text."
        elif beside:
            problem = "this seems to be a licence or an index, and not part of the corpus."
        else:
            continue
        error = CorpusError(problem, "If it is text after all, tick it in.", "--include")
        sources[number] = source.skip(error, optional=True)
    return Survey(sources, language, tables)


def _folders_of(source: Source) -> list[str]:
    """From the top down to its own."""
    parts = source.name.split("/")
    return ["/".join(parts[:depth]) for depth in range(len(parts))]


def fingerprint(found: Survey, stop: StopFlag | None) -> str:
    digest = hashlib.sha256()
    for source in found.readable:
        check(stop)
        special = [] if source.format == "text" else [source.format]
        digest.update(json.dumps([source.name, source.digest(), *special]).encode())
    for table in found.tables:
        digest.update(json.dumps(table.rows).encode())
    return digest.hexdigest()


def choose_splitter(found: Survey, settings: ReadSettings, stop: StopFlag | None) -> str:
    language = found.language
    if settings.sentences == "pysbd" and not pysbd_reads(language):
        raise SettingsError(
            f"pysbd has no rules for the corpus's language ({language}).",
            "Choose the fast splitter, or name another language.",
            "--sentences fast",
        )
    if settings.sentences != "auto":
        return settings.sentences
    if not pysbd_reads(language):
        return "fast"
    own = ("bnc", "conllu", "vertical", "tagged", "coha", "lang8")
    sources = [source for source in found.readable if source.format not in own]
    packed = any(source.format in ("docx", "xlsx", "pdf") for source in sources)
    if not packed and sum(source.size for source in sources) <= PYSBD_MAX_CHARACTERS:
        return "pysbd"
    # Count characters, so that the choice does not depend on the encoding or the line endings.
    characters = 0
    for source in sources:
        file = Input(source, settings, language, stop)
        with suppress(CorpusError):
            for text in file.blocks() if source.format == "text" else _texts(file):
                characters += len(text)
                if characters > PYSBD_MAX_CHARACTERS:
                    return "fast"
    return "pysbd"


def nothing_read(paths: Sequence[Path], sources: Sequence[Source]) -> CorpusError:
    place = ", ".join(str(path) for path in paths[:3]) + (", …" if len(paths) > 3 else "")
    # Litter is the least likely to be what the user meant.
    ranked = sorted(sources, key=lambda source: (source.format is None, source.base_name[0] == "."))
    reasons = [(source, source.skipped) for source in ranked if source.skipped]
    if not reasons:
        return CorpusError(f"{place}: this folder has no files.", "Choose a folder of text files.")
    source, error = reasons[0]
    error = error.about(source.name)
    problem = error.problem
    if len(reasons) > 1:
        problem = f"{place}: none of these {len(reasons):,} files can be read. For one, {problem}"
    elif source.path.name != paths[0].name:
        problem = f"{place}: its only file cannot be read. {problem}"
    return CorpusError(problem, error.remedy, error.option)
