"""The model reads each sentence once: later questions take the vectors that the study has."""

import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import wordspread
from commands import call
from small_models import build
from support import (
    TINY,
    assert_same_kept_uses,
    assert_same_measurements,
    assert_within_the_bound,
    kept,
    prose,
)
from wordspread import FitOptions, RunSettings, finish
from wordspread.vectors.encoder import Encoder

SETTINGS = RunSettings(model=TINY)


def cut_twice(study):
    once = finish(study.deriving(study.subcorpus("file != 1.txt"), words=8000, seed=2))
    return finish(study.deriving(study.subcorpus("file = 2.txt", once), words=3000))


@pytest.mark.parametrize(
    ("make", "changes"),
    [
        (lambda study: study.subcorpus("file != 1.txt"), {}),
        (lambda study: study.subcorpus("file != 1.txt"), {"uses_per_word": 8, "seed": 4}),
        (cut_twice, {"layer": 2, "precision": "float32"}),
        (lambda study: study.get_corpus(), {"unit": "lemma", "keep_case": True}),
        (lambda study: study.get_corpus(), {"group_by": "file"}),
    ],
)
def test_a_run_without_the_model_equals_a_fresh_one(measured, make, changes):
    corpus, settings, options = (
        make(measured),
        replace(SETTINGS, **changes),
        FitOptions(max_rank=150),
    )
    assert finish(measured.estimating(settings, options, corpus=corpus)).seconds == 0
    run = measured.run(settings, options, corpus=corpus)
    fresh = measured.run(replace(settings, fresh=True), options, corpus=corpus)
    assert (run.model_tokens, fresh.keeping.reused) == (0, 0) and fresh.model_tokens
    assert run.environments == measured.get_run("tiny").environments
    assert_within_the_bound(measured.words(run), measured.words(fresh))
    assert_same_kept_uses(kept(measured, run), kept(measured, fresh))
    assert measured.ledger(run) == measured.ledger(fresh)
    if line := measured.fit(fresh).line:
        assert measured.fit(run).line.slope == pytest.approx(line.slope, abs=0.002)


def test_the_same_text_again_has_exactly_the_same_sums(measured):
    assert_same_measurements(
        measured.words(measured.run(replace(SETTINGS, seed=9))), measured.words("tiny")
    )


def test_a_corpus_takes_what_its_parts_have_and_encodes_the_rest(study, texts):
    whole = study.add(texts)
    parts = [study.subcorpus("file = 0.txt"), finish(study.deriving(words=4000))]
    first, second = (study.run(SETTINGS, corpus=part) for part in parts)
    run = study.run(SETTINGS, corpus=whole)
    fresh = study.run(replace(SETTINGS, fresh=True), corpus=whole)
    assert first.model_tokens + second.model_tokens + run.model_tokens == fresh.model_tokens
    assert_within_the_bound(study.words(run), study.words(fresh))


@pytest.mark.parametrize("changes", [{"layer": 1}, {"pieces": "mean"}, {"fresh": True}])
def test_other_vectors_are_never_taken(measured, changes):
    run = measured.run(replace(SETTINGS, **changes), corpus=measured.subcorpus("file = 0.txt"))
    assert run.keeping.reused == 0 < run.model_tokens


def test_nor_those_of_a_changed_model_or_of_shuffled_text(study, add, tmp_path):
    corpus = add(prose(40))
    settings = RunSettings(model=build("bert", tmp_path / "model"))
    study.run(settings)
    assert study.run(settings, corpus=finish(study.deriving())).keeping.reused == 0
    build("electra", tmp_path / "model")
    assert study.run(settings, corpus=corpus).keeping.reused == 0


def test_the_paper_preset_always_encodes(measured):
    part = "--where", "file = 0.txt", "--model", TINY
    call("run", measured.path, *part)
    call("run", measured.path, *part, "--preset", "paper")
    tokens = [
        run["model_tokens"]
        for run in json.loads(call("info", measured.path, "--json").stdout)["runs"]
    ]
    assert tokens[1] == 0 < tokens[2]


def test_a_map_encodes_only_the_uses_that_a_quick_run_lacks(study, texts, monkeypatch):
    study.add(texts)
    study.run(replace(SETTINGS, uses_per_word=30))
    read, encode = [], Encoder.encode
    monkeypatch.setattr(
        Encoder, "encode", lambda *given: read.extend(given[2][given[2] > 1]) or encode(*given)
    )
    assert len(study.map("of", size=30)) == 30 and not read
    study.map("of", size=31)  # This loads the model, which tries some sentences of its own.
    read.clear()
    mixed = study.map("of", size=40)
    assert len(read) == 10
    study.drop_vectors()
    fresh = study.map("of", size=40)
    assert mixed.uses.ids == fresh.uses.ids
    np.testing.assert_allclose(mixed.distances(), fresh.distances(), atol=2e-3)


QUESTIONS = """
import sys
from wordspread.cli import main
study, model = sys.argv[1], ["--model", "bert-tiny"]
for words in (
    ["run", study, "--where", "file = 0.txt", "--name", "a", *model],
    ["run", study, "--where", "file != 0.txt", "--name", "b", "--uses-per-word", "25", *model],
    ["experiment", study, "field", "file", "--same-size", *model],
    ["experiment", study, "layers", "2", *model],
    ["compare", study, "a", "b"],
    ["compare", study, "a", "b", "--word", "of"],
    ["word", study, "water", "--run", "tiny"],
    ["clusters", study, "the", "--run", "a"],
    ["uses", study, "bankroll", "--run", "tiny", "--map"],
    ["uses", study, "the", "--run", "tiny", "--size", "all", "--outliers"],
):
    main(words, standalone_mode=False)
    assert not {"torch", "transformers"} & set(sys.modules), words
"""


def test_when_nothing_is_missing_torch_is_never_imported(measured):
    done = subprocess.run(
        [sys.executable, "-c", QUESTIONS, measured.path], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-1500:]
    assert len(wordspread.Study(measured.path).runs()) == 7
