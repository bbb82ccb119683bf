"""Pass over a file that repeats another, since its words would be counted twice."""

from collections import Counter
from collections.abc import Sequence

from wordspread.core.errors import CorpusError
from wordspread.core.progress import StopFlag
from wordspread.core.settings import ReadSettings
from wordspread.core.wording import tr
from wordspread.reading.files import UNREADABLE, Source


def without_copies(
    sources: Sequence[Source], settings: ReadSettings, stop: StopFlag | None
) -> list[Source]:
    """Skip all but the one with the shortest name, among files with the very same bytes.

    That is the likeliest to be the original, which a table of metadata would name. The same text in
    another encoding or format shows only when the files are read, in `add`.
    """
    sizes = Counter(source.size for source in sources if source.skipped is None)
    first_with: dict[tuple[str, str | None], str] = {}
    found = list(sources)
    for number, source in sorted(enumerate(sources), key=lambda one: len(one[1].base_name)):
        if source.skipped is None and source.size and sizes[source.size] > 1:
            digest = source.digest(stop)
            first = first_with.setdefault((digest, source.format), source.name)
            if (
                first != source.name
                and digest != UNREADABLE
                and not source.matches(settings.include)
            ):
                found[number] = as_copy(source, first)
    return found


def as_copy(source: Source, original: str) -> Source:
    problem = tr("this is a copy: it has the same text as {}.").format(original)
    remedy = tr("To count that text twice, tick it in.")
    return source.skip(CorpusError(problem, remedy, "--include"), optional=True)
