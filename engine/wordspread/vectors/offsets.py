"""A model's tokens for some sentences, each with the characters that it covers."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
from tokenizers import Encoding, Tokenizer, models

from wordspread.core.arrays import Ints, row_of
from wordspread.text.japanese import normalise, placed

Offsets = tuple[Ints, Ints, Ints, Ints]
"""The token ids end to end, how many each sentence has, and where each starts and ends in it."""

_PLAIN_MARKS = dict(zip("’‘“”—–", "''\"\"--", strict=True))


def offsets_for(
    tokenizer: Any, control: Collection[int], unknown: int
) -> Callable[[Sequence[str]], Offsets]:
    """Return a function that tokenises with offsets.

    Text never gives one of the `control` tokens. The tokenizer must not be called afterwards.
    """
    return (
        _MeCab(tokenizer, unknown) if uses_mecab(tokenizer) else _Fast(tokenizer, control, unknown)
    )


def uses_mecab(tokenizer: Any) -> bool:
    """Return whether it is a BertJapaneseTokenizer of the kind that Tohoku's models have."""
    steps = ("word_tokenizer_type", "do_word_tokenize", "do_subword_tokenize")
    return [getattr(tokenizer, step, None) for step in steps] == ["mecab", True, True] and (
        tokenizer.subword_tokenizer_type == "wordpiece" and tokenizer.word_tokenizer.normalize_text
    )


class _Fast:
    def __init__(self, tokenizer: Any, control: Collection[int], unknown: int) -> None:
        self._backend: Tokenizer = tokenizer.backend_tokenizer
        # transformers sets these on every call.
        self._backend.no_truncation()
        self._backend.no_padding()
        self._backend.encode_special_tokens = True  # A typed "[SEP]" is ordinary text.
        self._control = np.array(sorted(control), dtype=np.int64)
        # Multilingual BERT has no token for these, and would lose every "don’t".
        self._stand_ins = {
            ord(mark): plain
            for mark, plain in _PLAIN_MARKS.items()
            if unknown in self._backend.encode(mark, add_special_tokens=False).ids
            and not isinstance(self._backend.model, models.WordLevel)
        }

    def __call__(self, texts: Sequence[str]) -> Offsets:
        if self._stand_ins:
            texts = [text.translate(self._stand_ins) for text in texts]
        encodings = self._backend.encode_batch(list(texts), add_special_tokens=False)
        tokens, lengths = _ids(encodings)
        # XLM-R has "<s>" among its ordinary pieces too, so a typed one must be defaced.
        if spoilt := np.unique(row_of(lengths)[np.isin(tokens, self._control)]).tolist():
            for number in spoilt:
                text = list(texts[number])
                encoding = encodings[number]
                for token, (start, _) in zip(encoding.ids, encoding.offsets, strict=True):
                    if token in self._control:
                        text[start + (text[start] == " ")] = "("
                encodings[number] = self._backend.encode("".join(text), add_special_tokens=False)
            tokens, lengths = _ids(encodings)
        pairs = chain.from_iterable(encoding.offsets for encoding in encodings)
        offsets = np.fromiter(chain.from_iterable(pairs), dtype=np.int64, count=2 * len(tokens))
        return tokens, lengths, offsets[0::2], offsets[1::2]


def _ids(encodings: list[Encoding]) -> tuple[Ints, Ints]:
    tokens = np.fromiter(
        chain.from_iterable(encoding.ids for encoding in encodings), dtype=np.int64
    )
    return tokens, np.array([len(encoding) for encoding in encodings], dtype=np.int64)


class _MeCab:
    """BertJapaneseTokenizer gives no offsets, so this takes its steps, with its own parts.

    They are NFKC, MeCab, then WordPiece on each word.
    """

    def __init__(self, tokenizer: Any, unknown: int) -> None:
        self._tagger = tokenizer.word_tokenizer.mecab
        self._lower = tokenizer.word_tokenizer.do_lower_case
        self._wordpiece, self._vocabulary = tokenizer.subword_tokenizer, tokenizer.vocab
        self._unknown = unknown
        self._pieces = lru_cache(maxsize=500_000)(self._cut)

    def __call__(self, texts: Sequence[str]) -> Offsets:
        rows: list[tuple[int, int, int]] = []
        lengths = []
        for text in texts:
            normal, starts, ends = normalise(text)
            own = [
                (token, starts[place + first], ends[place + last])
                for _, surface, place in placed(self._tagger, normal)
                for token, first, last in self._pieces(surface)
            ]
            rows += own
            lengths.append(len(own))
        tokens, start, end = np.array(rows, dtype=np.int64).reshape(-1, 3).T.copy()
        return tokens, np.array(lengths, dtype=np.int64), start, end

    def _cut(self, surface: str) -> list[tuple[int, int, int]]:
        """Return each piece's id, with its first and its last character."""
        word = surface.lower() if self._lower else surface
        pieces = self._wordpiece.tokenize(word)
        tokens = [self._vocabulary.get(piece, self._unknown) for piece in pieces]
        sizes = [len(piece) - (2 if number else 0) for number, piece in enumerate(pieces)]
        if self._unknown in tokens or sum(sizes) != len(surface):
            return [(token, 0, len(surface) - 1) for token in tokens]
        ends = np.cumsum(sizes).tolist()
        return [(t, end - size, end - 1) for t, size, end in zip(tokens, sizes, ends, strict=True)]
