"""The commands that make a result again, from the text on."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import fields

from wordspread import sample
from wordspread.corpus.word_lists import english_function_words
from wordspread.experiments.methods import public_name
from wordspread.export.provenance import Result, fit_of, run_of
from wordspread.records import Corpus
from wordspread.settings import FitOptions, ReadSettings, RunSettings
from wordspread.study import Study

STUDY = "again.wordspread"
_MOST_PATHS = 30


def _command(*words: str) -> str:
    return shlex.join(["wordspread", *words])


def _options(
    settings: ReadSettings | RunSettings | FitOptions,
    unlike: object,
    lists: dict[str, Sequence[str]],
) -> Iterator[str]:
    for name in (field.name for field in fields(settings)):
        value, flag = getattr(settings, name), f"--{name.replace('_', '-')}"
        if value == getattr(unlike, name):
            continue
        if name == "drop_words" and set(value) == set(english_function_words()):
            yield "--drop-function-words"
        elif name.endswith("_words") and value:
            known = {tuple(words): file for file, words in lists.items()}
            lists[file := known.get(value, f"words-{len(lists) + 1}.txt")] = value
            yield f"{flag}={file}"
        elif name == "pos":
            yield f"{flag}={','.join(value) or 'all'}"
        elif isinstance(value, tuple):
            yield from (f"{flag}={one}" for one in value)
        elif value is True:
            yield flag
        elif value is not None:
            yield f"{flag}={public_name(value) if name == 'model' else value}"


def _making(study: Study, corpus: Corpus) -> Iterator[str]:
    """Files are given by their names alone, since a report is for other people's eyes."""
    known, name = {one.id: one for one in study.corpora()}, f"--name={corpus.name}"
    if (how := corpus.derivation) is not None:
        yield from _making(study, origin := known[how.origin_id])
        kind = "--shuffle" if how.words is None else f"--words={how.words}"
        yield _command("derive", STUDY, f"--corpus={origin.name}", kind, f"--seed={how.seed}", name)
    elif corpus.parent_id is not None:
        yield from _making(study, whole := known[corpus.parent_id])
        where = f"--where={corpus.selection}"
        yield _command("subcorpus", STUDY, f"--corpus={whole.name}", where, name)
    else:
        paths = [path.name for path in study.paths(corpus)]
        samples = {
            "--sample": sample.sample_paths(),
            "--older-sample": sample.sample_paths(older=True),
        }
        given = [flag for flag, own in samples.items() if [path.name for path in own] == paths]
        paths = given or [f"./{one}" for one in paths] * (len(paths) <= _MOST_PATHS) or ["FOLDER"]
        reading = _options(corpus.settings, ReadSettings(language=corpus.settings.language), {})
        yield _command("add", STUDY, *paths, name, f"--language={corpus.language}", *reading)


def commands(study: Study, results: Sequence[Result]) -> tuple[list[str], dict[str, Sequence[str]]]:
    """The lines to type, and the words of each list that they name."""
    lines: list[str] = []
    lists: dict[str, Sequence[str]] = {}
    for result in results:
        run, options = run_of(result), fit_of(result).options
        # A full run's fit options only say how to fit, so it may as well start with these.
        first = run.fit_options if run.quick else options
        chosen = (
            *_options(run.settings, RunSettings(), lists),
            *_options(first, FitOptions(), lists),
        )
        lines += _making(study, result.corpus)
        names = f"--corpus={result.corpus.name}", f"--name={run.name}"
        lines.append(_command("run", STUDY, *names, *chosen))
        lines.append(_command("fit", STUDY, f"--run={run.name}", *_options(options, first, lists)))
    return list(dict.fromkeys(lines)), lists
