"""Open a study in a process of its own, visit each tab, and print what is wrong with its words."""

import json
import re
import sys
from pathlib import Path


def main():
    from wordspread_gui.app import show_window, start_qt

    app = start_qt()
    from driver import Driver
    from PySide6.QtWidgets import QAbstractButton, QLabel, QPushButton, QWidget
    from pytestqt.qt_compat import qt_api
    from pytestqt.qtbot import QtBot

    from wordspread_gui.shell.workspace import TABS

    qt_api.set_qt_api("pyside6")
    window, english, clipped = show_window(app), set(), set()
    user = Driver(QtBot(None), window)
    window.resize(1358, 728)
    user.drop(Path(sys.argv[1]))
    for name in TABS:
        user.wait_idle()
        user.command(name)
        user.wait_idle()
        user.qtbot.wait(50)
        for one in window.findChildren(QWidget):
            if isinstance(one, QLabel | QAbstractButton) and one.isVisible() and one.text():
                if re.search(
                    r"\b(the|of|is|to|and|not) [a-z]{2}"
                    + "|[a-z]{3}" * (not isinstance(one, QLabel)),
                    one.text(),
                ):
                    english.add(one.text())
                wraps = isinstance(one, QLabel) and one.wordWrap()
                needed = one.heightForWidth(one.width()) if wraps else one.sizeHint().width()
                if isinstance(one, QPushButton):  # Its hint is never under 80 pixels.
                    needed = one.fontMetrics().horizontalAdvance(one.text())
                if needed > (one.height() if wraps else one.width()) + 1:
                    clipped.add(one.text())
    user.drop(Path("absent.wordspread").absolute())
    user.wait(lambda: user.message)
    seen = {"tabs": list(TABS.values()), "english": [*english], "clipped": [*clipped]}
    seen |= {"message": user.message, "least_width": window.minimumSizeHint().width()}
    window.close()
    json.dump(seen, sys.stdout)


if __name__ == "__main__":
    main()
