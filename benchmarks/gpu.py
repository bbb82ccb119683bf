"""The GPU path beside the plain loop and the card's own matrix-product limit, and its accuracy.

    python benchmarks/gpu.py [--millions 20] [--device cuda] [--accuracy-model ID_OR_FOLDER]

It times BERT large's architecture with random weights, so it downloads only BERT tiny. Without a
GPU, `--device cpu --millions 0.025 --layers 1 --precision bfloat16` tries the benchmark itself.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import torch
import transformers

import wordspread
from plain import plain_loop
from scale import generate
from window import TINY
from wordspread.store import corpora
from wordspread.store.connection import reading
from wordspread.vectors import devices

TARGET = 600_000
WIDTH = 1024


def product_rate(device: torch.device, dtype: torch.dtype) -> float:
    """Operations a second, in the fastest of the model's three shapes."""
    rates, rows = [], devices.BATCH_TOKENS[device.type]
    for shape in ((WIDTH, WIDTH), (WIDTH, 4 * WIDTH), (4 * WIDTH, WIDTH)):
        a, b = (torch.randn(one, device=device, dtype=dtype) for one in ((rows, shape[0]), shape))
        (out := a @ b)[0, 0].item()
        products, started = 0, time.perf_counter()
        while time.perf_counter() - started < 1:
            for _ in range(20):
                torch.mm(a, b, out=out)
            out[0, 0].item()
            products += 20
        rates.append(2 * rows * shape[0] * shape[1] * products / (time.perf_counter() - started))
    return max(rates)


def speed(folder: Path, chosen: argparse.Namespace) -> None:
    device = devices.choose_device(chosen.device)
    config = transformers.BertConfig(
        hidden_size=WIDTH,
        num_hidden_layers=chosen.layers,
        num_attention_heads=16,
        intermediate_size=4 * WIDTH,
    )
    torch.manual_seed(0)
    with device:
        model = transformers.BertModel(config).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(TINY)
    for part in (model, tokenizer):
        part.save_pretrained(folder / "model")
    generate(folder / "text", round(chosen.millions * 10**6))
    study = wordspread.Study(folder / "speed.wordspread")
    corpus = study.add(folder / "text", wordspread.ReadSettings(language="en", sentences="fast"))

    with reading(study.path) as db:
        some = list(corpora.sentences(db, 1 + np.arange(min(corpus.sentences, 2000))).texts)
    plain_loop(model, tokenizer, some[:64])
    plain = sum(map(len, tokenizer(some)["input_ids"])) / plain_loop(model, tokenizer, some)
    del model
    settings = wordspread.RunSettings(model=str(folder / "model"), precision=chosen.precision)
    place = (
        wordspread.Workers(count=chosen.workers, device=chosen.device)
        if chosen.workers
        else chosen.device
    )
    started = time.perf_counter()
    run = study.run(settings, device=place)
    whole, rate = time.perf_counter() - started, run.model_tokens / run.seconds
    dtype = devices.DTYPES[run.environments[-1]["precision"]]
    limit = product_rate(device, dtype) / (24 * chosen.layers * WIDTH**2)
    print(*run.environments, sep="\n")
    print(f"{run.model_tokens:,} tokens in {run.seconds:.0f} s; with the start, {whole:.0f} s")
    print(f"{'':<34}{'tokens/s':>12}{'our ratio':>11}")
    ways = {"stored sentences to stored sums": rate, "the plain loop, in float32": plain}
    for way, own in (
        ways | {"one card's matrix-product limit": limit, "the target on an H100": TARGET}
    ).items():
        print(f"{way:<34}{own:>12,.0f}{rate / own:>11.2f}")


def accuracy(folder: Path, chosen: argparse.Namespace) -> bool:
    """On the sample, against float32 on the CPU."""
    study = wordspread.Study(folder / "accuracy.wordspread")
    study.add(wordspread.sample_paths())
    exact, rough = (
        study.run(
            wordspread.RunSettings(model=chosen.accuracy_model, precision=precision, fresh=True),
            device=device,
            name=name,
        )
        for name, precision, device in (
            ("a", "float32", "cpu"),
            ("b", chosen.precision, chosen.device),
        )
    )
    one, other = study.fit(exact), study.fit(rough)
    within = np.mean(abs(other.diversity / one.diversity - 1) <= 0.01)
    gap = other.line.slope - one.line.slope
    print(
        f"{chosen.accuracy_model} in {rough.environments[-1]['precision']}: {within:.1%} of "
        f"{one.words:,} words within 1% (bound 99%), δ differs by {gap:+.5f} (bound 0.002)"
    )
    return bool(within >= 0.99 and abs(gap) <= 0.002)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--millions", type=float, default=20)
    parser.add_argument("--layers", type=int, default=24)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--precision", default="auto")
    parser.add_argument("--accuracy-model", default=TINY)
    chosen = parser.parse_args()
    transformers.logging.disable_progress_bar()
    with tempfile.TemporaryDirectory() as folder:
        try:
            speed(Path(folder), chosen)
            raise SystemExit(not accuracy(Path(folder), chosen))
        except wordspread.WordspreadError as error:
            raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
