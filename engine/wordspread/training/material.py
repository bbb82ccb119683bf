"""Which of a corpus's sentences a model is trained on, and which are held out."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordspread.analysis.sampling import sentence_keys
from wordspread.core.arrays import Ints, distinct, places_in, starts_of
from wordspread.core.errors import CorpusError
from wordspread.core.progress import Progress, StopFlag, Work, check
from wordspread.core.records import Corpus
from wordspread.core.wording import tr
from wordspread.store import corpora, documents
from wordspread.store.connection import reading
from wordspread.text.tokens import Sentences
from wordspread.training.recipe import TrainSettings
from wordspread.training.vocabulary import UNKNOWN, ModelVocabulary, choose_vocabulary

LEAST_WORDS = 6
LEAST_SENTENCES = 100
HELD_OUT_SHARE = 0.05
LEAST_HELD_OUT, MOST_HELD_OUT = 20, 1000
_SENTENCES_AT_A_TIME = 20_000


@dataclass(frozen=True, eq=False)
class Material:
    """It holds the sentences' ids. Their text stays in the study until a step needs it."""

    path: Path
    corpus: Corpus
    vocabulary: ModelVocabulary
    coverage: float
    """The share of the corpus's words that the model will know."""
    training: Ints
    held_out: Ints
    words: int
    """In the sentences that are trained on."""
    short: int
    """The sentences that have too few words."""
    fingerprint: str
    """Of the vocabulary and of the sentences as the model reads them."""

    def sentences(self, ids: Ints) -> list[Ints]:
        found = _read(self.path, self.corpus, ids)
        return np.split(self.vocabulary.form_entry[found.forms], np.cumsum(found.lengths)[:-1])


def gather(
    path: Path, corpus: Corpus, settings: TrainSettings, stop: StopFlag | None
) -> Work[Material]:
    stage = tr("Choosing the sentences")
    yield Progress(stage)
    with reading(path) as db:
        corpora.check_present(db, corpus)
        lexicon = corpora.lexicon(db, corpus, keep_case=True, unit="lemma")
        ids = documents.sentence_ids(db, corpus)
    words = np.zeros(len(ids), dtype=np.int64)
    keys = np.zeros(len(ids), dtype=np.uint64)
    _check_enough(corpus, len(ids))
    vocabulary = choose_vocabulary(corpus, lexicon, settings)
    for start in range(0, len(ids), _SENTENCES_AT_A_TIME):
        check(stop)
        part = slice(start, start + _SENTENCES_AT_A_TIME)
        found = _read(path, corpus, ids[part])
        is_word = (lexicon.form_word[found.forms] >= 0).astype(np.int64)
        words[part] = np.add.reduceat(is_word, starts_of(found.lengths))
        keys[part] = _keys(vocabulary.form_entry[found.forms], found.lengths, settings.seed)
        yield Progress(stage, start / len(ids))
    long = words >= LEAST_WORDS
    different = distinct(keys[long].view(np.int64))
    _check_enough(corpus, len(different))
    # By what the model reads, so that no copy of a held-out sentence is trained on.
    size = min(max(round(HELD_OUT_SHARE * len(different)), LEAST_HELD_OUT), MOST_HELD_OUT)
    aside = long & (keys.view(np.int64) < different[size])
    _, once = np.unique(keys[aside], return_index=True)
    # A lexeme that only the other sentences have keeps its random vector.
    frequency, others = lexicon.form_frequency.copy(), ids[~long | aside]
    for some in np.array_split(others, len(others) // _SENTENCES_AT_A_TIME + 1):
        check(stop)
        np.subtract.at(frequency, _read(path, corpus, some).forms, 1)
    vocabulary = vocabulary.counted(frequency)
    known = (vocabulary.form_entry != UNKNOWN) & (lexicon.form_word >= 0)
    digest = hashlib.sha256("\n".join(vocabulary.entries).encode() + keys[long].tobytes())
    return Material(
        path.absolute(),
        replace(corpus, lemmatiser=lexicon.lemmatiser or corpus.lemmatiser),
        vocabulary,
        int(lexicon.form_frequency[known].sum()) / corpus.words,
        ids[long & ~aside],
        ids[aside][once],
        int(words[long & ~aside].sum()),
        int((~long).sum()),
        digest.hexdigest(),
    )


def _read(path: Path, corpus: Corpus, ids: Ints) -> Sentences:
    with reading(path) as db:
        corpora.check_present(db, corpus)
        return corpora.sentences(db, ids)


def _keys(entries: Ints, lengths: Ints, seed: int) -> NDArray[np.uint64]:
    """Return a seeded hash of each sentence."""
    mixed = sentence_keys(entries << 24 | places_in(lengths), seed)
    return np.add.reduceat(mixed, starts_of(lengths))


def _check_enough(corpus: Corpus, found: int) -> None:
    if found < LEAST_SENTENCES:
        raise CorpusError(
            tr(
                "Training needs {} different sentences of {} words or more, and “{}” has at "
                "most {}."
            ).format(LEAST_SENTENCES, LEAST_WORDS, corpus.name, found),
            tr("Add more text. A novel is a start."),
        )
