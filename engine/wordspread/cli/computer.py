"""`models` and `doctor`."""

from pathlib import Path

import click

from wordspread import doctor as examination
from wordspread.cli.display import follow, note, write_rows
from wordspread.export.tables import Table
from wordspread.settings import RunSettings
from wordspread.vectors import cache, hub


@click.command()
@click.option("--add", metavar="ID", help="Download it now, for work without a network.")
@click.option("--remove", metavar="ID", help="Delete it, also for other programs.")
def models(add: str | None, remove: str | None) -> None:
    """List the suggested models and those that are downloaded, with their sizes."""
    if remove is not None:
        cache.remove(remove)
        note(f"Removed {remove}.")
    if add is not None:
        name = RunSettings(model=add).for_language("en").model
        follow(lambda stop: hub.fetch(name, None, stop))
    listed = cache.listed()
    columns = {
        "model": [one.name for one in listed],
        "downloaded": [int(one.whole) for one in listed],
        "megabytes": [round(one.size / 1e6) for one in listed],
    }
    write_rows(Table("models", columns), None, {})  # type: ignore[arg-type]


@click.command()
def doctor() -> None:
    """Check the device, driver, display, fonts, extras, models and disk, and say what to mend."""
    findings = examination.examine(Path())
    click.echo(examination.as_text(findings))
    if any(one.remedy for one in findings):
        raise SystemExit(1)
