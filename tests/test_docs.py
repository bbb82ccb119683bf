"""The manual names every command and option, and its examples work."""

import re
import shlex

import pytest
from click.testing import CliRunner

import wordspread
from support import ROOT
from wordspread.cli import main

DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", main.commands)
def test_every_command_and_option_is_documented(name):
    page = (DOCS / "command-line.md").read_text("utf-8")
    options = [flag for part in main.commands[name].params for flag in part.opts if flag[0] == "-"]
    assert f"| `{name} {main.commands[name].params[0].human_readable_name}" in page
    assert [flag for flag in options if f"`{flag}" not in page] == []


def test_the_command_line_examples_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks("command-line.md", "sh")).splitlines():
        result = CliRunner().invoke(main, shlex.split(line)[1:])
        assert result.exit_code == 0, result.output
    assert {"words.csv", "law.pdf"} <= {path.name for path in tmp_path.iterdir()}
    assert wordspread.Study("demo.wordspread").get_corpus().documents == 14


def test_the_python_examples_work(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("python.md", "python")), {})
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].startswith("('the', 'and', 'to')")
    assert lines[-1] == "False"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
