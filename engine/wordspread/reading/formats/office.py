"""What the readers of Word and Excel files share."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from wordspread.core.errors import CorpusError, WordspreadError, first_line
from wordspread.core.wording import tr


@contextmanager
def explained(program: str) -> Iterator[None]:
    """Turn any error into a message, since the libraries let many kinds through."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and the like.
            yield
    except WordspreadError:
        raise
    except Exception as error:
        raise CorpusError(
            tr("this cannot be read as a file of {} ({}).").format(program, first_line(error)),
            tr("Open it in {}, and save it again.").format(program),
        ) from error
