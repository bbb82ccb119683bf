"""Plain text, and the running text within other formats."""

from collections.abc import Iterator

from wordspread.core.errors import CorpusError
from wordspread.core.settings import LineBreaks
from wordspread.core.wording import tr
from wordspread.reading.items import Input, Item, Passage
from wordspread.reading.line_breaks import detect_layout, paragraphs, split_lines
from wordspread.text.splitters import ENDLESS_RUN, MAX_SENTENCE


def read(file: Input) -> Iterator[Item]:
    yield from prose(file, file.text())


def prose(file: Input, text: str, layout: LineBreaks = "auto") -> Iterator[Passage]:
    """Yield the passages of a whole file's clean text.

    `layout` is what its format says of the line breaks.
    """
    settings = file.settings
    if endless := ENDLESS_RUN.search(text):
        line = text.count("\n", 0, endless.start()) + 1
        raise CorpusError(
            tr("line {} has more than {:,} characters without a space.").format(line, MAX_SENTENCE),
            tr("Remove what is not text."),
        )
    lines = split_lines(text)
    if not any(lines):
        return
    longest = max(range(len(lines)), key=lambda number: len(lines[number]))
    too_long = len(lines[longest]) > MAX_SENTENCE
    found_by, passages = None, filter(None, lines)
    if settings.sentences == "lines":
        if too_long:
            raise CorpusError(
                tr("line {} has more than {:,} characters: it is no sentence.").format(
                    longest + 1, MAX_SENTENCE
                ),
                tr("Let Wordspread find the sentences."),
                "--sentences auto",
            )
        file.layout = "sentence per line"
    else:
        choice = layout if settings.layout == "auto" else settings.layout
        found = detect_layout(lines, file.language or "en", choice)
        file.layout, passages = found.kind, filter(None, paragraphs(lines, found))
        if found.kind == "sentence per line" and not too_long:
            found_by = "lines" if settings.sentences == layout == "auto" else None
    done, total = 0, sum(map(len, lines))
    for passage in passages:
        file.done = min(1, done / total)
        done += len(passage)
        yield Passage(passage, found_by)


def cell(file: Input, text: str) -> Iterator[Passage]:
    """Yield the passages of a text that is part of a file, and may have several lines."""
    lines = split_lines(file.clean.prose(text))
    if sum(map(bool, lines)) > 1 and file.settings.sentences != "lines":
        layout = detect_layout(lines, file.language or "en", file.settings.layout)
        return map(Passage, paragraphs(lines, layout))
    return map(Passage, filter(None, lines))
