"""Studies on full disks, in read-only folders, on network paths, and moved during a run."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import PureWindowsPath

import pytest

import wordspread
from commands import call
from support import TINY, assert_same_measurements, contents, not_on_windows, old_study, prose
from wordspread import RunSettings, Study, WordspreadError
from wordspread.store import journal

READING = (
    *("fit", "words", "bins", "info", "files", "documents", "queue", "slopes"),
    *("uses the", "word the", "clusters the", "check"),
)


@pytest.fixture
def disk(tmp_path):
    """A real file system of 16 MB."""
    (folder := tmp_path / "disk").mkdir()
    mounting = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mounting, capture_output=True).returncode:
        pytest.skip("this user may not mount a small file system")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk, leaving=0):
    with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
        while filler.write(bytes(4096)):
            pass
    with (disk / "filler").open("r+b") as filler:
        filler.truncate(filler.seek(0, 2) - leaving)


def read_only(disk):
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)


@pytest.mark.parametrize("hinder", [fill, read_only])
@pytest.mark.parametrize("old", [False, True])
def test_every_command_that_only_reads_works(measured, disk, tmp_path, hinder, old):
    source = old_study(tmp_path / "old") if old else measured.path
    path, free = disk / "a.wordspread", shutil.copy(source, tmp_path / "a.wordspread")
    shutil.copy(source, path)
    hinder(disk)
    before = sorted(disk.iterdir())
    for name, *rest in map(str.split, READING):
        if name == "slopes" and not old:
            continue  # It needs two runs.
        said = call(name, path, *rest).stdout.replace(str(path), str(free))
        assert said == call(name, free, *rest).stdout
    call("plot", path, "-o", tmp_path / "law.png")
    call("report", path, "-o", tmp_path / "report.html")
    call("copy", path, tmp_path / "copy.wordspread")
    assert contents(tmp_path / "copy.wordspread") == contents(free)
    assert sorted(disk.iterdir()) == before
    assert contents(Study(shutil.copy(path, tmp_path / "b.wordspread")).path) == contents(free)


@pytest.mark.parametrize(
    ("hinder", "cause"), [(fill, "full"), (read_only, "may not|cannot be written")]
)
def test_every_other_command_fails_clearly_and_loses_nothing(measured, disk, texts, hinder, cause):
    path = disk / "a.wordspread"
    shutil.copy(measured.path, path)
    (table := disk / "fields.csv").write_text("file,genre\n0.txt,news\n")
    hinder(disk)
    before = path.read_bytes(), sorted(disk.iterdir())
    exports = {"plot": "png pdf svg", "words": "csv xlsx", "bins": "csv", "report": "html"}
    for name, *rest in (
        ("add", texts / "0.txt"),
        ("run", "--model", TINY, "--layer", 1),
        ("label", "x", "s1t0"),
        ("rename", "new", "--run", "tiny"),
        ("remove", "--run", "tiny"),
        ("remove", "--corpus", "essays"),
        ("drop-vectors",),
        ("subcorpus", "--where", "file = 0.txt"),
        ("split", "file"),
        ("metadata", table),
        ("derive", "--shuffle"),
        ("copy", disk / "copy.wordspread"),
        ("salvage",),
        *((own, "-o", disk / f"out.{kind}") for own in exports for kind in exports[own].split()),
    ):
        said = call(name, path, *rest, status=1).stderr.splitlines()[-1]
        assert any(one in said for one in cause.split("|")) and ".part" not in said, name
        assert (path.read_bytes(), sorted(disk.iterdir())) == before, name
    call("add", disk / "new.wordspread", texts, status=1)
    assert sorted(disk.iterdir()) == before[1]


@pytest.mark.parametrize("leaving", [8192, 40_000, 100_000])
def test_a_migration_that_runs_out_of_space_leaves_the_old_study_whole(disk, tmp_path, leaving):
    path = old_study(disk / "old.wordspread")
    fill(disk, leaving)
    expected = Study(old_study(tmp_path / "free.wordspread"))
    assert Study(path).fit("full").line == expected.fit("full").line
    assert sorted(one.name for one in disk.iterdir()) == ["filler", path.name]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA user_version").fetchone() == (3,)
    (disk / "filler").unlink()
    assert contents(Study(path).path) == contents(expected.path)


def test_a_disk_that_fills_half_way_pauses_a_run_and_undoes_an_import(
    measured, disk, tmp_path, monkeypatch
):
    monkeypatch.setattr("wordspread.runs.route._MOST_HELD_BYTES", 300_000)
    monkeypatch.setattr("wordspread.store.transactions._SECONDS_BETWEEN_SAVES", 0)
    study = Study(shutil.copy(measured.path, disk))
    (tmp_path / "long.txt").write_text(prose(30_000))
    fill(disk, leaving=2_000_000)
    with pytest.raises(WordspreadError, match="disk is full"):
        study.add(tmp_path / "long.txt", wordspread.ReadSettings(sentences="fast"))
    assert contents(study.path) == contents(measured.path)
    with pytest.raises(WordspreadError, match=r"disk is full.*It is paused"):
        study.run(RunSettings(model=TINY, fresh=True), name="paused")
    assert 0 < study.get_run().position < study.get_run().sentences
    (disk / "filler").unlink()
    assert_same_measurements(study.words(wordspread.finish(study.resuming())), measured.words())


@not_on_windows("a study that is open cannot be moved")
@pytest.mark.parametrize("what", ["file", "folder", "deleted"])
def test_a_study_that_is_moved_stops_its_run_and_keeps_its_work(measured, tmp_path, what):
    (tmp_path / "here").mkdir()
    study = Study(shutil.copy(measured.path, tmp_path / "here"))
    work = study.running(RunSettings(model=TINY, fresh=True), name="moved")
    saved = next(step.run for step in work if step.run and step.run.position)
    if what == "folder":
        moved = study.path.parent.rename(tmp_path / "there") / study.path.name
    else:
        moved = study.path.rename(tmp_path / "moved.wordspread")
    if what == "deleted":
        moved.unlink()
    with pytest.raises(WordspreadError, match="has been moved or deleted"):
        list(work)
    assert not list(tmp_path.glob("here/*"))
    if what != "deleted":
        assert Study(moved).get_run() == saved
        resumed = wordspread.finish(Study(moved).resuming())
        assert_same_measurements(Study(moved).words(resumed), measured.words())


@pytest.mark.parametrize("format_", ["1", "3", "4"])
def test_an_idle_study_is_one_file_without_a_write_ahead_log(tmp_path, format_):
    study = Study(old_study(tmp_path / "a.wordspread", f"format-{format_}"))
    before = study.path.read_bytes()
    assert study.words().uses.sum() and Study(study.path).corpora()
    assert list(tmp_path.iterdir()) == [study.path] and study.path.read_bytes() == before
    assert before[18:20] == b"\1\1"


@not_on_windows("it needs no server here, and tests/installer has one")
def test_a_windows_network_path_is_one_that_sqlite_takes(measured):
    network = PureWindowsPath(r"\\server\share\調査 #1\a.wordspread")
    expected = "file:////server/share/%E8%AA%BF%E6%9F%BB%20%231/a.wordspread?mode=rw"
    assert journal.address(network, "mode=rw") == expected
    assert journal.address(PureWindowsPath(r"C:\a"), "mode=rw") == "file:///C:/a?mode=rw"
    # Here, two slashes at the start of a path mean the same as one.
    here = journal.address(PureWindowsPath(f"/{measured.path}"), "mode=rw")
    with closing(sqlite3.connect(here, uri=True)) as db:
        assert here.startswith("file:////") and db.execute("SELECT name FROM runs").fetchall()
