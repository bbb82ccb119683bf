import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import stored_sentences
from wordspread import ReadSettings, Study, WordspreadError
from writers import delimited, workbook

TEXTS = ["We left, and it rained.", '"Go," she said; we went.', "The café shut\nat noon today."]
READ = [text.replace("\n", " ") for text in TEXTS]
ROWS = [["ID", "Post", "Home town"], *([n, text, "New York"] for n, text in enumerate(TEXTS))]
UNTIDY = [["Survey of 2020", "", ""], ["", "", ""], ROWS[0], ROWS[1], [], ["", "", ""], *ROWS[2:]]


@pytest.mark.parametrize("rows", [ROWS, UNTIDY], ids=["tidy", "title and empty rows"])
@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.csv", delimited),
        ("a.CSV", lambda rows: delimited(rows, ";").encode("cp1252")),
        ("a.csv", lambda rows: "sep=|\r\n" + delimited(rows, "|")),
        ("a.txt", lambda rows: delimited(rows, "\t").encode("utf-16")),
        ("a.xlsx", lambda rows: workbook(Posts=rows, Empty=[])),
    ],
)
def test_a_table_as_spreadsheets_save_it(study, add, rows, name, save):
    add(save(rows), name)
    assert stored_sentences(study) == READ
    assert [(one["id"], one["home_town"]) for one in study.catalogue().fields] == [
        (number, "New York") for number in "012"
    ]


@pytest.mark.parametrize(
    "content",
    [
        'id\ttext\n1\t"Go on, now\n2\tWe left early"\n',
        '1\t"Go on, now\n2\tWe left early"\n',
        'Text\n"""Go on, now"\n"We left early"""\n',
    ],
    ids=["unquoted", "no header", "one column"],
)
def test_no_row_is_swallowed_by_a_quotation_mark(study, add, content):
    add(content, "a.tsv")
    assert stored_sentences(study) == ['"Go on, now', 'We left early"']


@pytest.mark.parametrize(
    "content",
    [
        "No.,Response\n1,We left early today.\n2,It was raining then.",
        "Time,What did you do at the weekend?\n1/2/20 9:00,We left early today.\n"
        "1/2/20 9:10,It was raining then.",
        '"text"\t"n"\n"1"\t"We left early today."\t1\n"2"\t"It was raining then."\t2\n"3"\tNA\t3',
        "ham\tWe left early today.\nspam\tIt was raining then.",
        "id,text\n1,We left early today.<br />It was raining then&#46;\n2,#NAME?",
    ],
    ids=["No.", "a form's question", "R", "no header", "from the web"],
)
def test_only_the_text_becomes_text(study, add, content):
    add(content, "a.csv")
    assert stored_sentences(study) == ["We left early today.", "It was raining then."]


def test_a_repeated_prompt_is_never_taken_for_the_text(add):
    prompt = "Tell us in your own words all that you did on the last day of your holiday."
    with pytest.raises(WordspreadError, match="not plain which"):
        add(f"answer,question\nSwam,{prompt}\nSlept,{prompt}\nRan,{prompt}", "a.csv")


def test_the_text_column_is_asked_for_where_it_is_not_plain(study, add):
    content = "question,answer\nWhere is the bank?,It is by the river.\n"
    with pytest.raises(WordspreadError, match=r"one of question, answer \(--text-column"):
        add(content, "a.csv")
    with pytest.raises(WordspreadError, match="no column “reply”"):
        add(content, "a.csv", text_column="reply")
    add(content, "a.csv", text_column="ANSWER")
    assert stored_sentences(study) == ["It is by the river."]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,text\n1,We left.\n2,It rained.\n3,Well, go.\n", "line 4 has 3 cells"),
        ("a.csv", 'id,text\n1,We left.\n2,"It rained.\n3,Go.\n', "line 3 is not valid CSV"),
        ("a.jsonl", '{"text": "We left."}\n{"text": \n', "line 2 is not a JSON object"),
        ("a.json", '[\n{"text": "We left."}\n]', "not JSON Lines"),
    ],
)
def test_a_bad_row_is_named(add, name, content, cause):
    with pytest.raises(WordspreadError, match=f"{name}: .*{cause}"):
        add(content, name)


def test_cells_stay_what_they_were(study, add):
    rows = [["text", "Date", "n"], ["null nan true", date(1999, 12, 31), 7.0], ["", "", 1]]
    add(workbook(A=rows), "a.xlsx")
    assert study.documents()[0].metadata == {"date": "1999-12-31", "n": "7"}
    assert study.files()[0].notes == {"rows without text": 1}
    add(
        json.dumps({"body": "We \ud83d left.", "by": {"age": 30, "id": 2**70}, "x": None}),
        "a.jsonl",
    )
    assert study.documents()[0].metadata == {"by.age": "30", "by.id": str(2**70)}
    assert stored_sentences(study) == ["We left."]


cell = st.text('ab ,;|"\t\né', max_size=8).map(lambda text: f"x{text}x")


@settings(max_examples=40)
@given(st.lists(st.tuples(cell, cell), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_any_cells_come_back(tmp_path_factory, rows, separator):
    folder = tmp_path_factory.mktemp("table")
    rows = [(" ".join(note.split()), text.replace("\t", " ")) for note, text in rows]
    (folder / "a.csv").write_bytes(delimited([("note", "text"), *rows], separator).encode())
    study = Study(folder / "a.wordspread")
    study.add(folder / "a.csv", ReadSettings(text_column="text"))
    assert [one.metadata["note"] for one in study.documents()] == [note for note, _ in rows]
    written = "".join(text for _, text in rows)
    assert "".join("".join(stored_sentences(study)).split()) == "".join(written.split())
