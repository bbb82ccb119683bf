"""Bytes to clean text, a block at a time."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import IO

import chardet

from wordspread.core.errors import CorpusError
from wordspread.core.wording import tr
from wordspread.text.languages import language_name, legacy_encodings

_BLOCK = 2**20
_UNICODE = [
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
]
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_NEWLINE = re.compile("\r\r\n|\r\n|\r")
_OTHER_BREAK = re.compile("\n?\f|[\v\x85\u2028]")
_ANY_OTHER_BREAK = re.compile("[\f\v\x85\u2028\u2029]")
# A terminal's colour code counts as one control character.
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
# A soft hyphen at the end of a line takes the line break with it.
_SOFT_BREAK = re.compile("\xad[ \t]*\n[ \t]*(?=\\w)")


class Cleaner:
    """Cleans the text of one file, and counts what that takes."""

    def __init__(self) -> None:
        self.controls = 0
        """Replaced by spaces."""
        self.invisible = 0
        """Soft hyphens, zero-width spaces and stray byte-order marks, which are dropped."""

    def prose(self, text: str) -> str:
        """Clean running text, in which every kind of break is a line break."""
        if text.isascii() and text.isprintable():
            return text
        text = _OTHER_BREAK.sub("\n", _NEWLINE.sub("\n", text)).replace("\u2029", "\n\n")
        return self.records(_SOFT_BREAK.sub("\xad", text))

    def records(self, text: str) -> str:
        """Clean text whose lines are records, which must stay as they are."""
        if text.isascii() and text.isprintable():
            return text
        text, controls = _CONTROL.subn(" ", _ANY_OTHER_BREAK.sub(" ", text))
        text, invisible = _INVISIBLE.subn("", text)
        self.controls += controls
        self.invisible += invisible
        text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        return unicodedata.normalize("NFC", text)


def read_whole_lines(stream: IO[bytes], size: int) -> bytes:
    """Return about `size` bytes that, if lines are of usual length, end with a whole character."""
    data = stream.read(size) + stream.readline(size)
    return data + stream.read(-len(data) % 4) if data.count(0) > len(data) / 20 else data


def telling_bytes(stream: IO[bytes]) -> bytes:
    """Return what shows a file's encoding: its start, and the first stretch that is not ASCII."""
    head = read_whole_lines(stream, _BLOCK)
    while head.isascii() and b"\0" not in head[:4] and (block := read_whole_lines(stream, _BLOCK)):
        if not block.isascii():
            return head + block
    return head


def choose_encoding(data: bytes, language: str | None, named: str | None) -> str:
    """Find the encoding, or check the one that is named.

    Without a language, any encoding may be found: that serves only to find the language.
    """
    if not data:
        raise CorpusError(tr("this file is empty."), tr("Choose a file with text in it."))
    encoding = codecs.lookup(named or _detect(data, language)).name
    if not encoding.startswith("utf") and is_mostly_utf8(data, faults=0):
        raise CorpusError(
            tr("this is UTF-8, and would be garbled as {}.").format(encoding),
            tr("Add it without choosing an encoding."),
            "--encoding",
        )
    return encoding


def decode(stream: IO[bytes], encoding: str) -> Iterator[str]:
    """Decode strictly, in blocks that may end anywhere. Lines end in \\n, whatever the file has."""
    decoder = codecs.getincrementaldecoder(encoding)()
    line, held, first = 1, "", True
    while True:
        data, state = stream.read(_BLOCK), decoder.getstate()
        try:
            text = held + decoder.decode(data, final=not data)
        except UnicodeError as error:
            decoder.setstate(state)
            decoder.errors = "ignore"
            rest = len(getattr(error, "object", data)) - getattr(error, "start", 0)
            if rest < len(data):
                line += _NEWLINE.sub("\n", held + decoder.decode(data[:-rest])).count("\n")
            raise CorpusError(
                tr("line {} is not valid {}.").format(line, encoding),
                tr("Choose the file's encoding."),
                "--encoding",
            ) from None
        kept = max(len(text.rstrip("\r")), len(text) - 2) if data else len(text)
        text, held = _NEWLINE.sub("\n", text[:kept]), text[kept:]
        line += text.count("\n")
        yield text.removeprefix("\ufeff") if first else text
        first = False
        if not data:
            return


def _detect(data: bytes, language: str | None) -> str:
    found = chardet.detect(
        data,
        max_bytes=len(data),
        prefer_superset=True,
        include_encodings=None if language is None else _UNICODE + legacy_encodings(language),
        no_match_encoding=None,
    )
    encoding, kind = found["encoding"], found["mime_type"]
    if encoding is None and kind not in (None, "application/octet-stream"):
        raise CorpusError(
            tr("this is not text, but {}.").format(kind), tr("Choose a file with text in it.")
        )
    if encoding is None:
        raise CorpusError(
            tr("this is binary, or not text in the corpus's language ({}).").format(
                language_name(language or "en")
            ),
            tr("If it is text, choose its encoding."),
            "--encoding",
        )
    # Any bytes pass as cp1252, so this would be misread without a word.
    if encoding == "Windows-1252" and is_mostly_utf8(data):
        return "utf-8"  # It is damaged, and the strict decoding will name the line.
    return encoding


def is_mostly_utf8(data: bytes, faults: float = 0.5) -> bool:
    """Return whether the bytes go beyond ASCII, and at most this share is invalid UTF-8."""
    if data.isascii():
        return False
    text = data.decode("utf-8", "replace")
    return text.count("\ufffd") <= faults * (len(text) - len(text.encode("ascii", "ignore")))
