"""The fits of some runs for a paper: their table, and a caption that states the method."""

from collections.abc import Mapping, Sequence

from wordspread.analysis import readout
from wordspread.analysis.caveats import BASE_DIMENSIONS, SMALL_MODEL
from wordspread.analysis.result import Result, fit_of, run_of
from wordspread.analysis.slopes import slope_gap
from wordspread.core.run_records import Run
from wordspread.core.settings import model_title
from wordspread.core.wording import counted, tr
from wordspread.export.tables import Table

_PAIRS = {
    "documents": tr("between uses in different documents"),
    "corrected": tr("between any two uses"),
    "paper": tr("as in the original paper"),
}


def caption(results: Sequence[Result], legend: Mapping[str, str] | None = None) -> str:
    """Return the law's caption. `legend` has the names that the user has given to runs."""
    small = any(run_of(result).dimensions < BASE_DIMENSIONS for result in results)
    parts = [
        tr(
            "Contextual diversity against frequency, on logarithmic axes (method of Nagata and "
            "Tanaka-Ishii). Diversity is 1/κ of a word’s contextual vectors."
        ),
        tr("Each run’s median fitted word is set to 100.") if results[0].overlay.relative else "",
        tr(
            "Faint points are words, and large marks the means of bins. Lines are least-squares "
            "fits to the bins, with 95% bootstrap intervals of the slope δ."
        ),
    ]
    parts += map(_of_one, results, _given_names(results, legend))
    if len(results) == 2 and (gap := slope_gap(results[1], results[0])):
        parts.append(readout.gap_in_words(gap))
    parts += [SMALL_MODEL] if small else []
    return " ".join(filter(None, parts)).replace("。 ", "。")


def _given_names(results: Sequence[Result], legend: Mapping[str, str] | None) -> list[str | None]:
    return [(legend or {}).get(run_of(result).name) for result in results]


def _pairs(run: Run, estimator: str) -> str:
    if estimator == "documents" and run.settings.group_by is not None:
        return tr("between uses that differ in {}").format(run.settings.group_by)
    if estimator == "documents" and run.keeping and run.keeping.groups > run.keeping.sources:
        return tr("between uses in different documents, or passages of a long one")
    return _PAIRS[estimator]


def _of_one(result: Result, name: str | None) -> str:
    run, fit = run_of(result), fit_of(result)
    text = tr("{} ({}; {}, layer {}; cosines {}): {} with f ≥ {}").format(
        tr("{}: {}").format(name, result.corpus.name) if name else result.corpus.name,
        counted("%n word(s)", result.corpus.words),
        model_title(run.settings.model),
        run.layer,
        _pairs(run, fit.options.estimator),
        tr("{:,} word types").format(fit.words),
        fit.options.min_frequency,
    )
    more = [readout.filter_note(fit), "" if run.finished else tr("unfinished")]
    if fit.estimated:
        more.append(tr("δ and its interval estimated from a sample of the uses"))
    if run.settings.uses_per_word:
        more.append(tr("up to {} uses a word").format(run.settings.uses_per_word))
    if fit.line:
        more.append(tr("bins of {}").format(fit.bin_size))
        more.append(f"δ = {readout.signed(fit.line.slope)} ({readout.interval(fit.line)})")
    return tr("{}.").format(tr(", ").join(filter(None, [text, *more])))


def fits_table(results: Sequence[Result], legend: Mapping[str, str] | None = None) -> Table:
    """Return a row for each run, rounded as a paper would have it."""
    titles = [tr("Run"), tr("Model"), tr("Word tokens"), tr("Word types")]
    titles += ["δ", tr("95% interval"), "R²", tr("R², unbinned")]
    titles += [tr("Difference in δ")] if len(results) > 1 else []
    rows: list[list[str]] = []
    for result, given in zip(results, _given_names(results, legend), strict=True):
        run, fit = run_of(result), fit_of(result)
        name = given or run.name
        name = name if run.finished else tr("{} (unfinished)").format(name)
        unbinned = f"{fit.line.r_squared_unbinned:.3f}" if fit.line else "–"
        gap = slope_gap(result, results[0]) if rows else None
        sizes = f"{result.corpus.words:,}", f"{fit.words:,}"
        row = [name, model_title(run.settings.model), *sizes, *readout.row(fit)[:3], unbinned]
        rows.append([*row, readout.gap_figures(gap) if gap else "–"][: len(titles)])
    return Table("fits", dict(zip(titles, zip(*rows, strict=True), strict=True)))
