"""Stop a run whose model does not read the corpus's language."""

from typing import TYPE_CHECKING

import numpy as np

from wordspread.analysis.tally import MEASURED, UNKNOWN
from wordspread.core.arrays import Ints
from wordspread.core.errors import ModelError
from wordspread.core.settings import model_for, model_title, suggested_models
from wordspread.core.wording import tr
from wordspread.text.languages import UNSPACED, language_name
from wordspread.text.lexicon import Lexicon

if TYPE_CHECKING:
    from wordspread.vectors.alignment import Aligner

# English BERT has a token for over 90% of English text, and for about half of French or German.
_LEAST_COVERAGE = 0.75
# No model that has seen a script falls outside these, however long the language's words are.
_LEAST_COVERAGE_OF_ANY = 0.1
_MOST_UNKNOWN = 0.1
_SAMPLED_FORMS = 5000
_LARGEST_MONOLINGUAL = 70_000
# A model of one language has a token for these. A multilingual one has no room for most of them.
_TELLING_WORDS = {
    "en": "whispered thoroughly ceiling nevertheless grateful stomach borrowed stubborn",
    "ja": "呼ば 含ま 務め 際し かつて ほとんど 昭和 鉄道",
}


def check_name(model: str, language: str) -> None:
    """Refuse a model that is for another script, before any download."""
    known = suggested_models().get(model)
    own = known.language if known else None
    if own not in (None, language) and (language in UNSPACED or own in UNSPACED):
        raise _misfit(model, language, tr("it reads {}").format(language_name(str(own))))


def check_aligner(model: str, language: str, aligner: "Aligner", lexicon: Lexicon) -> None:
    known = suggested_models().get(model)
    own = [known.language] if known else _languages_of(aligner)
    if language in own:
        return
    # The corpus's language may be a guess, so the text must bear it out.
    forms = np.flatnonzero(lexicon.form_word >= 0)
    forms = forms[np.argsort(-lexicon.form_frequency[forms], kind="stable")[:_SAMPLED_FORMS]]
    fates = aligner.best_fates(lexicon.written(forms), "skip")
    coverage, unknown = (
        np.average(fates == fate, weights=lexicon.form_frequency[forms])
        for fate in (MEASURED, UNKNOWN)
    )
    if any(own) and (language in UNSPACED or own[0] in UNSPACED):
        raise _misfit(model, language, tr("it reads {}").format(language_name(str(own[0]))))
    if coverage < (_LEAST_COVERAGE if any(own) else _LEAST_COVERAGE_OF_ANY):
        raise _misfit(
            model, language, tr("it has a token for only {:.0%} of the words").format(coverage)
        )
    if unknown > _MOST_UNKNOWN:
        raise _misfit(model, language, tr("{:.0%} of the words are unknown to it").format(unknown))


def check_tokens(model: str, language: str, aligner: "Aligner", tokens: Ints) -> None:
    """Refuse a model that knows too few of these tokens.

    It is for a few sentences, which are too little to judge a vocabulary by.
    """
    if (unknown := np.mean(tokens == aligner.unknown)) > _MOST_UNKNOWN:
        raise _misfit(model, language, tr("{:.0%} of the tokens are unknown to it").format(unknown))


def doubts(model: str, language: str) -> list[str]:
    known = suggested_models().get(model)
    if known is None or known.language in (None, language):
        return []
    own, other = language_name(str(known.language)), language_name(language)
    return [tr("{} reads {}, but the text seems to be {}.").format(known.title, own, other)]


def _languages_of(aligner: "Aligner") -> list[str | None]:
    """Return the one language that a model is plainly for, if any."""
    if aligner.vocabulary_size > _LARGEST_MONOLINGUAL:
        return []
    found: list[str | None] = [
        language
        for language, words in _TELLING_WORDS.items()
        if np.mean(aligner.best_fates(words.split(), "skip") == MEASURED) > 0.8
    ]
    return found if len(found) == 1 else []


def _misfit(model: str, language: str, reason: str) -> ModelError:
    better = model_for(language)
    return ModelError(
        tr("{} does not fit this text, whose language is {}: {}.").format(
            model_title(model), language_name(language), reason
        ),
        tr("Name a model that was trained on that language.")
        if better == model
        else tr("Choose a model for that language, such as {}, {}.").format(
            model_title(better), better
        ),
        "--model",
    )
