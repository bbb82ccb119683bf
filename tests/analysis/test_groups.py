"""Groups, and the estimator and the interval that rest on them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordspread import FitOptions, Verdict
from wordspread.analysis.diversity import across_groups, concentration, kappa_of
from wordspread.analysis.groups import NO_GROUP, make_groups
from wordspread.analysis.law import fit_law
from wordspread.analysis.listing import Listing
from wordspread.analysis.quantisation import Quantised
from wordspread.analysis.sampling import place_of
from wordspread.analysis.word_interval import diversity_interval
from wordspread.core.arrays import row_of, run_starts, starts_of


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def listed(sizes, words, repeated=()):
    sizes, words = np.array(sizes), np.array([0, *words])

    def read(ids):
        return words[ids] + 1, words[ids], words[ids].view("u8")

    return Listing(starts_of(sizes) + 1, sizes, read, np.flatnonzero(repeated) + 1)


def plain_groups(documents):
    """The method's rule, sentence by sentence. Each is its words, and whether it is a repeat."""
    sizes = [sum(words for words, repeat in one if not repeat) for one in documents]
    passage, found = max(1, min(2000, sum(sizes) // 20)), []
    for number, (document, size) in enumerate(zip(documents, sizes, strict=True)):
        part = filled = 0
        for words, repeat in document:
            found.append(None if repeat else (number, part))
            filled += 0 if repeat else words
            if 4 * size > sum(sizes) and filled >= passage:
                part, filled = part + 1, 0
    return found


SENTENCE = st.tuples(st.integers(1, 200), st.booleans())


@given(st.lists(st.lists(SENTENCE, min_size=1, max_size=25), min_size=1, max_size=7))
def test_documents_and_passages_follow_the_method(monkeypatch, documents):
    monkeypatch.setattr("wordspread.analysis.listing._SENTENCES_IN_A_PART", 7)
    documents[0][0] = documents[0][0][0], False
    sizes = [len(document) for document in documents]
    sentences = listed(sizes, *zip(*(one for own in documents for one in own), strict=True))
    groups = make_groups(sentences, np.full(len(sizes), -1))
    group, source = groups.of(place_of(np.arange(len(sentences)) + 1, 0))
    expected = plain_groups(documents)
    assert [one == NO_GROUP for one in group] == [one is None for one in expected]
    pairs = set(zip(group.tolist(), expected, strict=True))
    assert len(pairs) == len(set(expected)) == len(set(group))
    assert groups.count == len(set(expected) - {None})
    assert groups.sources == len(set(source) - {NO_GROUP}) == len({e[0] for e in expected if e})


def test_a_value_of_a_field_is_never_cut_and_a_document_without_one_is():
    groups = make_groups(listed([40, 5, 40, 15], [10] * 100), np.array([0, 1, -1, 0]))
    group, _ = groups.of(place_of(np.arange(1, 101), 0))
    assert len({*group[:40], *group[85:]}) == 1 and len(set(group[45:85])) == 8
    assert (groups.count, groups.sources) == (10, 3)


def test_a_transcript_that_is_one_sentence_is_cut_within():
    groups = make_groups(listed([1], [60_000]), np.array([-1]))
    sizes = np.bincount(groups.of(place_of(np.ones(60_000, dtype=int), np.arange(60_000)))[0])
    assert (abs(sizes[:-1] - 2000) <= 100).all()


@given(st.lists(st.integers(0, 3), min_size=1, max_size=20), st.integers(0, 1000))
def test_the_estimator_is_the_mean_cosine_between_groups(group, seed):
    group = np.sort(group)
    vectors, starts = (
        unit(np.random.default_rng(seed).normal(1, 1, (len(group), 8))),
        run_starts(group),
    )
    sums, uses = np.add.reduceat(vectors, starts), np.diff(starts, append=len(group))
    (cosine,), _ = across_groups(sums, uses, np.array([0]))
    between = (vectors @ vectors.T)[group[:, None] != group]
    assert cosine == pytest.approx(between.mean() if between.size else np.nan, nan_ok=True)


def with_topics(rng, sizes, dimensions=48):
    """One word's uses in documents of these sizes. Each document pulls them its own way."""
    topics = rng.normal(size=(len(sizes), dimensions))[row_of(sizes)]
    noise = rng.normal(size=topics.shape)
    return unit(np.eye(dimensions)[0] + (topics + noise) / np.sqrt(2 * dimensions))


def test_topics_fake_a_slope_for_the_corrected_estimator_and_none_for_documents():
    rng, frequency = np.random.default_rng(0), np.maximum(12_000 // np.arange(1, 1201), 10)
    documents, corrected = [], []
    for uses in frequency.tolist():
        # A rare word's uses crowd into a few documents.
        sizes = 1 + rng.multinomial(uses - (count := 2 + uses // 8), np.full(count, 1 / count))
        stored = Quantised.of(with_topics(rng, sizes))
        sums = stored.rotated_sums(np.cumsum(sizes) - sizes)
        cosine, total = across_groups(sums, sizes, np.array([0]))
        documents += list(1 / kappa_of(cosine, 48))
        corrected += list(1 / concentration(np.array([uses]), (total**2).sum(1), 48, "corrected"))
    fair, faked = (fit_law(frequency, np.array(m), FitOptions()) for m in (documents, corrected))
    assert abs(fair.line.slope) < 0.01
    assert faked.line.slope_low > 0.04 and faked.verdict is Verdict.HOLDS


@pytest.mark.parametrize("documents", [5, 12, 60])
def test_a_words_interval_covers_its_diversity_about_as_often_as_it_says(documents):
    rng, covered = np.random.default_rng(1), 0
    truth = 1 / kappa_of((with_topics(rng, np.ones(40_000, dtype=int)).mean(axis=0) ** 2).sum(), 48)
    for seed in range(200):
        sizes = rng.integers(1, 9, documents)
        sums = np.add.reduceat(with_topics(rng, sizes), np.cumsum(sizes) - sizes)
        (cosine,), _ = across_groups(sums, sizes, np.array([0]))
        low, high = diversity_interval(sums, sizes, cosine, seed)
        covered += low < truth < high
    assert covered / 200 > 0.91 and (documents < 60 or covered / 200 < 0.995)
    assert diversity_interval(sums[:4], sizes[:4], cosine, 0) is None
