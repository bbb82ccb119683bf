"""From a stretch of sentences to a shard: here, or ahead of a GPU in other processes."""

import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from functools import cache
from itertools import islice

import numpy as np

from wordspread.analysis.arrays import Ints
from wordspread.errors import ModelError
from wordspread.progress import StopFlag, check
from wordspread.settings import Pieces
from wordspread.vectors.alignment import Aligner, Alignment
from wordspread.vectors.hub import ModelFiles
from wordspread.vectors.shard import Shard, make_shard
from wordspread.vectors.targets import Targets
from wordspread.wording import tr

_IDLE_SECONDS = 60
"""After this a process ends, so none outlives a run that was killed."""


@dataclass(frozen=True, eq=False)
class Stretch:
    """The uses that a run wants from part of its order. It needs no study to be measured."""

    end: int
    uses: Targets
    word: Ints
    pieces: Pieces

    def align(self, aligner: Aligner) -> Alignment:
        return self.uses.align(aligner, self.pieces)

    def cut(self, aligner: Aligner) -> Shard:
        every = np.ones(len(self.word), dtype=np.bool_)
        return make_shard(aligner, self.align(aligner), self.word, every, self.end)


def cut_ahead(
    stretches: Iterator[Stretch],
    files: ModelFiles,
    aligner: Aligner,
    processes: int,
    stop: StopFlag | None,
) -> Generator[Shard, None, None]:
    """In the order given. With no `processes`, this thread does the work."""
    if not processes:
        yield from (stretch.cut(aligner) for stretch in stretches)
        return
    # Unlike multiprocessing, loky does not run the user's script again in each process.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        processes,
        timeout=_IDLE_SECONDS,
        env={"LOKY_MAX_MEMORY_LEAK_SIZE": str(4 * 10**9)},  # A large stretch is no leak.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),  # Ctrl+C is the run's to handle.
    )
    coming: deque[Future[Shard]] = deque()
    try:
        while True:
            for stretch in islice(stretches, processes + 1 - len(coming)):
                coming.append(pool.submit(_cut, stretch, files, aligner.window, aligner.causal))
            if not coming:
                return
            yield coming.popleft().result()
    except BrokenExecutor:
        check(stop)  # A signal to the whole job ends them too.
        raise ModelError(
            tr("The work ended abruptly. The system may have run out of memory."),
            tr("The study keeps all that it had saved. Close other programs, then try again."),
        ) from None
    finally:
        pool.shutdown(kill_workers=True)


def _cut(stretch: Stretch, files: ModelFiles, window: int, causal: bool) -> Shard:
    return stretch.cut(_aligner(files, window, causal))


@cache
def _aligner(files: ModelFiles, window: int, causal: bool) -> Aligner:
    from wordspread.vectors.loading import load_tokenizer, loading

    with loading(files):
        return Aligner(load_tokenizer(files), window, causal=causal)
