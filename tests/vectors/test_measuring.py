import gc
import threading
import weakref
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from small_models import plain_sums
from support import TINY, assert_same_measurements, by_word, prose, statuses, stored_sums
from wordspread import RunSettings, Status, Verdict, WordspreadError
from wordspread.core.arrays import places_in, row_of, starts_of
from wordspread.vectors import devices, in_place
from wordspread.vectors.alignment import Alignment
from wordspread.vectors.encoder import Encoder
from wordspread.vectors.measure import batches
from wordspread.vectors.shard import make_shard


def run(study, name=None, **settings):
    settings = RunSettings(model=TINY, fresh=True, **settings)
    return study.words(study.run(settings, name=name, device="cpu"))


def test_bankroll_never_feeds_bank(study, add):
    add("The bank lost its bankroll.")
    table = run(study)
    assert by_word(table, table.frequency)["bankroll"] == by_word(table, table.uses)["bank"] == 1
    assert statuses(table)["bankroll"] is Status.SPLIT
    assert statuses(table)["bank"] is Status.ONE_USE


def test_two_uses_in_one_sentence_have_two_vectors(study, add):
    add("They went from bank to bank.")
    table = run(study)
    assert (table.words[0], table.uses[0], table.status(0)) == ("bank", 2, Status.ONE_GROUP)
    assert table.status(0, "corrected") is Status.MEASURED
    np.testing.assert_allclose(
        stored_sums(study)["bank"],
        plain_sums(TINY, ["They went from bank to bank."])[1]["bank"],
        atol=1e-5,
    )


def test_a_vector_does_not_depend_on_its_neighbours_in_the_batch(study, add):
    add("The bank shut.", "alone.txt")
    run(study)
    alone = stored_sums(study)["bank"]
    add("The bank shut.\n" + "Many " + "very " * 38 + "long.", "beside.txt")
    run(study)
    np.testing.assert_allclose(stored_sums(study)["bank"], alone, atol=1e-6)


def test_each_word_of_a_long_sentence_is_measured_once(study, add):
    add("word " * 600 + "zebra")
    table = run(study)
    assert (
        by_word(table, table.uses) == by_word(table, table.frequency) == {"word": 600, "zebra": 1}
    )


def test_typed_control_tokens_are_measured_as_words(study, add):
    add("Type [SEP] or [MASK] here.")
    table = run(study)
    assert by_word(table, table.uses) == dict.fromkeys(["here", "mask", "or", "sep", "type"], 1)


@pytest.mark.parametrize("precision", ["float32", "float16"])
def test_one_sentence_fifty_times_has_no_diversity(study, add, precision):
    add("The bank shut early.\n" * 50)
    table = run(study, precision=precision)
    assert table.frequency.tolist() == table.uses.tolist() == [50] * 4
    assert set(statuses(table).values()) == {Status.IDENTICAL}
    assert study.fit().verdict is Verdict.TOO_LITTLE_DATA


def test_the_ledger_has_each_tokens_fate(study, add):
    add("The bank lost its bankroll, ᚠᚢᚦ said in 1950.")
    assert statuses(run(study))["ᚠᚢᚦ"] is Status.UNKNOWN
    ledger = study.ledger()
    assert (ledger.measured, ledger.split_into_pieces, ledger.unknown, ledger.not_a_word) == (
        6,
        1,
        1,
        3,
    )
    assert sum(ledger.lines().values()) == ledger.total == 11


def test_a_corpus_with_nothing_measurable_finishes(study, add):
    add("Bankroll quizzically.\n1950.\n...")
    assert run(study).uses.tolist() == [0, 0]
    assert study.get_run().finished


def test_case_is_kept_on_request(study, add):
    add("Bank on the bank.")
    assert set(run(study, keep_case=True).words) == {"Bank", "bank", "on", "the"}


@given(
    st.lists(st.integers(1, 90), min_size=1, max_size=6),
    st.integers(4, 30),
    st.booleans(),
    st.randoms(use_true_random=False),
)
def test_each_use_is_whole_in_one_window_and_far_from_its_cut_ends(lengths, capacity, mean, rng):
    lengths = np.array(lengths)
    sentence, first = row_of(lengths), places_in(lengths)
    pieces = np.minimum(capacity // 4 if mean else 1, lengths[sentence] - first)
    tokens = 1000 * sentence + first
    wanted = np.array([rng.random() < 0.7 for _ in tokens])
    aligner = SimpleNamespace(capacity=capacity, prefix=np.array([-1]), suffix=np.array([-2]))
    aligner.marks_uses = False
    alignment = Alignment(tokens, lengths, sentence, first, pieces, np.zeros_like(first), first < 0)
    shard = make_shard(aligner, alignment, tokens, -tokens, wanted, 0)
    assert sorted(shard.word) == tokens[wanted].tolist()
    assert (shard.tokens[shard.row] == shard.word).all() and (shard.place == -shard.word).all()
    assert (shard.tokens[shard.row + shard.pieces - 1] == shard.word + shard.pieces - 1).all()
    assert (shard.tokens[starts_of(shard.lengths)] == -1).all()
    assert (np.diff(shard.lengths) >= 0).all() and (shard.lengths <= capacity + 2).all()
    context = places_in(shard.lengths)[shard.row] - 1
    assert (context >= np.minimum(shard.word % 1000, capacity // 8)).all()


@given(
    st.lists(st.integers(1, 60), max_size=50),
    st.integers(1, 200),
    st.sampled_from(["packed", "padded", "equal lengths"]),
)
def test_batches_take_each_window_once_within_the_budget(lengths, budget, batching):
    lengths = np.array(sorted(lengths), dtype=np.int64)
    parts = [lengths[batch] for batch in batches(lengths, budget, batching)]
    assert [length for part in parts for length in part] == lengths.tolist()
    for part in parts:
        assert (
            len(part) == 1
            or (part.sum() if batching == "packed" else part.max() * len(part)) <= budget
        )
        assert batching != "equal lengths" or part.min() == part.max()


def spoil(monkeypatch, change):
    """Let `change(encoder, tokens, vectors)` stand between a loaded model and the sums."""
    encode = Encoder.encode

    def spoilt(self, tokens, lengths, rows=None):
        vectors = encode(self, tokens, lengths)
        vectors = change(self, tokens, vectors) if len(tokens) > 30 else vectors
        return vectors if rows is None else vectors[rows]

    monkeypatch.setattr(Encoder, "encode", spoilt)


_ONE_AT_A_TIME = threading.Lock()  # On Windows, torch crashes if two threads fail at one moment.


def exhaust_the_allocator():
    with _ONE_AT_A_TIME:
        torch.empty(2**60, dtype=torch.uint8)


def exhaust_cuda():
    raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")


@pytest.mark.parametrize("exhaust", [exhaust_the_allocator, exhaust_cuda])
def test_out_of_memory_shrinks_the_batch_and_changes_nothing(study, add, monkeypatch, exhaust):
    add(prose(200))
    roomy, failures = run(study, "roomy"), []

    def cramped(_, tokens, vectors):
        if len(tokens) > 150:
            failures.append(len(tokens))
            exhaust()
        return vectors

    spoil(monkeypatch, cramped)
    assert_same_measurements(run(study, "cramped"), roomy)
    assert failures


def test_no_memory_for_one_sentence_is_one_message(study, add, monkeypatch):
    add("Many " + "very " * 40 + "long.")
    spoil(monkeypatch, lambda *_: exhaust_cuda())
    with pytest.raises(WordspreadError, match=r"too little memory .* even for one sentence"):
        run(study)


@pytest.mark.parametrize("value", [float("nan"), float("inf"), 0.0])
def test_a_vector_that_is_not_finite_never_reaches_a_sum(study, add, monkeypatch, value):
    add("The bank shut early.\n" * 10 + "The river ran.")
    clean = run(study, "clean")
    spoil(
        monkeypatch,
        lambda _, tokens, x: x.masked_fill(torch.from_numpy(tokens == 2924)[:, None], value),
    )
    table = run(study, "spoilt")
    assert statuses(table)["bank"] is Status.NOT_FINITE
    assert study.ledger().not_finite == 10
    assert not stored_sums(study)["bank"].any()
    assert table.mean_norm[0] == pytest.approx(clean.mean_norm[0])


def test_overflow_in_half_precision_goes_on_in_full_precision(study, add, monkeypatch):
    add(prose(60))
    full = run(study)
    spoil(monkeypatch, lambda encoder, _, x: x * 1e6 if encoder.precision == "float16" else x)
    table = run(study, precision="float16")
    assert_same_measurements(table, full)
    assert [place["precision"] for place in table.run.environments] == ["float32"]


@pytest.mark.parametrize("device", ["cpu", "cuda", "mps"])
def test_half_precision_and_gpus_keep_to_the_methods_bound(measured, device):
    if device != "cpu" and devices.choose_device("auto").type != device:
        pytest.skip(f"no {device} device")
    full = measured.fit()
    measured.run(RunSettings(model=TINY, precision="float16", fresh=True), device=device)
    half = measured.fit()
    assert np.mean(abs(half.diversity / full.diversity - 1) < 0.01) >= 0.99
    assert half.line.slope == pytest.approx(full.line.slope, abs=0.002)


def test_the_device_and_its_precision_are_chosen(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert devices.choose_precision("auto", devices.choose_device("auto")) == "float32"
    assert devices.choose_device("auto").type == "mps"
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_90"])
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (9, 0))
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda _: "NVIDIA H100")
    assert devices.choose_precision("auto", devices.choose_device("auto")) == "float16"
    with pytest.raises(WordspreadError, match="no cuda:99 device"):
        devices.choose_device("cuda:99")
    with pytest.raises(WordspreadError, match="not a device"):
        devices.choose_device("quantum")


def test_a_finished_run_frees_its_model_at_once(study, add, monkeypatch):
    add(prose(20))
    models = []
    spoil(monkeypatch, lambda encoder, _, x: (models.append(weakref.ref(encoder.model)), x)[1])
    gc.disable()
    try:
        run(study)
        assert models[0]() is None
    finally:
        gc.enable()


def test_a_run_keeps_no_kernel_for_each_length_and_leaves_torch_as_it_was(study, add, monkeypatch):
    before, onednn = torch.get_num_threads(), set()
    spoil(monkeypatch, lambda _, __, x: (onednn.add(torch.backends.mkldnn.enabled), x)[1])
    monkeypatch.setattr(in_place, "pays", lambda *_: False)  # Its GELU has only one length.
    add(prose(20))
    run(study)
    assert onednn == {not torch.backends.mkl.is_available()}
    assert (torch.get_num_threads(), torch.backends.mkldnn.enabled) == (before, True)
