"""The language of all that users read, which a process keeps from its start to its end.

Qt's lupdate collects each text that is given to the functions below, and Qt Linguist edits the
file. It is read here, not by QTranslator, since the engine has no Qt. lupdate does not look inside
f-strings, so a text is filled in with `format`.
"""

import os
from functools import cache
from xml.etree import ElementTree

import wordspread_resources

VARIABLE = "WORDSPREAD_LANGUAGE"
LANGUAGES = {"en": "English", "ja": "日本語"}


@cache
def language() -> str:
    named = os.environ.get(VARIABLE, "")
    return named if named in LANGUAGES else "en"


@cache
def _translations() -> dict[str, str]:
    if language() == "en":
        return {}
    messages = ElementTree.parse(wordspread_resources.TRANSLATIONS / f"{language()}.ts")
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in messages.iter("message")
    }


def tr(text: str) -> str:
    return _translations().get(text) or text


def later(text: str) -> str:
    """Mark a text that is stored or exported in English, and is given to `tr` where it is shown."""
    return text


def counted(text: str, number: int) -> str:
    """Translate a text such as "%n word(s)", and fill in its number."""
    return tr(text).replace("%n", f"{number:,}").replace("(s)", "" if number == 1 else "s")
