"""A file that unpacks hugely is skipped with its reason, and the rest is read."""

import threading

import psutil
import pytest

from support import frequencies, not_under_wine
from wordspread import ReadSettings, StoppedError
from wordspread.reading import confinement, limits
from writers import WRITERS, swelling_pdf, swollen

GOOD = ["The bank shut.", "We sat on the bank."]


def folder_with(tmp_path, name, content):
    (folder := tmp_path / "texts").mkdir()
    for kind in ("pdf", "docx", "xlsx"):
        (folder / f"z.{kind}").write_bytes(WRITERS[kind]([*GOOD, f"It is {kind}."]))
    (folder / name).write_bytes(content)
    return folder


def reason(study, folder, name):
    study.add(folder, ReadSettings(include=("z.xlsx",)))
    assert frequencies(study)["bank"] == 6
    assert [one.name for one in study.files() if one.skipped] == [name]
    assert psutil.Process().children() == [
        one for one in psutil.Process().children() if "confinement" not in " ".join(one.cmdline())
    ]
    return next(one.skipped for one in study.files() if one.skipped)


BAD = {
    "a.pdf": lambda: swelling_pdf(20 * 10**6),
    "a.docx": lambda: swollen("docx", "word/document.xml", b"<w:sectPr", b"<w:p/>" * 3_000_000),
    "a.xlsx": lambda: swollen(
        "xlsx", "xl/sharedStrings.xml", b"</sst>", b"<si>" + b"<r/>" * 4_500_000 + b"</si>"
    ),
}


@pytest.mark.parametrize("name", BAD)
def test_a_file_that_needs_too_much_memory_is_tried_once(study, tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "UNPACKING_BYTES", 300 * 10**6)
    starts, start = [], confinement._Process._start
    monkeypatch.setattr(confinement._Process, "_start", lambda *own: starts.append(start(*own)))
    said = reason(study, folder_with(tmp_path, name, BAD[name]()), name)
    assert said.startswith("Reading this takes more than 30") and "MB of memory" in said
    assert len(starts) == 2


@not_under_wine("Wine 8 gives the asker's processor time as any other process's")
def test_a_file_that_needs_too_much_time(study, tmp_path, monkeypatch):
    content = BAD["a.docx"]()
    monkeypatch.setattr(
        limits, "unpacking_seconds", lambda size: 0.2 if size == len(content) else 60
    )
    assert "far too long" in reason(study, folder_with(tmp_path, "a.docx", content), "a.docx")


@pytest.mark.parametrize("name", ["a.zip", "a.docx"])
def test_a_package_that_says_it_unpacks_hugely_is_never_unpacked(study, tmp_path, name):
    content = swollen("docx", "word/document.xml", b"<w:sectPr", b" " * 25 * 10**6)
    assert "unpacks to more than 20 MB" in reason(study, folder_with(tmp_path, name, content), name)


def test_plain_text_has_its_limits_too(study, tmp_path, monkeypatch):
    folder = folder_with(tmp_path, "a.txt", b"It goes on and on.\n" * 20_000)
    monkeypatch.setattr(limits, "reading_seconds", lambda size: 0 if size > 100_000 else 60)
    monkeypatch.setattr("wordspread.corpora.writing._REPORT_SECONDS", 0)
    assert "far too long" in reason(study, folder, "a.txt")
    study.remove(study.get_corpus())
    monkeypatch.setattr(limits, "_MEMORY_FOR_A_BYTE_OF_TEXT", 10**9)
    assert "MB of memory" in reason(study, folder, "a.txt")


def test_stopping_does_not_wait_for_the_reader(study, tmp_path, monkeypatch):
    stop, watch = threading.Event(), confinement._Watch._watch
    monkeypatch.setattr(confinement._Watch, "_watch", lambda *own: (stop.set(), watch(*own)))
    (tmp_path / "a.pdf").write_bytes(BAD["a.pdf"]())
    with pytest.raises(StoppedError):
        list(study.adding(tmp_path / "a.pdf", stop=stop))
    assert not study.path.exists()
