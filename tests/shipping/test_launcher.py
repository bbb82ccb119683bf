"""The launcher, with stand-ins for the engines, which write down what they are told."""

import csv
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import yaml

from support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it is a shell script")

TOOLS = (
    "bash env find cksum sort cut dirname readlink mkdir cp sed grep head base64 tr mktemp rm cat"
)
ENGINE = """#!{python} -IS
import json, os, sys
from pathlib import Path
here, asked = Path(sys.argv[0]).parent, sys.argv[1:]
with (here / "calls").open("a") as calls:
    print(json.dumps([Path(sys.argv[0]).name, *asked]), file=calls)
if asked[0] == "info":
    print(os.environ.get("ABOUT", ""))
    sys.exit(Path(sys.argv[0]).name == os.environ.get("STOPPED"))
if asked[0] == "build":
    (here / "label").write_text(asked[2].removeprefix("source="))
if asked[0] == "image":
    print((here / "label").read_text())
if asked[0] == "run":
    (here / "password").write_text(os.environ.get("WORDSPREAD_PASSWORD", ""))
    sys.exit("NO_TOOLKIT" in os.environ if "true" in asked else int(os.environ.get("STATUS", 0)))
"""


class Computer:
    def __init__(self, folder):
        self.home, self.bin = folder / "home", folder / "bin"
        for own in (self.home, self.bin):
            own.mkdir()
        for tool in TOOLS.split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.variables = {"HOME": str(self.home), "PATH": str(self.bin)}
        self.script("id", 'case $1 in -u) echo "${WHO:-1234}";; -g) echo 567;; *) echo kim;; esac')
        self.script("hostname", "echo lab")
        self.engine("docker")

    def script(self, name, text):
        (self.bin / name).write_text(text if text[:2] == "#!" else f"#!/bin/sh\n{text}\n")
        (self.bin / name).chmod(0o755)

    def engine(self, name):
        self.script(name, ENGINE.format(python=sys.executable))

    def launch(self, *arguments, status=0, launcher=ROOT / "packaging" / "wordspread", **variables):
        (self.bin / "calls").write_text("")
        done = subprocess.run(
            [launcher, *arguments],
            cwd=self.home,
            env=self.variables | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, done.stderr
        self.calls = [json.loads(line) for line in (self.bin / "calls").read_text().splitlines()]
        return done

    def option(self, name):
        last = self.calls[-1]
        return [last[at + 1] for at, word in enumerate(last) if word == name]

    @property
    def command(self):
        return self.calls[-1][self.calls[-1].index("localhost/wordspread") + 1 :]

    @property
    def mounts(self):
        lines = csv.reader(self.option("--mount"))
        found = [dict(field.partition("=")[::2] for field in line) for line in lines]
        return {one["target"]: one for one in found}


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


@pytest.fixture
def display(computer):
    # Not in tmp_path, since a socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(f"{folder}/X7")
        computer.variables |= {"DISPLAY": ":7.0", "WORDSPREAD_X11_SOCKETS": folder}
        yield folder


def test_without_a_display_a_link_with_a_fresh_password_is_printed(computer):
    passwords = set()
    for _ in range(2):
        said = computer.launch("--port", "7001").stdout
        passwords.add(password := (computer.bin / "password").read_text())
        assert re.fullmatch(r"[\w.]{8}", password)
        assert re.search(rf"http://127\.0\.0\.1:7001/vnc\.html#\S*&password={password}\n", said)
        assert password not in " ".join(computer.calls[-1])
    assert len(passwords) == 2
    assert computer.command == ["browser"]
    assert computer.option("--publish") == ["127.0.0.1:7001:6080"]
    assert {"-p", "-P", "--network", "--privileged"}.isdisjoint(computer.calls[-1])
    assert computer.option("--workdir") == [str(computer.home / "Documents")]


def test_compose_publishes_on_the_loopback_alone():
    services = yaml.safe_load((ROOT / "packaging" / "compose.yaml").read_text())["services"]
    assert [one["ports"] for one in services.values()] == [["127.0.0.1:6080:6080"]] * 2
    assert not any("network_mode" in one for one in services.values())
    assert "EXPOSE" not in (ROOT / "Dockerfile").read_text()


def test_a_display_gets_the_window_and_keeps_its_access_control(computer, display):
    computer.script("xhost", "echo loosened >&2; exit 1")
    assert "loosened" not in computer.launch("--sample").stderr
    assert computer.command == ["window", "--sample"]
    assert computer.option("--publish") == []
    assert computer.mounts["/tmp/.X11-unix"]["source"] == display
    assert "readonly" in (cookie := computer.mounts["/tmp/xauthority"])
    assert not Path(cookie["source"]).exists()
    computer.launch("--sample", "--browser", "--port=7001")
    assert computer.command == ["browser", "--sample"]
    assert "/tmp/.X11-unix" not in computer.mounts


def test_over_ssh_the_tunnel_is_given(computer):
    over_ssh = {"DISPLAY": "localhost:10.0", "SSH_CONNECTION": "yes"}
    said = computer.launch("--port", "7001", **over_ssh).stdout
    assert "ssh -N -L 7001:127.0.0.1:7001 kim@lab" in said
    assert "Use --browser" in computer.launch("--window", status=1, **over_ssh).stderr


@pytest.mark.parametrize(
    ("engine", "option", "value"),
    [("docker", "--gpus", "all"), ("podman", "--device", "nvidia.com/gpu=all")],
)
def test_a_gpu_is_passed_on_where_there_is_one(computer, engine, option, value):
    (computer.bin / "docker").unlink()
    computer.engine(engine)
    computer.launch("doctor")
    assert (computer.calls[-1][0], computer.option(option)) == (engine, [])
    assert computer.option("--user") == ["1234:567"]
    assert computer.option("--userns") == ["keep-id"] * (engine == "podman")
    computer.script("nvidia-smi", "echo GPU 0")
    computer.launch("doctor")
    assert computer.option(option) == [value]
    computer.launch("--cpu", "doctor")
    assert computer.option(option) == []
    assert "NVIDIA Container Toolkit" in computer.launch("doctor", NO_TOOLKIT="1").stderr
    assert (computer.option(option), computer.command) == ([], ["doctor"])


def test_an_engine_that_is_stopped_or_missing_is_named(computer):
    assert "docker is installed, but" in computer.launch(status=1, STOPPED="docker").stderr
    computer.engine("podman")
    computer.launch("doctor", STOPPED="docker")
    assert computer.calls[-1][:2] == ["podman", "run"]
    for name in ("docker", "podman"):
        (computer.bin / name).unlink()
    assert "neither is installed" in computer.launch(status=1).stderr


def test_files_never_become_roots(computer):
    assert "Do not start Wordspread as root" in computer.launch(status=1, WHO="0").stderr
    computer.launch("doctor", ABOUT="Security Options: rootless")
    assert computer.option("--user") == ["0:0"]


@pytest.mark.parametrize("name", ["my texts", "青空 文庫", 'a:b,readonly "$(c)" *'])
def test_any_folder_and_argument_arrive_whole(computer, name):
    (folder := computer.home / name).mkdir()
    computer.launch("--folder", name, "run", f"{name}.wordspread", name, STATUS="130", status=130)
    assert computer.mounts[str(folder)] == {"type": "bind"} | dict.fromkeys(
        ("source", "target"), str(folder)
    )
    assert computer.option("--workdir") == [str(folder)]
    assert computer.command == ["run", f"{name}.wordspread", name]
    computer.launch("--folder", name, "add", str(folder / "a.wordspread"), str(folder))
    assert computer.mounts["/models"]["source"] == str(computer.home / ".cache/huggingface/hub")


def test_the_image_is_built_when_the_program_has_changed(computer, tmp_path):
    copy = tmp_path / "a 100% copy"
    for part in ("docs", "engine", "gui"):
        (copy / part).mkdir(parents=True)
    for part in ("packaging", "resources"):
        shutil.copytree(ROOT / part, copy / part)
    (copy / "pyproject.toml").touch()
    (link := computer.home / "link").symlink_to(
        os.path.relpath(copy / "packaging/wordspread", computer.home)
    )
    for text, builds in (("FROM a", True), ("FROM a", False), ("FROM b", True)):
        (copy / "Dockerfile").write_text(text)
        computer.launch("doctor", launcher=link)
        assert [call[-1] for call in computer.calls if call[1] == "build"] == [str(copy)] * builds

    computer.launch("--install", launcher=link)
    data = computer.home / ".local" / "share"
    entry = (data / "applications" / "wordspread.desktop").read_text("utf-8")
    (line,) = re.findall(r"^Exec=(.*)", entry, re.MULTILINE)
    assert shlex.split(line.replace("%%", "%")) == [str(copy / "packaging" / "wordspread")]
    assert list(data.glob("icons/**/wordspread.svg"))


@pytest.mark.parametrize(
    "arguments",
    [
        ("--folder", "absent"),
        ("--port", "80; ls"),
        ("run", "/tmp/a.wordspread"),
        ("../a.wordspread",),
    ],
)
def test_a_mistake_starts_nothing(computer, arguments):
    assert len(computer.launch(*arguments, status=1).stderr.splitlines()) == 1
    assert [call for call in computer.calls if call[1] != "info"] == []


@pytest.mark.parametrize(
    ("card", "asked", "build"),
    [
        (None, (), "cpu"),
        ("6.1", (), "cu126"),
        ("7.5", (), "cu130"),
        ("12.0", ("--torch=cpu",), "cpu"),
    ],
)
def test_the_image_is_built_with_the_torch_that_suits_the_computer(computer, card, asked, build):
    if card:
        computer.script("nvidia-smi", f"echo {card}")
    computer.launch(*asked, "doctor")
    assert [call[5] for call in computer.calls if call[1] == "build"] == [f"TORCH={build}"]
