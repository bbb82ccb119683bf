"""What surrounds the tabs: the manual, the doctor, the models, the layout and the keyboard."""

import json
import os
import shutil
import subprocess
import sys

from driver import nameless
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QWidget

import wordspread
from support import ROOT, TINY, assert_same_measurements
from wordspread.models import cache
from wordspread_gui.dialogs.doctor_dialog import DoctorDialog
from wordspread_gui.dialogs.manual import PAGES
from wordspread_gui.dialogs.model_dialog import ModelDialog
from wordspread_gui.shell.workspace import TABS


def test_the_manual_opens_at_each_tabs_page(looking):
    assert sorted(PAGES) == sorted(path.stem for path in ROOT.glob("docs/*.md"))
    for name, title in TABS.items():
        looking.command(name)
        looking.command("manual")
        manual = looking.window.help.manual
        assert f"{title} tab" in manual.text.toPlainText().partition("\n")[0]
    looking.command("cite")
    assert (manual.page, manual.text.source().fragment()) == ("publish", "how-to-cite")
    looking.command("tutorial")
    assert manual.text.loadResource(2, "window.png").width() > 700
    manual.turn_to("method.md#filters")
    top = manual.text.cursorForPosition(QPoint(30, 10)).block()
    assert "Filters" in (top.text(), top.next().text())
    manual.turn_to("https://example.org/window.md")
    assert manual.page == "method"
    manual.search.setText("apptainer RUN")
    assert (manual.page, manual.text.textCursor().selectedText()) == ("install", "apptainer run")


def test_the_doctors_findings_can_be_copied(user):
    user.command("doctor")
    dialog = user.dialog(DoctorDialog)
    user.wait(lambda: dialog.findings)
    user.answer("Copy")
    assert "Device: " in QApplication.clipboard().text()


def test_a_model_is_removed_and_downloaded_again(user, tmp_path, monkeypatch, tiny_files):
    own = f"models--{TINY.replace('/', '--')}"
    shutil.copytree(cache.folder() / own, tmp_path / "hub" / own, symlinks=True)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    user.command("models")
    dialog = user.dialog(ModelDialog)

    def tiny():
        user.wait_idle()
        at = [one.name for one in dialog.rows.rows].index(TINY)
        dialog.table.selectRow(at)
        return [dialog.rows.index(at, column).data() for column in (2, 3)]

    assert tiny() == ["Downloaded", "18 MB"]
    user.click(dialog.remove)
    user.answer("Remove")
    assert tiny() == ["", ""] and not (tmp_path / "hub" / own).exists()
    user.click(dialog.download)
    assert tiny() == ["Downloaded", "18 MB"]
    dialog.name.setText("no such name")
    user.click(dialog.download)
    user.wait(lambda: "was not found" in dialog.said.text())


def test_the_layout_is_remembered(launch, measured):
    def opened():
        (user := launch()).drop(measured.path)
        user.wait_idle()
        return user

    first = opened()
    first.space.moveSplitter(330, 1)
    sizes = first.space.sizes()
    first.command("sides")
    first.window.close()
    second = opened()
    assert not second.words.isVisible()
    second.command("sides")
    second.wait(lambda: second.space.sizes() == sizes)
    assert sizes[0] > 300


def test_the_keyboard_sorts_opens_and_pans(looking):
    press, table = looking.qtbot.keyClick, looking.words.table
    press(table, Qt.Key.Key_1, Qt.KeyboardModifier.AltModifier)
    assert (words := looking.column(0)) == sorted(words)
    press(table, Qt.Key.Key_1, Qt.KeyboardModifier.AltModifier)
    assert looking.column(0) == words[::-1]
    before = looking.plot.box.viewRect()
    press(looking.plot, Qt.Key.Key_Right)
    assert looking.plot.zoomed and looking.plot.box.viewRect().left() > before.left()
    table.selectRow(0)
    press(table, Qt.Key.Key_Return)
    assert looking.word.isVisible() and looking.word.search.text() == words[-1]


def test_every_control_has_a_name(looking, texts):
    assert list(nameless(looking.window)) == []
    for name in (
        "filter",
        "rename",
        "other_model",
        "queue_layers",
        "queue_sizes",
        "report",
        "models",
    ):
        looking.command(name)
        dialog = looking.dialog(QWidget)
        assert list(nameless(dialog)) == [], name
        dialog.reject()
    assert list(nameless(looking.preview(texts))) == []


def test_the_window_follows_a_japanese_system_and_clips_nothing(measured, tmp_path):
    variables = {"LANGUAGE": "ja_JP", "XDG_CONFIG_HOME": str(tmp_path), "WORDSPREAD_LANGUAGE": ""}
    variables["PYTHONPATH"] = str(ROOT / "tests")
    tour = [sys.executable, ROOT / "tests" / "window" / "tour.py", measured.path]
    seen = json.loads(subprocess.check_output(tour, env=os.environ | variables))
    assert seen["tabs"][:2] == ["法則", "語"]
    assert "見つかりません" in seen["message"]
    assert (seen["english"], seen["clipped"]) == ([], [])
    assert seen["least_width"] <= 1358


def test_a_study_opens_on_real_text_and_a_control_says_what_it_is(user, measured):
    shuffled = wordspread.finish(measured.deriving())
    control = measured.run(wordspread.RunSettings(model=TINY), corpus=shuffled)
    user.drop(measured.path)
    user.wait_idle()
    assert user.browser.current.name == "tiny"
    user.browser.select(control)
    user.wait_idle()
    assert user.headline.startswith("Shuffled text: ")


def test_a_quick_run_is_deepened_by_workers(looking):
    settings = looking.space.settings
    looking.command("drop_vectors")
    looking.answer("Drop")
    looking.wait_idle()
    assert looking.message.startswith("That freed 2.")
    settings.seed.setValue(1)
    looking.pick(settings.uses, "Quick: 10 a word")
    looking.start()
    looking.wait(lambda: "deepen" in looking.space.hint.text())
    looking.pick(settings.uses, "All uses")
    assert looking.space.hint.text() == "It builds on the quick run."
    looking.pick(settings.workers, "2 on this computer")
    devices = set()
    looking.session.progressed.connect(lambda step: devices.add(step and step.device))
    looking.start()
    looking.wait_idle()
    assert looking.message.startswith("The study has 2,100 of") and "2 × CPU" in devices
    study = looking.browser.study
    assert_same_measurements(study.words(), study.words("tiny"))


def test_joining_a_cluster_says_that_it_is_sent_the_text(looking):
    settings = looking.space.settings
    looking.pick(settings.workers, "Join a cluster…")
    dialog = looking.dialog()
    assert list(nameless(dialog)) == []
    dialog.reject()
    assert settings.place == "auto"
    looking.pick(settings.workers, "Join a cluster…")
    looking.dialog().address.setText("tcp://127.0.0.1:1")
    looking.answer("Send It the Text")
    assert settings.place == wordspread.Workers(scheduler="tcp://127.0.0.1:1")
    assert settings.destination.isVisible() and "127.0.0.1:1" in settings.destination.text()
    looking.command("new")
    assert settings.place == "auto"
