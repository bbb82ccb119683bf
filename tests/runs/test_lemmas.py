from dataclasses import replace

import numpy as np
import pytest
import simplemma

import wordspread
from support import TINY, by_word, frequencies, prose, stored_sums, stored_tokens
from wordspread import FitOptions, RunSettings, WordspreadError
from wordspread.analysis import readout
from wordspread.analysis.law import fit_law
from writers import workbook

LEMMAS = RunSettings(model=TINY, unit="lemma")


def test_a_lemma_pools_the_uses_of_its_forms(study, add):
    add("She ran. He runs.")
    forms, lemmas = study.run(RunSettings(model=TINY)), study.run(replace(LEMMAS, fresh=True))
    table, sums = study.words(lemmas), stored_sums(study, forms)
    assert (table.words[0], table.frequency[0], table.uses[0]) == ("run", 2, 2)
    np.testing.assert_allclose(stored_sums(study, lemmas)["run"], sums["ran"] + sums["runs"])
    lines = [[form.text for form in row if form.lemma == "run"] for row in stored_tokens(study)]
    assert lines == [["ran"], ["runs"]]
    assert study.get_corpus().lemmatiser.startswith("simplemma")


def test_the_dictionarys_slips_are_mended(study, add):
    add("Us, us! Gone, we go thinking. We think of hoping, and hop.")
    counts = frequencies(study, unit="lemma")
    assert [counts[lemma] for lemma in ("we", "go", "think", "hope", "hop")] == [4, 2, 2, 1, 1]


def test_lemmas_stay_when_the_dictionary_changes(study, add, monkeypatch):
    add("She ran. He runs.")
    study.run(LEMMAS)
    monkeypatch.setattr(simplemma, "lemmatize", lambda word, lang: word)
    assert frequencies(study, unit="lemma")["run"] == 2


def test_the_corpuss_own_lemmas_come_first(study, add):
    add("<s>\nsaw\tNN\tsaw\nsaw\tVVD\tsee\nran\tVVD\t<unknown>\nit\tPP\tit\n</s>")
    assert frequencies(study, unit="lemma") == {"saw": 1, "see": 1, "run": 1, "it": 1}


def test_a_language_without_a_dictionary_is_refused(study, add):
    add("우리는 일찍 떠났다.", language="ko")
    with pytest.raises(WordspreadError, match="no dictionary for Korean"):
        study.corpus_result(unit="lemma")


def test_a_filter_takes_words_out_before_the_rank_is_cut(study, add):
    def tag(word):
        return "DT" if len(word) < 3 else "NN"

    lines = prose(1500).replace(".", " ._.\n").split("\n")
    add(
        "\n".join(
            " ".join(w if "_" in w else f"{w}_{tag(w)}" for w in one.split()) for one in lines
        )
    )
    options = FitOptions(pos="content", drop_words=["THE"], max_rank=120)
    study.run(RunSettings(model=TINY, uses_per_word=5), options)
    table, fit = study.words(), study.fit()
    assert by_word(table, table.vocabulary.pos)["of"] == "DET"
    wanted = [tag(word) == "NN" and word != "the" for word in table.words]
    plain = fit_law(table.frequency, np.where(wanted, table.diversity(), np.nan), options)
    assert (fit.words, fit.line) == (120, plain.line)
    assert study.fit(options=FitOptions(max_rank=120)).word_ids[0] == 0
    kept = study.fit(options=FitOptions(keep_words=["of", "absent"], max_rank=120))
    assert [table.words[word] for word in kept.word_ids] == ["of"]
    with pytest.raises(WordspreadError, match=r"'NUON'. Choose from content, DET, NOUN"):
        study.fit(options=FitOptions(pos="NUON"))


def test_a_quick_run_under_another_filter_fits_only_what_it_has_whole(study, add):
    add(prose(1500))
    study.run(RunSettings(model=TINY, uses_per_word=5), FitOptions(max_rank=150))
    fit = study.fit(options=FitOptions(max_rank=150, drop_words=study.words().words[:30]))
    assert (fit.words, fit.options.max_rank, fit.cut_short) == (120, 120, True)
    assert "120 most frequent, as this run sampled no more" in readout.filter_note(fit)
    assert not study.fit().cut_short


def test_frequencies_of_lemmas_say_how_they_were_made(study, add):
    add("I_PRP thought_VBD a_DT thought_NN while_IN travelling_VBG")
    result = study.corpus_result(unit="lemma")
    assert {"think", "thought", "travel"} <= set(result.table.words)
    assert result.describe()["unit"] == "lemma"
    assert result.describe()["corpus"]["lemmatiser"].startswith("simplemma")


def test_parts_of_speech_are_not_made_up_for_plain_text(measured):
    with pytest.raises(WordspreadError, match="no parts of speech"):
        measured.fit(options=FitOptions(pos="NOUN"))


@pytest.mark.parametrize(
    "content",
    [
        "# Mine\ncafé\n\nbank\n".encode(),
        "café, bank\r\n".encode("cp1252"),
        "café\r\nbank\r\n".encode("utf-16"),
        workbook(A=[["café"], ["bank"]]),
        "word,count\ncafé,12\nbank,3\n".encode(),
        "rank\tword\tpos\n1\tcafé\tNOUN\n2\tbank\tVERB\n".encode(),
        "1. café\n2. bank\n".encode(),
        workbook(A=[["Stop words"], ["Word", "Count"], ["café", 12], ["bank", 3]]),
    ],
    ids=["lines", "commas", "UTF-16", "xlsx", "counts", "columns", "numbered", "xlsx with counts"],
)
def test_word_lists(tmp_path, content):
    (tmp_path / "list").write_bytes(content)
    assert wordspread.read_word_list(tmp_path / "list") == ("café", "bank")


@pytest.mark.parametrize(
    "text",
    ["word,count\nbank,\nriver,3\nshore,2", "Entry,Details\nword,count\nbank,5\nriver,3\nshore,2"],
    ids=["an empty count", "two rows of headers"],
)
def test_a_header_is_never_taken_for_words(tmp_path, text):
    (tmp_path / "list.csv").write_text(text)
    assert wordspread.read_word_list(tmp_path / "list.csv") == ("bank", "river", "shore")


@pytest.mark.parametrize("text", ["word, time, year\nday, night", "word time year\nday; night"])
def test_lines_of_words_are_no_table_even_if_one_is_word(tmp_path, text):
    (tmp_path / "list.txt").write_text(text)
    words = wordspread.read_word_list(tmp_path / "list.txt")
    assert words == ("word", "time", "year", "day", "night")
