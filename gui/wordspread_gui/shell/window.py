"""The main window: the start page or the workspace, with the menus and the two bars."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QStackedWidget

import wordspread_resources
from wordspread.analysis import readout
from wordspread.core.names import describe_bytes
from wordspread.core.progress import Estimate, Progress
from wordspread.core.records import Corpus, with_dependants
from wordspread.core.run_records import Run
from wordspread.core.settings import QUICK_USES
from wordspread.core.wording import counted, tr
from wordspread.export.caption import fits_table
from wordspread.runs.next_step import Action
from wordspread.study import Study
from wordspread_gui.background.helper import unexpected
from wordspread_gui.dialogs import common, exporting
from wordspread_gui.dialogs.figure_dialog import FigureDialog
from wordspread_gui.dialogs.filter_dialog import FilterDialog
from wordspread_gui.dialogs.model_choice import ask_model
from wordspread_gui.preferences import layout_memory, places
from wordspread_gui.preferences.theme import Colours, Theme, style_sheet
from wordspread_gui.shell import mending
from wordspread_gui.shell.gpu_offer import GpuOffer
from wordspread_gui.shell.help_menu import Help
from wordspread_gui.shell.importing import Importing
from wordspread_gui.shell.lexeme_commands import LexemeCommands
from wordspread_gui.shell.menus import SCALES, build_menus
from wordspread_gui.shell.message_bar import MessageBar
from wordspread_gui.shell.start_page import StartPage
from wordspread_gui.shell.status_bar import StatusBar
from wordspread_gui.shell.workspace import TABS, Workspace
from wordspread_gui.state import tidying
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.request import Request
from wordspread_gui.state.session import Activity, Session
from wordspread_gui.tabs.base import ChartTab
from wordspread_gui.tabs.experiments.planning import Planning
from wordspread_gui.widgets.layouts import column, grow, panel
from wordspread_gui.widgets.tables import copy_table

_TAB_OF_COMMAND = {
    "wordnet": "checks",
    "senses": "checks",
    "show_senses": "word",
    "show_collocates": "word",
    "misfits": "word",
    "find_changes": "time_line",
}
"""These commands open the tab that shows their result."""


class Window(QMainWindow):
    """The main window."""

    def __init__(self) -> None:
        super().__init__()
        self.theme = Theme(self)
        self.session = session = Session(self)
        self.commands, menus = build_menus(self)
        self.start_page = StartPage(self.commands)
        self.workspace = Workspace(session, self.commands)
        self.messages, self.status = MessageBar(), StatusBar()
        self.importing = Importing(self, session, self.workspace, self.messages)
        self._study: Study | None = None
        self.pages = QStackedWidget()
        self.pages.addWidget(self.start_page)
        self.pages.addWidget(self.workspace)
        layout = column(self.messages, grow(self.pages), spacing=0)
        self.setCentralWidget(panel(layout))
        self.setStatusBar(self.status)
        self.setWindowIcon(QIcon(str(wordspread_resources.ICON)))
        self.setAcceptDrops(True)
        self.resize(QSize(1500, 900).boundedTo(self.screen().availableSize() - QSize(8, 40)))

        self.setWindowRole("main")
        self.help = Help(self, session, self.theme, menus[tr("&View")], self._page_of_tab)
        self.lexemes = LexemeCommands(self, self.workspace, self.theme)
        self.gpu_offer = GpuOffer(self, session, self.messages, self.commands["gpu"])
        self._connect_commands()
        self.start_page.opened.connect(self._open)
        self.workspace.ratings.opened.connect(self.messages.dismiss)
        self.workspace.ratings.opened.connect(partial(self._show_tab, "ratings"))
        self.status.cancelled.connect(session.stop)
        self.workspace.settings.other_model.connect(self.commands["other_model"].trigger)
        self.theme.changed.connect(self._set_colours)
        session.noticed.connect(self._show_notice)
        session.progressed.connect(self._show_progress)
        session.jobs.busy.connect(self.status.show_busy)
        session.long_run.connect(self._ask_long_run)
        session.browser.listed.connect(self._show_page)
        self.theme.apply()
        layout_memory.recall(self, self.commands["sides"])
        self._show_page()

    def _connect_commands(self) -> None:
        session, space = self.session, self.workspace
        plot = space.law.plot
        texts, studies = [tr("All files (*)")], [tr("Studies (*{})").format(places.SUFFIX)]
        ask = partial(common.ask_paths, self)
        slots: dict[str, Callable[[], object]] = {
            "new": session.close_study,
            "open": lambda: ask(tr("Open a study"), studies, lambda paths: self._open(paths[0])),
            "add_folder": lambda: ask(tr("Choose a folder of text"), None, self._take),
            "add_files": lambda: ask(
                tr("Choose files or archives"), texts, self._take, several=True
            ),
            "sample": session.try_sample,
            "long_sample": partial(session.try_sample, long=True),
            "salvage": partial(mending.ask_salvage, self, session),
            "quit": self.close,
            "find": space.find_word,
            "copy_fit": self._copy_fit,
            "copy_fits": self._copy_fits,
            "copy_figure": self._copy_figure,
            "rename": self._ask_rename,
            "remove": self._ask_remove,
            "start": self._start,
            "pause": session.stop,
            "again": space.measure_again,
            "drop_vectors": self._ask_drop_vectors,
            "other_model": lambda: ask_model(self, space.settings.choose_model, session.report),
            "reset_fit": session.browser.reset_fit,
            "search": self._search,
            "sense_shares": space.show_sense_shares,
            "sides": space.show_sides,
            "subcorpus": partial(
                self._show_documents, tr("Tick values, then press Make a Subcorpus.")
            ),
            "split": partial(
                self._show_documents, tr("Choose a field, then press Split by This Field.")
            ),
            "metadata": space.corpus.documents.ask_metadata,
            "filter": self._ask_filter,
            "zoom_in": lambda: space.plot.zoom(1.5),
            "zoom_out": lambda: space.plot.zoom(1 / 1.5),
            "zoom_reset": lambda: space.plot.show_all(),
            "pin": lambda: plot.toggle_pin(space.words.word) if space.words.word else None,
            "unpin": plot.clear_pins,
        }
        for what in (
            "figure",
            "fits",
            "words",
            "bins",
            "files",
            "documents",
            "study",
            "bare_study",
        ):
            slots[f"export_{what}"] = partial(self._export, what)
        slots |= {name: partial(self._show_tab, name) for name in TABS}
        slots |= dict.fromkeys(SCALES, space.rescale)
        slots |= {
            f"export_{what}": partial(self._export_chart, what) for what in ("chart", "numbers")
        }
        self._planning = Planning(
            self, session, space.runner, lambda: space.request, lambda: plot.pinned
        )
        for part in (
            space.word,
            space.time_line,
            space.ratings,
            space.checks,
            space.experiments.queue,
            self._planning,
            self.help,
            self.lexemes,
            self.gpu_offer,
        ):
            slots |= part.slots
        for name, tab in _TAB_OF_COMMAND.items():
            self.commands[name].triggered.connect(lambda _=False, tab=tab: self._show_tab(tab))
        for name, action in self.commands.items():
            action.triggered.connect(lambda _=False, slot=slots[name]: slot())

    def _show_notice(self, notice: Notice) -> None:
        self.messages.show_notice(mending.with_remedy(self, self.session, notice))

    def _page_of_tab(self) -> str:
        if self.pages.currentWidget() is self.start_page:
            return "tutorial"
        name = list(TABS)[self.workspace.tabs.currentIndex()]
        if name == "word" and self.workspace.word.senses.isVisible():
            return "senses"
        return "checks" if name == "ledger" else name.replace("_", "-")

    def _set_colours(self, colours: Colours) -> None:
        self.setStyleSheet(style_sheet(colours))
        self.workspace.set_colours(colours)

    def _show_tab(self, name: str) -> None:
        """Open a tab, also without a study, which ratings do not need."""
        self.workspace.show_tab(name)
        self.pages.setCurrentWidget(self.workspace)

    def _search(self) -> None:
        self.workspace.show_tab("word")
        self.workspace.word.search.setFocus()
        self.workspace.word.search.selectAll()

    def _show_page(self) -> None:
        study = self.session.browser.study
        if study is None:
            self.start_page.show_recent(places.recent_studies())
        if study is not self._study:
            self._study = study
            self.workspace.show_tab("law")
        self.pages.setCurrentWidget(self.start_page if study is None else self.workspace)
        # "[*]" in a title is Qt's placeholder for a modified mark, and doubling escapes it.
        name = study.path.stem.replace("[*]", "[*][*]") if study else ""
        self.setWindowTitle(f"{name} – Wordspread" if study else "Wordspread")
        if self.session.activity in (Activity.IDLE, Activity.TIDYING):
            self._show_progress(None)

    def _show_progress(self, progress: Progress | None) -> None:
        browser = self.session.browser
        if progress is not None:
            self.status.show_progress(progress, can_cancel=self.session.activity is Activity.ADDING)
            return
        state = tr("Ready")
        if isinstance(browser.current, Run):
            state = tr("Finished") if browser.current.finished else tr("Paused")
        self.status.show_rest(
            state,
            tr("Saved in {}").format(places.short(browser.study.path)) if browser.study else "",
        )

    def _open(self, path: Path) -> None:
        self.messages.dismiss()
        self.session.open(path)

    def _take(self, paths: list[Path]) -> None:
        """Open or import whatever was dropped on the window, or chosen."""
        if len(paths) == 1 and paths[0].suffix.lower() == places.SUFFIX:
            self._open(paths[0])
        elif paths:
            self.importing.ask(paths, self.workspace.settings.preset.reading)

    def _start(self) -> None:
        self.messages.dismiss()
        corpus, preset = self.session.browser.corpus, self.workspace.settings.preset
        if corpus is not None and (mismatch := corpus.differs_from(preset.reading)):
            remedy = tr(
                "To follow it, drop the text on the window again while the preset is chosen."
            )
            self.messages.show_notice(Notice(f"{mismatch} {remedy}", "warning"))
        step = self.session.next_step(self.workspace.request)
        if step and step.action is Action.RESUME and self.workspace.runner.waits_for(step.run):
            self.workspace.runner.start()
        else:
            self.session.start(self.workspace.request)

    def _export(self, what: str) -> None:
        if what == "figure" and (own := self.workspace.tab.figure_in_view()) != what:
            shown = self.commands[f"export_{own}"]
            shown.trigger()
            if not shown.isEnabled():
                self.messages.show_notice(Notice(tr("This tab has no finished figure yet.")))
        else:
            exporting.export(self, self.session, what, self.workspace.law.plot.pinned)

    def _export_chart(self, what: str) -> None:
        tab = self.workspace.tab
        shown = None
        if isinstance(tab, ChartTab):
            shown = tab.numbers() if what == "numbers" else tab.shown
        exporting.export_shown(self, self.session, shown, table=what == "numbers")

    def _copy_fit(self) -> None:
        view = self.session.browser.view
        if view.shown and view.shown.fit and view.run:
            control = (
                view.control.in_words() if view.control and not view.shown.fit.shared else None
            )
            QApplication.clipboard().setText(
                readout.as_text(view.run, view.shown.table, view.shown.fit, control)
            )
            self.messages.show_notice(Notice(tr("The result is on the clipboard.")))

    def _copy_fits(self) -> None:
        table = fits_table(self.session.browser.view.plotted, self.session.legend)
        copy_table(table.header, list(table.rows()))
        self.messages.show_notice(Notice(tr("The table is on the clipboard. Paste it into Word.")))

    def _copy_figure(self) -> None:
        self._export("figure")
        if isinstance(dialog := QApplication.activeModalWidget(), FigureDialog):
            dialog.copy(and_close=True)

    def _show_documents(self, hint: str) -> None:
        corpus = self.workspace.corpus
        self.workspace.tabs.setCurrentWidget(corpus)
        corpus.pages.setCurrentWidget(corpus.documents)
        corpus.documents.field.setFocus()
        self.messages.show_notice(Notice(hint))

    def _ask_filter(self) -> None:
        browser = self.session.browser
        result, run = browser.view.current, browser.view.run
        if result is not None and result.fit is not None and run is not None:
            chosen = partial(browser.filter_fit, run)
            FilterDialog(self, self.session.jobs, result, result.fit.options, chosen)

    def _ask_long_run(self, corpus: Corpus, request: Request, estimate: Estimate) -> None:
        def start(chosen: Request, seconds: float) -> Callable[[], None]:
            looks = chosen.options.estimator == "documents" and estimate.is_worth_a_look(seconds)
            measure = self.session.look_then_measure if looks else self.session.measure
            return partial(measure, corpus, chosen)

        quick = start(request.with_uses(QUICK_USES), estimate.quick_seconds)
        look = partial(self.session.measure, corpus, request.as_first_look())
        common.ask_long_run(
            self,
            estimate,
            start(request, estimate.seconds),
            quick if estimate.quick_seconds < 0.9 * estimate.seconds else None,
            look if estimate.is_worth_a_look(estimate.seconds) else None,
        )

    def _ask_rename(self) -> None:
        if (record := self.session.browser.current) is not None:
            common.ask_name(self, record.name, partial(tidying.rename, self.session, record))

    def _ask_drop_vectors(self) -> None:
        if isinstance(run := self.session.browser.current, Run):
            text = tr(
                "They take {}. Every fit and table stays. Maps and subcorpus runs will need the "
                "model again, and a new comparison will have no chance level."
            ).format(describe_bytes(run.vector_bytes))
            headline = tr("Drop the vectors of “{}”?").format(run.name)
            answers = {tr("Drop"): partial(tidying.drop_vectors, self.session, run)}
            common.Question(self, headline, [common.paragraph(text)], answers, cautious=True)

    def _ask_remove(self) -> None:
        record = self.session.browser.current
        if record is None:
            return
        lost = tr("Its measurements will be lost. The corpus stays.")
        if isinstance(record, Corpus):
            browser = self.session.browser
            _, *parts = with_dependants(record, browser.corpora)
            runs = sum(
                run.corpus_id in [one.id for one in (record, *parts)] for run in browser.runs
            )
            own = [tr("subcorpora")] if any(one.parent_id for one in parts) else []
            if any(one.derivation for one in parts):
                own.append(tr("shuffled or cut copies"))
            if runs:
                own.append(counted("%n run(s)", runs))
            waiting = sum(
                entry.state == "waiting" and entry.corpus_id in [one.id for one in (record, *parts)]
                for entry in self.workspace.runner.entries
            )
            if waiting:
                own.append(counted("%n queued run(s)", waiting))
            labelled = (
                browser.study.labelled(record) if browser.study and not record.parent_id else 0
            )
            if labelled:
                own.append(tr("labels on {}").format(counted("%n use(s)", labelled)))
            lost = tr("Its {} will go with it. ").format(tr(" and ").join(own)) if own else ""
            lost += (
                tr("The whole corpus stays.")
                if record.parent_id
                else tr("Your files stay as they are.")
            )
        content = common.paragraph(tr("{} This cannot be undone.").format(lost))
        answers = {tr("Remove"): partial(tidying.remove, self.session, record)}
        common.Question(
            self, tr("Remove “{}”?").format(record.name), [content], answers, cautious=True
        )

    def show_crash(self, _: type, error: BaseException, __: TracebackType | None) -> None:
        self.messages.show_notice(Notice.of(unexpected(error)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.start_page.show_dragging(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.start_page.show_dragging(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self.start_page.show_dragging(False)
        # A file manager that offered a move would delete the files if we accepted that.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        ratings = self.workspace.ratings
        on_ratings = ratings.rect().contains(ratings.mapFrom(self, event.position().toPoint()))
        if ratings.isVisible() and on_ratings and paths and paths[0].suffix != places.SUFFIX:
            ratings.take(paths)
        else:
            self._take(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Pause any run, with its work saved."""
        layout_memory.keep(self, self.commands["sides"])
        self.hide()
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.session.shut_down()
        event.accept()
