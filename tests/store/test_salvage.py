"""Whatever page of a study is wiped, a salvage gives right numbers or says what is lost."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordspread
from commands import call
from support import ROOT, TINY, contents, frequencies, stored_sentences
from wordspread import RunSettings, Study, WordspreadError
from wordspread.store.damaged_file import PAGE, DamagedFile

VALUES = st.none() | st.integers(-(2**63), 2**63 - 1) | st.floats(allow_nan=False)
VALUES |= st.text("aé語 ") | st.integers(0, 9000).map(
    lambda size: bytes(range(251)) * (size // 251)
)


@given(st.lists(st.tuples(VALUES, VALUES), max_size=60), st.booleans())
def test_a_sound_file_is_read_as_sqlite_reads_it(rows, without_rowid):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE t (k INT PRIMARY KEY, a, b){' WITHOUT ROWID' * without_rowid}")
        db.executemany("INSERT INTO t VALUES (?, ?, ?)", [(k, *row) for k, row in enumerate(rows)])
        db.commit()
        file = DamagedFile(db.serialize())
    found = sorted(
        (values for _, values in file.rows(file.tables()["t"][0])), key=lambda row: row[0]
    )
    assert [tuple(values[1:]) for values in found] == rows and not file.with_losses


@pytest.fixture
def labelled(measured):
    uses = measured.concordance("the").lines()[:300]
    measured.label({use.id: f"sense {number % 3}" for number, use in enumerate(uses)})
    measured.run(RunSettings(model=TINY), corpus=measured.subcorpus("file != 1.txt"), name="part")
    return measured


def wipe(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def pages_of(path, table, kind):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path"
        return [page for (page,) in db.execute(query, [table, kind])]


def assert_right_or_said(salvaged, whole):
    study, said = Study(salvaged.path), " ".join(salvaged.losses)
    with closing(sqlite3.connect(study.path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    labels, all_labels = (set(contents(one.path)["labels"]) for one in (study, whole))
    assert labels == all_labels or (labels < all_labels and "labels may be lost" in said)
    sentences = stored_sentences(study)
    assert all(
        one in ("", own) for one, own in zip(sentences, stored_sentences(whole), strict=True)
    )
    assert f"lacks {sentences.count(''):,} sentence" in said or "" not in sentences
    assert len(study.concordance("the")) == frequencies(study)["the"]
    assert frequencies(study) == frequencies(whole) or "" in sentences
    names = {run.name: run for run in study.runs()}
    for run in whole.runs():
        if run.name not in names:
            assert f"“{run.name}” is lost" in said or "runs may be lost" in said
            continue
        assert study.fit(run.name).line == whole.fit(run).line
        if names[run.name].has_vectors:
            maps = (one.map("way", run.name).unit_vectors() for one in (study, whole))
            assert (next(maps) == next(maps)).all()
        else:
            assert f"“{run.name}” keeps its fit" in said
    return study


def test_a_sound_study_is_salvaged_whole(labelled):
    salvaged = wordspread.salvage(labelled.path)
    assert salvaged.path.name == "essays salvaged.wordspread"
    assert str(salvaged).startswith("Saved 300 labels, 2 corpora and 2 runs in ")
    assert contents(salvaged.path) == contents(labelled.path) and not salvaged.losses


@pytest.mark.parametrize("format_", "123")
def test_so_is_one_of_an_older_format(tmp_path, format_):
    path = shutil.copy(ROOT / f"tests/store/format-{format_}.wordspread", tmp_path)
    salvaged = wordspread.salvage(path)
    new, old = Study(salvaged.path), Study(path)
    assert (new.runs(), frequencies(new), salvaged.losses) == (old.runs(), frequencies(old), ())


@pytest.mark.parametrize(
    ("table", "kind", "loss"),
    [
        ("sqlite_schema", "internal", None),
        ("sentences", "internal", None),
        ("postings", "leaf", None),
        ("forms", "leaf", "lemmas and tags"),
        ("sentences", "leaf", "(incomplete)” lacks"),
        ("documents", "leaf", "names and fields"),
        ("corpora", "leaf", "names of some corpora"),
        ("labels", "leaf", "labels may be lost"),
        ("runs", "leaf", "runs may be lost"),
        ("run_words", "leaf", "The run “tiny” is lost"),
        ("kept_words", "leaf", "The run “tiny” is lost"),
        ("run_sums", "leaf", "keeps its fit"),
        ("vector_pages", "overflow", "keeps its fit"),
    ],
)
def test_one_wiped_page_costs_only_what_it_held(labelled, tmp_path, table, kind, loss):
    path = tmp_path / "damaged.wordspread"
    shutil.copy(labelled.path, path)
    wipe(path, pages_of(path, table, kind)[0])
    before, salvaged = path.read_bytes(), wordspread.salvage(path)
    assert loss in " ".join(salvaged.losses) if loss else not salvaged.losses
    study = assert_right_or_said(salvaged, labelled)
    assert path.read_bytes() == before
    if table == "sentences" and loss:
        assert study.fit(study.run(RunSettings(model=TINY), name="anew")).line is not None


@pytest.mark.parametrize("seed", range(8))
def test_random_damage_gives_no_wrong_number(labelled, tmp_path, seed):
    path, rng = tmp_path / "damaged.wordspread", random.Random(seed)
    shutil.copy(labelled.path, path)
    pages = path.stat().st_size // PAGE
    for page in rng.sample(range(60, pages), 2**seed // 4 + 1):
        wipe(path, page)
    if seed % 3 == 2:
        os.truncate(path, rng.randrange(pages // 2, pages) * PAGE + 100)
    assert_right_or_said(wordspread.salvage(path), labelled)


def test_the_message_leads_to_the_command(labelled, tmp_path):
    wipe(labelled.path, 1)
    assert "(wordspread salvage)" in call("fit", labelled.path, status=1).stderr
    assert "Saved 300 labels" in call("salvage", labelled.path, tmp_path / "new.wordspread").stderr
    assert call("fit", tmp_path / "new.wordspread").stdout
    assert "exists" in call("salvage", labelled.path, tmp_path / "new.wordspread", status=1).stderr


@pytest.mark.parametrize("content", [b"", b"The bank shut.\n" * 900, bytes(3 * PAGE)])
def test_a_file_with_nothing_to_save_says_so(tmp_path, content):
    (path := tmp_path / "a.wordspread").write_bytes(content)
    with pytest.raises(WordspreadError, match="no text of a study"):
        wordspread.salvage(path)
    assert list(tmp_path.iterdir()) == [path]
