"""The vocabulary, the masking and the segment pairs follow the paper, and the held-out stay out."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordspread
from japanese import CONTROL, sentences
from support import prose, stored_tokens
from wordspread import TRAINING_PRESETS, TrainSettings, WordspreadError
from wordspread.analysis.segments import FOLLOWS, FOREIGN, framed
from wordspread.training import examples
from wordspread.training.examples import NOT_ASKED
from wordspread.training.material import gather
from wordspread.training.vocabulary import CLS, MASK, PAD, SEP, UNKNOWN


def material_of(study, settings=None, corpus=None):
    work = gather(study.path, study.get_corpus(corpus), settings or TrainSettings(), None)
    return wordspread.finish(work)


def pairs_in(batches):
    """Each row as it was before the masking: its two segments and its answer."""
    for batch in batches:
        whole = np.where(batch["labels"] == NOT_ASKED, batch["input_ids"], batch["labels"])
        for row, kinds, answer in zip(
            whole, batch["token_type_ids"], batch["next_sentence_label"], strict=True
        ):
            middle, end = np.flatnonzero(row == SEP)
            assert row[0] == CLS and (row[end + 1 :] == PAD).all()
            assert np.flatnonzero(kinds).tolist() == list(range(middle + 1, end + 1))
            yield tuple(row[1:middle]), tuple(row[middle + 1 : end]), answer


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    """Every sentence comes twice, the second time with another capital."""
    folder = tmp_path_factory.mktemp("english")
    text = prose(600).replace(". ", ".\n")
    (folder / "text.txt").write_text(text + text.lower())
    study = wordspread.Study(folder / "study.wordspread")
    study.add(folder / "text.txt", wordspread.ReadSettings(sentences="lines"))
    return study


def test_the_papers_preset_has_the_papers_settings():
    paper = TRAINING_PRESETS["paper"].for_sentences(1000)
    assert (paper.size, paper.batch_size, paper.length, paper.predictions) == ("base", 32, 128, 20)
    assert (paper.learning_rate, paper.warmup_steps, paper.steps) == (2e-5, 10_000, 2_000_000)
    assert replace(TRAINING_PRESETS["paper"], steps=30).for_sentences(1000).warmup_steps == 3


def test_fifteen_in_a_hundred_are_asked_for_and_eight_in_ten_of_those_are_hidden():
    random, settings = np.random.RandomState(0), TrainSettings()
    rows = [random.randint(5, 1000, size) for size in [3, 7, 37, 97, 400] * 600]
    batch = examples.masked([(row[:2], row[2:], 0) for row in rows], settings, 1000, random)
    asked, shown = batch["labels"] != NOT_ASKED, batch["input_ids"]
    assert shown.shape[1] == 128
    assert asked.sum(axis=1).tolist() == [1, 2, 6, 15, 19] * 600
    kinds = np.where(shown == MASK, "hidden", np.where(shown == batch["labels"], "kept", "other"))
    shares = {kind: n / asked.sum() for kind, n in Counter(kinds[asked].tolist()).items()}
    assert shares == pytest.approx({"hidden": 0.8, "kept": 0.1, "other": 0.1}, abs=0.01)
    assert (batch["labels"][asked] > MASK).all() and (shown[asked] >= MASK).all()
    assert not (shown[~asked] == MASK).any()
    places = asked[3::5].mean(axis=0)[[1, 2, *range(4, 99)]]
    assert places == pytest.approx(15 / 97, abs=0.06)


def test_at_most_twenty_are_asked_for_and_never_an_unknown_word():
    long, unknown = np.arange(5, 405), np.full(9, UNKNOWN)
    rows = [(long[:9], long[9:], 0), (unknown, long[:1], 0), (unknown, unknown, 0)]
    batch = examples.masked(rows, TrainSettings(length=512), None, np.random.RandomState(0))
    asked = batch["labels"] != NOT_ASKED
    assert asked.sum(axis=1).tolist() == [20, 1, 0]
    assert (batch["input_ids"][asked] == MASK).all()


def test_a_sentence_is_cut_anywhere_and_half_the_ends_are_anothers(english):
    material, settings = material_of(english), TrainSettings()
    whole = {tuple(one) for one in material.sentences(material.training)}
    ends = {one[cut:] for one in whole for cut in range(1, len(one))}
    pairs = list(pairs_in(islice(examples.training_batches(material, settings), 256)))
    true = [(first, second) for first, second, answer in pairs if answer == FOLLOWS]
    foreign = [(first, second) for first, second, answer in pairs if answer == FOREIGN]
    assert len(true) / len(pairs) == pytest.approx(0.5, abs=0.02)
    assert all(first + second in whole for first, second in true)
    assert all(second in ends for _, second in foreign)
    assert np.mean([one + end in whole for one, end in foreign if len(end) > 2]) < 0.01
    cuts = Counter(len(first) for first, second in true if len(first + second) == 12)
    assert sorted(cuts) == list(range(1, 12)) and max(cuts.values()) < 3 * min(cuts.values())
    # The lengths must not tell the two kinds apart.
    sizes = [np.array([(len(a), len(b), len(a + b)) for a, b in kind]) for kind in (true, foreign)]
    np.testing.assert_allclose(sizes[0].mean(axis=0), sizes[1].mean(axis=0), rtol=0.04)
    np.testing.assert_allclose(sizes[0].std(axis=0), sizes[1].std(axis=0), rtol=0.04)


def test_held_out_sentences_are_never_trained_on_not_even_as_copies(english):
    material, settings = material_of(english), TrainSettings()
    held = {tuple(one) for one in material.sentences(material.held_out)}
    kept = {tuple(one) for one in material.sentences(material.training)}
    assert len(held) == len(material.held_out) == round(0.05 * len(held | kept))
    assert not held & kept
    long = [forms for forms in stored_tokens(english) if sum(bool(f.word) for f in forms) >= 6]
    assert 2 * len(held) + len(material.training) == len(long) == 1200 - material.short

    def parts(some):
        return {part for one in some for cut in range(len(one)) for part in (one[:cut], one[cut:])}

    only_held, only_kept = parts(held) - parts(kept), parts(kept) - parts(held)
    trained = list(pairs_in(islice(examples.training_batches(material, settings), 400)))
    assert {one + end for one, end, answer in trained if answer == FOLLOWS} >= set(list(kept)[:50])
    assert not {part for pair in trained for part in pair[:2]} & only_held
    tested = list(pairs_in(examples.held_out_batches(material, settings)))
    assert {one + end for one, end, answer in tested if answer == FOLLOWS} == held
    assert Counter(answer for *_, answer in tested) == {FOLLOWS: len(held), FOREIGN: len(held)}
    assert not {part for pair in tested for part in pair[:2]} & only_kept


@pytest.mark.parametrize("step", [1, 32, 77])
def test_a_steps_batch_does_not_depend_on_where_training_began(english, step):
    material, settings = material_of(english), TrainSettings()
    unbroken = islice(examples.training_batches(material, settings), step, step + 40)
    for one, other in zip(
        unbroken, examples.training_batches(material, settings, step), strict=False
    ):
        np.testing.assert_equal(one, other)


@given(st.integers(1, 40), st.integers(1, 40), st.integers(5, 50))
def test_a_long_pair_keeps_the_words_nearest_its_cut(before, after, length):
    first, second = np.arange(100, 100 + before), np.arange(100 + before, 100 + before + after)
    (row,) = framed([(first, second)], length, PAD, CLS, SEP)["input_ids"]
    words = row[row >= 100].tolist()
    assert len(row) == min(length, before + after + 3)
    assert words == list(range(words[0], words[-1] + 1))
    assert row[np.flatnonzero(row == SEP)[0] + np.array([-1, 1])].tolist() == [first[-1], second[0]]


def test_the_vocabulary_is_control_tokens_function_words_and_a_list_or_frequent_lexemes(study, add):
    add("\n".join([*sentences(200), "狐が山で本を読んだ。"]), language="ja")
    frequent = material_of(study).vocabulary
    assert frequent.entries[:5] == tuple(CONTROL)
    assert {"為る", "短い", "私-代名詞", "パリ-Paris", "。", "けむ"} <= set(frequent.entries)
    assert not {"狐", "読ん", "短かっ"} & set(frequent.entries)

    listed = material_of(study, TrainSettings(words=("狐", "私", "ﾊﾟﾘ-paris", "鯨"))).vocabulary
    function_words = set(frequent.entries) & set(listed.entries) - {"私-代名詞", "パリ-Paris"}
    assert set(listed.entries) - function_words == {"狐", "私-代名詞", "パリ-Paris", "鯨"}
    assert {"は", "た", "けむ"} <= function_words and "為る" not in function_words
    assert listed.unseen == ("鯨",) and "鯨" in listed.entries[listed.trained :]
    assert "狐" in listed.entries[: listed.trained]
    with pytest.raises(WordspreadError, match="None of the list's words"):
        material_of(study, TrainSettings(words=("bank", "river")))


def test_lemmas_serve_for_english(english):
    entries = material_of(english, TrainSettings(words=("Go", "river"))).vocabulary.entries
    assert {"go", "river", "the", "be"} <= set(entries)
    assert not {"went", "was", "The", "bank"} & set(entries)


def test_a_negation_is_not_lost_in_its_lemma(english):
    assert "don't" in material_of(english).vocabulary.entries


def test_a_lexeme_that_no_training_sentence_has_counts_as_untrained(study, add):
    add("\n".join([*sentences(200), *["狐だ。"] * 9]), language="ja")
    material = material_of(study)
    vocabulary, read = material.vocabulary, np.concatenate(material.sentences(material.training))
    assert sorted(set(read.tolist())) == list(range(len(CONTROL), vocabulary.trained))
    assert (vocabulary.frequency == np.bincount(read, minlength=len(vocabulary.entries))).all()
    assert "狐" in vocabulary.entries[vocabulary.trained :]
    assert material.coverage == pytest.approx(1 - 9 / study.get_corpus().words)
