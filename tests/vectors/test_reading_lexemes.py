"""A lexeme model reads the corpus's lexemes, in every part of the program."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
import unidic_lite
from hypothesis import given
from hypothesis import strategies as st

import wordspread
from commands import call, rows
from japanese import CONTROL, LEXEMES, foreign_model, sentences
from support import (
    assert_same_direction,
    assert_same_measurements,
    by_word,
    not_under_wine,
    statuses,
    stored_sums,
    stored_tokens,
)
from wordspread import FitOptions, ReadSettings, RunSettings, WordspreadError
from wordspread.text.lexemes import Speller, analyse, respelt
from wordspread.text.tokens import Form
from wordspread.text.unidic import find_unidic

READ = {
    "私は山で勉強をした。": "私-代名詞 は 山 で 勉強 を 為る た 。",
    "夏は短かった。": "夏 は 短い た 。",
    "君もパリの庭で短い話をしない。": "君-代名詞 も パリ-Paris の 庭 で 短い 話 を 為る ない 。",
}


@pytest.fixture
def model(tmp_path):
    wordspread.declare_lexemes(folder := foreign_model(tmp_path / "nwjc"))
    return folder


def ids_of(folder, lexemes):
    entries = (folder / "vocab.txt").read_text("utf-8").split()
    return [entries.index(one if one in entries else "[UNK]") for one in lexemes]


def plain_vectors(folder, lexemes):
    ids = torch.tensor([ids_of(folder, ["[CLS]", *lexemes.split(), "[SEP]"])])
    with torch.no_grad():
        states = transformers.AutoModel.from_pretrained(folder)(ids).last_hidden_state
    return torch.nn.functional.normalize(states[0].double(), dim=1).numpy()[1:-1]


def test_a_run_counts_lexemes_unasked_and_sums_the_models_own_vectors(study, add, model):
    add("\n".join(READ), language="ja")
    run = study.run(RunSettings(model=model))
    expected = {}
    for lexemes in READ.values():
        for lexeme, vector in zip(lexemes.split(), plain_vectors(model, lexemes), strict=True):
            expected[lexeme] = expected.get(lexeme, 0) + vector
    del expected["。"]
    table, sums = study.words(), stored_sums(study)
    assert set(table.words) == set(expected)
    assert (statuses(table)["庭"], sums.pop("庭").any()) == ("unknown to the model", False)
    for lexeme, found in sums.items():
        np.testing.assert_allclose(found, expected[lexeme], atol=1e-5)
    assert str(run.coverage) == "95.7% of the words, and 16 of the 17 lexemes"
    assert (study.ledger().unknown, study.ledger().measured) == (1, run.coverage.known_words)
    assert study.run(RunSettings(model=model, unit="lemma", pieces="mean")) == run

    found = study.map("短い", run)
    assert sorted(use.node for use in found.uses) == ["短い", "短かっ"]
    assert_same_direction(found.vectors.sum(axis=0), expected["短い"])
    assert study.map("庭", run).lost["unknown"] == 1


def test_a_shuffled_corpus_is_read_as_the_lexemes_that_it_counts(study, add, model):
    add("\n".join(sentences(12)), language="ja")
    shuffled = wordspread.finish(study.deriving())
    run, expected = study.run(RunSettings(model=model), corpus=shuffled), 0
    for forms in stored_tokens(study, shuffled):
        lexemes = np.array([form.lemma for form in forms])
        expected += plain_vectors(model, " ".join(lexemes))[lexemes == "を"].sum(axis=0)
    np.testing.assert_allclose(stored_sums(study, run)["を"], expected, atol=1e-5)


def test_quick_runs_comparisons_and_the_report_work(study, add, model, tmp_path):
    runs = []
    for seed in range(2):
        add("\n".join(sentences(150, seed)), f"{seed}.txt", language="ja")
        runs.append(study.run(RunSettings(model=model), FitOptions(bin_size=5)))
    contrast = wordspread.compare(study, *runs)
    assert "為る" in contrast.words and "庭" not in contrast.words
    sides = wordspread.finish(wordspread.sides_of(study, contrast, "短い"))
    assert {use.node for use in sides.lines} == {"短かっ"}

    reusing = study.run(RunSettings(model=model, uses_per_word=5, seed=2))
    assert (reusing.model_tokens, reusing.coverage) == (0, runs[1].coverage)
    study.remove(reusing)
    quick = study.run(RunSettings(model=model, uses_per_word=5, seed=1, fresh=True))
    uses = by_word(table := study.words(quick), table.uses)
    assert (uses["為る"], uses["庭"]) == (5, 0)
    study.drop_vectors(runs[1])
    deepened = study.run(RunSettings(model=model, seed=1))
    assert deepened.deepens and deepened.coverage == runs[1].coverage
    assert_same_measurements(study.words(deepened), study.words(runs[1]))

    wordspread.write_report(study, tmp_path / "report.html", [study.result(runs[0])])
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "we counted lexemes" in report.lower() and "NWJC-BERT" in report
    assert str(runs[0].coverage) in report


def test_no_input_is_longer_than_the_model_was_trained_on(study, add, model):
    wordspread.declare_lexemes(model, length=16)
    add("猫が" + "山と" * 20 + "川を見た。", language="ja")
    study.run(RunSettings(model=model))
    window = plain_vectors(model, "猫 が" + " 山 と" * 6)
    np.testing.assert_allclose(stored_sums(study)["猫"], window[0], atol=1e-5)


def test_ratings_compare_the_lexemes_vectors(model, tmp_path):
    marked = ["夏は【短かっ】た。", "君もパリの庭で【短い】話をしない。", "冬も【短】く ない。"]
    lines = [f"{marked[a]},{marked[b]},{a + b}" for a, b in ((0, 1), (0, 2), (1, 2))]
    (tmp_path / "rated.csv").write_text("\n".join(["sentence1,sentence2,rating", *lines]), "utf-8")
    ratings = wordspread.read_ratings(tmp_path / "rated.csv")
    found = wordspread.compare_ratings(ratings, RunSettings(model=model))
    one, other = (plain_vectors(model, READ[text]) for text in list(READ)[1:])
    pairs = found.pairs(None)
    assert pairs.cosines["word"][pairs.human == 1] == pytest.approx(one[2] @ other[6], abs=1e-5)
    assert "In 1 use, a token of the target reaches beyond it." in found.notes
    assert (
        "The model read the lexemes of UniDic 2.1.2, and knows 94.7% of these words." in found.notes
    )


def test_each_cut_has_the_segment_heads_own_score(model, tmp_path):
    sentence, lexemes = list(READ.items())[2]
    found = rows(result := call("cuts", sentence, "--model", model))
    assert "did not test" in result.stderr
    assert "".join(row["before"] for row in found) + found[-1]["after"] == sentence
    assert found[4]["lexeme_before"] == "庭 [UNK]"
    head = transformers.BertForNextSentencePrediction.from_pretrained(model)
    for cut, row in enumerate(found, 1):
        first, second = lexemes.split()[:cut], lexemes.split()[cut:]
        ids = ids_of(model, ["[CLS]", *first, "[SEP]", *second, "[SEP]"])
        segments = [0] * (cut + 2) + [1] * (len(second) + 1)
        logits = head(torch.tensor([ids]), token_type_ids=torch.tensor([segments])).logits
        assert float(row["score"]) == pytest.approx(logits.softmax(1)[0, 0].item(), abs=1e-5)

    wordspread.declare_lexemes(headless := foreign_model(tmp_path / "bare", heads=False))
    with pytest.raises(WordspreadError, match="without its head"):
        wordspread.score_cuts(sentence, headless)
    with pytest.raises(WordspreadError, match="needs two words"):
        wordspread.score_cuts("猫", model)


def test_an_undeclared_lexeme_model_is_refused_until_the_user_says_so_once(study, add, tmp_path):
    add("\n".join(READ), language="ja")
    folder = foreign_model(tmp_path / "nwjc")
    refused = call("run", study.path, "--model", folder, status=1)
    assert "vocabulary of lexemes" in refused.stderr and study.runs() == []
    assert str(folder) in [row["model"] for row in rows(call("models", "--lexemes", folder))]
    assert "Unit       lexeme" in call("run", study.path, "--model", folder).stdout
    assert str(folder) not in [row["model"] for row in rows(call("models", "--remove", folder))]
    assert (folder / "model.safetensors").exists()


def test_a_wrong_declaration_is_refused(study, add, model, tiny_files, tmp_path):
    add("The bank shut.")
    with pytest.raises(WordspreadError, match="it reads Japanese"):
        study.run(RunSettings(model=model))
    for content in ("{", "[]", '{"length": "long"}', '{"language": 3}', '{"what": 1}'):
        (model / "lexemes.json").write_text(content)
        with pytest.raises(WordspreadError, match=r"lexemes\.json cannot be read"):
            study.run(RunSettings(model=model))
    with pytest.raises(WordspreadError, match="has subwords"):
        wordspread.declare_lexemes(foreign_model(tmp_path / "pieces", f"{LEXEMES} ##かっ ##く"))
    (tmp_path / "model.ckpt-2000000.index").touch()
    with pytest.raises(WordspreadError, match="Convert its TensorFlow checkpoint"):
        wordspread.declare_lexemes(tmp_path)


def test_a_vocabulary_without_glosses_still_finds_its_lexemes(study, add, tmp_path):
    bare = " ".join(one.partition("-")[0] for one in LEXEMES.split()) + " CD-ROM"
    wordspread.declare_lexemes(model := foreign_model(tmp_path / "bare", bare))
    add("\n".join(READ), language="ja")
    run = study.run(RunSettings(model=model))
    assert (run.coverage.dictionary, run.coverage.respelt_words) == (
        "UniDic 2.1.2 without glosses",
        3,
    )
    expected = plain_vectors(model, "私 は 山 で 勉強 を 為る た 。")[0]
    np.testing.assert_allclose(stored_sums(study)["私-代名詞"], expected, atol=1e-5)


@pytest.mark.parametrize(
    ("lemma", "tag", "same", "other"),
    [
        ("私", "代名詞", "私", "私-代名詞"),
        ("私", "名詞-普通名詞", "私", "私"),
        ("君-代名詞", "代名詞", "[UNK]", "君"),
        ("パリ", None, "[UNK]", "パリ-Paris"),
        ("ライト", None, "[UNK]", "[UNK]"),
        ("ロック-lock", None, "[UNK]", "[UNK]"),
        ("アイス-ice cream", None, "アイス-ice_cream", "アイス-ice_cream"),
        ("[SEP]", None, "[UNK]", "[UNK]"),
    ],
)
def test_glosses_give_way_only_between_dictionaries_and_only_without_doubt(lemma, tag, same, other):
    entries = "私 私-代名詞 君 パリ-Paris ライト-light ライト-right ロック-rock アイス-ice_cream"
    spellers = (Speller([*CONTROL, *entries.split()], other_dictionary=way) for way in (0, 1))
    assert [spell(Form("x", "x", lemma, tag)) for spell in spellers] == [same, other]


@given(
    st.lists(
        st.text("猫はa1 …ｶﾞ㈱。\0\t", min_size=1).filter(lambda t: t.strip(" \0\t")), min_size=1
    ),
    st.sampled_from(["ja", "en"]),
)
def test_every_token_keeps_its_place_in_both_spellings(texts, language):
    found, forms, start, end = analyse(texts, language, None)
    spellings = [f"<{number}>" * (1 + number % 3) for number in range(len(forms))]
    read, first, last = respelt(found, spellings)
    sentence = np.repeat(np.arange(len(texts)), found.lengths)
    for at, form in enumerate(found.forms):
        assert texts[sentence[at]][start[at] : end[at]].split() == forms[form].text.split()
        assert read[sentence[at]][first[at] : last[at]] == spellings[form]


@not_under_wine("Wine 8 says that it has made a link, and makes none")
def test_a_corpus_is_read_with_the_chosen_unidic_and_says_which(study, add, model, tmp_path):
    assert add("\n".join(READ), language="ja").unidic == "UniDic 2.1.2"
    assert {"は", "た", "なり-断定"} <= find_unidic().function_words()
    # The same dictionary, but for one lexeme's spelling and the number of entries that it claims.
    (other := tmp_path / "my 'dic'").mkdir()
    for path in Path(unidic_lite.DICDIR).iterdir():
        if path.name != "sys.dic":
            (other / path.name).symlink_to(path)
    data = Path(unidic_lite.DICDIR, "sys.dic").read_bytes()
    data = data.replace("パリ-Paris".encode(), "パリ-PARIS".encode())
    (other / "sys.dic").write_bytes(data[:12] + struct.pack("<I", 756_263) + data[16:])
    corpus = study.add(tmp_path / "text.txt", ReadSettings(language="ja", unidic=other))
    (other / "sys.dic").write_bytes(data[:100_000])
    run = study.run(RunSettings(model=model), corpus=corpus)
    assert statuses(study.words(run))["パリ-PARIS"] == "unknown to the model"
    assert "from UniDic 2.1.2, and the corpus’s from UniDic with 756,263" in str(run.coverage)
    with pytest.raises(WordspreadError, match="does not hold a UniDic"):
        wordspread.declare_lexemes(model, unidic=other)
    assert json.loads((model / "lexemes.json").read_bytes())["dictionary"] == "UniDic 2.1.2"
