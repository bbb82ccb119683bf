"""Several runs' slopes: as a table, and against what differs between the runs."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import partial
from typing import Literal

import numpy as np

from wordspread.analysis import readout
from wordspread.analysis.charts import Cell, Chart, Kind, Trace
from wordspread.analysis.result import Result, fit_of, run_of
from wordspread.analysis.slopes import Difference, slope_gap
from wordspread.core.dates import year
from wordspread.core.errors import SettingsError
from wordspread.core.look_ahead import on_several_cores
from wordspread.core.names import distinctive
from wordspread.core.records import Corpus
from wordspread.core.run_records import run_title
from wordspread.core.settings import model_title
from wordspread.core.wording import tr
from wordspread.study import Study

Against = Literal["auto", "size", "layer", "period", "run"]
Gaps = list[Difference | None]
_GAP = ("above_first", "above_first_low", "above_first_high")
_TITLES = {
    "size": tr("Model, placed by its number of weights"),
    "layer": tr("Layer"),
    "period": tr("Mean year of the text"),
    "run": "",
}


def gaps_from_first(results: Sequence[Result]) -> Gaps:
    return [None, *on_several_cores(partial(slope_gap, other=results[0]), results[1:])]


def slope_columns(results: Sequence[Result], gaps: Gaps | None = None) -> dict[str, list[Cell]]:
    """Return each run's fit, and how its slope differs from the first's."""
    rows: list[dict[str, Cell]] = []
    for result, gap in zip(results, gaps or gaps_from_first(results), strict=True):
        run = run_of(result)
        about = {"run": run.name, "corpus": result.corpus.name, "model": run.settings.model}
        rows.append(
            about
            | {"layer": run.layer, "finished": int(run.finished)}
            | fit_of(result).summary()
            | {"shared_words": int(fit_of(result).shared)}
            | dict(zip(_GAP, astuple(gap) if gap else [None] * 3, strict=True))
        )
    return {name: [row[name] for row in rows] for name in rows[0]}


def mean_year(study: Study, corpus: Corpus) -> float:
    """Return the mean year of a corpus's words, or NaN unless nine tenths of them are dated."""
    if corpus.shuffled_from is not None:
        return np.nan
    catalogue = study.catalogue(corpus)
    years = np.array([float(year(one.get("year", "")) or "nan") for one in catalogue.fields])
    words = np.array([document.words for document in catalogue.documents]) * ~np.isnan(years)
    if words.sum() < 0.9 * corpus.words:
        return np.nan
    return float(np.average(np.nan_to_num(years), weights=words))


def _series(
    results: Sequence[Result], key: str, order: list[int]
) -> list[tuple[Kind, str, int, list[int]]]:
    """Group the runs into the chart's series.

    A line joins only runs that differ in nothing but `key`.
    """
    runs = [run_of(result) for result in results]
    if key == "run":
        names = enumerate(distinctive([run.name for run in runs]))
        return [("marks", name, runs[at].id, [at]) for at, name in names]
    groups: dict[str, dict[object, int]] = {}
    for at in order:
        run, corpus = runs[at], results[at].corpus
        model, layer = run.settings.model, run.settings.layer
        rest = replace(run.settings, layer=layer if key == "period" else None)
        name = ", ".join(([corpus.name] if key != "period" else []) + [run_title(rest)])
        if key == "size":
            name = name.replace(f", {model_title(model)}", "", 1)
        own = {"size": model, "layer": run.layer, "period": corpus.id}[key]
        if (other := groups.setdefault(name, {}).setdefault(own, at)) != at:
            raise SettingsError(
                tr("{!r} and {!r} have the same {}.").format(runs[other].name, run.name, tr(key)),
                tr("Leave one out, or plot against something else."),
            )
    several = len(groups) > 1
    return [
        ("joined marks", name * several, style, list(own.values()))
        for style, (name, own) in enumerate(
            zip(distinctive(list(groups)), groups.values(), strict=True), 1
        )
    ]


def trend(
    study: Study, results: Sequence[Result], against: Against = "auto", *, gaps: Gaps | None = None
) -> Chart:
    """Chart the runs' slopes. `gaps` spares finding those from the first run again."""
    columns = slope_columns(results, gaps)
    results = [result for result in results if fit_of(result).line]
    if not results:
        raise SettingsError(
            tr("None of these runs has a line yet."), tr("Let them measure more text.")
        )
    runs = [run_of(result) for result in results]
    models, places = {run.settings.model for run in runs}, {run.corpus_id for run in runs}
    years = [mean_year(study, one.corpus) for one in results if against in ("auto", "period")]
    values: dict[str, list[float]] = {
        # A layer of a transformer has 12 d² weights.
        "size": [12 * run.layer * run.dimensions**2 / 1e6 or np.nan for run in runs],
        "layer": [float(run.layer) for run in runs],
        "period": years,
        "run": list(map(float, range(len(runs)))),
    }
    if against == "auto":
        alone = ("size", len(places) == 1 < len(models)), ("layer", len(places) == len(models) == 1)
        likely = [key for key, fits in (*alone, ("period", len(models) == 1)) if fits]
        apart = (key for key in likely if len(set(values[key])) == len(runs) > 1)
        key = next((key for key in apart if not np.isnan(values[key]).any()), "run")
    else:
        key = against
    x = np.array(values[key])
    if np.isnan(x).any():
        lacks = tr("is of the embeddings") if key == "size" else tr("has no years in its metadata")
        raise SettingsError(
            f"{runs[int(np.isnan(x).argmax())].name!r} {lacks}.", tr("Plot against something else.")
        )
    order, lines = np.argsort(x, kind="stable"), [fit_of(result).line for result in results]
    slope, low, high = np.array([(o.slope, o.slope_low, o.slope_high) for o in lines if o]).T
    names = {
        "run": [""] * len(runs),
        "size": [model_title(run.settings.model).removeprefix("BERT ") for run in runs],
        "layer": [str(run.layer) for run in runs],
    }.get(key, [])
    finding = ""
    if len(runs) > 1 and (gap := slope_gap(results[order[-1]], results[order[0]])):
        last, first = distinctive([runs[order[-1]].name, runs[order[0]].name])
        finding = tr("“{}” less “{}”: {}.").format(last, first, readout.gap(gap))
    traces = [
        Trace(kind, x[own], slope[own], name, style, (low[own], high[own]))
        for kind, name, style, own in _series(results, key, order.tolist())
    ]
    title = (
        tr("δ for each run")
        if key == "run"
        else tr("δ and the {}").format(tr("model’s size") if key == "size" else tr(key))
    )
    return Chart(
        name="slopes",
        title=title + (tr(", on the words that all share") if fit_of(results[0]).shared else ""),
        finding=finding,
        x_title=_TITLES[key],
        y_title=tr("Slope δ, with its 95% interval"),
        log=(key == "size", False),
        traces=traces,
        columns=columns,
        level=0,
        x_ticks=dict(zip(x.tolist(), names, strict=False)),
    )
