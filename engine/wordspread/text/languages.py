"""A corpus's language, and the legacy encodings in which that language is saved."""

from collections import Counter
from collections.abc import Iterable

import chardet
import regex

from wordspread.core.wording import later, tr

NAMES = {
    "en": later("English"), "ja": later("Japanese"), "af": later("Afrikaans"),
    "ar": later("Arabic"), "be": later("Belarusian"), "bg": later("Bulgarian"),
    "bn": later("Bengali"), "br": later("Breton"), "ca": later("Catalan"),
    "cs": later("Czech"), "cy": later("Welsh"), "da": later("Danish"),
    "de": later("German"), "el": later("Greek"), "eo": later("Esperanto"),
    "es": later("Spanish"), "et": later("Estonian"), "eu": later("Basque"),
    "fa": later("Persian"), "fi": later("Finnish"), "fr": later("French"),
    "ga": later("Irish"), "gl": later("Galician"), "he": later("Hebrew"),
    "hi": later("Hindi"), "hr": later("Croatian"), "hu": later("Hungarian"),
    "hy": later("Armenian"), "id": later("Indonesian"), "is": later("Icelandic"),
    "it": later("Italian"), "ka": later("Georgian"), "kk": later("Kazakh"),
    "km": later("Khmer"), "ko": later("Korean"), "la": later("Latin"),
    "lo": later("Lao"), "lt": later("Lithuanian"), "lv": later("Latvian"),
    "mk": later("Macedonian"), "mn": later("Mongolian"), "ms": later("Malay"),
    "mt": later("Maltese"), "nl": later("Dutch"), "no": later("Norwegian"),
    "pl": later("Polish"), "pt": later("Portuguese"), "ro": later("Romanian"),
    "ru": later("Russian"), "sk": later("Slovak"), "sl": later("Slovenian"),
    "sq": later("Albanian"), "sr": later("Serbian"), "sv": later("Swedish"),
    "sw": later("Swahili"), "ta": later("Tamil"), "th": later("Thai"),
    "tl": later("Tagalog"), "tr": later("Turkish"), "uk": later("Ukrainian"),
    "ur": later("Urdu"), "vi": later("Vietnamese"), "zh": later("Chinese"),
}  # fmt: skip

# A run of letters is no word in these.
UNSPACED = ("ja", "zh", "th", "lo", "km")

_UNSPACED_LETTER = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]")
_KANA = regex.compile(r"\p{Hiragana}")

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
    "ja": ["cp932", "euc_jis_2004", "iso2022_jp_2"],
}
# About 300 words: the least from which chardet tells one Latin-script language from another.
_ENOUGH_BYTES = 1500


def language_name(code: str) -> str:
    return tr(NAMES.get(code, code))


def legacy_encodings(language: str) -> list[str]:
    return next(
        (found for codes, found in _LEGACY.items() if language in codes.split()), ["cp1252"]
    )


def is_unspaced(text: str) -> bool:
    """Return whether it has any letter of a script that is written without spaces."""
    return _UNSPACED_LETTER.search(text) is not None


def is_mostly_unspaced(text: str) -> bool:
    """Return whether most of a text is written without spaces.

    English that quotes some Japanese is not.
    """
    sample = text[:: len(text) // 20_000 + 1]
    return len(_UNSPACED_LETTER.findall(sample)) > sum(map(str.isalpha, sample)) / 2


def detect_language(heads: Iterable[bytes]) -> str:
    """Find the language of most of the text, from the first bytes of some of its files."""
    votes: Counter[str] = Counter()
    other_script = 0
    for head in heads:
        # Capitals alone would make English look like Malay. In Japanese codes they are no letters.
        capitals = head.isupper() and head.count(b" ") > len(head) / 20
        found = chardet.detect(head.lower() if capitals else head, prefer_superset=True)
        language, encoding = found["language"], found["encoding"]
        if language and encoding:
            text = head.decode(encoding, "ignore")
            if is_mostly_unspaced(text) and _KANA.search(text) and encoding.lower()[:3] == "utf":
                language = "ja"  # In a short text, rare kanji can outvote the kana.
            elif language in UNSPACED and not is_mostly_unspaced(text):
                continue
            votes[language] += len(head)
            other_script += len(head) - len(head.decode("ascii", "ignore"))
            if language in UNSPACED:  # Some of their codes are ASCII.
                other_script += len(head)
    total = votes.total()
    if total < _ENOUGH_BYTES and other_script <= total / 2:
        return "en"
    return votes.most_common(1)[0][0]
