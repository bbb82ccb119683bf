"""Real Dask workers, on this computer's loopback."""

import os
import signal
import subprocess
import sys

import dask
import psutil
import pytest
from distributed import Client, LocalCluster, Security

import wordspread
from commands import call
from small_models import build
from support import (
    COMMAND,
    TINY,
    assert_same_kept_uses,
    assert_same_measurements,
    kept,
    not_on_windows,
    prose,
    wait,
)
from wordspread import RunSettings, WordspreadError, Workers
from wordspread.models import hub
from wordspread.runs import remote

SETTINGS = RunSettings(model=TINY, fresh=True)
FILES = {"tls_ca": "tls_ca_file", "tls_cert": "tls_client_cert", "tls_key": "tls_client_key"}


def test_a_cluster_with_tls_gives_the_local_result(measured, tmp_path, monkeypatch):
    """One cluster serves all of this, since each worker takes seconds to import torch."""
    monkeypatch.setattr(remote, "_TASK_TOKENS", (1000, 1000))
    security, files = Security.temporary(), {}
    for name, own in FILES.items():
        (tmp_path / name).write_text(getattr(security, own))
        files[name] = str(tmp_path / name)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "security": security}
    options["scheduler_kwargs"] = {"dashboard": False}
    with (
        dask.config.set({"distributed.nanny.pre-spawn-environ": {}}),
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        workers = Workers(scheduler=cluster.scheduler_address, **files)
        quick = RunSettings(model=TINY, uses_per_word=5, layer=1, fresh=True)
        there = measured.run(quick, name="there", device=workers)
        assert_same_measurements(
            measured.words(there), measured.words(measured.run(quick, name="here"))
        )

        victim, killed = psutil.Process(min(client.run(lambda: psutil.Process().pid).values())), []

        def kill_one(step):
            if not killed and (step.done or 0) > 0.3:
                killed.append(step.device)
                victim.kill()

        run = measured.run(SETTINGS, name="one killed", device=workers, progress=kill_one)
        assert killed == ["2 × CPU"]
        assert_same_measurements(measured.words(run), measured.words("tiny"))
        assert_same_kept_uses(kept(measured, run), kept(measured, "tiny"))
        assert_same_kept_uses(kept(measured, "there"), kept(measured, "here"))

        # To the workers, this computer's model is another.
        model = build("bert", tmp_path / "model")
        monkeypatch.setattr(hub, "folder_revision", lambda _: "sha256:other")
        with pytest.raises(
            WordspreadError, match=r"worker at tls://127\.0\.0\.1.* another revision"
        ):
            measured.run(RunSettings(model=model), device=workers)
        assert measured.get_run().position == 0

        monkeypatch.setattr(remote, "_CONNECT_SECONDS", 1)
        with pytest.raises(WordspreadError, match="cannot be reached"):
            measured.run(SETTINGS, name="no key", device=Workers(scheduler=workers.scheduler))


def test_a_killed_client_leaves_no_worker_and_resumes(study, add):
    add(prose(6000), sentences="fast")
    command = [COMMAND, "run", study.path, "--model", TINY, "--name", "dask", "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as client:
        try:
            wait(lambda: study.runs() and study.get_run().position)
            family = [own := psutil.Process(client.pid), *own.children(recursive=True)]
            sockets = [one for process in family for one in process.net_connections()]
        finally:
            client.kill()
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}
    assert not study.get_run().finished
    wait(lambda: not any(map(_alive, family[1:])))
    subprocess.run(command, check=True, capture_output=True)
    assert_same_measurements(study.words("dask"), study.words(study.run(SETTINGS, name="here")))
    assert_same_kept_uses(kept(study, "dask"), kept(study, "here"))


@not_on_windows("only a console sends Ctrl+C")
def test_ctrl_c_while_the_workers_start_is_a_quiet_pause(measured):
    command = [
        COMMAND,
        "run",
        measured.path,
        "--model",
        TINY,
        "--seed",
        "1",
        "--fresh",
        "--workers",
        "1",
    ]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as client:
        wait(lambda: len(psutil.Process(client.pid).children()) > 1)
        os.killpg(client.pid, signal.SIGINT)
        said = client.stderr.read()
    assert (client.returncode, "Traceback" in said) == (130, False), said


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--workers 0", "1 to 64"),
        ("--workers 2 --scheduler a:1", "not both"),
        ("--scheduler tcp://a:1 --tls-ca a --tls-cert b", "tls:// address"),
        ("--workers 2", r"[cluster]"),
    ],
)
def test_a_mistake_is_named_before_any_work(measured, monkeypatch, options, reason):
    monkeypatch.setitem(sys.modules, "distributed", None)
    said = call("run", measured.path, "--model", TINY, "--seed", 1, *options.split(), status=1)
    assert reason in said.stderr
    assert len(wordspread.Study(measured.path).runs()) == 1
