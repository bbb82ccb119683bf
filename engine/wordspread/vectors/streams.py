"""Keep the model busy: measure shards on threads of their own while the caller reads and saves."""

import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager

import torch

from wordspread.analysis.tally import Tally
from wordspread.core.look_ahead import look_ahead
from wordspread.core.progress import StopFlag, check
from wordspread.vectors import in_place
from wordspread.vectors.encoder import Encoder
from wordspread.vectors.measure import Begun, begin, finish
from wordspread.vectors.shard import Shard

_MAX_STREAMS = 8
_SHARD_SECONDS = 1
_GPU_SHARD_SECONDS = 3  # Each shard's sums must be copied back and added up.
_LONGEST_SHARD = 2_000_000


def count_streams(encoder: Encoder) -> int:
    """Return how many shards are measured at once.

    Cores that each have their own batch never wait for one another, which is about a tenth faster
    than sharing one batch. That needs a model that keeps no state and is never loaded again.
    """
    if (encoder.device.type, encoder.batching) != (
        "cpu",
        "packed",
    ) or encoder.precision == "float16":
        return 1
    cores = torch.get_num_threads()
    return cores // -(-cores // _MAX_STREAMS)


def shard_tokens(encoder: Encoder, tokens_per_second: float = 0) -> int:
    """Return a shard that keeps the model at full speed, and on a fast one lasts about a second."""
    # Shards vary, and 3/4 keeps most to one batch. Padding needs many sentences to sort.
    least = encoder.batch_tokens * (0.75 if encoder.batching == "packed" else 6)
    seconds = _GPU_SHARD_SECONDS if encoder.device.type == "cuda" else _SHARD_SECONDS
    by_time = tokens_per_second * seconds / count_streams(encoder)
    return int(max(least, min(by_time, _LONGEST_SHARD / len(encoder.kept))))


def shard_near_the_end(encoder: Encoder, left: int) -> int:
    """Return a share of the tokens that are left, so that all the streams end at about one time."""
    return max(encoder.batch_tokens // 8, left // count_streams(encoder))


@contextmanager
def few_kernels(encoder: Encoder) -> Iterator[None]:
    """Turn oneDNN off where it costs more than it gains.

    oneDNN keeps a kernel for every batch length, and those fragment the heap by megabytes a second.
    Where MKL does the float32 products, oneDNN has only GELU to lose.
    """
    before = torch.backends.mkldnn.enabled
    by_mkl = encoder.precision == "float32" and torch.backends.mkl.is_available()  # type: ignore[no-untyped-call]
    if by_mkl and not in_place.has_converted(encoder.model):
        torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    try:
        yield
    finally:
        torch.backends.mkldnn.enabled = before


def measure_all(
    encoder: Encoder, shards: Iterator[Shard], stop: StopFlag | None
) -> Generator[tuple[int, Tally, dict[str, str]], None, None]:
    """Yield each shard's end, tally and environment, in the order given.

    Raises `StoppedError` when told to stop.
    """
    streams, cores = count_streams(encoder), torch.get_num_threads()
    encoder.stop = halt = threading.Event()
    pool = ThreadPoolExecutor(streams, "wordspread-model", use_cores, (cores // streams,))
    # Enough to keep a GPU busy while the caller saves.
    ahead = 4 if (encoder.device.type, len(encoder.kept)) == ("cuda", 1) else 2 * streams

    def submit(shard: Shard) -> tuple[Shard, Future[Begun]]:
        return shard, pool.submit(begin, encoder, shard)

    def awaited(future: Future[Begun]) -> Begun:
        check(stop)
        while not wait([future], timeout=0.1).done:
            check(stop)
        return future.result()

    def with_the_model(step: Callable[[], Begun]) -> Begun:
        return awaited(pool.submit(step))

    with few_kernels(encoder):
        try:
            for shard, future in look_ahead(shards, submit, lambda: ahead):
                yield shard.end, *finish(encoder, shard, awaited(future), with_the_model)
        finally:
            halt.set()
            pool.shutdown(cancel_futures=True)
            encoder.stop = None
            torch.set_num_threads(cores)


def use_cores(cores: int) -> None:
    torch.get_num_threads()  # Or torch would set this thread up later, from another's number.
    torch.set_num_threads(cores)
