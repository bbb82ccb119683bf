import gzip
import io
import subprocess
import sys
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import frequencies
from wordspread import ReadSettings, WordspreadError
from wordspread.reading import archives, decoding
from writers import workbook, zipped


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def test_a_mix_of_archives_and_formats_writes_nothing_to_the_disk(study, add, tmp_path):
    inner = zipped({"b.gz": gzip.compress(b"blue_JJ owl_NN"), "LICENSE": "Terms apply."})
    content = zipped(
        {
            "../../up.txt": "Red fox.",
            "deep\\in.zip": inner,
            "c.tgz": tarred({f"{tmp_path}/out.html": b"<p>Old hen.</p>"}),
            "__MACOSX/._up.txt": "litter",
            "x/.DS_Store": "litter",
            "x/Thumbs.db": "litter",
            "bad.zip": inner[:40],
        }
    )
    corpus = add(content, "all.zip")
    assert set(frequencies(study)) == {"red", "fox", "blue", "owl", "old", "hen"}
    assert (corpus.formats, corpus.skipped) == (("html", "tagged", "text"), 5)
    assert [one.name for one in study.files() if one.optional] == ["all.zip/deep/in.zip/LICENSE"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["all.zip", "test.wordspread"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_names_from_macos_and_japanese_windows(study, add, encoding):
    name = "こころ".encode(encoding)
    add(zipped({"N" * len(name): "We left."}).replace(b"N" * len(name), name), "a.zip")
    assert study.files()[0].name == "a.zip/こころ"


def test_a_licence_is_set_aside_only_beside_annotated_files(study, tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    (folder / "README.md").write_text("Read me.")
    (folder / "essay.txt").write_text("We left.")
    assert study.add(folder).skipped == 0
    (folder / "a.pos").write_text("red_JJ fox_NN")
    assert (study.add(folder).skipped, set(frequencies(study))) == (1, {"we", "left", "red", "fox"})
    study.add(folder, ReadSettings(include="README.md", exclude="*.txt"))
    assert set(frequencies(study)) == {"read", "me", "red", "fox"}
    with pytest.raises(WordspreadError, match="No file is named 'typo'"):
        study.add(folder, ReadSettings(include="typo"))


def test_a_treebanks_raw_text_and_manual_are_not_counted(study, add):
    files = {
        "ud/a.conllu": "1\towl\towl\tNOUN\t_\t_\t0\troot\t_\t_\n",
        "ud/a.txt": "owl",
        "ud/eval.log": "Passed.",
        "ud/Doc/guide.html": "<p>How to use it.</p>",
    }
    assert (add(zipped(files), "ud.zip").skipped, frequencies(study)) == (3, {"owl": 1})


@given(
    st.lists(st.sampled_from(["a", "é", "土", "😀", "\r\n", "\n", "\r"]), max_size=12).map("".join),
    st.sampled_from(["utf-8", "utf-16", "utf-8-sig"]),
    st.integers(4, 9),
)
def test_where_blocks_end_changes_nothing(monkeypatch, text, encoding, size):
    whole = "".join(decoding.decode(io.BytesIO(text.encode(encoding)), encoding))
    with monkeypatch.context() as patch:
        patch.setattr(decoding, "_BLOCK", size)
        assert "".join(decoding.decode(io.BytesIO(text.encode(encoding)), encoding)) == whole
    assert "\r" not in whole and whole.replace("\n", "") == "".join(text.split())


def nested(depth):
    return zipped({"a": nested(depth - 1)}) if depth else b"We left."


def tei(body, entities=""):
    return f"<!DOCTYPE TEI [{entities}]><TEI><text>{body}</text></TEI>".encode()


def past_the_limits(secret):
    zeros = gzip.compress(bytes(10**7)) * 300
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    row = "\tx\tx\tX\t_\t_\t_\t_\t_\t_\n"
    book = zipfile.ZipFile(io.BytesIO(workbook(A=[["text"], ["We left."]])))
    parts = {name: book.read(name) for name in book.namelist()}
    strings = f'<!DOCTYPE sst [<!ENTITY e0 "ha">{laughs}]><sst><si><t>&e10;</t></si></sst>'
    return {
        "laughs.xlsx": (zipped(parts | {"xl/sharedStrings.xml": strings}), "cannot be read"),
        "bomb.gz": (zeros, "unpacks to more than"),
        "bomb.zip": (zipped({"a.gz": zeros}), "unpacks to more than"),
        "bomb.docx": (zipped({"word/document.xml": bytes(101 * 10**6)}), "unpacks to more than"),
        "bzip.zip": (zipped({"a": "We left."}, zipfile.ZIP_BZIP2), "unusual method"),
        "nested.zip": (nested(archives.MAX_NESTING + 1), "within more than 5 archives"),
        "laughs.xml": (tei("&e10;", f'<!ENTITY e0 "ha">{laughs}'), "by other entities"),
        "wide.xml": (tei("&e;" * 10**5, f'<!ENTITY e "{"a" * 10**5}">'), "over 200 characters"),
        "file.xml": (tei("&e;", f'<!ENTITY e SYSTEM "{secret.as_uri()}">'), "never opened"),
        "deep.xml": (tei("<p>" * 10**6), "nested more than 250 deep"),
        "deep.html": (b"<html>" + b"<div>" * 10**6, "nested more than 50,000 deep"),
        "deep.jsonl": (b'{"a":' * 10**5 + b"1" + b"}" * 10**5, "nested more than 50 deep"),
        "line.conllu": (f"1{row}".encode() + b"a " * 25_000_001, "line 2 has more than 50,000,000"),
        "long.conllu": (f"2{row}".encode() * 100_001, "more than 100,000 tokens"),
        "wide.csv": (b"a," * 10**6 + b"a\n", "over 20,000 columns"),
    }


CAPPED = """
import resource, sys, wordspread
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
for path in sys.argv[2:]:
    try:
        print(wordspread.Study(sys.argv[1]).add(path))
    except wordspread.WordspreadError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_input_past_each_limit_is_refused_within_a_gigabyte(tmp_path, add):
    assert add(nested(archives.MAX_NESTING)).words == 2
    (secret := tmp_path / "secret.txt").write_text("hidden")
    cases = past_the_limits(secret)
    for name, (content, _) in cases.items():
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-c", CAPPED, "a.wordspread", *cases]
    lines = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    for line, (name, (_, cause)) in zip(lines, cases.items(), strict=True):
        assert line.startswith(name) and cause in line
    assert not (tmp_path / "a.wordspread").exists()
