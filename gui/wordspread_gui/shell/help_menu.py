"""What the Help menu opens, and the menus for the look and the language."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from wordspread.core.wording import LANGUAGES, tr
from wordspread_gui.dialogs.crash_dialog import show_crash_log
from wordspread_gui.dialogs.doctor_dialog import DoctorDialog
from wordspread_gui.dialogs.manual import Manual
from wordspread_gui.dialogs.model_dialog import ModelDialog
from wordspread_gui.preferences import language
from wordspread_gui.preferences.theme import APPEARANCES, Theme
from wordspread_gui.shell import help_texts
from wordspread_gui.state.session import Session

# In both languages, since it is read by someone who may not know the present one.
_RESTART = (
    "The language changes when Wordspread is next started. 言語は次回の起動時に切り替わります。"
)


def _add_choice(
    parent: QMenu, title: str, titles: Mapping[str, str], now: str, choose: Callable[[str], object]
) -> None:
    menu, group = parent.addMenu(title), QActionGroup(parent)
    for value, text in titles.items():
        action = group.addAction(menu.addAction(text))
        action.setCheckable(True)
        action.setChecked(value == now)
        action.triggered.connect(lambda _=False, chosen=value: choose(chosen))


class Help:
    """The commands of the Help menu, and the menus for the look and the language."""

    def __init__(
        self, parent: QWidget, session: Session, theme: Theme, view: QMenu, page: Callable[[], str]
    ) -> None:
        """Add the menus for the look and the language.

        `page` gives the manual's page for the open tab.
        """
        self._parent, self._session, self._theme = parent, session, theme
        self.manual: Manual | None = None
        self.slots: dict[str, Callable[[], object]] = {
            "manual": lambda: self._open(page()),
            "tutorial": partial(self._open, "tutorial"),
            "cite": partial(self._open, "publish", "#how-to-cite"),
            "help": partial(help_texts.show_help, parent),
            "about": partial(help_texts.show_about, parent),
            "doctor": partial(DoctorDialog, parent, session.jobs),
            "crash_log": partial(show_crash_log, parent),
            "models": partial(ModelDialog, parent, session.jobs),
        }
        _add_choice(view, tr("&Appearance"), APPEARANCES, theme.appearance, theme.choose)
        languages = {"": tr("Follow the System")} | LANGUAGES
        _add_choice(view, "La&nguage / 言語", languages, language.chosen_language(), self._speak)

    def _speak(self, chosen: str) -> None:
        language.remember_language(chosen)
        self._session.say(_RESTART)

    def _open(self, page: str, section: str = "") -> None:
        if self.manual is None:
            self.manual = Manual(self._parent)
            self.manual.set_colours(self._theme.colours)
            self._theme.changed.connect(self.manual.set_colours)
            self._session.closing.connect(self.manual.close)
        self.manual.turn_to(f"{page}.md{section}")
        self.manual.show()
        self.manual.raise_()
        self.manual.activateWindow()
