"""One click leads out of a damaged study or model, and a run's commit freezes nothing."""

import shutil
import sqlite3
from contextlib import closing

from support import TINY
from wordspread.models import hub
from wordspread_gui.dialogs.model_dialog import ModelDialog


def test_a_damaged_study_is_salvaged_and_opened(user, measured):
    measured.label({measured.concordance("water").lines()[0].id: "wet"})
    with measured.path.open("r+b") as file:
        file.write(bytes(100))
    user.drop(measured.path)
    user.wait(lambda: "damaged" in user.message)
    user.click(user.window.messages.action)
    user.wait(lambda: user.browser.view.run)
    assert user.message.startswith("Saved 1 label, 1 corpus and 1 run in ")
    assert user.browser.study.path.name == "essays salvaged.wordspread"


def test_a_damaged_model_is_downloaded_again(launch, study, add, tiny_files, tmp_path, monkeypatch):
    source = hub.cache_folder(TINY)
    own = shutil.copytree(source, tmp_path / "hub" / source.name, symlinks=True)
    monkeypatch.setenv("HF_HUB_CACHE", str(own.parent))
    (vocabulary := own / "snapshots" / tiny_files.revision / "vocab.txt").write_text("[PAD]\n")
    add("The bank shut. We sat on the bank.")
    user = launch()
    user.drop(study.path)
    user.wait_idle()
    user.start()
    user.wait(lambda: f"{TINY} is damaged: vocab.txt" in user.message)
    user.click(user.window.messages.action)
    dialog = user.dialog(ModelDialog)
    user.wait_idle()
    dialog.reject()
    assert vocabulary.read_bytes() == (tiny_files.folder / "vocab.txt").read_bytes()


def test_lines_that_cannot_be_read_during_a_commit_come_after_it(looking):
    looking.search("the")
    model = looking.word.lines.table.model()
    node = model.index(model.rowCount() - 1, 2)
    with closing(sqlite3.connect(looking.browser.study.path)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        assert node.data() == "" and not looking.message
    looking.wait(lambda: node.data().lower() == "the")
