"""`documents`, `metadata`, `subcorpus` and `split`."""

from pathlib import Path

import click

from wordspread.cli import options
from wordspread.cli.display import write_table
from wordspread.core.records import Corpus
from wordspread.core.wording import counted
from wordspread.corpora import conditions
from wordspread.export import tables
from wordspread.study import Study


def _size(corpus: Corpus) -> str:
    return f"{corpus.name}: {corpus.size}; {counted('%n document(s)', corpus.documents)}."


@click.command()
@options.study
@options.corpus
@options.where
@options.table_output
def documents(path: Path, corpus: str | None, where: str | None, output: Path | None) -> None:
    """List a corpus's documents, with their metadata."""
    study = Study(path)
    catalogue = study.catalogue(corpus)
    places = None if where is None else conditions.choose(catalogue, where)
    write_table(
        tables.documents_table(catalogue, places), study.corpus_result(corpus), output, where=where
    )


@click.command()
@options.study
@click.argument("table", type=options.PATH)
@options.corpus
def metadata(path: Path, table: Path, corpus: str | None) -> None:
    """Give documents the fields of a TABLE that has a column of file names."""
    click.echo(Study(path).add_metadata(table, corpus))


@click.command()
@options.study
@options.corpus
@options.where
@click.option("--name", metavar="CORPUS", help="Default: after the corpus and the condition.")
def subcorpus(path: Path, corpus: str | None, where: str | None, name: str | None) -> None:
    """Make a subcorpus of the documents that meet a condition."""
    if where is None:
        raise click.UsageError("Give the condition with --where.")
    click.echo(_size(Study(path).subcorpus(where, corpus, name=name)))


@click.command()
@options.study
@click.argument("field")
@options.corpus
@options.where
def split(path: Path, field: str, corpus: str | None, where: str | None) -> None:
    """Make a subcorpus for each value of a FIELD, such as decade or genre."""
    for part in Study(path).split(field, corpus, where=where):
        click.echo(_size(part))
