"""One HTML file that holds a study's results, and all that is needed to judge and repeat them."""

import base64
from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import wordspread_resources
from wordspread.analysis import caveats, diagnostics, readout
from wordspread.analysis.charts import Chart
from wordspread.analysis.ledger import ledger
from wordspread.analysis.result import Result, fit_of, run_of
from wordspread.core.errors import ExportError
from wordspread.core.progress import Progress, Report, StopFlag, Work, check, finish
from wordspread.core.records import describe_notes
from wordspread.core.safe_writing import AnyPath, kind_of, replacing
from wordspread.core.settings import Overlay
from wordspread.experiments import methods
from wordspread.experiments.commands import commands
from wordspread.experiments.control import find_control
from wordspread.experiments.dictionary import dictionary_test
from wordspread.experiments.report_words import word_charts
from wordspread.experiments.slopes import gaps_from_first, trend
from wordspread.experiments.within_sense import can_be_checked, within_sense
from wordspread.export.overlay import overlaid
from wordspread.study import Study
from wordspread.uses.concordance import Use
from wordspread.uses.mapping import seeded_rows

_QUOTED = 2
_DRAWN_RUNS = 3
"""Later runs have their checks in words, so that a report on many stays small and quick."""


def write_report(
    study: Study,
    path: AnyPath,
    results: Sequence[Result] | None = None,
    *,
    overlay: Overlay | None = None,
    dictionary: AnyPath | None = None,
    quote: bool = False,
    labels: Collection[str] | None = None,
    progress: Report = None,
) -> None:
    """Write the report on these results, or on every run.

    Only with `quote` does it hold sentences of the corpus. The `labels`, by default the words that
    are pinned in the window, are named in its figure and get a time line.
    """
    chosen = overlay or Overlay(), dictionary, quote
    finish(reporting(study, path, results, *chosen, None, labels=labels), progress)


def reporting(
    study: Study,
    path: AnyPath,
    results: Sequence[Result] | None,
    overlay: Overlay,
    dictionary: AnyPath | None,
    quote: bool,
    stop: StopFlag | None,
    *,
    labels: Collection[str] | None = None,
) -> Work[None]:
    import jinja2

    from wordspread.export import figure  # matplotlib takes a second to import.

    kind_of(path := Path(path), ("html", "htm"))
    results = results or [study.result(run) for run in study.runs() or [study.get_run()]]
    plotted = overlaid(results, overlay)
    if not any(fit_of(result).words for result in plotted):
        raise ExportError("There is nothing to report.", readout.explanation(fit_of(results[0])))
    labels = labels or study.memory().get("law", {}).get("pinned", [])
    sections, cited = [], list(plotted)
    for done, result in enumerate(results):
        check(stop)
        yield Progress("Writing the report", done / len(results))
        drawn = done < _DRAWN_RUNS
        sections.append(_section(study, result, dictionary, quote, drawn))
        charts = word_charts(study, run_of(result), labels) if drawn else []
        sections[-1]["words"] = list(map(_shown, charts))
        control = sections[-1]["control"]
        if control and all(run_of(one).id != run_of(control.shuffled).id for one in cited):
            cited.append(control.shuffled)
    gaps = gaps_from_first(plotted)
    several = sum(fit_of(result).line is not None for result in plotted) > 1
    lines, lists = commands(study, cited, len(results), dictionary)
    page = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(
        wordspread_resources.REPORT.read_text(encoding="utf-8")
    )
    text = page.render(
        title=study.path.stem,
        version=version("wordspread"),
        date=date.today().isoformat(),
        figure=_image(partial(figure.draw, plotted, labels)),
        shared=fit_of(plotted[0]).shared,
        rows=[
            (run_of(one), readout.row(fit_of(one)), gap)
            for one, gap in zip(plotted, gaps, strict=True)
        ],
        titles=readout.ROW_TITLES,
        gap=readout.gap_figures,
        trend=_shown(trend(study, plotted, gaps=gaps)) if several else None,
        covers=diagnostics.COVERS,
        sections=sections,
        methods=methods.methods(
            cited, next(filter(None, (s["dictionary"] for s in sections)), None)
        ),
        references=methods.references(cited),
        commands=lines,
        lists=lists,
        quote=quote,
    )
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def _image(draw: Callable[[], Any]) -> str:
    from wordspread.export import canvas

    return "data:image/svg+xml;base64," + base64.b64encode(canvas.render(draw, "svg")).decode()


def _shown(chart: Chart, drawn: bool = True) -> dict[str, str]:
    from wordspread.export import chart_figure

    image = _image(partial(chart_figure.draw, chart)) if drawn else ""
    return {"title": chart.title, "finding": chart.finding, "image": image}


def _section(
    study: Study, result: Result, dictionary: AnyPath | None, quote: bool, drawn: bool
) -> dict[str, Any]:
    run, fit, corpus = run_of(result), fit_of(result), result.corpus
    control = find_control(study, result)
    charts = diagnostics.diagnose(result.table, fit, other_estimators=drawn)
    quotes = (
        {word: _examples(study, result, word) for word in charts[0].named}
        if quote and charts
        else {}
    )
    test = dictionary_test(study, result, dictionary) if dictionary and charts else None
    charts += test.charts() if test else []
    charts += [within_sense(study, result).chart()] if charts and can_be_checked(result) else []
    tokens = ledger(corpus, run, result.table.counts)
    versions = ("wordspread", "torch", "transformers")
    used = (", ".join(f"{name} {one.get(name)}" for name in versions) for one in run.environments)
    settings = run.describe() | {
        "Model": methods.public_name(run.settings.model),
        "Versions": "; ".join(dict.fromkeys(used)),
        "Corpus": f"{corpus.name}: {corpus.size}",
        "Repeated sentences": corpus.repeats,
        "Files": f"{corpus.files:,} read, {corpus.skipped:,} skipped",
        "Left out or changed": describe_notes(study.files(corpus)) or "nothing",
        "Fingerprint of the files": corpus.fingerprint,
    }
    if run.settings.unit == "lemma":
        settings["Lemmas from"] = corpus.lemma_source
    return {
        "name": run.name,
        "finished": run.finished,
        "headline": control.headline(fit.verdict) if control else readout.HEADLINES[fit.verdict],
        "explanation": readout.explanation(fit),
        "notes": caveats.notes(result.table, fit),
        "control": control,
        "dictionary": test and test.dictionary,
        "is_shuffled": corpus.shuffled_from is not None,
        "fit": {k: v for k, v in readout.facts(run, fit).items() if k not in ("Run", "Verdict")},
        "charts": [_shown(chart, drawn) for chart in charts],
        "drawn": drawn,
        "quotes": quotes,
        "settings": settings,
        "ledger": [
            (name, n, n / tokens.total)
            for name, n in (tokens.lines() | {"Total": tokens.total}).items()
        ],
    }


def _examples(study: Study, result: Result, word: str) -> list[Use]:
    lines = study.concordance(word, run=run_of(result), wildcards=False)
    return lines.take(seeded_rows(lines, run_of(result).settings.seed, _QUOTED)).lines(fields=False)
