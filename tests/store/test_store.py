import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

import wordspread
from support import (
    ROOT,
    TINY,
    assert_same_kept_uses,
    assert_same_measurements,
    frequencies,
    kept,
    stored_sentences,
)
from wordspread import RunSettings, Study, WordspreadError
from wordspread.store import connection, corpora, lexicons, schema


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.mark.parametrize("content", [b"x", b"The bank shut.\n", b"The bank shut.\n" * 500, None])
def test_a_file_that_is_not_a_study_is_refused_and_left_alone(tmp_path, content):
    path = tmp_path / "other.wordspread"
    if content is None:
        execute(path, "CREATE TABLE theirs (a)")
    else:
        path.write_bytes(content)
    before = path.read_bytes()
    with pytest.raises(WordspreadError, match="not a Wordspread study"):
        Study(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_an_empty_text_file_does_not_become_a_study(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(WordspreadError, match="not a Wordspread study"):
        Study(tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_bytes() == b""


def test_a_study_from_a_newer_version_is_refused_and_left_alone(measured):
    execute(measured.path, f"PRAGMA user_version = {schema.FORMAT_VERSION + 1}")
    before = measured.path.read_bytes()
    with pytest.raises(WordspreadError, match=r"newer version.*Update"):
        Study(measured.path)
    assert measured.path.read_bytes() == before


def test_missing_and_damaged_studies(measured, tmp_path, texts):
    with pytest.raises(WordspreadError, match="no such study"):
        Study(tmp_path / "typo.wordspread").fit()
    with pytest.raises(WordspreadError, match="folder does not exist"):
        Study(tmp_path / "typo" / "a.wordspread").add(texts)
    with pytest.raises(WordspreadError, match="a folder, not a study"):
        Study(tmp_path)
    assert list(tmp_path.iterdir()) == [measured.path]
    os.truncate(measured.path, 20_000)
    with pytest.raises(WordspreadError, match="damaged"):
        Study(measured.path).fit()


def test_a_new_study_has_the_present_format(measured):
    assert execute(measured.path, "PRAGMA user_version") == [(schema.FORMAT_VERSION,)]
    assert execute(measured.path, "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_applied_on_opening_whole_or_not_at_all(measured, monkeypatch, fails):
    monkeypatch.setattr(schema.migrations, "_migrations", list(schema.migrations._migrations))
    monkeypatch.setattr(connection, "FORMAT_VERSION", schema.FORMAT_VERSION + 1)

    @schema.migrations()
    def add_notes(db):
        db.execute("CREATE TABLE notes (text)")
        db.execute(f"PRAGMA user_version = {schema.FORMAT_VERSION + 1}")
        db.execute("SELECT * FROM missing" if fails else "SELECT 1")

    if fails:
        with pytest.raises(WordspreadError):
            Study(measured.path)
    else:
        assert Study(measured.path).fit().line is not None
    assert execute(measured.path, "PRAGMA user_version") == [(schema.FORMAT_VERSION + (not fails),)]
    assert bool(execute(measured.path, "SELECT 1 FROM sqlite_master WHERE name = 'notes'")) != fails


def assert_resumes_afresh(study):
    paused = study.get_run("paused")
    new = wordspread.finish(study.resuming(paused, device="cpu"))
    assert (new.name, new.fit_options.estimator) == ("paused (2)", "documents")
    assert_same_measurements(study.words(new), study.words("whole"))
    assert study.get_run("paused") == paused and paused.fit_options.estimator == "corrected"
    assert wordspread.finish(study.resuming(paused)) == new


def test_a_study_of_format_1_opens_whole_and_resumes(tmp_path):
    study = Study(shutil.copy(ROOT / "tests/store/format-1.wordspread", tmp_path))
    assert stored_sentences(study)[:2] == ["The bank shut early.", "We sat on the bank."]
    assert frequencies(study)["bank"] == len(study.concordance("bank")) == 3
    assert [(d.name, bool(d.skipped)) for d in study.documents()] == [
        ("a.txt", False),
        ("b.txt", True),
    ]
    assert [(run.name, run.finished) for run in study.runs()] == [
        ("whole", True),
        ("paused", False),
    ]
    assert_resumes_afresh(study)
    corpus = study.get_corpus()
    assert (corpus.files, corpus.skipped, corpus.words) == (1, 1, study.words().frequency.sum())
    assert frequencies(study, study.subcorpus("file = a.txt")) == frequencies(study)


def test_a_study_of_format_2_opens_whole_and_resumes(tmp_path):
    study = Study(shutil.copy(ROOT / "tests/store/format-2.wordspread", tmp_path))
    assert [(one.name, one.documents) for one in study.corpora()] == [("in", 2), ("news", 1)]
    assert stored_sentences(study, "news") == ["The banks shut.", "We sat on the bank."]
    assert [fields["genre"] for fields in study.catalogue().fields] == ["news", "poem"]
    assert frequencies(study, unit="lemma")["bank"] == 3
    assert [(use.node, use.label, use.cluster_name) for use in study.concordance("bank*")] == [
        ("banks", "money", ""),
        ("bank", "", "river"),
        ("bank", "", ""),
    ]
    assert [run.finished for run in study.runs()] == [True, False]
    assert_resumes_afresh(study)
    assert (study.words().vocabulary.pos[0], study.fit().options.pos) == ("NOUN", ("NOUN",))


def test_format_2s_japanese_corpora_learn_which_unidic_found_their_words(tmp_path):
    path = shutil.copy(ROOT / "tests/store/format-2.wordspread", tmp_path)
    for name, formats in (("in", "conllu,aozora"), ("news", "conllu")):
        execute(
            path, f"UPDATE corpora SET language = 'ja', formats = '{formats}' WHERE name = '{name}'"
        )
    assert [one.unidic for one in Study(path).corpora()] == ["UniDic 2.1.2", None]


def test_a_study_of_format_3_opens_whole(tmp_path):
    study = Study(shutil.copy(ROOT / "tests/store/format-3.wordspread", tmp_path))
    assert (study.get_corpus().unidic, study.get_run().unit) == ("UniDic 2.1.2", "lexeme")
    assert str(study.get_run().coverage) == "90.9% of the words, and 8 of the 9 lexemes"
    assert [use.node for use in study.concordance("短い", run=study.get_run())] == ["短かっ"]
    assert study.words().uses.sum() == 10


def test_a_study_of_format_4_opens_whole_and_resumes(tmp_path):
    study = Study(shutil.copy(ROOT / "tests/store/format-4.wordspread", tmp_path))
    assert [run.finished for run in study.runs()] == [True, False]
    assert (study.get_corpus().repeated_words, len(study.map("bank", "whole"))) == (3, 4)
    assert wordspread.finish(study.resuming("paused", device="cpu")).name == "paused"
    assert_same_measurements(study.words("paused"), study.words("whole"))
    assert_same_kept_uses(kept(study, "paused"), kept(study, "whole"))


def test_a_study_of_format_5_opens_whole_with_its_labels_and_its_memory(tmp_path):
    study = Study(shutil.copy(ROOT / "tests/store/format-5.wordspread", tmp_path))
    lines = study.concordance("bank", run="whole")
    assert [use.label for use in lines] == ["money", "river", ""]
    assert len(study.map(lines, "whole")) == 3
    assert study.memory()["law"] == {"pinned": ["bank"]}
    assert [use.fields["speaker"] for use in lines] == ["ANN", "BEN", "ANN"]


def test_a_corpus_that_is_being_removed_is_not_found_by_its_record_or_its_run(measured):
    corpus, run = measured.get_corpus(), measured.get_run()
    execute(measured.path, "UPDATE corpora SET created = ''")
    with pytest.raises(WordspreadError, match="no corpus"):
        measured.get_corpus(corpus)
    with pytest.raises(WordspreadError, match="has been removed"):
        measured.corpus_of(run)


def test_a_run_is_not_resumed_with_other_words_than_it_began_with(tmp_path):
    study = Study(shutil.copy(ROOT / "tests/store/format-2.wordspread", tmp_path))
    with closing(study.running(RunSettings(model=TINY, unit="lemma"), name="new")) as work:
        next(progress for progress in work if progress.run)
    execute(study.path, "UPDATE forms SET lemma = 'shore' WHERE text = 'banks'")
    with pytest.raises(WordspreadError, match="counts the words of 'new' differently"):
        wordspread.finish(study.resuming("new"))


def test_a_study_is_one_file_that_needs_no_sources(study, add, tmp_path):
    add("The bank shut. We sat on the bank.")
    (tmp_path / "text.txt").unlink()
    assert list(tmp_path.iterdir()) == [study.path]
    name = "100% moved? #1" if sys.platform != "win32" else "100% moved #1"
    moved = Study(study.path.rename(tmp_path / f"{name}.wordspread"))
    assert moved.words(moved.run(RunSettings(model=TINY))).uses[0] == 2


@pytest.mark.parametrize("work", ["add", "run"])
def test_a_full_disk_is_one_message_and_the_study_stays_whole(measured, monkeypatch, work):
    def attempt():
        if work == "add":
            return measured.add(wordspread.sample_paths()[:2])
        return measured.run(RunSettings(model=TINY, seed=1, fresh=True))

    def nearly_full(*args, connect=connection._connect, **options):
        db = connect(*args, **options)
        db.execute(f"PRAGMA max_page_count = {db.execute('PRAGMA page_count').fetchone()[0] + 12}")
        return db

    before = measured.fit().line
    with monkeypatch.context() as patch:
        patch.setattr(connection, "_connect", nearly_full)
        with pytest.raises(WordspreadError, match=r"disk is full. Free some space"):
            attempt()
    assert execute(measured.path, "PRAGMA integrity_check") == [("ok",)]
    assert (len(measured.corpora()), measured.fit("tiny").line) == (1, before)
    attempt()
    assert_same_measurements(measured.words(), measured.words("tiny"))


def test_renaming_and_removing_leave_the_rest_whole(measured):
    study, size = measured, measured.path.stat().st_size
    (study.path.parent / "more.txt").write_text("We left. It rained.")
    more = study.add(study.path.parent / "more.txt")
    run = study.run(RunSettings(model=TINY))
    study.rename(run, "'; DROP TABLE runs; --")
    with pytest.raises(WordspreadError, match="taken"):
        study.rename(more, "essays")
    study.remove(study.get_corpus("essays"))
    assert [run.name for run in study.runs()] == ["'; DROP TABLE runs; --"]
    assert stored_sentences(study) == ["We left.", "It rained."]
    assert execute(study.path, "PRAGMA foreign_key_check") == []
    assert study.path.stat().st_size < size / 2
    study.remove(run)
    with pytest.raises(WordspreadError, match="no run yet"):
        study.fit()


def test_importing_the_engine_imports_neither_torch_nor_qt():
    script = "import sys, wordspread.cli; print(*{'torch', 'PySide6'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize("where", [None, "file = b.txt"])
def test_a_large_corpus_keeps_the_words_that_would_be_counted(study, tmp_path, monkeypatch, where):
    monkeypatch.setattr(lexicons, "WORTHWHILE_TOKENS", 1)
    (tmp_path / "a.txt").write_text(
        "The_DT “Bank”_NN ran_VBD ,_, İt’s_NN 1950_CD zoo_NN\n" * 30, "utf-8"
    )
    (tmp_path / "b.txt").write_text("zoo_NN bank_VB ant_NN ant_NN ._.\n")
    whole = study.add(
        tmp_path.glob("*.txt"), wordspread.ReadSettings(format="tagged", language="en")
    )
    corpus = study.subcorpus(where) if where else whole
    with connection.reading(study.path) as db:
        kept = lexicons.kept(db, corpus)
        monkeypatch.setattr(lexicons, "kept", lambda *_: None)
        counted = corpora.lexicon(db, corpus, keep_case=False)
    for one, other in ((kept, counted), (kept.vocabulary, counted.vocabulary)):
        for name in vars(other).keys() - {"forms", "vocabulary"}:
            np.testing.assert_equal(getattr(one, name), getattr(other, name))
    assert list(kept.forms) == [
        one._replace(lemma=None, tag=None, pos=None) for one in counted.forms
    ]
    study.remove(whole)
    with connection.reading(study.path) as db:
        assert db["lexicons"].count == 0
