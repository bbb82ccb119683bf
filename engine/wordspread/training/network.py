"""BERT with both of its heads, which predicts only the words that are asked for."""

import time
from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
import transformers
from torch.nn.functional import cross_entropy

from wordspread.training.curves import Curves, Point
from wordspread.training.examples import NOT_ASKED, Batch
from wordspread.training.material import Material
from wordspread.training.recipe import SHAPES, TrainSettings
from wordspread.training.vocabulary import PAD

ADAM: dict[str, Any] = {"weight_decay": 0.01, "adam_epsilon": 1e-6, "max_grad_norm": 1.0}
"""BERT's own."""
_HEAD_WIDTH = 64


class BertForPreTraining(transformers.BertForPreTraining):  # type: ignore[no-untyped-call]
    """It keeps its parent's name, which is saved with the weights."""

    def forward(self, **batch: torch.Tensor) -> dict[str, torch.Tensor]:
        """Return the loss to learn from, and each task's summed loss and right answers."""
        labels, answers = batch.pop("labels"), batch.pop("next_sentence_label")
        asked, output = labels != NOT_ASKED, self.bert(**batch)
        words, pairs = self.cls(output.last_hidden_state[asked], output.pooler_output)
        sums = []
        for scores, right in ((words, labels[asked]), (pairs, answers)):
            sums += [
                cross_entropy(scores.float(), right, reduction="sum"),
                (scores.argmax(dim=1) == right).sum() if not self.training else right.new_zeros(()),
            ]
        loss = sums[0] / max(len(words), 1) + sums[2] / len(pairs)
        return {"loss": loss, "sums": torch.stack([one.detach().float() for one in sums])}


def build(material: Material, settings: TrainSettings) -> BertForPreTraining:
    """Build the network with a start that learns quickly.

    From BERT's own random start, a short training is spent before it finds a word's neighbours.

    So the positions begin as waves, the first layer begins by attending to near ones, and the
    guesses begin at the words' frequencies. All of these go on to be learnt.
    """
    torch.manual_seed(settings.seed)
    layers, width, _ = SHAPES[settings.size]
    spread = 0.02 * (768 / width) ** 0.5
    config = transformers.BertConfig(
        vocab_size=len(material.vocabulary.entries),
        hidden_size=width,
        num_hidden_layers=layers,
        num_attention_heads=width // _HEAD_WIDTH,
        intermediate_size=4 * width,
        max_position_embeddings=settings.length,
        attention_probs_dropout_prob=0.0,
        initializer_range=spread,
        pad_token_id=PAD,
    )
    model = BertForPreTraining(config)
    bert: Any = model.bert
    angles = torch.arange(settings.length)[:, None] / 100 ** (torch.arange(0, width, 2) / width)
    first = bert.encoder.layer[0].attention.self
    with torch.no_grad():
        waves = torch.cat([angles.sin(), angles.cos()], dim=1)
        bert.embeddings.position_embeddings.weight.copy_(waves * spread * 8**0.5)
        first.key.weight.copy_(first.query.weight.mul_(2))
        model.cls.predictions.bias.copy_(torch.from_numpy(material.vocabulary.log_shares))
    return model


def _on(device: torch.device, batch: Batch) -> dict[str, torch.Tensor]:
    return {name: torch.from_numpy(rows).to(device) for name, rows in batch.items()}


@torch.no_grad()
def test(model: Any, batches: Iterable[Batch], curves: Curves, device: torch.device) -> Point:
    model.eval()
    sums = np.sum([model(**_on(device, batch))["sums"].tolist() for batch in batches], axis=0)
    model.train()
    asked = max(curves.masked_words, 1)
    return Point(curves.step, *(sums / [asked, asked, curves.pairs, curves.pairs]).tolist())


def time_step(model: Any, batch: Batch, device: torch.device, half: bool) -> float:
    """Time one step of training, in seconds. That spoils the model."""
    optimiser = torch.optim.AdamW(model.to(device).parameters(), lr=0, fused=True)
    ends = [time.monotonic()]
    while len(ends) < 3 or (ends[-1] - ends[1] < 2 and len(ends) < 25):
        with torch.autocast(device.type, torch.bfloat16, enabled=half):
            loss = model(**_on(device, batch))["loss"]
        loss.backward()
        float(torch.nn.utils.clip_grad_norm_(model.parameters(), 1))
        optimiser.step()
        model.zero_grad()
        ends.append(time.monotonic())
    return float(np.median(np.diff(ends[1:])))  # The first step is slow.
