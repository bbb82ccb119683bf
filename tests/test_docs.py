"""The manual names every command and option, and its examples work."""

import re
import shlex
from importlib.metadata import version

import pytest
import yaml
from click.testing import CliRunner

import wordspread
from commands import call
from support import ROOT, prose
from wordspread.cli import main
from writers import WRITERS

DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", main.commands)
def test_every_command_and_option_is_documented(name):
    page = (DOCS / "command-line.md").read_text("utf-8")
    options = [flag for part in main.commands[name].params for flag in part.opts if flag[0] == "-"]
    first = [part.human_readable_name for part in main.commands[name].params if part.required][:1]
    assert f"| `{' '.join([name, *first])}" in page
    assert [flag for flag in options if f"`{flag}" not in page] == []


def test_the_command_line_examples_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks("command-line.md", "sh")).splitlines():
        result = CliRunner().invoke(main, shlex.split(line)[1:])
        assert result.exit_code == 0, result.output
    assert {"words.csv", "law.pdf"} <= {path.name for path in tmp_path.iterdir()}
    assert wordspread.Study("demo.wordspread").get_corpus().documents == 14


def test_the_tutorials_commands_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks("tutorial.md", "sh")).splitlines():
        said = call(*shlex.split(line + " --model bert-tiny" * (" run " in line))[1:]).stdout
        assert "Control" in said or " fit " not in line
    made = {path.name for path in tmp_path.iterdir()}
    assert {"right.png", "right.xlsx", "law.png", "report.html"} <= made


def test_the_citation_names_this_version():
    cited = yaml.safe_load((ROOT / "CITATION.cff").read_text("utf-8"))
    assert cited["version"] == version("wordspread")
    assert f"(version {cited['version']})" in (DOCS / "publish.md").read_text("utf-8")


def test_the_papers_commands_work_on_stand_ins(tmp_path, monkeypatch):
    """With the tiny model, so without Japanese and the other five sizes."""
    monkeypatch.chdir(tmp_path)
    files = {"BNC/a.xml": "bnc", "lang-8/a.dat": "lang8"}
    files |= {f"ccoha/fic_{year}_1.txt": "coha" for year in (1820, 1950, 2004)}
    for seed, (name, kind) in enumerate(files.items()):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        sentences = re.findall(r"\S.*?[.?!]", prose(300, seed))
        (tmp_path / name).write_text(WRITERS[kind](sentences), "utf-8")
    lines = "".join(blocks("reproducing.md", "sh")).replace("--run Aozora ", "").splitlines()
    for line in (line for line in lines if not re.search("aozora|sizes|figure-2", line)):
        small = "--model bert-tiny --min-frequency 5 --bin-size 5" * ("--preset" in line)
        call(*shlex.split(f"{line} {small}")[1:])
    assert [path.stem[-1] for path in sorted(tmp_path.glob("figure-*.pdf"))] == list("1345")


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
