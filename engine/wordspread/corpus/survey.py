"""Choices that are made once for a whole corpus: its language and its sentence splitter."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from wordspread.corpus.decoding import decode
from wordspread.corpus.files import Source
from wordspread.corpus.languages import UNSPACED, detect_language
from wordspread.corpus.splitters import pysbd_reads
from wordspread.errors import CorpusError, SettingsError
from wordspread.progress import StopFlag, check
from wordspread.settings import ReadSettings

PYSBD_MAX_CHARACTERS = 5_000_000
_SAMPLED_FILES = 200
_HEAD_BYTES = 20_000


def fingerprint(sources: Sequence[Source], stop: StopFlag | None) -> str:
    digest = hashlib.sha256()
    for source in sources:
        check(stop)
        digest.update(json.dumps([source.name, source.digest()]).encode())
    return digest.hexdigest()


def choose_language(sources: Sequence[Source], settings: ReadSettings) -> str:
    language = settings.language or detect_language(_heads(sources, settings.encoding))
    if language in UNSPACED:
        raise CorpusError(
            f"{sources[0].name}: the text {'is' if settings.language else 'seems to be'} "
            f"{UNSPACED[language]}, in which this version cannot find the words.",
            "Choose text that is written with spaces or, if this is, name its language.",
            "--language",
        )
    return language


def _heads(sources: Sequence[Source], encoding: str | None) -> Iterator[bytes]:
    for source in sources[:: len(sources) // _SAMPLED_FILES + 1]:
        with suppress(CorpusError):  # The ledger gets the reason when the file is read.
            head = source.read(_HEAD_BYTES)
            yield head.decode(encoding, "ignore").encode(errors="ignore") if encoding else head


def choose_splitter(sources: Sequence[Source], settings: ReadSettings, language: str) -> str:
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
    if sum(source.size for source in sources) <= PYSBD_MAX_CHARACTERS:
        return "pysbd"
    # Count characters, so that the choice does not depend on the encoding or the line endings.
    characters = 0
    for source in sources:
        with suppress(CorpusError):
            characters += len(
                decode(source.read(), language=language, encoding=settings.encoding).content
            )
        if characters > PYSBD_MAX_CHARACTERS:
            return "fast"
    return "pysbd"
