"""The real image, used in each of its three ways. `make image-test` runs this."""

import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import engines
import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect, sync_playwright

import support
import wordspread
from support import ROOT, TINY, prose
from wordspread.models import cache

PICTURES = ROOT / "build" / "image-test"
NAME = "日本語の 資料"
wait = partial(support.wait, pause=0.5)


@pytest.fixture(scope="module")
def engine():
    PICTURES.mkdir(parents=True, exist_ok=True)
    (found := engines.engine()).build()
    yield found
    found.close()


class Container:
    """It has the tiny model, and is told that there is no network."""

    def __init__(self, engine, folder):
        self.engine, self.data = engine, folder / NAME
        self.mounts = {self.data: "/data", folder / "models": "/models"}
        self.mounts[folder / "home"] = "/home/wordspread"
        for own in self.mounts:
            own.mkdir()
            own.chmod(0o777)
        folder.chmod(0o755)
        tiny = f"models--{TINY.replace('/', '--')}"
        shutil.copytree(cache.folder() / tiny, folder / "models" / tiny)
        (self.data / f"{NAME}.txt").write_text(prose(1500))
        self.study = self.data / "a.wordspread"

    def command(self, *arguments, **variables):
        return self.engine.command(self.mounts, {"HF_HUB_OFFLINE": "1"} | variables, *arguments)

    def call(self, *arguments, **variables):
        done = subprocess.run(self.command(*arguments, **variables), capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    @contextmanager
    def started(self, *arguments, **variables):
        command = self.command(*arguments, **variables)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    self.engine.stop(process)
                process.wait(60)

    def runs(self):
        return json.loads(self.call("info", self.study.name, "--json").stdout)["runs"]

    def paused_run(self):
        """Far too long to finish, and stopped as `docker stop` does."""
        (self.data / "long.txt").write_text(prose(150_000))
        self.call("add", self.study.name, "long.txt", "--sentences", "fast")
        with self.started("run", self.study.name, "--model", TINY) as process:
            wait(self.uses)
        return process.returncode

    def read(self, query):
        """Only while the container is writing to the study, which then has its tables."""
        if not self.study.with_name(f".{self.study.name}.lock").exists():
            return None
        with closing(sqlite3.connect(f"{self.study.as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(query).fetchone()[0]

    def uses(self):
        return self.read("SELECT sum(uses) FROM run_words") or 0


@pytest.fixture
def container(engine, tiny_files):
    with tempfile.TemporaryDirectory() as folder:
        yield Container(engine, Path(folder))


def test_the_command_line_measures_and_draws_japanese(container):
    said = container.call("run", "a.wordspread", f"{NAME}.txt", "--model", TINY)
    assert "δ" in said.stdout
    assert "uses the CPU" in said.stderr or shutil.which("nvidia-smi")
    drawn = container.call("plot", "a.wordspread", "-o", "a.png", WORDSPREAD_LANGUAGE="ja")
    assert not re.search("Glyph|font", drawn.stderr)
    container.call("plot", "a.wordspread", "-o", "a.pdf", WORDSPREAD_LANGUAGE="ja")
    assert b"IPAexGothic" in (container.data / "a.pdf").read_bytes()
    assert np.ptp(imread(shutil.copy(container.data / "a.png", PICTURES / "figure.png"))) == 1
    made = [(container.data / name).stat() for name in ("a.wordspread", "a.png")]
    assert {f"{one.st_uid}:{one.st_gid}" for one in made} == {engines.USER}
    assert re.search(
        r"PyTorch [\d.]+(\+cu\d+)?\n.*unidic-lite", container.call("doctor").stdout, re.S
    )


def test_the_window_opens_on_a_display_that_wants_a_cookie(container, tmp_path):
    cookie = container.data / "cookie"
    cookie.touch()
    subprocess.run(["xauth", "-f", cookie, "add", ":0", ".", os.urandom(16).hex()], check=True)
    server = ["Xvfb", "-displayfd", "1", "-auth", cookie, "-screen", "0", "1366x768x24"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            # As the launcher does it: for any host's name, and here for any display.
            entry = subprocess.check_output(["xauth", "-f", cookie, "list"], text=True).split()[-1]
            line = f"ffff 0000  0000  0012 {b'MIT-MAGIC-COOKIE-1'.hex()} 0010 {entry}\n"
            subprocess.run(["xauth", "-f", cookie, "nmerge", "-"], input=line.encode(), check=True)
            cookie.chmod(0o644)
            container.mounts["/tmp/.X11-unix"] = "/tmp/.X11-unix"
            inside = {"DISPLAY": display, "XAUTHORITY": "/data/cookie", "LANGUAGE": "ja_JP"}
            with container.started("window", **inside) as process:
                outside = os.environ | {"DISPLAY": display, "XAUTHORITY": str(cookie)}
                find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Wordspread$"]
                subprocess.run(find, env=outside, check=True, timeout=120)
            assert process.returncode == 0
        finally:
            screen.terminate()


@contextmanager
def in_a_browser(container, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    with (
        container.started("browser", *arguments, WORDSPREAD_PORT=port) as process,
        sync_playwright() as playwright,
    ):
        link = process.stdout.readline().split()[-1]
        assert link.startswith(f"http://127.0.0.1:{port}/")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": 1366, "height": 768}), link
    assert process.returncode == 0


def start_button(page):
    """The middle of the accent-coloured bar at the bottom left, if it is there."""
    page.screenshot(path=PICTURES / "browser.png")
    corner = imread(PICTURES / "browser.png")[600:, :250, :3]
    y, x = np.nonzero(abs(corner * 255 - (0, 114, 178)).max(axis=2) < 12)
    return len(x) > 3000 and (float(x.mean()), float(y.mean()) + 600)


def test_the_link_shows_the_window_and_a_click_starts_a_run(container):
    assert container.paused_run() == 130
    before = container.runs()[0]["ledger"]["measured"]
    assert before > 0
    with in_a_browser(container, container.study.name) as (page, link):
        for wrong in ("", "&password=guessed1"):
            page.goto("about:blank")
            page.goto(link.partition("&password")[0] + wrong)
            refusal = page.locator("#noVNC_status" if wrong else "#noVNC_credentials_dlg")
            expect(refusal).to_contain_text("Authentication fail" if wrong else "Password")
            expect(page.locator("html")).not_to_have_class(re.compile("noVNC_connected"))
        page.goto("about:blank")
        page.goto(link)
        page.mouse.click(*wait(lambda: start_button(page)))
        wait(lambda: container.uses() > before)
        page.screenshot(path=PICTURES / "running.png")
        before = container.uses()
    (run,) = container.runs()
    assert run["ledger"]["measured"] >= before and not run["finished"]


def test_japanese_can_be_typed(container):
    container.call("add", container.study.name, f"{NAME}.txt")
    with in_a_browser(container, container.study.name) as (page, link):
        page.goto(link)
        wait(lambda: start_button(page))
        page.mouse.click(120, 300)
        for key in ("F2", "Control+Space", *"nihongo", "Space", "Enter", "Control+Space"):
            page.keyboard.press(key, delay=50)
            page.wait_for_timeout(200 if len(key) == 1 else 2500)
        page.screenshot(path=PICTURES / "typing.png")
        page.keyboard.press("Enter")
        wait(lambda: wordspread.Study(container.study).get_corpus().name == "日本語", seconds=20)
