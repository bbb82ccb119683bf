"""Whether a comparison's chance level is honest, and whether it finds a change that was planted.

    python benchmarks/chance.py [--model bert-base-uncased] [--seeds 20] [--study FILE]

It deals the sample's addresses into random halves. A study that has measured the sample saves time.
"""

import argparse
import random
import re
import shutil
import tempfile
from pathlib import Path

import numpy as np

import wordspread
from wordspread.corpora import sample

REPLACED, BY = r"\b(jobs|years)\b", "people"


def halves(seed: int) -> list[list[Path]]:
    paths = random.Random(seed).sample(every := wordspread.sample_paths(), len(every))
    return [paths[::2], paths[1::2]]


def measure_half(study: wordspread.Study, paths: list[Path], settings, name: str):
    where = " or ".join(f"file = '{path.name}'" for path in paths)
    return study.run(settings, corpus=study.subcorpus(where, sample.NAME, name=name))


def between_halves(study: wordspread.Study, settings, seeds: int) -> None:
    passed, found = [], []
    for seed in range(seeds):
        sides = enumerate(halves(seed))
        runs = [measure_half(study, paths, settings, f"{seed}-{side}") for side, paths in sides]
        contrast = wordspread.compare(study, *runs)
        passed.append((contrast.beyond() > 0).mean(axis=1))
        found.append((contrast.q < 0.05).sum(axis=1))
    for name, shares, counts in zip(
        ("breadth", "shift"), np.transpose(passed), np.transpose(found), strict=True
    ):
        print(
            f"{name:<8} mean {shares.mean():.1%}, from {shares.min():.1%} to {shares.max():.1%} of "
            f"about {len(contrast.words)} words; q < 0.05 for {counts.sum()} in {seeds} halvings"
        )


def with_a_planted_sense(study: wordspread.Study, settings) -> None:
    (folder := study.path.with_name("planted")).mkdir()
    one, other = halves(0)
    for path in other:
        (folder / path.name).write_text(re.sub(REPLACED, BY, path.read_text("utf-8")), "utf-8")
    changed = study.run(settings, corpus=study.add(folder))
    columns = wordspread.compare(
        study, measure_half(study, one, settings, "0-0"), changed
    ).columns()
    first = zip(columns["word"][:4], columns["shift"], columns["shift_q"], strict=False)
    print(f"planted '{BY}':", ", ".join(f"{w} {shift:.3f} (q {q:.2f})" for w, shift, q in first))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="bert-base-uncased")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--study", type=Path)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path, settings = (
            Path(folder) / "halves.wordspread",
            wordspread.RunSettings(model=chosen.model),
        )
        study = wordspread.Study(shutil.copy(chosen.study, path) if chosen.study else path)
        study.run(settings, corpus=study.add(wordspread.sample_paths(), name=sample.NAME))
        between_halves(study, settings, chosen.seeds)
        with_a_planted_sense(study, settings)


if __name__ == "__main__":
    main()
