"""The commands that read a study: `fit`, `words`, `bins`, `plot`, `info` and `files`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from wordspread.analysis.result import fit_of, run_of
from wordspread.cli import options
from wordspread.cli.display import all_fitted, fitted, note, show_fit, write_table
from wordspread.cli.options import given
from wordspread.core.names import describe_bytes
from wordspread.core.records import describe_notes
from wordspread.core.settings import Estimator, Overlay, Unit
from wordspread.core.wording import counted
from wordspread.export import tables
from wordspread.export.caption import caption
from wordspread.export.figure_style import FigureStyle
from wordspread.export.overlay import overlaid
from wordspread.export.results import export_figure, export_fits
from wordspread.store.schema import FORMAT_VERSION
from wordspread.study import Study


@click.command()
@options.study
@options.run
@options.fitting
@options.as_json
def fit(path: Path, run: str | None, as_json: bool, **chosen: Any) -> None:
    """Fit the law to a run, and give the verdict."""
    study = Study(path)
    show_fit(study, fitted(study, run, chosen), as_json=as_json)


@click.command()
@options.study
@options.run
@click.option("--corpus", metavar="CORPUS", help="List this corpus's frequencies instead.")
@options.unit
@options.estimator
@click.option("--with-pos", is_flag=True, help="Add each word's commonest part of speech.")
@options.table_output
def words(
    path: Path,
    run: str | None,
    corpus: str | None,
    unit: Unit | None,
    estimator: Estimator | None,
    with_pos: bool,
    output: Path | None,
) -> None:
    """List every word with its frequency and diversity."""
    if run is not None and corpus is not None:
        raise click.UsageError("Give --run or --corpus, not both.")
    study = Study(path)
    if corpus is None and (run is not None or study.runs()):
        result = fitted(study, run, {"estimator": estimator})
        if result.table.run and unit not in (None, result.table.run.settings.unit):
            raise click.UsageError(
                f"That run does not count {unit}s. Give --corpus, or another run."
            )
    else:
        result = study.corpus_result(corpus, unit=unit or "form")
    write_table(tables.words_table(result.table, result.fit, with_pos=with_pos), result, output)


@click.command()
@options.study
@options.run
@options.fitting
@options.table_output
def bins(path: Path, run: str | None, output: Path | None, **chosen: Any) -> None:
    """List the bins that the line is fitted to."""
    result = fitted(Study(path), run, chosen)
    write_table(tables.bins_table(result.table, fit_of(result)), result, output)


@click.command()
@options.study
@click.option(
    "-o", "--output", type=options.PATH, metavar="FIGURE", required=True, help=".png, .svg or .pdf."
)
@options.runs
@options.overlaying
@click.option("--label", "labels", metavar="WORD", multiple=True, help="Name this word's point.")
@click.option("--title", metavar="TEXT", help="Above the plot.")
@click.option("--x-label", metavar="TEXT", help="The horizontal axis's title.")
@click.option("--y-label", metavar="TEXT", help="The vertical axis's title.")
@click.option("--legend", "names", metavar="TEXT", multiple=True, help="Each run's name, in order.")
@click.option("--width", type=float, metavar="MM", help="84 is one column, and 174 two.")
@click.option("--font", metavar="NAME", help="An installed font.")
@click.option("--font-size", type=float, metavar="POINTS", help="Default: 9, or 8 if narrow.")
@click.option("--dpi", type=int, metavar="N", help="Of a PNG. Default: 600.")
@click.option("--grey", "--gray", is_flag=True, help="Without colours, for print.")
@click.option("--table", type=options.PATH, metavar="FILE", help="The fits, as .docx or .tex too.")
@options.fitting
def plot(
    path: Path, output: Path, runs: tuple[str, ...], labels: tuple[str, ...], **chosen: Any
) -> None:
    """Draw the log-log plot of the latest run, or of the runs named."""
    study = Study(path)
    results = all_fitted(study, runs or [None], chosen)
    results = overlaid(results, given(Overlay(), chosen))
    plotted = {result.table.words[i] for result in results for i in fit_of(result).word_ids}
    spelt = {label if label in plotted else label.lower().replace("’", "'") for label in labels}
    for label in sorted(spelt - plotted):
        note(f"{label!r} is not among the fitted words, so it has no label.")
    legend = dict(zip((run_of(one).name for one in results), chosen["names"], strict=False))
    style = given(FigureStyle(legend=legend), chosen)
    export_figure(results, output, spelt & plotted, style=style)
    note(f"Wrote {output}.")
    if chosen["table"]:
        export_fits(results, chosen["table"], legend)
        note(f"Wrote {chosen['table']}.")
    click.echo(caption(results, legend))


@click.command()
@options.study
@options.corpus
@options.table_output
def files(path: Path, corpus: str | None, output: Path | None) -> None:
    """List a corpus's files: how each was read, or why it was skipped."""
    study = Study(path)
    result = study.corpus_result(corpus)
    write_table(tables.files_table(study.files(result.corpus)), result, output)


@click.command()
@options.study
@options.as_json
def info(path: Path, as_json: bool) -> None:
    """Show the corpora and the runs, with their settings and ledgers."""
    study = Study(path)
    corpora, runs = study.corpora(), study.runs()
    if as_json:
        described = {
            "format_version": FORMAT_VERSION,
            "vector_bytes": study.vector_bytes(),
            "corpora": [
                asdict(corpus) | {"files": [asdict(file) for file in study.files(corpus)]}
                for corpus in corpora
            ],
            "runs": [
                asdict(run)
                | {"finished": run.finished, "vector_bytes": run.vector_bytes}
                | {"ledger": asdict(study.ledger(run))}
                for run in runs
            ],
        }
        click.echo(json.dumps(described, indent=2, ensure_ascii=False))
        return
    click.echo(f"{path} (format {FORMAT_VERSION})")
    click.echo(f"Its kept vectors take {describe_bytes(study.vector_bytes())}.")
    for corpus in corpora:
        documents = study.files(corpus)
        click.echo(f"\nCorpus: {corpus.name}")
        if corpus.selection:
            click.echo(f"  The documents where {corpus.selection}")
        if (how := corpus.derivation) is not None:
            origin = next(one.name for one in corpora if one.id == how.origin_id)
            click.echo(f"  Made from {origin}: {how}")
        click.echo(f"  Language {corpus.language}; sentences by {' and '.join(corpus.splitters)}")
        click.echo(
            f"  {counted('%n document(s)', corpus.documents)}, from {', '.join(corpus.formats)}"
        )
        click.echo(f"  {corpus.size}")
        click.echo(f"  Repeated: {corpus.repeats}")
        click.echo(f"  {counted('%n file(s)', corpus.files)} read, {corpus.skipped:,} skipped")
        for document in documents:
            if document.skipped:
                click.echo(f"    {document.name}: {document.skipped}")
        controls = sum(document.control_characters for document in documents)
        invisible = sum(document.invisible_characters for document in documents)
        click.echo(
            f"  {counted('%n control character(s)', controls)} read as spaces, "
            f"{counted('%n invisible character(s)', invisible)} dropped"
        )
        if notes := describe_notes(documents):
            click.echo(f"  Left out or changed ({notes})")
        for run in runs:
            if run.corpus_id == corpus.id:
                click.echo(f"\n  Run: {run.name}")
                for name, value in run.describe().items():
                    click.echo(f"    {name:<22}{value}")
                ledger = study.ledger(run)
                click.echo("    Tokens")
                for name, count in (ledger.lines() | {"Total": ledger.total}).items():
                    click.echo(f"      {name:<22}{count:>12,} {count / ledger.total:>7.1%}")
