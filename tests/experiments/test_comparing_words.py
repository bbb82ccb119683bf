import random
import re

import numpy as np
import pytest

import models
import wordspread
from support import TINY, prose, stored_sentences
from wordspread import ReadSettings, RunSettings, Study, WordspreadError, finish
from wordspread.analysis import change
from wordspread.analysis.diversity import kappa_of
from wordspread.experiments.contrast import contrast


def measure(study, texts, model):
    for name, sentences in zip("AB", texts, strict=True):
        (path := study.path.with_name(f"{name}.txt")).write_text("\n".join(sentences), "utf-8")
        study.add(path, ReadSettings(sentences="lines", language="en"))
        study.run(RunSettings(model=model), name=name)


@pytest.fixture(scope="module")
def halves(tmp_path_factory):
    """Random halves of real speeches."""
    study = Study(tmp_path_factory.mktemp("halves") / "halves.wordspread")
    study.add(wordspread.sample_paths(), ReadSettings(sentences="fast"))
    sentences = stored_sentences(study)
    random.Random(0).shuffle(sentences)
    measure(study, (sentences[::2], sentences[1::2]), TINY)
    return study


def test_a_word_that_replaces_two_others_tops_the_shifts(halves, study):
    """On a part of each half, since BERT base is slow and BERT tiny hardly sees context."""
    a, b = (
        [one for one in stored_sentences(halves, side) if re.search(" (people|jobs|years) ", one)][
            :110
        ]
        for side in "AB"
    )
    measure(study, (a, [re.sub(r"\b(jobs|years)\b", "people", one) for one in b]), "auto")
    found = contrast(study, "A", "B")
    assert len(found.words) > 12 and found.words[found.shift.argmax()] == "people"


def test_about_one_word_in_twenty_passes_chance_between_random_halves(halves):
    found = wordspread.compare(halves, "A", "B")
    columns = found.columns()
    assert min(columns["uses_a"] + columns["uses_b"]) == 20
    for name in ("shift", "breadth"):
        assert 0.015 < np.mean(columns[f"{name}_beyond_chance"]) < 0.11
    levels = dict(zip(columns["word"], columns["shift_chance"], strict=True))
    assert levels["the"] < np.median(columns["shift_chance"]) / 10

    swapped = contrast(halves, "B", "A")
    assert swapped.chance == found.chance
    at = swapped.words.index(columns["word"][0])
    assert [swapped.breadth[at], swapped.shift[at]] == pytest.approx(
        [-columns["breadth"][0], columns["shift"][0]]
    )


def test_the_scores_and_the_typical_uses_follow_their_definitions(halves):
    found = contrast(halves, "A", "B")
    a, b = (halves.map("right", run, size=None).unit_vectors() for run in "AB")
    la, lb = ((one @ one.T)[np.triu_indices(len(one), 1)].mean() for one in (a, b))
    ka, kb, at = kappa_of(la, 128), kappa_of(lb, 128), found.words.index("right")
    expected = [np.log(kb / ka), 1 - (a @ b.T).mean() / np.sqrt(la * lb)]
    assert [found.breadth[at], found.shift[at]] == pytest.approx(expected, abs=1e-5)
    sides = finish(wordspread.sides_of(halves, found, "Right"))
    pull = ka * a.sum(0) / np.linalg.norm(a.sum(0)) - kb * b.sum(0) / np.linalg.norm(b.sum(0))
    scores, search = sides.found.unit_vectors() @ pull, sides.found.uses.search
    assert scores[sides.typical(0)[0]] == scores[search == 0].max()
    assert scores[sides.typical(1)[0]] == scores[search == 1].min()


def test_the_chance_level_holds_at_other_counts_than_it_was_found_with():
    rng = np.random.default_rng(0)

    def uses(spread, count):
        vectors = np.eye(40)[0] + spread * rng.normal(size=(count, 40)) / np.arange(2, 42) ** 0.7
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    chance = change.calibrate(
        [(uses(spread, 20), np.arange(20)) for spread in rng.uniform(0.4, 1.2, 60)], 0
    )
    for counts in ((20, 20), (25, 600), (400, 400)):
        sums = np.array(
            [[uses(spread, n).sum(axis=0) for n in counts] for spread in rng.uniform(0.4, 1.2, 700)]
        )
        found = change.Sums(
            tuple(np.full(700, n) for n in counts),
            tuple((sums**2).sum(axis=2).T),
            (sums[:, 0] * sums[:, 1]).sum(axis=1),
            40,
        )
        breadth, shift = found.scores()
        passed = (np.stack([abs(breadth), shift]) > chance.levels(found)).mean(axis=1)
        assert (abs(passed - 0.05) < 0.03).all(), (counts, passed)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"layer": 1}, r"the layers differ \(2 and 1\)"),
        ({"unit": "lemma"}, "forms, and the other lemmas"),
        ({"uses_per_word": 10}, r"quick run of 10 uses.*needs 20\. Run it with 50"),
    ],
)
def test_unlike_runs_are_refused_with_the_reason(measured, add, settings, reason):
    add("The bank shut. " * 30, "other.txt")
    other = measured.add(measured.path.parent / "other.txt")
    run = measured.run(RunSettings(model=TINY, **settings), corpus=other)
    with pytest.raises(WordspreadError, match=reason):
        contrast(measured, "tiny", run)


def test_other_models_and_shared_documents_are_refused(measured, tmp_path):
    part = finish(measured.deriving(measured.subcorpus("file = 0.txt"), words=900))
    with pytest.raises(WordspreadError, match="documents in common"):
        contrast(measured, "tiny", measured.run(RunSettings(model=TINY), corpus=part))
    other = measured.run(RunSettings(model=models.build("bert", tmp_path / "own")), corpus=part)
    with pytest.raises(WordspreadError, match=r"the models differ \(BERT tiny and own\)"):
        contrast(measured, "tiny", other)


def test_text_that_was_added_twice_is_refused_or_mentioned(measured, texts):
    again = measured.add(sorted(texts.iterdir())[:2], name="again")
    with pytest.raises(WordspreadError, match="documents in common"):
        contrast(measured, "tiny", measured.run(RunSettings(model=TINY), corpus=again))
    (more := texts.parent / "more.txt").write_text(prose(3000, 77), "utf-8")
    some = measured.add([texts / "0.txt", more], name="some")
    found = contrast(measured, "tiny", measured.run(RunSettings(model=TINY), corpus=some))
    first = measured.catalogue(some).documents[0].words
    assert found.repeated == first / min(some.words, found.corpora[0].words)
    assert "of the smaller corpus is in the other too" in found.in_words()


def test_a_word_that_crowds_into_sentences_has_its_own_chance_level():
    rng = np.random.default_rng(0)

    def uses(sentences, each):
        own = np.repeat(rng.normal(size=(sentences, 40)), each, axis=0)
        vectors = np.eye(40)[0] + (own + rng.normal(size=own.shape)) / 9
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.arange(len(own)) // each

    chance = change.calibrate([uses(20, 1) for _ in range(30)], 0, {"the": uses(60, 2)})
    sums = np.array([[uses(50, 2)[0].sum(axis=0) for _ in "AB"] for _ in range(600)])
    norms, products = tuple((sums**2).sum(axis=2).T), (sums[:, 0] * sums[:, 1]).sum(axis=1)
    found = change.Sums((np.full(600, 100),) * 2, norms, products, 40)
    plain, own = (
        (found.scores()[1] > chance.levels(found, [word] * 600)[1]).mean() for word in ("a", "the")
    )
    assert plain > 0.3 and own == pytest.approx(0.05, abs=0.035)
