"""Start or resume a run: find it or make it, load its model, and plan its work."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from wordspread import remote
from wordspread.analysis.filters import check_filters
from wordspread.analysis.tally import Tally
from wordspread.errors import StudyError
from wordspread.measuring import measure_runs
from wordspread.plan import Plan
from wordspread.progress import Estimate, Progress, StopFlag, Work, check
from wordspread.records import Corpus, Run, Sampling, check_sampled, run_title, unused_name
from wordspread.settings import QUICK_USES, FitOptions, Place, RunSettings, Workers
from wordspread.store import corpora, runs
from wordspread.store.connection import Database, writing
from wordspread.vectors import hub, keeping, suitability
from wordspread.vectors.declaration import reads_lexemes, settled
from wordspread.wording import tr

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder


def start_run(
    path: Path,
    corpus: Corpus,
    name: str | None,
    settings: RunSettings,
    options: FitOptions | None,
    device: Place,
    stop: StopFlag | None,
) -> Work[Run]:
    """Measure the corpus, going on with the run that has these settings if there is one."""
    if settings.uses_per_word is not None:
        options = options or FitOptions()
        check_sampled(options, options)
    settings = settled(settings)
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
                tr("The study already has a run named {!r}, with other text or settings.").format(
                    name
                ),
                tr("Choose another name, or remove that run."),
            )
        options = options or FitOptions()
        settings, encoder = yield from _prepare(db, corpus, settings, device, stop)
        plan = _plan(path, corpus, settings, options, encoder)
        check(stop)
        name = name or unused_name(_default_name(corpus, settings), names)
        run = _insert(db, name, settings, plan, encoder)
        return (yield from measure_runs(db, [run], plan, encoder, device, stop))[0]


def start_layers(
    path: Path,
    corpus: Corpus,
    layers: Sequence[int] | None,
    settings: RunSettings,
    options: FitOptions,
    device: Place,
    stop: StopFlag | None,
) -> Work[list[Run]]:
    """A run for each layer, or for all. Those that have come equally far share one pass."""
    if settings.uses_per_word is not None:
        check_sampled(options, options)
    with writing(path) as db:
        settings, encoder = yield from _prepare(db, corpus, settings, device, stop, layers or "all")
        plan = _plan(path, corpus, settings, options, encoder)
        check(stop)
        found = {}
        with db.atomic():
            for layer in encoder.kept:
                own, known = replace(settings, layer=layer), runs.runs(db)
                twins = _twins(known, corpus, None, own, options)
                twins = [run for run in twins if run.revision == encoder.files.revision]
                name = unused_name(_default_name(corpus, own), [run.name for run in known])
                if exact := [run for run in twins if run.fit_options == options]:
                    found[layer] = exact[-1]
                elif twins:
                    twin = max(twins, key=lambda run: run.position)
                    found[layer] = runs.copy(
                        db, twin, replace(twin, name=name, fit_options=options)
                    )
                else:
                    found[layer] = _insert(db, name, own, plan, encoder)
        alike = defaultdict(list)
        for run in found.values():
            alike[run.position, run.deepens].append(run)
        for some in alike.values():
            if not some[0].finished and (stop is None or not stop.is_set()):
                found |= {
                    run.layer: run
                    for run in (yield from measure_runs(db, some, plan, encoder, device, stop))
                }
        return list(found.values())


def _here(place: Place) -> str:
    """Beside a cluster, this process needs the model only for its tokenizer and its shape."""
    if isinstance(place, Workers):
        remote.check_installed()
        return "cpu"
    return place


def _prepare(
    db: Database,
    corpus: Corpus,
    settings: RunSettings,
    device: Place,
    stop: StopFlag | None,
    several: Sequence[int] | Literal["all"] = (),
) -> Work[tuple[RunSettings, "Encoder"]]:
    suitability.check_name(settings.model, corpus.language)
    if settings.unit == "lemma":  # Before any download, since a language may have none.
        yield Progress(tr("Finding the lemmas"))
        corpora.settle_lemmas(db, corpus)
    encoder = yield from keeping.load(settings, None, _here(device), stop, several)
    if encoder.lexemes is not None and settings.unit != "lemma":
        corpora.settle_lemmas(db, corpus)
    return settled(settings), encoder


def _insert(db: Database, name: str, settings: RunSettings, plan: Plan, encoder: "Encoder") -> Run:
    run = Run(
        id=0,
        name=name,
        corpus_id=plan.corpus.id,
        settings=settings,
        fit_options=plan.options,
        revision=encoder.files.revision,
        layer=encoder.layer if settings.layer is None else settings.layer,
        dimensions=encoder.dimensions,
        sentences=plan.corpus.sentences,
        position=0,
        model_tokens=0,
        seconds=0,
        environments=(),
        created=corpora.now(),
        coverage=plan.coverage,
    )
    with db.atomic():
        if (base := _base(db, run, plan, encoder.precision)) is None:
            run = runs.insert(db, run, plan.lexicon.vocabulary)
        else:
            sampling = Sampling(base.settings.uses_per_word or 0, base.fit_options)
            run = runs.copy(
                db, base, replace(run, deepens=sampling, environments=base.environments)
            )
            runs.forget_losses(db, run)  # They are counted anew, as a fresh run would count them.
        if run.quick:
            words, fates, numbers = plan.hopeless_uses()
            runs.add_tally(db, run, run, Tally.of_lost(words, fates, numbers, run.dimensions))
    return run


def _base(db: Database, run: Run, plan: Plan, precision: str) -> Run | None:
    """The deepest finished quick run whose sums this one can begin with."""
    found = [
        one
        for one in runs.runs(db)
        if one.revision == run.revision
        and one.leads_to(plan.corpus, run.settings, run.fit_options)
        and {place["precision"] for place in one.environments} <= {"float32", precision}
    ]
    base = max(found, key=lambda one: one.settings.uses_per_word or 0, default=None)
    same = base and runs.word_table(db, base).words == plan.lexicon.vocabulary.words
    return base if same else None


def resume_run(
    path: Path, corpus: Corpus, run: Run, device: Place, stop: StopFlag | None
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

    yield Progress(tr("Timing the model"), device=encoder.environment["device"])
    plan = _plan(path, corpus, settled(settings), options, encoder)
    streams, size = count_streams(encoder), min(16, corpus.sentences)
    while True:
        started = time.monotonic()
        # Every stream gets the same shard, so that none waits for another to finish.
        list(measure_all(encoder, iter([plan.stretch(0, size).cut(plan.aligner)] * streams), stop))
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
    unasked = replace(settings, unit="form") if reads_lexemes(settings.model) else settings
    return f"{corpus.name}, {run_title(unasked)}"


def _plan(
    path: Path, corpus: Corpus, settings: RunSettings, options: FitOptions, encoder: "Encoder"
) -> Plan:
    plan = Plan(path, corpus, settings, options, encoder.aligner, encoder.lexemes)
    check_filters(plan.lexicon.vocabulary, options)
    if plan.coverage is None:
        suitability.check_aligner(settings.model, corpus.language, encoder.aligner, plan.lexicon)
    return plan


def _resume(
    path: Path, db: Database, corpus: Corpus, run: Run, device: Place, stop: StopFlag | None
) -> Work[Run]:
    if run.finished:
        return run
    encoder = yield from keeping.load(run.settings, run.revision, _here(device), stop)
    plan = Plan(path, corpus, run.settings, run.fit_options, encoder.aligner, encoder.lexemes)
    return (yield from measure_runs(db, [run], plan, encoder, device, stop))[0]
