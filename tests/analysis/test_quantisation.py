import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from wordspread.analysis import quantisation
from wordspread.analysis.quantisation import Quantised, quantise, rotate


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@given(st.integers(2, 70), st.integers(0, 1000))
def test_a_vector_comes_back_and_torch_stores_what_numpy_does(dimensions, seed):
    vectors = unit(np.random.default_rng(seed).normal(size=(5, dimensions)))
    stored = Quantised.of(vectors)
    assert np.linalg.norm(stored.vectors() - vectors, axis=1).max() < 0.015
    codes, scales = quantise(rotate(torch.from_numpy(vectors), torch), torch)
    assert abs(codes.numpy() - stored.codes).max() <= 1
    np.testing.assert_allclose(scales, stored.scales, rtol=1 / 127)


def test_a_few_huge_components_leave_the_spread_as_it_was():
    """As in GPT-2's last layer, where a word's uses have a mean cosine of over 0.99."""
    rng = np.random.default_rng(0)
    for _ in range(20):
        centre = 0.1 * rng.normal(size=768)
        centre[[36, 430, 496]] = 30, 60, 200
        vectors = unit(centre + 0.3 * rng.normal(size=(10, 768)))
        exact, stored = (
            1 - (one @ one.T)[np.triu_indices(10, 1)].mean()
            for one in (vectors, Quantised.of(vectors).vectors())
        )
        assert exact < 0.01 and stored == pytest.approx(exact, rel=0.01)


@given(st.lists(st.integers(1, 9), min_size=1, max_size=9), st.integers(1, 12))
def test_sums_do_not_depend_on_how_many_rows_are_taken_at_once(sizes, rows):
    stored = Quantised.of(unit(np.random.default_rng(0).normal(size=(sum(sizes), 4))))
    starts = np.cumsum(sizes) - sizes
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(quantisation, "_VALUES_AT_A_TIME", 4 * rows)
        sums = rotate(stored.rotated_sums(starts))
    np.testing.assert_allclose(sums, np.add.reduceat(stored.vectors(), starts), atol=1e-12)
