"""The Word tab: the search, and the wiring of its summary, its plots and its lines."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction

from wordspread.core.arrays import Ints
from wordspread.core.records import Corpus
from wordspread.core.run_records import Run
from wordspread.core.settings import RunSettings, Unit
from wordspread.core.wording import tr
from wordspread.export.snippets import snippet
from wordspread.study import Study
from wordspread.uses.concordance import Search
from wordspread.uses.query import MAX_QUERY
from wordspread.uses.text import Text
from wordspread_gui.background.loadable import State
from wordspread_gui.plots.base import Plot
from wordspread_gui.preferences.theme import Colours
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.session import Session
from wordspread_gui.state.view import View
from wordspread_gui.tabs.base import Tab
from wordspread_gui.tabs.word import questions
from wordspread_gui.tabs.word.collocates import CollocatesPage
from wordspread_gui.tabs.word.commands import Commands
from wordspread_gui.tabs.word.inquiry import Inquiry, Question
from wordspread_gui.tabs.word.line_model import MAP
from wordspread_gui.tabs.word.line_panel import LinePanel
from wordspread_gui.tabs.word.listing import Listing, Subset
from wordspread_gui.tabs.word.map_panel import MapPanel
from wordspread_gui.tabs.word.mapper import Mapper
from wordspread_gui.tabs.word.sense_commands import SenseCommands
from wordspread_gui.tabs.word.sense_work import SenseWork
from wordspread_gui.tabs.word.senses import SensesPage
from wordspread_gui.tabs.word.summary_card import SummaryCard
from wordspread_gui.widgets.choices import choices, choose, text_field
from wordspread_gui.widgets.controls import action_button, tip
from wordspread_gui.widgets.layouts import column, grow, halves, row

_NO_RUN = tr("The map needs a model. Choose one above, or select a run on the left.")
_SEARCH_TIP = tr(
    "A word or a phrase. * stands for any letters and ? for one; \\* and \\? are the marks."
)


class WordTab(Tab):
    """The tab for studying one word."""

    exports = (
        *("lines", "map", "dendrogram", "clusters", "vectors", "durel"),
        *("senses", "sense_summary", "collocates", "nearest"),
    )
    word_found = Signal(str)
    """A search has found just one of the words that the table lists."""

    def __init__(
        self, session: Session, actions: dict[str, QAction], device: Callable[[], str]
    ) -> None:
        super().__init__()
        self._session, self._actions, self._device = session, actions, device
        self._text: Text | None = None
        self._run: Run | None = None
        self._wanted: tuple[str, bool] | None = None
        self._beside: tuple[str | None, Corpus | None] | None = None
        self._earlier: list[tuple[str, bool, Unit]] = []
        self._corpora: set[tuple[Study | None, int]] = set()
        self._mapped: object = None
        self._sensed: object = None
        self._to_list: Subset | None = None
        self._recalled: dict[str, Any] = {}
        jobs = session.jobs
        self.inquiry, self.listing = Inquiry(jobs, self), Listing(jobs, self)
        session.closing.connect(self.inquiry.preparing.stop)
        self.mapper = Mapper(jobs, session.model_process, self)
        self.commands = Commands(self, session, self.listing, self.mapper)
        self.sense_work, labelling = SenseWork(session, self), self.commands.labelling
        self.sense_commands = SenseCommands(self, session, self.sense_work, self.listing, labelling)
        self.senses = SensesPage(self.sense_work, self.sense_commands, actions)
        self.collocates = CollocatesPage(session, self.sense_work, self.listing)
        self.slots: dict[str, Callable[[], object]] = {
            **self.commands.slots,
            **self.sense_commands.slots,
            **self.collocates.slots,
            "back": self._go_back,
            "second": self._toggle_second,
            "show_senses": lambda: self.plots.show_page(self.senses),
            "show_collocates": lambda: self.plots.show_page(self.collocates),
        }
        hint = tr("Search for a word, a phrase or a pattern, and press Enter")
        self.search = text_field(tr("Search the corpus"), hint)
        self.search.setToolTip(tip(_SEARCH_TIP))
        self.search.setMaxLength(MAX_QUERY)
        self.search.setProperty("role", "query")
        self.unit = choices(
            {"form": tr("Forms"), "lemma": tr("Lemmas")}, tr("A lemma finds all its forms.")
        )
        self.unit.setAccessibleName(tr("Search for"))
        self.second = action_button(actions["second"], tr("Compare…"))
        pages = {tr("Senses"): self.senses, tr("Collocates"): self.collocates}
        self.card, self.plots = SummaryCard(), MapPanel(self.mapper, self._describe, pages)
        self.lines = LinePanel(self.listing, jobs, actions)
        parts = halves(self.plots, self.lines, (225, 310))
        back = action_button(actions["back"], tr("‹ Back"))
        self.setLayout(
            column(
                row(back, self.search, self.unit, self.second), self.card, grow(parts), spacing=4
            )
        )
        # The table's selection changes with every key that is pressed there.
        self._later = QTimer(self, singleShot=True, interval=200)
        self._connect()
        self._show_summary()

    def _connect(self) -> None:
        session, commands, legend = self._session, self.commands, self.plots.legend
        self._later.timeout.connect(self._update)
        self.search.returnPressed.connect(lambda: self.ask(self.search.text(), wildcards=True))
        self.unit.activated.connect(lambda: self._update())
        self.inquiry.searched.connect(self._searched)
        self.inquiry.changed.connect(self._show_summary)
        self.inquiry.fields_known.connect(self._offer_fields)
        self.mapper.changed.connect(self._pictured)
        self.listing.selected.connect(lambda: self.plots.select(self.listing.selection))
        for plot in (self.plots.map, self.plots.dendrogram):
            plot.picked.connect(commands.pick)
        legend.group_chosen.connect(commands.list_places)
        legend.use_chosen.connect(lambda place: commands.pick(np.array([place])))
        legend.name_asked.connect(commands.name)
        for view in (legend, self.lines.table, self.lines.context, self.collocates):
            view.word_chosen.connect(self.ask, Qt.ConnectionType.QueuedConnection)
        self.plots.tabs.currentChanged.connect(self._turned)
        self.sense_work.changed.connect(
            lambda: self.lines.table.show_senses(self.sense_work.senses)
        )
        self.senses.use_chosen.connect(self._select_line)
        self.senses.collocate_chosen.connect(self.collocates.list_lines)
        commands.labelling.failed.connect(lambda: self.sense_work.refresh())
        commands.labelling.saved.connect(self._labelled)
        for source in (commands.labelling, self.listing, self.lines.table.lines):
            source.failed.connect(session.report, Qt.ConnectionType.QueuedConnection)
        for refused in (self.mapper.refused, self.lines.table.refused):
            refused.connect(lambda text: session.noticed.emit(Notice(text, "warning")))
        history = commands.labelling.history
        for signal in (
            self.listing.listed,
            self.listing.selected,
            history.indexChanged,
            self.sense_work.changed,
            self.collocates.changed,
            session.changed,
        ):
            signal.connect(self._enable)
        session.described.connect(self._forget_text)

    def set_colours(self, colours: Colours) -> None:
        self.card.strip.colours = colours
        self.plots.set_colours(colours)
        self.lines.set_colours(colours)
        self.senses.set_colours(colours)

    def plot_in_view(self) -> Plot:
        return self.plots.plot

    def figure_in_view(self) -> str:
        return "map" if self.plots.plot is self.plots.map else "dendrogram"

    def show_view(self, view: View) -> None:
        browser = self._session.browser
        corpora = {(browser.study, one.id) for one in browser.corpora if one.parent_id is None}
        if not corpora >= self._corpora:  # Later text may take the place of what was removed.
            self.commands.labelling.history.clear()
        if view.current is None and not corpora & self._corpora:
            self._wanted, self._earlier, self.mapper.seed = None, [], None
            self.search.clear()
            self._session.model_process.release()
            self._compare(None, None)
        if self._beside is not None and self._beside[1] is not None:
            query = self._beside[0]
            other = {one.id: one for one in browser.corpora}.get(self._beside[1].id)
            same = other and view.current and other.id == view.current.corpus.id
            self._compare(query if other else None, None if same else other)
        self._corpora, self._run, text = corpora, view.run, None
        if view.current is not None and browser.study is not None:
            counted = view.run.settings if view.run else RunSettings()
            text = Text(browser.study.path, view.current.corpus, counted.unit, counted.keep_case)
        if text != self._text:
            self._text = text
            if text is not None:
                choose(self.unit, text.unit)
                self.inquiry.prepare(text)
        if text is not None and self._recalled:
            self._take_up(self._recalled)
        self._update()
        self._set_against()
        self._show_summary()

    def memory(self) -> dict[str, Any]:
        if self._recalled or self._wanted is None:
            return self._recalled
        query, corpus = self._beside or (None, None)
        return {
            "search": list(self._wanted),
            "unit": self.unit.currentData(),
            "beside": [query, corpus and corpus.id],
            "page": self.plots.tabs.currentIndex(),
            "map": self.mapper.memory(),
        }

    def recall(self, memory: dict[str, Any]) -> None:
        """Take up the remembered search once the study's text is at hand."""
        self._recalled = memory
        self.mapper.recall({})
        self.plots.show_choices()
        self.plots.tabs.setCurrentIndex(memory.get("page", 0))

    def _take_up(self, memory: dict[str, Any]) -> None:
        self._recalled = {}
        self._want(*memory["search"])
        choose(self.unit, memory["unit"])
        query, corpus = memory["beside"]
        self._compare(query, {one.id: one for one in self._session.browser.corpora}.get(corpus))
        self.mapper.recall(memory["map"])
        self.plots.show_choices()

    def ask(self, query: str, wildcards: bool = False) -> None:
        self._want(query, wildcards)
        self._update(again=State.FAILED in (self.inquiry.state, self.mapper.state))

    def follow(self, word: str | None, *, at_once: bool = False) -> None:
        """Search for a word of the table, counted as the selected run counts."""
        found = self.inquiry.lines
        if word is None or self._text is None:
            return
        if not at_once and found is not None and found.searches[0].word == word:
            return
        choose(self.unit, self._text.unit)
        self._want(word, wildcards=False, remember=at_once or not self._later.isActive())
        self._update() if at_once else self._later.start()

    def list_lines(self, search: Search, title: str, rows: Ints) -> None:
        """List some rows of a search that another tab has made."""
        self._compare(None, None)
        choose(self.unit, search.text.unit)
        self._want(search.query, wildcards=True)
        self._to_list = Subset(title, rows)
        self._update(again=True)

    def _want(self, query: str, wildcards: bool, *, remember: bool = True) -> None:
        wanted = (query.strip(), wildcards) if query.strip() else None
        asked = self.inquiry.question
        if asked and wanted != (asked.query, asked.wildcards):
            shown = asked.query, asked.wildcards, asked.text.unit
            if remember and self._earlier[-1:] != [shown]:
                self._earlier.append(shown)
            if self._beside is not None and self._beside[0] is not None:
                self._compare(None, None)  # That word was set beside the last one.
        self._wanted, self._to_list = wanted, None
        self.search.setText(query.strip())

    def _go_back(self) -> None:
        query, wildcards, unit = self._earlier.pop()
        choose(self.unit, unit)
        self._want(query, wildcards, remember=False)
        self._update()

    def _compare(self, query: str | None, corpus: Corpus | None) -> None:
        before, self._beside = self._beside, (query, corpus) if query or corpus else None
        if (before is None) != (self._beside is None):
            self.plots.colour_by("search" if self._beside else "cluster")

    def _toggle_second(self) -> None:
        def chosen(query: str | None, corpus: Corpus | None) -> None:
            self._compare(query, corpus)
            self._update()

        if self._beside is not None:
            chosen(None, None)
        elif (asked := self.inquiry.question) is not None:
            corpora = self._session.browser.corpora
            questions.ask_second(self, asked.query, asked.text.corpus, corpora, chosen)

    def _forget_text(self) -> None:
        self._text = self._text and replace(self._text)
        self.inquiry.ask(None)
        self._update()

    def refresh(self) -> None:
        self._update()

    def _update(self, *, again: bool = False) -> None:
        """Ask the present question.

        While the tab is hidden, no search begins and no model is loaded.
        """
        self._later.stop()
        question, text, unit = None, self._text, self.unit.currentData()
        if text is not None and self._wanted is not None:
            text = text if unit == text.unit else replace(text, unit=unit)
            question = Question(text, *self._wanted, self._beside)
        if question != self.inquiry.question or again:
            self.inquiry.ask(question if self.isVisible() else None)
        self._map()
        self._enable()

    def _map(self) -> None:
        lines, run = self.inquiry.lines, self._run
        subject = lines, run and run.id
        if subject != self._mapped and (self.isVisible() or self._mapped is not None):
            self._mapped = subject if self.isVisible() else None
            self.plots.idle_text = _NO_RUN if lines and run is None else ""
            self.plots.offer_models(
                lines.searches[0].text.corpus.language if lines and not run else None
            )
            self.mapper.show(lines if self.isVisible() else None, run, self._device())
        self._assign()

    def _turned(self) -> None:
        self._assign()
        self.lines.table.setColumnHidden(
            MAP, self.senses.isVisible() or self.collocates.isVisible()
        )
        if self.senses.isVisible():  # So that its keys do not go to the search field.
            self.senses.question.setFocus()

    def _assign(self) -> None:
        """Begin on the senses once a page needs them. Until the next search they then stay."""
        lines, run = self.inquiry.lines, self._run
        subject = lines, run and (run.id, run.finished)
        needed = self.senses.isVisible() or self.collocates.isVisible()
        if subject != self._sensed and (needed or self._sensed is not None):
            self._sensed = subject if needed else None
            self.sense_work.show(lines if needed else None, run, self._device())

    def _select_line(self, row: int) -> None:
        self.listing.narrow(None)
        self.listing.select(np.array([row]))

    def _searched(self) -> None:
        lines = self.inquiry.lines
        self.listing.show(lines)
        if lines is not None and self._to_list is not None:
            self.listing.narrow(self._to_list)
            self._to_list = None
        if lines and self.senses.isVisible():
            self.senses.question.setFocus()
        self._map()
        first = lines.searches[0] if lines is not None else None
        if first is not None and first.word and first.text == self._text:
            self.word_found.emit(first.word)

    def _offer_fields(self) -> None:
        self.plots.offer_fields(self.inquiry.fields)
        self.lines.offer_fields(self.inquiry.fields)

    def _pictured(self) -> None:
        self.lines.table.lines.picture = self.mapper.picture
        self.lines.table.viewport().update()
        self.listing.set_picture(self.mapper.whole)
        self._set_against()
        self._show_summary()

    def _set_against(self) -> None:
        whole = self.mapper.whole
        self.inquiry.set_against(self._session.browser.view.current, whole.found if whole else None)

    def _labelled(self) -> None:
        self.lines.table.lines.forget()
        self.listing.changed_values(("label",))
        self.sense_work.refresh()
        self.mapper.refresh()

    def _describe(self, place: int) -> str:
        picture = self.mapper.picture
        if picture is None:
            return ""
        use = self.lines.table.lines.line(int(picture.found.rows[place]))
        about = [use.document, picture.groups.name_of(int(picture.groups.of_use[place])), use.label]
        return f"{snippet(use, 150)}\n" + "  ·  ".join(dict.fromkeys(filter(None, about)))

    def _show_summary(self) -> None:
        mapping = self.mapper.state is State.LOADING
        self.card.show_inquiry(
            self.inquiry, mapping=mapping, scale=self._session.browser.view.scale
        )
        self._enable()

    def _enable(self) -> None:
        comparing = self._beside is not None
        own = {"back": bool(self._earlier), "second": self.inquiry.question is not None}
        own |= dict.fromkeys(("show_senses", "show_collocates"), self._text is not None)
        own["sense_shares"] = bool(self.inquiry.lines)
        for part in (self.commands, self.sense_commands, self.collocates):
            own |= part.possible()
        for name, possible in own.items():
            self._actions[name].setEnabled(possible)
        self._actions["second"].setText(
            tr("Stop &Comparing") if comparing else tr("&Compare With…")
        )
        self.second.setText(tr("Stop Comparing") if comparing else tr("Compare…"))
        for widget in (self.search, self.unit):
            widget.setEnabled(self._text is not None)
