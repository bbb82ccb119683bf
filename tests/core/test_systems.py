"""Windows' ways, as far as they can be tried on any system. `tests/installer` has the rest."""

import sys
from pathlib import PureWindowsPath

import pytest

from commands import call
from wordspread.core import systems
from wordspread.core.errors import cannot_write
from wordspread.store import journal


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(systems, "ON_WINDOWS", True)


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\texts\土手.txt", r"C:\texts\土手.txt"),
        ("--name=essays, BERT base", '"--name=essays, BERT base"'),
        ("--where=year>2000", '"--where=year>2000"'),
        ('--where=title = "a & b"', '"--where=title = ""a & b"""'),
        ("my texts\\", '"my texts\\\\"'),
        ("", '""'),
    ],
)
def test_a_command_is_quoted_for_windows(on_windows, word, quoted):
    assert systems.command_line(["wordspread", word]) == f"wordspread {quoted}"


@pytest.mark.parametrize(
    ("usual", "unlimited"),
    [(r"C:\a\b", r"\\?\C:\a\b"), (r"\\server\share\a", r"\\?\UNC\server\share\a")],
)
def test_a_long_path_takes_the_form_without_a_limit(on_windows, usual, unlimited):
    assert systems.within_reach(short := PureWindowsPath(usual)) is short
    tail = "\\folder" * 40
    assert str(long := systems.within_reach(PureWindowsPath(usual + tail))) == unlimited + tail
    assert str(systems.within_reach(long)) == unlimited + tail
    assert systems.usual_form(str(long)) == usual + tail
    assert journal.address(long, "mode=ro").startswith("file:%5C%5C%3F%5C")


def test_wildcards_name_files_but_brackets_are_letters(on_windows, study, tmp_path):
    for name in ("a[1].txt", "a1.txt", "b.txt"):
        (tmp_path / name).write_text(f"This is the text of {name}.")
    call("add", study.path, tmp_path / "a[1].txt", tmp_path / "b*")
    assert [one.name for one in study.documents()] == ["a[1].txt", "b.txt"]
    assert "no such file" in call("add", study.path, tmp_path / "c*", status=1).stderr


@pytest.mark.parametrize(
    ("code", "name", "is_open"), [(5, "a", True), (32, "a", True), (5, "", False)]
)
def test_only_a_file_that_is_open_is_said_to_be(tmp_path, code, name, is_open):
    (tmp_path / "a").touch()
    error = PermissionError(13, "Access is denied", "draft", None, str(tmp_path / name))
    error.winerror = code
    assert ("such as Excel" in cannot_write("a", error)[0]) == is_open


def test_a_program_without_a_console_can_print(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    systems.supply_missing_streams()
    with sys.stdout as supplied:
        assert supplied.write("土手") == 2
