import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordspread
from support import SHARED, frequencies, needs_corpora, stored_sentences
from wordspread import ReadSettings, Study, UseId, WordspreadError, sort_lines
from wordspread.store import index
from wordspread.uses import summary

TEXT = (
    "The bank lost its bankroll. We sat on the bank of the river. Banks don't care, however.\n\n"
    "A well-known bank, the Bank of England, shut. Why? It rose 5% AND fell (or not) * 2.\n"
)
CONLLU = "".join(
    f"{number}\t{form}\t{lemma}\t{pos}\t_\t_\t_\t_\t_\t{misc}\n"
    for number, form, lemma, pos, misc in [
        (1, "I", "I", "PRON", "_"),
        (2, "do", "do", "AUX", "SpaceAfter=No"),
        (3, "n't", "not", "PART", "_"),
        (4, "e-mail", "e-mail", "VERB", "_"),
        (5, "there", "there", "ADV", "_"),
        (6, "in", "in", "ADP", "_"),
        (7, "New York", "New York", "PROPN", "_"),
    ]
)


def nodes(study, query, **options):
    return [use.node for use in study.concordance(query, **options)]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("bank", ["bank", "bank", "bank", "Bank"]),
        (" BANK ", ["bank", "bank", "bank", "Bank"]),
        ("ｂａｎｋs", ["Banks"]),  # noqa: RUF001
        ("bank?", ["Banks"]),
        ("*roll", ["bankroll"]),
        ("b*l*", ["bankroll"]),
        ("bank of", ["bank of", "Bank of"]),
        ("the * of", ["the bank of", "the Bank of"]),
        ("of the *.", ["of the river."]),
        ("well-*", ["well-known"]),
        ("*-kn?wn b*", ["well-known bank"]),
        ("5*", ["5"]),
        ("don’t", ["don't"]),
        ("don", []),
        ("well-known", ["well-known"]),
        ("bank,", ["bank,"]),
        (", however", [", however"]),
        ("river. banks", []),
        (r"why\?", ["Why?"]),
        (r"\*", ["*"]),
        ("5%", ["5%"]),
        ("%", ["%"]),
        ("b_nk", []),
        ("AND", ["AND"]),
        ("(or", ["(or"]),
        ("[b]ank*", []),
        ("b.nk", []),
        ('"bank"', []),
        ("bank' OR 1=1 --", []),
        ("\\", []),
        ("*a" * 60 + "z", []),
    ],
)
def test_a_query_finds_what_it_spells_and_is_never_other_syntax(study, add, query, found):
    add(TEXT)
    assert nodes(study, query) == found


def test_case_and_wildcards_can_be_taken_literally(study, add):
    add(TEXT)
    assert nodes(study, "Bank", keep_case=True) == ["Bank"]
    assert nodes(study, "why?", wildcards=False) == ["Why?"]
    assert study.concordance("why?").notes() == ["“why?” does not occur in text."]
    assert study.concordance("bank*").notes() == ["“bank*” finds 3 words: bank, bankroll, banks."]
    for query in ("  ", "a" * 201):
        with pytest.raises(WordspreadError, match="1 to 200 characters"):
            study.concordance(query)


def test_a_lemma_shows_its_forms(study, add):
    add("She ran. He runs.")
    assert nodes(study, "run", unit="lemma") == nodes(study, "ran", unit="lemma") == ["ran", "runs"]
    assert study.concordance("ran", unit="lemma").notes() == ["“ran” finds the lemma “run”."]
    assert nodes(study, "he run", unit="lemma") == ["He runs"]
    assert nodes(study, "run") == []


def test_a_corpus_is_searched_by_its_own_tokens(study, add):
    add(CONLLU, "a.conllu")
    for query in ("don't", "n't", "e-mail", "New York", "in New York", "I don't e-mail"):
        assert nodes(study, query) == [query]
    assert nodes(study, "therein") == nodes(study, "mail") == []
    assert nodes(study, "do not", unit="lemma") == ["don't"]


def test_a_word_says_what_else_it_could_have_meant(study, add):
    stray = "1\tdon't\tdon't\tX" + "\t_" * 6 + "\n2\tnot\tknot\tX" + "\t_" * 6 + "\n"
    add(f"{CONLLU}\n{CONLLU}\n{stray}", "a.conllu")
    lines = study.concordance("don't")
    assert (len(lines), len(study.concordance("do n't"))) == (1, 2)
    assert lines.notes() == ["In 2 other places it is several tokens: search for “do n't”."]
    assert "is also a form of “knot”" in study.concordance("not", unit="lemma").notes()[0]
    assert nodes(study, "don't not", unit="lemma") == ["don't not"]


def test_a_fused_word_is_shown_by_what_is_written(study, add):
    rows = ["1-2\tdu" + "\t_" * 8, *(f"{row}" + "\t_" * 7 for row in ("1\tde\tde", "2\tle\tle"))]
    add("\n".join([*rows, "3\tpain\tpain" + "\t_" * 7, ""]), "a.conllu", language="fr")
    assert [use.marked for word in ("de", "le") for use in study.concordance(word)] == [
        "[du] pain"
    ] * 2


def test_japanese_is_found_with_or_without_its_word_boundaries(study, add):
    add("夏は短かった。短い髪が好きか？ｶﾞﾗｽとカラス。勉強する。", language="ja")
    (use,) = study.concordance("短かっ")
    assert (use.left, use.node, use.right) == ("夏は", "短かっ", "た。")
    assert nodes(study, "短かった") == nodes(study, "短かっ　た") == ["短かった"]
    assert nodes(study, "短い", unit="lemma") == nodes(study, "短＊") == ["短かっ", "短い"]
    assert nodes(study, "*が好き") == ["髪が好き"]
    assert nodes(study, "ガラス") == nodes(study, "ｶﾞﾗｽ") == ["ｶﾞﾗｽ"]
    assert (nodes(study, "か？"), nodes(study, "する", unit="lemma")) == (["か？"], ["する"])


SENTENCE = st.lists(st.sampled_from(["a", "A", "ab", "b", "ba", ","]), min_size=1, max_size=8)


@given(
    st.lists(SENTENCE, min_size=1, max_size=12),
    st.lists(st.sampled_from(["a", "ab", "b", ",", "*", "a*"]), min_size=1, max_size=3),
    st.integers(1, 30),
)
def test_phrases_equal_a_plain_scan_wherever_the_blocks_end(tmp_path_factory, rows, terms, block):
    folder = tmp_path_factory.mktemp("phrases")
    (folder / "a.txt").write_text("".join(f"z {' '.join(row)}\n" for row in rows))
    study = Study(folder / "a.wordspread")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(index, "BLOCK_TOKENS", block)
        study.add(folder / "a.txt", ReadSettings(language="en", format="text", sentences="lines"))
    patterns = [
        re.compile({"*": "[a-z]+", "a*": "a[a-z]*"}.get(term, term), re.I) for term in terms
    ]
    expected = [
        UseId(number, at, len(terms))
        for number, row in enumerate((["z", *row] for row in rows), 1)
        for at in range(len(row) - len(terms) + 1)
        if all(map(re.Pattern.fullmatch, patterns, row[at:]))
    ]
    assert study.concordance(" ".join(terms)).ids == expected


def assert_lines_are_frequencies(study, corpus=None, unit="form", read=1):
    counted = frequencies(study, corpus, unit)
    sentences = set(stored_sentences(study, corpus))
    for place, (word, frequency) in enumerate(counted.items()):
        lines = study.concordance(word, corpus, unit=unit, wildcards=False)
        assert len(lines) == frequency, word
        for use in lines.take(slice(20)).lines(fields=False) if place % read == 0 else ():
            assert "…" in use.marked or use.left + use.node + use.right in sentences


@pytest.mark.parametrize("unit", ["form", "lemma"])
def test_lines_are_as_many_as_the_frequency_in_every_corpus_of_a_study(study, texts, add, unit):
    first = add(TEXT)
    whole = study.add(texts)
    part = study.subcorpus("file != 1.txt", whole)
    study.remove(first)
    add(TEXT, "again.txt")
    for corpus in (whole, part, None):
        assert_lines_are_frequencies(study, corpus, unit, read=10)


@needs_corpora
@pytest.mark.parametrize(
    ("pattern", "unit"),
    [
        ("gutenberg/11*", "form"),
        ("conllu/en_ewt*", "lemma"),
        ("aozora/752_*", "form"),
        ("conllu/ja_*", "lemma"),
    ],
)
def test_lines_are_as_many_as_the_frequency_in_real_corpora(study, pattern, unit):
    study.add(sorted(SHARED.glob(pattern))[0], ReadSettings(sentences="fast"))
    assert_lines_are_frequencies(study, unit=unit, read=20)


def test_a_removed_corpus_is_not_answered_for_by_the_next(study, add):
    corpus = add(TEXT)
    lines = study.concordance("bank")
    study.label({lines.ids[0]: "money"})
    study.remove(corpus)
    add("The owl hoots.", "other.txt")
    assert [use.label for use in study.concordance("owl")] == [""]
    with pytest.raises(WordspreadError, match="has been removed"):
        lines.lines()


@pytest.fixture
def dated(study, tmp_path):
    (tmp_path / "t.csv").write_text(
        "text,year,left\n"
        '"Zoe saw a fox run. Then nothing. Éva saw a fox eat fish.",1999,x\n'
        '"The red fox eat eggs. Fox!",200,y\n'
        '"An owl, a fox Bark.",,z\n'
    )
    study.add(tmp_path / "t.csv", ReadSettings(language="en"))
    return study


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        (["right"], [3, 4, 2, 1, 0]),
        (["-right"], [0, 1, 2, 4, 3]),
        (["left"], [3, 4, 1, 0, 2]),
        (["year"], [2, 3, 0, 1, 4]),
        (["-Year", "right"], [1, 0, 3, 2, 4]),
        (["-field:left"], [4, 2, 3, 0, 1]),
        (["label"], [4, 1, 0, 2, 3]),
    ],
)
def test_lines_sort_by_context_fields_and_labels(dated, keys, order):
    lines = dated.concordance("fox")
    dated.label({lines.ids[1]: "b", lines.ids[4]: "A"})
    assert sort_lines(lines, *keys).ids == lines.take(order).ids


def test_an_unknown_sort_key_lists_the_known_ones(dated):
    with pytest.raises(WordspreadError, match=r"no 'genre'.*right.*year"):
        sort_lines(dated.concordance("fox"), "genre")


def test_the_wider_context_ends_with_the_document(dated):
    lines = dated.concordance("fox")
    assert lines.context(0) == ("", " Then nothing. Éva saw a fox eat fish.")
    assert lines.context(1, 1) == ("Then nothing. ", "")
    assert [lines.word_at(0, offset) for offset in (-3, -2, 0, 4, 7)] == [
        None,
        "a",
        "fox",
        "run",
        None,
    ]


def test_a_use_of_two_searches_counts_for_the_narrower(dated):
    whole, part = dated.concordance("fox"), dated.concordance("fox", dated.subcorpus("year = 200"))
    assert np.bincount((whole + part).search).tolist() == [3, 2]
    assert np.bincount((part + whole).search).tolist() == [2, 3]
    assert (part + whole).names == ["t, year = 200", "the rest of t"]
    assert "Both searches find 2 uses" in (part + whole).notes()[0]
    assert len(whole + dated.concordance("fox eat")) == 7


def test_a_long_sentence_is_cut_in_a_line(study, add):
    add("word " * 600 + "zebra " + "word " * 600)
    (use,) = study.concordance("zebra")
    assert (len(use.left), use.left[0], len(use.right), use.right[-1]) == (1001, "…", 1001, "…")


def test_labels_are_saved_undone_and_checked(dated):
    ids = dated.concordance("fox").ids
    dated.label(dict.fromkeys(ids[:2], " wild\tone "))
    undo = dated.label({ids[1]: "", ids[2]: "=1+1"})
    assert Study(dated.path).concordance("fox").labels() == {0: "wild one", 2: "=1+1"}
    assert dated.concordance("fox", dated.subcorpus("year = 200")).labels() == {0: "=1+1"}
    assert dated.concordance("fox run").labels() == {}
    dated.label(undo)
    with pytest.raises(WordspreadError, match="no use s1t99"):
        dated.label({ids[0]: "lost", UseId(1, 99): "x"})
    assert dated.concordance("fox").labels() == {0: "wild one", 1: "wild one"}
    assert [UseId.parse(str(use)) for use in (ids[0], UseId(3, 0, 2))] == [ids[0], UseId(3, 0, 2)]


def test_the_spread_follows_its_definition(study, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    for name, text in {"a": "fox " * 9 + "owl", "b": "owl " * 29 + "fox", "c": "elk " * 60}.items():
        (folder / f"{name}.txt").write_text(text)
    study.add(folder, wordspread.ReadSettings(language="en"))
    spread = summary.spread_of(study.concordance("fox"))
    assert (spread.rank, spread.documents, spread.per_million) == (3, 2, 100_000)
    assert spread.evenness == pytest.approx(1 - (0.8 + 0.2 + 0.6) / 2)
    assert spread.in_words().startswith("90% of its uses are in a.txt, which is 10% of the corpus.")
    assert spread.strip[[0, 133, 266]].tolist() == [9, 1, 0]
