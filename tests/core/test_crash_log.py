import subprocess
import sys

import pytest

import wordspread
from commands import call
from wordspread.core import crash_log


def test_a_commands_crash_is_logged_without_the_users_words(measured, monkeypatch):
    def failing(self, *arguments):
        try:
            {}["my secret diary"]
        except KeyError as error:
            raise ValueError(f"{self.path}") from error

    monkeypatch.setattr(wordspread.Study, "result", failing)
    with pytest.raises(ValueError, match="essays"):
        call("fit", measured.path)
    log = crash_log.read()
    assert all(part in log for part in ("ValueError", "KeyError", "wordspread.cli.results, line"))
    assert "secret" not in log and "essays" not in log


def test_a_mistake_of_the_users_is_no_crash(tmp_path):
    call("fit", tmp_path / "absent.wordspread", status=1)
    call("fit", "--no-such-option", status=2)
    call("fit", "--help")
    assert crash_log.read() == ""


def test_a_crash_inside_a_library_is_logged():
    script = "import faulthandler; from wordspread.core import crash_log as log; log.watch()\n"
    script += "def reading(text): faulthandler._sigsegv()\nreading('my secret diary')"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode
    assert "in reading" in crash_log.read() and "secret" not in crash_log.read()


def test_the_log_keeps_the_latest_and_stays_small(monkeypatch):
    monkeypatch.setattr(crash_log, "MOST_BYTES", 2000)
    for status in range(100):
        crash_log.record_ending(status)
    assert crash_log.read().endswith("status 99.") and len(crash_log.read()) < 2300
