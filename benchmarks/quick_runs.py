"""How far quick runs lie from the full run, as their uses per word grow.

    python benchmarks/quick_runs.py [PATH...] [--model ID] [--seeds 5]

The default text is the latest half a million words of State of the Union addresses. These are real
runs, but each sentence's vectors are remembered, so that only the full run takes long.
"""

import argparse
import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
import torch

import wordspread
from wordspread.vectors.encoder import Encoder

USES = (5, 10, 20, 50, 100)
WORDS = 500_000


def addresses() -> list[Path]:
    latest = sorted(wordspread.sample_paths()[0].parent.glob("*.txt"), reverse=True)
    words = np.cumsum([len(path.read_bytes().split()) for path in latest])
    return latest[: np.searchsorted(words, WORDS) + 1]


def remembering(encode):
    known: dict[bytes, torch.Tensor] = {}

    def remembered(encoder: Encoder, tokens: np.ndarray, lengths: np.ndarray) -> torch.Tensor:
        keys = [one.tobytes() for one in np.split(tokens, np.cumsum(lengths)[:-1])]
        if all(key in known for key in keys):
            return torch.cat([known[key] for key in keys])
        vectors = encode(encoder, tokens, lengths)
        if len(tokens) > 30:  # Not those by which a model is checked as it is loaded.
            known.update(zip(keys, vectors.split(lengths.tolist()), strict=True))
        return vectors

    return remembered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--seeds", type=int, default=5)
    chosen = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.object(Encoder, "encode", remembering(Encoder.encode)),
    ):
        study = wordspread.Study(Path(folder) / "quick.wordspread")
        corpus = study.add(chosen.paths or addresses(), wordspread.ReadSettings(sentences="fast"))
        run = study.run(wordspread.RunSettings(model=chosen.model), device="cpu")
        full = study.fit(run)
        print(f"{corpus.size}; {full.words:,} words fitted; δ = {full.line.slope:+.4f}")
        print(f"{run.model_tokens:,} tokens at {run.model_tokens / run.seconds:,.0f} a second")
        print("   K  encoded  δ error: mean  largest   m error: median  90th   the 100 commonest")
        for uses in USES:
            gaps, errors, shares = [], [], []
            for seed in range(chosen.seeds):
                settings = wordspread.RunSettings(model=chosen.model, uses_per_word=uses, seed=seed)
                quick = study.run(settings, device="cpu")
                gaps.append(study.fit(quick).line.slope - full.line.slope)
                errors.append(
                    study.words(quick).diversity("corrected")[full.word_ids] / full.diversity - 1
                )
                shares.append(quick.model_tokens / run.model_tokens)
                study.remove(quick)  # Or the next would build on it, and encode less.
            error = np.array(errors)
            median, high = np.nanquantile(abs(error[:, full.frequency > uses]), [0.5, 0.9])
            print(
                f"{uses:>4}{np.mean(shares):>9.0%}{np.mean(gaps):>+15.4f}{np.abs(gaps).max():>9.4f}"
                f"{median:>18.1%}{high:>6.1%}{np.nanmean(error[:, :100]):>+20.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
