import csv
import errno
import json
import os
import re
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pytest
from matplotlib import font_manager
from PIL import Image

import wordspread
from support import TINY
from wordspread import FitOptions, RunSettings, WordspreadError
from wordspread.export import canvas, figure, tables


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


MARKUP = "<b>.txt" if os.name == "posix" else ";b.txt"  # Windows has no < in names.


@pytest.fixture
def awkward(study, tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    (folder / "=1+1.txt").write_text(
        "The null nan true café by the 土手 was true.", encoding="utf-8"
    )
    (folder / "-x.txt").write_text("Null.")
    (folder / MARKUP).write_text("Nan.")
    study.add(folder, name="=SUM(A1)")
    study.run(RunSettings(model=TINY))
    return study


def test_csv_opens_in_excel_and_text_stays_text(awkward, tmp_path):
    wordspread.export_words(awkward.result(), tmp_path / "words.csv")
    assert (tmp_path / "words.csv").read_bytes().startswith(b"\xef\xbb\xbfword,frequency,")
    words = {row["word"]: row for row in read_csv(tmp_path / "words.csv")}
    assert {"null", "nan", "true", "café", "土手"} <= set(words)
    assert (words["café"]["diversity"], words["café"]["status"]) == ("", "one use only")
    wordspread.export_files(awkward.result(), awkward.documents(), tmp_path / "files.CSV")
    assert [row["name"] for row in read_csv(tmp_path / "files.CSV")] == [
        "'-x.txt",
        MARKUP,
        "'=1+1.txt",
    ]


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers(awkward, tmp_path):
    wordspread.export_words(awkward.result(), tmp_path / "words.xlsx")
    book = openpyxl.load_workbook(tmp_path / "words.xlsx")
    rows = {row[0].value: row for row in book["words"].iter_rows(min_row=2)}
    assert {rows[word][0].data_type for word in ("null", "nan", "true", "café", "土手")} == {"s"}
    assert (rows["true"][1].value, rows["café"][8].value) == (2, None)
    settings = {name.value: value for name, value in book["settings"].iter_rows()}
    assert (settings["corpus.name"].value, settings["corpus.name"].data_type) == ("=SUM(A1)", "s")
    assert settings["run.settings.model"].value == TINY


def test_the_exported_words_and_bins_give_the_fit_again(measured, tmp_path):
    result = measured.result(options=FitOptions(estimator="paper", bin_size=12))
    wordspread.export_words(result, tmp_path / "words.csv")
    wordspread.export_bins(result, tmp_path / "bins.csv")
    words = [row for row in read_csv(tmp_path / "words.csv") if row["diversity"]]
    bins = read_csv(tmp_path / "bins.csv")
    assert float(bins[0]["diversity"]) == pytest.approx(
        np.mean([1 / float(w["kappa"]) for w in words[:12]])
    )
    assert (bins[1]["first_word"], bins[1]["last_word"]) == (words[12]["word"], words[23]["word"])
    x, y = np.log10([[float(row[name]) for row in bins] for name in ("frequency", "diversity")])
    settings = json.loads((tmp_path / "bins.csv.settings.json").read_text())
    assert np.polyfit(x, y, 1)[0] == pytest.approx(settings["fit"]["slope"])
    assert settings["fit_options"]["estimator"] == "paper"
    assert re.fullmatch("[0-9a-f]{40}", settings["run"]["revision"])


def test_figures_are_fit_for_a_journal_and_carry_their_settings(measured, tmp_path):
    measured.rename(measured.get_run(), "_$5 to $6 <b>")
    for kind in ("png", "svg", "pdf"):
        wordspread.export_figure([measured.result()], tmp_path / f"law.{kind}", ["bank"])
        settings = json.loads((tmp_path / f"law.{kind}.settings.json").read_text())
        assert settings["series"][0]["run"]["settings"]["model"] == TINY
    with Image.open(tmp_path / "law.png") as image:
        assert round(image.info["dpi"][0]) == 600
        assert json.loads(image.info["Description"]) == settings
    text = list(ElementTree.parse(tmp_path / "law.svg").getroot().itertext())
    assert {"_$5 to $6 <b>", "bank", "Frequency, f"} <= set(text)
    pdf = (tmp_path / "law.pdf").read_bytes()
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf


def test_the_figure_shows_the_fits_own_numbers(measured):
    result = measured.result()
    axes = figure.draw([result]).axes[0]
    line, marks = axes.lines
    assert (axes.get_xscale(), len(axes.collections[0].get_offsets())) == ("log", result.fit.words)
    np.testing.assert_array_equal(marks.get_ydata(), result.fit.bin_diversity)
    rise, run = np.diff(np.log(line.get_ydata())), np.diff(np.log(line.get_xdata()))
    assert rise / run == pytest.approx(result.fit.line.slope)


def test_labels_are_never_drawn_as_empty_boxes(measured, tmp_path, monkeypatch):
    measured.rename(measured.get_run(), "土手")
    if {font.name for font in font_manager.fontManager.ttflist} & set(canvas.CJK_FONTS):
        wordspread.export_figure([measured.result()], tmp_path / "with.png")
    monkeypatch.setattr(canvas, "CJK_FONTS", ())
    with pytest.raises(WordspreadError, match="No font"):
        wordspread.export_figure([measured.result()], tmp_path / "law.png")


def test_a_failed_export_is_one_message_and_spoils_no_file(measured, tmp_path, monkeypatch):
    result = measured.result()
    with pytest.raises(WordspreadError, match=r"\.csv or \.xlsx"):
        wordspread.export_words(result, measured.path)
    with pytest.raises(WordspreadError, match=r"law.png: the folder does not exist"):
        wordspread.export_figure([result], tmp_path / "typo" / "law.png")

    def fill_the_disk(table, stream):
        stream.write("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "words.csv").write_text("earlier")
    monkeypatch.setattr(tables, "write_csv", fill_the_disk)
    with pytest.raises(WordspreadError, match="disk is full"):
        wordspread.export_words(result, tmp_path / "words.csv")
    assert (tmp_path / "words.csv").read_text() == "earlier"
    assert {path.name for path in tmp_path.iterdir()} == {"words.csv", measured.path.name}
