"""Ask where an export goes, then write what the window shows."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from wordspread.export import results
from wordspread.export.files import settings_path
from wordspread.export.provenance import Result
from wordspread.study import Study
from wordspread_gui import dialogs
from wordspread_gui.notice import Notice
from wordspread_gui.session import Session

_TABLES = {"xlsx": "Excel workbook", "csv": "CSV"}
_FIGURES = {"png": "PNG image, 600 dpi", "pdf": "PDF", "svg": "SVG"}


def _export_documents(study: Study, result: Result, path: Path) -> None:
    results.export_documents(result, study.catalogue(result.corpus), path)


def export(parent: QWidget, session: Session, what: str, labels: Collection[str]) -> None:
    """`what` is "figure", "words", "bins", "files", "documents" or "study"."""
    view, study = session.browser.view, session.browser.study
    if view.current is None or study is None:
        return
    name = f"{view.run.name if view.run else view.current.corpus.name}, {what}"
    kinds: Mapping[str, str] = _TABLES
    write: Callable[[Path], object]
    match what:
        case "figure":
            kinds, write = (
                _FIGURES,
                partial(results.export_figure, view.plotted, labels=set(labels)),
            )
        case "words":
            tagged = bool(view.current.table.vocabulary.pos)
            write = partial(results.export_words, view.current, with_pos=tagged)
        case "documents":
            write = partial(_export_documents, study, view.current)
        case "bins":
            write = partial(results.export_bins, view.current)
        case "files":
            write = partial(results.export_files, view.current, view.files)
        case _:
            name, kinds = f"{study.path.stem} copy", {"wordspread": "Wordspread study"}
            write = study.save_copy

    def save(path: Path) -> None:
        where = f" Its settings are in {settings_path(path).name}."
        if path.suffix.lower() == ".xlsx":
            where = " Its settings are on the second sheet."
        folder = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(str(path.parent)))
        done = Notice(
            f"Saved {path}.{'' if what == 'study' else where}", action=("Open Folder", folder)
        )
        session.noticed.emit(Notice(f"Saving {path.name}…"))
        session.export(partial(write, path), done)

    title = "Save a copy of the study" if what == "study" else f"Export the {what}"
    dialogs.ask_target(parent, title, study.path.absolute().parent, name, kinds, save)
