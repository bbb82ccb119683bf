import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordspread.analysis.sampling import (
    SentenceList,
    largest_quota,
    repeats_among,
    sentence_order,
    turns_in_spans,
    within_quota,
)
from wordspread.store.sentence_lists import digest_of


def splitmix64(state):
    state = state * 0x9E3779B97F4A7C15 % 2**64
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    state = (state ^ state >> 27) * 0x94D049BB133111EB % 2**64
    return state ^ state >> 31


@given(st.integers(0, 200), st.integers(0, 2**31 - 1))
def test_the_order_never_changes_since_paused_runs_depend_on_it(sentences, seed):
    expected = sorted(range(sentences), key=lambda i: splitmix64((seed << 32) + i + 1))
    assert sentence_order(sentences, seed).tolist() == expected


def test_the_start_of_the_order_is_a_fair_sample():
    tenths = np.bincount(sentence_order(100_000, 0)[:10_000] // 10_000)
    assert abs(tenths - 1000).max() < 100


@given(
    st.lists(st.tuples(st.integers(0, 4), st.booleans()), max_size=40),
    st.lists(st.integers(0, 5), min_size=5, max_size=5),
)
def test_a_word_takes_uses_until_its_quota_of_usable_ones_is_full(uses, quota):
    left, expected = list(quota), []
    for word, usable in uses:
        expected.append(left[word] > 0)
        left[word] -= usable
    words, usable = np.array(uses, dtype=np.int64).reshape(-1, 2).T
    assert within_quota(words, usable.astype(bool), np.array(quota)).tolist() == expected


def test_a_sentences_key_comes_from_its_text_and_never_changes():
    digests = np.frombuffer(b"".join(map(digest_of, ["A bank.", "Yes.", "A bank."])), "<u8")
    ones = np.ones(3, dtype=np.int64)
    listed = SentenceList(np.arange(1, 4), ones, ones, digests, repeats_among(digests))
    first, second, copy = listed.keys(7).tolist()
    assert first == splitmix64(int(digests[0]) ^ splitmix64(8))
    assert listed.repeated.tolist() == [False, False, True] and copy not in (first, second)
    assert listed.take(np.array([1])).keys(7).tolist() == [second]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=30))
def test_each_words_uses_in_a_span_take_turns(uses):
    words, spans = np.array(uses, dtype=np.int64).reshape(-1, 2).T
    turns = turns_in_spans(words, spans.astype(np.uint64), np.arange(len(uses)))
    for pair in set(uses):
        own = [turn for turn, use in zip(turns.tolist(), uses, strict=True) if use == pair]
        assert sorted(own) == list(range(len(own)))


@given(st.lists(st.integers(1, 40), min_size=1, max_size=12), st.integers(0, 300))
def test_the_quota_is_the_largest_that_fits(frequency, room):
    fitting = [k for k in range(max(frequency) + 1) if np.minimum(frequency, k).sum() <= room]
    assert largest_quota(np.array(frequency), room) == max(fitting)
