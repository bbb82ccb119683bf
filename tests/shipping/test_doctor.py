"""`doctor` and `models`."""

import os
import shutil
import subprocess

import pytest
from huggingface_hub import constants

from commands import call, rows
from support import COMMAND, TINY, not_on_windows
from wordspread import doctor
from wordspread.export import canvas
from wordspread.models import cache
from wordspread.vectors import devices


def test_a_sound_computer_has_nothing_to_mend(tiny_files):
    said = call("doctor").stdout
    topics = [line[2:].partition(":")[0] for line in said.splitlines()]
    assert topics == [
        *("Wordspread", "Device", "Driver", "Display", "Fonts", "Japanese", "Workers", "Training"),
        *("Models", "Disk for studies", "Disk for models", "Crash log"),
    ]
    assert "IPAexGothic" in said or "CJK" in said


@not_on_windows("its driver is a shell script")
@pytest.mark.parametrize(
    ("driver", "cuda", "remedy"),
    [
        ("exit 9", "13.0", "install the driver again"),
        ("echo H100, 470.1", None, "This PyTorch has no CUDA"),
        ("echo H100, 470.1", "13.0", "Install a driver for CUDA 13.0"),
    ],
)
def test_each_problem_has_its_remedy(tmp_path, monkeypatch, driver, cuda, remedy):
    (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{driver}\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("QT_QPA_PLATFORM", "absent")
    cpu = devices.choose_device("cpu")
    monkeypatch.setattr(devices, "choose_device", lambda _: cpu)
    monkeypatch.setattr(devices, "cuda_version", lambda: cuda)
    monkeypatch.setattr(canvas, "CJK_FONTS", ("Absent Gothic",))
    monkeypatch.setattr(doctor, "ROOMY_BYTES", 10**18)
    said = call("doctor", status=1).stdout
    wrong = [line[2:].partition(":")[0] for line in said.splitlines() if line[0] == "!"]
    assert wrong == ["Driver", "Display", "Fonts", "Disk for studies", "Disk for models"]
    assert remedy in said and "install a font" in said and "Free some space" in said


def test_a_model_is_added_listed_and_removed(tmp_path):
    def models(*arguments):
        variables = os.environ | {"HF_HUB_CACHE": str(tmp_path)}
        done = subprocess.run(
            [COMMAND, "models", *arguments], env=variables, capture_output=True, text=True
        )
        return {row["model"]: (row["downloaded"], row["megabytes"]) for row in rows(done)}

    assert models("--add", "bert-tiny")[TINY] == ("1", "18")
    assert set(models("--remove", "bert-tiny").values()) == {("0", "0")}
    assert list(tmp_path.glob("models--*")) == []


@pytest.mark.parametrize("name", ["absent/model", "..", "../kept", "*"])
def test_only_a_listed_model_is_removed(tmp_path, monkeypatch, tiny_files, name):
    shutil.copytree(cache.folder() / f"models--{TINY.replace('/', '--')}", tmp_path / "kept")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "kept"))
    assert "has not been downloaded" in call("models", "--remove", name, status=1).stderr
    assert (tmp_path / "kept" / "snapshots").is_dir()
