"""`add` and `run`."""

import os
from glob import glob
from pathlib import Path
from typing import Any

import click

from wordspread.cli import options
from wordspread.cli.display import PAUSED, follow, note, show_fit
from wordspread.cli.options import given
from wordspread.core import systems
from wordspread.core.progress import describe_duration
from wordspread.core.records import Corpus, describe_notes
from wordspread.core.settings import QUICK_USES, FitOptions, ReadSettings, presets
from wordspread.core.wording import counted
from wordspread.corpora import sample as sample_corpus
from wordspread.reading.formats import READERS
from wordspread.study import Study
from wordspread.text.languages import language_name

_SKIPPED_SHOWN = 10


def _with_wildcards(_: click.Context, __: click.Parameter, paths: tuple[Path, ...]) -> Any:
    """Find the files that * and ? stand for. Windows' terminals leave that to each program."""
    if not systems.ON_WINDOWS:
        return paths
    found: list[Path] = []
    for path in paths:
        pattern = os.path.expanduser(path).replace("[", "[[]")  # noqa: PTH111 (as in `expanded`)
        found += [Path(name) for name in glob(pattern)] or [path]  # noqa: PTH207 (may be absolute)
    return tuple(found)


paths_argument = click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=options.PATH, callback=_with_wildcards
)


@click.command()
@options.study
@paths_argument
@click.option("--name", metavar="CORPUS", help="Default: the folder's or the file's name.")
@options.reading
def add(path: Path, paths: tuple[Path, ...], name: str | None, **chosen: Any) -> None:
    """Import files, folders and archives as a corpus, creating the study if need be."""
    study = Study(path)
    corpus = _add(study, paths, _samples(chosen), name, given(ReadSettings(), chosen))
    _attach(study, corpus, chosen["metadata"])
    click.echo(_size(corpus))


@click.command()
@options.study
@paths_argument
@options.corpus
@options.where
@click.option("--name", metavar="RUN", help="Default: after the corpus and the model.")
@options.measuring
@click.option("--shuffle", is_flag=True, default=None, help="Measure its tokens in random order.")
@click.option("--again", is_flag=True, help="Measure a run that has no vectors anew, beside it.")
@click.option("--estimate", is_flag=True, help="Only say how long the run would take.")
@options.fitting
@options.reading
def run(
    path: Path,
    paths: tuple[Path, ...],
    corpus: str | None,
    name: str | None,
    estimate: bool,
    again: bool,
    **chosen: Any,
) -> None:
    """Measure a corpus, adding PATHs first. The same command again resumes."""
    own_device = chosen["device"]
    sample, device = _samples(chosen), options.take_place(chosen)
    reading = given(presets()[chosen["preset"] or "default"].reading, chosen)
    settings, fit_options = options.run_choices(chosen)
    study = Study(path)
    if paths or sample:
        text = _add(study, paths, sample, corpus, reading)
        note(_size(text))
    else:
        text = study.get_corpus(corpus)
        _check_reading(text, reading, given(text.settings, chosen))
    _attach(study, text, chosen["metadata"])
    if chosen["where"] is not None:
        text = study.subcorpus(chosen["where"], text)
        note(f"{text.name}: {text.size}.")

    if chosen["shuffle"] and not estimate:
        text = follow(lambda stop: study.deriving(text, seed=settings.seed, stop=stop))

    if estimate:
        times = follow(
            lambda stop: study.estimating(
                settings, fit_options, corpus=text, device=own_device, stop=stop
            )
        )
        click.echo(f"This run: about {describe_duration(times.seconds)} on the {times.device}.")
        quick = describe_duration(times.quick_seconds)
        click.echo(f"With --uses-per-word {QUICK_USES}: about {quick}.")
        click.echo(f"With --first-look: about {describe_duration(times.first_look_seconds)}.")
        return

    only_named = not (paths or sample or corpus) and all(value is None for value in chosen.values())
    if only_named and name in [known.name for known in study.runs()]:
        going_on = study.measuring_again if again else study.resuming
        measured = follow(lambda stop: going_on(name, device=device, stop=stop))
    else:
        # Without fit options, the command resumes a run whatever that run's are.
        asked = chosen["preset"] or any(chosen[key] is not None for key in vars(FitOptions()))
        measured = follow(
            lambda stop: study.running(
                settings,
                fit_options if asked else None,
                corpus=text,
                name=name,
                device=device,
                stop=stop,
                again=again,
            )
        )
    if name not in (None, measured.name):
        note(f"The run {name!r} stays as it was. The new one is {measured.name!r}.")
    if not measured.finished:
        note(f"Paused {measured.name!r}. Its work is saved, and the same command resumes it.")
        raise SystemExit(PAUSED)
    if measured.as_measured != measured.settings and measured.model_tokens:
        note(
            "It was measured in float32. The lower precision is not in this hardware, would "
            "change this model's diversities by over 1%, or could not be checked on so little text."
        )
    show_fit(study, study.result(measured))


def _samples(chosen: dict[str, Any]) -> list[str]:
    """Take the samples that are asked for out of the options."""
    return [key for key in sample_corpus.samples() if chosen.pop(key.replace("-", "_"))]


def _add(
    study: Study,
    paths: tuple[Path, ...],
    sample: list[str],
    name: str | None,
    settings: ReadSettings,
) -> Corpus:
    if bool(paths) + len(sample) != 1:
        raise click.UsageError("Give either the paths of some text, or --sample.")
    for key in sample:
        own_name, own_paths = sample_corpus.samples()[key]
        name, paths = name or own_name, tuple(own_paths)
    corpus = follow(lambda stop: study.adding(paths, settings, name=name, stop=stop))
    files = study.files(corpus)
    skipped = [file for file in files if file.skipped]
    for file in skipped[:_SKIPPED_SHOWN]:
        note(f"Skipped {file.name}: {file.skipped}")
    if len(skipped) > _SKIPPED_SHOWN:
        note(f"Skipped {len(skipped) - _SKIPPED_SHOWN:,} more. `wordspread files` lists them.")
    if corpus.formats != ("text",) or corpus.language != "en":
        formats = ", ".join(READERS[name].title for name in corpus.formats)
        note(f"Read as {language_name(corpus.language)}: {formats}.")
    if notes := describe_notes(files):
        note(f"Left out or changed ({notes}).")
    for other in study.corpora():
        twin = (other.fingerprint, other.settings.side) == (corpus.fingerprint, "corrected")
        if twin and other != corpus and other.source_id is None:
            note(_size(other))
    return corpus


def _attach(study: Study, corpus: Corpus, table: Path | None) -> None:
    if table is not None:
        note(str(study.add_metadata(table, corpus)))


def _check_reading(corpus: Corpus, preset: ReadSettings, asked: ReadSettings) -> None:
    if asked != corpus.settings:
        raise click.UsageError(
            "--language, --format, --encoding and the other reading options apply when text is "
            "added. "
            "Give the text's paths with them."
        )
    if mismatch := corpus.differs_from(preset):
        note(f"{mismatch} Give the text's paths to add it again.")


def _size(corpus: Corpus) -> str:
    skipped = f", {corpus.skipped:,} skipped" if corpus.skipped else ""
    documents = f" with {corpus.documents:,} documents" if corpus.documents != corpus.files else ""
    return (
        f"{corpus.name}: {corpus.size} ({', '.join(corpus.splitters)}); "
        f"{counted('%n file(s)', corpus.files)} read{documents}{skipped}."
    )
