"""Progress, notes and readouts in a terminal."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click
from rich import progress as bars
from rich.console import Console

from wordspread.analysis import readout
from wordspread.analysis.law import Fit
from wordspread.progress import Progress, StopFlag, Work, describe_duration, finish
from wordspread.records import Run

T = TypeVar("T")

_LOG_SECONDS = 15


def note(text: str) -> None:
    click.echo(text, err=True)


def follow(work: Callable[[StopFlag], Work[T]]) -> T:
    """Do the work behind a progress bar. Ctrl+C or SIGTERM sets its stop flag."""
    console = Console(stderr=True)
    with _stop_on_signal() as stop, _bar(console) if console.is_terminal else _log() as report:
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
    parts = [
        progress.done is not None and f"{progress.done:.0%}",
        progress.tokens_per_second and f"{progress.tokens_per_second:,.0f} tokens/s",
        progress.seconds_left and f"{describe_duration(progress.seconds_left)} left",
        progress.device,
    ]
    return ", ".join(part for part in parts if isinstance(part, str))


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
    """For a log file: a line for each stage, and one now and then within it."""
    stage, written = "", 0.0

    def report(progress: Progress) -> None:
        nonlocal stage, written
        name = progress.stage.partition(":")[0]
        if name != stage or time.monotonic() - written > _LOG_SECONDS:
            stage, written = name, time.monotonic()
            note(": ".join(filter(None, [progress.stage, _details(progress)])))

    yield report


def warn_if_unfinished(run: Run | None) -> None:
    if run is not None and not run.finished:
        note(f"The run {run.name!r} is unfinished, so these numbers are provisional.")


def print_fit(run: Run, fit: Fit) -> None:
    rows = {"Run": run.name, "Verdict": f"{fit.verdict.value}. {readout.explanation(fit)}"}
    if line := fit.line:
        rows |= {
            "Slope δ": f"{readout.signed(line.slope)} (95% interval {readout.interval(line)})",
            "Intercept": readout.signed(line.intercept),
            "R²": f"{line.r_squared:.3f} (unbinned {line.r_squared_unbinned:.3f})",
            "p": readout.p_value(line),
        }
    rows["Words"] = f"{fit.words:,} with f ≥ {fit.options.min_frequency}"
    if line:
        rows["Bins"] = f"{fit.bins:,} of {fit.bin_size:,} words"
    rows["Estimator"] = fit.options.estimator
    for name, value in rows.items():
        click.echo(f"{name:<10} {value}")
