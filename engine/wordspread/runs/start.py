"""Start or resume a run: find the one that is asked for, or make it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordspread.analysis.filters import check_filters
from wordspread.core.errors import StudyError
from wordspread.core.progress import StopFlag, Work, check
from wordspread.core.records import Corpus, Run, check_sampled, run_title, unused_name
from wordspread.core.settings import FitOptions, Place, RunSettings, Workers
from wordspread.core.wording import tr
from wordspread.corpora.grouping import groups_of
from wordspread.models import hub
from wordspread.models.declaration import reads_lexemes, settled
from wordspread.runs import remote
from wordspread.runs.measuring import measure_runs
from wordspread.runs.preparing import insert_runs, prepare
from wordspread.store import corpora, runs
from wordspread.store.connection import Database, writing


def start_run(
    path: Path,
    corpus: Corpus,
    name: str | None,
    settings: RunSettings,
    options: FitOptions | None,
    device: Place,
    stop: StopFlag | None,
    *,
    again: bool = False,
) -> Work[Run]:
    """Measure the corpus, going on with the run that has these settings if there is one.

    With `again`, only a run that has its vectors will do.
    """
    if settings.uses_per_word is not None:
        options = options or FitOptions()
        check_sampled(options, options)
    with writing(path) as db:
        return (
            yield from _start(
                db, path, corpus, name, settled(settings), options, device, stop, again
            )
        )


def _start(
    db: Database,
    path: Path,
    corpus: Corpus,
    name: str | None,
    settings: RunSettings,
    options: FitOptions | None,
    device: Place,
    stop: StopFlag | None,
    again: bool,
) -> Work[Run]:
    known, wanted = runs.runs(db), options or FitOptions()
    names = [run.name for run in known]
    alike = _twins(known, corpus, settings, wanted, _grouping(db, path, corpus, settings), name)
    alike = [run for run in alike if run.has_vectors or not again]
    twins = [run for run in alike if name in (None, run.name)]
    if not twins and name in names:
        named = known[names.index(str(name))]
        if not named.is_of(corpus, settings) or _is_current(db, path, corpus, named):
            raise _name_taken(named)
        if named.finished and not again and options is None and named.keeping is None:
            return named
        # The named run cannot give what is asked for, so another is measured beside it.
        twins, options = alike, options or named.renewed_options
        wanted, name = options, unused_name(named.name, names)
    exact = [run for run in twins if run.fit_options == wanted]
    if exact or (twins and options is None):
        return (yield from _resume(db, path, corpus, (exact or twins)[-1], device, stop))
    if twins and name not in names:
        # A run keeps the fit options that it was started with, but its sums serve this one too.
        twin = max(twins, key=lambda run: (run.has_vectors, run.position))
        check_filters(runs.word_table(db, twin).vocabulary, wanted)
        name = name or unused_name(_default_name(corpus, settings), names)
        run = runs.copy(db, twin, replace(twin, name=name, fit_options=wanted))
        return (yield from _resume(db, path, corpus, run, device, stop))
    if twins:
        raise _name_taken(twins[0])
    plan = yield from prepare(db, path, corpus, settings, wanted, _here(device), stop)
    check(stop)
    name = name or unused_name(_default_name(corpus, plan.settings), names)
    new = insert_runs(db, plan, {name: plan.settings})
    return (yield from measure_runs(db, new, plan, device, stop))[0]


def _name_taken(run: Run) -> StudyError:
    return StudyError(
        tr("The study already has a run named {!r}, with other text or settings.").format(run.name),
        tr("Choose another name, or remove that run."),
    )


def start_layers(
    path: Path,
    corpus: Corpus,
    layers: Sequence[int] | None,
    settings: RunSettings,
    options: FitOptions,
    device: Place,
    stop: StopFlag | None,
) -> Work[list[Run]]:
    """Measure a run for each layer, or for all. Those that have come equally far share one pass."""
    if settings.uses_per_word is not None:
        check_sampled(options, options)
    with writing(path) as db:
        grouping = _grouping(db, path, corpus, settings)
        chosen = settled(settings), options, _here(device), stop
        plan = yield from prepare(db, path, corpus, *chosen, several=layers or "all")
        check(stop)
        found, new = {}, dict[str, RunSettings]()
        with db.atomic():
            for layer in plan.model.layers:
                own, known = replace(plan.settings, layer=layer), runs.runs(db)
                twins = _twins(known, corpus, own, options, grouping)
                twins = [run for run in twins if run.revision == plan.model.revision]
                names = [*(run.name for run in known), *new]
                name = unused_name(_default_name(corpus, own), names)
                if exact := [run for run in twins if run.fit_options == options]:
                    found[layer] = exact[-1]
                elif twins:
                    twin = max(twins, key=lambda run: run.position)
                    found[layer] = runs.copy(
                        db, twin, replace(twin, name=name, fit_options=options)
                    )
                else:
                    new[name] = own
            found |= {run.layer: run for run in insert_runs(db, plan, new)}
        alike = defaultdict(list)
        for layer in sorted(found):
            alike[found[layer].position, found[layer].kept_sample].append(found[layer])
        for some in alike.values():
            if not some[0].finished and (stop is None or not stop.is_set()):
                measured = yield from measure_runs(db, some, plan, device, stop)
                found |= {run.layer: run for run in measured}
        return [found[layer] for layer in sorted(found)]


def resume_run(
    path: Path, corpus: Corpus, run: Run, device: Place, stop: StopFlag | None
) -> Work[Run]:
    """Go on with a run or, where that cannot be done, measure it afresh beside it."""
    with writing(path) as db:
        run = runs.current(db, run)
        if run.finished or _is_current(db, path, corpus, run):
            return (yield from _resume(db, path, corpus, run, device, stop))
        chosen = run.name, run.settings, run.renewed_options
        return (yield from _start(db, path, corpus, *chosen, device, stop, again=True))


def _resume(
    db: Database, path: Path, corpus: Corpus, run: Run, device: Place, stop: StopFlag | None
) -> Work[Run]:
    if run.finished:
        return run
    chosen = run.settings, run.fit_options, _here(device), stop
    plan = yield from prepare(db, path, corpus, *chosen, revision=run.revision)
    return (yield from measure_runs(db, [run], plan, device, stop))[0]


def _twins(
    known: list[Run],
    corpus: Corpus,
    settings: RunSettings,
    options: FitOptions,
    grouping: str | None,
    name: str | None = None,
) -> list[Run]:
    """Return the runs that would have the very same numbers."""

    def resumable(run: Run) -> bool:
        """A run that is asked for by name can still get its own revision from the hub."""
        return run.name == name and not hub.is_folder(settings.model)

    return [
        run
        for run in known
        if run.answers(corpus, settings, options)
        and (hub.present_revision(settings.model) in (None, run.revision) or resumable(run))
        and (run.keeping is None or grouping in (None, run.keeping.grouping))
    ]


def _grouping(db: Database, path: Path, corpus: Corpus, settings: RunSettings) -> str | None:
    """Return the fingerprint of a field's groups, which new metadata can change.

    It also refuses a field that cannot group the corpus, before any model is fetched.
    """
    if settings.group_by is None:
        return None
    listed = corpora.listing(path, corpus)
    return groups_of(db, corpus, listed, settings.group_by).fingerprint


def _is_current(db: Database, path: Path, corpus: Corpus, run: Run) -> bool:
    """Return whether the run has its vectors, and the groups that a new run would have."""
    if run.keeping is None or not run.has_vectors:
        return False
    return _grouping(db, path, corpus, run.settings) in (None, run.keeping.grouping)


def _here(place: Place) -> str:
    """Beside a cluster, this process needs the model only for its tokenizer and its shape."""
    if isinstance(place, Workers):
        remote.check_installed()
        return "cpu"
    return place


def _default_name(corpus: Corpus, settings: RunSettings) -> str:
    unasked = replace(settings, unit="form") if reads_lexemes(settings.model) else settings
    return f"{corpus.name}, {run_title(unasked)}"
