import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordspread.analysis.sampling import sentence_order, within_quota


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
