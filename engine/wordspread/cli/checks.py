"""`slopes`, `check`, `dictionary`, `compare` and `report`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from wordspread.analysis import diagnostics, readout
from wordspread.analysis.charts import Chart
from wordspread.analysis.result import fit_of, provenance, run_of
from wordspread.cli import options
from wordspread.cli.display import all_fitted, fitted, follow, note, write_rows
from wordspread.core.errors import SettingsError
from wordspread.core.settings import Overlay
from wordspread.experiments import within_sense
from wordspread.experiments.contrast import contrast
from wordspread.experiments.contrast_uses import sides_of, with_chance
from wordspread.experiments.control import find_control
from wordspread.experiments.dictionary import dictionary_test
from wordspread.experiments.keywords import keywords
from wordspread.experiments.report import reporting
from wordspread.experiments.slopes import Against, slope_columns, trend
from wordspread.export.charts import chart_table, export_chart
from wordspread.export.overlay import overlaid
from wordspread.export.tables import Table
from wordspread.export.uses import export_map
from wordspread.study import Study

_CHARTS = ("residuals", "bend", "minimum", "bins", "no-effect", "pieces", within_sense.NAME)
_figure = click.option("--figure", type=options.PATH, metavar="FILE", help=".png, .svg or .pdf.")


def _export(chart: Chart, about: dict[str, Any], *paths: Path | None) -> None:
    for path in filter(None, paths):
        export_chart(chart, path, about)
        note(f"Wrote {path}.")


@click.command()
@options.study
@options.runs
@click.option("--against", type=options.choice(Against), default="auto", help="For the figure.")
@_figure
@options.shared_words
@options.fitting
@options.table_output
def slopes(
    path: Path, runs: tuple[str, ...], figure: Path | None, output: Path | None, **chosen: Any
) -> None:
    """List the slopes of the runs named, or of all, with each one's difference from the first."""
    study = Study(path)
    names = runs or [run.name for run in study.runs() or [study.get_run()]]
    results = all_fitted(study, names, chosen)
    results = overlaid(results, options.given(Overlay(), chosen))
    about = {"series": [result.describe() for result in results]}
    chart = None if figure is None else trend(study, results, chosen["against"])
    if chart is not None:
        _export(chart, about, figure)
    write_rows(
        Table("slopes", chart.columns if chart else slope_columns(results)),
        output,
        provenance(about),
    )


@click.command()
@options.study
@options.run
@click.option("--chart", type=click.Choice(_CHARTS), help="List this one's numbers.")
@_figure
@options.fitting
@options.table_output
def check(
    path: Path,
    run: str | None,
    chart: str | None,
    figure: Path | None,
    output: Path | None,
    **chosen: Any,
) -> None:
    """Say whether a fit is sound: its residuals, bend, stability, bias, losses and control."""
    if chart is None and (figure or output):
        raise click.UsageError("Name the --chart to write.")
    study = Study(path)
    result = fitted(study, run, chosen)
    run_of(result).check_each_word()
    charts = diagnostics.diagnose(result.table, fit_of(result))
    if not charts:
        raise SettingsError("This run has no line to check.", readout.explanation(fit_of(result)))
    if chart == within_sense.NAME or (chart is None and within_sense.can_be_checked(result)):
        charts.append(within_sense.within_sense(study, result).chart())
    if chart is not None:
        (one,) = (each for each in charts if each.name == chart)
        _export(one, result.describe(), figure)
        write_rows(chart_table(one), output, provenance(result.describe()))
        return
    control = find_control(study, result)
    said = control.in_words() if control else "None has been run. `wordspread run --shuffle` does."
    findings = {one.title: one.finding for one in charts}
    for title, text in (
        findings | {"Shuffled control": said, "The interval": diagnostics.COVERS}
    ).items():
        click.echo(f"{title}\n{click.wrap_text(text, 96, '  ', '  ')}")


@click.command()
@options.study
@click.argument("senses", metavar="DICTIONARY", type=options.PATH)
@options.run
@click.option("--encoding", metavar="E", help="Such as utf-8. Default: from the file.")
@_figure
@options.fitting
@options.as_json
@options.table_output
def dictionary(
    path: Path,
    senses: Path,
    run: str | None,
    figure: Path | None,
    output: Path | None,
    **chosen: Any,
) -> None:
    """Fit the classic law to WordNet's folder, or to a table of words and senses, beside ours."""
    study = Study(path)
    result = fitted(study, run, chosen)
    test = dictionary_test(study, result, senses, encoding=chosen["encoding"])
    charts = test.charts()
    _export(charts[0], result.describe() | {"test": test.summary()}, figure, output)
    if chosen["as_json"]:
        click.echo(json.dumps(test.summary(), indent=2, ensure_ascii=False))
    else:
        click.echo("\n".join(chart.finding for chart in charts))


@click.command()
@options.study
@click.argument("one", metavar="RUN_A")
@click.argument("other", metavar="RUN_B")
@click.option("--word", metavar="WORD", help="List its most typical sentences on each side.")
@click.option("--no-chance", is_flag=True, help="Do without the chance levels and q.")
@click.option("--keywords", "by_frequency", is_flag=True, help="List the keywords by frequency.")
@click.option("--one-side", is_flag=True, help="List the words that only one corpus has.")
@_figure
@options.device
@options.table_output
def compare(
    path: Path,
    one: str,
    other: str,
    word: str | None,
    no_chance: bool,
    by_frequency: bool,
    one_side: bool,
    figure: Path | None,
    device: str,
    output: Path | None,
) -> None:
    """List each word's breadth and shift between two runs, by the shift beyond chance."""
    study = Study(path)
    if by_frequency or one_side:
        listed = keywords(study, one, other)
        about = provenance({"corpora": list(map(asdict, listed.corpora))})
        write_rows(Table("keywords", listed.columns(one_side=one_side)), output, about)
        return
    plain = contrast(study, one, other)
    if word is not None:
        sides = follow(lambda stop: sides_of(study, plain, word, device, stop))
        if figure is not None:
            export_map(sides.found, figure, colour="search")
        uses = [
            (name, sides.lines[at]) for side, name in enumerate("AB") for at in sides.typical(side)
        ]
        columns = {"side": [name for name, _ in uses]} | {
            part: [getattr(use, part).strip() for _, use in uses]
            for part in ("document", "left", "node", "right")
        }
        write_rows(Table("typical", columns), output, provenance(plain.describe()))
        return
    found = plain if no_chance else follow(lambda stop: with_chance(study, plain, stop))
    note(found.in_words())
    _export(found.chart(), found.describe(), figure)
    write_rows(Table("comparison", found.columns()), output, provenance(found.describe()))


@click.command()
@options.study
@click.option("-o", "--output", type=options.PATH, metavar="REPORT.html", required=True)
@options.runs
@click.option("--dictionary", type=options.PATH, metavar="PATH", help="Add the dictionary test.")
@click.option("--quote", is_flag=True, help="Add sentences for the words farthest from the line.")
@click.option("--label", "labels", metavar="WORD", multiple=True, help="Name this word's point.")
@options.overlaying
@options.fitting
def report(path: Path, output: Path, runs: tuple[str, ...], quote: bool, **chosen: Any) -> None:
    """Write one HTML file on the runs named, or on all."""
    study = Study(path)
    results = all_fitted(study, runs or [run.name for run in study.runs()], chosen)
    rest = options.given(Overlay(), chosen), chosen["dictionary"], quote
    follow(lambda stop: reporting(study, output, results, *rest, stop, labels=chosen["labels"]))
    note(f"Wrote {output}.")
