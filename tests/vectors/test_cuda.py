"""The GPU's own paths, on a real GPU. They need no model but BERT tiny and its tokenizer."""

import numpy as np
import pytest
import torch

import small_models
from support import TINY, assert_same_kept_uses, assert_within_the_bound, kept, prose
from wordspread import RunSettings
from wordspread.vectors import devices, packing

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")


def on_both(study, precision, **settings):
    return [
        study.words(
            study.run(
                RunSettings(precision=own, fresh=True, **settings), device=device, name=device
            )
        )
        for own, device in ((precision, "cuda"), ("float32", "cpu"))
    ]


@pytest.mark.parametrize("architecture", small_models.ARCHITECTURES)
def test_float32_keeps_the_cpus_uses(study, add, tmp_path, monkeypatch, architecture):
    monkeypatch.setattr(small_models, "TOKENIZERS", dict.fromkeys(small_models.TOKENIZERS, TINY))
    add(prose(100) + " the bank" * 100)
    there, here = on_both(
        study, "float32", model=small_models.build(architecture, tmp_path / "model")
    )
    np.testing.assert_allclose(there.mean_norm, here.mean_norm, atol=1e-4)
    assert_same_kept_uses(kept(study, "cuda"), kept(study, "cpu"))
    batching = there.run.environments[0]["batching"]
    assert ("variable-length" in batching) == (architecture in packing.PACKABLE)


@pytest.mark.parametrize("precision", ["auto", "bfloat16"])
@pytest.mark.parametrize("settings", [{}, {"uses_per_word": 10}, {"pieces": "mean", "layer": 1}])
def test_half_precision_keeps_to_the_bound(study, texts, precision, settings):
    study.add(texts)
    there, here = on_both(study, precision, model=TINY, **settings)
    assert_within_the_bound(there, here)
    (place,) = there.run.environments
    if precision == "auto":
        assert place["precision"] == "float16" and "fused GELU" in place["batching"]


def test_a_full_gpu_halves_the_batch_and_changes_nothing(study, add):
    add(prose(6000), sentences="fast")
    devices.release_memory(torch.device("cuda"))
    room = torch.cuda.memory_reserved() + 150e6
    torch.cuda.set_per_process_memory_fraction(room / torch.cuda.mem_get_info()[1])
    torch.cuda.reset_accumulated_memory_stats()
    try:
        there, here = on_both(study, "float32", model=TINY)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert torch.cuda.memory_stats()["num_ooms"]
    assert_within_the_bound(there, here)
