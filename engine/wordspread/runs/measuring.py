"""Measure stretch after stretch, and save as it goes."""

import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version

from wordspread.analysis.tally import Tally
from wordspread.core.counts import Counts
from wordspread.core.errors import DiskFullError, StoppedError, StudyError
from wordspread.core.progress import Progress, StopFlag, Work, check
from wordspread.core.run_records import Run
from wordspread.core.settings import MAX_NUMBER, Place, Workers
from wordspread.core.wording import tr
from wordspread.runs.local import Local
from wordspread.runs.plan import Plan
from wordspread.runs.remote import Remote
from wordspread.runs.route import Reused, Route
from wordspread.runs.saving import Occasion, save
from wordspread.store import runs
from wordspread.store.connection import Database, explained
from wordspread.vectors.stretches import Stretch
from wordspread.vectors.worker import Measured

Saved = list[tuple[Run, Counts]]


def measure_runs(
    db: Database, some: Sequence[Run], plan: Plan, place: Place, stop: StopFlag | None
) -> Work[list[Run]]:
    """Finish runs that differ only in their layers, and are at the same position."""
    plan = plan.for_runs(some)
    state = [(run, _counts(db, run, plan)) for run in some]
    if plan.settings.samples or some[0].kept_sample:
        yield Progress(tr("Choosing the uses"))
    try:
        route = Route.of(plan)
    except StoppedError:
        return list(some)
    position, total = some[0].position, some[0].sentences
    done_before, force = route.done(position), _force(plan, route, place)
    stage = tr("Measuring") if route.missing else tr("Reading the kept vectors")
    yield from _of_each(Progress(stage, done_before, device=force.device), state)
    if position == 0 and (note := _note(plan, route)):
        yield Progress(stage, done_before, device=force.device, note=note)

    pending, reused = _Pending(plan, route), deque[Reused]()
    tokens, speed, saving_took = 0, 0.0, 0.0

    def stretches(start: int) -> Iterator[Stretch]:
        for stretch, own in route.stretches(start, lambda left: force.budget(speed, left)):
            reused.append(own)
            yield stretch

    with closing(force), closing(force.measure(stretches(position), stop)) as measured:
        try:
            yield from force.starting(stop)
            started = shown = pending.since = time.monotonic()
            for position, tally, environment in measured:
                pending.add(position, tally, reused.popleft(), environment)
                now, tokens = time.monotonic(), tokens + tally.model_tokens
                speed, done = tokens / max(now - started, 1e-9), route.done(position)
                left = (now - started) * (1 - done) / max(done - done_before, 1e-9)
                progress = Progress(stage, done, speed, left, force.device)
                # Often at first, while the plot changes most, but at most a twentieth of the time.
                due = max(min((now - started) / 5, 15), 20 * saving_took)
                if (in_time := now - shown >= due) or pending.full or position == total:
                    occasion: Occasion = "in time" if in_time else "for memory"
                    state = pending.save(db, state, "last" if position == total else occasion)
                    if in_time:
                        shown, saving_took = time.monotonic(), time.monotonic() - now
                    yield from _of_each(progress, state)
                else:
                    yield progress
        except StoppedError:
            state = pending.save(db, state, "last")
            done = route.done(state[0][0].position)
            yield from _of_each(Progress(tr("Paused"), done, device=force.device), state)
    return [run for run, _ in state]


class _NoModel:
    """Stands in for the model where the study has every vector that a run needs."""

    device = None

    def starting(self, stop: StopFlag | None) -> Work[None]:
        yield from ()

    def budget(self, tokens_per_second: float, left: int) -> int:
        return MAX_NUMBER

    def measure(
        self, stretches: Iterator[Stretch], stop: StopFlag | None
    ) -> Generator[Measured, None, None]:
        for stretch in stretches:
            check(stop)
            yield stretch.end, Tally.empty(0), {}

    def close(self) -> None:
        """Do nothing, since it holds nothing."""


def _force(plan: Plan, route: Route, place: Place) -> Local | Remote | _NoModel:
    encoder = plan.model.encoder
    if encoder is None or not route.missing:
        return _NoModel()
    if isinstance(place, Workers):
        return Remote(place, plan, encoder, long_run=route.long)
    return Local(plan, encoder, route)


def _note(plan: Plan, route: Route) -> str:
    notes = []
    if route.uses and not route.missing:
        notes.append(tr("An earlier run has read this text already, so no model is needed."))
    elif route.missing < route.uses:
        notes.append(
            tr(
                "The study has {:,} of this run’s {:,} uses already, so the model reads only the "
                "sentences that hold the others."
            ).format(route.uses - route.missing, route.uses)
        )
    if (kept := plan.kept_sample) is not None:
        notes.append(
            tr(
                "To save space, this run keeps the vectors of up to {:,} uses of each word that is "
                "used {} times or more. A fit by documents cannot take rarer words."
            ).format(kept.uses_per_word, kept.options.min_frequency)
        )
    return " ".join(notes)


def _of_each(progress: Progress, state: Saved) -> list[Progress]:
    return [replace(progress, run=run, counts=counts) for run, counts in state]


def _counts(db: Database, run: Run, plan: Plan) -> Counts:
    table = runs.word_table(db, run)
    if table.words != plan.text.lexicon.vocabulary.words:
        raise StudyError(
            tr("This version counts the words of {!r} differently, and cannot resume it.").format(
                run.name
            ),
            tr("Start a new run, under another name. This one keeps what it has measured."),
        )
    return table.counts


class _Pending:
    """What has been measured since the last save."""

    def __init__(self, plan: Plan, route: Route) -> None:
        self._plan, self._most_held, self._position, self.since = plan, route.most_held, 0, 0.0
        self._tallies: list[Tally] = []
        self._reused: list[Reused] = []
        self._environments: list[dict[str, str]] = []
        self._held = 0

    @property
    def full(self) -> bool:
        return self._held >= self._most_held

    def add(self, position: int, tally: Tally, reused: Reused, environment: dict[str, str]) -> None:
        self._position = position
        self._tallies.append(tally)
        self._reused.append(reused)
        self._held += len(reused.word) + sum(len(some.word) for some in tally.kept)
        # Adding each at once would copy all the sums so far, again and again.
        if sum(len(one.sums) for one in self._tallies[1:]) >= len(self._tallies[0].sums):
            self._tallies = [Tally.total(self._tallies)]
        places = [environment | {"wordspread": version("wordspread")}] if environment else []
        if len(reused.word):
            lenders = (run for known in self._plan.known for run in known.lenders)
            places = [*(place for run in lenders for place in run.environments), *places]
        for place in places:
            if place not in self._environments:
                self._environments.append(place)

    def save(self, db: Database, state: Saved, occasion: Occasion) -> Saved:
        try:
            with explained(self._plan.text.path), db.atomic():
                return self._save(db, state, occasion)
        except DiskFullError as error:
            raise DiskFullError(
                error.problem,
                tr("Free some space, then resume the run. It is paused, and keeps its work."),
            ) from error

    def _save(self, db: Database, state: Saved, occasion: Occasion) -> Saved:
        model, new, saved = self._plan.model, self._environments, []
        layers = model.encoder.kept if model.encoder else model.layers
        now, tally = time.monotonic(), Tally.total([*self._tallies, Tally.empty(0)])
        tallies = dict(zip(layers, tally.parts(len(layers)), strict=True))
        reused = Reused.joined([Reused.none(len(state)), *self._reused])
        for at, (run, counts) in enumerate(state):
            after = replace(
                run,
                position=max(run.position, self._position),
                model_tokens=run.model_tokens + tally.model_tokens,
                seconds=run.seconds + (now - self.since if self._tallies else 0),
                environments=(*(old for old in run.environments if old not in new), *new),
            )
            own = tallies[run.layer], replace(reused, slots=reused.slots[at : at + 1])
            saved.append(save(db, run, after, counts, *own, self._plan.text.groups, occasion))
        self._tallies, self._reused, self._environments = [], [], []
        self._held, self.since = 0, now
        return saved
