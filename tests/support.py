"""Text and plain computations that several tests share."""

import ctypes
import os
import random
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from wordspread.analysis.words import Vocabulary, WordTable
from wordspread.core.counts import Counts, Grouped
from wordspread.store import corpora, documents, kept_uses, runs, use_vectors
from wordspread.store.connection import reading

TINY = "google/bert_uncased_L-2_H-128_A-2"
ROOT = Path(__file__).parent.parent
COMMAND = str(Path(sys.executable).with_name("wordspread"))

SHARED = Path(os.environ.get("WORDSPREAD_CORPORA", ROOT.parent / "shared" / "corpora"))
needs_corpora = pytest.mark.skipif(not SHARED.is_dir(), reason="the real corpora are not here")


def _is_under_wine():
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


def not_under_wine(reason):
    return pytest.mark.skipif(_is_under_wine(), reason=reason)


WORDS = """the of and to in that it was for on with as at by from they we but not all were when can
there each which their time will way about many then them write would like these long make thing see
two look more day could come number sound most people over know water than call first may down side
been now find any new work part take get place made live where after back little only round man year
came show every good give under name very through just form great think say help low line turn cause
much mean before move right boy old too same tell does set three want air well also play small end
put home read hand port large spell add even land here must big high such follow act why ask men
change went light kind off need house picture try again animal point mother world near build self
earth father head stand own page should country found answer school grow study still learn plant
cover food sun four between state keep eye never last let thought city tree cross farm hard start
might story saw far sea draw left late run while press close night real life few north bank river
bankroll don't quizzically"""


def wait(condition, seconds=180, pause=0.05):
    """Return what `condition` gives, as soon as that is true."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(pause)
    return found


def prose(sentences, seed=0):
    """Seeded nonsense with Zipfian frequencies, in paragraphs of five sentences."""
    words, rng = WORDS.split(), random.Random(seed)
    weights = [1 / (rank + 3) for rank in range(len(words))]
    lines = [
        " ".join(rng.choices(words, weights, k=rng.randint(4, 22))).capitalize() + "."
        for _ in range(sentences)
    ]
    return "\n\n".join(" ".join(lines[i : i + 5]) for i in range(0, sentences, 5)) + "\n"


def stored_sentences(study, corpus=None):
    corpus = study.get_corpus(corpus)
    with reading(study.path) as db:
        return list(corpora.sentences(db, documents.sentence_ids(db, corpus)).texts)


def stored_tokens(study, corpus=None):
    """Each sentence's forms."""
    corpus = study.get_corpus(corpus)
    with reading(study.path) as db:
        forms = corpora.lexicon(db, corpus, keep_case=True).forms
        found = corpora.sentences(db, documents.sentence_ids(db, corpus))
    rows = np.split(found.forms, np.cumsum(found.lengths)[:-1])
    return [[forms[form] for form in row] for row in rows]


def frequencies(study, corpus=None, unit="form"):
    table = study.corpus_result(corpus, unit=unit).table
    return dict(zip(table.words, table.frequency.tolist(), strict=True))


def by_word(table, column):
    return dict(zip(table.words, column, strict=True))


def statuses(table):
    return {word: table.status(i) for i, word in enumerate(table.words)}


def stored_sums(study, run=None):
    table = study.words(run)
    with reading(study.path) as db:
        return by_word(table, runs.sums(db, table.run, np.arange(len(table))))


def assert_same_measurements(one, other):
    assert one.words == other.words
    for column in ("uses", "split", "unknown", "not_finite"):
        np.testing.assert_array_equal(getattr(one.counts, column), getattr(other.counts, column))
    np.testing.assert_allclose(one.mean_norm, other.mean_norm, rtol=0, atol=1e-5)
    if one.run.keeping and other.run.keeping:
        np.testing.assert_array_equal(one.counts.grouped.uses, other.counts.grouped.uses)
        # Rounding can put a component on either side of an int8 step.
        np.testing.assert_allclose(one.cosine("documents"), other.cosine("documents"), atol=2e-4)


def assert_within_the_bound(one, other):
    """The same uses, and diversities as close as a lower precision must keep them."""
    assert one.words == other.words
    for column in ("uses", "split", "unknown", "not_finite"):
        np.testing.assert_array_equal(getattr(one.counts, column), getattr(other.counts, column))
    for estimator in ("documents", "corrected"):
        mine, theirs = (table.diversity(estimator)[one.uses >= 5] for table in (one, other))
        np.testing.assert_array_equal(np.isnan(mine), np.isnan(theirs))
        assert np.mean(abs(mine / theirs - 1)[~np.isnan(mine)] < 0.01) >= 0.99


def assert_same_direction(found, expected):
    """For a sum of vectors that have been kept as int8."""
    assert np.linalg.norm(found - expected) <= 0.01 * np.linalg.norm(expected)


def kept(study, run=None):
    """The run's kept uses that have a vector, by their places, and those vectors."""
    run = study.get_run(run)
    with reading(study.path) as db:
        uses = np.sort(np.concatenate(list(kept_uses.all_of(db, run))), order="place")
        uses = uses[uses["slot"] >= 0]
        return uses, use_vectors.read(db, uses["slot"], run.dimensions)


def assert_same_kept_uses(one, other):
    """Each is what `kept` gives. Their vectors may differ by one int8 step."""
    (mine, my_vectors), (theirs, their_vectors) = one, other
    for column in ("place", "group", "source"):
        np.testing.assert_array_equal(mine[column], theirs[column])
    assert abs(my_vectors.codes.astype(int) - their_vectors.codes).max() <= 1
    np.testing.assert_allclose(my_vectors.scales, their_vectors.scales, rtol=1 / 127)


def same_partition(one, other):
    return len(set(zip(one, other, strict=True))) == len(set(one)) == len(set(other))


def rated_pairs(folder):
    """A table in which two raters part the river bank from the other. One pair is missing."""
    banks = [f"{who} by the river [bank]." for who in ("We sat", "Reeds grow", "A dog ran")]
    banks += [f"The [bank] {did} money." for did in ("lent us", "has no", "keeps our")]
    rolls = [f"{who} lost the [bankroll] {when}." for who, when in ["ab", "cd", "ef"]]
    rows = ["sentence1,sentence2,rater,rating"]
    for number, (one, other) in enumerate([*combinations(banks, 2), *combinations(rolls, 2)][1:]):
        alike = 60 * (("river" in one) == ("river" in other)) + number
        rows += [f"{one},{other},first,{alike}", f"{other},{one},second,{alike + number % 4}"]
    (folder / "rated.csv").write_text("\n".join(rows))
    return folder / "rated.csv"


def planted(run, frequency, diversity):
    """A run's table in which every use is measured, and the words have about these diversities."""
    kappa, d = 1 / np.asarray(diversity), run.dimensions
    cosine = ((np.sqrt(d**2 + 4 * kappa**2) - d) / (2 * kappa)) ** 2
    none, words = np.zeros_like(frequency), tuple(f"w{at}" for at in range(len(frequency)))
    square_norm = frequency + frequency * (frequency - 1) * cosine
    counts = Counts(frequency, none, none, none, square_norm, Grouped(frequency, frequency, cosine))
    return WordTable(Vocabulary(words, frequency, none + 1), counts, run)


def contents(path):
    """Every row of a study, by table, without the times of its migrations."""
    with closing(sqlite3.connect(path)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: sorted(db.execute(f"SELECT * FROM {name}"), key=repr)
            for (name,) in tables
            if "sqlite_" not in name
        }


def old_study(path, name="format-3-fitted"):
    """Copy a study of an older format, with the write-ahead log turned on as its version had it."""
    shutil.copy(ROOT / f"tests/store/{name}.wordspread", path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
    return path
