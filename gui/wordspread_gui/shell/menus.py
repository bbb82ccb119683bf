"""Every action, with its menu entry and its shortcut."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from wordspread.core.wording import tr

SCALES = ("per_million", "shared_words", "relative")
# Each entry is the action's name, its text and its shortcut. None is a separator.
_MENUS: dict[str, list[tuple[str, str, str] | None]] = {
    tr("&File"): [
        ("new", tr("&New Study"), "Ctrl+N"),
        ("open", tr("&Open Study…"), "Ctrl+O"),
        ("export_study", tr("Save a &Copy…"), "Ctrl+Shift+S"),
        ("export_bare_study", tr("Save a Copy Without &Vectors…"), ""),
        ("salvage", tr("S&alvage a Damaged Study…"), ""),
        None,
        ("add_folder", tr("Add a &Folder of Text…"), "Ctrl+D"),
        ("add_files", tr("Add &Text Files or Archives…"), "Ctrl+T"),
        ("sample", tr("Try the &Sample"), ""),
        ("long_sample", tr("Try the Sample Since &1790"), ""),
        None,
        ("export_figure", tr("Export the Fi&gure…"), "Ctrl+E"),
        ("export_fits", tr("Export a Table of the Fits for a Pa&per…"), ""),
        ("export_words", tr("Export the &Words…"), "Ctrl+Shift+E"),
        ("export_chart", tr("Export the C&hart in View…"), ""),
        ("export_numbers", tr("Export the Table &in View…"), ""),
        ("export_bins", tr("Export the &Bins…"), ""),
        ("export_files", tr("Export the &List of Files…"), ""),
        ("export_documents", tr("Export the List of &Documents…"), ""),
        None,
        ("report", tr("Write a &Report…"), "Ctrl+P"),
        None,
        ("quit", tr("&Quit"), "Ctrl+Q"),
    ],
    tr("&Edit"): [
        ("undo", tr("&Undo the Last Label"), "Ctrl+Z"),
        ("redo", tr("Re&do It"), "Ctrl+Shift+Z"),
        None,
        ("find", tr("&Find a Word"), "Ctrl+F"),
        ("copy_fit", tr("&Copy the Result"), "Ctrl+Shift+C"),
        ("copy_fits", tr("Copy the Fits as a &Table"), ""),
        ("copy_figure", tr("Copy the Fi&gure"), ""),
        None,
        ("rename", tr("Re&name…"), "F2"),
        ("remove", tr("&Remove…"), ""),
    ],
    tr("&Corpus"): [
        ("subcorpus", tr("&Choose a Subcorpus…"), ""),
        ("split", tr("&Split by a Field…"), ""),
        ("metadata", tr("Add &Metadata from a Table…"), ""),
    ],
    tr("&Run"): [
        ("start", tr("&Start"), "Ctrl+R"),
        ("pause", tr("&Pause"), "Ctrl+."),
        ("again", tr("Measure &Again"), ""),
        ("drop_vectors", tr("Drop the Run’s &Vectors…"), ""),
        None,
        ("other_model", tr("Use Another &Model…"), ""),
        ("models", tr("&Downloaded Models…"), ""),
        ("train", tr("&Train a Lexeme Model…"), ""),
        None,
        ("filter", tr("Filter the &Words of the Fit…"), ""),
        ("reset_fit", tr("Reset the &Fit Options"), ""),
    ],
    tr("E&xperiments"): [
        ("queue_one", tr("&Queue This Run"), ""),
        ("queue_sizes", tr("The Six Model &Sizes…"), ""),
        ("queue_shuffled", tr("The Shuffled &Control"), ""),
        ("queue_field", tr("A Run for Each Author, Year, Folder or &File…"), ""),
        ("queue_layers", tr("A Run for Each &Layer…"), ""),
        ("queue_equal", tr("Corpora Cut to the Same Si&ze…"), ""),
        None,
        ("queue_start", tr("&Resume the Queue"), ""),
        ("queue_up", tr("Move &Up"), ""),
        ("queue_down", tr("Move &Down"), ""),
        ("queue_retry", tr("Tr&y the Failed Runs Again"), ""),
        ("queue_remove", tr("Re&move from the Queue"), ""),
        ("queue_show", tr("&Overlay Its Experiment"), ""),
        None,
        ("wordnet", tr("Dictionary Test with &WordNet…"), ""),
        ("senses", tr("Dictionary Test with a &Table…"), ""),
    ],
    tr("&Word"): [
        ("search", tr("&Search the Corpus"), "Ctrl+K"),
        ("back", tr("&Back to the Last Search"), "Alt+Left"),
        ("second", tr("&Compare With…"), ""),
        ("resample", tr("Draw &Another Sample…"), ""),
        ("cuts", tr("Score the Sentence’s Cut &Points…"), ""),
        None,
        ("outliers", tr("List the &Outliers"), ""),
        ("nearest", tr("List the &Nearest Uses"), ""),
        ("all_lines", tr("List All the L&ines"), ""),
        None,
        ("label", tr("&Label the Selected Uses…"), "Ctrl+Shift+L"),
        ("name_cluster", tr("Name &Their Cluster…"), ""),
        None,
        ("export_lines", tr("&Export the Lines…"), ""),
        ("export_map", tr("Export the &Map…"), ""),
        ("export_dendrogram", tr("Export the &Dendrogram…"), ""),
        ("export_clusters", tr("Export the Cl&usters…"), ""),
        ("export_vectors", tr("Export the &Vectors…"), ""),
        ("export_durel", tr("Export Uses for &Rating…"), ""),
    ],
    tr("&Senses"): [
        ("show_senses", tr("&Label the Doubtful Uses"), "Ctrl+J"),
        ("new_sense", tr("Give This Use a &New Sense…"), ""),
        ("skip_use", tr("S&kip This Use"), ""),
        ("misfits", tr("List the Uses That &Fit No Sense"), ""),
        ("measure_uses", tr("Measure the Remaining &Uses"), ""),
        None,
        ("rename_sense", tr("&Rename or Merge a Sense…"), ""),
        ("split_sense", tr("S&plit a Sense…"), ""),
        ("sense_shares", tr("Senses by &Time or Field"), ""),
        None,
        ("show_collocates", tr("&Collocates and Nearest Words"), ""),
        None,
        ("export_senses", tr("&Export Every Use’s Sense…"), ""),
        ("export_sense_summary", tr("Export a &Summary of the Senses…"), ""),
        ("export_collocates", tr("Export the C&ollocates…"), ""),
        ("export_nearest", tr("Export the Nearest &Words…"), ""),
    ],
    tr("&Time"): [
        ("find_changes", tr("&What Changed?"), ""),
        None,
        ("export_time_line", tr("Export the Whole &Time Line…"), ""),
        ("export_changes", tr("Export the &Changes…"), ""),
    ],
    tr("R&atings"): [
        ("ratings_file", tr("Import a &Table or an Archive…"), ""),
        ("ratings_folder", tr("Import a DURel or DWUG &Folder…"), ""),
        ("ratings_options", tr("Reading &Options…"), ""),
        None,
        ("export_agreement", tr("Export the &Agreement…"), ""),
        ("export_pairs", tr("Export the &Pairs…"), ""),
        ("export_scatter", tr("Export the &Scatter…"), ""),
        ("export_tanglegram", tr("Export the Tan&glegram…"), ""),
        ("export_rated_clusters", tr("Export the Periods and &Clusters…"), ""),
    ],
    tr("&View"): [
        ("law", tr("&Law"), "Ctrl+1"),
        ("word", tr("&Word"), "Ctrl+2"),
        ("time_line", tr("Time Li&ne"), "Ctrl+3"),
        ("compare", tr("Co&mpare"), "Ctrl+4"),
        ("ratings", tr("Ra&tings"), "Ctrl+5"),
        ("experiments", tr("&Experiments"), "Ctrl+6"),
        ("checks", tr("C&hecks"), "Ctrl+7"),
        ("ledger", tr("Le&dger"), "Ctrl+8"),
        ("corpus", tr("&Corpus"), "Ctrl+9"),
        ("sides", tr("&Side Panels"), "F9"),
        None,
        ("per_million", tr("&Frequency per Million"), ""),
        ("shared_words", tr("Only the Words That All Runs Ha&ve"), ""),
        ("relative", tr("Diversity &as an Index, Not as m and κ"), ""),
        None,
        ("zoom_in", tr("Zoom &In"), "Ctrl++"),
        ("zoom_out", tr("Zoom &Out"), "Ctrl+-"),
        ("zoom_reset", tr("&Reset Zoom"), "Ctrl+0"),
        None,
        ("pin", tr("&Pin or Unpin the Selected Word"), "Ctrl+L"),
        ("unpin", tr("&Unpin All"), ""),
        None,
    ],
    tr("&Help"): [
        ("manual", tr("&Manual for This Tab"), "F1"),
        ("tutorial", tr("&Tutorial"), ""),
        ("help", tr("&How to Read the Plot"), "Shift+F1"),
        None,
        ("doctor", tr("Check This &Computer…"), ""),
        ("gpu", tr("Use the &GPU…"), ""),
        ("crash_log", tr("Crash &Log…"), ""),
        ("cite", tr("How to C&ite"), ""),
        ("about", tr("&About Wordspread"), ""),
    ],
}
_HINTS = {
    "back": tr("Back to the last search."),
    "second": tr("Put another word, or this word in another corpus, on the same map."),
    "outliers": tr(
        "The mapped uses that are least like any other: candidates for unlisted senses "
        "and figurative uses."
    ),
    "nearest": tr("The mapped uses that are most like the selected line."),
    "find_changes": tr("Rank all words by how much their use changed through these periods."),
    "label": tr("Write a label on the selected lines. It is saved in the study."),
}


def build_menus(window: QMainWindow) -> tuple[dict[str, QAction], dict[str, QMenu]]:
    actions, menus = {}, {}
    for title, entries in _MENUS.items():
        menus[title] = menu = window.menuBar().addMenu(title)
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
    for name in ("sides", "relative"):
        actions[name].setChecked(True)
    return actions, menus
