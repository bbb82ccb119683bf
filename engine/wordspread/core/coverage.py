"""How much of a corpus a lexeme model's vocabulary has."""

from dataclasses import dataclass

from wordspread.core.wording import tr


@dataclass(frozen=True, kw_only=True)
class Coverage:
    """How much of a corpus a lexeme model's vocabulary has."""

    dictionary: str | None
    """What spelt the model's lexemes. `None` is a corpus's own lemmas."""
    corpus_dictionary: str | None
    words: int
    known_words: int
    respelt_words: int
    """Those known words whose lexemes the vocabulary has with, or without, a gloss."""
    lexemes: int
    known_lexemes: int

    def __str__(self) -> str:
        said = tr("{} of the words, and {:,} of the {:,} lexemes").format(
            share_text(self.known_words / self.words), self.known_lexemes, self.lexemes
        )
        if self.dictionary == self.corpus_dictionary:
            return said
        own = tr("a corpus’s annotation")
        return tr(
            "{}. The model’s lexemes come from {}, and the corpus’s from {}. Words that differ "
            "only in a gloss count as known: {:,}"
        ).format(said, self.dictionary or own, self.corpus_dictionary or own, self.respelt_words)


def share_text(share: float) -> str:
    """Write a share as a percentage, rounding to 100% only for the whole."""
    return f"{share if share == 1 else min(share, 0.999):.1%}"
