"""Against an independent implementation's tables, which are not part of this repository."""

import csv
import os
from itertools import pairwise
from pathlib import Path

import pytest

from support import ROOT, TINY
from wordspread import FitOptions, ReadSettings, RunSettings

REFERENCE = Path(os.environ.get("WORDSPREAD_REFERENCE", ROOT.parent / "shared" / "reference"))


@pytest.mark.skipif(not REFERENCE.is_dir(), reason="the reference tables are not here")
@pytest.mark.parametrize(
    ("size", "model", "corrected", "paper"),
    [
        ("tiny", TINY, -0.0239, 0.0060),
        pytest.param("base", "bert-base-uncased", 0.0804, 0.1142, marks=pytest.mark.slow),
        pytest.param("large", "bert-large-uncased", 0.1040, 0.1358, marks=pytest.mark.slow),
    ],
)
def test_every_number_agrees_with_the_reference(study, size, model, corrected, paper):
    study.add(REFERENCE / "addresses.txt", ReadSettings(sentences="lines"))
    table = study.words(study.run(RunSettings(model=model, precision="float32")))
    with (REFERENCE / f"bert-{size}.csv").open(encoding="utf-8") as file:
        expected = list(csv.DictReader(file))
    have = table.diversity("corrected") > 0
    assert [word for word, kept in zip(table.words, have, strict=True) if kept] == [
        row["word"] for row in expected
    ]
    assert table.frequency[have].tolist() == [int(row["frequency"]) for row in expected]
    for estimator, column, slope in (
        ("corrected", "diversity", corrected),
        ("paper", "diversity_paper", paper),
    ):
        values = [float(row[column]) for row in expected]
        assert table.diversity(estimator)[have] == pytest.approx(values, rel=1e-3)
        fit = study.fit(options=FitOptions(estimator=estimator))
        assert (fit.words, fit.bins, fit.bin_size) == (1194, 20, 59)
        assert fit.line.slope == pytest.approx(slope, abs=1e-3)


ADDRESSES = (1, 418, 805, 1219, 1577, 1946, 2319, 2678, 3064, 3460, 3864, 4374, 5113, 5798, 6667)


@pytest.mark.skipif(not REFERENCE.is_dir(), reason="the reference tables are not here")
@pytest.mark.parametrize("by", ["address", "passage"])
@pytest.mark.parametrize(
    ("size", "model", "slope"),
    [
        ("tiny", TINY, -0.0254),
        pytest.param("base", "bert-base-uncased", 0.0769, marks=pytest.mark.slow),
    ],
)
def test_diversity_across_documents_agrees_with_it(study, tmp_path, size, model, slope, by):
    lines = (REFERENCE / "addresses.txt").read_text("utf-8").splitlines(keepends=True)
    for start, end in pairwise(ADDRESSES if by == "address" else (1, ADDRESSES[-1])):
        (tmp_path / f"{start:04}.txt").write_text("".join(lines[start - 1 : end - 1]), "utf-8")
    study.add(tmp_path.glob("*.txt"), ReadSettings(sentences="lines"))
    table = study.words(study.run(RunSettings(model=model, precision="float32")))
    with (REFERENCE / "across-documents.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row[f"{size}_by_{by}"]]
    fit = study.fit()
    assert [table.words[word] for word in fit.word_ids] == [row["word"] for row in rows]
    assert fit.diversity == pytest.approx([float(row[f"{size}_by_{by}"]) for row in rows], rel=5e-3)
    assert fit.line.slope == pytest.approx(slope, abs=5e-4)
