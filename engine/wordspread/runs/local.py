"""Measure with the model in this process."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from wordspread.core.progress import Progress, StopFlag, Work
from wordspread.core.wording import tr
from wordspread.runs.plan import Plan
from wordspread.runs.route import probe
from wordspread.vectors.stretches import Cutters, Stretch
from wordspread.vectors.worker import Measured

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

_MOST_TOKENISERS = 3


def count_tokenisers(encoder: "Encoder", long_run: bool) -> int:
    """Return how many processes tokenise. One thread cannot do that as fast as a GPU reads."""
    if encoder.device.type != "cuda" or not long_run:
        return 0
    return min(max(1, (os.cpu_count() or 1) - 2), _MOST_TOKENISERS)


class Local:
    """The model in this process, as what measures a run's stretches."""

    def __init__(self, plan: Plan, encoder: "Encoder", *, long_run: bool) -> None:
        self._plan, self._encoder, self._long_run = plan, encoder, long_run
        self._cutters = Cutters(encoder.files, encoder.aligner, count_tokenisers(encoder, long_run))
        self.device = encoder.environment["device"]

    def starting(self, stop: StopFlag | None) -> Work[None]:
        from wordspread.vectors.tuning import tune

        self._cutters.start()
        if self._encoder.precision != "float32":
            yield Progress(tr("Checking the precision"), device=self.device)
        self._encoder.stop = stop
        try:
            tune(self._encoder, probe(self._plan), long_run=self._long_run)
        finally:
            self._encoder.stop = None

    def budget(self, tokens_per_second: float) -> int:
        from wordspread.vectors.streams import shard_tokens

        return shard_tokens(self._encoder, tokens_per_second)

    def measure(
        self, stretches: Iterator[Stretch], stop: StopFlag | None
    ) -> Generator[Measured, None, None]:
        from wordspread.vectors.streams import measure_all

        with closing(self._cutters.cut(stretches, stop)) as shards:
            yield from measure_all(self._encoder, shards, stop)

    def close(self) -> None:
        self._cutters.close()
