import tracemalloc
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import frequencies, prose, stored_sentences, stored_tokens
from wordspread import ReadSettings, Study, WordspreadError, finish
from wordspread.corpora import derive


def shuffled(study, corpus=None, **chosen):
    return finish(study.deriving(corpus, **chosen))


@given(
    st.lists(st.sampled_from(["a", "Bank", "don't", "7", ",", ".", "?", "(", "。"]), max_size=60),
    st.integers(5, 9),
)
def test_shuffling_keeps_every_token_and_ends_sentences_at_the_marks(
    tmp_path_factory, tokens, chunk
):
    folder = tmp_path_factory.mktemp("shuffled")
    (folder / "a.txt").write_text(" ".join(["word", *tokens]), "utf-8")
    study = Study(folder / "a.wordspread")
    study.add(folder / "a.txt", ReadSettings(language="en", format="text", sentences="lines"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(derive, "_TOKENS_AT_A_TIME", chunk)
        patch.setattr(derive, "LONGEST_SENTENCE", 4)
        corpus = shuffled(study)
    rows = [[form.text for form in row] for row in stored_tokens(study, corpus)]
    assert Counter(token for row in rows for token in row) == Counter(["word", *tokens])
    assert all(row[-1] in ".?。" or len(row) == 4 for row in rows[:-1])
    assert all(len(row) <= 4 and not set(row[:-1]) & set(".?。") for row in rows)
    assert [text.replace(" ", "") for text in stored_sentences(study, corpus)] == list(
        map("".join, rows)
    )
    assert [use.node for use in study.concordance("bank", corpus)] == ["Bank"] * tokens.count(
        "Bank"
    )


@pytest.mark.parametrize("unit", ["form", "lemma"])
def test_a_shuffled_corpus_has_exactly_the_originals_frequencies(study, texts, add, unit):
    japanese = add("夏は短かった。短い髪が好きだ。" * 20, language="ja")
    whole = study.add(texts)
    for origin in (whole, study.subcorpus("file = 1.txt"), japanese):
        corpus = shuffled(study, origin)
        assert frequencies(study, corpus, unit) == frequencies(study, origin, unit)
        assert (corpus.tokens, corpus.words) == (origin.tokens, origin.words)
        assert not set(stored_sentences(study, corpus)[:5]) <= set(stored_sentences(study, origin))
    assert study.get_corpus() == study.add(texts) == whole


def test_the_seed_decides_and_the_same_again_adds_nothing(study, texts):
    whole = study.add(texts)
    one, again, named, other = (
        shuffled(study, **chosen) for chosen in ({}, {}, {"name": "b"}, {"seed": 1})
    )
    assert one == again and (one.name, other.name) == (
        "essays, shuffled",
        "essays, shuffled (seed 1)",
    )
    assert (
        stored_sentences(study, one)
        == stored_sentences(study, named)
        != stored_sentences(study, other)
    )
    study.subcorpus("file = shuffled", one)
    study.remove(whole)
    assert study.corpora() == []


def test_shuffling_holds_no_text(study, add, monkeypatch):
    corpus = add(prose(2000) * 15, sentences="fast", language="en")
    monkeypatch.setattr(derive, "_TOKENS_AT_A_TIME", 5000)
    monkeypatch.setattr("wordspread.store.index.BLOCK_TOKENS", 5000)
    tracemalloc.start()
    shuffled(study)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # Four bytes a token, where even its sentences as strings would take nine.
    assert peak < 7 * corpus.tokens


def test_a_cut_corpus_is_a_sample_of_whole_sentences_in_their_documents(study, texts, monkeypatch):
    monkeypatch.setattr(derive, "_SENTENCES_AT_A_TIME", 70)
    whole = study.add(texts)
    small, large = (shuffled(study, words=words) for words in (2000, 9000))
    assert 2000 <= small.words < 2022 and 9000 <= large.words < 9022
    assert sum(frequencies(study, small).values()) == small.words
    kept, rest = stored_sentences(study, small), iter(stored_sentences(study, large))
    assert all(sentence in rest for sentence in kept) and set(kept) < set(stored_sentences(study))
    assert [fields["file"] for fields in study.catalogue(small).fields] == [
        "0.txt",
        "1.txt",
        "2.txt",
    ]
    assert len(study.concordance("the", small)) == frequencies(study, small)["the"]
    assert shuffled(study, words=whole.words) == whole
    with pytest.raises(WordspreadError, match="has only"):
        shuffled(study, words=whole.words + 1)
