"""`rename`, `remove`, `drop-vectors`, `copy` and `salvage`."""

from functools import partial
from pathlib import Path

import click

from wordspread.cli import options
from wordspread.cli.display import follow, note
from wordspread.core.names import describe_bytes
from wordspread.core.records import Corpus
from wordspread.core.run_records import Run
from wordspread.salvaging import salvaging
from wordspread.study import Study

run_option = click.option("--run", metavar="RUN", help="The run's name.")
corpus_option = click.option("--corpus", metavar="CORPUS", help="The corpus's name.")


def _named(study: Study, run: str | None, corpus: str | None) -> Run | Corpus:
    if (run is None) == (corpus is None):
        raise click.UsageError("Give either --run or --corpus.")
    return study.get_run(run) if corpus is None else study.get_corpus(corpus)


@click.command()
@options.study
@click.argument("name")
@run_option
@corpus_option
def rename(path: Path, name: str, run: str | None, corpus: str | None) -> None:
    """Give a run or a corpus a new NAME."""
    study = Study(path)
    study.rename(_named(study, run, corpus), name)


@click.command()
@options.study
@run_option
@corpus_option
def remove(path: Path, run: str | None, corpus: str | None) -> None:
    """Remove a run, or a corpus with all its subcorpora and runs. This cannot be undone."""
    study = Study(path)
    record = _named(study, run, corpus)
    study.remove(record)
    note(f"Removed {record.name!r}.")


@click.command()
@options.study
@options.run
def drop_vectors(path: Path, run: str | None) -> None:
    """Free the space of a run's kept vectors. Every fit and table stays."""
    study = Study(path)
    before, dropped = study.vector_bytes(), study.drop_vectors(run)
    left = study.vector_bytes()
    note(
        f"Dropped the vectors of {dropped.name!r}, which frees {describe_bytes(before - left)}. "
        f"Those of other runs take {describe_bytes(left)}."
    )


@click.command()
@options.study
@click.argument("target", type=options.PATH)
@click.option("--no-vectors", is_flag=True, help="Leave the kept vectors out of the copy.")
def copy(path: Path, target: Path, no_vectors: bool) -> None:
    """Copy a study to the new file TARGET, also while a run is going."""
    if target.exists():
        raise click.ClickException(f"{target}: this file exists. Choose another name.")
    Study(path).save_copy(target, vectors=not no_vectors)


@click.command()
@options.study
@click.argument("target", type=options.PATH, required=False)
def salvage(path: Path, target: Path | None) -> None:
    """Save all that can be read of a damaged study in the new file TARGET, or in one beside it."""
    note(str(follow(partial(salvaging, path, target))))
