"""Untangle two dendrograms of the same leaves, by turning branches. Neither tree's joins change."""

import numpy as np

from wordspread.analysis.trees import Tree

_STARTS = 8


def crossings(one: Tree, other: Tree) -> int:
    """Count the crossings of the lines that join equal leaves."""
    places = other.places[one.order]
    return int(np.triu(places[:, None] > places).sum())


def untangle(one: Tree, other: Tree) -> tuple[Tree, Tree]:
    """Turn each tree to suit the other until that gains nothing, from several seeded starts."""
    bits = np.random.PCG64(0)
    starts = [other.flipped(bits.random_raw(other.leaves - 1) % 2 == 1) for _ in range(_STARTS - 1)]
    return min((_settle(one, start) for start in [other, *starts]), key=lambda two: crossings(*two))


def _settle(one: Tree, other: Tree) -> tuple[Tree, Tree]:
    before = np.inf
    while (now := crossings(one, other)) < before:
        before = now
        one = _suited(one, other)
        other = _suited(other, one)
    return one, other


def _suited(tree: Tree, fixed: Tree) -> Tree:
    """Turn the tree's branches so that the fewest lines cross.

    This is exact, since two leaves cross or not by their lowest common join alone.
    """
    turn = np.zeros(tree.leaves - 1, dtype=np.bool_)
    for join, (left, right) in enumerate(tree.children.tolist()):
        first, second = fixed.places[tree.under(left)], fixed.places[tree.under(right)]
        turn[join] = 2 * np.searchsorted(np.sort(second), first).sum() > first.size * second.size
    return tree.flipped(turn)
