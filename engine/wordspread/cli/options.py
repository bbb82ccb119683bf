"""Arguments and options that several commands share."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from wordspread.settings import (
    Estimator,
    FitOptions,
    Format,
    LineBreaks,
    ReadSettings,
    RunSettings,
    Sentences,
)

F = TypeVar("F", bound=Callable[..., Any])
Settings = TypeVar("Settings", ReadSettings, RunSettings, FitOptions)

PATH = click.Path(path_type=Path, readable=False)


def choice(choices: object) -> "click.Choice[str]":
    return click.Choice(get_args(choices), case_sensitive=False)


def given(base: Settings, options: dict[str, Any]) -> Settings:
    """`base` with the options that the user gave."""
    chosen = {field.name: options.get(field.name) for field in fields(base)}
    return replace(base, **{name: value for name, value in chosen.items() if value is not None})


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


study = click.argument("path", metavar="STUDY", type=PATH)
run = click.option("--run", metavar="RUN", help="The run's name. Default: the latest.")
corpus = click.option("--corpus", metavar="CORPUS", help="The corpus's name. Default: the latest.")
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
table_output = click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="FILE",
    help="Write a .csv or .xlsx file, with the settings.",
)
reading = _together(
    click.option("--sample", is_flag=True, help="Add the State of the Union addresses since 2010."),
    click.option("--language", metavar="L", help="A code such as en. Default: from the text."),
    click.option("--format", type=choice(Format), help="'text' reads every file as plain text."),
    click.option("--encoding", metavar="E", help="Such as utf-8. Default: from each file."),
    click.option(
        "--sentences", type=choice(Sentences), help="What finds sentences. Default: auto."
    ),
    click.option("--layout", type=choice(LineBreaks), help="Whether lines are joined."),
)
fitting = _together(
    click.option("--estimator", type=choice(Estimator), help="Default: the run's, or corrected."),
    click.option("--min-frequency", type=int, metavar="N", help="Default: the run's, or 10."),
    click.option("--max-rank", type=int, metavar="N", help="Default: the run's, or 20000."),
    click.option("--bin-size", type=int, metavar="N", help="Default: the run's, or up to 100."),
)
