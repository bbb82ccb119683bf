"""`experiment`, `queue` and `derive`."""

from pathlib import Path
from typing import Any

import click

from wordspread.cli import options
from wordspread.cli.display import PAUSED, follow, note, write_rows
from wordspread.core.run_records import QueuedRun
from wordspread.core.settings import Place
from wordspread.core.wording import counted
from wordspread.experiments import plans
from wordspread.experiments.queue import Queue
from wordspread.experiments.slopes import slope_columns
from wordspread.export.tables import Table
from wordspread.study import Study

_KINDS = ("sizes", "shuffled", "field", "layers", "same-size")


@click.command()
@options.study
@click.argument("kind", type=click.Choice(_KINDS))
@click.argument("what", metavar="[FIELD | LAYERS | CORPUS...]", nargs=-1)
@options.corpus
@click.option("--same-size", is_flag=True, help="Cut a field's parts to the smallest one's size.")
@click.option("--later", is_flag=True, help="Only queue the runs.")
@options.measuring
@options.fitting
def experiment(
    path: Path, kind: str, what: tuple[str, ...], corpus: str | None, later: bool, **chosen: Any
) -> None:
    """Queue the runs of an experiment, measure them, and list their slopes."""
    wanted = {"field": "one field", "layers": "the layers, such as 0,4,8-12 or all"}.get(kind)
    if kind != "same-size" and len(what) != bool(wanted):
        raise click.UsageError(f"After {kind}, give {wanted or 'only options'}.")
    if chosen["same_size"] and kind != "field":
        raise click.UsageError("--same-size goes with a field.")
    for own in {"sizes": ("model", "layer"), "layers": ("layer",)}.get(kind, ()):
        if chosen[own] is not None:
            raise click.UsageError(f"This experiment sets --{own} itself.")
    study, device = Study(path), options.take_place(chosen)
    several = [study.get_corpus(name) for name in what] if kind == "same-size" else []
    run = plans.one_run(
        several[0] if several else study.get_corpus(corpus), *options.run_choices(chosen)
    )
    match kind:
        case "sizes":
            entries = plans.model_sizes(study, run)
        case "shuffled":
            entries = plans.shuffled_control(run)
        case "field":
            entries = plans.by_field(study, run, what[0], equal=chosen["same_size"])
        case "layers":
            entries = plans.by_layer(run, what[0])
        case _:
            entries = plans.equal_sizes(run, several)
    ids = {entry.id for entry in Queue(study).add(entries)}
    note(f"Queued {counted('%n run(s)', len(ids))}.")
    if not later:
        _work(study, device, ids)


def _work(study: Study, device: Place, listed: set[int] | None) -> None:
    turns = follow(lambda stop: Queue(study).running(device=device, stop=stop))
    corpora, runs = study.corpora(), {run.id: run for run in study.runs()}
    failed = [entry for entry in turns if entry.state == "failed"]
    for entry in failed:
        note(f"Failed: {entry.title(corpora)}. {entry.problem}")
    if turns and turns[-1].state == "waiting":
        note("Paused. Its work is saved, and `wordspread queue STUDY --start` goes on.")
        raise SystemExit(PAUSED)
    own = [entry for entry in turns if listed is None or entry.id in listed]
    if results := [
        study.result(runs[run]) for entry in own for run in entry.run_ids if run in runs
    ]:
        write_rows(Table("slopes", slope_columns(results)), None, {})
    if failed:
        raise SystemExit(1)


@click.command()
@options.study
@click.option("--start", is_flag=True, help="Measure what is waiting.")
@click.option("--move", type=(int, int), metavar="FROM TO", help="By the places that are listed.")
@click.option("--drop", type=int, metavar="PLACE", multiple=True, help="Its runs stay.")
@click.option("--retry", is_flag=True, help="Let the failed ones wait again.")
@options.place
def queue(
    path: Path,
    start: bool,
    move: tuple[int, int] | None,
    drop: tuple[int, ...],
    retry: bool,
    **chosen: Any,
) -> None:
    """List the queue of runs, change it, or go on with it."""
    study = Study(path)
    line, entries = Queue(study), Queue(study).entries()

    def at(place: int) -> QueuedRun:
        if not 1 <= place <= len(entries):
            raise click.UsageError(f"The queue has no place {place}.")
        return entries[place - 1]

    dropped = [at(place) for place in drop]
    if move is not None:
        line.move(at(move[0]), entries.index(at(move[1])))
    if retry:
        line.add([entry for entry in entries if entry.state == "failed"])
    if dropped:
        line.remove(dropped)
    if start:
        _work(study, options.take_place(chosen), None)
        return
    entries, corpora = line.entries(), study.corpora()
    columns = {
        "place": range(1, len(entries) + 1),
        "experiment": [entry.experiment for entry in entries],
        "run": [entry.title(corpora) for entry in entries],
        "state": [entry.state for entry in entries],
        "problem": [entry.problem for entry in entries],
    }
    write_rows(Table("queue", columns), None, {})  # type: ignore[arg-type]


@click.command()
@options.study
@options.corpus
@click.option("--shuffle", is_flag=True, help="Put all its tokens in random order.")
@click.option("--words", type=int, metavar="N", help="Take random sentences up to so many words.")
@click.option("--seed", type=int, default=0, metavar="N", help="Default: 0.")
@click.option("--name", metavar="CORPUS", help="Default: after the corpus.")
def derive(
    path: Path, corpus: str | None, shuffle: bool, words: int | None, seed: int, name: str | None
) -> None:
    """Make a shuffled corpus, or one that is cut to a size."""
    if shuffle == (words is not None):
        raise click.UsageError("Give either --shuffle or --words.")
    study = Study(path)
    made = follow(lambda stop: study.deriving(corpus, words=words, seed=seed, name=name, stop=stop))
    click.echo(f"{made.name}: {made.size}.")
