"""Import files as a corpus: all of it in one transaction, or none of it."""

import os
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from wordspread.corpus import survey
from wordspread.corpus.files import Source, find_sources, printable
from wordspread.corpus.plain_text import Reading, read_plain_text
from wordspread.corpus.tokens import Tokeniser
from wordspread.errors import CorpusError, StudyError
from wordspread.progress import Progress, StopFlag, Work, check
from wordspread.records import Corpus, Document, unused_name
from wordspread.settings import ReadSettings
from wordspread.store import corpora
from wordspread.store.connection import Database, writing

_SENTENCES_AT_A_TIME = 500
_REPORT_SECONDS = 0.1


def corpus_name(paths: Sequence[Path]) -> str:
    """After the one file or folder, or after the folder that holds several."""
    first = Path(os.path.abspath(paths[0]))  # noqa: PTH100 (keeps a link's name)
    name = first.parent.name if len(paths) > 1 else first.name if first.is_dir() else first.stem
    return printable(name).strip() or "corpus"


def add_corpus(
    path: Path,
    paths: Sequence[Path],
    name: str | None,
    settings: ReadSettings,
    stop: StopFlag | None,
) -> Work[Corpus]:
    """Files that the study already holds, read the same way, give the corpus that it has."""
    yield Progress("Looking at the files")
    sources = find_sources(paths, any_suffix=settings.format == "text")
    readable = [source for source in sources if source.skipped is None]
    if not readable:
        raise _nothing_read(paths, sources)
    fingerprint = survey.fingerprint(readable, stop)
    with writing(path, create=True) as db:
        known = corpora.corpora(db)
        for corpus in known:
            same = (corpus.fingerprint, corpus.settings) == (fingerprint, settings)
            if same and name in (None, corpus.name):
                return corpus
        names = [corpus.name for corpus in known]
        if name in names:
            raise StudyError(
                f"The study already has a corpus named {name!r}, from other text or settings.",
                "Choose another name, or remove that corpus.",
            )
        language = survey.choose_language(readable, settings)
        splitter = survey.choose_splitter(readable, settings, language)
        name = name or unused_name(corpus_name(paths), names)
        with db.atomic():
            corpus_id = corpora.insert_corpus(db, name, language, settings, fingerprint)
            writer = _Writer(db, corpus_id, sum(source.size for source in readable), stop)
            for number, source in enumerate(sources):
                try:
                    if source.skipped is not None:
                        raise source.skipped
                    reading = read_plain_text(source, settings, language, splitter)
                except CorpusError as error:
                    sources[number] = replace(source, skipped=error.with_traceback(None))
                    writer.skip(source, error)
                else:
                    yield from writer.write(source, reading)
            if all(source.skipped for source in sources):
                raise _nothing_read(paths, sources)
            corpora.insert_forms(db, corpus_id, writer.tokeniser.forms)
        return corpora.corpora(db)[-1]


class _Writer:
    """Stores documents one after another, and reports how far the corpus has come."""

    def __init__(self, db: Database, corpus_id: int, size: int, stop: StopFlag | None) -> None:
        self.db, self.corpus_id, self.size, self.stop = db, corpus_id, size, stop
        self.tokeniser = Tokeniser()
        self.document_id = corpora.next_id(db, "documents")
        self.bytes_done = 0
        self.started = self.reported = time.monotonic()

    def skip(self, source: Source, error: CorpusError) -> None:
        reason = str(error)
        document = Document(name=source.name, skipped=reason[0].upper() + reason[1:])
        corpora.insert_document(self.db, self.corpus_id, self.document_id, document, None)
        self.document_id += 1
        self.bytes_done += source.size

    def write(self, source: Source, reading: Reading) -> Work[None]:
        sentences = characters = 0
        parts = []
        while texts := list(islice(reading.sentences, _SENTENCES_AT_A_TIME)):
            check(self.stop)
            batch = self.tokeniser.tokenise(texts)
            corpora.insert_sentences(self.db, self.document_id, batch)
            parts.append(batch.forms.astype(np.uint32))
            sentences += len(texts)
            characters += sum(map(len, texts))
            if time.monotonic() - self.reported > _REPORT_SECONDS:
                yield self._progress(source.size * characters / reading.characters)
        forms, counts = np.unique(np.concatenate(parts), return_counts=True)
        form_counts = np.stack([forms, counts], dtype=np.int64)
        document = replace(
            reading.document,
            sentences=sentences,
            tokens=int(counts.sum()),
            words=int(counts[self.tokeniser.are_words(form_counts[0])].sum()),
        )
        corpora.insert_document(self.db, self.corpus_id, self.document_id, document, form_counts)
        self.document_id += 1
        self.bytes_done += source.size

    def _progress(self, of_this_file: float) -> Progress:
        self.reported = time.monotonic()
        done = (self.bytes_done + of_this_file) / self.size
        elapsed = self.reported - self.started
        left = elapsed * (1 - done) / done if elapsed > 1 else None
        return Progress("Reading the text", done, seconds_left=left)


def _nothing_read(paths: Sequence[Path], sources: Sequence[Source]) -> CorpusError:
    place = ", ".join(str(path) for path in paths[:3]) + (", …" if len(paths) > 3 else "")
    # Litter is the least likely to be what the user meant.
    ranked = sorted(sources, key=lambda source: source.path.name.startswith("."))
    reasons = [(source, source.skipped) for source in ranked if source.skipped]
    if not reasons:
        return CorpusError(f"{place}: this folder has no files.", "Choose a folder of text files.")
    source, error = reasons[0]
    problem = f"{source.name}: {error.problem}"
    if len(reasons) > 1:
        problem = f"{place}: none of these {len(reasons):,} files can be read. For one, {problem}"
    elif source.path.name != paths[0].name:
        problem = f"{place}: its only file cannot be read. {problem}"
    return CorpusError(problem, error.remedy, error.option)
