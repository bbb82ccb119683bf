"""An import on several cores stores what one core would, byte for byte."""

import csv
import sqlite3
import tarfile
import threading
from contextlib import closing

import loky
import psutil
import pytest

import wordspread
from support import prose
from wordspread import ReadSettings, Study
from wordspread.core.errors import StoppedError
from wordspread.corpora import readers

TABLES = (
    "sentences",
    "forms",
    "documents",
    "document_forms",
    "postings",
    "blocks",
    "sentence_lists",
)


@pytest.fixture
def mixed(tmp_path):
    (folder := tmp_path / "mixed").mkdir()
    for number in range(30):
        (folder / f"{number}.txt").write_text(
            f"Word{'x' * number} <b>is</b> new.\n" + prose(40, number)
        )
    (folder / "3 copy.txt").write_text((folder / "3.txt").read_text(), "utf-16")
    (folder / "bad.txt").write_bytes(prose(9000).encode() + b"\xe2\x80\x9c\xc3\xa9\xc3\xa9 \xff")
    (folder / "hyphen.txt").write_text(
        "The govern-\nment of the land is a government for\nall of us."
    )
    with (folder / "rows.csv").open("w", newline="") as file:
        rows = (
            [1900 + row % 50, "shore" * (row % 2), f"The [bank] {prose(2, row)}"]
            for row in range(900)
        )
        csv.writer(file).writerows([["year", "sense", "text"], *rows])
    with tarfile.open(folder / "more.tar", "w") as archive:
        (tmp_path / "long.txt").write_text(prose(5000, 99))
        archive.add(tmp_path / "long.txt", "long.txt")
    return folder


def stored(path):
    with closing(sqlite3.connect(path)) as db:
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES}


@pytest.fixture
def in_workers(monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 3)
    monkeypatch.setattr(readers, "WORTHWHILE_BYTES", 0)
    monkeypatch.setattr(readers, "_JOB_FILES", 4)
    monkeypatch.setattr(readers, "_SMALL_FILE_BYTES", 50_000)
    monkeypatch.setattr("wordspread.store.index.BLOCK_TOKENS", 5000)


def workers():
    return [one for one in psutil.Process().children() if "popen_loky" in " ".join(one.cmdline())]


def test_workers_store_the_same_as_one_process(mixed, tmp_path, in_workers, monkeypatch):
    seen, settings = [], ReadSettings(sentences="fast")
    monkeypatch.setattr("wordspread.corpora.writing._REPORT_SECONDS", 0)
    several = Study(tmp_path / "several.wordspread")
    corpus = several.add(
        mixed, settings, progress=lambda _: seen.append(len(seen) % 20 or -len(workers()))
    )
    assert (corpus.files, corpus.skipped, min(seen), workers()) == (33, 2, -3, [])
    monkeypatch.setattr(loky, "cpu_count", lambda: 1)
    Study(tmp_path / "one.wordspread").add(mixed, settings)
    assert stored(several.path) == stored(tmp_path / "one.wordspread")
    table = several.corpus_result().table
    assert len(several.concordance("bank")) == table.frequency[table.words.index("bank")]


def test_stopping_ends_the_workers_and_adds_nothing(mixed, study, in_workers):
    stop = threading.Event()
    with pytest.raises(StoppedError):
        wordspread.finish(study.adding(mixed, stop=stop), lambda step: step.done and stop.set())
    assert workers() == [] and not study.path.exists()
