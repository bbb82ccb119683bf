"""The `wordspread` command: arguments in, text out."""

import io
import sys
from typing import Any

import click

from wordspread.cli import (
    checks,
    choosing,
    computer,
    experiments,
    lexemes,
    measuring,
    ratings,
    results,
    senses,
    tidying,
    time_line,
    uses,
)
from wordspread.core import crash_log
from wordspread.core.errors import WordspreadError, cannot_write


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # In the order of use.

    def main(self, *args: Any, **options: Any) -> Any:
        crash_log.watch()
        # Tables and messages are UTF-8 with plain line ends, whatever the system's habits.
        for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=errors, newline="\n")
        options["windows_expand_args"] = False  # It would turn the query *ing into files' names.
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except WordspreadError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # `| head` has seen enough, and click ends quietly.
        except OSError as error:
            problem = cannot_write(error.filename or "The output", error)
            sys.stdout = io.StringIO()  # Or Python would try the failed write again as it exits.
            raise click.ClickException(" ".join(problem)) from error
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            crash_log.record(error)
            raise
        return result


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wordspread")
def main() -> None:
    """Test whether frequent words have more meanings, without a dictionary.

    \b
    wordspread run speeches.wordspread speeches/
    wordspread plot speeches.wordspread -o law.pdf
    """


for _command in (
    *(measuring.add, measuring.run),
    *(results.fit, results.words, results.bins, results.plot, results.info, results.files),
    *(experiments.experiment, experiments.queue, experiments.derive),
    *(checks.slopes, checks.check, checks.dictionary, checks.compare, checks.report),
    *(uses.uses, uses.word, uses.clusters, uses.label, senses.senses),
    *(senses.collocates, senses.neighbours, time_line.timeline, time_line.changes, ratings.ratings),
    *(lexemes.train, lexemes.cuts),
    *(choosing.documents, choosing.metadata, choosing.subcorpus, choosing.split),
    *(tidying.rename, tidying.remove, tidying.drop_vectors, tidying.copy, tidying.salvage),
    *(computer.models, computer.doctor),
):
    main.add_command(_command)
