"""A first look, and the forecast that it shares with every unfinished run."""

import json
import threading
from dataclasses import replace

import numpy as np
import pytest

import wordspread
from commands import call
from support import TINY
from wordspread import FitOptions, ReadSettings, RunSettings, Study, WordspreadError
from wordspread.analysis.diversity import kappa_of
from wordspread.analysis.forecast import forecast
from wordspread.analysis.law import fit_law
from wordspread.runs import plan

BUDGET = 25_000
LOOK = RunSettings(model=TINY, first_look=True)


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(plan, "FIRST_LOOK_TOKENS", BUDGET)


@pytest.fixture(scope="module")
def _addresses(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("look") / "addresses.wordspread")
    study.add(wordspread.sample_paths(older=True), ReadSettings(sentences="fast"))
    return study


@pytest.fixture
def addresses(_addresses, tmp_path):
    _addresses.save_copy(tmp_path / "addresses.wordspread")
    return Study(tmp_path / "addresses.wordspread")


def test_the_forecast_is_unbiased_where_a_plain_fit_is_not_and_its_interval_holds():
    """Rare words have two noisy uses or none, and m is convex in what is measured."""
    rng, frequency = np.random.default_rng(0), (300_000 / np.arange(20, 8020)).astype(int)
    true = (0.75 - 0.07 * np.log10(frequency) + rng.normal(0, 0.06, len(frequency))).clip(0.1, 0.9)
    full = fit_law(frequency, 1 / kappa_of(true, 768), FitOptions()).line.slope
    errors, held, plain = [], 0, []
    for _ in range(40):
        uses = rng.binomial(frequency, 0.02)
        noise = rng.normal(0, 0.25 / np.sqrt(np.maximum(uses, 2)))
        cosine = np.where(uses > 1, true + noise, np.nan)
        found = forecast(frequency, cosine, (uses, frequency), 768, 100)
        errors.append(found.slope - full)
        held += abs(errors[-1]) < 1.96 * found.error
        rough = 1 / kappa_of(np.where((cosine > 0) & (cosine < 1), cosine, np.nan), 768)
        plain.append(fit_law(frequency, rough, FitOptions()).line.slope - full)
    assert abs(np.mean(errors)) < 0.004 < 0.01 < abs(np.mean(plain)) and held >= 36


def test_a_first_look_keeps_its_budget_finds_the_slope_and_lends_its_uses(addresses):
    look = addresses.run(LOOK)
    assert look.finished and 0.9 * BUDGET < look.model_tokens <= BUDGET
    assert addresses.ledger(look).not_read_yet == 0 and addresses.run(LOOK) == look
    full = addresses.run(RunSettings(model=TINY))
    assert full.keeping.reused == addresses.ledger(look).measured
    slope, found = addresses.fit(full).line.slope, addresses.fit(look)
    assert found.estimated and not addresses.fit(full).estimated
    assert found.line.slope_low < slope < found.line.slope_high < found.line.slope_low + 0.05
    gap = wordspread.slope_gap(addresses.result(look), addresses.result(full))
    assert gap.low < 0 < gap.high


@pytest.mark.parametrize("estimator", ["documents", "paper"])
def test_an_unfinished_runs_interval_holds_its_final_slope(addresses, estimator, monkeypatch):
    # Stretches follow the clock, and so would the place of the pause.
    monkeypatch.setattr("wordspread.runs.local.Local.budget", lambda *_: 8000)
    options, early = FitOptions(estimator=estimator), []
    for seed in range(6):
        stop, settings = threading.Event(), RunSettings(model=TINY, seed=seed, fresh=True)
        for progress in addresses.running(settings, options, stop=stop):
            if (progress.done or 0) > 0.15:
                stop.set()
        assert not addresses.get_run().finished
        early.append(addresses.fit().line)
    final = addresses.fit(addresses.run(settings, options)).line.slope
    # An interval of 95% may miss once, but the estimates must not lean to one side.
    assert sum(line.slope_low < final < line.slope_high for line in early) >= 5
    assert np.mean([line.slope for line in early]) == pytest.approx(final, abs=0.008)


def test_a_paused_first_look_ends_like_an_unbroken_one(addresses):
    stop = threading.Event()
    work = addresses.running(LOOK, name="paused", stop=stop)
    assert not wordspread.finish(work, lambda step: step.run and stop.set()).finished
    resumed = wordspread.finish(addresses.resuming("paused"))
    whole = addresses.run(replace(LOOK, fresh=True, precision="float32"), name="whole")
    assert addresses.words(resumed).uses.tolist() == addresses.words(whole).uses.tolist()


def test_text_without_punctuation_keeps_the_budget_too(study, add, addresses):
    words = [w for w in wordspread.sample_paths()[0].read_text("utf-8").split() if w.isalpha()]
    add("\n".join(" ".join(words[turn::7] * 9) for turn in range(7)), sentences="lines")
    assert BUDGET / 2 < study.run(LOOK).model_tokens <= BUDGET


def test_a_small_corpus_is_measured_whole(study, texts, measured):
    study.add(texts)
    found = study.fit(study.run(LOOK))
    assert found.line.slope == pytest.approx(measured.fit().line.slope, abs=1e-4)


def test_the_command_and_what_a_first_look_cannot_give(addresses):
    said = call("run", addresses.path, "--model", TINY, "--first-look").stdout
    assert "BERT tiny, first look" in said and "estimates the slope of a full run" in said
    assert json.loads(call("fit", addresses.path, "--json").stdout)["estimated"] is True
    assert "slope alone" in call("check", addresses.path, status=1).stderr
    assert (
        "only that estimator" in call("fit", addresses.path, "--estimator=paper", status=1).stderr
    )
    with pytest.raises(WordspreadError, match="not both"):
        replace(LOOK, uses_per_word=10)
    call("report", addresses.path, "-o", report := addresses.path.with_suffix(".html"))
    assert "--first-look" in report.read_text("utf-8")


def test_a_first_look_may_follow_a_quick_run(addresses):
    addresses.run(RunSettings(model=TINY, uses_per_word=3))
    look = addresses.run(LOOK)
    assert look.settings.first_look and addresses.fit(look).estimated
