"""Every action, with its menu entry and its shortcut."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

# Each entry is the action's name, its text and its shortcut. None is a separator.
_MENUS: dict[str, list[tuple[str, str, str] | None]] = {
    "&File": [
        ("new", "&New Study", "Ctrl+N"),
        ("open", "&Open Study…", "Ctrl+O"),
        ("export_study", "Save a &Copy…", "Ctrl+Shift+S"),
        None,
        ("add_folder", "Add a &Folder of Text…", "Ctrl+D"),
        ("add_files", "Add &Text Files or Archives…", "Ctrl+T"),
        ("sample", "Try the &Sample", ""),
        None,
        ("export_figure", "Export the Fi&gure…", "Ctrl+E"),
        ("export_words", "Export the &Words…", "Ctrl+Shift+E"),
        ("export_bins", "Export the &Bins…", ""),
        ("export_files", "Export the &List of Files…", ""),
        ("export_documents", "Export the List of &Documents…", ""),
        None,
        ("quit", "&Quit", "Ctrl+Q"),
    ],
    "&Edit": [
        ("find", "&Find a Word", "Ctrl+F"),
        ("copy_fit", "&Copy the Result", "Ctrl+Shift+C"),
        None,
        ("rename", "Re&name…", "F2"),
        ("remove", "&Remove…", ""),
    ],
    "&Corpus": [
        ("subcorpus", "&Choose a Subcorpus…", ""),
        ("split", "&Split by a Field…", ""),
        ("metadata", "Add &Metadata from a Table…", ""),
    ],
    "&Run": [
        ("start", "&Start", "Ctrl+R"),
        ("pause", "&Pause", "Ctrl+."),
        None,
        ("other_model", "Use Another &Model…", ""),
        ("filter", "Filter the &Words of the Fit…", ""),
        ("reset_fit", "Reset the &Fit Options", ""),
    ],
    "&View": [
        ("law", "&Law", "Ctrl+1"),
        ("ledger", "Le&dger", "Ctrl+2"),
        ("corpus", "&Corpus", "Ctrl+3"),
        None,
        ("zoom_in", "Zoom &In", "Ctrl++"),
        ("zoom_out", "Zoom &Out", "Ctrl+-"),
        ("zoom_reset", "&Reset Zoom", "Ctrl+0"),
        None,
        ("pin", "&Pin or Unpin the Selected Word", "Ctrl+L"),
        ("unpin", "&Unpin All", ""),
        None,
    ],
    "&Help": [("help", "&How to Read the Plot", "F1"), ("about", "&About Wordspread", "")],
}


def build_menus(window: QMainWindow) -> tuple[dict[str, QAction], dict[str, QMenu]]:
    actions, menus = {}, {}
    for title, entries in _MENUS.items():
        menus[title.replace("&", "")] = menu = window.menuBar().addMenu(title)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
                continue
            name, text, shortcut = entry
            actions[name] = menu.addAction(text)
            actions[name].setShortcut(QKeySequence(shortcut))
    return actions, menus
