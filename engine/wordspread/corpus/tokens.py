"""Sentences as tokens: words, and the punctuation and numbers between them.

A form is a token's exact spelling. A token is stored as a code, 2 · form + 1 after a space
and 2 · form otherwise. Every character but the spaces is in a token, so the codes give each
token's place in its sentence.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from wordspread.analysis.arrays import Ints, Mask, row_of, starts_of
from wordspread.analysis.words import Vocabulary

_RUN = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*"
_TOKEN = regex.compile(rf" ?(?:{_RUN}(?:['’]{_RUN})*|[^ ]\p{{M}}*)")
_WORD = regex.compile(r"\p{L}\P{N}*")


def word_of(form: str) -> str | None:
    """The word that a form spells, in its own case, or `None` for punctuation and numbers."""
    return form.replace("’", "'") if _WORD.fullmatch(form) else None


def has_word(text: str) -> bool:
    return any(word_of(match[0].lstrip(" ")) for match in _TOKEN.finditer(text))


@dataclass(frozen=True, eq=False)
class Sentences:
    texts: Sequence[str]
    codes: Ints
    """The tokens of all the sentences, end to end."""
    lengths: Ints
    """Tokens in each sentence."""

    @property
    def forms(self) -> Ints:
        return self.codes >> 1

    def spans(self, form_lengths: Ints) -> tuple[Ints, Ints]:
        """The characters at which each token starts and ends in its sentence."""
        widths = form_lengths[self.forms]
        steps = widths + (self.codes & 1)
        ends = np.cumsum(steps)
        ends -= (ends - steps)[starts_of(self.lengths)][row_of(self.lengths)]
        return ends - widths, ends


@dataclass(frozen=True, eq=False)
class Forms:
    """A corpus's forms by id, with the word that each spells."""

    texts: Sequence[str]
    words: Sequence[str | None]


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A corpus's vocabulary and the way to it from tokens."""

    vocabulary: Vocabulary
    form_texts: Sequence[str]
    form_lengths: Ints
    form_frequency: Ints
    form_word: Ints
    """Each form's word id, or −1."""


class Tokeniser(dict[str, int]):
    """Cuts sentences into tokens, giving each new form the next id."""

    def __init__(self) -> None:
        self.form_ids: dict[str, int] = {}
        self.words: list[str | None] = []

    def __missing__(self, token: str) -> int:
        form = token.removeprefix(" ")
        if form not in self.form_ids:
            self.form_ids[form] = len(self.words)
            self.words.append(word_of(form))
        self[token] = code = 2 * self.form_ids[form] + (form != token)
        return code

    def tokenise(self, texts: Sequence[str]) -> Sentences:
        """For sentences that are stripped, and whose white space is single spaces."""
        tokens = [_TOKEN.findall(text) for text in texts]
        codes = np.array([self[token] for row in tokens for token in row], dtype=np.int64)
        return Sentences(texts, codes, np.array([len(row) for row in tokens], dtype=np.int64))

    def are_words(self, forms: Ints) -> Mask:
        return np.array([self.words[form] is not None for form in forms.tolist()], dtype=np.bool_)

    @property
    def forms(self) -> Forms:
        return Forms(list(self.form_ids), self.words)


def count_words(forms: Forms, documents: Iterable[Ints], *, keep_case: bool) -> Lexicon:
    """Pool forms into words. Each document is two rows: its forms, and how often each occurs."""
    keys = [word if keep_case or word is None else word.lower() for word in forms.words]
    words = sorted({key for key in keys if key is not None})
    index: dict[str | None, int] = {word: place for place, word in enumerate(words)}
    # Forms that are no word gather in one extra, last place.
    form_word = np.array([index.get(key, len(words)) for key in keys], dtype=np.int64)
    form_frequency = np.zeros(len(keys), dtype=np.int64)
    in_documents = np.zeros(len(words) + 1, dtype=np.int64)
    for present, counts in documents:
        form_frequency[present] += counts
        in_documents[np.unique(form_word[present])] += 1
    frequency = np.zeros(len(words) + 1, dtype=np.int64)
    np.add.at(frequency, form_word, form_frequency)
    order = np.argsort(-frequency[:-1], kind="stable")
    rank = np.full(len(words) + 1, -1, dtype=np.int64)
    rank[order] = np.arange(len(words))
    return Lexicon(
        Vocabulary(tuple(words[i] for i in order.tolist()), frequency[order], in_documents[order]),
        forms.texts,
        np.array([len(text) for text in forms.texts], dtype=np.int64),
        form_frequency,
        rank[form_word],
    )
