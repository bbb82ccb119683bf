"""Find the model's tokens for each use of a word, by character offsets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from tokenizers import Encoding, Tokenizer

from wordspread.analysis.arrays import Ints, row_of, starts_of
from wordspread.analysis.tally import MEASURED, SPLIT, UNKNOWN
from wordspread.errors import ModelError
from wordspread.settings import Pieces

_PLAIN_MARKS = dict(zip("’‘“”—–", "''\"\"--", strict=True))


@dataclass(frozen=True, eq=False)
class Alignment:
    tokens: Ints
    """The model's token ids for all the sentences, end to end, without control tokens."""
    lengths: Ints
    """Tokens in each sentence."""
    sentence: Ints
    """From here on, a value for each use."""
    first: Ints
    """Its first token's place in the sentence."""
    pieces: Ints
    fate: Ints
    """MEASURED where it can be, else SPLIT or UNKNOWN."""


class Aligner:
    """A model's tokenizer, and the control tokens that frame each sentence for it."""

    def __init__(self, tokenizer: Any, window: int, *, causal: bool) -> None:
        self._backend: Tokenizer = tokenizer.backend_tokenizer
        framed = tokenizer("a", return_special_tokens_mask=True)
        content = [i for i, special in enumerate(framed["special_tokens_mask"]) if not special]
        prefix, suffix = framed["input_ids"][: content[0]], framed["input_ids"][content[-1] + 1 :]
        if causal and not prefix:
            start = tokenizer.bos_token_id
            prefix = [tokenizer.eos_token_id if start is None else start]
            if prefix == [None]:
                raise ModelError("This decoder has no start token.", "Choose another model.")
        self.prefix: Ints = np.array(prefix, dtype=np.int64)
        self.suffix: Ints = np.array(suffix, dtype=np.int64)
        self.capacity = window - len(prefix) - len(suffix)
        """The most tokens of text that the model reads at once."""
        self.padding: int = tokenizer.pad_token_id or 0
        # transformers sets these on every call, so it must not be called from here on.
        self._backend.no_truncation()
        self._backend.no_padding()
        self._backend.encode_special_tokens = True  # A typed "[SEP]" is ordinary text.
        vocabulary = self._backend.get_vocab()
        self._unknown = -1 if tokenizer.unk_token_id is None else int(tokenizer.unk_token_id)
        added = self._backend.get_added_tokens_decoder()
        special = {*tokenizer.all_special_ids, *(i for i in added if added[i].special)}
        self._control = np.array(sorted(special - {self._unknown}), dtype=np.int64)
        self._blank = np.array([vocabulary.get(mark, -1) for mark in "▁Ġ"], dtype=np.int64)
        # Multilingual BERT has no token for these, and would lose every "don’t".
        self._stand_ins = {
            ord(mark): plain
            for mark, plain in _PLAIN_MARKS.items()
            if self._unknown in self._backend.encode(mark, add_special_tokens=False).ids
        }
        self.vocabulary_size = 1 + max([*(set(vocabulary.values()) - special), *prefix, *suffix])

    def frame(self, tokens: Ints) -> Ints:
        return np.concatenate([self.prefix, tokens, self.suffix])

    def align(
        self, texts: Sequence[str], sentence: Ints, start: Ints, end: Ints, pieces: Pieces
    ) -> Alignment:
        """Each use is given by its sentence and the characters at which it starts and ends."""
        tokens, lengths, token_start, token_end = self._tokenise(texts)
        # Offsets become places in all the texts joined, so that one search serves every sentence.
        origin = starts_of(np.array([len(text) + 1 for text in texts], dtype=np.int64))
        characters = np.frombuffer("\n".join([*texts, ""]).encode("utf-32-le"), dtype="<u4")
        token_start += np.repeat(origin, lengths)
        token_end += np.repeat(origin, lengths)
        token_start += characters[token_start] == ord(" ")
        start, end = start + origin[sentence], end + origin[sentence]
        # A token that is only a space covers nothing, whatever its offsets claim.
        real = np.flatnonzero((token_end > token_start) & ~np.isin(tokens, self._blank))
        # The last place stands for "no token", and matches no offset.
        real_start, real_end = np.append(token_start[real], -1), np.append(token_end[real], -1)
        first = np.searchsorted(real_end[:-1], start, side="right")
        after = np.searchsorted(real_start[:-1], end, side="left")
        count = after - first
        unknown_before = np.append(0, np.cumsum(tokens[real] == self._unknown))
        exact = (real_start[first] == start) & (real_end[after - 1] == end)
        # A quarter of a window always fits whole into one of the overlapping windows.
        most = 1 if pieces == "skip" else max(1, self.capacity // 4)
        fate = np.select(
            [
                (count <= 0) | (unknown_before[after] > unknown_before[first]),
                exact & (count <= most),
            ],
            [UNKNOWN, MEASURED],
            SPLIT,
        )
        place = np.append(real, 0)[first] - starts_of(lengths)[sentence]
        return Alignment(tokens, lengths, sentence, place, count, fate)

    def best_fates(self, forms: Sequence[str], pieces: Pieces) -> Ints:
        """The best that can become of each form: at the start, after a space or after a bracket."""
        size = np.array([len(form) for form in forms], dtype=np.int64)
        start = np.column_stack([np.zeros_like(size), size + 1, 2 * size + 3]).ravel()
        texts = [f"{form} {form} ({form}" for form in forms]
        sentence = row_of(np.full(len(forms), 3))
        fates = self.align(texts, sentence, start, start + size[sentence], pieces).fate
        best: Ints = fates.reshape(-1, 3).min(axis=1)
        return best

    def _tokenise(self, texts: Sequence[str]) -> tuple[Ints, Ints, Ints, Ints]:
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
