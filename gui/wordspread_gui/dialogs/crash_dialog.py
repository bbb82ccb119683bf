"""Help › Crash Log."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from wordspread.core import crash_log
from wordspread.core.wording import tr
from wordspread_gui.dialogs.common import Question, paragraph
from wordspread_gui.dialogs.exporting import folder_opener
from wordspread_gui.preferences import places


def show_crash_log(parent: QWidget) -> None:
    text, path = crash_log.read(), crash_log.path()
    where = paragraph(tr("The log is {}").format(places.short(path)), "muted")
    if not text:
        Question(parent, tr("No crash has been recorded"), [where], {})
        return
    log = QPlainTextEdit(text, readOnly=True)
    log.setAccessibleName(tr("Crash log"))
    log.setMinimumSize(640, 280)
    about = tr(
        "It says where in Wordspread each crash happened, and holds none of your text. Nothing is "
        "sent anywhere. Copy it into your report of the fault."
    )
    answers: dict[str, Callable[[], object]] = {}
    if (open_folder := folder_opener(path)) is not None:
        answers[tr("Open Folder")] = open_folder
    answers[tr("Copy")] = partial(QApplication.clipboard().setText, text)
    Question(parent, tr("Crash log"), [paragraph(about), log, where], answers, leave=tr("Close"))
    log.moveCursor(QTextCursor.MoveOperation.End)
