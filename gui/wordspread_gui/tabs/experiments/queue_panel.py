"""The queue, and the buttons that change it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from wordspread.core.run_records import QueuedRun
from wordspread.core.wording import tr
from wordspread_gui.state.queue_runner import Runner
from wordspread_gui.state.session import Activity, Session
from wordspread_gui.tabs.experiments.planning import EXPERIMENTS
from wordspread_gui.widgets.controls import action_button, label, menu_button
from wordspread_gui.widgets.layouts import column, grow, let_shrink, row
from wordspread_gui.widgets.table_model import RowModel
from wordspread_gui.widgets.tables import plain_table

QUEUE_ACTIONS = ("queue_up", "queue_down", "queue_retry", "queue_remove", "queue_show")
_EMPTY = tr(
    "Nothing is queued. An experiment makes several runs of the selected corpus, with "
    "the settings on the left. The queue is saved in the study."
)


class QueuePanel(QWidget):
    """The list of queued runs, with the commands that reorder it."""

    def __init__(self, session: Session, runner: Runner, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._session, self._runner, self._actions = session, runner, actions
        self._listed: list[QueuedRun] = []
        self.rows = RowModel((tr("Experiment"), tr("Run"), tr("State")))
        self.table = plain_table(tr("Queue"), self.rows, (170, 0, 90), wide=1, tight=True)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.addActions([actions[name] for name in QUEUE_ACTIONS])
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.note = label(role="muted", wrap=True)
        let_shrink(self.note)
        self.slots = {
            "queue_up": lambda: self._move(-1),
            "queue_down": lambda: self._move(1),
            "queue_retry": lambda: runner.add(
                lambda _: [e for e in runner.entries if e.state == "failed"]
            ),
            "queue_remove": self._remove,
            "queue_show": lambda: runner.show(self._listed[self.table.currentIndex().row()]),
        }
        titles = {
            "queue_up": tr("Up"),
            "queue_down": tr("Down"),
            "queue_retry": tr("Retry"),
            "queue_remove": tr("Remove"),
        }
        buttons = [action_button(actions[name], text) for name, text in titles.items()]
        for button in buttons:
            button.setMaximumWidth(
                max(map(self.fontMetrics().horizontalAdvance, titles.values())) + 22
            )
        new = menu_button(tr("New Experiment"), [actions[name] for name in EXPERIMENTS])
        self.resume = action_button(actions["queue_start"], tr("Resume the Queue"))
        self.setLayout(
            column(row(new, self.resume, None, *buttons), grow(self.table), self.note, spacing=4)
        )
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.table.doubleClicked.connect(actions["queue_show"].trigger)
        for signal in (runner.changed, session.browser.listed, session.changed):
            signal.connect(self._show)
        self._show()

    @property
    def chosen(self) -> QueuedRun | None:
        rows = self.table.selectionModel().selectedRows()
        return self._listed[rows[0].row()] if rows else None

    def _move(self, step: int) -> None:
        if (entry := self.chosen) is not None:
            place = self._listed.index(entry) + step
            self._runner.change(lambda queue: queue.move(entry, place))

    def _remove(self) -> None:
        if (entry := self.chosen) is not None:
            self._runner.change(lambda queue: queue.remove([entry]))

    def _gone(self, entry: QueuedRun) -> bool:
        runs = self._session.browser.runs
        return entry.state == "done" and not any(run.id in entry.run_ids for run in runs)

    def _show(self) -> None:
        runner, chosen, corpora = self._runner, self.chosen, self._session.browser.corpora
        now = runner.current.id if runner.current else None
        rows = [
            (
                one.experiment,
                one.title(corpora),
                tr("Running")
                if one.id == now
                else tr("Removed")
                if self._gone(one)
                else tr(one.state.capitalize()),
            )
            for one in runner.entries
        ]
        self._listed = runner.entries
        if rows != self.rows.rows:
            place = self.table.verticalScrollBar().value()
            self.rows.show_rows(rows)
            self.table.verticalScrollBar().setValue(place)
            for at in (at for at, one in enumerate(self._listed) if chosen and one.id == chosen.id):
                self.table.selectRow(at)
        self._enable()

    def _enable(self) -> None:
        runner, entry = self._runner, self.chosen
        failed = [one for one in runner.entries if one.state == "failed"]
        place = self._listed.index(entry) if entry else None
        # An import holds the study until it ends.
        free = self._session.activity is not Activity.ADDING
        for name, possible in {
            "queue_start": runner.waiting and not runner.going,
            "queue_up": place,
            "queue_down": place is not None and place < len(self._listed) - 1,
            "queue_retry": failed,
            "queue_remove": entry and not (runner.current and runner.current.id == entry.id),
            "queue_show": entry and entry.run_ids and not self._gone(entry),
            **dict.fromkeys(EXPERIMENTS, self._session.browser.corpus is not None),
        }.items():
            self._actions[name].setEnabled(free and bool(possible))
        self.resume.setVisible(self._actions["queue_start"].isEnabled())
        shown = entry if entry and entry.problem else next(iter(failed), None)
        text = tr("Failed: {}").format(shown.problem) if shown else "" if runner.entries else _EMPTY
        self.note.setText(text)
        self.note.setVisible(bool(text))
