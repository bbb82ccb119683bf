from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QListWidget

from support import TINY, rated_pairs
from wordspread import RunSettings, compare_ratings, read_ratings
from wordspread.ratings import readout


def shown(tab):
    return [figure.text() for figure in tab.figures.values()]


def test_dropped_ratings_are_compared_by_the_selected_runs_model(looking, tmp_path):
    user, tab, pages = looking, looking.space.ratings, looking.space.ratings.pages
    user.command("ratings")
    user.drop(rated_pairs(tmp_path), on=tab)
    user.wait_idle()
    comparison = compare_ratings(read_ratings(tmp_path / "rated.csv"), RunSettings(model=TINY))
    assert (shown(tab), len(pages.scatter.points)) == (readout.figures(comparison.pooled), 17)
    assert len(user.browser.corpora) == 1
    pages.tabs.setCurrentIndex(2)
    user.wait_idle()
    assert shown(tab) == readout.figures(comparison.words["bank"])
    assert "Of the 15 pairs, 1 had no rating" in pages.note.text()
    view, tangle = pages.tangle, pages.tangle.tangle
    user.click(view, QPoint(view.width() * 3 // 4, int(view.y_of(0))))
    leaf = tangle.model.order[0]
    listed = [pages.pair_rows.cell(row, 0) for row in pages.pair_rows.rows]
    assert view.selected.tolist() == [leaf] and len(listed) == len(pages.scatter.selected) >= 4
    assert all(tangle.uses[leaf].marked in text for text in listed)
    pages.pairs.selectRow(0)
    assert {tangle.uses[at].marked for at in view.selected} == set(listed[0].split("\n"))
    user.command("export_figure")
    user.name_file(tmp_path / "trees.svg")
    assert "People" in (tmp_path / "trees.svg").read_text("utf-8")


def test_unclear_columns_and_bad_rows_are_settled_without_a_study(user, tmp_path):
    tab = user.space.ratings
    (tmp_path / "a.csv").write_text(
        "s1,s2,Ann,seconds\na [b],c [b],1,9\na [b],d [b],many,8\nc [b],d [b],2,7\n"
    )
    user.command("ratings_file")
    user.name_file(tmp_path / "a.csv")
    user.dialog().findChild(QListWidget).item(0).setCheckState(Qt.CheckState.Checked)
    user.answer("Import")
    user.wait_idle()
    assert user.message.startswith("a.csv, row 3: the rating “many” is not a number.")
    user.click(user.window.messages.action)
    user.wait(lambda: tab.trial.ratings)
    user.click(tab.cancel)
    user.wait_idle()
    assert (tab.title.text(), tab.trial.ratings.value.tolist()) == ("Stopped", [1, 2])
    user.pick(tab.model, "BERT tiny")
    user.wait_idle()
    assert (tab.headline.text(), user.browser.study) == ("Too few pairs", None)
    assert "1 bad row left out" in tab.notes.text()
    user.command("ratings_options")
    user.answer("Read Again")
    user.wait_idle()
    assert tab.trial.page.comparison.model["name"] == TINY
