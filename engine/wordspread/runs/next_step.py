"""Decide what a request for a run needs, given the runs that the study has."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from wordspread.core.errors import StudyError
from wordspread.core.names import unused_name
from wordspread.core.records import Corpus
from wordspread.core.run_records import Run
from wordspread.core.settings import FitOptions, RunSettings
from wordspread.core.wording import tr
from wordspread.models.hub import is_folder


class Action(Enum):
    """What must be done to get the run that is asked for."""

    START = auto()
    RESUME = auto()
    COPY = auto()
    """Another run has the same numbers, but other fit options."""
    DEEPEN = auto()
    """A new run starts, and takes a quick run's uses."""
    NOTHING = auto()


@dataclass(frozen=True)
class NextStep:
    """An action, with the name and the fit options that a new run or a copy is to have."""

    action: Action
    run: Run | None
    """The run to resume, to copy or to return."""
    name: str | None
    options: FitOptions


@dataclass(frozen=True)
class Wanted:
    """A request for a run."""

    corpus: Corpus
    settings: RunSettings
    options: FitOptions
    any_options: bool = False
    """Whether a run that can be fitted with these options will do, though it has others."""
    name: str | None = None
    with_vectors: bool = False
    """Whether only a run that has its vectors will do."""
    revision: str | None = None
    """The model's revision: the present one where that is known, or that of a run to resume."""
    grouping: str | None = None
    """The present fingerprint of a field's groups, where that is known."""


def next_step(known: Sequence[Run], wanted: Wanted) -> NextStep:
    """Return the step. Of several runs that would do, the last is taken."""
    name, options, any_options = wanted.name, wanted.options, wanted.any_options
    alike = [run for run in known if _has_the_same_numbers(run, wanted)]
    twins = [run for run in alike if name in (None, run.name)]
    named = next((run for run in known if run.name == name), None)
    if named is not None and not twins:
        up_to_date = named.has_vectors and has_the_groups(named, wanted.grouping)
        if up_to_date or not named.is_of(wanted.corpus, wanted.settings):
            raise _name_taken(named)
        if named.finished and named.keeping is None and any_options and not wanted.with_vectors:
            return NextStep(Action.NOTHING, named, name, options)
        # The named run cannot give what is asked for, so another is measured beside it.
        name = unused_name(named.name, [run.name for run in known])
        options = named.renewed_options if any_options else options
        twins, named, any_options = alike, None, False
    exact = [run for run in twins if run.fit_options == options]
    if exact or (twins and any_options):
        run = (exact or twins)[-1]
        return NextStep(Action.NOTHING if run.finished else Action.RESUME, run, name, options)
    if named is not None:
        raise _name_taken(named)
    if twins:
        fullest = max(twins, key=lambda run: (run.has_vectors, run.position))
        return NextStep(Action.COPY, fullest, name, options)
    deeper = any(run.leads_to(wanted.corpus, wanted.settings, options) for run in known)
    return NextStep(Action.DEEPEN if deeper else Action.START, None, name, options)


def has_the_groups(run: Run, grouping: str | None) -> bool:
    return run.keeping is None or grouping in (None, run.keeping.grouping)


def _has_the_same_numbers(run: Run, wanted: Wanted) -> bool:
    # A run that is asked for by name can still get its own revision from the hub.
    own_revision = run.name == wanted.name and not is_folder(run.settings.model)
    return (
        run.answers(wanted.corpus, wanted.settings, wanted.options)
        and (wanted.revision in (None, run.revision) or own_revision)
        and has_the_groups(run, wanted.grouping)
        and (run.has_vectors or not wanted.with_vectors)
    )


def _name_taken(run: Run) -> StudyError:
    return StudyError(
        tr("The study already has a run named {!r}, with other text or settings.").format(run.name),
        tr("Choose another name, or remove that run."),
    )
