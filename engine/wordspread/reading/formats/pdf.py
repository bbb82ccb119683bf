"""PDF files with a text layer."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress

from wordspread.core.errors import CorpusError, first_line
from wordspread.core.wording import later, tr
from wordspread.reading.confinement import confined
from wordspread.reading.formats.text import prose
from wordspread.reading.items import Input, Item, Start

# PDFium's marks for a hyphen that ends a line. It joins that line to the next.
_HYPHEN_MARKS = str.maketrans(dict.fromkeys("\x02\ufffe", "-\n"))
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]++)- *\n *([^\W\d_]+)")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page )?0(?: ?(?:/|of) ?0)?[-–— ]*", re.IGNORECASE)


@confined
def read(file: Input) -> Iterator[Item]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(file.seekable())) as document:
            found = document.get_metadata_dict()
            pages = []
            for page in document:
                with closing(page), closing(page.get_textpage()) as layer:
                    lines = layer.get_text_range().translate(_HYPHEN_MARKS).splitlines()
                pages.append([line for line in lines if line.strip()])
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise CorpusError(
                tr("this PDF needs a password."), tr("Save a copy without one.")
            ) from None
        raise CorpusError(
            tr("this PDF is damaged ({}).").format(first_line(error)),
            tr("Get it again, or save it anew."),
        ) from None
    _drop_running_heads(file, pages)
    blank = sum(not any(map(_WORD.search, lines)) for lines in pages)
    # A scan may come with a cover sheet that does have text.
    if blank == len(pages) or (len(pages) > 3 and blank > 0.75 * len(pages)):
        raise CorpusError(
            tr("this is a scanned PDF: {:,} of its {:,} pages have no text layer.").format(
                blank, len(pages)
            ),
            tr("Run it through text recognition (OCR) first."),
        )
    file.note(later("pages without text, which may be scans"), blank)
    text = _mend_hyphens(file, "\n".join(line for lines in pages for line in lines))
    yield Start(None, {name.lower(): found.get(name, "") for name in ("Title", "Author")})
    yield from prose(file, file.clean.prose(text), "wrapped")


def _drop_running_heads(file: Input, pages: list[list[str]]) -> None:
    """Drop page numbers, and first and last lines that recur on many pages, numbers aside."""

    def shape(line: str) -> str:
        return re.sub(r"\d+", "0", line.strip())

    seen = Counter(one for lines in pages for one in set(map(shape, lines[:2] + lines[-2:])))
    inside = {shape(line) for lines in pages for line in lines[2:-2]}
    heads = {one for one, count in seen.items() if count >= max(3, len(pages) / 3)} - inside
    for lines in pages:
        for edge in (0, 0, -1, -1):
            if lines and ((one := shape(lines[edge])) in heads or _PAGE_NUMBER.fullmatch(one)):
                file.note(later("running heads and page numbers"))
                del lines[edge]


def _mend_hyphens(file: Input, text: str) -> str:
    """Join the words that a line's end has broken.

    govern-ment is one word, since the text or the dictionary has it. well-known stays two.
    """
    import simplemma

    words = set(_WORD.findall(text.lower()))

    def in_dictionary(word: str) -> bool:
        with suppress(ValueError):  # simplemma does not have the language.
            return simplemma.is_known(word, file.language or "en")
        return False

    def mended(found: re.Match[str]) -> str:
        joined, kept = found[1] + found[2], f"{found[1]}-{found[2]}"
        if joined.lower() in words or (
            kept.lower() not in words and in_dictionary(joined) and not in_dictionary(kept)
        ):
            file.note(later("hyphens that broke a word at a line's end"))
            return joined
        return kept

    return _BROKEN.sub(mended, text)
