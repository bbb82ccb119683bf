import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordspread import FitOptions, Verdict
from wordspread.analysis.diversity import concentration, squared_length
from wordspread.analysis.law import fit_law
from wordspread.analysis.tally import MEASURED, Tally


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def sums_of(*words):
    return np.array([len(w) for w in words]), np.array([(w.sum(axis=0) ** 2).sum() for w in words])


@given(st.integers(2, 30), st.integers(0, 1000))
def test_the_estimators_are_the_mean_vectors_norm_and_the_mean_cosine(n, seed):
    vectors = unit(np.random.default_rng(seed).normal(1, 1, (n, 16)))
    cosines = (vectors @ vectors.T)[~np.eye(n, dtype=bool)]
    assert squared_length(*sums_of(vectors), "corrected")[0] == pytest.approx(cosines.mean())
    assert squared_length(*sums_of(vectors), "paper")[0] == pytest.approx(
        np.linalg.norm(vectors.mean(axis=0)) ** 2
    )


def test_kappa_of_two_uses_at_sixty_degrees():
    uses = sums_of(np.array([[1, 0, 0], [0.5, 0.75**0.5, 0]]))
    assert concentration(*uses, 3, "paper")[0] == pytest.approx(0.75**0.5 * 2.25 / 0.25)
    assert concentration(*uses, 3, "corrected")[0] == pytest.approx(0.5**0.5 * 2.5 / 0.5)


@pytest.mark.parametrize("estimator", ["corrected", "paper"])
def test_words_without_a_diversity(estimator):
    x, y = np.eye(2)
    words = np.empty((0, 2)), np.array([x]), np.array([x] * 50), np.array([x, y]), np.array([x, -x])
    assert np.isnan(concentration(*sums_of(*words), 2, estimator)).all()


@pytest.mark.parametrize("seed", range(3))
def test_without_a_frequency_effect_only_the_papers_estimator_finds_a_slope(seed):
    rng = np.random.default_rng(seed)
    frequency = np.maximum(3, 6000 // np.arange(1, 2001))
    uses = sums_of(
        *(unit(unit(rng.normal(size=64)) + rng.normal(0, 0.125, (f, 64))) for f in frequency)
    )
    fits = {
        name: fit_law(frequency, 1 / concentration(*uses, 64, name), FitOptions(min_frequency=2))
        for name in ("corrected", "paper")
    }
    assert abs(fits["corrected"].line.slope) < 0.01
    assert fits["paper"].line.slope > 0.08
    assert fits["paper"].verdict is Verdict.HOLDS


@given(st.lists(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 3))), min_size=1, max_size=5))
def test_adding_tallies_is_tallying_everything_at_once(shards):
    def tally(uses):
        words, fates = np.array(uses, dtype=np.int64).reshape(-1, 2).T
        summed, numbers = np.unique(words[fates == MEASURED], return_counts=True)
        return Tally.of(words, fates, np.column_stack([numbers, numbers * summed]) / 2, len(uses))

    total, whole = Tally.total([*map(tally, shards)]), tally([use for s in shards for use in s])
    for column in ("words", "counts", "sums", "model_tokens"):
        np.testing.assert_array_equal(getattr(total, column), getattr(whole, column))
