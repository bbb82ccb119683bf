"""Lists of words to keep in a fit, or to leave out."""

import os
import re
from collections.abc import Sequence
from contextlib import closing

import wordspread_resources
from wordspread.core.errors import CorpusError
from wordspread.core.progress import finish
from wordspread.core.settings import ReadSettings, expanded
from wordspread.core.wording import tr
from wordspread.reading.archives import Archives
from wordspread.reading.files import Source
from wordspread.reading.formats import table, xlsx
from wordspread.reading.items import Input
from wordspread.reading.survey import survey

MAX_LIST_BYTES = 50 * 10**6


def words_in(text: str) -> tuple[str, ...]:
    """Between line breaks, spaces, commas or semicolons. A line that begins with # is a comment."""
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    return tuple(word for line in lines for word in re.findall(r'[^\s,;"、，]+', line))


def english_function_words() -> tuple[str, ...]:
    return words_in(wordspread_resources.FUNCTION_WORDS.read_text(encoding="utf-8"))


def only_list(sources: Sequence[Source]) -> Source:
    if len(sources) != 1 or sources[0].size > MAX_LIST_BYTES:
        raise CorpusError(
            tr("a word list is one file of up to {} MB.").format(MAX_LIST_BYTES // 10**6),
            tr("Choose one."),
        )
    return sources[0]


def read_word_list(path: str | os.PathLike[str], language: str | None = None) -> tuple[str, ...]:
    """From text, or from a workbook's first sheet."""
    path, settings = expanded(path), ReadSettings(language=language)
    with closing(Archives()) as archives:
        found = finish(survey([path], archives, settings, None))
        try:
            file = Input(only_list(found.sources), settings, found.language)
            if file.source.format == "xlsx":
                text = "\n".join(" ".join(cells) for _, cells in table.filled_rows(xlsx.rows(file)))
            else:
                text = file.text()
            if not (words := words_in(text)):
                raise CorpusError(tr("this list has no words."), tr("Write a word on each line."))
        except CorpusError as error:
            raise error.about(path.name) from None
    return words
