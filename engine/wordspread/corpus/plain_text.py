"""The reader for plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wordspread.corpus.decoding import decode
from wordspread.corpus.files import Source
from wordspread.corpus.layout import detect_layout, paragraphs, split_lines
from wordspread.corpus.splitters import MAX_SENTENCE, SPLITTERS, split_sentences
from wordspread.corpus.tokens import has_word
from wordspread.errors import CorpusError
from wordspread.records import Document
from wordspread.settings import ReadSettings

_ENDLESS_RUN = re.compile(rf"(?<!\S)\S{{{MAX_SENTENCE + 1}}}")
_MARKUP = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype html|<html)", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    """A file that has passed every check. Its sentences are cut as they are asked for."""

    document: Document
    characters: int
    sentences: Iterator[str]


def read_plain_text(
    source: Source, settings: ReadSettings, language: str, splitter: str
) -> Reading:
    """`splitter` serves wherever the file's lines are not its sentences."""
    text = decode(source.read(), language=language, encoding=settings.encoding)
    if settings.format == "auto" and _MARKUP.match(text.content):
        raise CorpusError(
            "this is RTF, HTML or XML, and its markup would be counted as words.",
            "Save it as plain text.",
        )
    if endless := _ENDLESS_RUN.search(text.content):
        line = text.content.count("\n", 0, endless.start()) + 1
        raise CorpusError(
            f"line {line} has more than {MAX_SENTENCE:,} characters without a space.",
            "Remove what is not text.",
        )
    if not has_word(text.content):
        raise CorpusError("this file has no words.", "Choose a file with text in it.")
    lines = split_lines(text.content)
    longest = max(range(len(lines)), key=lambda number: len(lines[number]))
    too_long = len(lines[longest]) > MAX_SENTENCE
    if settings.sentences == "lines" and too_long:
        raise CorpusError(
            f"line {longest + 1} has more than {MAX_SENTENCE:,} characters: it is no sentence.",
            "Let Wordspread find the sentences.",
            "--sentences auto",
        )
    layout = (
        None if settings.sentences == "lines" else detect_layout(lines, language, settings.layout)
    )
    sentences: Iterator[str]
    if layout is None or (
        settings.sentences == "auto" and layout.kind == "sentence per line" and not too_long
    ):
        splitter, sentences = "lines", filter(None, lines)
    else:
        sentences = (
            sentence
            for paragraph in paragraphs(lines, layout)
            for sentence in split_sentences(paragraph, SPLITTERS[splitter], language)
        )
    document = Document(
        name=source.name,
        encoding=text.encoding,
        layout=layout.kind if layout else "sentence per line",
        splitter=splitter,
        control_characters=text.control_characters,
        invisible_characters=text.invisible_characters,
    )
    return Reading(document, sum(map(len, lines)), sentences)
