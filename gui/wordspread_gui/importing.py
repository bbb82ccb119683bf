"""The ways into the import dialog, and what is said once the text is in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordspread.errors import WordspreadError
from wordspread.records import Document
from wordspread.settings import ReadSettings
from wordspread_gui.helper import unstoppable
from wordspread_gui.import_dialog import ImportDialog, with_file
from wordspread_gui.message_bar import MessageBar
from wordspread_gui.notice import Notice
from wordspread_gui.session import Session
from wordspread_gui.workspace import Workspace


class Importing:
    def __init__(
        self, window: QWidget, session: Session, workspace: Workspace, messages: MessageBar
    ) -> None:
        self.window, self.session = window, session
        self.workspace, self.messages = workspace, messages
        session.skipped_files.connect(self._show_skipped)
        session.unreadable.connect(self._show_unreadable)
        for files in (workspace.ledger.files, workspace.corpus.files):
            files.model.ticked.connect(self._tick_back_in)

    def ask(self, paths: Sequence[Path], settings: ReadSettings) -> None:
        def add(chosen: ReadSettings, name: str | None, language: str) -> None:
            self.workspace.settings.set_language(language)  # Start may be pressed meanwhile.
            self.session.add(paths, name, chosen)

        self.messages.dismiss()
        if self.session.free():
            ImportDialog(self.window, self.session.jobs, paths, settings, add)

    def _show_skipped(self, text: str) -> None:
        show = partial(self.workspace.tabs.setCurrentWidget, self.workspace.ledger)
        self.messages.show_notice(Notice(text, "warning", ("See Why", show)))

    def _show_unreadable(
        self, error: WordspreadError, paths: Sequence[Path], settings: ReadSettings
    ) -> None:
        again = partial(self.ask, paths, settings)
        self.messages.show_notice(Notice.of(error, ("Back to the Preview…", again)))

    def _tick_back_in(self, file: Document, _: bool) -> None:
        """A corpus never changes under its runs, so its files are added again, with this one."""
        study, corpus = self.session.browser.study, self.session.browser.corpus
        if study is not None and corpus is not None:
            self.session.jobs.start(
                partial(unstoppable, partial(study.paths, corpus)),
                partial(self.ask, settings=with_file(corpus.settings, file.name, True)),
                lambda error: self.messages.show_notice(Notice.of(error)),
            )
