from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, is_monotonic, is_valid_linkage, leaves_list
from scipy.spatial.distance import pdist, squareform

from support import same_partition
from wordspread.analysis import tangles, trees

SEEDS = st.integers(0, 10_000)


def distances(leaves, seed, decimals=12):
    return squareform(pdist(np.random.default_rng(seed).normal(size=(leaves, 3))).round(decimals))


@given(st.integers(2, 40), SEEDS, st.floats(0, 6), st.sampled_from([0, 12]))
def test_a_cut_and_the_order_of_leaves_equal_scipys_also_with_ties(leaves, seed, height, decimals):
    tree = trees.complete_linkage(distances(leaves, seed, decimals))
    assert tree.order.tolist() == leaves_list(tree.linkage).tolist()
    for cut in (height, round(height)):
        clusters = tree.cut(cut)
        assert same_partition(clusters, fcluster(tree.linkage, cut, "distance"))
        assert (np.diff(np.bincount(clusters)) <= 0).all()


@given(st.integers(2, 25), SEEDS)
def test_our_linkage_is_scipys_when_nothing_is_missing(leaves, seed):
    ours, theirs = (
        way(distances(leaves, seed)) for way in (trees._with_gaps, trees.complete_linkage)
    )
    np.testing.assert_allclose(ours.heights, theirs.heights)
    assert same_partition(ours.cut(2), theirs.cut(2))


@given(st.integers(3, 20), SEEDS, st.floats(0.1, 1))
def test_with_gaps_each_join_is_at_its_farthest_known_pair(leaves, seed, share):
    known = distances(leaves, seed)
    known[squareform(np.random.default_rng(seed).random(leaves * (leaves - 1) // 2) < share)] = (
        np.nan
    )
    tree = trees.complete_linkage(known)
    assert is_valid_linkage(tree.linkage) and is_monotonic(tree.linkage)
    for (left, right), height in zip(tree.children, tree.heights, strict=True):
        across = known[np.ix_(tree.under(left), tree.under(right))]
        assert height > np.nanmax(known) if np.isnan(across).all() else height == np.nanmax(across)


def test_the_suggested_cut_finds_planted_groups():
    rng, planted = np.random.default_rng(0), np.repeat(np.arange(4), [20, 9, 5, 30])
    apart = squareform(pdist(10 * np.eye(4)[planted] + rng.normal(size=(64, 4))))
    tree = trees.complete_linkage(apart)
    assert same_partition(tree.cut(trees.suggested_height(tree, apart)), planted)
    line = squareform(pdist([[0], [1], [5]]))
    assert trees.silhouette(line, np.array([0, 0, 1])) == pytest.approx((4 / 5 + 3 / 4 + 0) / 3)


@given(st.integers(2, 30), SEEDS)
def test_a_tree_and_its_turned_self_untangle_wholly(leaves, seed):
    tree = trees.complete_linkage(distances(leaves, seed))
    turned = tree.flipped(np.random.default_rng(seed).random(leaves - 1) < 0.5)
    assert tangles.crossings(*tangles.untangle(tree, turned)) == 0


@given(st.integers(2, 7), SEEDS)
def test_untangling_keeps_the_trees_and_no_turn_of_one_would_help(leaves, seed):
    before = [trees.complete_linkage(distances(leaves, seed + side)) for side in (0, 1)]
    one, other = tangles.untangle(*before)
    for old, new in zip(before, (one, other), strict=True):
        np.testing.assert_array_equal(np.sort(old.children), np.sort(new.children))
    pairs = combinations(range(leaves), 2)
    crossed = sum(
        (one.places[a] < one.places[b]) != (other.places[a] < other.places[b]) for a, b in pairs
    )
    turns = (np.array(turn) for turn in product([False, True], repeat=leaves - 1))
    assert crossed == min(tangles.crossings(one.flipped(turn), other) for turn in turns)
