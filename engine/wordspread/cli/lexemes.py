"""`train` and `cuts`."""

from pathlib import Path
from typing import Any

import click

from wordspread.cli import options
from wordspread.cli.display import PAUSED, follow, note, write_rows
from wordspread.core.progress import Progress
from wordspread.core.settings import expanded
from wordspread.export.charts import chart_table, export_chart
from wordspread.reading.lexeme_lists import lost_ids, read_lexeme_list
from wordspread.study import Study
from wordspread.training.folder import begun
from wordspread.training.outlook import Foreseen, Outlook
from wordspread.training.recipe import TRAINING_PRESETS, Size, TrainSettings
from wordspread.training.train import TrainingRequest, foreseeing, training
from wordspread.vectors.segment_scores import CAVEAT, scoring_cuts


@click.command()
@options.study
@click.option(
    "-o", "--output", type=options.PATH, metavar="FOLDER", required=True, help="New or empty."
)
@options.corpus
@click.option(
    "--preset", type=click.Choice(list(TRAINING_PRESETS)), help="Other options override it."
)
@click.option("--size", type=options.choice(Size), help="Default: tiny.")
@click.option("--steps", type=int, metavar="N", help="Default: 20 passes, or 20000 at most.")
@click.option("--words", type=options.PATH, metavar="FILE", help="The lexemes of the vocabulary.")
@click.option("--unidic", metavar="FOLDER", help="Where to look up a list's lexeme ids.")
@click.option("--min-frequency", type=int, metavar="N", help="Without a list. Default: 5.")
@click.option("--batch-size", type=int, metavar="N", help="In sentences. Default: 32.")
@click.option("--length", type=int, metavar="N", help="In tokens. Default: 128.")
@click.option("--predictions", type=int, metavar="N", help="The most in a sentence. Default: 20.")
@click.option("--learning-rate", type=float, metavar="X", help="Default: by the size.")
@click.option("--warmup-steps", type=int, metavar="N", help="Default: a tenth of the steps.")
@click.option("--seed", type=int, metavar="N", help="Default: 0.")
@options.device
@click.option("--workers", type=int, default=1, metavar="N", help="One for each GPU.")
@click.option("--estimate", is_flag=True, help="Only say how long it would take.")
def train(
    path: Path, output: Path, corpus: str | None, device: str, workers: int, **chosen: Any
) -> None:
    """Train a BERT that reads lexemes. The same command again resumes."""
    study, recipe = Study(path), begun(expanded(output))
    if chosen["words"] is not None:
        if chosen["min_frequency"] is not None:
            raise click.UsageError("Give --words or --min-frequency, not both.")
        text = study.get_corpus(corpus)
        unidic = chosen["unidic"] or text.settings.unidic
        chosen["words"], lost = read_lexeme_list(chosen["words"], text.language, unidic)
        if lost:
            note(lost_ids(lost))
    elif chosen["unidic"] is not None:
        raise click.UsageError(
            "Here --unidic only serves to look up the ids of --words. "
            "To find the corpus's words with it, give it to `wordspread add`."
        )
    base = recipe.settings if recipe else TrainSettings()
    settings = options.given(TRAINING_PRESETS.get(chosen["preset"], base), chosen)
    asked = TrainingRequest(study, output, settings, corpus, device, workers)
    if chosen["estimate"]:
        click.echo(_as_text(follow(lambda stop: foreseeing(asked, stop))))
        return
    result = follow(lambda stop: training(asked, stop), _tell_outlook)
    if not result.finished:
        note(f"Paused at step {result.curves.step:,}. The same command resumes it.")
        raise SystemExit(PAUSED)
    click.echo("\n".join(["On the held-out sentences:", *result.curves.verdicts()]))
    note(f"Wrote {output}. Its README.md describes the model, and curves.png shows its learning.")


def _as_text(outlook: Outlook) -> str:
    return "\n".join([outlook.time, *outlook.facts, outlook.caution])


def _tell_outlook(progress: Progress) -> str | None:
    if isinstance(progress, Foreseen) and progress.outlook:
        return _as_text(progress.outlook)
    return None


@click.command()
@click.argument("sentence")
@click.option("--model", metavar="FOLDER", required=True, help="A lexeme model.")
@options.device
@click.option(
    "-o", "--output", type=options.PATH, metavar="FILE", help="Write a table or a figure."
)
def cuts(sentence: str, model: str, device: str, output: Path | None) -> None:
    """Score a lexeme model's segment task at each cut point of a SENTENCE."""
    found = follow(lambda stop: scoring_cuts(sentence, model, None, device, stop))
    note(CAVEAT)
    if output is None:
        write_rows(chart_table(found.chart()), None, {})
    else:
        export_chart(found.chart(), output, found.describe())
        note(f"Wrote {output}.")
