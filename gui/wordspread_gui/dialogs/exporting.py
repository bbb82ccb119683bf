"""Ask where an export goes, then write what the window shows."""

import shutil
import sys
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from wordspread.analysis.charts import Chart
from wordspread.analysis.result import Result
from wordspread.core.safe_writing import settings_path
from wordspread.core.wording import tr
from wordspread.export import results
from wordspread.export.charts import export_chart
from wordspread.export.uses import lines_path
from wordspread.study import Study
from wordspread_gui.dialogs import common
from wordspread_gui.dialogs.figure_dialog import FigureDialog
from wordspread_gui.preferences import places
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.session import Session

TABLES = {
    "xlsx": tr("Excel workbook"),
    "csv": "CSV",
    "docx": tr("Word table, rounded"),
    "tex": tr("LaTeX table, rounded"),
}
FIGURES = {"png": tr("PNG image"), "pdf": "PDF", "svg": "SVG"}
_HAS_FILE_MANAGER = sys.platform != "linux" or bool(shutil.which("xdg-open"))

Shown = tuple[Chart, Callable[[], dict[str, Any]]]
"""A chart that is in view, and what describes the results that it was made from."""


def folder_opener(file: Path) -> Callable[[], object] | None:
    """Return what opens a file's folder, where the system has a file manager."""
    folder = QUrl.fromLocalFile(str(file.parent))
    return partial(QDesktopServices.openUrl, folder) if _HAS_FILE_MANAGER else None


def export_shown(parent: QWidget, session: Session, shown: Shown | None, *, table: bool) -> None:
    if shown is None:
        session.say(tr("This tab has no chart yet."))
        return
    chart, describe = shown
    write = partial(export_chart, chart, about=describe())
    title = tr("Export")
    save_as(parent, session, title, chart.name, TABLES if table else FIGURES, write)


def _export_documents(study: Study, result: Result, path: Path) -> None:
    results.export_documents(result, study.catalogue(result.corpus), path)


def export(parent: QWidget, session: Session, what: str, labels: Collection[str]) -> None:
    """Export a part of the selection.

    `what` is "figure", "fits", "words", "bins", "files", "documents", "study" or "bare_study".
    """
    view, study = session.browser.view, session.browser.study
    if view.current is None or study is None:
        return
    name = f"{view.run.name if view.run else view.current.corpus.name}, {what}"
    if what in ("figure", "fits") and len(view.plotted) > 1:
        name = f"{study.path.stem}, {what}"
    kinds: Mapping[str, str] = TABLES
    write: Callable[..., object]
    match what:
        case "figure":
            kinds = FIGURES
            write = partial(results.export_figure, view.plotted, labels=set(labels))
        case "words":
            tagged = bool(view.current.table.vocabulary.pos)
            write = partial(results.export_words, view.current, with_pos=tagged)
        case "fits":
            kinds = {kind: TABLES[kind] for kind in ("docx", "tex", "xlsx", "csv")}
            write = partial(results.export_fits, view.plotted, legend=session.legend)
        case "documents":
            write = partial(_export_documents, study, view.current)
        case "bins":
            write = partial(results.export_bins, view.shown or view.current)
        case "files":
            write = partial(results.export_files, view.current, view.files)
        case _:
            name = tr("{} copy").format(study.path.stem)
            kinds = {"wordspread": tr("Wordspread study")}
            write = partial(study.save_copy, vectors=what == "study")

    title = tr("Save a copy of the study") if what.endswith("study") else tr("Export")
    save_as(parent, session, title, name, kinds, write)


def save_as(
    parent: QWidget,
    session: Session,
    title: str,
    name: str,
    kinds: Mapping[str, str],
    write: Callable[..., object],
) -> None:
    """Ask where to save, then call `write` with that `path` in a helper process.

    A figure is first shown in its dialog.
    """
    ask = partial(_ask_where, parent, session, title, name, kinds)
    if kinds is FIGURES:
        FigureDialog(parent, session, name, write, ask)
    else:
        ask(write)


def _ask_where(
    parent: QWidget,
    session: Session,
    title: str,
    name: str,
    kinds: Mapping[str, str],
    write: Callable[..., object],
) -> None:
    def save(path: Path) -> None:
        where = {
            ".xlsx": tr(" Its settings are on the second sheet."),
            ".npy": tr(" The line of each vector is in {}.").format(lines_path(path).name),
            ".html": "",
            **{
                f".{kind}": tr(" Its caption and settings are in {}.").format(
                    settings_path(path).name
                )
                for kind in FIGURES
            },
            places.SUFFIX: "",
        }.get(path.suffix.lower(), tr(" Its settings are in {}.").format(settings_path(path).name))
        folder = folder_opener(path)
        done = Notice(
            tr("Saved {}.{}").format(path, where),
            action=(tr("Open Folder"), folder) if folder else None,
        )
        session.say(tr("Saving {}…").format(path.name))
        session.export(partial(write, path=path), done, english="html" in kinds)

    study = session.browser.study
    first = study.path.absolute().parent if study else places.documents_folder()
    common.ask_target(parent, title, first, name, kinds, save)
