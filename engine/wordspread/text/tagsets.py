"""From a corpus's own tags to the parts of speech of Universal Dependencies."""

import re
from functools import lru_cache

from wordspread.core.settings import UNIVERSAL_POS

# The first pattern that matches a whole tag decides.
_RULES = {
    # Penn, TreeTagger, CLAWS 5 (BNC), CLAWS 7 (COHA) and Brown, which hardly contradict each other.
    "en": {
        "PROPN": r"NNPS?|NP.*",
        "NOUN": r"NN.*|ND1|NRS?|SUBST",
        "AUX": r"MD\*?|VM.?|BE.*",
        "VERB": r"V[BDHV].*|DO.?\*?|HV.?\*?",
        "ADJ": r"JJ.*|JK|AJ.",
        "ADV": r"R[BRGLTAE].*|WRB|AV[0Q]|QLP?",
        "ADP": r"I[NIOFW]\d*|PRF|RP.?|AVP|PREP",
        "PRON": r"PRP\$?|PP.*|PN.*|WP.*|EX0?|APPGE|DPS",
        "DET": r"[WP]?DT.?|AT.?|D[ABD].*|AB.|AP|ART",
        "CCONJ": r"CC.*|CJC",
        "SCONJ": r"CS.*|CJ[ST]|IN/THAT|BCL.*",
        "NUM": r"CD|CRD|ORD|OD|M[CF].*",
        "PART": r"TO0?|POS|GE|XX0?",
        "INTJ": r"UH|ITJ|INTERJ",
        "X": r"F[WOU]|LS|UNC|ZZ.",
    },
    # STTS.
    "de": {
        "PROPN": "NE",
        "NOUN": "NN",
        "AUX": "V[AM].*",
        "VERB": "VV.*",
        "ADJ": "ADJ.",
        "ADV": "PR?O?AV|PWAV",
        "ADP": "APP.*|APZR",
        "DET": "ART|P.*AT",
        "PART": "PTK.*",
        "PRON": "P.*",
        "CCONJ": "KON|KOKOM",
        "SCONJ": "KOU.",
        "NUM": "CARD",
        "INTJ": "ITJ",
    },
    # UniDic.
    "ja": {
        "PROPN": "名詞-固有名詞.*",
        "NUM": "名詞-数詞.*",
        "AUX": "助動詞.*|.*助動詞語幹.*",
        "NOUN": "名詞.*",
        "PRON": "代名詞.*",
        "VERB": "動詞.*",
        "ADJ": "形容詞.*|形状詞.*",
        "ADV": "副詞.*",
        "DET": "連体詞.*",
        "CCONJ": "接続詞.*",
        "SCONJ": "助詞-接続助詞.*|助詞-準体助詞.*",
        "PART": "助詞-終助詞.*|接頭辞.*|接尾辞.*",
        "ADP": "助詞.*",
        "INTJ": "感動詞.*",
        "SYM": "(補助)?記号.*",
    },
}
_BE = re.compile("be|am|is|are|was|were|been|being|'s|'re|'m")
_PRONOUN = re.compile("i|me|you|ya|u|he|him|she|her|it|we|us|'s|they|them|'?em|one|.*sel(f|ves)")


def part_of_speech(tag: str | None, word: str, language: str) -> str | None:
    """Return a tag's part of speech. A tag of a set that is not known here stands for itself."""
    if tag is None:
        return None
    pos = _universal(tag, language)
    if language == "en" and tag not in UNIVERSAL_POS:
        if pos == "VERB" and _BE.fullmatch(word.lower()):
            return "AUX"  # Penn has no tag for it.
        if tag.upper() == "PRP" and not _PRONOUN.fullmatch(word.lower()):
            return "ADP"  # Penn's personal pronoun is CLAWS 5's preposition.
    return pos


@lru_cache(maxsize=10_000)
def _universal(tag: str, language: str) -> str:
    # A tagger that is unsure gives several, the likeliest first: NN1-VVB, vv0_nn1@.
    first = tag if language == "ja" else re.split(r"[-_|+@%]", tag.upper())[0]
    if first in UNIVERSAL_POS:
        return first
    rules = _RULES.get(language, {})
    return next((pos for pos, pattern in rules.items() if re.fullmatch(pattern, first)), tag)
