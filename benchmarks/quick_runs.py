"""How far quick runs lie from the full run, as their uses per word grow.

    python benchmarks/quick_runs.py [--model ID] [--seeds 5] [--unpunctuated] [--study FILE]

The text is the sample. The quick runs take the full run's vectors, so only that one takes long, and
a study that has it saves that time. `--unpunctuated` makes each address one line of bare words.
"""

import argparse
import re
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

import wordspread
from window import TINY
from wordspread.corpora import sample

USES = (5, 10, 20, 50, 100)


def add_transcripts(study: wordspread.Study):
    (folder := study.path.with_name("transcripts")).mkdir()
    for path in wordspread.sample_paths():
        words = re.findall(r"[a-z']+", path.read_text("utf-8").lower())
        (folder / path.name).write_text(" ".join(words), "utf-8")
    return study.add(folder, wordspread.ReadSettings(language="en", sentences="lines"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--unpunctuated", action="store_true")
    parser.add_argument("--study", type=Path)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path, settings = (
            Path(folder) / "quick.wordspread",
            wordspread.RunSettings(model=chosen.model),
        )
        study = wordspread.Study(shutil.copy(chosen.study, path) if chosen.study else path)
        if chosen.unpunctuated:
            corpus = add_transcripts(study)
        else:
            corpus = study.add(wordspread.sample_paths(), name=sample.NAME)
        full = study.fit(run := study.run(settings, corpus=corpus))
        print(f"{corpus.size}; {full.words:,} words fitted; δ = {full.line.slope:+.4f}")
        print("   K  encoded  δ error: mean  largest   m error: median  90th   the 100 commonest")
        for uses in USES:
            gaps, errors = [], []
            for seed in range(chosen.seeds):
                quick = study.run(replace(settings, uses_per_word=uses, seed=seed), corpus=corpus)
                gaps.append(study.fit(quick).line.slope - full.line.slope)
                errors.append(study.words(quick).diversity()[full.word_ids] / full.diversity - 1)
            # BERT tiny has the larger models' tokens, and counts them much sooner.
            counting = wordspread.RunSettings(model=TINY, uses_per_word=uses, fresh=True, seed=99)
            share = study.run(counting, corpus=corpus).model_tokens / run.model_tokens
            error = np.array(errors)
            median, high = np.nanquantile(abs(error[:, full.frequency > uses]), [0.5, 0.9])
            print(
                f"{uses:>4}{share:>9.0%}{np.mean(gaps):>+15.4f}{np.abs(gaps).max():>9.4f}"
                f"{median:>18.1%}{high:>6.1%}{np.nanmean(error[:, :100]):>+20.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
