"""Cut a paragraph into sentences.

The libraries only ever name cut points. The sentences are slices of the paragraph, so whatever a
library does to its copy of the text, no character is lost.
"""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

import sentencex

# From Python 3.12 on, compiling pysbd warns the user of its patterns' backslashes.
with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
    from pysbd.languages import LANGUAGE_CODES
    from pysbd.processor import Processor

Cuts = Callable[[str, str], list[int]]
"""From a passage and its language to the offsets at which its later sentences start."""

# pysbd takes quadratic time in the length of its input, and sentencex merges sentences in it.
_PASSAGE = 3000
# Both keep a quotation or a bracket whole, however many sentences it holds.
_LONG_SENTENCE = 400
_ENCLOSING = str.maketrans(dict.fromkeys('"“”«»‘()[]「」『』（）', " "))
_QUOTING = re.compile(r"(?<!\w)['’]|['’](?!\w)|(?<=-)-")
_CLOSING = re.compile(r"[\"'’”»)\]]+(?= |$)|[」』）]+")
# Text with no punctuation at all is cut at a space this often.
MAX_SENTENCE = 100_000
# Japanese has no spaces, so its full stop serves as one.
_GAP = re.compile("[ 。．]")
ENDLESS_RUN = re.compile(rf"(?<![^\s。．])[^\s。．]{{{MAX_SENTENCE + 1}}}")

# pysbd stands these in for punctuation, and drops or garbles a sentence that already has one.
_PLACEHOLDERS = str.maketrans(dict.fromkeys("∯∮♨☝♭♬☉☈☇☄ȸȹƪ♟♝☏⎋✂⌬ᓰᓱᓳᓴᓷᓸ", "*"))
# pysbd's own pattern for a footnote number after a full stop takes exponential time on
# "list.[111 111 111 …]". This one has the same seven groups, and never backtracks.
_NUMBERED_REFERENCE = (
    r"(?<=[^\d\s])(\.|∯)((\[(\d++[,\s-]*+)++(?<=\d)\])++|((\d{1,3}\s?)?\d{1,3}))(\s)(?=[A-Z])"
)


def pysbd_reads(language: str) -> bool:
    return language in LANGUAGE_CODES


@cache
def _pysbd_rules(language: str) -> Any:
    rules = LANGUAGE_CODES[language]
    return type(rules.__name__, (rules,), {"NUMBERED_REFERENCE_REGEX": _NUMBERED_REFERENCE})


def pysbd_cuts(passage: str, language: str) -> list[int]:
    # Segmenter(char_span=True) does the same by compiling each sentence as a regular expression,
    # which halves the speed.
    masked = passage.translate(_PLACEHOLDERS)
    rules = _pysbd_rules(language)
    cuts, position = [], 0
    for sentence in getattr(rules, "Processor", Processor)(masked, rules).process():
        start = masked.find(sentence.strip(), position)
        if start >= 0:
            position = start + len(sentence.strip())
            cuts.append(position)
    return _tidy(passage, cuts)


def fast_cuts(passage: str, language: str) -> list[int]:
    found = sentencex.get_sentence_boundaries(language, passage)
    return _tidy(passage, [sentence["start_index"] for sentence in found])


SPLITTERS: dict[str, Cuts] = {"pysbd": pysbd_cuts, "fast": fast_cuts}


def split_sentences(paragraph: str, cuts: Cuts, language: str) -> Iterator[str]:
    """Yield the sentences of a paragraph whose white space is single spaces."""
    for sentence in _slices(paragraph, paragraph, cuts, language):
        if len(sentence) > _LONG_SENTENCE:
            opened = _QUOTING.sub(" ", sentence.translate(_ENCLOSING))
            if opened != sentence:
                yield from _slices(sentence, opened, cuts, language)
                continue
        yield sentence


def _slices(text: str, seen: str, cuts: Cuts, language: str) -> Iterator[str]:
    """Cut `text` where the splitter cuts `seen`, which has the same length."""
    begin = start = 0  # Of the current sentence, and of the passage.
    while True:
        gap = _GAP.search(seen, start + _PASSAGE)
        end = gap.start() if gap else -1
        found = [start + cut for cut in cuts(seen[start : end if end > 0 else None], language)]
        if seen is not text:
            # Quotation marks were hidden, so a cut may have parted one from its sentence.
            found = sorted({_with_opening(text, start, cut, language) for cut in found} - {0})
        if end < 0:
            found.append(len(text))
        elif len(found) > 1:
            found.pop()  # It was made without seeing what follows.
        elif not found and end - begin > MAX_SENTENCE:
            found = [end + 1]
        for first, last in pairwise([begin, *found]):
            if sentence := text[first:last].strip():
                yield sentence
        if end < 0:
            return
        if found:
            begin = start = found[-1]
        else:  # Step back a word, or a full stop at the very end would be missed.
            start = max(seen.rfind(" ", start, end) + 1, start + _PASSAGE // 2)


def _with_opening(text: str, start: int, cut: int, language: str) -> int:
    if language != "ja":
        return text.rfind(" ", start, cut) + 1
    return start + len(text[start:cut].rstrip("「『（“"))


def _tidy(passage: str, cuts: list[int]) -> list[int]:
    """Move each cut to the start of the next token, and drop those at the ends or inside a word."""
    kept = set()
    for cut in cuts:
        # pysbd cuts "‘Well!’ thought Alice" before the closing mark.
        closing = _CLOSING.match(passage, cut) if passage[cut - 1 : cut].strip() else None
        if closing:
            cut = closing.end()
        while cut < len(passage) and passage[cut] == " ":
            cut += 1
        if not 0 < cut < len(passage) or (closing and _goes_on(passage, cut)):
            continue
        if not _may_join(passage[cut - 1], passage[cut]):
            kept.add(cut)
    return sorted(kept)


def _goes_on(passage: str, cut: int) -> bool:
    """Return whether a sentence goes on after a quotation, as in 「はい。」と言った."""
    return passage[cut].islower() or passage.startswith(("と", "って", "、"), cut)


def _may_join(before: str, after: str) -> bool:
    return (
        before in "'’"
        or unicodedata.category(before)[0] in "LMN"
        or (before != " " and unicodedata.category(after)[0] == "M")
    )
