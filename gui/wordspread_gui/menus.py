"""Every action, with its menu entry and its shortcut."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

SCALES = ("per_million", "shared_words", "relative")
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
        ("export_chart", "Export the C&hart in View…", ""),
        ("export_numbers", "Export the Chart’s Nu&mbers…", ""),
        ("export_bins", "Export the &Bins…", ""),
        ("export_files", "Export the &List of Files…", ""),
        ("export_documents", "Export the List of &Documents…", ""),
        None,
        ("report", "Write a &Report…", "Ctrl+P"),
        None,
        ("quit", "&Quit", "Ctrl+Q"),
    ],
    "&Edit": [
        ("undo", "&Undo the Last Label", "Ctrl+Z"),
        ("redo", "Re&do It", "Ctrl+Shift+Z"),
        None,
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
    "E&xperiments": [
        ("queue_one", "&Queue This Run", ""),
        ("queue_sizes", "The Six Model &Sizes…", ""),
        ("queue_shuffled", "The Shuffled &Control", ""),
        ("queue_field", "A Run for Each Value of a &Field…", ""),
        ("queue_layers", "A Run for Each &Layer…", ""),
        ("queue_equal", "Corpora Cut to the Same Si&ze…", ""),
        None,
        ("queue_start", "&Resume the Queue", ""),
        ("queue_up", "Move &Up", ""),
        ("queue_down", "Move &Down", ""),
        ("queue_retry", "Tr&y the Failed Runs Again", ""),
        ("queue_remove", "Re&move from the Queue", ""),
        ("queue_show", "&Overlay Its Experiment", ""),
        None,
        ("wordnet", "Dictionary Test with &WordNet…", ""),
        ("senses", "Dictionary Test with a &Table…", ""),
    ],
    "&Word": [
        ("search", "&Search the Corpus", "Ctrl+K"),
        ("back", "&Back to the Last Search", "Alt+Left"),
        ("second", "&Compare With…", ""),
        ("resample", "Draw &Another Sample…", ""),
        None,
        ("outliers", "List the &Outliers", ""),
        ("nearest", "List the &Nearest Uses", ""),
        ("all_lines", "List All the L&ines", ""),
        None,
        ("label", "&Label the Selected Uses…", "Ctrl+Shift+L"),
        ("name_cluster", "Name &Their Cluster…", ""),
        None,
        ("export_lines", "&Export the Lines…", ""),
        ("export_map", "Export the &Map…", ""),
        ("export_dendrogram", "Export the &Dendrogram…", ""),
        ("export_clusters", "Export the Cl&usters…", ""),
        ("export_vectors", "Export the &Vectors…", ""),
        ("export_durel", "Export Uses for &Rating…", ""),
    ],
    "R&atings": [
        ("ratings_file", "Import a &Table or an Archive…", ""),
        ("ratings_folder", "Import a DURel or DWUG &Folder…", ""),
        ("ratings_options", "Reading &Options…", ""),
        None,
        ("export_agreement", "Export the &Agreement…", ""),
        ("export_pairs", "Export the &Pairs…", ""),
        ("export_scatter", "Export the &Scatter…", ""),
        ("export_tanglegram", "Export the Tan&glegram…", ""),
    ],
    "&View": [
        ("law", "&Law", "Ctrl+1"),
        ("word", "&Word", "Ctrl+2"),
        ("compare", "Co&mpare", "Ctrl+3"),
        ("ratings", "Ra&tings", "Ctrl+4"),
        ("experiments", "&Experiments", "Ctrl+5"),
        ("checks", "C&hecks", "Ctrl+6"),
        ("ledger", "Le&dger", "Ctrl+7"),
        ("corpus", "&Corpus", "Ctrl+8"),
        ("sides", "&Side Panels", "F9"),
        None,
        ("per_million", "&Frequency per Million", ""),
        ("shared_words", "Only the Words That All Runs Ha&ve", ""),
        ("relative", "Hei&ghts Relative to the Median", ""),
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
_HINTS = {
    "back": "Back to the last search.",
    "second": "Put another word, or this word in another corpus, on the same map.",
    "outliers": "The mapped uses that are least like any other: candidates for unlisted senses "
    "and figurative uses.",
    "nearest": "The mapped uses that are most like the selected line.",
    "label": "Write a label on the selected lines. It is saved in the study.",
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
            actions[name].setWhatsThis(_HINTS.get(name, ""))
    for name in ("sides", *SCALES):
        actions[name].setCheckable(True)
    actions["sides"].setChecked(True)
    return actions, menus
