"""Speed from text to sums on the CPU, beside the plain loop, sentence-transformers and the limit.

    python benchmarks/encoding.py [--sentences 2000] [--rounds 3]

Every way gets the same sentences, and its model already loaded. Of more than 2,000, the slower ways
get an even share. The ways take turns in each round, so that a machine whose speed drifts affects
them alike, and the ratios are medians over the rounds.
"""

import argparse
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from unittest import mock

import numpy as np
import torch
import transformers
from sentence_transformers import SentenceTransformer

import wordspread
from machine import describe_machine
from plain import plain_loop
from wordspread.core.settings import model_for
from wordspread.store import corpora, documents
from wordspread.store.connection import reading
from wordspread.vectors import devices

TARGETS = {"plain loop": 2.9, "sentence-transformers": 1.2, "matrix-product limit": 0.9}


def sample_sentences(folder: Path, count: int) -> list[str]:
    """A seeded choice from the sample, in the order of the text, or the long sample's last ones."""
    study = wordspread.Study(folder / "sample.wordspread")
    corpus = study.add(wordspread.sample_paths())
    if count > corpus.sentences:
        corpus = study.add(wordspread.sample_paths(long=True))
        numbers = list(range(corpus.sentences - count, corpus.sentences))
    else:
        numbers = sorted(random.Random(0).sample(range(corpus.sentences), count))
    with reading(study.path) as db:
        return list(corpora.sentences(db, documents.sentence_ids(db, corpus)[numbers]).texts)


def token_embeddings(model: SentenceTransformer, sentences: list[str]) -> float:
    """To its advantage, it is asked for the vectors only: no alignment, no sums, no storing."""
    started = time.perf_counter()
    model.encode(sentences, output_value="token_embeddings", show_progress_bar=False)
    return time.perf_counter() - started


def ours(model: str, text: Path, study_path: Path) -> float:
    """From the text file to committed sums, less the time in which the model is being built."""
    from wordspread.vectors.encoder import Encoder

    load, loading = Encoder.load, []

    def timed_load(*arguments) -> None:
        started = time.perf_counter()
        load(*arguments)
        loading.append(time.perf_counter() - started)

    with mock.patch.object(Encoder, "load", timed_load):
        started = time.perf_counter()
        study = wordspread.Study(study_path)
        study.add(text, wordspread.ReadSettings(sentences="lines"))
        study.run(wordspread.RunSettings(model=model), device="cpu")
        return time.perf_counter() - started - sum(loading)


def product_rates(width: int, dtype: torch.dtype = torch.float32) -> np.ndarray:
    """Operations a second of the matrix product, in each of the model's three shapes: by MKL and by
    oneDNN, with the cores sharing one product and with a product to each core."""
    cores = torch.get_num_threads()

    def keep_multiplying(shape: tuple[int, int], threads: int, onednn: bool) -> float:
        torch.get_num_threads()
        torch.set_num_threads(threads)
        a, b = torch.randn(1536, shape[0], dtype=dtype), torch.randn(shape, dtype=dtype)
        multiply = partial(torch.mm, a, b, out=torch.empty(1536, shape[1], dtype=dtype))
        if onednn:
            laid = torch.ops.mkldnn._reorder_linear_weight(b.T.contiguous(), 1536)
            multiply = partial(torch.ops.mkldnn._linear_pointwise, a, laid, None, "none", [], "")
        multiply()
        products, started = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - started) < 1:
            multiply()
            products += 1
        return 2 * 1536 * shape[0] * shape[1] * products / elapsed

    rates = []
    shapes = (width, width), (width, 4 * width), (4 * width, width)
    for shape, onednn in product(shapes, {False, torch.backends.mkldnn.is_available()}):
        with ThreadPoolExecutor(cores) as pool:
            rates.append(
                sum(pool.map(keep_multiplying, [shape] * cores, [1] * cores, [onednn] * cores))
            )
        rates.append(keep_multiplying(shape, cores, onednn))
    return np.array(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--model", default=model_for("en"))
    arguments = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(arguments.model)
    model = transformers.AutoModel.from_pretrained(arguments.model).eval()
    embedder = SentenceTransformer(arguments.model, device="cpu")
    width = model.config.hidden_size
    has_bfloat16 = devices.has_bfloat16(torch.device("cpu"))
    dtype = torch.bfloat16 if has_bfloat16 else torch.float32
    TARGETS["plain loop"] = 11 if has_bfloat16 else 2.9
    per_token = 24 * model.config.num_hidden_layers * width**2

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sentences = sample_sentences(folder, arguments.sentences)
        text = folder / "sentences.txt"
        text.write_text("\n".join(sentences), encoding="utf-8")
        share = sentences[:: max(1, len(sentences) // 2000)]
        tokens, in_share = (
            sum(map(len, tokenizer(some)["input_ids"])) for some in (sentences, share)
        )
        print(f"{describe_machine()}; torch {torch.__version__}")
        print(f"{arguments.model}: {len(sentences):,} sentences, {tokens:,} tokens")
        plain_loop(model, tokenizer, sentences[:32])
        token_embeddings(embedder, sentences[:32])
        rounds = []
        for number in range(arguments.rounds):
            rates = {"plain loop": in_share / plain_loop(model, tokenizer, share)}
            before = product_rates(width, dtype)
            rates["Wordspread"] = tokens / ours(
                arguments.model, text, folder / f"{number}.wordspread"
            )
            rates["matrix-product limit"] = (
                (before + product_rates(width, dtype)).max() / 2 / per_token
            )
            rates["sentence-transformers"] = in_share / token_embeddings(embedder, share)
            rounds.append(rates)
            print(
                f"round {number + 1}:",
                ", ".join(f"{k} {v:,.0f}" for k, v in rates.items()),
                flush=True,
            )

    print(f"\n{'':<24}{'tokens/s':>10}{'our ratio':>11}{'target':>8}")
    for way in ("Wordspread", *TARGETS):
        rate = statistics.median(rates[way] for rates in rounds)
        ratio = statistics.median(rates["Wordspread"] / rates[way] for rates in rounds)
        print(f"{way:<24}{rate:>10,.0f}{ratio:>11.2f}{TARGETS.get(way, ''):>8}")


if __name__ == "__main__":
    main()
