"""The installer under Wine, in the order of a user's steps. Pictures go to build/windows."""

import signal
import time
import tomllib
import zipfile
from functools import partial

import numpy as np
import openpyxl
import pytest
from PIL import Image, ImageGrab
from wine import fresh_windows

import japanese
import wordspread
from commands import call
from support import ROOT, TINY, assert_same_measurements, assert_within_the_bound, old_study, wait

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
INSTALLER = ROOT / f"dist/Wordspread-{VERSION}-setup.exe"
PICTURES = ROOT / "build/windows"
PREFERENCES = r"HKCU\Software\Wordspread"
wait_for = partial(wait, seconds=300, pause=1)


class User:
    def __init__(self, windows):
        self.windows = windows
        self.folder = windows.home / "言語学 の道具/Wordspread"
        self.documents = windows.home / "Documents"
        self.study = self.documents / "演説 #1 [a] 100%.wordspread"
        self.program = self.folder / "bin/wordspread.exe"
        self.python = self.folder / "python/python.exe"
        self.menu = windows.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"

    def install(self, status=0):
        # The folder must come last and without quotes, so it is given word by word.
        words = f"/D={self.windows.path(self.folder)}".split()
        self.windows.run(INSTALLER, "/S", *words, status=status)

    def types(self, *words, status=0):
        return self.windows.run(self.program, *words, status=status, cwd=self.documents)

    def begins(self, study):
        """Start to measure the sample, and return the process once it says so."""
        script = "from wordspread.cli import main; main()"
        words = "run", study, "--sample", "--model", TINY
        process = self.windows.start(self.python, "-c", script, *words)
        next(line for line in process.stderr if line.startswith("Measuring"))
        return process

    def double_clicks(self, study):
        """Open a study as Explorer does, and return its window."""
        for kind in (".wordspread", "Wordspread.Study"):  # Wine 8 ignores a user's own kinds.
            own, shared = (rf"{root}\Software\Classes\{kind}" for root in ("HKCU", "HKLM"))
            self.windows.run("reg", "copy", own, shared, "/s", "/f")
        self.windows.start("start", study)
        search = "search", "--onlyvisible", "--name", "Wordspread"
        return wait_for(lambda: self.windows.on_screen(*search).split())[0]

    def sees_the_plot(self, name):
        picture = ImageGrab.grab(xdisplay=self.windows.display)
        picture.save(PICTURES / name)
        red, _, blue = np.asarray(picture.crop((400, 200, 950, 500)).convert("RGB"), int).T
        return (blue - red > 40).sum() > 1000  # The words' points are blue.

    def quits(self, window):
        self.windows.on_screen("windowfocus", window, "key", "ctrl+q")
        wait_for(lambda: "pythonw" not in self.windows.run("tasklist").stdout)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    with fresh_windows(tmp_path_factory.mktemp("wine")) as windows:
        (user := User(windows)).install()
        yield user


@pytest.fixture(scope="module")
def on_linux(tmp_path_factory):
    study = wordspread.Study(tmp_path_factory.mktemp("linux") / "linux.wordspread")
    call("run", study.path, "--sample", "--model", TINY)
    return study


def assert_same(path, on_linux):
    study = wordspread.Study(path)
    assert study.get_run().finished
    assert_same_measurements(study.words(), on_linux.words())
    assert_within_the_bound(study.words(), on_linux.words())
    assert study.fit().line.slope == pytest.approx(on_linux.fit().line.slope, abs=1e-5)


def test_it_is_in_the_start_menu_with_its_manual_and_licences(user):
    assert INSTALLER.stat().st_size < 600e6
    assert {"Wordspread.lnk", "Wordspread Command Line.lnk"} <= {
        path.name for path in user.menu.iterdir()
    }
    assert "torch" in (user.folder / "licences/README.txt").read_text()
    assert (user.folder / "python/Lib/site-packages/wordspread_manual/tutorial.md").exists()
    assert VERSION in user.types("--version").stdout


def test_the_sample_measures_as_on_linux_and_its_study_opens_there(user, on_linux):
    said = user.types("run", user.study, "--sample", "--model", TINY)
    assert "Downloading" in said.stderr and "δ" in said.stdout
    assert_same(user.study, on_linux)


def test_studies_from_linux_open(user, on_linux):
    on_linux.save_copy(copy := user.documents / "Linux から.wordspread")
    assert user.types("fit", copy).stdout == call("fit", on_linux.path).stdout
    older, beside = (old_study(user.documents / f"{name}.wordspread") for name in ("old", "same"))
    assert user.types("fit", older).stdout == call("fit", beside).stdout


def test_japanese_text_measures_as_on_linux(user, tmp_path):
    (folder := user.documents / "作文 集").mkdir()
    for seed, name in enumerate(("あ", "b", "C")):  # Windows would sort these differently.
        text = "\r\n\r\n".join(japanese.sentences(300, seed))
        (folder / f"{name}.txt").write_bytes(text.encode("cp932"))
    model = japanese.foreign_model(user.documents / "語彙素 モデル")
    wordspread.declare_lexemes(model)
    there, here = (wordspread.Study(one / "作文.wordspread") for one in (user.documents, tmp_path))
    user.types("run", there.path, "作文 集/*.txt", "--model", model)
    call("run", here.path, folder, "--model", model)
    assert [one.name for one in there.documents()] == [one.name for one in here.documents()]
    assert_same_measurements(there.words(), here.words())
    assert user.types("uses", there.path, "手紙").stdout.count(",手紙,") > 50
    user.types("plot", there.path, "-o", "図.pdf", "--label", "手紙")
    assert b"IPAex" in (user.documents / "図.pdf").read_bytes()


def test_a_query_is_not_taken_for_the_names_of_files(user, on_linux):
    (user.documents / "working").touch()
    assert user.types("uses", user.study, "*king").stdout == (
        call("uses", on_linux.path, "*king").stdout
    )


def test_ctrl_c_pauses_and_a_killed_run_resumes(user, on_linux):
    study, positions = user.documents / "中断.wordspread", [0]
    for ending, status in ((signal.SIGINT, 130), (signal.SIGKILL, -9)):
        with user.begins(study) as process:
            # Wine's locks do not show on Linux, so only the file's date can be looked at.
            saved = study.stat().st_mtime_ns
            while study.stat().st_mtime_ns == saved:
                time.sleep(0.01)
            time.sleep(0.3)
            process.send_signal(ending)
            assert process.wait(60) == status
        user.types("info", study)
        run = wordspread.Study(study).get_run()
        assert positions[-1] < run.position < run.sentences
        positions.append(run.position)
    wordspread.Study(study).save_copy(user.documents / "続き.wordspread")
    user.types("run", study, "--sample", "--model", TINY)
    assert_same(study, on_linux)


def test_a_figure_and_a_table_are_exported(user, on_linux):
    user.types("plot", user.study, "-o", "法則.png")
    assert len(Image.open(user.documents / "法則.png").getcolors(10**6)) > 100
    user.types("words", user.study, "-o", "語.xlsx")
    sheet = openpyxl.load_workbook(user.documents / "語.xlsx").worksheets[0]
    assert "the" in [cell.value for cell in sheet["A"][:5]]


def test_a_table_that_another_program_has_open_is_left_and_named(user):
    before = (table := user.documents / "語.xlsx").read_bytes()
    holding = "import sys; held = open(sys.argv[1]); print(flush=True); sys.stdin.read()"
    with user.windows.start(user.python, "-c", holding, table) as excel:
        excel.stdout.readline()
        said = user.types("bins", user.study, "-o", table.name, status=1).stderr
    assert "語.xlsx: this file is open in another program, such as Excel." in said
    assert table.read_bytes() == before and not list(user.documents.glob(".*.part"))


def test_long_paths_are_read_and_written(user):
    # Wine 8 has no limit at 260 characters, and fails from 280. So this tries only the long form.
    (deep := user.documents.joinpath(*["a long name, " * 2 + "長い名前"] * 6)).mkdir(parents=True)
    (deep / "a.txt").write_text("The river is low. The bank is high.")
    assert len(user.windows.path(deep)) > 200
    study = deep / "deep.wordspread"
    user.types("add", study, deep / "a.txt")
    user.types("add", study, user.documents / deep.parts[-6])
    user.types("files", study, "-o", deep / "files.xlsx")
    assert [corpus.words for corpus in wordspread.Study(study).corpora()] == [8, 8]
    assert zipfile.is_zipfile(deep / "files.xlsx")


def test_a_study_and_its_text_may_be_on_a_network(user):
    (share := user.windows.prefix / "dosdevices/unc/server/share/調査 #1").mkdir(parents=True)
    (share / "a.txt").write_text("The river is low. The bank is high.")
    folder = "\\\\server\\share\\調査 #1"
    user.types("add", f"{folder}\\a.wordspread", f"{folder}\\a.txt")
    user.types("files", f"{folder}\\a.wordspread", "-o", f"{folder}\\files.csv")
    assert wordspread.Study(share / "a.wordspread").get_corpus().words == 8
    assert "a.txt" in (share / "files.csv").read_text()


def test_a_double_click_opens_the_window_and_it_finishes_a_run(user, on_linux):
    window = user.double_clicks(study := user.documents / "続き.wordspread")
    wait_for(lambda: user.sees_the_plot("paused.png"))
    user.windows.on_screen("windowfocus", window, "key", "ctrl+r")
    wait_for(lambda: "unfinished" not in user.types("fit", study).stderr)
    wait_for(lambda: user.sees_the_plot("window.png"))
    user.install(status=2)  # It does not pull the files from under an open window.
    user.quits(window)
    assert_same(study, on_linux)
    assert "Crash log: Empty" in user.types("doctor").stdout


def test_installing_again_and_uninstalling_leave_what_is_the_users(user):
    def belongings():
        preferences = user.windows.run("reg", "query", PREFERENCES, "/s").stdout
        assert "recent" in preferences
        return files_in(user.documents), files_in(user.windows.home / ".cache"), preferences

    (own := user.folder / "kept here.wordspread").write_bytes(user.study.read_bytes())
    (fetched := user.folder / "cuda-torch/1.0").mkdir(parents=True)
    fit, before = user.types("fit", user.study).stdout, belongings()
    (changed := user.folder / "python/Lib/site-packages/wordspread/study.py").write_text("older")
    user.install()
    assert changed.read_text() != "older" and fetched.exists()
    assert user.types("fit", own).stdout == fit and belongings() == before

    user.windows.run(user.folder / "Uninstall.exe", "/S")
    wait_for(lambda: not list(user.menu.glob("Wordspread*")))
    assert list(user.folder.rglob("*")) == [own] and belongings() == before
    user.windows.run("reg", "query", r"HKCU\Software\Classes\.wordspread", status=1)
    assert wordspread.Study(user.study).get_run().finished
