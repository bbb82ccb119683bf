"""Help › Crash Log, and Help › Use the GPU."""

import sys

import pytest
from PySide6.QtWidgets import QApplication

from gpu_computer import FAILING, pretend
from wordspread.core import crash_log
from wordspread_gui.background.helper import Helper
from wordspread_gui.preferences import places


def test_a_crash_can_be_found_and_copied(user):
    user.command("crash_log")
    assert user.dialog().headline.text() == "No crash has been recorded"
    user.dialog().reject()
    session = user.window.session
    session.jobs.start(lambda _: int("my secret diary"), print, session.report)
    user.wait(lambda: "Help › Crash Log" in user.message)
    user.command("crash_log")
    user.answer("Copy")
    copied = QApplication.clipboard().text()
    assert "ValueError" in copied and "secret" not in copied


def test_a_helper_that_dies_is_logged(user):
    session, helper = user.window.session, Helper()
    helper.start()
    session.jobs.start(sys.exit, print, session.report, helper)
    user.wait(lambda: "ended abruptly" in user.message)
    assert "ended by itself, with status 1" in crash_log.read()


def test_the_gpu_is_offered_and_fetched(user, monkeypatch, tmp_path):
    assert not user.window.commands["gpu"].isVisible()
    target = pretend(monkeypatch, tmp_path)
    user.window.gpu_offer.look_for_a_card()
    user.wait(lambda: "could use this computer’s NVIDIA GeForce RTX 4060" in user.message)
    user.click(user.window.messages.action)
    user.answer("Download")
    user.wait(lambda: "Start Wordspread again" in user.message)
    assert target.exists() and not user.window.commands["gpu"].isVisible()


def test_the_offer_stays_in_the_menu_and_a_failure_is_explained(user, monkeypatch, tmp_path):
    target, mentions = pretend(monkeypatch, tmp_path, FAILING), []
    for _ in range(4):
        user.window.gpu_offer.look_for_a_card()
        user.wait(lambda: not user.window.session.jobs.running)
        mentions.append(bool(user.message))
        user.window.messages.dismiss()
    assert mentions == [True, True, True, False]
    user.command("gpu")
    user.answer("Download")
    user.wait(lambda: "goes on working on the CPU" in user.message)
    assert not target.exists() and user.window.commands["gpu"].isVisible()


@pytest.mark.parametrize(("name", "file"), [("aux", "_aux"), ("CON.x", "_CON.x"), ("Conrad",) * 2])
def test_a_file_is_not_named_after_one_of_windows_devices(name, file):
    assert places.file_name(name) == file
