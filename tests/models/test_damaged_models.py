"""A model whose files are damaged, or have changed, gives no numbers."""

import os
import re
import shutil

import pytest
import torch
from huggingface_hub import constants
from safetensors.torch import load, save_file

from commands import call, rows
from support import TINY, assert_same_measurements, not_on_windows, prose
from wordspread import FitOptions, Queue, RunSettings, WordspreadError, finish, plans
from wordspread.core.errors import RemovedError
from wordspread.models import hub, integrity

FRESH = RunSettings(model=TINY, fresh=True)
DAMAGE = {
    "cut short": lambda content: content[: len(content) // 2],
    "cut by a byte": lambda content: content[:-1],
    "zeroed": lambda content: bytes(len(content)),
    "partly zeroed": lambda content: content[:-40] + bytes(40),
    "emptied": lambda content: b"",
}


def own_cache(tmp_path, monkeypatch, *, links=True):
    source = hub.cache_folder(TINY)
    shutil.copytree(source, tmp_path / "hub" / source.name, symlinks=links)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    return hub.cached(TINY)


@pytest.mark.parametrize("links", [True, False], ids=["links", "no links, as on Windows"])
def test_each_damaged_file_is_refused_by_name(study, add, tiny_files, tmp_path, monkeypatch, links):
    folder = own_cache(tmp_path, monkeypatch, links=links)
    add(prose(30))
    right = study.words(study.run(FRESH))
    for path in folder.iterdir():
        content, times = path.read_bytes(), (path.stat().st_atime_ns, path.stat().st_mtime_ns)
        for damage in DAMAGE.values():
            path.write_bytes(damage(content))
            os.utime(path, ns=times)
            with pytest.raises(WordspreadError) as refusal:
                study.run(FRESH, name="damaged")
            assert f"The model {TINY} is damaged: {path.name}" in str(refusal.value)
            assert f"(wordspread models --add {TINY})" in str(refusal.value)
        path.write_bytes(content)
    assert len(study.runs()) == 1
    assert_same_measurements(study.words(study.run(FRESH, name="mended")), right)


def test_adding_a_damaged_model_downloads_it_again(tiny_files, tmp_path, monkeypatch):
    folder = own_cache(tmp_path, monkeypatch)
    (folder / "vocab.txt").write_text("[PAD]\n")
    call("models", "--add", "bert-tiny")
    assert (folder / "vocab.txt").read_bytes() == (tiny_files.folder / "vocab.txt").read_bytes()


def test_the_weights_are_hashed_once(tiny_files, tmp_path, monkeypatch):
    own_cache(tmp_path, monkeypatch)
    hashed, digest = [], integrity.hashlib.file_digest
    monkeypatch.setattr(
        integrity.hashlib,
        "file_digest",
        lambda file, kind: hashed.append(file.name) or digest(file, kind),
    )
    for _ in range(3):
        finish(hub.fetch(TINY, None, None))
    assert sum(name.endswith("model.safetensors") for name in hashed) == 1


@pytest.mark.parametrize("damage", ["cut short", "zeroed", "partly zeroed", "weights"])
def test_a_folder_has_no_hashes_and_is_judged_by_its_content(
    study, add, tiny_files, tmp_path, damage
):
    folder = shutil.copytree(tiny_files.folder, tmp_path / "model")
    if damage == "weights":
        weights = load((folder / "model.safetensors").read_bytes())
        zeros = {name: torch.zeros_like(one) for name, one in weights.items()}
        save_file(zeros, folder / "model.safetensors")
    else:
        (folder / "vocab.txt").write_bytes(DAMAGE[damage]((folder / "vocab.txt").read_bytes()))
    add(prose(30))
    with pytest.raises(
        WordspreadError, match=f"{re.escape(str(folder))} is damaged.*Copy the model"
    ):
        study.run(RunSettings(model=str(folder)))


def test_a_run_is_not_copied_from_one_of_another_revision(
    study, add, tiny_files, tmp_path, monkeypatch
):
    folder = own_cache(tmp_path, monkeypatch)
    add(prose(30))
    old = study.run(RunSettings(model=TINY))
    shutil.copytree(folder, folder.with_name("b" * 40), symlinks=True)
    (folder.parent.parent / "refs" / "main").write_text("b" * 40)
    new = study.run(RunSettings(model=TINY), FitOptions(min_frequency=5))
    assert (old.revision, new.revision, new.keeping.reused) == (folder.name, "b" * 40, 0)
    assert study.run(RunSettings(model=TINY), name=old.name) == old


def test_a_run_whose_corpus_is_removed_says_so(measured):
    run, entry = measured.get_run(), plans.one_run(measured.get_corpus())
    measured.remove(measured.get_corpus())
    for ask in (lambda: measured.corpus_of(run), lambda: plans.model_sizes(measured, entry)):
        with pytest.raises(RemovedError, match="has been removed"):
            ask()
    assert "has been removed" in finish(Queue(measured).taking(entry)).problem


@not_on_windows("the shared store is made of links")
def test_weights_in_the_shared_store_are_counted_and_freed(tiny_files, tmp_path, monkeypatch):
    from huggingface_hub.utils._shared_blobs import publish_blob_to_shared_store

    folder = own_cache(tmp_path, monkeypatch)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    blob = (folder / "model.safetensors").resolve()
    publish_blob_to_shared_store(
        blob_path=str(blob),
        xet_hash="c" * 64,
        cache_dir=tmp_path / "hub",
        expected_size=blob.stat().st_size,
    )
    assert blob.is_symlink() and finish(hub.fetch(TINY, None, None)).folder == folder
    assert {row["model"]: row["megabytes"] for row in rows(call("models"))}[TINY] == "18"
    call("models", "--remove", "bert-tiny")
    assert (
        sum(one.stat().st_size for one in (tmp_path / "hub").rglob("*") if one.is_file()) < 10_000
    )


def test_a_download_has_one_bar(monkeypatch):
    from huggingface_hub.utils._xet_progress_reporting import XetDownloadProgressReporter

    def transfer(model, revision, again, bar):
        with XetDownloadProgressReporter(
            reconstruction_desc="", total=10**7, log_level=0, tqdm_class=bar
        ) as report:
            return report.transfer_bar is report.reconstruction_bar

    monkeypatch.setattr(hub, "_transfer", transfer)
    assert finish(hub._download("test/tiny", None, None)) is True
