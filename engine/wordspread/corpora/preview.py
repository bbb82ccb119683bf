"""How some files would be read, without adding them to a study."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from wordspread.core.errors import CorpusError
from wordspread.core.progress import StopFlag, Work
from wordspread.core.records import Document
from wordspread.core.settings import ReadSettings
from wordspread.reading.archives import Archives
from wordspread.reading.formats import READERS
from wordspread.reading.items import Input, Start
from wordspread.reading.sentences import Cutter
from wordspread.reading.survey import Survey, choose_splitter, nothing_read, survey
from wordspread.text.tokens import text_of

SENTENCES = 50


@dataclass(frozen=True)
class Preview:
    """How some files would be read, with the first sentences of one of them."""

    language: str
    files: Sequence[Document]
    """Each with its format, or the reason to skip it. A fault further on is not yet known."""
    shown: Document
    """The file that the rest is about."""
    sentences: Sequence[str] = ()
    columns: Sequence[str] = ()
    """Its columns, if it is a table."""
    text_column: str | None = None


# Choosing another file to look at must not mean going through thousands of archives again.
_latest: dict[tuple[tuple[Path, ...], ReadSettings], tuple[Survey, str]] = {}


def preview(
    paths: Sequence[Path], settings: ReadSettings, file: str | None, stop: StopFlag | None
) -> Work[Preview]:
    """Preview the file with this name, or else the first that is not skipped.

    The list of files is kept until the paths or the settings change.
    """
    key = tuple(paths), settings
    if key not in _latest:
        with closing(Archives()) as archives:
            found = yield from survey(paths, archives, settings, stop)
            if not found.sources:
                raise nothing_read(paths, [])
            _latest.clear()
            _latest[key] = found, choose_splitter(found, settings, stop)
    found, splitter = _latest[key]
    files = [source.entry(number) for number, source in enumerate(found.sources)]
    chosen = [one for one in files if one.name == file] or [one for one in files if not one.skipped]
    shown = (chosen or files)[0]
    result = Preview(found.language, files, shown)
    if shown.skipped:
        return result
    source = found.sources[shown.id]
    with closing(source.archives):
        reading = Input(source, settings, found.language, stop)
        return _with_sentences(result, reading, Cutter(found.language, splitter))


def _with_sentences(result: Preview, file: Input, cutter: Cutter) -> Preview:
    source, shown = file.source, result.shown
    sentences: list[str] = []
    metadata: dict[str, str] = {}
    try:
        for item in cutter.cut(file, READERS[str(source.format)].read(file)):
            if not isinstance(item, Start):
                sentences.append(text_of(item))
            elif not sentences:
                metadata = file.fields(item.metadata)
            if len(sentences) == SENTENCES:
                cutter.check_script(file, "".join(sentences) if cutter.found_by != "own" else "")
                break
    except CorpusError as error:
        shown, sentences = source.skip(error).entry(shown.id), []
    shown = replace(
        shown,
        encoding=file.encoding,
        layout=file.layout,
        splitter=cutter.found_by,
        metadata=metadata,
    )
    return replace(
        result, shown=shown, sentences=sentences, columns=file.columns, text_column=file.text_column
    )
