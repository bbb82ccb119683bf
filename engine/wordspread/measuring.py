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
from wordspread.plan import Plan
from wordspread.progress import Progress, StopFlag, Work
from wordspread.records import Run
from wordspread.store import runs
from wordspread.store.connection import Database
from wordspread.wording import tr

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

Saved = list[tuple[Run, Counts]]


def measure_runs(
    db: Database, some: Sequence[Run], plan: Plan, encoder: "Encoder", stop: StopFlag | None
) -> Work[list[Run]]:
    """The runs differ only in their layers, and are at the same position."""
    from wordspread.vectors.streams import measure_all, shard_tokens

    state = [(run, _counts(db, run, plan)) for run in some]
    position, total = some[0].position, some[0].sentences
    workload = plan.workload(some[0].settings.uses_per_word)
    device = encoder.environment["device"]
    done_before = workload.done(position / total)
    yield from _of_each(Progress(tr("Measuring"), done_before, device=device), state)

    pending: Tally | None = None
    tokens, speed = 0, 0.0
    started = saved = time.monotonic()
    saving_took = 0.0
    shards = plan.shards(position, state[0][1], lambda: shard_tokens(encoder, speed))
    with closing(measure_all(encoder, shards, stop)) as measured:
        try:
            for shard, tally in measured:
                pending = tally if pending is None else pending + tally
                position, tokens = shard.end, tokens + tally.model_tokens
                now = time.monotonic()
                speed, done = tokens / (now - started), workload.done(position / total)
                left = (now - started) * (1 - done) / max(done - done_before, 1e-9)
                progress = Progress(tr("Measuring"), done, speed, left, device)
                # Often at first, while the plot changes most, but at most an eighth of the time.
                due = max(min((now - started) / 5, 15), 8 * saving_took)
                if now - saved >= due or position == total:
                    state = _save(db, state, pending, position, now - saved, encoder)
                    pending, saved, saving_took = None, now, time.monotonic() - now
                    yield from _of_each(progress, state)
                else:
                    yield progress
        except StoppedError:
            if pending is not None:
                state = _save(db, state, pending, position, time.monotonic() - saved, encoder)
            done = workload.done(state[0][0].position / total)
            yield from _of_each(Progress(tr("Paused"), done, device=device), state)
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


def _save(
    db: Database, state: Saved, tally: Tally, position: int, seconds: float, encoder: "Encoder"
) -> Saved:
    environment = encoder.environment | {"wordspread": version("wordspread")}
    tallies, saved = dict(zip(encoder.kept, tally.parts(len(encoder.kept)), strict=True)), []
    with db.atomic():
        for run, counts in state:
            after = replace(
                run,
                position=position,
                model_tokens=run.model_tokens + tally.model_tokens,
                seconds=run.seconds + seconds,
                environments=(
                    *(old for old in run.environments if old != environment),
                    environment,
                ),
            )
            own = tallies[run.layer]
            saved.append((after, counts.with_tally(own, runs.add_tally(db, run, after, own))))
    return saved
