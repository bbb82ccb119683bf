"""Pool a corpus's forms into words or lemmas, and count them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordspread.analysis.words import Vocabulary
from wordspread.core.arrays import Ints, distinct, row_of
from wordspread.core.settings import Unit
from wordspread.text.as_read import as_read, read_otherwise, with_straight_quotes
from wordspread.text.tokens import Form, Sentences

_FORMS_AT_A_TIME = 5000


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A corpus's vocabulary and the way to it from tokens."""

    vocabulary: Vocabulary
    forms: Sequence[Form]
    form_sizes: Ints
    """A row for each form: its length, and the margins before and after its word."""
    form_frequency: Ints
    form_word: Ints
    """Each form's word id, or −1."""
    fold: Callable[[str], str]
    """From a spelling to the one that is counted."""
    unit: Unit
    lemmatiser: str | None = None
    """What gave the lemmas that the study does not hold."""

    @cached_property
    def marks(self) -> dict[str, list[int]]:
        """The forms that are no words, by their spelling."""
        found: dict[str, list[int]] = {}
        for number in np.flatnonzero((self.form_word < 0) & (self.form_frequency > 0)).tolist():
            spelling = self.fold(self.forms[number].text.replace("’", "'"))
            found.setdefault(spelling, []).append(number)
        return found

    @cached_property
    def lemmas_of_forms(self) -> dict[str, set[int]]:
        """Empty unless lemmas are counted."""
        found: dict[str, set[int]] = {}
        forms = self.forms if self.unit == "lemma" else ()
        for form, word in zip(forms, self.form_word.tolist(), strict=False):
            if form.word and word >= 0:
                found.setdefault(self.fold(form.word), set()).add(word)
        return found

    @cached_property
    def _read_otherwise(self) -> dict[int, str]:
        return read_otherwise(self.forms)

    def as_read(self, sentences: Sentences) -> tuple[Sequence[str], Ints, Ints]:
        """Return the sentences as a model reads them, and where each word starts and ends."""
        return as_read(sentences, self.forms, self.form_sizes, self._read_otherwise)

    def written(self, forms: Ints) -> list[str]:
        """Return these forms' words as a model reads them in a sentence."""
        chosen = ((self._read_otherwise.get(at), self.forms[at]) for at in forms.tolist())
        return [
            with_straight_quotes(
                other or one.text[one.margin_before : len(one.text) - one.margin_after]
            )
            for other, one in chosen
        ]


def count_words(
    forms: Sequence[Form],
    documents: Iterable[Ints],
    *,
    keep_case: bool,
    unit: Unit = "form",
    language: str = "en",
) -> Lexicon:
    """Pool forms into words, and count those.

    Each document is two rows: its forms, and how often each occurs.
    """
    keys = [form.word and (form.lemma if unit == "lemma" else form.word) for form in forms]
    fold = str if keep_case else folding(language)
    keys = [key and fold(key) for key in keys]
    words = sorted({key for key in keys if key is not None})
    index: dict[str | None, int] = {word: place for place, word in enumerate(words)}
    form_word = np.array([index.get(key, len(words)) for key in keys], dtype=np.int64)
    vocabulary, frequency, form_word = _count(
        np.array(words, dtype=object), form_word, [form.pos for form in forms], documents
    )
    return Lexicon(vocabulary, forms, sizes_of(forms), frequency, form_word, fold, unit)


@dataclass(frozen=True, eq=False)
class PartCounter:
    """A corpus's lexicon, ready to count the words of any of its documents."""

    whole: Lexicon
    order: Ints
    """Its word ids, in alphabetical order."""
    pos: Sequence[str | None]

    @cached_property
    def _alphabetical(self) -> tuple[NDArray[np.object_], Ints]:
        """Return the words in alphabetical order, and each form's place among them."""
        size = len(self.order)
        place = np.full(size + 1, size)
        place[self.order] = np.arange(size)
        words = np.fromiter(self.whole.vocabulary.words, object, size)
        return words[self.order], place[self.whole.form_word]

    def count(self, documents: Iterable[Ints]) -> Lexicon:
        words, frequency, form_word = _count(*self._alphabetical, self.pos, documents)
        return replace(self.whole, vocabulary=words, form_frequency=frequency, form_word=form_word)


def _count(
    words: NDArray[np.object_],
    form_word: Ints,
    pos: Sequence[str | None],
    documents: Iterable[Ints],
) -> tuple[Vocabulary, Ints, Ints]:
    """Count words that are in alphabetical order.

    Return them, each form's frequency, and each form's word.
    """
    # Forms that are no word gather in one extra, last place.
    places = len(words) + 1
    form_frequency = np.zeros(len(form_word), dtype=np.int64)
    in_documents = np.zeros(places, dtype=np.int32)  # So more of it stays in the cache.
    for batch in _batches(documents):
        present, counts = batch[0] if len(batch) == 1 else np.concatenate(batch, axis=1)
        np.add.at(form_frequency, present, counts)
        if len(batch) == 1:  # Unlike `add.at`, this counts a word once, whatever its forms.
            in_documents[form_word[present]] += 1
        else:
            document = row_of(np.array([one.shape[1] for one in batch], dtype=np.int64))
            np.add.at(
                in_documents, distinct(document * places + form_word[present]) % places, np.int32(1)
            )
    frequency = np.zeros(places, dtype=np.int64)
    np.add.at(frequency, form_word, form_frequency)
    # A subcorpus shares its corpus's forms, and uses only some of them.
    used = np.flatnonzero(frequency[:-1])
    order = used[np.argsort(-frequency[used], kind="stable")]
    rank = np.full(places, -1, dtype=np.int64)
    rank[order] = np.arange(len(order))
    form_word = np.where(form_frequency > 0, rank[form_word], -1)
    vocabulary = Vocabulary(
        tuple(words[order].tolist()),
        frequency[order],
        in_documents[order].astype(np.int64),
        _commonest_pos(pos, form_word, form_frequency, len(order)),
    )
    return vocabulary, form_frequency, form_word


def _batches(documents: Iterable[Ints]) -> Iterator[list[Ints]]:
    """Join documents until they are worth a call, and no further, so that they stay in cache."""
    batch, forms = [], 0
    for document in documents:
        batch.append(document)
        if (forms := forms + document.shape[1]) >= _FORMS_AT_A_TIME:
            yield batch
            batch, forms = [], 0
    if batch:
        yield batch


def sizes_of(forms: Sequence[Form]) -> Ints:
    sizes = [(len(form.text), form.margin_before, form.margin_after) for form in forms]
    return np.array(sizes, dtype=np.int64).reshape(-1, 3)


def folding(language: str) -> Callable[[str], str]:
    return _turkic_lower if language in ("tr", "az") else str.lower


def _turkic_lower(text: str) -> str:
    return text.replace("I", "ı").replace("İ", "i").lower()


def _commonest_pos(
    pos: Sequence[str | None], form_word: Ints, form_frequency: Ints, words: int
) -> tuple[str | None, ...]:
    """Return each word's commonest part of speech.

    Ties go to the first in the alphabet. A corpus without tags gives nothing.
    """
    if not any(pos):
        return ()
    uses: defaultdict[int, Counter[str]] = defaultdict(Counter)
    used = np.flatnonzero(form_word >= 0)
    columns = used.tolist(), form_word[used].tolist(), form_frequency[used].tolist()
    for form, word, count in zip(*columns, strict=True):
        if (own := pos[form]) is not None:
            uses[word][own] += count
    best = {word: max(sorted(counts), key=counts.__getitem__) for word, counts in uses.items()}
    return tuple(map(best.get, range(words))) if best else ()
