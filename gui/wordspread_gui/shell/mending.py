"""Offer the way out of a damaged study or a damaged model."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordspread.core.errors import DamagedModelError, DamagedStudyError, WordspreadError
from wordspread.core.wording import tr
from wordspread.salvaging import Salvaged, salvaging
from wordspread_gui.background.helper import Helper, stoppable
from wordspread_gui.dialogs import common
from wordspread_gui.dialogs.model_dialog import ModelDialog
from wordspread_gui.preferences import places
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.session import Session


def with_remedy(parent: QWidget, session: Session, notice: Notice) -> Notice:
    """Return the notice with a button, if one click can mend what it reports."""
    if isinstance(notice.error, DamagedStudyError):
        mend = partial(salvage, session, notice.error.path)
        return replace(notice, action=(tr("Salvage It"), mend))
    if isinstance(notice.error, DamagedModelError):
        download = partial(ModelDialog, parent, session.jobs, notice.error.model)
        return replace(notice, action=(tr("Download It Again"), download))
    return notice


def ask_salvage(parent: QWidget, session: Session) -> None:
    studies = [tr("Studies (*{})").format(places.SUFFIX)]
    title = tr("Choose the damaged study")
    common.ask_paths(parent, title, studies, lambda paths: salvage(session, paths[0]))


def salvage(session: Session, path: Path) -> None:
    """Save what is readable in a new study beside the damaged one, and open that."""
    helper = Helper()

    def ended(result: Salvaged | WordspreadError) -> None:
        helper.close()
        if isinstance(result, WordspreadError):
            session.report(result)
        else:
            session.say(str(result), "warning" if result.losses else "note")
            session.open(result.path)

    if session.free():
        session.say(tr("Salvaging {}…").format(path.name))
        session.jobs.start(partial(stoppable, partial(salvaging, path)), ended, ended, helper)
