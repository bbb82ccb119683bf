"""Install outside the checkout, in a fresh environment, and measure the sample both ways."""

import json
import os
import subprocess
import sys
import time

import pytest

from support import ROOT, TINY


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_both_installed_commands_measure_the_sample(tmp_path, source):
    def call(*command):
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        call(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        package = next(tmp_path.glob("*.whl"))
    call(sys.executable, "-m", "venv", "env")
    installed = tmp_path / "env" / "bin"
    call(installed / "pip", "install", "--constraint", ROOT / "packaging" / "pins.txt", package)
    wordspread = installed / "wordspread"

    assert "reversed" in call(wordspread, "run", "a.wordspread", "--sample", "--model", TINY)
    call(wordspread, "plot", "a.wordspread", "-o", "a.pdf")

    def has_a_line():
        command = [wordspread, "fit", tmp_path / "b.wordspread", "--json"]
        fit = subprocess.run(command, capture_output=True)
        return fit.returncode == 0 and json.loads(fit.stdout)["words"] > 400

    command = [installed / "wordspread-gui", "b.wordspread", "--sample"]
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as window:
        deadline = time.monotonic() + 1800
        while window.poll() is None and time.monotonic() < deadline and not has_a_line():
            time.sleep(8)
        window.terminate()
    assert (has_a_line(), window.returncode) == (True, 0)
    assert json.loads(call(wordspread, "fit", "b.wordspread", "--json"))["verdict"] == "holds"
