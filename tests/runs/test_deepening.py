"""A run that builds on a quick one ends as if it had been started afresh."""

import threading
from dataclasses import replace

import numpy as np
import pytest

import wordspread
from small_models import build
from support import TINY, assert_same_kept_uses, assert_same_measurements, kept, prose, stored_sums
from wordspread import FitOptions, RunSettings

QUICK = RunSettings(model=TINY, uses_per_word=4, seed=3)


def in_pauses(study, settings, options=None):
    """Paused after each of its first two saves."""
    for _ in range(2):
        stop, steps = threading.Event(), []

        def report(step, stop=stop, steps=steps):
            steps.append(step)
            if step.tokens_per_second:
                stop.set()

        assert not wordspread.finish(study.running(settings, options, stop=stop), report).finished
    return study.run(settings, options)


@pytest.mark.parametrize("uses", [60, None])
def test_it_adds_only_the_missing_uses_and_equals_a_fresh_run(measured, monkeypatch, uses):
    monkeypatch.setattr("wordspread.runs.local.Local.budget", lambda *_: 700)
    measured.drop_vectors("tiny")
    deep, options = replace(QUICK, uses_per_word=uses), FitOptions(min_frequency=30)
    fresh = measured.run(deep, options if uses else None)
    fresh_uses = kept(measured)
    expected, sums, ledger = measured.words(), stored_sums(measured), measured.ledger()
    measured.remove(fresh)
    measured.run(QUICK, options)
    quick = measured.words(middle := measured.run(replace(QUICK, uses_per_word=9), options))
    assert middle.deepens.uses_per_word == 4

    run = in_pauses(measured, deep, options if uses else None)
    assert run.deepens.uses_per_word == 9 and run.model_tokens < fresh.model_tokens
    assert_same_measurements(measured.words(run), expected)
    assert measured.ledger(run) == ledger
    assert_same_kept_uses(kept(measured, run), fresh_uses)
    for word, own in stored_sums(measured, run).items():
        np.testing.assert_allclose(own, sums[word], atol=1e-4)
    assert_same_measurements(measured.words(middle), quick)


@pytest.mark.parametrize("uses", [12, None])
def test_uses_that_are_split_in_their_sentence_are_counted_once(study, add, tmp_path, uses):
    add("\n".join(f"elephant {n} met the elephant quizzically." for n in range(30)))
    deep = RunSettings(model=build("gpt2", tmp_path / "model"), uses_per_word=uses)
    expected = study.words(fresh := study.run(deep))
    study.remove(fresh)
    study.run(replace(deep, uses_per_word=5))
    assert study.run(deep).deepens is not None
    assert_same_measurements(study.words(), expected)


def test_only_a_part_of_the_same_sample_is_built_on(measured):
    quick, corpus = measured.run(QUICK), measured.get_corpus()
    deep = replace(QUICK, uses_per_word=9)
    assert quick.leads_to(corpus, deep, FitOptions(bin_size=7))
    assert not quick.leads_to(corpus, deep, FitOptions(min_frequency=50))
    assert not replace(quick, position=5).leads_to(corpus, deep, FitOptions())
    for change in ({"seed": 4}, {"layer": 1}, {"pieces": "mean"}, {"uses_per_word": 3}):
        assert not quick.leads_to(corpus, replace(deep, **change), FitOptions())


def test_layers_of_which_one_has_a_quick_run(study, add):
    add(prose(150))
    alone = [study.words(study.run(RunSettings(model=TINY, layer=n))) for n in (1, 2)]
    for table in alone:
        study.remove(table.run)
    study.run(RunSettings(model=TINY, layer=1, uses_per_word=3))
    runs = wordspread.finish(study.running_layers("1-2", RunSettings(model=TINY)))
    assert runs[0].model_tokens == runs[1].model_tokens == alone[0].run.model_tokens  # One pass.
    for run, expected in zip(runs, alone, strict=True):
        assert_same_measurements(study.words(run), expected)
