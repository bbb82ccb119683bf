"""Progress, notes and readouts in a terminal."""

import json
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from rich import progress as bars
from rich.console import Console

from wordspread.analysis import caveats, readout
from wordspread.analysis.result import Result, fit_of, provenance, run_of
from wordspread.cli.options import given
from wordspread.core.look_ahead import on_several_cores
from wordspread.core.progress import Progress, StopFlag, Work, finish
from wordspread.core.run_records import Run
from wordspread.core.systems import command_line
from wordspread.experiments.control import find_control
from wordspread.export import tables
from wordspread.study import Study

T = TypeVar("T")

PAUSED = 130
_LOG_SECONDS = 15


def note(text: str) -> None:
    click.echo(text, err=True)


def follow(
    work: Callable[[StopFlag], Work[T]], remark: Callable[[Progress], str | None] | None = None
) -> T:
    """Do the work behind a progress bar. Ctrl+C or SIGTERM sets its stop flag."""
    console = Console(stderr=True)
    with _stop_on_signal() as stop, _bar(console) if console.is_terminal else _log() as show:

        def report(progress: Progress) -> None:
            if text := progress.note or (remark and remark(progress)):
                console.print(text, markup=False, emoji=False, highlight=False, soft_wrap=True)
            show(progress)

        return finish(work(stop), report)


@contextmanager
def _stop_on_signal() -> Iterator[threading.Event]:
    stop = threading.Event()

    def handle(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt  # The second one does not wait.
        stop.set()

    before = {number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _details(progress: Progress) -> str:
    return ", ".join(filter(None, [*progress.details(), progress.device]))


@contextmanager
def _bar(console: Console) -> Iterator[Callable[[Progress], None]]:
    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TextColumn("{task.fields[details]}", markup=False),
        console=console,
        transient=True,
        refresh_per_second=4,
    ) as display:
        task = display.add_task("", total=None, details="")

        def report(progress: Progress) -> None:
            display.tasks[0].total = None if progress.done is None else 1
            done, details = progress.done or 0, _details(progress)
            display.update(task, description=progress.stage, completed=done, details=details)

        yield report


@contextmanager
def _log() -> Iterator[Callable[[Progress], None]]:
    """Report to a log file: a line for each stage, and one now and then within it."""
    stage, written = "", 0.0

    def report(progress: Progress) -> None:
        nonlocal stage, written
        name = progress.stage.partition(":")[0]
        if name != stage or time.monotonic() - written > _LOG_SECONDS:
            stage, written = name, time.monotonic()
            note(": ".join(filter(None, [progress.stage, _details(progress)])))

    yield report


def write_table(table: tables.Table, result: Result, output: Path | None, **chosen: object) -> None:
    write_rows(table, output, provenance(result.describe() | chosen))


def write_rows(table: tables.Rows, output: Path | None, settings: dict[str, Any]) -> None:
    if output is None:
        tables.write_csv(table, sys.stdout)
    else:
        tables.save_table(table, output, settings)
        note(f"Wrote {output}.")


def warn_if_unfinished(run: Run | None) -> None:
    if run is not None and not run.finished:
        note(f"The run {run.name!r} is unfinished, so these numbers are provisional.")


def fitted(study: Study, name: str | None, chosen: dict[str, Any]) -> Result:
    return all_fitted(study, [name], chosen)[0]


def all_fitted(study: Study, names: Sequence[str | None], chosen: dict[str, Any]) -> list[Result]:
    """Fit these runs with the options chosen, and say what the user should know about each."""

    def fit(name: str | None) -> Result:
        run = study.get_run(name)
        return study.result(run, given(run.fit_options, chosen))

    results = list(on_several_cores(fit, names))
    for result in results:
        _warn_about(study, result)
    return results


def _warn_about(study: Study, result: Result) -> None:
    warn_if_unfinished(run := run_of(result))
    if run.keeping is None:
        again = command_line(["wordspread", "run", str(study.path), "--name", run.name, "--again"])
        note(f"The run {run.name!r} is from an older version, and its slope is overstated.")
        note(f"To measure it again: {again}")
    if result.fit is not None and result.fit.cut_short:
        note(f"Fitted: {readout.filter_note(result.fit)}. A run started with this filter has more.")


def show_fit(study: Study, result: Result, *, as_json: bool = False) -> None:
    fit, control = fit_of(result), find_control(study, result)
    if as_json:
        for text in caveats.notes(result.table, fit):
            note(text)
        click.echo(json.dumps(fit.summary() | (control.summary() if control else {}), indent=2))
    else:
        said = control.in_words() if control else None
        click.echo(readout.as_text(run_of(result), result.table, fit, said))
