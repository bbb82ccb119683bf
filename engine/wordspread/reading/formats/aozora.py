"""Aozora Bunko's text files: the work, without the typists' notation."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

import regex

from wordspread.core.wording import later
from wordspread.reading.formats.text import prose
from wordspread.reading.items import Input, Item, Start

_SIGN = re.compile(r"［＃|【テキスト中に現れる記号について】|青空文庫作成ファイル|[\r\n]底本：「")
_READING = regex.compile(r"\p{Han}《[\p{Hiragana}\p{Katakana}ー]+》")
_LEGEND = re.compile(r"^-{10,} *\n(?=.*記号)(?:.*\n){1,80}?-{10,} *$", re.MULTILINE)
_COLOPHON = re.compile("^(?:翻訳の)?底本[：:・]|^［＃本文終わり］", re.MULTILINE)
_FIRST_PUBLISHED = re.compile(r"^初出：(?:.*\n){0,2}?.*?(\d{4})（", re.MULTILINE)
_TITLE_LINES = re.compile(r"\s*+((?:[ 　]*+\S.*+\n){1,6}+)[ 　]*\n")
_GAIJI = re.compile("※［＃((?:[^［］\n]|［[^［］\n]*］)*+)］")
_JIS_POSITION = re.compile(r"(?:[、]|水準)([12])-(\d\d?)-(\d\d?)(?![\d-])")
_CODE_POINT = re.compile(r"U\+([0-9A-Fa-f]{4,5})")
_NOTE = re.compile("［＃(?:[^［］\n]|［(?:[^［］\n]|［[^［］\n]*］)*+］)*+］")
_RUBY = re.compile("｜([^｜《\n]*)《[^《》\n]*》|《[^《》\n]*》")
_ACCENTED = re.compile("〔(?=[ -~]*?[A-Za-z][`'^~:&_,/])([ -~]*+)〕")
_ACCENT = re.compile("(?:AE|ae|OE|oe|s|[Aa])&|[AEIOUaeiou][`'^:_]|[Yy][':]|[ANOano]~|[Cc],|[Oo]/")
_MARKS = dict(zip("`'^~:&_,", "\u0300\u0301\u0302\u0303\u0308\u030a\u0304\u0327", strict=True))
_LETTERS = {"AE&": "Æ", "ae&": "æ", "OE&": "Œ", "oe&": "œ", "s&": "ß", "O/": "Ø", "o/": "ø"}
# The notation's own characters are typed as gaiji. Noncharacters stand in until it is removed.
_NOTATION = "《》［］〔〕｜＃※"
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_NOTATION)))
_HIDE, _SHOW = str.maketrans(_NOTATION, _STAND_INS), str.maketrans(_STAND_INS, _NOTATION)
_ROWS_OF_PLANE_2 = (1, 3, 4, 5, 8, 12, 13, 14, 15)
_GETA = "〓"


def recognises(text: str) -> bool:
    """Return whether this is Aozora text.

    Other text has the odd title in 《》, but not one on every page.
    """
    return bool(_SIGN.search(text)) or len(_READING.findall(text)) > len(text) // 500


def read(file: Input) -> Iterator[Item]:
    text, metadata = file.text(), {}
    legend, colophon = _LEGEND.search(text, 0, 10_000), _COLOPHON.search(text)
    if colophon:
        if year := _FIRST_PUBLISHED.search(text, colophon.start()):
            metadata["year"] = year[1]
        text = text[: colophon.start()]
        file.note(later("colophons"))
    titles = _TITLE_LINES.match(text) if legend or colophon else None
    if titles and "。" not in titles[1] and (legend is None or titles.end() <= legend.start()):
        title, *rest = (line.strip() for line in plain(file, titles[1]).splitlines())
        people = [line for line in rest if not line.endswith(("訳", "編"))]
        metadata |= {"title": title} | ({"author": people[-1]} if people else {})
        file.note(later("title lines"), 1 + len(rest))
        text = text[titles.end() :]
    if legend:
        text = text.replace(legend[0], "", 1)
        file.note(later("legends of the notation"))
    yield Start(None, metadata)
    yield from prose(file, plain(file, text), "unwrapped")


def plain(file: Input, text: str) -> str:
    text = _GAIJI.sub(lambda found: gaiji(found[1]).translate(_HIDE) or "\ufdef", text)
    text, notes = _NOTE.subn("", text)
    text, ruby = _RUBY.subn(lambda found: found[1] or "", text)
    file.note(later("typists' notes"), notes)
    file.note(later("ruby readings"), ruby)
    file.note(later("gaiji without a code, read as 〓"), text.count("\ufdef"))
    text = _ACCENTED.sub(lambda found: _ACCENT.sub(_accented, found[1]), text)
    text = text.replace("／″＼", "〴〵").replace("／＼", "〳〵").replace("\ufdef", _GETA)
    return unicodedata.normalize("NFC", text.translate(_SHOW))


def gaiji(description: str) -> str:
    """Return the character that a note names by JIS X 0213 position or code point, if any."""
    description = description.rpartition("」")[2]  # Its parts may be gaiji too.
    if code := _CODE_POINT.search(description):
        character = chr(int(code[1], 16))
        return "" if unicodedata.category(character) in ("Cc", "Cs") else character
    if position := _JIS_POSITION.search(description):
        plane, row, cell = map(int, position.groups())
        if plane == 2 and row < 78 and row not in _ROWS_OF_PLANE_2:
            return ""  # Python would give JIS X 0212's character.
        with suppress(ValueError):
            return bytes([0x8F] * (plane - 1) + [0xA0 + row, 0xA0 + cell]).decode("euc_jis_2004")
    return ""


def _accented(found: re.Match[str]) -> str:
    return _LETTERS.get(found[0]) or found[0][0] + _MARKS[found[0][1]]
