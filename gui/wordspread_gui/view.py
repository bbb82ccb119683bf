"""All that the panels show, as one value that is made off the window's thread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wordspread.analysis.law import fit_table
from wordspread.analysis.words import Counts, WordTable
from wordspread.export.provenance import Result
from wordspread.records import Corpus, Document, Run
from wordspread.settings import FitOptions
from wordspread.study import Study


@dataclass(frozen=True, eq=False)
class View:
    current: Result | None = None
    """The selected run, or the selected corpus's frequencies."""
    files: Sequence[Document] = ()
    plotted: Sequence[Result] = field(default_factory=tuple)

    @property
    def run(self) -> Run | None:
        return self.current.table.run if self.current else None


def options_for(run: Run, changes: Mapping[str, Any]) -> FitOptions:
    """The run's own fit options with the user's changes, as far as the run allows them."""
    options = replace(run.fit_options, **changes)
    if not run.quick:
        return options
    return replace(
        options,
        estimator="corrected",
        min_frequency=max(options.min_frequency, run.fit_options.min_frequency),
        max_rank=min(options.max_rank, run.fit_options.max_rank),
    )


def make_view(
    study: Study,
    corpora: Sequence[Corpus],
    current: Corpus | Run | None,
    plotted: Sequence[Run],
    changes: Mapping[str, Any],
    filters: Mapping[int, Mapping[str, Any]],
    live: tuple[Run, Counts] | None,
    before: View,
) -> View:
    """Reads and fits only what differs from the view `before`."""
    earlier = [result for result in (before.current, *before.plotted) if result is not None]
    known = {result.table.run.id: result for result in earlier if result.table.run}
    corpus_by_id = {corpus.id: corpus for corpus in corpora}

    def result_of(run: Run) -> Result:
        old, options = known.get(run.id), options_for(run, {**changes, **filters.get(run.id, {})})
        if old is not None and old.table.run == run:
            table = old.table
        elif old is not None and live is not None and live[0] == run:
            table = WordTable(old.table.vocabulary, live[1], run)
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

    shown = tuple(map(result_of, plotted))
    if current is None:
        return View(plotted=shown)
    if isinstance(current, Run):
        result = result_of(current)
    elif before.current is not None and before.run is None and before.current.corpus == current:
        result = before.current
    else:
        result = study.corpus_result(current)
    for each in (result, *shown):
        _ = each.table.vocabulary.ids, each.table.status_codes  # Both are kept, and take time.
    same_corpus = before.current is not None and before.current.corpus.id == result.corpus.id
    return View(result, before.files if same_corpus else study.files(result.corpus), shown)
