import base64
import json
import shlex
import shutil
from dataclasses import replace

import lxml.html
import pytest

import wordspread
from commands import call, rows
from history import label_some
from support import TINY, prose, stored_sentences
from wordspread import FitOptions, ReadSettings, RunSettings, Study, WordspreadError
from wordspread.analysis import readout
from wordspread.experiments.commands import commands
from wordspread.experiments.methods import methods
from wordspread.experiments.slopes import mean_year

NAME = "<script>alert('x')</script>"


@pytest.fixture(scope="module")
def reported(tmp_path_factory, texts):
    study = Study(tmp_path_factory.mktemp("reported") / "a.wordspread")
    study.add(texts, ReadSettings(sentences="fast"), name=NAME)
    part = wordspread.finish(study.deriving(study.subcorpus("file != 1.txt"), words=9000, seed=2))
    for corpus in (part, wordspread.finish(study.deriving(part))):
        study.run(
            RunSettings(model=TINY, layer=1, uses_per_word=8, seed=4),
            FitOptions(min_frequency=8),
            corpus=corpus,
        )
    results = [study.result(study.runs()[0], FitOptions(min_frequency=9, drop_words=("the", "of")))]
    wordspread.write_report(study, study.path.with_name("r.html"), results)
    return study, results[0], lxml.html.parse(study.path.with_name("r.html")).getroot()


def test_the_report_is_whole_fetches_nothing_and_keeps_text_as_text(reported, texts):
    study, result, page = reported
    text, run = page.text_content(), result.table.run
    assert not page.xpath("//script | //iframe | //a") and NAME in text
    assert all(link.startswith("data:") for _, _, link, _ in page.iterlinks())
    drawn = [
        base64.b64decode(image.get("src").partition(",")[2]).decode() for image in page.iter("img")
    ]
    assert len(drawn) == 7 and "&lt;script&gt;" in drawn[0] and "<script" not in drawn[0]
    for fact in (
        readout.interval(result.fit.line),
        run.revision,
        "shuffled text’s",
        "Split into pieces",
        "torch 2.",
    ):
        assert fact in text
    methods = page.get_element_by_id("methods").text
    assert all(
        part in methods
        for part in ("layer 1 of google/bert", "up to 8 random uses", "Nagata", "f ≥ 9")
    )
    assert not any(sentence in text for sentence in stored_sentences(study))
    assert str(texts.parent) not in text and str(study.path.parent) not in text


def test_its_commands_reproduce_it(reported, texts, tmp_path, monkeypatch):
    study, result, page = reported
    monkeypatch.chdir(tmp_path)
    shutil.copytree(texts, tmp_path / texts.name)
    for listed in page.iter("details"):
        (tmp_path / listed.find("summary").text).write_text(listed.find("pre").text)
    lines = [shlex.split(line)[1:] for line in page.get_element_by_id("commands").text.splitlines()]
    for line in lines:
        call(*line)
    told = json.loads(call(*next(line for line in lines if line[0] == "fit"), "--json").stdout)
    expected = result.fit.summary() | wordspread.find_control(study, result).summary()
    assert told == pytest.approx(expected, abs=1e-6)


def test_it_quotes_the_corpus_only_when_asked(reported, tmp_path):
    study = reported[0]
    call("report", study.path, "-o", tmp_path / "r.html", "--quote", "--run", study.runs()[0].name)
    text = lxml.html.parse(tmp_path / "r.html").getroot().text_content()
    assert sum(sentence in text for sentence in stored_sentences(study)) >= 10


def test_experiments_and_checks_on_the_command_line(measured, tmp_path):
    path, model = measured.path, ("--model", TINY)
    call("experiment", path, "layers", "0-1", *model, "--later")
    call("experiment", path, "field", "file", *model, "--later")
    listed = rows(call("queue", path, "--move", 1, 4, "--drop", 3))
    assert [row["run"] for row in listed] == [
        "essays, file = 0.txt, BERT tiny",
        "essays, file = 2.txt, BERT tiny",
        "essays, BERT tiny, layers 0,1",
    ]
    assert [row["layer"] for row in rows(call("queue", path, "--start"))] == list("2201")
    failing = call("experiment", path, "layers", "7", *model, status=1)
    assert "has no layer 7" in failing.stderr and rows(call("queue", path))[-1]["state"] == "failed"
    assert "Control" not in call("fit", path, "--run", "tiny").stdout
    call("run", path, "--shuffle", *model)
    assert "the shuffled text’s" in call("fit", path, "--run", "tiny").stdout
    assert "does not cover" in " ".join(call("check", path, "--run", "tiny").stdout.split())
    names = [run.name for run in measured.runs()]
    slopes = rows(
        call("slopes", path, "--run", names[4], "--run", "tiny", "--figure", tmp_path / "s.png")
    )
    assert float(slopes[1]["above_first"]) == pytest.approx(
        float(slopes[1]["slope"]) - float(slopes[0]["slope"])
    )
    compared = call("compare", path, *names[1:3], "--figure", tmp_path / "c.svg")
    assert compared.stdout.startswith("word,breadth,shift,") and "about 5%" in compared.stderr
    assert [
        row["side"] for row in rows(call("compare", path, *names[1:3], "--word", "of"))
    ] == list("AAAAABBBBB")
    assert rows(call("check", path, "--chart", "bend", "--figure", tmp_path / "b.pdf"))[0]["words"]


def test_methods_and_commands_follow_what_the_report_shows(study, tmp_path):
    for seed, side in enumerate(("learners", "natives")):
        (folder := tmp_path / side / "texts").mkdir(parents=True)
        (folder / "a.txt").write_text(prose(300, seed), "utf-8")
        study.run(RunSettings(model=TINY), corpus=study.add(folder, name=side))
    call("report", study.path, "-o", tmp_path / "r.html", "--shared-words", "--max-rank", 60)
    page = lxml.html.parse(tmp_path / "r.html").getroot()
    lines = page.get_element_by_id("commands").text.splitlines()
    assert [line.split()[3] for line in lines if " add " in line] == [
        "./learners/texts",
        "./natives/texts",
    ]
    assert lines[-1].startswith("wordspread slopes") and lines[-1].endswith("--shared-words")
    assert "that all the runs share" in page.get_element_by_id("methods").text
    cut = study.result(options=FitOptions(max_rank=60))
    assert "the 60 most frequent words" in methods([cut], None)
    half = replace(cut, table=replace(cut.table, run=replace(cut.table.run, position=7)))
    assert "all their uses in a random 7 of the" in methods([half], None)


def test_cut_copies_and_commands_keep_up_with_the_metadata(measured, tmp_path):
    def describe(year):
        (tmp_path / "m.csv").write_text(f"file,year\n0.txt,{year}\n1.txt,1900\n2.txt,1900\n")
        measured.add_metadata(tmp_path / "m.csv", "essays")

    describe(2000)
    cut = wordspread.finish(measured.deriving(measured.subcorpus("year = 2000"), words=900))
    describe(1800)
    assert mean_year(measured, cut) == 1800
    result = measured.result(measured.run(RunSettings(model=TINY), corpus=cut))
    assert commands(measured, [result], 1, None)[0][1].startswith("# The metadata has changed")


def test_layers_are_fitted_as_asked_and_only_like_runs_are_joined(measured):
    layers = "experiment", measured.path, "layers", "0,1", "--model", TINY
    call(*layers)
    assert {row["estimator"] for row in rows(call(*layers, "--estimator", "paper"))} == {"paper"}
    results = [measured.result(run) for run in measured.runs()]
    with pytest.raises(WordspreadError, match="have the same layer"):
        wordspread.trend(measured, results, "layer")
    assert "sets --layer itself" in call(*layers, "--layer", 1, status=2).stderr


def test_it_has_senses_and_time_lines_and_past_three_runs_only_the_checks_in_words(dated, tmp_path):
    label_some(dated, dated.concordance("mouse"))
    result = dated.result()
    wordspread.write_report(dated, tmp_path / "r.html", [result] * 4, labels=["mouse"])
    sections = (tmp_path / "r.html").read_text("utf-8").split("<h2>tiny</h2>")[1:]
    assert ["Senses and time lines" in one for one in sections] == [True, True, True, False]
    first, last = (lxml.html.fromstring(f"<div>{one}</div>") for one in sections[::3])
    assert any("mouse" in image.get("alt") for image in first.iter("img"))
    assert not list(last.iter("img")) and "write a report on it alone" in last.text_content()
    for chart in wordspread.diagnose(result.table, result.fit):
        assert chart.finding in first.text_content() and chart.finding in last.text_content()
