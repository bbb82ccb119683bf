"""The commands that read a study: `fit`, `words`, `bins`, `plot`, `info` and `files`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from wordspread.analysis import readout
from wordspread.cli import options
from wordspread.cli.display import note, warn_if_unfinished, write_table
from wordspread.cli.options import given
from wordspread.export import tables
from wordspread.export.provenance import Result
from wordspread.export.results import export_figure, fit_of
from wordspread.records import counted, describe_notes
from wordspread.settings import Unit
from wordspread.store.schema import FORMAT_VERSION
from wordspread.study import Study


def _result(study: Study, name: str | None, chosen: dict[str, Any]) -> Result:
    run = study.get_run(name)
    result = study.result(run, given(run.fit_options, chosen))
    warn_if_unfinished(result.table.run)
    if result.fit is not None and result.fit.cut_short:
        note(f"Fitted: {readout.filter_note(result.fit)}. A run started with this filter has more.")
    return result


@click.command()
@options.study
@options.run
@options.fitting
@options.as_json
def fit(path: Path, run: str | None, as_json: bool, **chosen: Any) -> None:
    """Fit the law to a run, and give the verdict."""
    study = Study(path)
    result = _result(study, run, chosen)
    if as_json:
        click.echo(json.dumps(fit_of(result).summary(), indent=2))
    else:
        click.echo(readout.as_text(result.table.run or study.get_run(run), fit_of(result)))


@click.command()
@options.study
@options.run
@click.option("--corpus", metavar="CORPUS", help="List this corpus's frequencies instead.")
@options.unit
@click.option("--with-pos", is_flag=True, help="Add each word's commonest part of speech.")
@options.table_output
def words(
    path: Path,
    run: str | None,
    corpus: str | None,
    unit: Unit | None,
    with_pos: bool,
    output: Path | None,
) -> None:
    """List every word with its frequency and diversity."""
    if run is not None and corpus is not None:
        raise click.UsageError("Give --run or --corpus, not both.")
    study = Study(path)
    if corpus is None and (run is not None or study.runs()):
        result = _result(study, run, {})
        if result.table.run and unit not in (None, result.table.run.settings.unit):
            raise click.UsageError(
                f"That run does not count {unit}s. Give --corpus, or another run."
            )
    else:
        result = study.corpus_result(corpus, unit=unit or "form")
    write_table(tables.words_table(result.table, with_pos=with_pos), result, output)


@click.command()
@options.study
@options.run
@options.fitting
@options.table_output
def bins(path: Path, run: str | None, output: Path | None, **chosen: Any) -> None:
    """List the bins that the line is fitted to."""
    result = _result(Study(path), run, chosen)
    write_table(tables.bins_table(result.table, fit_of(result)), result, output)


@click.command()
@options.study
@click.option(
    "-o", "--output", type=options.PATH, metavar="FIGURE", required=True, help=".png, .svg or .pdf."
)
@click.option("--run", "runs", metavar="RUN", multiple=True, help="Repeat it to overlay runs.")
@click.option("--label", "labels", metavar="WORD", multiple=True, help="Name this word's point.")
@options.fitting
def plot(
    path: Path, output: Path, runs: tuple[str, ...], labels: tuple[str, ...], **chosen: Any
) -> None:
    """Draw the log-log plot of the latest run, or of the runs named."""
    study = Study(path)
    results = [_result(study, name, chosen) for name in runs or [None]]
    plotted = {result.table.words[i] for result in results for i in fit_of(result).word_ids}
    spelt = {label if label in plotted else label.lower().replace("’", "'") for label in labels}
    for label in sorted(spelt - plotted):
        note(f"{label!r} is not among the fitted words, so it has no label.")
    export_figure(results, output, spelt & plotted)
    note(f"Wrote {output}.")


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
            "corpora": [
                asdict(corpus) | {"files": [asdict(file) for file in study.files(corpus)]}
                for corpus in corpora
            ],
            "runs": [
                asdict(run) | {"finished": run.finished, "ledger": asdict(study.ledger(run))}
                for run in runs
            ],
        }
        click.echo(json.dumps(described, indent=2, ensure_ascii=False))
        return
    click.echo(f"{path} (format {FORMAT_VERSION})")
    for corpus in corpora:
        documents = study.files(corpus)
        click.echo(f"\nCorpus: {corpus.name}")
        if corpus.selection:
            click.echo(f"  The documents where {corpus.selection}")
        click.echo(f"  Language {corpus.language}; sentences by {' and '.join(corpus.splitters)}")
        click.echo(f"  {counted(corpus.documents, 'document')}, from {', '.join(corpus.formats)}")
        click.echo(f"  {corpus.size}")
        click.echo(f"  {counted(corpus.files, 'file')} read, {corpus.skipped:,} skipped")
        for document in documents:
            if document.skipped:
                click.echo(f"    {document.name}: {document.skipped}")
        controls = sum(document.control_characters for document in documents)
        invisible = sum(document.invisible_characters for document in documents)
        click.echo(
            f"  {counted(controls, 'control character')} read as spaces, "
            f"{counted(invisible, 'invisible character')} dropped"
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
