"""How much memory and processor time one file may take. docs/limits.md states each of these."""

from functools import cache

import psutil

from wordspread.core.errors import CorpusError
from wordspread.core.wording import tr

UNPACKING_BYTES = 10**9
_MEGABYTE = 10**6
_MEMORY_FOR_A_BYTE_OF_TEXT = 6
"""A file of running text is read whole, and is held in several forms."""


@cache
def _room() -> int:
    return int(psutil.virtual_memory().total * 0.75)


def unpacking_bytes(size: int) -> int:
    """Return the memory that the reader of a PDF, Word or Excel file of this size may take."""
    return min(UNPACKING_BYTES + 50 * size, _room())


def unpacking_seconds(size: int) -> float:
    return 10 + 10 * size / _MEGABYTE


def reading_seconds(size: int) -> float:
    """Return the time that any file may take, with its cutting into sentences and words."""
    return 60 + 120 * size / _MEGABYTE


def check_fits_whole(size: int) -> None:
    if _MEMORY_FOR_A_BYTE_OF_TEXT * size > _room():
        raise too_much_memory(_room())


def too_much_memory(most: int) -> CorpusError:
    return CorpusError(
        tr("reading this takes more than {:,} MB of memory.").format(most // _MEGABYTE),
        tr("If it really is text, save it in smaller files, or as plain text."),
    )


def too_slow(seconds: float) -> CorpusError:
    return CorpusError(
        tr("reading this takes more than {:,.0f} seconds, far too long for its size.").format(
            seconds
        ),
        tr("If it really is text, save it in smaller files, or as plain text."),
    )
