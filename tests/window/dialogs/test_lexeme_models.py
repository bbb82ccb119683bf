"""From a corpus to a trained model, its run and a sentence's cut points."""

from driver import nameless
from PySide6.QtWidgets import QCheckBox, QLineEdit

from japanese import foreign_model, sentences
from wordspread_gui.dialogs.cuts_dialog import CutsDialog


def open_story(user, study, add):
    add("\n".join(sentences(300)), language="ja")
    user.drop(study.path)
    user.wait_idle()


def test_a_model_is_trained_with_live_curves_and_then_chosen(
    user, study, add, tmp_path, monkeypatch
):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")  # Quicker, beside the other tests.
    open_story(user, study, add)
    user.command("train")
    dialog = user.window.lexemes.training
    assert list(nameless(dialog)) == []
    dialog.form.steps.setValue(110)
    dialog.form.batch_size.setValue(8)
    dialog.form.folder.setText(str(tmp_path))
    dialog.form.folder.editingFinished.emit()
    user.wait(lambda: "holds other files" in dialog.caution.text())
    assert not dialog.go.isEnabled()

    dialog.form.folder.setText(str(tmp_path / "own"))
    dialog.form.folder.editingFinished.emit()
    user.wait(dialog.go.isEnabled)
    assert dialog.headline.text().startswith("110 steps will take about")
    assert "no evidence about the language" in dialog.caution.text()
    assert not (tmp_path / "own").exists()
    user.click(dialog.go)
    user.wait(lambda: dialog.curves)
    assert dialog.go.text() == "Pause" and not dialog.form.isEnabled()
    assert all(0 < len(plot.points) < 4 and plot.isVisible() for plot in dialog.plots)
    user.wait_idle()
    assert [plot.points[-1, 0] for plot in dialog.plots] == [110] * 4
    assert "against 50% by chance" in dialog.facts.text()

    user.click(dialog.go)
    panel = user.space.settings
    assert (panel.model.currentText(), panel.unit.currentText()) == ("own", "Lexemes")
    user.pick(panel.model, "BERT tiny")
    assert (panel.settings.unit, panel.settings.keep_case) == ("form", False)


def test_a_folder_is_declared_measured_and_asked_for_cut_points(user, study, add, tmp_path):
    open_story(user, study, add)
    user.command("other_model")
    user.dialog().findChild(QLineEdit).setText(str(foreign_model(tmp_path / "nwjc")))
    user.dialog().findChild(QCheckBox).setChecked(True)
    user.answer("Use")
    user.click(user.space.start_button)
    user.wait_idle()
    assert "vocabulary covers" in user.space.law.readout.explanation.text()
    assert "為る" in user.column(0)

    user.word.ask("短い")
    user.command("word")
    user.wait(lambda: len(user.word.listing.rows))
    user.word.listing.select(user.word.listing.rows[:1])
    user.command("cuts")
    dialog = user.dialog(CutsDialog)
    user.wait(lambda: dialog.cuts)
    assert list(nameless(dialog)) == []
    assert dialog.sentence.text().endswith("が、夏は短かった。")
    assert {before + after for before, _, after in dialog.rows.rows} == {dialog.sentence.text()}
    dialog.reject()
