"""Turn sentences into a lexeme model's entries, with the places of the uses among them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wordspread.core.arrays import Ints, row_of, starts_of
from wordspread.core.coverage import Coverage
from wordspread.core.errors import ModelError, SettingsError
from wordspread.core.records import Corpus
from wordspread.core.wording import tr
from wordspread.models.declaration import Declaration, read_entries
from wordspread.text.languages import language_name
from wordspread.text.lexemes import UNKNOWN_TOKEN, Speller, analyse, lexeme_of, respelt
from wordspread.text.lexicon import Lexicon
from wordspread.text.tokens import Form, Sentences
from wordspread.text.unidic import OWN_NAME, find_unidic
from wordspread.vectors.targets import Targets

_LEAST_COVERAGE = 0.1


@dataclass(frozen=True, eq=False)
class Analysed:
    """Text that is in no corpus, in tokens."""

    sentences: Sentences
    forms: list[Form]
    spellings: list[str]
    """Each form's entry."""
    start: Ints
    end: Ints
    dictionary: str | None

    @property
    def coverage(self) -> float:
        words = [form for form in self.sentences.forms.tolist() if self.forms[form].word]
        return sum(self.spellings[form] != UNKNOWN_TOKEN for form in words) / max(len(words), 1)

    def targets(self, uses: Targets) -> tuple[Targets, int]:
        """Give each use the tokens that it overlaps, and count the uses that a token outruns."""
        origin = starts_of(np.array([len(text) + 1 for text in uses.texts], dtype=np.int64))
        own, shift = origin[row_of(self.sentences.lengths)], origin[uses.sentence]
        first = np.searchsorted(self.end + own, uses.start + shift, side="right")
        last = np.searchsorted(self.start + own, uses.end + shift, side="left") - 1
        loose = (self.start[first] != uses.start) | (self.end[last] != uses.end)
        texts, start, end = respelt(self.sentences, self.spellings)
        return Targets(texts, uses.sentence, start[first], end[last]), int(loose.sum())


class LexemeModel:
    """All of a lexeme model but its weights."""

    def __init__(self, folder: Path, declaration: Declaration) -> None:
        self.name, self.declaration, self.ids = folder.name, declaration, read_entries(folder)
        # An entry that training never met still has its random vector.
        seen = declaration.trained or np.inf
        known = [entry for entry, place in self.ids.items() if place < seen]
        self._spellers = [Speller(known, other_dictionary=other) for other in (False, True)]

    def spellings(self, forms: Sequence[Form], dictionary: str | None) -> list[str]:
        """Return what the model reads for each form.

        `dictionary` is what gave the forms their lemmas.
        """
        other = self.declaration.language == "ja" and dictionary != self.declaration.dictionary
        return list(map(self._spellers[other], forms))

    def check_language(self, language: str) -> None:
        if language != self.declaration.language:
            raise ModelError(
                tr("{} does not fit this text, whose language is {}: {}.").format(
                    self.name,
                    language_name(language),
                    tr("it reads {}").format(language_name(self.declaration.language)),
                ),
                tr("Name a model that was trained on that language."),
                "--model",
            )

    def coverage(self, corpus: Corpus, lexicon: Lexicon, spellings: Sequence[str]) -> Coverage:
        is_word, frequency = lexicon.form_word >= 0, lexicon.form_frequency
        known = is_word & (np.array(spellings, dtype=object) != UNKNOWN_TOKEN)
        other = [lexeme_of(form) != one for form, one in zip(lexicon.forms, spellings, strict=True)]
        found = Coverage(
            dictionary=self.declaration.dictionary,
            corpus_dictionary=corpus.unidic,
            words=corpus.words,
            known_words=int(frequency[known].sum()),
            respelt_words=int(frequency[known & np.array(other)].sum()),
            lexemes=len(lexicon.vocabulary),
            known_lexemes=len(np.unique(lexicon.form_word[known])),
        )
        if found.known_words < _LEAST_COVERAGE * found.words:
            raise ModelError(
                tr("The vocabulary of {} covers only {}.").format(self.name, found),
                tr("Choose a model whose lexemes are spelt as this corpus's lemmas are."),
                "--model",
            )
        return found

    def analyse(self, texts: Sequence[str]) -> Analysed:
        """Analyse text with the model's own UniDic, where this computer has it."""
        language, folder, name = self.declaration.language, None, OWN_NAME
        if language == "ja" and self.declaration.unidic:
            with suppress(SettingsError):
                name, folder = find_unidic(self.declaration.unidic).name, self.declaration.unidic
        dictionary = name if language == "ja" else None
        sentences, forms, start, end = analyse(texts, language, folder)
        return Analysed(sentences, forms, self.spellings(forms, dictionary), start, end, dictionary)
