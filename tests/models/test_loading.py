import hashlib
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from safetensors.torch import load, save_file

from support import COMMAND, TINY, prose
from wordspread import RunSettings, WordspreadError

SHA = "a" * 40


@pytest.fixture
def folder(tiny_files, tmp_path, add):
    add("The bank shut.")
    return shutil.copytree(tiny_files.folder, tmp_path / "model")


def configure(folder, **changes):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | changes))


def drop_a_layer(folder):
    weights = load((folder / "model.safetensors").read_bytes())
    kept = {name: value.clone() for name, value in weights.items() if ".layer.1." not in name}
    save_file(kept, folder / "model.safetensors")


def remove_the_tokenizer(folder):
    for path in folder.iterdir():
        if path.name not in ("config.json", "model.safetensors"):
            path.unlink()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "config.json").unlink(), "does not hold a whole model"),
        (lambda folder: (folder / "model.safetensors").unlink(), "does not hold a whole model"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"cut"), "cannot be loaded"),
        (lambda folder: (folder / "config.json").write_text("{"), "cannot be loaded"),
        (lambda folder: configure(folder, hidden_size=64), "cannot be loaded"),
        (lambda folder: configure(folder, quantization_config={"bits": 8}), "quantised"),
        (drop_a_layer, "lacks 16 of its weights"),
        (remove_the_tokenizer, "tokenizer"),
        (shutil.rmtree, "cannot be read"),
    ],
)
def test_a_damaged_model_is_one_message_and_no_run(study, folder, damage, cause):
    settings = RunSettings(model=str(folder))
    damage(folder)
    with pytest.raises(WordspreadError, match=cause):
        study.run(settings)
    assert study.runs() == []


def test_a_models_own_code_is_never_run(study, folder):
    (folder / "custom.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "custom.Config", "AutoModel": "custom.Model"}
    configure(folder, model_type="custom", auto_map=classes)
    with pytest.raises(WordspreadError, match="code of its own"):
        study.run(RunSettings(model=str(folder)))
    assert not (folder / "ran").exists()


def test_a_typographic_mark_that_the_model_lacks_is_read_as_the_plain_one(study, add, folder):
    vocabulary = (folder / "vocab.txt").read_text("utf-8")
    (folder / "vocab.txt").write_text(vocabulary.replace("\n’\n", "\n[spare]\n"), "utf-8")
    add("We don't know.\nWe don’t know.", "both.txt")
    table = study.words(study.run(RunSettings(model=str(folder), pieces="mean")))
    assert (table.words[0], table.uses[0], table.status(0)) == ("don't", 2, "identical uses")


def test_a_layer_that_does_not_exist(study, folder):
    with pytest.raises(WordspreadError, match=r"no layer 3.*from 0.*to 2 \(--layer\)"):
        study.run(RunSettings(model=TINY, layer=3))
    assert study.runs() == []


def test_a_changed_model_gets_a_new_run_and_cannot_finish_an_old_one(study, add, folder):
    add(prose(300), "more.txt")
    settings, stop = RunSettings(model=str(folder)), threading.Event()
    for progress in study.running(settings, name="old", stop=stop):
        if progress.run:
            stop.set()
    configure(folder, layer_norm_eps=0.1)
    with pytest.raises(WordspreadError, match="has changed since"):
        list(study.resuming("old"))
    assert study.run(settings).revision != study.get_run("old").revision


def test_an_english_model_is_stopped_before_another_language(study, add):
    add("Wir saßen gestern lange am Ufer des Flusses und sprachen über unsere Zukunft.\n" * 30)
    with pytest.raises(WordspreadError, match=r"does not fit.*multilingual"):
        study.run(RunSettings(model=TINY))
    assert study.runs() == []


@pytest.fixture
def hub(tiny_files):
    """A stand-in for the hub on this machine, which has the tiny model as test/tiny."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            file = tiny_files.folder / self.path.rpartition("/")[2]
            if self.path.startswith("/api/models/test/tiny"):
                names = [
                    *(path.name for path in tiny_files.folder.iterdir()),
                    "evil.py",
                    "tf_model.h5",
                ]
                listing = {
                    "id": "test/tiny",
                    "sha": SHA,
                    "siblings": [{"rfilename": n} for n in names],
                }
                body = json.dumps(listing).encode()
            elif self.path.startswith("/test/tiny/resolve/") and file.is_file():
                body = file.read_bytes()
            else:
                self.send_error(429 if "test/popular" in self.path else 404)
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("X-Repo-Commit", SHA)
            self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
            self.end_headers()
            for start in range(0, len(body), 4_000_000) if self.command == "GET" else ():
                time.sleep(0.2 if start else 0)
                self.wfile.write(body[start : start + 4_000_000])

        do_HEAD = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


def environment(endpoint, tmp_path):
    own = {"HF_ENDPOINT": endpoint, "HF_HOME": str(tmp_path / "hf"), "NO_PROXY": "127.0.0.1"}
    return {
        k: v for k, v in os.environ.items() if k not in ("HF_HUB_CACHE", "HF_HUB_OFFLINE")
    } | own


def test_a_download_shows_progress_and_then_needs_no_network(study, folder, hub, tmp_path):
    endpoint, requests = hub
    script = """
import sys, wordspread
study, settings = wordspread.Study(sys.argv[1]), wordspread.RunSettings(model="test/tiny")
study.run(settings, progress=lambda progress: print(progress.stage, progress.done))
print("revision", study.get_run().revision)
import socket
socket.socket.connect = None
print("offline", study.run(settings, name="again").finished)
"""
    python = [sys.executable, "-c", script]
    output = subprocess.check_output(
        [*python, study.path], env=environment(endpoint, tmp_path), text=True
    )
    assert "of 18 MB 0." in output
    assert f"revision {SHA}\noffline True" in output
    assert not [path for path in requests if path.endswith((".py", ".h5"))]


def test_missing_and_unreachable_models(study, folder, hub, tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))  # Ours, and not listening.
        for endpoint, model, cause in (
            (hub[0], "test/missing", "was not found"),
            (hub[0], "test/popular", "too many requests"),
            (hub[0], "no such/../folder", "was not found"),
            (f"http://127.0.0.1:{silent.getsockname()[1]}", "test/tiny", "cannot be reached"),
        ):
            command = [COMMAND, "run", study.path, "--model", model]
            done = subprocess.run(
                command, env=environment(endpoint, tmp_path), capture_output=True, text=True
            )
            assert done.returncode == 1
            assert cause in done.stderr.splitlines()[-1]
            assert "Traceback" not in done.stderr
    assert study.runs() == []


def test_a_model_with_only_a_sentencepiece_file_is_read(study, add, tmp_path):
    import sentencepiece
    import transformers

    (folder := tmp_path / "pieces").mkdir()
    with (folder / "sentencepiece.bpe.model").open("wb") as file:
        lines = iter(prose(500).splitlines())
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=lines, model_writer=file, vocab_size=200, minloglevel=2
        )
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 4}
    config = transformers.XLMRobertaConfig(vocab_size=202, intermediate_size=64, **sizes)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    add(prose(30))
    table = study.words(study.run(RunSettings(model=str(folder), pieces="mean")))
    assert table.uses.tolist() == table.frequency.tolist()
