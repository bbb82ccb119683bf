"""Give each of some single uses a vector, by the very code that sums them for a run."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from wordspread.analysis.tally import MEASURED, SPLIT
from wordspread.core.arrays import Floats, Ints, starts_of
from wordspread.core.progress import StopFlag
from wordspread.vectors.alignment import Aligner
from wordspread.vectors.shard import NOT_KEPT, Shard, make_shard
from wordspread.vectors.targets import Targets

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder


_FIRST_SHARD_TOKENS = 100


def encode(
    encoder: "Encoder", targets: Targets, stop: StopFlag | None, *, sentences: bool = False
) -> Generator[tuple[Ints, Floats], None, None]:
    """Yield some of the targets' places with their unit vectors, again and again, a few at first.

    A vector is the mean of all the tokens that overlap the target. With `sentences`, place
    len(targets) + i is the sentence of target i. A place whose vector is not finite never comes.
    """
    from wordspread.vectors.streams import measure_all, shard_tokens

    shards = _shards(encoder.aligner, targets, shard_tokens(encoder), sentences)
    with closing(measure_all(encoder, shards, stop)) as measured:
        for _, tally, _ in measured:
            yield tally.summed, tally.sums


def _shards(aligner: Aligner, targets: Targets, most: int, sentences: bool) -> Iterator[Shard]:
    start, size, read = 0, 3, 0
    while start < len(targets):
        uses = np.arange(start, min(start + size, len(targets)))
        found = targets.take(uses).align(aligner)
        usable = (found.fate == SPLIT) & (found.pieces > 0) & (found.pieces <= aligner.most_pieces)
        found = replace(found, fate=np.where(usable, MEASURED, found.fate))
        places = np.full(len(uses), NOT_KEPT)
        shard = make_shard(aligner, found, uses, places, found.fate == MEASURED, 0)
        yield _with_sentences(shard, aligner, len(targets)) if sentences else shard
        start, read = start + len(uses), read + len(shard.tokens)
        # Growing shards bring the first vectors soon, and the rest at full speed.
        budget = min(max(_FIRST_SHARD_TOKENS, read // 3), most)
        size = max(1, round(budget * start / max(read, 3 * start)))


def _with_sentences(shard: Shard, aligner: Aligner, offset: int) -> Shard:
    starts = starts_of(shard.lengths)
    window = np.searchsorted(starts, shard.row, side="right") - 1
    row, pieces = starts[window], np.ones_like(window)
    if not aligner.has_cls:
        row = row + len(aligner.prefix)
        pieces = shard.lengths[window] - len(aligner.prefix) - len(aligner.suffix)
    row = np.append(shard.row, row)
    order = np.argsort(row, kind="stable")
    return replace(
        shard,
        word=np.append(shard.word, shard.word + offset)[order],
        row=row[order],
        pieces=np.append(shard.pieces, pieces)[order],
        place=np.full(len(row), NOT_KEPT),
    )
