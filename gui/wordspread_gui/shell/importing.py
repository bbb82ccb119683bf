"""The ways into the import dialog, and what is said once the text is in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordspread.core.errors import WordspreadError
from wordspread.core.names import unused_name
from wordspread.core.records import Document
from wordspread.core.settings import ReadSettings
from wordspread.core.wording import tr
from wordspread_gui.background.helper import unstoppable
from wordspread_gui.dialogs.import_dialog import ImportDialog, with_file
from wordspread_gui.shell.message_bar import MessageBar
from wordspread_gui.shell.workspace import Workspace
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.session import Session


class Importing:
    """The way from dropped files, through the preview, into the study."""

    def __init__(
        self, window: QWidget, session: Session, workspace: Workspace, messages: MessageBar
    ) -> None:
        self.window, self.session = window, session
        self.workspace, self.messages = workspace, messages
        session.skipped_files.connect(self._show_skipped)
        session.unreadable.connect(self._show_unreadable)
        for files in (workspace.ledger.files, workspace.corpus.files):
            files.model.ticked.connect(self._tick_back_in)

    def ask(self, paths: Sequence[Path], settings: ReadSettings, name: str | None = None) -> None:
        self.messages.dismiss()
        if self.session.free():
            add = partial(self.session.add, paths)
            ImportDialog(self.window, self.session.jobs, paths, settings, name, add)

    def _show_skipped(self, text: str) -> None:
        show = partial(self.workspace.tabs.setCurrentWidget, self.workspace.ledger)
        self.messages.show_notice(Notice(text, "warning", (tr("See Why"), show)))

    def _show_unreadable(
        self,
        error: WordspreadError,
        paths: Sequence[Path],
        settings: ReadSettings,
        name: str | None,
    ) -> None:
        again = partial(self.ask, paths, settings, name)
        self.messages.show_notice(Notice.of(error, (tr("Back to the Preview…"), again)))

    def _tick_back_in(self, file: Document, _: bool) -> None:
        """Read a skipped file after all.

        A corpus never changes under its runs, so its files are added again, with this one.
        """
        study, corpus = self.session.browser.study, self.session.browser.corpus
        if study is not None and corpus is not None:
            names = {one.id: one.name for one in self.session.browser.corpora}
            name = unused_name(names[corpus.whole_id], names.values())
            self.session.jobs.start(
                partial(unstoppable, partial(study.paths, corpus)),
                partial(self.ask, settings=with_file(corpus.settings, file.name, True), name=name),
                lambda error: self.messages.show_notice(Notice.of(error)),
            )
