"""A corpus as a search sees it."""

from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from wordspread.analysis.listing import Listing
from wordspread.core.arrays import Ints, Mask, starts_of
from wordspread.core.metadata import Catalogue
from wordspread.core.records import Corpus
from wordspread.core.settings import Unit
from wordspread.store import corpora, documents
from wordspread.store.connection import reading
from wordspread.text.lexicon import Lexicon


@dataclass(frozen=True, eq=False)
class Extents:
    """A value for each document, in the catalogue's order."""

    id: Ints
    first_sentence: Ints
    sentences: Ints
    words: Ints

    def document_of(self, sentences: Ints) -> Ints:
        return np.searchsorted(self.first_sentence, sentences, side="right") - 1

    def holds(self, sentences: Ints) -> Mask:
        document = self.document_of(sentences)
        return (document >= 0) & (sentences < (self.first_sentence + self.sentences)[document])

    def place_of(self, sentences: Ints) -> Ints:
        """Return each sentence's place in the corpus, whose ids have gaps in a subcorpus."""
        shift = starts_of(self.sentences) - self.first_sentence
        return sentences + shift[self.document_of(sentences)]


@dataclass(frozen=True)
class Text:
    """It reads what it needs from the study once, and only when it needs it."""

    path: Path
    corpus: Corpus
    unit: Unit = "form"
    keep_case: bool = False

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def lexicon(self) -> Lexicon:
        return _lexicon(replace(self))

    @cached_property
    def extents(self) -> Extents:
        with reading(self.path) as db:
            return Extents(*documents.extents(db, self.corpus))

    @cached_property
    def sentences(self) -> Listing:
        return _sentences(self.path, self.corpus)

    @cached_property
    def catalogue(self) -> Catalogue:
        with reading(self.path) as db:
            return corpora.catalogue_of(db, self.corpus)


# A corpus's words never change, and a script may search for each of them in turn.
@lru_cache(maxsize=2)
def _lexicon(text: Text) -> Lexicon:
    with reading(text.path) as db:
        corpora.check_present(db, text.corpus)
        return corpora.lexicon(db, text.corpus, keep_case=text.keep_case, unit=text.unit)


@lru_cache(maxsize=2)
def _sentences(path: Path, corpus: Corpus) -> Listing:
    return corpora.listing(path, corpus)
