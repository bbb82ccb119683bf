"""The Experiments tab: the queue, and the ticked runs' slopes side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction

from wordspread.analysis import readout
from wordspread.analysis.charts import Chart
from wordspread.analysis.result import Result, run_of
from wordspread.analysis.slopes import slope_gap
from wordspread.core.errors import SettingsError
from wordspread.core.progress import StopFlag, check
from wordspread.core.wording import tr
from wordspread.experiments.slopes import Against, trend
from wordspread.study import Study
from wordspread_gui.background.jobs import Latest
from wordspread_gui.plots.chart_plot import ChartPlot
from wordspread_gui.plots.run_table import RunTable
from wordspread_gui.preferences.theme import Colours
from wordspread_gui.state.queue_runner import Runner
from wordspread_gui.state.session import Session
from wordspread_gui.tabs.base import ChartTab
from wordspread_gui.tabs.experiments.queue_panel import QueuePanel
from wordspread_gui.widgets.choices import choices
from wordspread_gui.widgets.controls import label, tip
from wordspread_gui.widgets.layouts import column, grow, halves, panel, row

_AGAINST = {
    "auto": tr("What differs"),
    "size": tr("Model size"),
    "layer": tr("Layer"),
    "period": tr("Period"),
    "run": tr("Run"),
}
_HINT = tr("Tick two or more runs on the left, or double-click a finished experiment above.")


@dataclass(frozen=True, eq=False)
class _Slopes:
    results: Sequence[Result]
    reference: int
    gaps: list[str]
    chart: Chart | str


def _slopes(
    study: Study, results: Sequence[Result], current: int | None, against: Against, stop: StopFlag
) -> _Slopes:
    first = next((one for one in results if run_of(one).id == current), results[0])
    gaps = []
    for result in results:
        check(stop)
        gap = None if result is first else slope_gap(result, first)
        gaps.append(
            readout.gap_figures(gap) if gap else tr("(the baseline)") if result is first else "–"
        )
    try:
        chart: Chart | str = trend(
            study, [first, *(one for one in results if one is not first)], against
        )
    except SettingsError as error:
        chart = error.message
    return _Slopes(results, run_of(first).id, gaps, chart)


class ExperimentsTab(ChartTab):
    """The tab that shows the queue, and the ticked runs' slopes side by side."""

    plot: ChartPlot

    def __init__(self, session: Session, runner: Runner, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._browser = session.browser
        self._working = Latest(session.jobs, self._show, session.report)
        self._asked: object = None
        self.queue, self.table = QueuePanel(session, runner, actions), RunTable()
        self.table.horizontalHeader().setToolTip(
            tip(tr("The difference is each δ less the selected run’s, with its 95% interval."))
        )
        self.plot, self.against = ChartPlot(tr("Slopes of the runs")), choices(_AGAINST)
        self.against.setAccessibleName(tr("Plot the slope against"))
        self.against.setMinimumContentsLength(10)
        top = row(
            label(tr("The ticked runs"), "heading"),
            None,
            label(tr("Plot δ against"), "muted"),
            self.against,
        )
        card = panel(column(self.plot, self.plot.key, margin=3, spacing=0), "card")
        layout = column(top, self.table, grow(card), spacing=4)
        self.setLayout(column(halves(self.queue, panel(layout), (210, 430), handle=8)))
        self.table.chosen.connect(session.browser.select)
        self.against.activated.connect(lambda: self.refresh())
        self._show(None)

    def set_colours(self, colours: Colours) -> None:
        self.table.runs.colours = colours
        self.plot.set_colours(colours)

    def refresh(self) -> None:
        view, study = self._browser.view, self._browser.study
        current = view.run.id if view.run else None
        asked = (
            [(run_of(one), one.fit) for one in view.plotted],
            current,
            self.against.currentData(),
        )
        if asked == self._asked:
            return
        self._asked = asked
        if study is None or not view.plotted:
            self._working.cancel()
            self._show(None)
        else:
            self._working.follow(partial(_slopes, study, view.plotted, *asked[1:]))

    def _show(self, found: _Slopes | None) -> None:
        results = found.results if found else ()
        self.table.show_results(
            results, found.reference if found else None, found.gaps if found else ()
        )
        self.table.fit_height(6)
        self.table.setVisible(bool(results))
        chart = found.chart if found and len(results) > 1 else _HINT
        self.plot.show_chart(None if isinstance(chart, str) else chart)
        self.plot.message.setText(chart if isinstance(chart, str) else "")
        # The table is the key of single runs.
        self.plot.key.setVisible(not isinstance(chart, str) and bool(chart.x_title))
        self.shown = None
        if not isinstance(chart, str):
            self.shown = chart, lambda: {"series": [result.describe() for result in results]}
