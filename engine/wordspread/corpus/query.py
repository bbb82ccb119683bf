"""Read a search against a corpus's own tokens. Only * and ? have a meaning, and only unescaped.

Corpora cut text differently: don't is one token or two, and Japanese has no spaces. So a query that
is not itself a word stands for every way in which the corpus's tokens can spell it.
"""

import fnmatch
import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from wordspread.analysis.arrays import Ints, Mask
from wordspread.corpus.files import printable
from wordspread.corpus.japanese import nfkc
from wordspread.corpus.lexicon import Lexicon
from wordspread.errors import SettingsError

MAX_QUERY = 200

_PIECE = re.compile(r"\\[*?＊]|.")
_WILDCARDS = {"*": "*", "＊": "*", "?": "?"}


class Step(NamedTuple):
    """One token, which spells the query from `start` to `end`."""

    start: int
    end: int
    codes: Ints


@dataclass(frozen=True, eq=False)
class Query:
    steps: list[Step]
    """By their start. A match is a chain of them from 0 to `length`."""
    length: int
    words: Ints
    """For a query of one token, the words that it finds."""


def tidy(query: str) -> str:
    query = " ".join(printable(query).split())
    if not 0 < len(query) <= MAX_QUERY:
        raise SettingsError(
            f"A search needs 1 to {MAX_QUERY} characters.", "Type a word or a short phrase."
        )
    return query


def parse(query: str, lexicon: Lexicon, *, wildcards: bool = True) -> Query:
    text = lexicon.fold(tidy(query).replace("’", "'"))
    found = _parse(text, lexicon, wildcards)
    if not found.steps and nfkc(text) != text:  # Half-width kana, full-width Latin, ligatures.
        # That would turn a Japanese question mark into a wildcard.
        plain = nfkc(text.replace("？", "\\?") if wildcards else text)
        return _parse(lexicon.fold(plain), lexicon, wildcards)
    return found


def _parse(text: str, lexicon: Lexicon, wildcards: bool) -> Query:
    terms = [_PIECE.findall(term) if wildcards else list(term) for term in text.split(" ")]
    wild = [wildcards and not _WILDCARDS.keys().isdisjoint(term) for term in terms]
    literal = ["".join(piece[-1] for piece in term) for term in terms]
    words = _words(" ".join(literal), lexicon)
    if wild == [True]:
        words = _matching(terms[0], lexicon)
    if wild == [True] or (words.size and not any(wild)):
        return Query([Step(0, 1, _codes(_forms(words, lexicon)))] * bool(words.size), 1, words)

    steps, place = [], 0
    # Plain terms are spelt together, since a corpus's token can hold a space.
    for is_wild, run in groupby(zip(wild, terms, literal, strict=True), key=lambda one: one[0]):
        if is_wild:
            for _, term, _ in run:
                codes = _codes(_forms(_matching(term, lexicon), lexicon))
                steps.append(Step(place, place := place + 1, codes))
        else:
            plain = " ".join(text for *_, text in run)
            steps += _spellings(plain, place, lexicon)
            place += len(plain)
    reaching = {place}
    for step in reversed(steps):
        if step.end in reaching and step.codes.size:
            reaching.add(step.start)
    steps = [step for step in steps if step.end in reaching and 0 in reaching]
    return Query(steps, place, np.empty(0, dtype=np.int64))


def _spellings(text: str, place: int, lexicon: Lexicon) -> list[Step]:
    steps, reached = [], {0}
    for start in (at for at in range(len(text)) if at in reached):
        # "therein" must not find "there in".
        glued = start > 0 and text[start - 1].isalnum() and text[start].isalnum()
        for end in range(start + 1, len(text) + 1):
            words, marks = _words(text[start:end], lexicon), lexicon.marks.get(text[start:end], [])
            if words.size or marks:
                forms = _forms(words, lexicon)
                forms[marks] = True
                reached.add(after := end + text.startswith(" ", end))
                steps.append(Step(place + start, place + after, _codes(forms, glued=glued)))
    return steps


def _words(text: str, lexicon: Lexicon) -> Ints:
    """The word itself or, where lemmas are counted and it is none, the lemmas of that form."""
    word = lexicon.vocabulary.ids.get(text)
    found = [word] if word is not None else sorted(lexicon.lemmas_of_forms.get(text, ()))
    return np.array(found, dtype=np.int64)


def _matching(term: list[str], lexicon: Lexicon) -> Ints:
    # fnmatch's patterns cannot backtrack without end, as a plain .*.*.* would.
    pattern = "".join(
        _WILDCARDS.get(piece) or (f"[{piece[-1]}]" if piece[-1] in "*?[" else piece[-1])
        for piece in term
    )
    match = re.compile(fnmatch.translate(unicodedata.normalize("NFC", pattern))).match
    found = [at for at, word in enumerate(lexicon.vocabulary.words) if match(word)]
    return np.array(found, dtype=np.int64)


def _forms(words: Ints, lexicon: Lexicon) -> Mask:
    wanted = np.zeros(len(lexicon.vocabulary) + 1, dtype=np.bool_)  # The last stands for no word.
    wanted[words] = True
    return wanted[lexicon.form_word]


def _codes(forms: Mask, *, glued: bool = False) -> Ints:
    unspaced = 2 * np.flatnonzero(forms)
    return unspaced if glued else np.concatenate([unspaced, unspaced + 1])
