"""`models` and `doctor`."""

from pathlib import Path
from typing import Any

import click

from wordspread import doctor as examination
from wordspread.cli.display import follow, note, write_rows
from wordspread.core.settings import RunSettings
from wordspread.export.tables import Table
from wordspread.models import cache, folders, hub
from wordspread.vectors import cuda_build


@click.command()
@click.option("--add", metavar="ID", help="Download it now, or mend its damaged files.")
@click.option("--remove", metavar="ID", help="Delete it for all programs, or unlist a folder.")
@click.option("--lexemes", metavar="FOLDER", help="Note in it that its model reads lexemes.")
@click.option("--language", metavar="L", help="With --lexemes. Default: ja.")
@click.option("--unidic", metavar="FOLDER", help="With --lexemes. Default: UniDic 2.1.2.")
@click.option("--length", type=int, metavar="N", help="With --lexemes. Default: 128.")
def models(add: str | None, remove: str | None, lexemes: str | None, **about: Any) -> None:
    """List the suggested models, the downloaded ones and your own, with their sizes."""
    if lexemes is not None:
        folders.declare_lexemes(lexemes, **about)
        note(f"{lexemes} now says that it reads lexemes.")
    elif set(about.values()) != {None}:
        raise click.UsageError("--language, --unidic and --length go with --lexemes.")
    if remove is not None:
        cache.remove(remove)
        kept = hub.is_folder(RunSettings(model=remove).model)
        note(f"Removed {remove} from the list. Its files stay." if kept else f"Removed {remove}.")
    if add is not None:
        name = RunSettings(model=add).for_language("en").model
        follow(lambda stop: hub.fetch_or_mend(name, stop))
    listed = [*cache.listed(), *cache.own()]
    columns = {
        "model": [one.name for one in listed],
        "downloaded": [int(one.whole) for one in listed],
        "megabytes": [round(one.size / 1e6) for one in listed],
    }
    write_rows(Table("models", columns), None, {})  # type: ignore[arg-type]


@click.command()
@click.option("--fetch-cuda", is_flag=True, help="On Windows: download what an NVIDIA GPU needs.")
def doctor(fetch_cuda: bool) -> None:
    """Check the device, driver, display, fonts, extras, models and disk, and say what to mend."""
    if fetch_cuda:
        follow(cuda_build.fetching)
        note("The GPU is ready. Wordspread uses it from its next start.")
        return
    findings = examination.examine(Path())
    click.echo(examination.as_text(findings))
    if any(one.remedy for one in findings):
        raise SystemExit(1)
