"""What a run keeps of single uses, within its budget, and what is left when they are dropped."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordspread
from commands import call, rows
from small_models import build
from support import TINY, assert_same_kept_uses, assert_same_measurements, kept, prose, statuses
from wordspread import FitOptions, RunSettings, Status, Study, WordspreadError, finish
from wordspread.analysis.quantisation import Quantised
from wordspread.core.run_records import kept_use_bytes
from wordspread.runs import plan
from wordspread.store import connection, use_vectors

FRESH = RunSettings(model=TINY, fresh=True)


def test_the_default_diversity_is_that_of_the_models_own_vectors_across_documents(study, tmp_path):
    for seed in range(5):
        (tmp_path / f"{seed}.txt").write_text(prose(40, seed) + "\nThe bank said so.\n")
    study.add(tmp_path.glob("*.txt"))
    table = study.words(run := study.run(FRESH))
    assert run.fit_options.estimator == "documents" and run.keeping.vectors == table.uses.sum()
    study.drop_vectors(run)  # So that the model gives the maps.
    for word in ("the", "of", "way"):
        found = study.map(word, size=None)
        lines = found.uses.lines()
        once = [use.right != " bank said so." or use.document == "0.txt" for use in lines]
        vectors, document = found.unit_vectors()[once], found.uses.documents()[once]
        expected = (vectors @ vectors.T)[document[:, None] != document].mean()
        assert 1 - table.cosine()[table.vocabulary.ids[word]] == pytest.approx(1 - expected, 5e-3)
    assert statuses(table)["said"] is Status.IDENTICAL


@given(st.data())
def test_removing_vectors_moves_no_other(study, data):
    rng = np.random.default_rng(0)
    vectors = Quantised.of(rng.normal(size=(data.draw(st.integers(1, 100)), 6)))
    with connection.writing(study.path, create=True) as db, db.atomic():
        slots, left = use_vectors.write(db, vectors), np.arange(len(vectors))
        for _ in range(2):
            going = np.isin(left, data.draw(st.lists(st.integers(0, 99))))
            use_vectors.remove(db, slots[left[going]], 6)
            left = rng.permutation(left[~going])
            found = use_vectors.read(db, slots[left], 6)
            np.testing.assert_array_equal(found.codes, vectors.codes[left])
            np.testing.assert_array_equal(found.scales, vectors.scales[left])
        use_vectors.remove(db, slots[left], 6)
        assert use_vectors.size(db) == 0


def test_every_fit_and_table_outlives_the_vectors(measured, tmp_path):
    def tables(path):
        options = [("--estimator", name) for name in ("documents", "corrected", "paper")]
        commands = [(name, path, *one) for name in ("fit", "words", "bins") for one in options]
        return [call(*command).stdout for command in (*commands, ("check", path))]

    run, before, size = measured.get_run(), tables(measured.path), measured.path.stat().st_size
    assert run.vector_bytes == pytest.approx(measured.vector_bytes(), rel=0.01)
    assert json.loads(call("info", measured.path, "--json").stdout)["vector_bytes"] > 2e6
    call("copy", measured.path, bare := tmp_path / "bare.wordspread", "--no-vectors")
    assert measured.get_run().has_vectors and tables(bare) == before
    assert "frees 2." in call("drop-vectors", measured.path).stderr
    assert tables(measured.path) == before and "dropped" in call("info", bare).stdout
    for path in (measured.path, bare):
        assert Study(path).vector_bytes() == 0
        assert 1 <= (size - path.stat().st_size) / run.vector_bytes < 1.25
    said = call("run", bare, "--name", "tiny", "--again")
    assert "The new one is 'tiny (2)'" in said.stderr and Study(bare).get_run().has_vectors


def test_runs_share_vectors_and_each_keeps_its_own_when_the_other_goes(measured):
    size = measured.vector_bytes()
    part = measured.run(RunSettings(model=TINY), corpus=measured.subcorpus("file = 1.txt"))
    assert measured.vector_bytes() < 1.1 * size
    before = kept(measured, part)
    measured.remove(measured.get_run("tiny"))
    assert_same_kept_uses(kept(measured, part), before)
    assert measured.vector_bytes() == pytest.approx(part.vector_bytes, rel=0.01)


def test_an_unfinished_run_keeps_its_vectors_or_begins_again(measured, tmp_path):
    with closing(measured.running(replace(FRESH, layer=1), name="paused")) as work:
        next(step for step in work if step.run and step.run.position)
    with pytest.raises(WordspreadError, match="cannot go on without its vectors"):
        measured.drop_vectors("paused")
    measured.save_copy(tmp_path / "bare.wordspread", vectors=False)
    bare = Study(tmp_path / "bare.wordspread")
    new = finish(bare.resuming("paused"))
    assert_same_measurements(bare.words(new), measured.words(finish(measured.resuming("paused"))))


@pytest.fixture
def small_budget(monkeypatch):
    """Room for about half of the uses of `texts`."""
    monkeypatch.setattr(plan, "BUDGET_BYTES", 9000 * kept_use_bytes(128))


def test_past_the_budget_words_keep_their_first_uses_and_sums_take_all(measured, small_budget):
    whole, options = measured.words("tiny"), FitOptions(min_frequency=25)
    notes = []
    run = measured.run(FRESH, options, name="large", progress=lambda step: notes.append(step.note))
    table, most = measured.words(run), run.kept_sample.uses_per_word
    assert 9000 - 60 < run.keeping.vectors <= 9000 and f"up to {most} uses" in "".join(
        filter(None, notes)
    )
    np.testing.assert_allclose(table.diversity("corrected"), whole.diversity("corrected"), 1e-4)
    expected = np.where(whole.frequency >= 10, np.minimum(whole.uses, most), 0)
    assert table.counts.grouped.uses.tolist() == expected.tolist()
    quick = measured.run(replace(FRESH, uses_per_word=most))
    assert_same_kept_uses(kept(measured, run), kept(measured, quick))

    with pytest.raises(WordspreadError, match=r"To save space.*10 times or more"):
        measured.fit(run, FitOptions(min_frequency=9))
    assert measured.fit(run, FitOptions(min_frequency=9, estimator="corrected")).line
    assert wordspread.diagnose(table, measured.fit(run))
    assert (
        measured.run(
            FRESH, FitOptions(min_frequency=2), name="rare"
        ).kept_sample.options.min_frequency
        == 2
    )


def test_past_the_budget_a_subcorpus_says_first_that_it_encodes(study, texts, small_budget):
    study.add(texts)
    study.run(FRESH)
    part, steps = study.subcorpus("file != 0.txt"), []
    run = study.run(RunSettings(model=TINY), corpus=part, progress=steps.append)
    said = next(at for at, step in enumerate(steps) if step.note)
    assert "reads only the sentences" in steps[said].note and not steps[said - 1].run.position
    assert 0 < run.keeping.reused < study.words(run).uses.sum()
    fresh = study.run(FRESH, corpus=part, name="fresh")
    assert_same_kept_uses(kept(study, run), kept(study, fresh))


def test_a_word_keeps_fifty_uses_whatever_the_budget_and_a_rare_one_says_why(
    study, add, monkeypatch
):
    monkeypatch.setattr(plan, "BUDGET_BYTES", 1000)
    add(prose(150))
    table = study.words(study.run(FRESH))
    assert table.counts.grouped.uses.max() == 50
    rare = (table.frequency < 10) & (table.uses > 1)
    assert table.having(Status.NOT_KEPT).tolist() == rare.tolist() and rare.any()
    assert not table.having(Status.NOT_KEPT, estimator="corrected").any()


def test_every_layer_of_one_pass_keeps_its_own(study, add, tmp_path):
    add(prose(60))
    settings = RunSettings(model=build("gpt2", tmp_path / "model"), pieces="mean")
    for run in finish(study.running_layers("0,2", settings)):
        alone = study.run(replace(settings, layer=run.layer, fresh=True), name=str(run.layer))
        assert_same_kept_uses(kept(study, run), kept(study, alone))


def test_a_disk_that_fills_pauses_the_run_with_nothing_lost(measured, monkeypatch):
    def filling(*args, connect=connection._connect, **options):
        db = connect(*args, **options)
        db.execute(f"PRAGMA max_page_count = {(size + 1_800_000) // 4096}")
        return db

    size = measured.path.stat().st_size
    monkeypatch.setattr("wordspread.runs.route._MOST_HELD_BYTES", 300_000)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "_connect", filling)
        said = call("run", measured.path, "--model", TINY, "--fresh", "--name", "full", status=1)
    assert "the disk is full. Free some space, then resume the run. It is paused" in said.stderr
    assert 0 < measured.get_run("full").position < measured.get_run("full").sentences
    with closing(sqlite3.connect(measured.path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    call("run", measured.path, "--name", "full")
    assert_same_measurements(measured.words("full"), measured.words("tiny"))
    assert_same_kept_uses(kept(measured, "full"), kept(measured, "tiny"))


def test_the_words_table_follows_the_fits_estimator(measured):
    for estimator in ("documents", "corrected", "paper"):
        first = rows(call("words", measured.path, "--estimator", estimator))[0]
        assert first["diversity"] == first[f"diversity_{estimator}"]
    assert first["diversity_documents"] != first["diversity_corrected"]


@pytest.mark.parametrize("uses_per_word", [None, 60])
def test_walking_the_order_in_rounds_changes_nothing(
    study, tmp_path, monkeypatch, small_budget, uses_per_word
):
    for seed in range(3):
        (tmp_path / f"{seed}.txt").write_text(prose(200, seed) + prose(20, 9))
    study.add(tmp_path.glob("*.txt"))
    settings, steps = replace(FRESH, uses_per_word=uses_per_word), []
    at_once = study.run(settings)
    monkeypatch.setattr("wordspread.analysis.listing._SENTENCES_IN_A_PART", 37)
    monkeypatch.setattr("wordspread.analysis.listing._SENTENCES_IN_A_ROUND", 90)
    before = study.words(at_once), kept(study, at_once)
    study.remove(at_once)
    in_rounds = study.run(settings, progress=steps.append)
    assert_same_measurements(study.words(in_rounds), before[0])
    assert_same_kept_uses(kept(study, in_rounds), before[1])
    assert in_rounds.keeping.grouping == at_once.keeping.grouping
    done = [step.done for step in steps if step.done is not None]
    assert done == sorted(done) and done[-1] == 1 and len(set(done)) > 7
