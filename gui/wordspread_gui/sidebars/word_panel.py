"""The searchable, sortable word table, and what is known of the selected word."""

import unicodedata

import numpy as np
from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QWidget

from wordspread.analysis.readout import why_not_fitted
from wordspread.analysis.result import Result
from wordspread.core.wording import counted, tr
from wordspread_gui.sidebars.word_model import DIVERSITY, FREQUENCY, WORD, WordModel
from wordspread_gui.widgets.choices import text_field
from wordspread_gui.widgets.controls import label, selectable
from wordspread_gui.widgets.layouts import column, row
from wordspread_gui.widgets.tables import plain_table


class WordPanel(QWidget):
    """The side panel with the table of words."""

    selected = Signal(object)
    activated = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.word: str | None = None
        self._result: Result | None = None
        self._arranging = False
        self.search = text_field(tr("Find a word"), clearable=True)
        self.count = label(role="muted")
        self.model = WordModel()
        self.table = plain_table(tr("Word list"), self.model, wide=WORD)
        header = self.table.horizontalHeader()
        lacking = tr("not measured yet"), tr("split into pieces")
        for place, texts in ((FREQUENCY, [tr("Frequency ▾"), "1,000,000"]), (DIVERSITY, lacking)):
            header.resizeSection(place, max(map(self.fontMetrics().horizontalAdvance, texts)) + 14)
        header.setSortIndicator(FREQUENCY, Qt.SortOrder.DescendingOrder)
        header.setSectionsClickable(True)
        self.details = selectable(label(role="muted", wrap=True))
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.details.setFixedHeight(self.fontMetrics().lineSpacing() * 3 + 4)
        self.details.setMinimumWidth(100)
        top = row(label(tr("Word list"), "heading"), None, self.count)
        self.setLayout(column(4, top, self.search, self.table, self.details))

        header.sortIndicatorChanged.connect(self._sort)
        self.table.typed.connect(self._begin_search)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.activate)
        self.table.selectionModel().currentRowChanged.connect(self._row_chosen)
        self.table.doubleClicked.connect(
            lambda index: self.activated.emit(self.model.word(index.row()))
        )

    def show_result(self, result: Result | None) -> None:
        self._result = result
        self.model.show_result(result)
        self._show_selection(scroll=False)

    def select(self, word: str | None) -> None:
        """Select a word from another view. A search that hides the word is cleared."""
        if word is not None and self._query().lower() not in word.lower():
            self.word = word  # Or clearing would select the last word once more.
            self.search.clear()
        self._set_word(word)

    def focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def activate(self) -> None:
        """Open the selected word or, where the search finds none, its text as a phrase."""
        if word := self.word or self._query():
            self.activated.emit(word)

    def _set_word(self, word: str | None) -> None:
        self.word = word
        self._show_selection(scroll=True)
        self.selected.emit(word)

    def _begin_search(self, text: str) -> None:
        self.search.setFocus()
        self.search.setText(text)

    def _query(self) -> str:
        return unicodedata.normalize("NFC", self.search.text().strip()).replace("’", "'")

    def _search(self) -> None:
        query = self._query()
        self.model.search(query)
        best = self.word
        if query:
            exact = [word for word in (query, query.lower()) if self.model.id_of(word) is not None]
            first = (self.model.word(row) for row in range(min(len(self.model.rows), 500)))
            starting = [word for word in first if word.lower().startswith(query.lower())]
            best = next(
                iter(exact + starting), self.model.word(0) if self.model.rows.size else None
            )
        self._set_word(best)

    def _sort(self, place: int, order: Qt.SortOrder) -> None:
        self.model.sort(place, order)
        self._show_selection(scroll=False)
        self.table.scrollToTop()

    def _row_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and not self._arranging:
            self._set_word(self.model.word(index.row()))

    def _show_selection(self, *, scroll: bool) -> None:
        word = self.model.id_of(self.word)
        rows = np.flatnonzero(self.model.rows == (-1 if word is None else word))
        self._arranging = True
        self.table.setAutoScroll(scroll)
        if rows.size:
            self.table.selectRow(int(rows[0]))
            if scroll:
                self.table.scrollTo(self.model.index(int(rows[0]), WORD))
        else:
            self.table.selectionModel().clear()
        self.table.setAutoScroll(True)
        self._arranging = False
        shown, total = len(self.model.rows), len(self.model.table or ())
        self.count.setText(
            tr("{:,} of {:,}").format(shown, total)
            if shown < total
            else f"{total:,}"
            if total
            else ""
        )
        if word is not None and self._result is not None:
            self.details.setText(_describe(self._result, word))
        elif total and not shown:
            self.details.setText(tr("No word in this corpus contains “{}”.").format(self._query()))
        else:
            self.details.setText(
                tr("“{}” is not in this corpus.").format(self.word) if self.word and total else ""
            )


def _describe(result: Result, word: int) -> str:
    table, fit = result.table, result.fit
    documents = counted("%n document(s)", int(table.vocabulary.documents[word]))
    text = tr("“{}”: {} in {}").format(
        table.words[word], counted("%n use(s)", int(table.frequency[word])), documents
    )
    if fit is None:
        return tr("{}.").format(text)
    text += tr(", {:,} measured.").format(table.uses[word])
    reason = why_not_fitted(table, fit, word)
    return (
        text
        if reason is None
        else tr("{} The selected run does not plot it: {}.").format(text, reason)
    )
