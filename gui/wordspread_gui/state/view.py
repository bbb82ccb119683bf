"""All that the panels show, as one value that is made off the window's thread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wordspread.analysis.law import fit_table
from wordspread.analysis.result import Result
from wordspread.analysis.slopes import Difference, slope_gap
from wordspread.analysis.words import WordTable
from wordspread.core.counts import Counts
from wordspread.core.names import distinctive
from wordspread.core.records import Corpus, Document
from wordspread.core.run_records import Run
from wordspread.core.settings import FitOptions, Overlay
from wordspread.experiments.control import Control, controls_of, find_control
from wordspread.export.overlay import overlaid
from wordspread.study import Study


@dataclass(frozen=True, eq=False)
class View:
    """All that the panels show of the selection."""

    current: Result | None = None
    """The selected run, or the selected corpus's frequencies."""
    files: Sequence[Document] = ()
    plotted: Sequence[Result] = field(default_factory=tuple)
    """On the plot's scales, and perhaps fitted on the words that they share."""
    unscaled: Sequence[Result] = ()
    control: Control | None = None
    """The selected run's, once that is finished."""
    gap: Difference | None = None
    """Where two finished runs are plotted, the second's slope less the first's."""

    @property
    def shown(self) -> Result | None:
        """The selected run as the plot has it."""
        return next((one for one in self.plotted if one.table.run == self.run), self.current)

    @property
    def scale(self) -> float:
        """What the selected run's diversities are multiplied by to be shown."""
        return self.current.scale[1] if self.current else 1

    @property
    def name_among_plotted(self) -> str:
        """What tells the selected run from the others on the plot, if there are any."""
        runs = [result.table.run for result in self.plotted]
        if len(runs) < 2 or self.run not in runs:
            return ""
        return distinctive([run.name for run in runs if run])[runs.index(self.run)]

    @property
    def run(self) -> Run | None:
        return self.current.table.run if self.current else None


def options_for(run: Run, changes: Mapping[str, Any]) -> FitOptions:
    """Return the run's own fit options with the user's changes, as far as the run allows them."""
    options = replace(run.fit_options, **changes)
    too_old = options.estimator == "documents" and run.keeping is None
    if too_old or run.settings.first_look or (options.estimator == "paper" and run.quick):
        options = replace(options, estimator=run.fit_options.estimator)
    if (limits := run.limits(options.estimator)) is None:
        return options
    return replace(
        options,
        min_frequency=max(options.min_frequency, limits.min_frequency),
        max_rank=min(options.max_rank, limits.max_rank),
    )


def make_view(
    study: Study,
    corpora: Sequence[Corpus],
    runs: Sequence[Run],
    current: Corpus | Run | None,
    plotted: Sequence[Run],
    chosen: Mapping[int, FitOptions],
    scales: Overlay,
    live: Mapping[int, tuple[Run, Counts]],
    before: View,
) -> View:
    """Make a view, reading and fitting only what differs from the view `before`."""
    earlier = [result for result in (before.current, *before.unscaled) if result is not None]
    known = {result.table.run.id: result for result in earlier if result.table.run}
    corpus_by_id = {corpus.id: corpus for corpus in corpora}

    def result_of(run: Run) -> Result:
        old, options = known.get(run.id), chosen[run.id]
        if old is not None and old.table.run == run:
            table = old.table
        elif old is not None and run.id in live and live[run.id][0] == run:
            table = WordTable(old.table.vocabulary, live[run.id][1], run)
        else:
            table = study.words(run)
        fit = old.fit if old is not None and old.table is table else None
        if fit is None or fit.options != options or fit.cut_short:
            fit = fit_table(table, options)
        # Its lemmas were settled when it began, which may be after the corpora were listed.
        lemmatiser = (old.corpus if old else study.corpus_of(run)).lemmatiser
        corpus = replace(corpus_by_id[run.corpus_id], lemmatiser=lemmatiser)
        known[run.id] = Result(corpus, table, fit)
        return known[run.id]

    unscaled = tuple(map(result_of, plotted))
    shown, control = overlaid(unscaled, scales), None
    if current is None:
        return View(plotted=shown, unscaled=unscaled)
    if isinstance(current, Run):
        result = replace(result_of(current), overlay=Overlay(relative=scales.relative))
        controls = controls_of(current, corpora, runs) if current.finished else []
        control = before.control if before.current and before.current.fit is result.fit else None
        if control is None or [control.shuffled.table.run] != controls[:1]:
            control = find_control(study, result) if controls else None
    elif before.current is not None and before.run is None and before.current.corpus == current:
        result = before.current
    else:
        result = study.corpus_result(current)
    for each in (result, *shown):
        if each.table.run is not None:  # These are kept, and take time.
            _ = each.table.vocabulary.ids, each.table.status_codes()
    same_corpus = before.current is not None and before.current.corpus.id == result.corpus.id
    files = before.files if same_corpus else study.files(result.corpus)
    gap = before.gap if [one.fit for one in before.plotted] == [one.fit for one in shown] else None
    if gap is None and len(plotted) == 2 and all(run.finished for run in plotted):
        gap = slope_gap(shown[1], shown[0])
    return View(result, files, shown, unscaled, control, gap)
