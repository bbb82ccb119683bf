"""Load a model, align words with its tokens, encode and sum.

torch takes seconds to import, so the rest of the engine imports the modules that use it only at
the moment that it needs a model.

A stretch is a part of a run's order, as text with the places of the wanted uses. A shard is the
same as token ids, and `measure` turns it into a tally of counts, sums and int8 vectors. No result
depends on where stretches are cut, so their size follows the device's speed. Shards are measured on
threads of their own, while the caller reads, tokenises and saves. Running out of memory halves the
batch and repeats the shard.

The architectures in `packing.PACKABLE` are read as one row with no padding. Others are sorted by
length and padded, or batched by equal lengths if padding disturbs them. At loading, the encoder
tries each such shortcut on a few sentences, and keeps it only if the vectors equal those of the
model's own forward pass.

On a GPU nothing waits within a shard: inputs go up from pinned memory, and the tally comes back on
a second stream while the next shard is computed. On an H100, the memory-efficient attention kernel
took half the time of FlashAttention. `torch.compile` would save a little more, but needs a C
compiler on the user's computer.

A lexeme model is given the corpus's stored lemmas, and not a new analysis of the text. So it reads
just what a run counts, also in a shuffled or annotated corpus.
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
    """Pause garbage collection, since imports make many objects and no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
