"""The commands that make a result again, from the text on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from pathlib import Path

from wordspread.analysis.result import Result, fit_of, run_of
from wordspread.core.errors import SettingsError
from wordspread.core.records import Corpus
from wordspread.core.safe_writing import AnyPath
from wordspread.core.settings import FitOptions, ReadSettings, RunSettings
from wordspread.core.systems import command_line
from wordspread.corpora import conditions, sample
from wordspread.experiments.methods import public_name
from wordspread.reading.word_lists import english_function_words
from wordspread.study import Study

STUDY = "again.wordspread"
_MOST_PATHS = 30


def _command(*words: str) -> str:
    return command_line(["wordspread", *words])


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
            yield f"{flag}={public_name(value) if name in ('model', 'unidic') else value}"


def _tail(path: Path, others: set[Path]) -> str:
    """Return a file's name with as few folders as tell it apart, since strangers read reports."""
    size, others = 1, others - {path}
    while any(other.parts[-size:] == path.parts[-size:] for other in others):
        size += 1
    return "/".join([".", *path.parts[1:][-size:]])


def _choosing(study: Study, part: Corpus, whole: Corpus) -> Iterator[str]:
    listed, own = study.catalogue(whole), study.documents(part)
    try:
        chosen = [listed.documents[at] for at in conditions.choose(listed, part.selection or "")]
    except SettingsError:
        chosen = []
    # A line that would choose other documents is switched off.
    off = "# The metadata has changed since this was chosen: " if chosen != own else ""
    names = f"--corpus={whole.name}", f"--where={part.selection}", f"--name={part.name}"
    yield off + _command("subcorpus", STUDY, *names)


def _making(
    study: Study, corpus: Corpus, known: Mapping[int, Corpus], made: set[int]
) -> Iterator[str]:
    """Yield the commands for a corpus and its origins, but for those that are `made` already."""
    if corpus.id in made:
        return
    made.add(corpus.id)
    name = f"--name={corpus.name}"
    if (how := corpus.derivation) is not None:
        yield from _making(study, origin := known[how.origin_id], known, made)
        kind = "--shuffle" if how.words is None else f"--words={how.words}"
        yield _command("derive", STUDY, f"--corpus={origin.name}", kind, f"--seed={how.seed}", name)
    elif corpus.parent_id is not None:
        yield from _making(study, whole := known[corpus.parent_id], known, made)
        yield from _choosing(study, corpus, whole)
    else:
        every = {path for one in known.values() if not one.parent_id for path in study.paths(one)}
        own_paths = study.paths(corpus)
        paths = [path.name for path in own_paths]
        samples = {f"--{key}": own for key, (_, own) in sample.samples().items()}
        given = [flag for flag, own in samples.items() if [path.name for path in own] == paths]
        few = own_paths if len(paths) <= _MOST_PATHS else []
        paths = given or [_tail(one, every) for one in few] or [f"FOLDER-{corpus.id}"]
        reading = _options(corpus.settings, ReadSettings(language=corpus.settings.language), {})
        yield _command("add", STUDY, *paths, name, f"--language={corpus.language}", *reading)


def commands(
    study: Study, results: Sequence[Result], listed: int, dictionary: AnyPath | None
) -> tuple[list[str], dict[str, Sequence[str]]]:
    """Return the lines to type, and the words of each list that they name.

    The first `listed` results are side by side, and the rest are their controls.
    """
    refits: list[tuple[str, ...]] = []
    lines: list[str] = []
    known, made = {one.id: one for one in study.corpora()}, set[int]()
    lists: dict[str, Sequence[str]] = {}
    for result in results:
        run, options = run_of(result), fit_of(result).options
        # Where the fit options chose no sample, the run may as well start with these.
        first = run.fit_options if run.settings.samples or run.kept_sample else options
        chosen = (
            *_options(run.settings, RunSettings(), lists),
            *_options(first, FitOptions(), lists),
        )
        lines += _making(study, result.corpus, known, made)
        names = f"--corpus={result.corpus.name}", f"--name={run.name}"
        lines.append(_command("run", STUDY, *names, *chosen))
        refit = tuple(_options(options, first, lists))
        lines.append(_command("fit", STUDY, f"--run={run.name}", *refit))
        if len(refits) < listed:
            refits.append(refit)
            if dictionary is not None:
                senses = f"./{Path(dictionary).absolute().name}"
                lines.append(_command("dictionary", STUDY, senses, f"--run={run.name}", *refit))
    if listed > 1 and len(set(refits)) == 1:  # The command has one set of options for all.
        runs = [f"--run={run_of(result).name}" for result in results[:listed]]
        shared = ["--shared-words"] if fit_of(results[0]).shared else []
        lines.append(_command("slopes", STUDY, *runs, *shared, *refits[0]))
    return list(dict.fromkeys(lines)), lists
