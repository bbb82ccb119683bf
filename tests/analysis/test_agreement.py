from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from wordspread.analysis import agreement


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(-9, 9)), min_size=3, max_size=40))
def test_rho_is_scipys_with_ties(rows):
    one, other = np.array(rows, dtype=float).T
    if np.ptp(one) and np.ptp(other):
        assert agreement.spearman(one, other) == pytest.approx(
            spearmanr(one, other).statistic, abs=1e-12
        )
    else:
        assert np.isnan(agreement.spearman(one, other))


def test_means_that_differ_by_rounding_alone_are_tied():
    assert agreement.ranks(np.array([0.1 + 0.2, 0.3, 1])).tolist() == [1.5, 1.5, 3]


def block(rng, uses, noise):
    points = rng.normal(size=(uses, 2))
    seen = points + noise * rng.normal(size=points.shape)
    first, second = np.triu_indices(uses, 1)
    return agreement.Block(seen @ seen.T, first, second, (points @ points.T)[first, second])


def test_p_is_near_the_share_of_all_permutations():
    one = block(np.random.default_rng(3), 6, 1.5)
    rho, p = agreement.mantel([one], 0)
    every = np.array(list(permutations(range(6))))
    rhos = [
        spearmanr(one.human, row).statistic
        for row in one.similarity[every[:, one.first], every[:, one.second]]
    ]
    exact = np.mean(np.array(rhos) >= rho - 1e-12)
    assert 0.02 < exact < 0.6 and p == pytest.approx(exact, abs=0.015)
    assert agreement.mantel([one], 0) == (rho, p)


def test_p_is_small_by_chance_as_often_as_it_says_although_pairs_share_uses():
    rng, small = np.random.default_rng(0), 0
    for seed in range(200):
        first, second = np.triu_indices(21, 1)
        odd, other = rng.normal(size=(2, 21))  # Some uses are unlike all the rest.
        one = agreement.Block(other[:, None] + other, first, second, odd[first] + odd[second])
        small += agreement.mantel([one], seed)[1] < 0.05
    assert 3 <= small <= 18


@given(st.lists(st.lists(st.integers(1, 5), min_size=1, max_size=5), min_size=2, max_size=9))
def test_alpha_follows_krippendorffs_definition(units):
    pairable = [unit for unit in units if len(unit) > 1]
    values = [value for unit in pairable for value in unit]

    def distance(c, k):
        between = sum(min(c, k) <= value <= max(c, k) for value in values)
        return (between - (values.count(c) + values.count(k)) / 2) ** 2

    pair = np.repeat(np.arange(len(units)), list(map(len, units)))
    alpha = agreement.ordinal_alpha(pair, np.concatenate(units).astype(float))
    if len(pairable) < 2 or len(set(values)) < 2:
        assert np.isnan(alpha)
        return
    observed = sum(
        distance(*two) / (len(unit) - 1) for unit in pairable for two in permutations(unit, 2)
    )
    expected = sum(distance(*two) for two in permutations(values, 2)) / (len(values) - 1)
    assert alpha == pytest.approx(1 - observed / expected, abs=1e-9)


def test_each_rater_is_set_against_the_others():
    table = np.array([[1, 2, 3, 4, 5], [1, 3, 2, 5, 4], [5, 1, 2, 3, 3]], dtype=float)
    rater, pair = np.indices(table.shape).reshape(2, -1)
    rhos = [spearmanr(own, table.sum(axis=0) - own).statistic for own in table]
    assert agreement.rater_against_rest(pair, rater, table.ravel()) == pytest.approx(np.mean(rhos))
