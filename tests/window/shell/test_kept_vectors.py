"""Groups, kept vectors and old runs, as the window shows them."""

import shutil

from support import ROOT
from wordspread import Study
from wordspread.analysis import caveats


def test_a_field_groups_a_new_run_which_needs_no_model(looking):
    readout, settings = looking.space.law.readout, looking.space.settings
    assert caveats.CONTEXTS in readout.explanation.text()
    assert "small model" in readout.warnings.text() and not readout.again.isVisible()
    looking.pick(settings.group_by, "file")
    looking.click(looking.space.start_button)
    looking.wait(lambda: len(looking.browser.runs) == 2)
    looking.wait_idle()
    run = looking.browser.view.run
    assert (run.settings.group_by, run.keeping.groups, run.model_tokens) == ("file", 3, 0)
    assert "no model is needed" in looking.message
    looking.search("water")
    assert (
        looking.word.mapper.whole
        and "needs its uses in five groups" in looking.word.card.words.text()
    )
    looking.browser.select(looking.browser.runs[0])
    looking.wait_idle()
    assert settings.group_by.currentText() == "Document"
    assert " to " in looking.word.card.figures["95% interval"].text()


def test_a_copy_is_saved_without_vectors(looking, tmp_path):
    looking.command("export_bare_study")
    looking.name_file(tmp_path / "bare.wordspread")
    bare, study = Study(tmp_path / "bare.wordspread"), looking.browser.study
    assert (bare.vector_bytes(), bare.fit().line) == (0, study.fit().line) and study.vector_bytes()


def test_one_click_measures_an_old_run_again(user, tmp_path):
    user.drop(shutil.copy(ROOT / "tests/store/format-3-fitted.wordspread", tmp_path))
    user.wait_idle()
    user.browser.select(user.browser.study.get_run("full"))
    user.wait_idle()
    readout, estimator = user.space.law.readout, user.space.law.fit_bar.estimator
    assert caveats.OVERSTATED in readout.warnings.text()
    assert estimator.currentText() == "Corrected" and not estimator.model().item(0).isEnabled()
    user.click(readout.again)
    user.wait(lambda: user.browser.view.run.keeping and user.browser.view.run.finished)
    user.wait_idle()
    assert estimator.currentText() == "Across documents" and not readout.again.isVisible()

    user.command("compare")
    tab = user.space.compare
    for box, name in zip(tab.runs, "ab", strict=True):
        user.pick(box, name)
    user.wait_idle()
    assert "older version" in tab.finding.text()
    user.click(tab.again)
    user.wait(lambda: tab.comparer.found and tab.comparer.found.chance)
    user.wait_idle()
    assert [run.model_tokens for run in tab.comparer.found.runs] == [0, 0]
