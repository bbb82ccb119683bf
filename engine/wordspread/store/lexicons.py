"""A large corpus's words as they are counted by default, kept so that opening it counts nothing."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from sqlite_utils import Database

from wordspread.analysis.words import Vocabulary
from wordspread.core.arrays import Ints
from wordspread.core.records import Corpus
from wordspread.store.documents import form_counts
from wordspread.text.lexicon import Lexicon, PartCounter, folding
from wordspread.text.tokens import Form

WORTHWHILE_TOKENS = 1_000_000
_INT64 = np.dtype("<i8")


class _Spellings(Sequence[Form]):
    """Forms without their lemmas and tags, each made when it is asked for."""

    def __init__(self, texts: str, words: str, sizes: Ints) -> None:
        """Take the texts and the words as JSON, which a list of frequencies never reads."""
        self._stored, self._sizes = (texts, words), sizes

    @cached_property
    def _lists(self) -> list[list[Any]]:
        return list(map(json.loads, self._stored))

    def __len__(self) -> int:
        return len(self._sizes)

    def __getitem__(self, at: Any) -> Any:
        _, before, after = self._sizes[at].tolist()
        texts, words = self._lists
        return Form(texts[at], words[at], margin_before=before, margin_after=after)


def keep(db: Database, corpus: Corpus, lexicon: Lexicon) -> None:
    words = lexicon.vocabulary
    spellings = [form.text for form in lexicon.forms], [form.word for form in lexicon.forms]
    pos = [form.pos for form in lexicon.forms] if words.pos else []
    lists = words.words, words.pos, *spellings
    texts = [json.dumps(one, ensure_ascii=False) for one in lists]
    order = sorted(range(len(words)), key=words.words.__getitem__)
    by_word = np.stack([words.frequency, words.documents, order])
    by_form = np.vstack([lexicon.form_frequency, lexicon.form_word, lexicon.form_sizes.T])
    blobs = (one.astype(_INT64).tobytes() for one in (by_word, by_form))
    row = [corpus.id, *texts, *blobs, json.dumps(pos)]
    db.execute("INSERT INTO lexicons VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


_latest: dict[object, PartCounter] = {}
"""One corpus's, since a user goes from one of its subcorpora to the next."""


def kept(db: Database, corpus: Corpus) -> Lexicon | None:
    # A later corpus can have the id of one that was removed, but not its whole row.
    query = "SELECT file, corpora.* FROM pragma_database_list, corpora WHERE id = ? ORDER BY seq"
    identity = db.execute(query, [corpus.whole_id]).fetchone()
    if (counter := _latest.get(identity) or _read(db, corpus)) is None:
        return None
    _latest.clear()
    _latest[identity] = counter
    return counter.whole if corpus.parent_id is None else counter.count(form_counts(db, corpus))


def _read(db: Database, corpus: Corpus) -> PartCounter | None:
    row = db.execute("SELECT * FROM lexicons WHERE corpus_id = ?", [corpus.whole_id]).fetchone()
    if row is None:
        return None
    words, pos = map(json.loads, row[1:3])
    frequency, documents, order = np.frombuffer(row[5], _INT64).reshape(3, -1)
    by_form = np.frombuffer(row[6], _INT64).reshape(5, -1)
    whole = Lexicon(
        Vocabulary(tuple(words), frequency, documents, tuple(pos)),
        _Spellings(row[3], row[4], by_form[2:].T),
        by_form[2:].T,
        by_form[0],
        by_form[1],
        folding(corpus.language),
        "form",
    )
    return PartCounter(whole, order, json.loads(row[7]))
