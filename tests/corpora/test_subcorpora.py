import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import TINY, assert_same_measurements, frequencies, stored_sentences
from wordspread import Catalogue, Document, ReadSettings, RunSettings, Study, WordspreadError
from wordspread.core.metadata import catalogue, year
from wordspread.corpora import conditions
from writers import workbook


@pytest.fixture
def folder(tmp_path):
    for name, text in {
        "news/1899-a.txt": "red red fox",
        "news/1905-b.txt": "blue owl",
        "poems/1907-c.txt": "red hen",
    }.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(text)
    return tmp_path / "in"


def test_a_subcorpus_has_its_own_frequencies(study, folder):
    whole = study.add(folder)
    part = study.subcorpus("file ~ *a.txt")
    assert (part.tokens, frequencies(study, part)) == (3, {"red": 2, "fox": 1})
    assert study.corpus_result(part).table.per_million.sum() == pytest.approx(1e6)
    assert (study.subcorpus("file ~ *a.txt"), study.get_corpus()) == (part, whole)
    news = study.subcorpus("Folder = NEWS", name="news")
    assert stored_sentences(study, study.subcorpus("year >= 1900", news)) == ["blue owl"]
    with pytest.raises(WordspreadError, match="No document"):
        study.subcorpus("year > 2000")


@pytest.mark.parametrize("uses", [None, 5])
def test_a_subcorpus_measures_as_its_files_would_alone(study, texts, tmp_path, uses):
    settings = RunSettings(model=TINY, uses_per_word=uses)
    study.add(texts)
    study.run(settings, corpus=study.subcorpus("file != 1.txt"))
    alone = Study(tmp_path / "alone.wordspread")
    alone.add([texts / "0.txt", texts / "2.txt"])
    alone.run(settings)
    assert_same_measurements(study.words(), alone.words())
    assert study.ledger() == alone.ledger()


def test_splitting_and_removing(study, folder):
    whole = study.add(folder)
    early, late = study.split("decade")
    assert (early.name, late.name) == ("in, decade = 1890", "in, decade = 1900")
    assert (early.words + late.words, study.split("Decade")) == (whole.words, [early, late])
    parts = study.split("folder", where="year > 1900")
    assert [(part.selection, part.words) for part in parts] == [
        ("(year > 1900) and folder = news", 2),
        ("folder = poems", 2),
    ]
    study.remove(early)
    assert len(stored_sentences(study)) == 3
    study.run(RunSettings(model=TINY), corpus=late)
    study.remove(whole)
    assert (study.corpora(), study.runs()) == ([], [])


@pytest.mark.parametrize(
    "content",
    [
        b"Speaker,File\nAnn,1899-a.txt\nBo,1905-b.txt\nCy,gone.txt\n",
        b"Speakers;\r\n\r\nfile;speaker\r\nC:\\in\\news\\1899-A.TXT;Ann\r\n1905-b;Bo\r\nx;Cy\r\n",
        workbook(A=[["id", "SPEAKER"], ["1899-a", "Ann"], ["news/1905-b", "Bo"], ["x", "Cy"]]),
    ],
    ids=["csv", "Windows", "xlsx"],
)
def test_a_table_keyed_by_file_name(study, folder, tmp_path, content):
    (tmp_path / "table").write_bytes(content)
    first = study.add(folder)
    report = str(study.add_metadata(tmp_path / "table"))
    assert (
        "2 documents got speaker" in report and "no row for 1" in report and "fits 1 row" in report
    )
    assert [frequencies(study, part) for part in study.split("speaker")] == [
        {"red": 2, "fox": 1},
        {"blue": 1, "owl": 1},
        {"red": 1, "hen": 1},
    ]
    (folder / "about.csv").write_bytes(content)
    assert study.add(folder) == study.add(folder, ReadSettings(exclude="*.csv")) == first
    assert study.add(folder, name="anew").words == 7
    assert [one.get("speaker") for one in study.catalogue().fields] == ["Ann", "Bo", None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("a,b\n1,2\n", "no column"), ("file,n\n1899-a,1\n1899-a,2\n", "line 3.*earlier row")],
)
def test_a_bad_table_changes_nothing(study, folder, tmp_path, content, cause):
    study.add(folder)
    (tmp_path / "t.csv").write_text(content)
    with pytest.raises(WordspreadError, match=f"t.csv: .*{cause}"):
        study.add_metadata(tmp_path / "t.csv")
    assert not any(one.metadata for one in study.documents())
    (folder / "t.csv").write_text(content)
    assert (study.add(folder).skipped, study.get_corpus().words) == (1, 7)


def test_the_year_of_a_date_however_it_is_spelt():
    dates = (
        "1999-02-01",
        "01/02/1999",
        "1 Feb 1999",
        "19990201",
        "1999年2月1日",
        "1999-02-01T10:00Z",
    )
    assert set(map(year, dates)) == {"1999"}
    assert set(map(year, ["01/02/99", "1914-1918", "wsj_0172", "21257"])) == {""}


@pytest.mark.parametrize(
    ("files", "years"),
    [
        (["2019/essay_1001.txt", "2020/essay_1850.txt"], ["2019", "2020"]),
        (["1900s/a_1905.txt", "b_1912.txt"], ["1905", "1912"]),
        (["1001.txt", "1002.txt"], [None, None]),
        (["wsj_0172.txt", "wsj_1640.txt"], [None, None]),
    ],
)
def test_a_serial_number_is_no_year(files, years):
    found = catalogue([Document(name=name, file=name) for name in files])
    assert [fields.get("year") for fields in found.fields] == years


def choose(condition, *rows):
    fields = [{"file": "f"} | row for row in rows]
    return conditions.choose(Catalogue([Document(name="d")] * len(rows), fields), condition)


@pytest.mark.parametrize(
    ("condition", "chosen"),
    [
        ("n<10", [0]),
        ("n = 10.0", [1]),
        ("n != 9", [1, 2]),
        ("g = 'a b' OR g == c and n > 99", [0]),
        ('not (g = "A B" or n >= 10)', [2]),
        ("g not in (c, d)", [0]),
        ('n = ""', [2]),
        ('g = "x\'; DROP TABLE runs; --"', []),
    ],
)
def test_conditions(condition, chosen):
    assert choose(condition, {"n": "9", "g": "a b"}, {"n": "10", "g": "c"}, {"g": "d"}) == chosen


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ("colour = red", "no field 'colour'. Choose one of file, date"),
        ("date = a b", "needs 'and' or 'or' in place of 'b'"),
        ("date > soon", "neither a number nor a date"),
        ("date > 1999-01-01", "'01/02/1999', which cannot be compared"),
        ("(" * 10**4, "nested more than 50"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_condition_is_explained(condition, cause):
    with pytest.raises(WordspreadError, match=cause):
        choose(condition, {"date": "01/02/1999"})


values = st.one_of(
    st.sampled_from(["and", "in"]), st.text("ab土 \"'“(),=~*", min_size=1, max_size=5)
)


@given(st.lists(values.map(lambda text: " ".join(text.split())), min_size=1, max_size=5), st.data())
def test_clicked_values_choose_exactly_their_documents(texts, data):
    ticked = data.draw(st.lists(st.sampled_from(texts), min_size=1))
    chosen = choose(conditions.condition({"or": ticked}), *({"or": text} for text in texts))
    assert chosen == [place for place, text in enumerate(texts) if text in ticked]


@given(st.lists(st.sampled_from([*"n1()=<~,\"'!", " and ", " not ", " in "]), max_size=9))
def test_any_condition_gives_documents_or_a_message(pieces):
    try:
        assert choose("".join(pieces), {"n": "1"}) in ([], [0])
    except WordspreadError as error:
        assert error.remedy
