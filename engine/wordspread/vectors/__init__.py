"""Load a model, align words with its tokens, encode and sum.

torch takes seconds to import, so the rest of the engine imports the modules that use it only at
the moment that it needs a model.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

SLOW_IMPORTS = (
    "wordspread.vectors.streams",
    "transformers.models.auto.modeling_auto",
    "transformers.models.auto.tokenization_auto",
    "transformers.models.bert.modeling_bert",
)
"""What a process can import in advance, so that a run starts at once."""


@contextmanager
def importing() -> Iterator[None]:
    """For a process of our own. Imports make many objects and no garbage, so none is sought."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
