import struct

import pytest
import xlsxwriter

from wordspread import WordspreadError, read_lexeme_list

WORDS = ("ライト-light（光）", "為る", "短い", "私-代名詞", "長い")
PLAIN = "\n".join(WORDS)


def read(tmp_path, content, name="list.txt", language="ja", unidic=None):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_lexeme_list(tmp_path / name, language, unidic)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.encode("cp932"),
        PLAIN.encode("utf-16"),
        f"\ufeff# 形容詞など\r\n\r\n{PLAIN}\n{PLAIN}\n\n".replace("\n", " \r\n"),
        f"Words for 2027\n語彙素\n{PLAIN}",
        "\n".join(f"{word} {number}" for number, word in enumerate(WORDS)),
        "\n".join(f"  {number}. {word}" for number, word in enumerate(WORDS)),
        "、".join(WORDS[:2]) + "、\n" + "、".join(WORDS[2:]),
        "、".join(WORDS),
        ", ".join(WORDS),
        "\n".join(f'"{word}"' for word in ("Lemma", *WORDS)),
        "\n".join(f"{number}\t{word}\t0.5" for number, word in enumerate(WORDS)),
        "My list;;\n;;\nRank;WORD;Reading\n" + "\n".join(f"1;{word};よみ" for word in WORDS),
        "語彙素ID,語彙素,品詞\n" + "\n".join(f"7,{word},名詞" for word in WORDS),
    ],
)
def test_a_list_is_the_same_however_it_is_saved(tmp_path, content):
    assert read(tmp_path, content) == (WORDS, 0)


def test_a_workbook_gives_its_column_of_lexemes(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "list.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(2, 1, ["lexeme", *WORDS])
        sheet.write_column(2, 2, ["note", *"abcde"])
    assert read_lexeme_list(tmp_path / "list.xlsx", "ja") == (WORDS, 0)


@pytest.mark.parametrize("line", ["{}", "{}\t9"])
def test_marks_and_words_that_could_be_titles_are_words(tmp_path, line):
    words = [",", '"', "word", "#", "lemma", "ice cream", "語", "bank"]
    assert read(tmp_path, "\n".join(map(line.format, words)))[0] == tuple(sorted(words))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "empty|no words"),
        ("\n \n# nothing\n", "no words"),
        ("語彙素\n", "no words"),
        (bytes(range(256)) * 9, "text"),
        ("長い,ナガイ\n短い,ミジカイ", "which column"),
        ("長い\n" + "あ" * 300, "too long"),
    ],
)
def test_a_bad_list_is_one_message_with_its_name(tmp_path, content, said):
    with pytest.raises(WordspreadError, match=rf"list\.txt: .*({said})"):
        read(tmp_path, content)


def test_wlsp2unidics_ids_are_looked_up_in_a_unidic_that_has_them(tmp_path):
    entries = [
        ["名詞", *"*" * 6, word, *['"a,b"'] * 20, str(n)] for n, word in enumerate(WORDS, 11)
    ]
    features = "".join(",".join(entry) + "\0" for entry in entries).encode()
    sizes = 0xEF718F77 ^ (72 + 8 + len(features)), 102, 0, len(WORDS), 1, 1, 4, 4, len(features), 0
    (tmp_path / "sys.dic").write_bytes(struct.pack("<10I32s8x", *sizes, b"utf8") + features)
    lines = [f"1.1,体-関係,1.1-01-0{n}\t{n + 10}" for n in (1, 2, 2, 3, 4, 5, 9)]
    table = "\n".join(["BunruiNo\tLemmaID", *lines])
    assert read(tmp_path, table, unidic=tmp_path) == (WORDS, 1)
    with pytest.raises(WordspreadError, match=r"by their ids, and UniDic 2\.1\.2 has none"):
        read(tmp_path, table)
