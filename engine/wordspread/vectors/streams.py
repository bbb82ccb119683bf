"""Keep the model busy: measure shards on threads of their own while the caller reads and saves."""

import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice

import torch

from wordspread.analysis.tally import Tally
from wordspread.progress import StopFlag, check
from wordspread.vectors.encoder import Encoder
from wordspread.vectors.measure import measure
from wordspread.vectors.shard import Shard

_MAX_STREAMS = 8
_SHARD_SECONDS = 1
_LONGEST_SHARD = 400_000


def count_streams(encoder: Encoder) -> int:
    """How many shards are measured at once.

    Cores that each have their own batch never wait for one another, which is about a tenth faster
    than sharing one batch. That needs a model that keeps no state and is never loaded again.
    """
    if (encoder.device.type, encoder.batching, encoder.precision) != ("cpu", "packed", "float32"):
        return 1
    cores = torch.get_num_threads()
    return cores // -(-cores // _MAX_STREAMS)


def shard_tokens(encoder: Encoder, tokens_per_second: float = 0) -> int:
    """A shard that keeps the model at full speed, and on a fast one lasts about a second."""
    # Shards vary, and 3/4 keeps most to one batch. Padding needs many sentences to sort.
    least = encoder.batch_tokens * (0.75 if encoder.batching == "packed" else 6)
    by_time = tokens_per_second * _SHARD_SECONDS / count_streams(encoder)
    return int(min(max(least, by_time), _LONGEST_SHARD))


def measure_all(
    encoder: Encoder, shards: Iterator[Shard], stop: StopFlag | None
) -> Generator[tuple[Shard, Tally], None, None]:
    """Each shard with its tally, in the order given. Raises `StoppedError` when told to stop."""
    streams, cores = count_streams(encoder), torch.get_num_threads()
    encoder.stop = halt = threading.Event()
    pool = ThreadPoolExecutor(streams, "wordspread-model", _use_cores, (cores // streams,))
    coming: deque[tuple[Shard, Future[Tally]]] = deque()
    # oneDNN keeps a kernel for every batch length, and those fragment the heap by megabytes a
    # second. Where MKL does the float32 products, oneDNN has only GELU to lose.
    onednn = torch.backends.mkldnn.enabled
    if encoder.precision == "float32" and torch.backends.mkl.is_available():  # type: ignore[no-untyped-call]
        torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    try:
        while True:
            for shard in islice(shards, 2 * streams - len(coming)):
                coming.append((shard, pool.submit(measure, encoder, shard)))
            if not coming:
                return
            shard, tally = coming.popleft()
            check(stop)
            while not wait([tally], timeout=0.1).done:
                check(stop)
            yield shard, tally.result()
    finally:
        halt.set()
        pool.shutdown(cancel_futures=True)
        encoder.stop = None
        torch.set_num_threads(cores)
        torch.backends.mkldnn.enabled = onednn


def _use_cores(cores: int) -> None:
    torch.get_num_threads()  # Or torch would set this thread up later, from another's number.
    torch.set_num_threads(cores)
