"""Text with a tag on every token, as word_TAG or word/TAG, and a sentence to a line."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from wordspread.corpus.formats import spacing
from wordspread.corpus.reading import Input, Item
from wordspread.corpus.tokens import Token

_LONGEST_SENTENCE = 1000
_MARKUP = re.compile(r"</?[A-Za-z]\w*(?: +\w+=\"[^\"]*\")* */?>(?![^ ]*[_/])")
_TAGGED = {"_": re.compile(r".*_[^a-z_]{1,12}"), "/": re.compile(r".+/[^/\d]{1,10}")}


def separator(lines: list[str]) -> str | None:
    """What joins words to tags, if nearly all have one."""
    tokens = _MARKUP.sub(" ", " ".join(lines)[:10_000]).split()
    for mark, pattern in _TAGGED.items():
        if sum(bool(pattern.fullmatch(token)) for token in tokens) >= max(2, 0.8 * len(tokens)):
            return mark
    return None


def read(file: Input) -> Iterator[Item]:
    lines = (line for _, line in file.lines() if line.strip())
    head = list(islice(lines, 100))
    mark = separator(head) or "_"
    for line in chain(head, lines):
        line, tags = _MARKUP.subn(" ", line) if "<" in line else (line, 0)
        file.note("markup tags", tags)
        tokens = []
        for tagged in line.split():
            text, found, tag = tagged.rpartition(mark)
            if not (found and tag):
                text, tag = tagged, ""
                file.note("tokens kept without a tag")
            text = spacing.unescaped(file, text)
            tokens.append(Token(text and spacing.gap(file, text) + text, None, tag or None))
        if len(tokens) > _LONGEST_SENTENCE:  # The file was saved without its line breaks.
            yield from spacing.by_punctuation(tokens)
        else:
            yield spacing.sentence(tokens)
