"""A model's vocabulary: control tokens, function words, and a list's or the corpus's lexemes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from wordspread.core.arrays import Floats, Ints
from wordspread.core.errors import SettingsError
from wordspread.core.records import Corpus
from wordspread.core.wording import tr
from wordspread.reading.word_lists import english_function_words
from wordspread.text.japanese import nfkc
from wordspread.text.lexemes import CONTROL_TOKENS, entry_of, lexeme_of, without_gloss
from wordspread.text.lexicon import Lexicon
from wordspread.text.tokens import Form
from wordspread.text.unidic import FUNCTION_TAGS, find_unidic
from wordspread.training.recipe import TrainSettings

PAD, UNKNOWN, CLS, SEP, MASK = range(len(CONTROL_TOKENS))
MAX_ENTRIES = 500_000
_CLOSED_CLASSES = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ")


@dataclass(frozen=True, eq=False)
class ModelVocabulary:
    """The entries that a lexeme model is trained with, and the way to them from forms."""

    entries: tuple[str, ...]
    """The control tokens, then the lexemes by falling frequency."""
    frequency: Ints
    form_entry: Ints
    """Each form's place among the entries. It is the unknown token's, if its entry never occurs."""
    unseen: tuple[str, ...]
    """The words of the list that the corpus lacks."""

    @property
    def trained(self) -> int:
        """The entries after so many never occur."""
        return len(CONTROL_TOKENS) + int(np.count_nonzero(self.frequency))

    def counted(self, form_frequency: Ints) -> "ModelVocabulary":
        """Return the vocabulary with the frequencies of a text that has each form so often."""
        frequency = np.zeros(len(self.entries), dtype=np.int64)
        np.add.at(frequency, self.form_entry, form_frequency)
        frequency[: len(CONTROL_TOKENS)] = 0
        order = np.lexsort([-frequency, np.arange(len(frequency)) >= len(CONTROL_TOKENS)])
        place = np.where(frequency > 0, np.argsort(order), UNKNOWN)
        entries = tuple(self.entries[at] for at in order.tolist())
        return ModelVocabulary(entries, frequency[order], place[self.form_entry], self.unseen)

    @property
    def log_shares(self) -> Floats:
        shares: Floats = np.log((self.frequency + 0.01) / self.frequency.sum())
        return shares


def choose_vocabulary(corpus: Corpus, lexicon: Lexicon, settings: TrainSettings) -> ModelVocabulary:
    lexemes = [lexeme_of(form) for form in lexicon.forms]
    frequency: Counter[str] = Counter()
    for lexeme, count in zip(lexemes, lexicon.form_frequency.tolist(), strict=True):
        frequency[lexeme] += count
    frequency = +frequency
    chosen, unseen = _listed(settings.words, frequency, corpus.language)
    if not settings.words:
        chosen = {lexeme for lexeme, count in frequency.items() if count >= settings.min_frequency}
    _check_choice(len(chosen), len(unseen), settings)
    chosen = {*chosen, *unseen, *_function_words(corpus, lexicon.forms)} - {*CONTROL_TOKENS, ""}
    entries = (*CONTROL_TOKENS, *sorted(chosen))
    ids = {entry: place for place, entry in enumerate(entries) if entry in chosen}
    form_entry = np.array([ids.get(lexeme, UNKNOWN) for lexeme in lexemes], dtype=np.int64)
    uncounted = np.zeros(len(entries), dtype=np.int64)
    return ModelVocabulary(entries, uncounted, form_entry, tuple(unseen))


def _listed(
    words: Iterable[str], lexemes: Collection[str], language: str
) -> tuple[set[str], list[str]]:
    """Return the lexemes that a list names, and its words that name none.

    Case and width do not matter, and a word without a gloss names the lexeme with any.
    """
    named: defaultdict[str, set[str]] = defaultdict(set)
    bare: defaultdict[str, set[str]] = defaultdict(set)
    for lexeme in lexemes:
        key = nfkc(lexeme).lower()
        stem = without_gloss(key) if language == "ja" else key
        named[key].add(lexeme)
        named[stem].add(lexeme)
        if key == stem:
            bare[key].add(lexeme)
    found, unseen = set[str](), []
    for word in map(entry_of, words):
        key = nfkc(word).lower().replace("’", "'")
        own = named.get(key) or (bare.get(without_gloss(key)) if language == "ja" else None)
        found |= own or set()
        if not own:
            unseen.append(word)
    return found, unseen


def _check_choice(found: int, unseen: int, settings: TrainSettings) -> None:
    if found + unseen > MAX_ENTRIES:
        raise SettingsError(
            tr("A vocabulary may have {:,} lexemes, and this one would have {:,}.").format(
                MAX_ENTRIES, found + unseen
            ),
            tr("Give a shorter list, or raise the minimum frequency."),
        )
    if not found and settings.words:
        raise SettingsError(
            tr("None of the list's words, such as “{}”, is a lexeme of this corpus.").format(
                settings.words[0][:40]
            ),
            tr("Give a list of lexemes in the corpus's language, one on each line."),
            "--words",
        )
    if not found:
        raise SettingsError(
            tr("No lexeme of this corpus is used {:,} times.").format(settings.min_frequency),
            tr("Lower the minimum frequency."),
            "--min-frequency",
        )


def _function_words(corpus: Corpus, forms: Iterable[Form]) -> set[str]:
    if corpus.unidic is not None:
        return set(map(entry_of, find_unidic(corpus.settings.unidic).function_words()))
    if corpus.language == "ja":  # Its own tokens may have UniDic's tags.
        tagged = {lexeme_of(form) for form in forms if (form.tag or "").startswith(FUNCTION_TAGS)}
        if tagged:
            return tagged
    english = set(english_function_words()) if corpus.language == "en" else set()
    return {
        lexeme_of(form)
        for form in forms
        if form.pos in _CLOSED_CLASSES or (form.word or "").lower() in english
    }
