"""Lists of words to keep in a fit, or to leave out."""

import os
import re
from contextlib import closing
from dataclasses import replace

import wordspread_resources
from wordspread.core.errors import CorpusError
from wordspread.core.progress import finish
from wordspread.core.settings import ReadSettings, expanded
from wordspread.reading.archives import Archives
from wordspread.reading.lists import NUMBER, read_list
from wordspread.reading.survey import survey


def words_in(text: str) -> tuple[str, ...]:
    """Return the words between line breaks, spaces, commas or semicolons.

    A line that begins with # is a comment.
    """
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    return tuple(word for line in lines for word in re.findall(r'[^\s,;"、，]+', line))


def english_function_words() -> tuple[str, ...]:
    return words_in(wordspread_resources.FUNCTION_WORDS.read_text(encoding="utf-8"))


def read_word_list(path: str | os.PathLike[str], language: str | None = None) -> tuple[str, ...]:
    """Return the words of a plain list, or of a table's column of words."""
    path = expanded(path)
    with closing(Archives()) as archives:
        found = finish(survey([path], archives, ReadSettings(language=language), None))
        # A list need not be in any format of a corpus, so why the survey skips it does not count.
        sources = [replace(source, skipped=None) for source in found.sources]
        try:
            entries, _ = read_list(sources, found.language, loose=True)
        except CorpusError as error:
            raise error.about(path.name) from None
    words = (word for entry in entries for word in words_in(entry))
    return tuple(word for word in words if not NUMBER.fullmatch(word))
