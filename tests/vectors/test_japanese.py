import sys
import unicodedata

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

import wordspread
from support import (
    SHARED,
    TINY,
    by_word,
    frequencies,
    needs_corpora,
    stored_sentences,
    stored_sums,
    stored_tokens,
)
from wordspread import FitOptions, ReadSettings, RunSettings, WordspreadError
from wordspread.analysis.tally import MEASURED
from wordspread.runs.text import RunText
from wordspread.text.japanese import Analyser, nfkc, normalise
from wordspread.vectors.alignment import Aligner
from wordspread.vectors.stretches import Stretch

VOCABULARY = """[PAD] [UNK] [CLS] [SEP] [MASK] 夏 は 短 ##かっ た 。 ガラス と カラス
. ( 株 ) ABC の [ ] S ##EP"""


def japanese_bert(folder, tokenizer):
    config = transformers.BertConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=64,
        initializer_range=0.2,
    )
    torch.manual_seed(0)
    transformers.BertModel(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def tokenizer(tmp_path_factory):
    path = tmp_path_factory.mktemp("vocabulary") / "vocab.txt"
    path.write_text(VOCABULARY.replace(" ", "\n"), encoding="utf-8")
    return transformers.BertJapaneseTokenizer(
        str(path), word_tokenizer_type="mecab", mecab_kwargs={"mecab_dic": "unidic_lite"}
    )


@pytest.fixture(scope="module")
def model(tmp_path_factory, tokenizer):
    return japanese_bert(tmp_path_factory.mktemp("japanese"), tokenizer)


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "euc-jp", "utf-16", "iso2022-jp"])
def test_words_are_unidics_short_units(study, add, encoding):
    assert add("夏は短かった。".encode(encoding)).language == "ja"
    summer, topic, short, *_ = stored_tokens(study)[0]
    assert (summer.text + topic.text, short.text, short.lemma, short.pos) == (
        "夏は",
        "短かっ",
        "短い",
        "ADJ",
    )
    assert frequencies(study, unit="lemma") == dict.fromkeys(["夏", "は", "短い", "た"], 1)


def test_voicing_marks_keep_words_apart_and_width_does_not(study, add):
    add(f"ガラスとカラスとｶﾞﾗｽと{unicodedata.normalize('NFD', 'ガラス')}")
    assert frequencies(study) == {"ガラス": 3, "と": 3, "カラス": 1}


@pytest.mark.parametrize("stop", "。．")
def test_wrapped_lines_are_joined_without_a_space(study, add, stop):
    sentences = [
        f"私たちは川岸をゆっくりと歩いて家へ帰った{stop}",
        f"今年の夏はとても短かった{stop}",
    ] * 6
    text = "".join(sentences)
    add("\n".join(text[start : start + 25] for start in range(0, len(text), 25)))
    assert stored_sentences(study) == sentences


@pytest.mark.parametrize("splitter", ["pysbd", "fast"])
def test_a_very_long_paragraph_and_a_long_quotation_are_cut(study, add, splitter):
    add("夏は短かった。" * 16_000 + "\n「" + "秋が来た。" * 100 + "」", sentences=splitter)
    assert stored_sentences(study)[15_999:16_002] == [
        "夏は短かった。",
        "「秋が来た。",
        "秋が来た。",
    ]


def test_without_the_extra_nothing_is_added(study, add, monkeypatch):
    monkeypatch.setitem(sys.modules, "fugashi", None)
    with pytest.raises(WordspreadError, match=r'"ja" extra.*pip install fugashi'):
        add("夏は短かった。")
    assert not study.path.exists()


def test_each_use_gets_the_vector_of_the_plain_forward_pass(study, add, model, tokenizer):
    sentences = ["…ｶﾞﾗｽとカラス。", "㈱ＡＢＣの夏は短かった。", "ガラスは謎の夏。"]
    add("\n".join(sentences), sentences="lines")
    table = study.words(study.run(RunSettings(model=model)))
    assert stored_sentences(study) == sentences
    uses, split = by_word(table, table.uses), by_word(table, table.counts.split)
    assert (uses["ガラス"], uses["abc"], split["短かっ"], split["株"], uses["謎"]) == (
        2,
        1,
        1,
        1,
        0,
    )
    bert, expected = transformers.BertModel.from_pretrained(model).eval(), {}
    for sentence in sentences:
        ids = tokenizer(sentence, return_tensors="pt")["input_ids"]
        states = torch.nn.functional.normalize(bert(ids).last_hidden_state[0], dim=1).detach()
        for token, state in zip(tokenizer.convert_ids_to_tokens(ids[0]), states, strict=True):
            expected[token.lower()] = expected.get(token.lower(), 0) + state.numpy()
    for word, found in stored_sums(study).items():
        if uses[word]:
            np.testing.assert_allclose(found, expected[word], atol=1e-5)


awkward = st.text("夏はガｶﾞﾟ゛…㈱Ａ1 。ーÐ\u3099\u0301가\u11a8😀", min_size=1, max_size=12)


@given(awkward)
def test_every_normalised_character_comes_from_its_origin(text):
    normal, starts, ends = normalise(text)
    origins = sorted(set(zip(starts, ends, strict=True)))
    assert "".join(text[start:end] for start, end in origins) == text
    assert "".join(nfkc(text[start:end]) for start, end in origins) == normal


@pytest.fixture(scope="module")
def analyser():
    return Analyser()


@given(awkward.map(lambda text: " ".join(text.split())).filter(bool))
def test_any_text_keeps_its_characters_and_gets_the_tokenizers_ids(analyser, tokenizer, text):
    assert "".join(token.text for token in analyser.tokens(text)) == text
    nothing = np.zeros(0, dtype=np.int64)
    found = Aligner(tokenizer, 512, causal=False).align([text], nothing, nothing, nothing, "skip")
    assert found.tokens.tolist() == tokenizer(text, add_special_tokens=False)["input_ids"]


def test_the_language_chooses_the_model():
    paper = wordspread.presets()["paper"].run
    assert paper.for_language("ja").model == "tohoku-nlp/bert-large-japanese-v2"
    assert paper.for_language("en").model == "google-bert/bert-large-uncased"
    assert RunSettings().for_language("ja").model == "tohoku-nlp/bert-base-japanese-v3"
    assert RunSettings().for_language("fr").model == "google-bert/bert-base-multilingual-cased"


def test_a_model_that_does_not_fit_is_stopped_by_its_name_or_its_vocabulary(
    study, add, tiny_files, model
):
    add("夏は短かった。ガラスとカラス。")
    for english in (TINY, str(tiny_files.folder)):
        with pytest.raises(WordspreadError, match=r"does not fit.*bert-base-japanese-v3"):
            study.run(RunSettings(model=english))
    add("The bank shut early.")
    with pytest.raises(WordspreadError, match=r"does not fit.*bert-base-uncased"):
        study.run(RunSettings(model=model))
    assert study.runs() == []


@needs_corpora
def test_the_real_tokenizer_on_all_of_aozora(study, tmp_path):
    tokenizer = transformers.AutoTokenizer.from_pretrained(SHARED / "tohoku_tokenizer")
    corpus = study.add(SHARED / "aozora", ReadSettings(sentences="fast"))
    aligner = Aligner(tokenizer, 512, causal=False)
    text = RunText(study.path, corpus, RunSettings(), None)
    sentences = text.sentences(next(text.listed.parts()).ids)
    texts, nothing = sentences.texts, np.zeros(0, dtype=np.int64)
    theirs = tokenizer(list(texts), add_special_tokens=False)["input_ids"]
    ours = aligner.align(texts, nothing, nothing, nothing, "skip")
    assert ours.lengths.tolist() == list(map(len, theirs))
    assert ours.tokens.tolist() == [token for row in theirs for token in row]

    word, words = text.lexicon.form_word[sentences.forms], text.lexicon.vocabulary.words
    uses = np.flatnonzero(word >= 0)
    shard = Stretch(0, text.targets(sentences, uses), word[uses], uses, "skip").cut(aligner)
    tokens = tokenizer.convert_ids_to_tokens(shard.tokens[shard.row].tolist())
    assert [token.lower() for token in tokens] == [words[word] for word in shard.word]
    assert MEASURED not in shard.lost_fate and len(tokens) > 0.85 * corpus.words

    settings = RunSettings(model=japanese_bert(tmp_path / "bert", tokenizer), uses_per_word=3)
    study.run(settings, corpus=study.subcorpus("author = 太宰治"))
    # A word whose three uses lie in one group has no estimate across documents.
    assert study.fit(options=FitOptions(estimator="corrected")).words > 400
