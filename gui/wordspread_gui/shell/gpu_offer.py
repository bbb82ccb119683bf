"""Say that the computer's NVIDIA card could be used, and fetch what that takes."""

from functools import partial
from importlib.metadata import version

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from wordspread.core.errors import WordspreadError
from wordspread.core.names import describe_bytes
from wordspread.core.progress import Progress
from wordspread.core.wording import tr
from wordspread.vectors import cuda_build
from wordspread_gui.background.jobs import Latest
from wordspread_gui.dialogs.common import Question, paragraph
from wordspread_gui.shell.message_bar import MessageBar
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.session import Session
from wordspread_gui.widgets.controls import label, show_progress

_MOST_MENTIONS = 3
"""After so many starts, only the Help menu makes the offer."""


class GpuOffer:
    """The notice and the dialogs of Help › Use the GPU."""

    def __init__(
        self, parent: QWidget, session: Session, messages: MessageBar, command: QAction
    ) -> None:
        self._parent, self._session, self._messages = parent, session, messages
        self._command = command
        self._card: cuda_build.Card | None = None
        self.slots = {"gpu": self._ask}
        command.setVisible(False)

    def look_for_a_card(self) -> None:
        self._session.jobs.start(
            lambda _: cuda_build.unused_card(), self._found, self._session.report
        )

    def _found(self, card: cuda_build.Card | None) -> None:
        self._card = card
        self._command.setVisible(card is not None)
        if card is None or self._messages.notice is not None:
            return
        key = f"gpu_mentions/{version('torch')}"  # A newer PyTorch must be fetched again.
        mentions = int(str(QSettings().value(key, 0)))
        if mentions < _MOST_MENTIONS:
            QSettings().setValue(key, mentions + 1)
            text = tr("Wordspread could use this computer’s {}, and measure much faster.")
            action = tr("Use the GPU…"), self._ask
            self._messages.show_notice(Notice(text.format(card.name), action=action))

    def _ask(self) -> None:
        if (card := self._card) is None:
            return
        headline = tr("Use the {}?").format(card.name)
        if cuda_build.folder() is None:
            command = cuda_build.install_command(card.build)
            text = tr("Close Wordspread, and run this in a terminal:")
            copy = {tr("Copy"): partial(QApplication.clipboard().setText, command)}
            Question(self._parent, headline, [paragraph(text), paragraph(command)], copy)
            return
        text = tr(
            "This downloads about 3 GB from pytorch.org, the makers of the library that runs the "
            "model, and needs {} free. If it fails, Wordspread goes on working as it does now."
        ).format(describe_bytes(cuda_build.NEEDED_BYTES))
        Question(self._parent, headline, [paragraph(text)], {tr("Download"): self._fetch})

    def _fetch(self) -> None:
        said, bar = label(role="muted", wrap=True), QProgressBar(textVisible=False, maximum=0)
        dialog = Question(
            self._parent, tr("Preparing the GPU"), [said, bar], {}, leave=tr("Cancel")
        )

        def progressed(progress: Progress) -> None:
            said.setText(progress.stage)
            show_progress(bar, progress)

        def ended(error: WordspreadError | None) -> None:
            dialog.accept()
            if error is None:
                self._found(None)
                self._session.say(tr("The GPU is ready. Start Wordspread again to use it."))
            else:
                self._session.report(error)

        work = Latest(self._session.jobs, ended, ended, progressed=progressed)
        dialog.rejected.connect(lambda: work.cancel())
        work.start(cuda_build.fetching)
