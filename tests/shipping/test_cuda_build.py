import threading

import pytest

import wordspread
from commands import call
from gpu_computer import FAILING, WORKING, pretend
from wordspread.vectors import cuda_build


@pytest.mark.parametrize(
    ("said", "build"),
    [
        ("NVIDIA GeForce RTX 4060, 8.9, 581.29", "cu130"),
        ("NVIDIA GeForce RTX 4060, 8.9, 566.03", "cu126"),
        ("NVIDIA GeForce RTX 5070, 12.0, 572.70", "cu130"),
        ("NVIDIA H100, 9.0, 580.65.06\nGeForce GTX 1060, 6.1, 580.65.06", "cu126"),
        ("GeForce GT 710, 3.5, 470.1", None),
        (None, None),
    ],
)
def test_each_card_gets_its_build(monkeypatch, said, build):
    monkeypatch.setattr(cuda_build, "ask_driver", lambda _: said)
    assert getattr(cuda_build.oldest_card(), "build", None) == build


def test_a_build_that_works_takes_its_place(monkeypatch, tmp_path):
    target = pretend(monkeypatch, tmp_path)
    target.with_name("older").mkdir(parents=True)
    assert cuda_build.unused_card().name == "NVIDIA GeForce RTX 4060"
    assert "The GPU is ready" in call("doctor", "--fetch-cuda").stderr
    assert (target / "torch/__init__.py").read_text() == WORKING
    assert list(target.parent.iterdir()) == [target] and cuda_build.unused_card() is None


@pytest.mark.parametrize(
    ("torch", "cause"), [(None, "could not be fetched"), (FAILING, "driver is too old")]
)
def test_a_failure_leaves_nothing(monkeypatch, tmp_path, torch, cause):
    target = pretend(monkeypatch, tmp_path, torch)
    with pytest.raises(wordspread.WordspreadError, match=f"{cause}.*working on the CPU"):
        wordspread.fetch_cuda()
    assert list(target.parent.iterdir()) == [] and cuda_build.unused_card()


def test_stopping_or_a_full_disk_leaves_nothing(monkeypatch, tmp_path):
    target, stop = pretend(monkeypatch, tmp_path), threading.Event()
    with pytest.raises(wordspread.StoppedError):
        wordspread.fetch_cuda(progress=lambda _: stop.set(), stop=stop)
    monkeypatch.setattr(cuda_build, "NEEDED_BYTES", 10**18)
    with pytest.raises(wordspread.WordspreadError, match="Free some space"):
        wordspread.fetch_cuda()
    assert list(target.parent.iterdir()) == []


def test_another_python_is_given_the_command(monkeypatch):
    monkeypatch.setattr(cuda_build, "folder", lambda: None)
    monkeypatch.setattr(cuda_build, "ask_driver", lambda _: "GTX 1060, 6.1, 581.2")
    assert "+cu126 --extra-index-url" in call("doctor", "--fetch-cuda", status=1).stderr
