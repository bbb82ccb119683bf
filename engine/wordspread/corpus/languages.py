"""A corpus's language, and the legacy encodings in which that language is saved."""

from collections import Counter
from collections.abc import Iterable

import chardet
import regex

# Our words are runs of letters, which means nothing in a language written without spaces.
UNSPACED = {"ja": "Japanese", "zh": "Chinese", "th": "Thai", "lo": "Lao", "km": "Khmer"}

_UNSPACED_LETTER = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]")

_LEGACY = {
    "bg be mk ru sr uk": ["cp1251", "koi8-r", "koi8-u"],
    "cs hr hu pl ro sk sl": ["cp1250", "iso8859-2"],
    "et lt lv": ["cp1257"],
    "el": ["cp1253", "iso8859-7"],
    "tr": ["cp1254"],
    "he": ["cp1255"],
    "ar fa": ["cp1256"],
    "vi": ["cp1258"],
    "ko": ["cp949"],
}
# About 300 words: the least from which chardet tells one Latin-script language from another.
_ENOUGH_BYTES = 1500


def legacy_encodings(language: str) -> list[str]:
    return next(
        (found for codes, found in _LEGACY.items() if language in codes.split()), ["cp1252"]
    )


def is_mostly_unspaced(text: str) -> bool:
    """English that quotes some Japanese is not."""
    sample = text[:: len(text) // 20_000 + 1]
    return len(_UNSPACED_LETTER.findall(sample)) > sum(map(str.isalpha, sample)) / 2


def detect_language(heads: Iterable[bytes]) -> str:
    """The language of most of the text, from the first bytes of some of its files."""
    votes: Counter[str] = Counter()
    other_script = 0
    for head in heads:
        # Capitals alone would make English look like Malay.
        found = chardet.detect(head.lower() if head.isupper() else head, prefer_superset=True)
        language, encoding = found["language"], found["encoding"]
        if language and encoding:
            if language in UNSPACED and not is_mostly_unspaced(head.decode(encoding, "ignore")):
                continue
            votes[language] += len(head)
            other_script += len(head) - len(head.decode("ascii", "ignore"))
    total = votes.total()
    if total < _ENOUGH_BYTES and other_script <= total / 2:
        return "en"
    return votes.most_common(1)[0][0]
