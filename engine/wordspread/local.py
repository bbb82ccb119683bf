"""Measure with the model in this process."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from wordspread.plan import Plan
from wordspread.progress import Progress, StopFlag, Work
from wordspread.vectors.cutting import Stretch, cut_ahead
from wordspread.vectors.worker import Measured
from wordspread.wording import tr

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

_MOST_TOKENISERS = 6


def count_tokenisers(plan: Plan, encoder: "Encoder") -> int:
    """One thread cannot tokenise as fast as a GPU reads. A quick run's plan tokenises anyway."""
    outrun = encoder.device.type == "cuda" and plan.long and plan.settings.uses_per_word is None
    return min(max(1, (os.cpu_count() or 1) - 2), _MOST_TOKENISERS) * outrun


class Local:
    def __init__(self, plan: Plan, encoder: "Encoder") -> None:
        self._plan, self._encoder = plan, encoder
        self.device = encoder.environment["device"]

    def starting(self, stop: StopFlag | None) -> Work[None]:
        from wordspread.vectors.tuning import tune

        if self._encoder.precision != "float32":
            yield Progress(tr("Checking the precision"), device=self.device)
        self._encoder.stop = stop
        try:
            tune(self._encoder, self._plan.probe(), long_run=self._plan.long)
        finally:
            self._encoder.stop = None

    def budget(self, tokens_per_second: float) -> int:
        from wordspread.vectors.streams import shard_tokens

        return shard_tokens(self._encoder, tokens_per_second)

    def measure(
        self, stretches: Iterator[Stretch], stop: StopFlag | None
    ) -> Generator[Measured, None, None]:
        from wordspread.vectors.streams import measure_all

        encoder, processes = self._encoder, count_tokenisers(self._plan, self._encoder)
        with closing(
            cut_ahead(stretches, encoder.files, encoder.aligner, processes, stop)
        ) as shards:
            yield from measure_all(encoder, shards, stop)

    def close(self) -> None:
        """The model goes with the run."""
