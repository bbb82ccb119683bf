import os
import sys
import threading

import pytest

import wordspread
from support import frequencies, not_on_windows, not_under_wine, prose, stored_sentences
from wordspread import ReadSettings, WordspreadError
from wordspread.core.systems import within_reach
from wordspread.reading import files, formats

PNG = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256))


@pytest.mark.parametrize(
    "encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("before", [0, 3000])
def test_every_common_encoding_gives_the_same_words(study, add, encoding, before):
    add(("The owner was here.\n" * before + "The café’s owner was naïve.").encode(encoding))
    common = dict.fromkeys(["the", "owner", "was"], before + 1) | (
        {"here": before} if before else {}
    )
    assert frequencies(study) == common | {"café's": 1, "naïve": 1}


def test_the_language_decides_the_legacy_encoding(study, add):
    corpus = add(("Мы долго сидели возле реки и говорили про жизнь. " * 40).encode("cp1251"))
    assert corpus.language == "ru"
    assert frequencies(study)["реки"] == 40


def test_named_mac_roman_and_capitals_are_not_misread(study, add):
    add("We don’t know the café.".encode("mac-roman"), encoding="mac-roman")
    assert {"don't", "café"} <= set(frequencies(study))
    assert add(wordspread.sample_paths()[0].read_text("utf-8").upper()).language == "en"


def test_a_named_encoding_is_used_strictly(study, add):
    add("The café’s owner.".encode("mac-roman"), encoding="mac-roman")
    assert "café's" in frequencies(study)
    with pytest.raises(WordspreadError, match=r"late.txt: line 3 is not valid utf-8.*--encoding"):
        add("One.\nTwo.\nCafé.".encode("cp1252"), "late.txt", encoding="UTF8")
    with pytest.raises(WordspreadError, match="this is UTF-8, and would be garbled"):
        add("We don’t know.", encoding="cp1252")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", b"", "empty"),
        ("blank.txt", b" \n\n 12 ... \n", "no words"),
        ("picture.txt", PNG, "image/png"),
        ("noise.txt", bytes(range(32)) * 50, "binary"),
        ("data.xml", b"<data><row>Hello there</data>", "not well-formed"),
        ("paper.txt", b"\\documentclass{article} Hello", "markup"),
        ("mixed.txt", ("We don’t know.\n" * 50).encode() + b"caf\xe9 au lait", "line 51"),
        ("stray.txt", ("A café. Pay £5.\n" * 9).encode() + b"didn\x92t", "line 10"),
        ("endless.txt", b"Fine.\n" + b"a" * 100_001, "line 2 has more than 100,000"),
        ("lao.txt", ("ຂ້ອຍໄປທະນາຄານມື້ວານນີ້ " * 9).encode(), "cannot be found yet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause_and_no_study_is_left(
    tmp_path, add, name, content, cause
):
    with pytest.raises(WordspreadError, match=f"{name}: .*{cause}"):
        add(content, name)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_line_too_long_for_a_sentence_is_refused_only_as_one(add):
    text = prose(2500).replace("\n", " ")
    with pytest.raises(WordspreadError, match="line 1 has more than 100,000"):
        add(text, sentences="lines")
    assert add(text, sentences="fast").sentences > 2400


def test_folders_with_nothing_readable(study, tmp_path):
    folder = tmp_path / "essays"
    folder.mkdir()
    with pytest.raises(WordspreadError, match="essays: this folder has no files"):
        study.add(folder)
    (folder / ".DS_Store").write_bytes(b"\0")
    (folder / "scan.txt").write_bytes(PNG)
    with pytest.raises(
        WordspreadError, match=r"essays: none of these 2 files.*scan.txt.*image/png"
    ):
        study.add(folder)
    with pytest.raises(WordspreadError, match="nowhere: there is no such"):
        study.add(tmp_path / "nowhere")


@not_on_windows("it makes links, a pipe and a name that is not Unicode")
def test_the_ledger_lists_every_file_of_a_folder(study, tmp_path):
    folder = tmp_path / "essays"
    (folder / "deep").mkdir(parents=True)
    (folder / "a.TXT").write_text("The bank shut.")
    (folder / "deep" / "ca01").write_text("We left.")
    (folder / os.fsdecode(b"caf\xe9.txt")).write_text("It rained.")
    (folder / "Thumbs.db").write_text("litter")
    (folder / "._a.TXT").write_text("litter")
    (folder / "empty.txt").touch()
    (folder / "gone.txt").symlink_to("nowhere")
    (folder / "loop").symlink_to(folder)
    (folder / "twin.txt").symlink_to("a.TXT")
    (folder / "ja.txt").write_text("夏は短かった。", encoding="utf-8")
    os.mkfifo(folder / "pipe.txt")
    corpus = study.add(folder)
    reasons = {document.name: document.skipped for document in study.documents()}
    assert {name for name in reasons if not reasons[name]} == {
        "a.TXT",
        "deep/ca01",
        "caf\ufffd.txt",
    }
    for name, cause in {
        "Thumbs.db": "system file",
        "._a.TXT": "hidden",
        "empty.txt": "empty",
        "gone.txt": "cannot be read",
        "ja.txt": "a script without spaces",
        "loop": "already read",
        "twin.txt": "already read",
        "pipe.txt": "not an ordinary file",
    }.items():
        assert cause in reasons[name]
    assert (corpus.name, corpus.documents, corpus.skipped, corpus.words) == ("essays", 3, 8, 7)


def test_a_file_that_fails_while_it_is_read_is_skipped(study, tmp_path):
    if sys.platform != "linux":
        pytest.skip("needs a file that even root cannot read")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "good.txt").write_text("The bank shut.")
    (tmp_path / "in" / "locked.txt").symlink_to("/proc/self/mem")
    study.add(tmp_path / "in")
    assert "cannot be read" in study.documents()[1].skipped


def test_limits_are_refused_with_their_size(study, add, tmp_path, monkeypatch):
    with (tmp_path / "huge.txt").open("wb") as sparse:
        sparse.write(prose(1000).encode())
        sparse.truncate(formats.MAX_FILE_BYTES + 1)
    with pytest.raises(WordspreadError, match="larger than 2 GB"):
        study.add(tmp_path / "huge.txt")
    (tmp_path / "small.txt").write_text("The bank shut.")
    monkeypatch.setattr(files, "MAX_FILES", 1)
    with pytest.raises(WordspreadError, match="more than 1 files"):
        study.add(tmp_path)


@not_under_wine("Wine 8 cannot give the final name of a path of over 280 characters")
def test_folders_that_lie_too_deep_are_refused(study, tmp_path):
    within_reach(tmp_path.joinpath(*["d"] * (files.MAX_DEPTH + 1))).mkdir(parents=True)
    with pytest.raises(WordspreadError, match="over 100 folders deep"):
        study.add(tmp_path / "d")


def test_markup_is_read_when_the_user_insists(study, add):
    add("<html>Hello</html>", "page.html", format="text")
    assert (frequencies(study), stored_sentences(study)) == ({"hello": 1}, ["<html>Hello</html>"])


def test_the_same_text_is_not_added_twice_even_beside_its_study(tmp_path):
    (tmp_path / "a.txt").write_text("The bank shut.")
    study = wordspread.Study(tmp_path / "inside.wordspread")
    first = study.add(tmp_path)
    assert study.add(tmp_path) == first
    (tmp_path / "a.txt").write_text("The bank opened.")
    assert study.add(tmp_path).name == f"{first.name} (2)"
    with pytest.raises(WordspreadError, match="already has a corpus named"):
        study.add(tmp_path, name=first.name)
    assert study.add(tmp_path, ReadSettings(sentences="fast")).name == f"{first.name} (3)"


def test_a_stopped_import_adds_nothing(study, add):
    first, stop = add("The bank shut."), threading.Event()
    with pytest.raises(wordspread.StoppedError):
        for progress in study.adding(wordspread.sample_paths(), stop=stop):
            if progress.done:
                stop.set()
    assert study.corpora() == [first]
    add("We left early.", "next.txt")
    assert frequencies(study) == {"we": 1, "left": 1, "early": 1}
