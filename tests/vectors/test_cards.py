"""GPUs that are not here: PyTorch is made to describe them, and to raise what they raise."""

import sys

import numpy as np
import pytest
import torch

from commands import call
from support import TINY, assert_same_measurements, prose
from wordspread import RunSettings, WordspreadError
from wordspread.vectors import cards, cuda_build, devices, encoder, measure

CUDA_13 = ["sm_75", "sm_80", "sm_86", "sm_90", "sm_100", "sm_120", "compute_120"]
CUDA_12 = ["sm_50", "sm_60", "sm_70", "sm_75", "sm_80", "sm_86", "sm_90"]
PASCAL, TURING = ("NVIDIA GeForce GTX 1080", (6, 1)), ("NVIDIA GeForce RTX 2080", (7, 5))
FRESH = RunSettings(model=TINY, fresh=True)


@pytest.fixture
def fit_cards(monkeypatch):
    monkeypatch.setattr(cuda_build, "folder", lambda: None)  # As in any Python but the installer's.

    def fit(*present, built=CUDA_13):
        def card(device):
            return present[getattr(device, "index", device) or 0]

        class Cuda:
            is_available = staticmethod(lambda: True)
            device_count = staticmethod(lambda: len(present))
            get_arch_list = staticmethod(lambda: built)
            get_device_name = staticmethod(lambda device: card(device)[0])
            get_device_capability = staticmethod(lambda device: card(device)[1])

        # Only for our own modules, since the CPU's work must go on for real.
        class Torch:
            cuda = Cuda

            def __getattr__(self, name):
                return getattr(torch, name)

        for module in (cards, devices):
            monkeypatch.setattr(module, "torch", Torch())

    return fit


@pytest.mark.parametrize(
    ("capability", "built", "remedy"),
    [
        ((6, 1), CUDA_13, "+cu126 --extra-index-url https://download.pytorch.org/whl/cu126"),
        ((7, 0), CUDA_13, "cu126"),
        ((3, 5), CUDA_12, "too old"),
        ((12, 0), CUDA_12, "cu130"),
        ((6, 1), CUDA_12, None),
        ((8, 9), CUDA_13, None),
        ((13, 0), CUDA_13, None),
        ((9, 0), ["gfx90a"], None),
    ],
)
def test_which_cards_a_build_can_use(fit_cards, capability, built, remedy):
    fit_cards(("Card", capability), built=built)
    assert devices.choose_device("auto").type == ("cpu" if remedy else "cuda")
    assert remedy in cards.first_unusable()[1] if remedy else cards.first_unusable() is None


def test_an_old_card_is_named_before_the_run_which_goes_on(study, add, fit_cards):
    add(prose(30))
    fit_cards(PASCAL)
    said = call("run", study.path, "--model", TINY).stderr
    assert said.index("cannot use the NVIDIA GeForce GTX 1080") < said.index("Measuring")
    assert "goes on on the CPU" in said and "-m pip install torch==" in said
    assert study.get_run().finished and study.get_run().environments[0]["device"] == "CPU"
    with pytest.raises(WordspreadError, match=r"GTX 1080.*cu126"):
        study.run(RunSettings(model=TINY, layer=1), device="cuda")
    report = call("doctor", status=1).stdout
    assert "! Driver: This PyTorch cannot use the NVIDIA GeForce GTX 1080" in report


def test_a_usable_card_beside_it_is_taken_and_the_image_has_its_own_remedy(fit_cards, monkeypatch):
    fit_cards(PASCAL, TURING)
    assert str(devices.choose_device("auto")) == "cuda:1" and not devices.why_the_cpu("auto")
    monkeypatch.setenv("WORDSPREAD_IMAGE", "1")
    assert cards.first_unusable()[1].endswith("packaging/wordspread --torch cu126")


@pytest.mark.parametrize(
    ("card", "precision"),
    [
        (TURING, "float16"),
        (("Tesla T4", (7, 5)), "float16"),
        (("NVIDIA GeForce GTX 1660 Ti", (7, 5)), "float32"),
        (("Quadro T1000", (7, 5)), "float32"),
        (PASCAL, "float32"),
    ],
)
def test_float16_is_chosen_only_with_tensor_cores(fit_cards, card, precision):
    fit_cards(card, built=CUDA_12)
    assert devices.choose_precision("auto", torch.device("cuda")) == precision


def test_under_wsl_a_full_card_is_an_error_and_not_a_crawl(fit_cards, monkeypatch):
    fit_cards(TURING)
    limits, cuda = [], cards.torch.cuda
    cuda.mem_get_info, cuda.memory_reserved = (lambda _: (5, 8)), (lambda _: 1)
    cuda.set_per_process_memory_fraction = lambda *given: limits.append(given)
    for release in ("6.1.0-18-amd64", "5.15.167.4-microsoft-standard-WSL2"):
        monkeypatch.setattr(cards.platform, "release", lambda own=release: own)
        cards.stay_on_the_card(torch.device("cuda"))
    assert limits == [(pytest.approx(0.95 * 6 / 8), 0)] * (2 if sys.platform == "win32" else 1)


@pytest.mark.parametrize(
    "error",
    [
        RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
        RuntimeError("Invalid buffer size: 14.58 GB"),
        torch.AcceleratorError("CUDA error: out of memory"),
        MemoryError(),
    ],
)
@pytest.mark.parametrize("when", ["upload", "download", "arrival"])
def test_memory_that_runs_out_in_a_copy_changes_nothing(study, add, monkeypatch, error, when):
    add(prose(200))
    roomy, failures = study.words(study.run(FRESH)), [error]
    upload, download = devices.upload, devices.download

    def fail(moment):
        if moment == when and failures:
            raise failures.pop()

    def uploading(values, device):
        fail("upload" if values.size > 200 else "")
        return upload(values, device)

    def downloading(*tensors):
        fail("download")
        return lambda: fail("arrival") or download(*tensors)()

    monkeypatch.setattr(devices, "upload", uploading)
    monkeypatch.setattr(devices, "download", downloading)
    assert_same_measurements(study.words(study.run(FRESH, name="cramped")), roomy)
    assert not failures


def test_sums_that_do_not_fit_the_device_move_off_it(study, add, monkeypatch):
    add(prose(200))
    roomy, attempt, load = study.words(study.run(FRESH)), measure._attempt, encoder.Encoder.load
    sizes = []

    def with_sums_elsewhere(self, precision):
        self.sums_device = torch.device("meta")
        load(self, precision)

    def cramped(own, shard):
        if own.sums_device.type != "cpu":
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")
        sizes.append(own.batch_tokens)
        return attempt(own, shard)

    monkeypatch.setattr(encoder.Encoder, "load", with_sums_elsewhere)
    monkeypatch.setattr(measure, "_attempt", cramped)
    assert_same_measurements(study.words(study.run(FRESH, name="cramped")), roomy)
    assert min(sizes) > 200


def test_apples_gpu_gets_batches_of_few_shapes(study, add, monkeypatch):
    add(prose(600))
    plain, shapes, forward = study.words(study.run(FRESH)), [], encoder.Encoder._forward

    def noting(self, ids, **inputs):
        shapes.extend([ids.shape] if self.batching == "padded" else [])
        return forward(self, ids, **inputs)

    monkeypatch.setattr(encoder, "_REMEMBER_EACH_SHAPE", ("cpu",))
    monkeypatch.setattr(encoder.Encoder, "_forward", noting)
    assert_same_measurements(study.words(study.run(FRESH, name="few shapes")), plain)
    allowed = {size << power for size in (1, 3) for power in range(10)}
    assert len(shapes) > 5 and set(np.ravel(shapes)) <= allowed
