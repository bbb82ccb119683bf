"""`wordspread-gui`. Qt is imported late, since helper processes import this module again."""

import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wordspread.core import crash_log, systems

if TYPE_CHECKING:
    from PySide6.QtCore import QMessageLogContext, QtMsgType
    from PySide6.QtWidgets import QApplication

    from wordspread_gui.shell.window import Window

NO_DISPLAY = 3
"""The exit status when no window can open."""

_INSTEAD = "The command line works without one: try `wordspread --help`."
_LIBRARIES = (
    "On Debian and Ubuntu, packaging/system-packages.sh installs the libraries that Qt needs."
)


class _Command(click.Command):
    def main(self, *args: Any, **options: Any) -> Any:
        options["windows_expand_args"] = False  # It would open a1.wordspread for a[1].wordspread.
        return super().main(*args, **options)


@click.command(cls=_Command, context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("study", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--sample", is_flag=True, help="Measure the State of the Union addresses since 2010.")
@click.version_option(package_name="wordspread")
def main(study: Path | None, sample: bool) -> None:
    """Open the Wordspread window, with STUDY if one is named."""
    systems.supply_missing_streams()
    crash_log.watch()
    app = start_qt()
    window = show_window(app)
    if sample:
        window.session.try_sample(study)
    elif study is not None:
        window.session.open(study)
    window.gpu_offer.look_for_a_card()
    sys.exit(app.exec())


def show_window(app: "QApplication") -> "Window":
    gc.disable()  # Importing makes many objects and no garbage.
    # sqlite-utils would spend half a second on pandas, which the window never uses.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    from pyqtgraph.util.garbage_collector import GarbageCollector
    from PySide6.QtCore import QTimer

    from wordspread_gui.shell.window import Window

    window = Window()
    sys.excepthook = window.show_crash
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close))
    window.show()
    sys.setswitchinterval(0.001)  # Qt calls into Python often, and must not wait for a job.
    gc.freeze()  # Walking the libraries' objects again would take a tenth of a second.
    # It collects on this thread only, since a widget must not be finalised on another. Its timer
    # also lets Python run the signal handlers.
    app.setProperty("collector", GarbageCollector(interval=0.5))
    return window


def start_qt() -> "QApplication":
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        click.echo(f"There is no display, so the window cannot open. {_INSTEAD}", err=True)
        sys.exit(NO_DISPLAY)
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        click.echo(f"The window cannot open ({error}). {_LIBRARIES}", err=True)
        sys.exit(NO_DISPLAY)
    from wordspread_gui.preferences.language import choose_language

    qInstallMessageHandler(_explain_abort)
    app = QApplication(["wordspread"])
    qInstallMessageHandler(None)
    app.setOrganizationName("Wordspread")
    app.setApplicationName("Wordspread")
    app.setDesktopFileName("wordspread")
    choose_language(app)
    return app


def _explain_abort(kind: "QtMsgType", _: "QMessageLogContext", __: str) -> None:
    """Say why the window cannot open, where Qt would abort without a word."""
    if kind.name == "QtFatalMsg":
        click.echo(
            f"The window cannot open: the display does not answer, or Qt lacks a system library. "
            f"{_LIBRARIES} {_INSTEAD.replace('without one', 'without a display')}",
            err=True,
        )
        os._exit(NO_DISPLAY)
