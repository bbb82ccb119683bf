"""Measure with the model in this process."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from wordspread.core.progress import Progress, StopFlag, Work
from wordspread.core.wording import tr
from wordspread.runs.plan import Plan
from wordspread.runs.route import Route, probe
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


def will_try_bfloat16(plan: Plan, encoder: "Encoder", tokens: int) -> bool:
    """Return whether "auto" tries it here. The paper's numbers are wanted to the last digit."""
    from wordspread.vectors.tuning import bfloat16_pays

    is_free = plan.settings.precision == "auto" and plan.options.estimator != "paper"
    return is_free and bfloat16_pays(encoder, tokens)


class Local:
    """The model in this process, as what measures a run's stretches."""

    def __init__(self, plan: Plan, encoder: "Encoder", route: Route) -> None:
        self._plan, self._encoder, self._route = plan, encoder, route
        tokenisers = count_tokenisers(encoder, route.long)
        self._cutters = Cutters(encoder.files, encoder.aligner, tokenisers)
        self.device = encoder.environment["device"]

    def starting(self, stop: StopFlag | None) -> Work[None]:
        from wordspread.vectors.tuning import try_bfloat16, tune

        self._cutters.start()
        tries = will_try_bfloat16(self._plan, self._encoder, self._route.model_tokens)
        if tries or self._encoder.precision != "float32":
            yield Progress(tr("Checking the precision"), device=self.device)
        self._encoder.stop = stop
        try:
            if tries:
                try_bfloat16(self._encoder, probe(self._plan))
            else:
                tune(self._encoder, probe(self._plan), long_run=self._route.long)
        finally:
            self._encoder.stop = None

    def budget(self, tokens_per_second: float, left: int) -> int:
        from wordspread.vectors.streams import shard_near_the_end, shard_tokens

        usual = shard_tokens(self._encoder, tokens_per_second)
        return min(usual, shard_near_the_end(self._encoder, left))

    def measure(
        self, stretches: Iterator[Stretch], stop: StopFlag | None
    ) -> Generator[Measured, None, None]:
        from wordspread.vectors.streams import measure_all

        with closing(self._cutters.cut(stretches, stop)) as shards:
            yield from measure_all(self._encoder, shards, stop)

    def close(self) -> None:
        self._cutters.close()
