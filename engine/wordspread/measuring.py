"""Measure shard after shard, and save as it goes."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from typing import TYPE_CHECKING

from wordspread.analysis.tally import Tally
from wordspread.analysis.words import Counts
from wordspread.errors import StoppedError, StudyError
from wordspread.local import Local
from wordspread.plan import Plan
from wordspread.progress import Progress, StopFlag, Work
from wordspread.records import Run
from wordspread.remote import Remote
from wordspread.settings import Place, Workers
from wordspread.store import runs
from wordspread.store.connection import Database
from wordspread.wording import tr

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

Saved = list[tuple[Run, Counts]]


def measure_runs(
    db: Database,
    some: Sequence[Run],
    plan: Plan,
    encoder: "Encoder",
    place: Place,
    stop: StopFlag | None,
) -> Work[list[Run]]:
    """The runs differ only in their layers, and are at the same position."""
    state = [(run, _counts(db, run, plan)) for run in some]
    position, total = some[0].position, some[0].sentences
    workload = plan.workload(some[0].settings.uses_per_word)
    done_before = workload.done(position / total)
    force = Remote(place, plan, encoder) if isinstance(place, Workers) else Local(plan, encoder)
    yield from _of_each(Progress(tr("Measuring"), done_before, device=force.device), state)

    pending = _Pending(encoder.kept)
    tokens, speed, saving_took = 0, 0.0, 0.0
    stretches = plan.stretches(*state[0], lambda: force.budget(speed), stop)
    with closing(force), closing(force.measure(stretches, stop)) as measured:
        try:
            yield from force.starting(stop)
            started = pending.since = time.monotonic()
            for position, tally, environment in measured:
                pending.add(position, tally, environment)
                now, tokens = time.monotonic(), tokens + tally.model_tokens
                speed, done = tokens / (now - started), workload.done(position / total)
                left = (now - started) * (1 - done) / max(done - done_before, 1e-9)
                progress = Progress(tr("Measuring"), done, speed, left, force.device)
                # Often at first, while the plot changes most, but at most an eighth of the time.
                due = max(min((now - started) / 5, 15), 8 * saving_took)
                if now - pending.since >= due or position == total:
                    state = pending.save(db, state)
                    saving_took = time.monotonic() - now
                    yield from _of_each(progress, state)
                else:
                    yield progress
        except StoppedError:
            state = pending.save(db, state)
            done = workload.done(state[0][0].position / total)
            yield from _of_each(Progress(tr("Paused"), done, device=force.device), state)
    return [run for run, _ in state]


def _of_each(progress: Progress, state: Saved) -> list[Progress]:
    return [replace(progress, run=run, counts=counts) for run, counts in state]


def _counts(db: Database, run: Run, plan: Plan) -> Counts:
    table = runs.word_table(db, run)
    if table.words != plan.lexicon.vocabulary.words:
        raise StudyError(
            tr("This version counts the words of {!r} differently, and cannot resume it.").format(
                run.name
            ),
            tr("Start a new run, under another name. This one keeps what it has measured."),
        )
    return table.counts


class _Pending:
    """What has been measured since the last save."""

    def __init__(self, layers: Sequence[int]) -> None:
        self._layers, self._position, self.since = layers, 0, 0.0
        self._tallies: list[Tally] = []
        self._environments: list[dict[str, str]] = []

    def add(self, position: int, tally: Tally, environment: dict[str, str]) -> None:
        self._position = position
        self._tallies.append(tally)
        # Adding each at once would copy all the sums so far, again and again.
        if sum(len(one.sums) for one in self._tallies[1:]) >= len(self._tallies[0].sums):
            self._tallies = [Tally.total(self._tallies)]
        if environment not in self._environments:
            self._environments.append(environment)

    def save(self, db: Database, state: Saved) -> Saved:
        if not self._tallies:
            return state
        now, tally, saved = time.monotonic(), Tally.total(self._tallies), []
        new = [one | {"wordspread": version("wordspread")} for one in self._environments]
        tallies = dict(zip(self._layers, tally.parts(len(self._layers)), strict=True))
        with db.atomic():
            for run, counts in state:
                after = replace(
                    run,
                    position=self._position,
                    model_tokens=run.model_tokens + tally.model_tokens,
                    seconds=run.seconds + now - self.since,
                    environments=(*(old for old in run.environments if old not in new), *new),
                )
                own = tallies[run.layer]
                saved.append((after, counts.with_tally(own, runs.add_tally(db, run, after, own))))
        self._tallies, self._environments, self.since = [], [], now
        return saved
