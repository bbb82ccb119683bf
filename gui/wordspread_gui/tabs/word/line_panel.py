"""The concordance with its tools, and the wider context under it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from wordspread.core.progress import StopFlag
from wordspread.core.wording import counted, tr
from wordspread.uses.concordance import Concordance, Use
from wordspread.uses.ordering import FIELD
from wordspread_gui.background.jobs import Jobs, Latest
from wordspread_gui.preferences.theme import Colours
from wordspread_gui.tabs.word.context_pane import ContextPane
from wordspread_gui.tabs.word.line_table import LineTable
from wordspread_gui.tabs.word.listing import Listing
from wordspread_gui.widgets.choices import choices, choose, offer
from wordspread_gui.widgets.controls import action_button, button, label
from wordspread_gui.widgets.layouts import column, grow, halves, let_shrink, row

_ORDERS = {
    "": tr("Corpus order"),
    "right": tr("Right context"),
    "left": tr("Left context"),
    "node": tr("Node"),
    "typicality": tr("Typicality"),
    "cluster": tr("Cluster"),
    "label": tr("Label"),
    "document": tr("Document"),
}


def _around(lines: Concordance, place: int, _: StopFlag) -> tuple[Use, str, str]:
    return lines.take([place]).lines()[0], *lines.context(place)


class LinePanel(QWidget):
    """The concordance, with its sorting and the context of the selected line."""

    def __init__(self, listing: Listing, jobs: Jobs, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._listing = listing
        self._reading = Latest(jobs, self._show_context, listing.failed.emit)
        self._opening = QTimer(self, singleShot=True)
        self._opening.timeout.connect(self._read_context)
        self.table, self.context = LineTable(listing), ContextPane()
        self.table.addActions([actions[name] for name in ("label", "nearest", "name_cluster")])
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.count = label(role="heading")
        let_shrink(self.count)
        self.show_all = button(tr("Show all"), actions["all_lines"].trigger, "link")
        self.order = choices(_ORDERS, tr("The order before this one breaks its ties."))
        self.order.setAccessibleName(tr("Sort by"))
        self.order.setMinimumContentsLength(10)
        titles = {"outliers": tr("Outliers"), "nearest": tr("Nearest"), "label": tr("Label…")}
        self.buttons = {name: action_button(actions[name], text) for name, text in titles.items()}
        sort = label(tr("Sort"), "muted"), self.order
        tools = row(grow(self.count), self.show_all, 6, *sort, *self.buttons.values())
        self.splitter = halves(self.table, self.context, (1000, 1), handle=4)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setChildrenCollapsible(False)
        self.context.hide()
        self.setLayout(column(tools, grow(self.splitter), spacing=4))
        self.order.activated.connect(lambda: listing.sort(self.order.currentData() or None))
        listing.listed.connect(self._show_count)
        listing.selected.connect(self._selected)
        self._show_count()

    def set_colours(self, colours: Colours) -> None:
        self.table.lines.colours = self.context.colours = colours
        self._selected()

    def offer_fields(self, fields: list[str]) -> None:
        offer(self.order, _ORDERS | {FIELD + name: name for name in fields if name != "file"})
        self._show_count()

    def _show_count(self) -> None:
        listing = self._listing
        text = (
            counted("%n line(s)", len(listing.rows)) if listing.lines is not None else tr("Lines")
        )
        text = f"{listing.subset.title}: {text}" if listing.subset else text
        if 1 < len(listing.selection) != len(listing.rows):
            text += tr(", {:,} selected").format(len(listing.selection))
        self.count.setText(text + (tr(". Sorting…") if listing.sorting else ""))
        self.show_all.setVisible(listing.subset is not None)
        self.order.setItemText(0, tr("As listed") if listing.subset else _ORDERS[""])
        key = next(iter(listing.keys), "").removeprefix("-")
        choose(self.order, key, key.removeprefix(FIELD))

    def _selected(self) -> None:
        listing = self._listing
        self._show_count()
        self._opening.stop()
        if listing.lines is None or len(listing.selection) != 1:
            self._reading.cancel()
            self.context.hide()
        elif self.context.isVisible() or not QApplication.mouseButtons():
            self._read_context()
        else:  # It would open under the pointer, and take the second click of a double one.
            self._opening.start(QApplication.doubleClickInterval())

    def _read_context(self) -> None:
        if (lines := self._listing.lines) is not None:
            self._reading.start(partial(_around, lines, int(self._listing.selection[0])))

    def _show_context(self, found: tuple[Use, str, str]) -> None:
        self.context.show()
        self.splitter.refresh()
        self.context.show_use(*found)
        self.table.scrollTo(self.table.currentIndex())
