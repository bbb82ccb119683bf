"""Lemmas for the words whose corpus gives none: UniDic's for Japanese, else simplemma's."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from importlib.metadata import version

from wordspread.corpus.japanese import Analyser
from wordspread.corpus.languages import language_name
from wordspread.corpus.tokens import Form
from wordspread.errors import SettingsError

_SIMPLEMMA_CODES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs"}
# Frequent English words that simplemma 2.0 gets wrong.
_CORRECTIONS = {
    "gone": "go",
    "worse": "bad",
    "it's": "it",
    "can't": "can",
    "couldn't": "could",
    "developed": "develop",
    "developing": "develop",
    **{word: word for word in ("don", "m", "maria", "media", "stranger", "neighborhood")},
}
# An ending that would double the consonant of a stem without e: hoping is not from hop.
_NEEDS_E = re.compile(r"(?:^|[^aeiou])[aeiou][^aeiouwxy]e$|[aeiou]e$")


def missing_lemmas(forms: Sequence[Form], language: str) -> tuple[dict[int, str], str | None]:
    """A lemma for each form of a word that has none, by its id, and what gave them."""
    missing = {at: form.word for at, form in enumerate(forms) if form.word and not form.lemma}
    if not missing:
        return {}, None
    found = _lemmatiser(language)
    if found is None and not any(form.lemma for form in forms):
        raise SettingsError(
            f"This corpus has no lemmas, and there is no dictionary for {language_name(language)}.",
            "Count forms, or add the corpus in a format that has lemmas, such as CoNLL-U.",
            "--unit form",
        )
    lemmatise, name = found or (str, "the forms themselves")
    if language == "en":
        lemmatise = partial(_english, lemmatise, {form.word for form in forms})
    lemmatise = cache(lemmatise)
    return {at: lemmatise(word) or word for at, word in missing.items()}, name


def _english(lemmatise: Callable[[str], str], words: Collection[str | None], word: str) -> str:
    # A capital that only begins a sentence must not give another lemma: Us is not the plural of U.
    if word.lower() in words and word != "US":
        word = word.lower()
    lemma = _CORRECTIONS.get(word.lower()) or lemmatise(word)
    # The dictionary has old spellings, and takes thinking for a form of thinke.
    stem = lemma.removesuffix("e")
    old = word.lower() in (f"{stem}ed", f"{stem}ing") and not _NEEDS_E.search(lemma)
    return stem if old and stem in words and lemma not in words else lemma


def _lemmatiser(language: str) -> tuple[Callable[[str], str], str] | None:
    if language == "ja":
        return Analyser().lemma, f"unidic-lite {version('unidic-lite')}"
    import simplemma

    lemmatise = partial(simplemma.lemmatize, lang=_SIMPLEMMA_CODES.get(language, language))
    try:
        lemmatise("a")
    except ValueError:
        return None
    return lemmatise, f"simplemma {version('simplemma')}"
