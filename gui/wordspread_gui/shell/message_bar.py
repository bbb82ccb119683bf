"""Problems and notes, each with its next step, in a strip that blocks nothing."""

from PySide6.QtWidgets import QFrame

from wordspread.core.wording import tr
from wordspread_gui.state.notice import Notice
from wordspread_gui.widgets.controls import button, label, restyle, selectable
from wordspread_gui.widgets.layouts import grow, row


class MessageBar(QFrame):
    """The strip that shows one notice, with its next step."""

    def __init__(self) -> None:
        super().__init__()
        self.notice: Notice | None = None
        self.text = selectable(label(wrap=True))
        self.action = button("", self._act)
        self.action.hide()
        self.setLayout(
            row(
                grow(self.text),
                self.action,
                button(tr("Dismiss"), self.dismiss, "link"),
                spacing=12,
                margin=(14, 6, 14, 6),
            )
        )
        self.hide()

    def show_notice(self, notice: Notice) -> None:
        if not notice.text:
            if self.notice is not None and self.notice.topic == notice.topic:
                self.dismiss()
            return
        self.notice = notice
        self.text.setText(notice.text)
        self.action.setText(notice.action[0] if notice.action else "")
        self.action.setVisible(notice.action is not None)
        restyle(self, "role", notice.level)
        self.show()

    def dismiss(self) -> None:
        self.notice = None
        self.hide()

    def _act(self) -> None:
        notice = self.notice
        self.dismiss()
        if notice is not None and notice.action is not None:
            notice.action[1]()
