"""Japanese words: UniDic's short units, as MeCab finds them in the text's NFKC form.

That is the form which Japanese BERT reads, so a word here is a word there. Places are always those
in the text as it was written.
"""

import os
import shlex
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

import regex

from wordspread.text.tokens import Token
from wordspread.text.unidic import LEXEME, find_unidic, missing_extra, unusable

_CLUSTER = regex.compile(r"(?s).[\p{M}ﾞﾟ]*")


def nfkc(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


class _Compatible(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = nfkc(chr(code))
        return self[code]


_COMPATIBLE = _Compatible()


def normalise(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """Return the NFKC form, and the span of `text` that each of its characters comes from."""
    normal = nfkc(text)
    if normal == text or (len(normal) == len(text) and normal == text.translate(_COMPATIBLE)):
        return normal, range(len(text)), range(1, len(text) + 1)
    origins: list[str] = []
    for cluster in _CLUSTER.findall(text):
        if origins and nfkc(origins[-1] + cluster) != nfkc(origins[-1]) + nfkc(cluster):
            origins[-1] += cluster
        else:
            origins.append(cluster)
    starts: list[int] = []
    ends: list[int] = []
    place = 0
    for origin in origins:
        size = len(nfkc(origin))
        starts += [place] * size
        place += len(origin)
        ends += [place] * size
    return normal, starts, ends


def placed(tagger: Any, normal: str) -> Iterator[tuple[Any, str, int]]:
    """Yield meCab's nodes, each with its surface and its start. They die with the next call."""
    place = 0
    for node in tagger(normal):
        surface = node.surface
        start = normal.index(surface, place)
        place = start + len(surface)
        yield node, surface, start


class Analyser:
    """MeCab with a UniDic. One serves one thread."""

    def __init__(self, unidic: str | None = None) -> None:
        try:
            import fugashi
        except ImportError:
            raise missing_extra() from None
        self.dictionary = find_unidic(unidic)
        # Named outright, or fugashi would prefer another UniDic that happens to be installed.
        options = ["-d", str(self.dictionary.folder), "-r", os.devnull]
        try:
            self._tagger = fugashi.GenericTagger(shlex.join(options))
        except RuntimeError:
            raise unusable(self.dictionary.folder) from None
        self._entries: dict[str, tuple[str | None, str]] = {}

    def tokens(self, sentence: str) -> list[Token]:
        normal, _, ends = normalise(sentence)
        tokens, place = [], 0
        for node, surface, start in placed(self._tagger, normal):
            end = ends[start + len(surface) - 1]
            # One character can give several nodes, as … and ㈱ do. The first gets the character.
            if end > place or surface.isalpha():
                lemma, tag = self._entries.get(node.feature_raw) or self._entry(node)
                tokens.append(Token(sentence[place:end], lemma or surface, tag, None, surface))
                place = end
        if place < len(sentence):
            tokens.append(Token(sentence[place:]))
        return tokens

    def lemma(self, word: str) -> str:
        """Return the lemma of a word that is given without its sentence."""
        tokens = self.tokens(word)
        return (tokens[0].lemma or word) if len(tokens) == 1 else word

    def _entry(self, node: Any) -> tuple[str | None, str]:
        feature = node.feature
        lemma = feature[LEXEME] if len(feature) > LEXEME else None
        tag = "-".join(level for level in feature[:4] if level and level != "*")
        self._entries[node.feature_raw] = lemma, tag
        return lemma, tag
