"""Which words a fit may take: by part of speech, and by lists of words."""

import unicodedata
from collections.abc import Iterable

import numpy as np

from wordspread.analysis.words import Vocabulary
from wordspread.core.arrays import Mask
from wordspread.core.errors import SettingsError
from wordspread.core.settings import UNIVERSAL_POS, FitOptions
from wordspread.core.wording import counted, tr


def allowed(vocabulary: Vocabulary, options: FitOptions) -> Mask:
    mask = np.ones(len(vocabulary), dtype=np.bool_)
    if options.pos:
        mask &= np.array([pos in options.pos for pos in vocabulary.pos] or False)
    if options.keep_words:
        mask &= _listed(vocabulary, options.keep_words)
    if options.drop_words:
        mask &= ~_listed(vocabulary, options.drop_words)
    return mask


def is_filtered_out(vocabulary: Vocabulary, word: int, options: FitOptions) -> bool:
    one = slice(word, word + 1)
    counts = vocabulary.frequency[one], vocabulary.documents[one]
    return not allowed(Vocabulary(vocabulary.words[one], *counts, vocabulary.pos[one]), options)[0]


def _listed(vocabulary: Vocabulary, words: Iterable[str]) -> Mask:
    listed = set(map(_key, words))
    # UniDic writes 私-代名詞 and ライト-light, and a list need not.
    found = (
        key in listed or (key[0] >= "ぁ" and key.partition("-")[0] in listed)
        for key in map(_key, vocabulary.words)
    )
    return np.fromiter(found, dtype=np.bool_, count=len(vocabulary))


def _key(word: str) -> str:
    return unicodedata.normalize("NFKC", word).replace("’", "'").lower()


def check_filters(vocabulary: Vocabulary, options: FitOptions) -> None:
    if options.pos and not vocabulary.pos:
        raise SettingsError(
            tr("This corpus has no parts of speech: only tagged formats and Japanese have them."),
            tr("Filter by a list of words instead, such as the English function words."),
            "--drop-function-words",
        )
    known = {pos for pos in vocabulary.pos if pos}
    if unknown := sorted(set(options.pos) - known - UNIVERSAL_POS):
        raise SettingsError(
            tr("No word has the part of speech {!r}.").format(unknown[0]),
            tr("Choose from content, {}.").format(", ".join(sorted(known))),
            "--pos",
        )


def describe_filters(options: FitOptions) -> str:
    parts = [
        options.pos and tr("only {}").format(", ".join(options.pos)),
        options.keep_words
        and tr("only {}").format(counted("%n listed word(s)", len(options.keep_words))),
        options.drop_words
        and tr("without {}").format(counted("%n listed word(s)", len(options.drop_words))),
    ]
    return "; ".join(part for part in parts if part)
