"""The interface's language. It is set before the engine, which reads it once, is imported."""

import os

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, QTranslator
from PySide6.QtWidgets import QApplication

_VARIABLE = "WORDSPREAD_LANGUAGE"


def chosen_language() -> str:
    """Return the language that the user has chosen, or "" for the system's."""
    return str(QSettings().value("language", ""))


def remember_language(language: str) -> None:
    QSettings().setValue("language", language)


def choose_language(app: QApplication) -> None:
    system = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    wanted = os.environ.get(_VARIABLE), chosen_language(), *system
    language = os.environ[_VARIABLE] = next((one for one in wanted if one in ("en", "ja")), "en")
    own = QTranslator(app)  # For Qt's own dialogs and menus.
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if own.load(f"qtbase_{language}", folder):
        app.installTranslator(own)
