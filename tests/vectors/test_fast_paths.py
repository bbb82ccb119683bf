"""The ways to go faster give the plain way's results. Those for a GPU are tried on the CPU."""

from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention

import wordspread
from small_models import build
from support import TINY, assert_same_measurements, prose
from wordspread import RunSettings
from wordspread.analysis.tally import Tally
from wordspread.runs import local
from wordspread.vectors import devices, fused_gelu, in_place, onednn, packing, strassen, tuning
from wordspread.vectors.encoder import Encoder
from wordspread.vectors.stretches import Stretch

CPU = torch.device("cpu")


def measure(study, name, **settings):
    return study.words(
        study.run(RunSettings(**{"model": TINY, "fresh": True} | settings), name=name, device="cpu")
    )


def plain_varlen(*arguments, **options):
    """What the kernel computes, called as its schema asks."""
    schema = torch.ops.aten._efficient_attention_forward.default._schema
    names = [argument.name for argument in schema.arguments]
    assert set(options) <= set(names[len(arguments) :])
    given = dict(zip(names, arguments, strict=False)) | options
    edges = given["cu_seqlens_q"]
    assert given["query"].shape == given["key"].shape and given["bias"] is None
    assert edges.dtype == torch.int32 and edges.diff().max() == given["max_seqlen_q"]
    outputs = []
    for start, end in pairwise(edges.tolist()):
        parts = (given[name][0, start:end].transpose(0, 1) for name in ("query", "key", "value"))
        causal = {0: False, 1: True}[given["custom_mask_type"]]
        output = scaled_dot_product_attention(*parts, is_causal=causal, scale=given["scale"])
        outputs.append(output.transpose(0, 1))
    return torch.cat(outputs)[None], None


def failing(*_, **__):
    raise RuntimeError("no kernel")


@pytest.mark.parametrize("kind", ["bert", "llama"])
def test_each_shortcut_is_kept_only_where_it_is_right(study, add, tmp_path, monkeypatch, kind):
    add(prose(600))  # With fewer uses, one step of int8 would show in so narrow a model.
    model = build(kind, tmp_path / "model")
    monkeypatch.setattr(onednn, "pays", lambda *_: False)
    reusing = measure(study, "reusing", model=model)
    assert reusing.run.environments[0]["batching"] == "packed, in place"
    monkeypatch.setattr(in_place, "pays", lambda *_: False)
    plain = measure(study, "plain", model=model)
    assert_same_measurements(reusing, plain)
    ways = [("varlen_kernel", plain_varlen, "packed, variable-length")]
    ways += [("varlen_kernel", wrong, "packed") for wrong in (failing, lambda q, *_, **__: [9 * q])]
    if torch.backends.mkldnn.is_available():
        ways += [("pays", True, "packed, oneDNN"), ("pays", True, "packed")]
    for number, (name, value, batching) in enumerate(ways):
        with monkeypatch.context() as patch:
            patch.setattr(
                onednn if name == "pays" else packing, name, lambda *_, value=value: value
            )
            if (name, batching) == ("pays", "packed"):
                patch.setattr(onednn._Linear, "forward", failing)
            table = measure(study, str(number), model=model)
        assert table.run.environments[0]["batching"] == batching
        assert_same_measurements(table, plain)


def test_other_processes_tokenise_to_the_same_result(measured, monkeypatch):
    cut, here = Stretch.cut, []

    def once_they_are_ready(self, stop):
        self._cutters.start()
        self._cutters._warming[0].result()
        yield from ()

    monkeypatch.setattr(local, "count_tokenisers", lambda *_: 1)
    monkeypatch.setattr(local.Local, "starting", once_they_are_ready)
    monkeypatch.setattr(Stretch, "cut", lambda *given: here.append(1) or cut(*given))
    assert_same_measurements(measure(measured, "ahead"), measured.words("tiny"))
    assert here == [1]


def test_gelu_within_the_product_keeps_the_vectors(measured, monkeypatch):
    monkeypatch.setattr(onednn, "pays", lambda *_: False)
    monkeypatch.setattr(fused_gelu, "pays", lambda *_: True)
    table = measure(measured, "fused")
    assert table.run.environments[0]["batching"] == "packed, fused GELU"
    assert_same_measurements(table, measured.words("tiny"))


@pytest.mark.parametrize(("memory", "found"), [(10**9, 1024), (1000, 256)])
def test_the_batch_grows_while_that_pays_and_fits(tiny_files, monkeypatch, memory, found):
    encoder, seconds = Encoder(tiny_files, device="cpu"), tuning._seconds

    def timed(encoder, tokens, lengths):
        if len(tokens) > memory:
            raise torch.OutOfMemoryError("CUDA out of memory")
        assert seconds(encoder, tokens, lengths) > 0
        return max(len(tokens), 1014)  # A launch takes as long as so many tokens.

    monkeypatch.setattr(tuning, "_seconds", timed)
    tuning.find_batch(encoder, least=128)
    assert encoder.batch_tokens == found


@pytest.mark.skipif(not devices.has_bfloat16(CPU), reason="this processor has no bfloat16")
def test_bfloat16_keeps_to_the_bound_and_is_recorded(study):
    study.add(wordspread.sample_paths()[:3], wordspread.ReadSettings(sentences="fast"))
    measure(study, "full")
    (place,) = measure(study, "half", precision="bfloat16").run.environments
    full, half = study.fit("full"), study.fit("half")
    assert place["precision"] == "bfloat16" and 0 < float(place["precision_error"][:-1]) <= 1
    assert np.mean(abs(half.diversity / full.diversity - 1) < 0.01) >= 0.99
    assert half.line.slope == pytest.approx(full.line.slope, abs=0.002)


@pytest.mark.parametrize(
    ("noise", "estimator", "used"),
    [(0, "documents", "bfloat16"), (0.2, "documents", "float32"), (0, "paper", "float32")],
)
def test_auto_takes_bfloat16_on_a_processor_only_if_it_passes_and_not_for_the_paper(
    study, monkeypatch, noise, estimator, used
):
    """Where the processor has no bfloat16, torch computes it in software."""
    encode, native = Encoder.encode, devices.has_bfloat16(CPU)

    def rough(self, tokens, *rest):
        vectors = encode(self, tokens, *rest)
        noisy = self.precision != "float32" and len(tokens) > 64
        return vectors + noise * torch.randn_like(vectors) if noisy else vectors

    monkeypatch.setattr(Encoder, "encode", rough)
    monkeypatch.setattr(devices, "has_bfloat16", lambda _: True)
    monkeypatch.setattr(onednn, "pays", lambda _, precision: native and precision == "bfloat16")
    monkeypatch.setattr(tuning, "_LEAST_WIDTH", 128)
    monkeypatch.setattr(tuning, "_LEAST_TOKENS", 10_000)
    study.add(wordspread.sample_paths()[:2], wordspread.ReadSettings(sentences="fast"))
    settings, options = RunSettings(model=TINY), wordspread.FitOptions(estimator=estimator)
    run = study.run(settings, options, device="cpu")
    assert [place["precision"] for place in run.environments] == [used]
    exact = study.run(RunSettings(model=TINY, precision="float32", fresh=True), options)
    ratios = study.fit(run).diversity / study.fit(exact).diversity
    assert np.mean(abs(ratios - 1) < 0.01) >= 0.99
    paper = RunSettings(model=TINY, fresh=True), wordspread.FitOptions(estimator="paper")
    assert {one["precision"] for one in study.run(*paper, device="cpu").environments} == {"float32"}


@pytest.mark.parametrize("precision", ["auto", "bfloat16"])
def test_a_precision_that_is_too_rough_or_absent_gives_way(measured, monkeypatch, precision):
    encode = Encoder.encode

    def rough(self, tokens, *rest):
        vectors = encode(self, tokens, *rest)
        noisy = self.precision != "float32" and len(tokens) > 30
        return vectors + 0.2 * torch.randn_like(vectors) if noisy else vectors

    monkeypatch.setattr(Encoder, "encode", rough)
    monkeypatch.setattr(devices, "has_bfloat16", lambda _: False)
    choose = devices.choose_precision
    on_a_gpu = {"auto": "float16"}
    monkeypatch.setattr(
        devices, "choose_precision", lambda one, at: on_a_gpu.get(one) or choose(one, at)
    )
    table = measure(measured, "half", precision=precision)
    assert_same_measurements(table, measured.words("tiny"))
    assert table.run.as_measured.precision == "float32"
    assert measured.map("the", size=5).environment["precision"] == "float32"


def test_an_overflow_half_way_keeps_each_use_once(measured, monkeypatch):
    encode = Encoder.encode
    monkeypatch.setattr(tuning, "hold_to_bound", lambda *_: None)
    calls = iter(range(10**6))

    def late(self, tokens, *rest):
        spoilt = len(tokens) > 30 and next(calls) > 1 and self.precision == "float16"
        return encode(self, tokens, *rest) * (1e6 if spoilt else 1)

    monkeypatch.setattr(Encoder, "encode", late)
    table, full = measure(measured, "half", precision="float16"), measured.words("tiny")
    assert [place["precision"] for place in table.run.environments] == ["float16", "float32"]
    np.testing.assert_array_equal(table.uses, full.uses)
    np.testing.assert_allclose(table.mean_norm, full.mean_norm, atol=1e-3)


def test_a_run_in_float32_does_not_build_on_a_rougher_one(measured, monkeypatch):
    choose = devices.choose_precision
    with monkeypatch.context() as patch:
        patch.setattr(
            devices, "choose_precision", lambda one, at: choose(one.replace("auto", "float16"), at)
        )
        quick = measure(measured, "on a GPU", uses_per_word=2).run
    assert quick.environments[0]["precision"] == "float16"
    measured.drop_vectors("tiny")
    deeper = measure(measured, "deeper", uses_per_word=3, precision="float32", fresh=False).run
    assert (deeper.deepens, deeper.keeping.reused) == (None, 0)
    measured.remove(deeper)
    assert measure(measured, "any", uses_per_word=3, fresh=False).run.keeping.reused


def test_a_precision_that_cannot_be_checked_gives_way(study, add):
    add("The bank shut early. We sat on the river bank.")
    (place,) = measure(study, "half", precision="float16").run.environments
    assert (place["precision"], place["too_rough"]) == ("float32", "float16")


@pytest.mark.parametrize(("tilt", "passes"), [(0.0005, True), (0.003, False)])
def test_the_check_of_the_precision_covers_the_slope(tilt, passes):
    uses = np.arange(10, 110)
    counts = np.column_stack([uses, np.zeros((100, 3), dtype=int)])

    def tally(spread):
        length = np.sqrt(uses + uses * (uses - 1) * (1 - spread))
        return Tally(np.arange(100), counts, np.outer(length, np.eye(8)[0]), 0)

    # No word is off by 1%, but the error grows with frequency.
    rough, exact = tally(0.1 * (uses / 30) ** tilt), tally(0.1)
    assert (tuning._error(SimpleNamespace(kept=[0]), rough, exact) is not None) == passes


@pytest.mark.parametrize("rows", [1, 2, 7, 64])
def test_seven_products_give_what_eight_do(rows):
    torch.manual_seed(rows)
    linear, tokens = torch.nn.Linear(48, 80), torch.randn(1, rows, 48)
    with torch.inference_mode():
        fewer = strassen.Linear(linear)
        torch.testing.assert_close(fewer(tokens), linear(tokens))
        torch.testing.assert_close(fewer(tokens, out=torch.empty(96, 80)), linear(tokens))


def test_a_run_with_fewer_products_has_the_same_numbers(measured, tiny_files, monkeypatch):
    monkeypatch.setattr(onednn, "pays", lambda *_: False)
    monkeypatch.setattr(strassen, "pays", lambda _: True)
    kinds = [type(layer) for layer in Encoder(tiny_files, device="cpu").model.encoder.modules()]
    assert kinds.count(strassen.Linear) == 12 and torch.nn.Linear not in kinds
    assert_same_measurements(measure(measured, "fewer"), measured.words("tiny"))


@pytest.mark.parametrize("layer", [1, 2])
@pytest.mark.parametrize("rows", [[], [9, 2, 2]])
def test_the_last_layer_finishes_only_the_wanted_tokens(tiny_files, layer, rows):
    encoder, seen = Encoder(tiny_files, device="cpu", layer=layer), []
    tokens, lengths, rows = np.arange(2000, 2200), np.array([80, 120]), np.array(rows, dtype=int)
    every = encoder.encode(tokens, lengths)
    last = encoder.model.encoder.layer[layer - 1].output
    last.register_forward_pre_hook(lambda _, given: seen.append(given[0].shape[1]))
    torch.testing.assert_close(encoder.encode(tokens, lengths, rows), every[rows])
    assert len(seen) == 1 and seen[0] <= onednn.ROW_STEP
