"""Lemmas for the words whose corpus gives none: UniDic's for Japanese, else simplemma's."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.metadata import version

from wordspread.corpus.japanese import Analyser
from wordspread.corpus.languages import language_name
from wordspread.corpus.tokens import Form
from wordspread.errors import SettingsError

_SIMPLEMMA_CODES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs"}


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
    lemmatise = cache(lemmatise)
    return {at: lemmatise(word) or word for at, word in missing.items()}, name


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
