"""Bytes to clean text."""

import codecs
import re
import unicodedata
from dataclasses import dataclass

import chardet

from wordspread.corpus.languages import is_mostly_unspaced, legacy_encodings
from wordspread.errors import CorpusError

_UNICODE = [
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
]
_MAC_APOSTROPHE = re.compile(rb"[a-z]\xd5[a-z]")  # cp1252 would read "donÕt".
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LINE_BREAK = re.compile("(?:\r?\n)?\f|\r\r\n|\r\n|[\r\v\x85\u2028]")
# A terminal's colour code counts as one control character.
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# A soft hyphen at the end of a line takes the line break with it.
_INVISIBLE = re.compile("\xad[ \t]*\n[ \t]*(?=\\w)|[\xad\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Text:
    content: str
    encoding: str
    control_characters: int
    """Replaced by spaces."""
    invisible_characters: int
    """Soft hyphens, zero-width spaces and stray byte-order marks, which are dropped."""


def decode(data: bytes, *, language: str, encoding: str | None = None) -> Text:
    if not data:
        raise CorpusError("this file is empty.", "Choose a file with text in it.")
    encoding = codecs.lookup(encoding or _detect(data, language)).name
    if not encoding.startswith("utf") and _is_mostly_utf8(data, faults=0):
        raise CorpusError(
            f"this is UTF-8, and would be garbled as {encoding}.",
            "Add it without choosing an encoding.",
            "--encoding",
        )
    try:
        content = data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        raise CorpusError(
            f"line {line} is not valid {encoding}.", "Choose the file's encoding.", "--encoding"
        ) from None
    if is_mostly_unspaced(content):
        raise CorpusError(
            f"read as {encoding}, this is in a script without spaces, such as Japanese, in which "
            "this version cannot find the words.",
            "If it is not, choose its encoding.",
            "--encoding",
        )
    if len(content) == len(data) and content.isascii():
        encoding = "ascii"
    content = _LINE_BREAK.sub("\n", content.removeprefix("\ufeff")).replace("\u2029", "\n\n")
    content, controls = _CONTROL.subn(" ", content)
    content, invisible = _INVISIBLE.subn("", content)
    content = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), content)
    return Text(unicodedata.normalize("NFC", content), encoding, controls, invisible)


def _detect(data: bytes, language: str) -> str:
    found = chardet.detect(
        data,
        max_bytes=len(data),
        prefer_superset=True,
        include_encodings=_UNICODE + legacy_encodings(language),
        no_match_encoding=None,
    )
    encoding, kind = found["encoding"], found["mime_type"]
    if encoding is None and kind not in (None, "application/octet-stream"):
        raise CorpusError(f"this is not text, but {kind}.", "Choose a plain-text file.")
    if encoding is None:
        raise CorpusError(
            f"this is binary, or not text in the corpus's language ({language}).",
            "If it is text, choose its encoding.",
            "--encoding",
        )
    # Any bytes pass as cp1252, so these two would be misread without a word.
    if encoding == "Windows-1252" and _is_mostly_utf8(data):
        return "utf-8"  # It is damaged, and the strict decoding will name the line.
    if encoding == "Windows-1252" and _MAC_APOSTROPHE.search(data):
        return "mac-roman"
    return encoding


def _is_mostly_utf8(data: bytes, faults: float = 0.5) -> bool:
    """Whether it has characters beyond ASCII, with at most this share of them invalid as UTF-8."""
    if data.isascii():
        return False
    text = data.decode("utf-8", "replace")
    return text.count("\ufffd") <= faults * (len(text) - len(text.encode("ascii", "ignore")))
