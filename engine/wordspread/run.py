"""Start or resume a run: load the model, measure shard after shard, and save as it goes."""

import time
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from wordspread.analysis.filters import check_filters
from wordspread.analysis.tally import Tally
from wordspread.analysis.words import Counts
from wordspread.errors import StoppedError, StudyError
from wordspread.plan import Plan
from wordspread.progress import Estimate, Progress, StopFlag, Work, check
from wordspread.records import Corpus, Run, check_sampled, unused_name
from wordspread.settings import QUICK_USES, FitOptions, RunSettings, model_title
from wordspread.store import corpora, runs
from wordspread.store.connection import Database, writing
from wordspread.vectors import hub, keeping, suitability

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder


def start_run(
    path: Path,
    corpus: Corpus,
    name: str | None,
    settings: RunSettings,
    options: FitOptions | None,
    device: str,
    stop: StopFlag | None,
) -> Work[Run]:
    """Measure the corpus, going on with the run that has these settings if there is one."""
    if settings.uses_per_word is not None:
        options = options or FitOptions()
        check_sampled(options, options)
    with writing(path) as db:
        known = runs.runs(db)
        names = [run.name for run in known]
        twins = _twins(known, corpus, name, settings, options or FitOptions())
        exact = [run for run in twins if run.fit_options == (options or FitOptions())]
        if exact or (twins and options is None):
            return (yield from _resume(path, db, corpus, (exact or twins)[-1], device, stop))
        if twins and options and name is None:
            # A run keeps the fit options that it was started with, but its sums serve this one too.
            twin = max(twins, key=lambda run: run.position)
            check_filters(runs.word_table(db, twin).vocabulary, options)
            name = unused_name(_default_name(corpus, settings), names)
            run = runs.copy(db, twin, replace(twin, name=name, fit_options=options))
            return (yield from _resume(path, db, corpus, run, device, stop))
        if name in names:
            raise StudyError(
                f"The study already has a run named {name!r}, with other text or settings.",
                "Choose another name, or remove that run.",
            )
        options = options or FitOptions()
        suitability.check_name(settings.model, corpus.language)
        if settings.unit == "lemma":
            yield Progress("Finding the lemmas")
            corpora.settle_lemmas(db, corpus)
        encoder = yield from keeping.load(settings, None, device, stop)
        plan = _plan(path, corpus, settings, options, encoder)
        check(stop)
        run = Run(
            id=0,
            name=name or unused_name(_default_name(corpus, settings), names),
            corpus_id=corpus.id,
            settings=settings,
            fit_options=options,
            revision=encoder.files.revision,
            layer=encoder.layer,
            dimensions=encoder.dimensions,
            sentences=corpus.sentences,
            position=0,
            model_tokens=0,
            seconds=0,
            environments=(),
            created=corpora.now(),
        )
        with db.atomic():
            run = runs.insert(db, run, plan.lexicon.vocabulary)
            if run.quick:
                words, fates, numbers = plan.hopeless_uses()
                runs.add_tally(db, run, run, Tally.of_lost(words, fates, numbers, run.dimensions))
        return (yield from _measure(db, run, plan, encoder, stop))


def resume_run(
    path: Path, corpus: Corpus, run: Run, device: str, stop: StopFlag | None
) -> Work[Run]:
    with writing(path) as db:
        return (yield from _resume(path, db, corpus, runs.current(db, run), device, stop))


def _twins(
    known: list[Run], corpus: Corpus, name: str | None, settings: RunSettings, options: FitOptions
) -> list[Run]:
    """The runs that would have the very same sums."""
    model = settings.model
    return [
        run
        for run in known
        if run.answers(corpus, settings, options)
        and name in (None, run.name)
        and (not hub.is_folder(model) or run.revision == hub.folder_revision(model))
    ]


def estimate_run(
    path: Path,
    corpus: Corpus,
    settings: RunSettings,
    options: FitOptions,
    device: str,
    stop: StopFlag | None,
) -> Work[Estimate]:
    """Time the model on a few of the corpus's sentences. Nothing is saved."""
    suitability.check_name(settings.model, corpus.language)
    encoder = yield from keeping.load(settings, None, device, stop)
    from wordspread.vectors.streams import count_streams, measure_all

    yield Progress("Timing the model", device=encoder.environment["device"])
    plan = _plan(path, corpus, settings, options, encoder)
    streams, size = count_streams(encoder), min(16, corpus.sentences)
    while True:
        started = time.monotonic()
        # Every stream gets the same shard, so that none waits for another to finish.
        list(measure_all(encoder, iter([plan.shard(0, size)] * streams), stop))
        elapsed = time.monotonic() - started
        if elapsed > 0.5 or size == corpus.sentences:
            break
        size = min(4 * size, corpus.sentences)
    # A sentence costs its tokens and the two that frame it.
    timed = streams * int((plan.sentences(0, size).lengths + 2).sum())
    whole = elapsed * (corpus.tokens + 2 * corpus.sentences) / timed
    return Estimate(
        whole * plan.workload(settings.uses_per_word).share(),
        whole * plan.workload(QUICK_USES).share(),
        encoder.environment["device"],
    )


def _default_name(corpus: Corpus, settings: RunSettings) -> str:
    parts = [corpus.name, model_title(settings.model)]
    if settings.unit == "lemma":
        parts.append("lemmas")
    if settings.layer is not None:
        parts.append(f"layer {settings.layer}")
    if settings.uses_per_word is not None:
        parts.append(f"{settings.uses_per_word} uses")
    return ", ".join(parts)


def _plan(
    path: Path, corpus: Corpus, settings: RunSettings, options: FitOptions, encoder: "Encoder"
) -> Plan:
    plan = Plan(path, corpus, settings, options, encoder.aligner)
    check_filters(plan.lexicon.vocabulary, options)
    suitability.check_aligner(settings.model, corpus.language, encoder.aligner, plan.lexicon)
    return plan


def _resume(
    path: Path, db: Database, corpus: Corpus, run: Run, device: str, stop: StopFlag | None
) -> Work[Run]:
    if run.finished:
        return run
    encoder = yield from keeping.load(run.settings, run.revision, device, stop)
    plan = Plan(path, corpus, run.settings, run.fit_options, encoder.aligner)
    return (yield from _measure(db, run, plan, encoder, stop))


def _measure(
    db: Database, run: Run, plan: Plan, encoder: "Encoder", stop: StopFlag | None
) -> Work[Run]:
    from wordspread.vectors.streams import measure_all, shard_tokens

    table = runs.word_table(db, run)
    if table.words != plan.lexicon.vocabulary.words:
        raise StudyError(
            f"This version counts the words of {run.name!r} differently, and cannot resume it.",
            "Start a new run, under another name. This one keeps what it has measured.",
        )
    counts = table.counts
    workload = plan.workload(run.settings.uses_per_word)
    device = encoder.environment["device"]
    done_before = workload.done(run.position / run.sentences)
    yield Progress("Measuring", done_before, device=device, run=run, counts=counts)

    pending: Tally | None = None
    position, tokens, speed = run.position, 0, 0.0
    started = saved = time.monotonic()
    saving_took = 0.0
    shards = plan.shards(run.position, counts, lambda: shard_tokens(encoder, speed))
    with closing(measure_all(encoder, shards, stop)) as measured:
        try:
            for shard, tally in measured:
                pending = tally if pending is None else pending + tally
                position, tokens = shard.end, tokens + tally.model_tokens
                now = time.monotonic()
                speed, done = tokens / (now - started), workload.done(position / run.sentences)
                left = (now - started) * (1 - done) / max(done - done_before, 1e-9)
                progress = Progress("Measuring", done, speed, left, device)
                # Often at first, while the plot changes most, but at most an eighth of the time.
                due = max(min((now - started) / 5, 15), 8 * saving_took)
                if now - saved >= due or position == run.sentences:
                    run, counts = _save(db, run, counts, pending, position, now - saved, encoder)
                    pending, saved, saving_took = None, now, time.monotonic() - now
                    progress = replace(progress, run=run, counts=counts)
                yield progress
        except StoppedError:
            if pending is not None:
                seconds = time.monotonic() - saved
                run, counts = _save(db, run, counts, pending, position, seconds, encoder)
            done = workload.done(run.position / run.sentences)
            yield Progress("Paused", done, device=device, run=run, counts=counts)
    return run


def _save(
    db: Database,
    run: Run,
    counts: Counts,
    tally: Tally,
    position: int,
    seconds: float,
    encoder: "Encoder",
) -> tuple[Run, Counts]:
    environment = encoder.environment | {"wordspread": version("wordspread")}
    after = replace(
        run,
        position=position,
        model_tokens=run.model_tokens + tally.model_tokens,
        seconds=run.seconds + seconds,
        environments=(*(old for old in run.environments if old != environment), environment),
    )
    return after, counts.with_tally(tally, runs.add_tally(db, run, after, tally))
