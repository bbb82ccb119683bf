"""Measure a shard: encode it in batches, sum each word's unit vectors, and quantise the kept."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
import torch

from wordspread.analysis.quantisation import Quantised, quantise, rotate
from wordspread.analysis.tally import MEASURED, NOT_FINITE, Kept, Tally
from wordspread.core.arrays import Ints, Mask, ranges, row_of
from wordspread.core.errors import ModelError, first_line
from wordspread.core.wording import tr
from wordspread.vectors import devices
from wordspread.vectors.encoder import Encoder
from wordspread.vectors.shard import NOT_KEPT, Shard

_SMALL_BATCH_TOKENS = 4096


@dataclass(frozen=True)
class Begun:
    """A shard that the device has been given."""

    tally: Callable[[], Tally]
    """It waits for the device, on any thread."""
    environment: dict[str, str]


def measure(encoder: Encoder, shard: Shard) -> Tally:
    return finish(encoder, shard, begin(encoder, shard), lambda step: step())[0]


def begin(encoder: Encoder, shard: Shard) -> Begun:
    """Give the device the shard. A failed attempt leaves nothing, so no use is counted twice."""
    while True:
        try:
            return Begun(_attempt(encoder, shard), encoder.environment)
        except (RuntimeError, MemoryError) as error:
            _use_less_memory(encoder, shard, error)
        # Only now, with the exception gone, are the failed batch's tensors free.
        devices.release_memory(encoder.device)


def finish(
    encoder: Encoder,
    shard: Shard,
    begun: Begun,
    with_the_model: Callable[[Callable[[], Begun]], Begun],
) -> tuple[Tally, dict[str, str]]:
    """Wait for a shard's tally, and measure it again if memory ran out or float16 overflowed.

    `with_the_model` calls a function on the thread that may use the model.
    """

    def in_float32() -> Begun:
        if encoder.precision != "float32":
            encoder.load("float32")
        return begin(encoder, shard)

    while True:
        try:
            tally = begun.tally()
        except (RuntimeError, MemoryError) as error:  # A GPU reports its faults late.
            _use_less_memory(encoder, shard, error)
            again: Callable[[], Begun] = partial(begin, encoder, shard)
        else:
            # Leaving out the uses that overflowed would bias the sums.
            overflowed = tally.counts[:, NOT_FINITE].any()
            if not overflowed or begun.environment["precision"] != "float16":
                return tally, begun.environment
            again = in_float32
        begun = with_the_model(again)


def _use_less_memory(encoder: Encoder, shard: Shard, error: Exception) -> None:
    """Halve the batch and, once that is small, move the sums off the device too."""
    place = devices.describe(encoder.device)
    if not devices.is_out_of_memory(error):
        raise ModelError(
            tr("{} failed on the {} ({}).").format(encoder.files.name, place, first_line(error)),
            tr("Try another device or model."),
        ) from error
    tried = min(encoder.batch_tokens, len(shard.tokens))
    if tried <= _SMALL_BATCH_TOKENS and encoder.sums_device.type != "cpu":
        encoder.sums_device = torch.device("cpu")
    elif tried > shard.lengths.min(initial=tried):
        encoder.batch_tokens = tried // 2
    else:
        raise ModelError(
            tr("The {} has too little memory for {}, even for one sentence.").format(
                place, encoder.files.name
            ),
            tr("Close other programs and resume, or choose a smaller model or another device."),
        ) from None


@torch.inference_mode()
def _attempt(encoder: Encoder, shard: Shard) -> Callable[[], Tally]:
    device = encoder.sums_device
    words, slots = np.unique(shard.word, return_inverse=True)
    slot = devices.upload(slots, device)
    shape = len(encoder.kept), encoder.dimensions
    sums = torch.zeros((len(words), *shape), dtype=torch.float64, device=device)
    finite = torch.empty(len(slot), dtype=torch.bool, device=device)
    kept = np.flatnonzero(shard.place != NOT_KEPT)
    codes = torch.empty((len(kept), *shape), dtype=torch.int8, device=device)
    scales = torch.empty((len(kept), shape[0]), dtype=torch.float32, device=device)
    edges = np.append(0, np.cumsum(shard.lengths))
    for batch in batches(shard.lengths, encoder.batch_tokens, encoder.batching):
        start, end = edges[batch.start], edges[batch.stop]
        uses = slice(*np.searchsorted(shard.row, [start, end]))
        wanted = ranges(shard.row[uses] - start, shard.pieces[uses])
        states = encoder.encode(shard.tokens[start:end], shard.lengths[batch], wanted)
        vectors = _use_vectors(states, shard.pieces[uses], device).reshape(-1, *shape)
        norms = torch.linalg.vector_norm(vectors, dim=2, keepdim=True)
        good = (norms.isfinite() & (norms > 0)).all(dim=1, keepdim=True)
        sums.index_add_(0, slot[uses], vectors.div_(norms).masked_fill_(~good, 0))
        finite[uses] = good[:, 0, 0]
        if kept[own := slice(*np.searchsorted(kept, [uses.start, uses.stop]))].size:
            rows = devices.upload(kept[own] - uses.start, device)
            rotated = _rotated(vectors.index_select(0, rows).float())
            codes[own], scales[own] = quantise(rotated, torch)
    arrived = devices.download(finite, sums.flatten(1), codes, scales)

    def tally() -> Tally:
        measured, totals, *quantised = arrived()
        counted = Tally.of(
            np.concatenate([shard.word, shard.lost_word]),
            np.concatenate([np.where(measured, MEASURED, NOT_FINITE), shard.lost_fate]),
            totals if measured.all() else totals[np.unique(slots[measured])],
            len(shard.tokens),
        )
        return replace(counted, kept=(_kept(shard, measured, *quantised),))

    return tally


def _rotated(vectors: torch.Tensor) -> torch.Tensor:
    if vectors.device.type == "cuda":  # Its FFT takes 17 ms to plan for each new number of rows.
        return vectors @ _rotation(vectors.shape[-1], vectors.device)
    rotated: torch.Tensor = rotate(vectors, torch)
    return rotated


@lru_cache(maxsize=2)
def _rotation(dimensions: int, device: torch.device) -> torch.Tensor:
    return torch.from_numpy(rotate(np.eye(dimensions))).to(device, torch.float32)


def _kept(shard: Shard, finite: Mask, codes: np.ndarray, scales: np.ndarray) -> Kept:
    """List the uses to keep: those with a finite vector, and those that can never have one."""
    wanted, lost = shard.place != NOT_KEPT, shard.lost_place != NOT_KEPT
    if not finite.all():
        codes, scales, wanted = codes[finite[wanted]], scales[finite[wanted]], wanted & finite
    return Kept(
        np.append(shard.place[wanted], shard.lost_place[lost]),
        np.append(shard.word[wanted], shard.lost_word[lost]),
        np.append(np.full(len(codes), MEASURED), shard.lost_fate[lost]),
        tuple(Quantised(codes[:, layer], scales[:, layer]) for layer in range(codes.shape[1])),
    )


def _use_vectors(states: torch.Tensor, pieces: Ints, device: torch.device) -> torch.Tensor:
    """Return each use's vector in float64, from those of its pieces.

    The sum of a use's pieces points the same way as their mean.
    """
    vectors = states.to(device).double()
    if len(vectors) == len(pieces):
        return vectors
    use = devices.upload(row_of(pieces), device)
    return vectors.new_zeros((len(pieces), vectors.shape[1])).index_add_(0, use, vectors)


def batches(lengths: Ints, budget: int, batching: str) -> Iterator[slice]:
    """Cut windows that are sorted by length into batches. A batch has at least one."""
    if not len(lengths):
        return
    if batching == "packed":  # Even ones, so that no small batch is left over.
        total = int(lengths.sum())
        budget = min(budget, total // -(-total // budget) + int(lengths[-1]))
    start = 0
    while start < len(lengths):
        rest = lengths[start : start + budget]
        if batching == "packed":
            fits = np.cumsum(rest) <= budget
        else:
            longest = rest[0] if batching == "equal lengths" else rest[0] * 1.25 + 2
            fits = (np.arange(1, len(rest) + 1) * rest <= budget) & (rest <= longest)
        end = start + max(1, int(fits.sum()))
        yield slice(start, end)
        start = end
