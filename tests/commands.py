"""Call the command line in this process."""

import csv
import io

from click.testing import CliRunner

from wordspread.cli import main


def call(*arguments, status=0):
    result = CliRunner().invoke(main, [str(part) for part in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def rows(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))
