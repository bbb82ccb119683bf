"""Project Gutenberg's plain text: the book between its two markers."""

import re
from collections.abc import Iterator

from wordspread.core.wording import later
from wordspread.reading.formats.text import prose
from wordspread.reading.items import Input, Item, Start

_FLAGS = re.IGNORECASE | re.MULTILINE
# A long title takes the marker onto further lines.
_START = re.compile(
    r"^ *\*{3} *START OF (?:THIS|THE) (?:\w+ )?PROJECT GUTENBERG(?:[^*]{0,400}\*{3}|.*)"
    r"|^\*END\*? ?THE SMALL PRINT.*",
    _FLAGS,
)
_END = re.compile(r"^ *(?:\*{3} *)?End of (?:this |the )?(?:\w+ )?Project Gutenberg", _FLAGS)
_FIELD = re.compile(r"^(Title|Author|Translator|Editor|Language): *(.+(?:\n {2,}\S.*)*)", _FLAGS)
_NUMBER = re.compile(r"\[E-?(?:book|text) #(\d+)", _FLAGS)
_CREDITS = re.compile(
    r"""\s*(?:
        (?:This\ |An?\ )?(?:e-?text|e-?book|file)\ (?:was\ )?(?:produced|prepared)\ (?:by|from)\b
        | (?-i:Produced|Transcribed)\ (?:by|from)\b
        | (?:.+\n){0,5}?.*(?:Project\ Gutenberg|gutenberg\.(?:org|net)|pgdp\.net)
    ).*(?:\n.*\S.*){0,9}""",
    re.IGNORECASE | re.VERBOSE,
)
_INSERTION = re.compile(r"\[(?:Illustration|Transcriber['’]s Note)[^\[\]]{0,2000}\]", _FLAGS)
_FOOTNOTE = re.compile(r"(?<=\[)(?:Footnote|Sidenote) ?\w{0,4}: ?")
_ITALICS = re.compile(r"(?<![\w_])_(?=[^\s_])([^_]{1,2000})_(?!_)")


def recognises(head: str) -> bool:
    return _START.search(re.sub(r"\r\n?", "\n", head)) is not None


def read(file: Input) -> Iterator[Item]:
    text, position = file.text(), 0
    # Books may have been joined into one file.
    starts: list[re.Match[str] | None] = list(_START.finditer(text))
    for start in starts or [None]:
        if start is not None and start.start() < position:
            continue
        header = text[position : start.start()] if start else ""
        begin = start.end() if start else 0
        end = _END.search(text, begin)
        position = end.start() if end else len(text)
        file.note(later("Project Gutenberg headers and licences"), bool(start) + bool(end))
        metadata = {name.lower(): " ".join(value.split()) for name, value in _FIELD.findall(header)}
        if number := _NUMBER.search(header):
            metadata["ebook"] = number[1]
        yield Start(None, metadata)
        yield from prose(file, _book(file, text[begin:position]))


def _book(file: Input, text: str) -> str:
    while credit := _CREDITS.match(text[:3000]):
        file.note(later("producers' credits"))
        text = text[credit.end() :]
    text, insertions = _INSERTION.subn("", text)
    file.note(later("illustrations and transcribers' notes"), insertions)
    return _ITALICS.sub(r"\1", _FOOTNOTE.sub("", text))
