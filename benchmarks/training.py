"""Train a tiny lexeme model with the defaults, and time it against transformers' stock BERT.

    python benchmarks/training.py TEXT FOLDER

The stock loop has the same shape and batches, but pads each to the full length and predicts every
position, as BertForPreTraining does by itself. FOLDER gets the model.
"""

import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import torch
import transformers

import wordspread
from machine import describe_machine
from wordspread.training.examples import NOT_ASKED, training_batches
from wordspread.training.material import gather
from wordspread.training.outlook import Foreseen

STOCK_STEPS = 64


def stock_speed(study, training):
    settings = training.settings
    material = wordspread.finish(gather(study.path, study.get_corpus(), settings, None))
    model = transformers.BertForPreTraining(
        transformers.AutoConfig.from_pretrained(training.folder)
    )
    optimiser = torch.optim.AdamW(model.parameters(), fused=True)
    tokens, started = 0, time.monotonic()
    for batch in islice(training_batches(material, settings), STOCK_STEPS):
        tokens += int(batch["attention_mask"].sum())
        inputs = {name: torch.from_numpy(rows) for name, rows in batch.items()}
        for name, rows in inputs.items():
            if rows.ndim == 2:
                room, blank = settings.length - rows.shape[1], NOT_ASKED * (name == "labels")
                inputs[name] = torch.nn.functional.pad(rows, (0, room), value=blank)
        model(**inputs).loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    return tokens / (time.monotonic() - started)


def tell(progress):
    if isinstance(progress, Foreseen):
        print(progress.outlook.time, *progress.outlook.facts, sep="\n", flush=True)


def main(text, folder):
    print(describe_machine())
    with tempfile.TemporaryDirectory() as scratch:
        study = wordspread.Study(Path(scratch) / "text.wordspread")
        print(study.add(text).size)
        started = time.monotonic()
        training = wordspread.train_model(study, folder, device="cpu", progress=tell)
        whole, curves = time.monotonic() - started, training.curves
        stock = stock_speed(study, training)
    speed = curves.tokens / curves.seconds
    print(f"{whole:.0f} s in all, {curves.seconds:.0f} s of them in steps and tests")
    print(f"{curves.step / curves.seconds:.1f} steps/s, {speed:,.0f} tokens/s")
    print(f"{speed / stock:.1f} times the stock loop's {stock:,.0f} tokens/s")
    print(f"{curves.masked_words:,} masked words and {curves.pairs:,} pairs held out")
    print(*curves.verdicts(), curves.points[-1], sep="\n")
    print(f"The loss of guessing by frequency is {curves.frequency_loss:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
