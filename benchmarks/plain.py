"""The loop that one would write first, which the others are measured against."""

import time
from collections import defaultdict

import numpy as np
import torch


def plain_loop(model, tokenizer, sentences: list[str]) -> float:
    """File order, padded batches of 32, all layers kept, a Python loop per token."""
    started = time.perf_counter()
    sums, counts = defaultdict(float), defaultdict(int)
    for start in range(0, len(sentences), 32):
        some = sentences[start : start + 32]
        batch = tokenizer(some, padding=True, truncation=True, max_length=512, return_tensors="pt")
        with torch.no_grad():
            inputs = {name: value.to(model.device) for name, value in batch.items()}
            states = model(**inputs, output_hidden_states=True).hidden_states[-1].cpu()
        for ids, vectors in zip(batch["input_ids"], states, strict=True):
            for token, vector in zip(tokenizer.convert_ids_to_tokens(ids), vectors, strict=True):
                if token not in ("[CLS]", "[SEP]", "[PAD]"):
                    values = vector.numpy()
                    sums[token] += values / np.linalg.norm(values)
                    counts[token] += 1
    return time.perf_counter() - started
