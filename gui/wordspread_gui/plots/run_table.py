"""The plotted runs as a table, which is also their legend."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView

from wordspread.analysis import readout
from wordspread.analysis.filters import describe_filters
from wordspread.analysis.result import Result, fit_of, run_of
from wordspread.core.names import distinctive
from wordspread.core.wording import tr
from wordspread.export import axes
from wordspread_gui.plots.picking_plot import GLYPHS
from wordspread_gui.preferences.theme import LIGHT
from wordspread_gui.widgets.controls import tip
from wordspread_gui.widgets.table_model import DISPLAY, Index, Role, RowModel
from wordspread_gui.widgets.tables import Table, plain_table


class _Rows(RowModel):
    def __init__(self) -> None:
        super().__init__(("", tr("Run"), *readout.ROW_TITLES, tr("Difference")), (2, 3, 4, 5, 7))
        self.colours = LIGHT
        self.results: Sequence[Result] = ()

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Keep the marks from being selected, since they would lose their colour."""
        return super().flags(index) if index.column() else Qt.ItemFlag.ItemIsEnabled

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == Role.ForegroundRole and index.column() == 0:
            return self.colours.of_run(run_of(self.results[index.row()]).id)
        if role == Role.ToolTipRole:
            result = self.results[index.row()]
            return tip(
                tr("{}; {} estimator").format(
                    run_of(result).name, tr(fit_of(result).options.estimator)
                )
            )
        return super().data(index, role)


class RunTable(Table):
    """The table of the plotted runs and their slopes, which is also the plot's key."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.runs = _Rows()
        plain_table(tr("Plotted runs"), self.runs, table=self)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(18)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._choose)
        self.doubleClicked.connect(self._choose)

    def _choose(self, at: Index) -> None:
        self.chosen.emit(run_of(self.runs.results[at.row()]))

    def show_results(
        self, results: Sequence[Result], current: int | None, gaps: Sequence[str] = ()
    ) -> None:
        """List the runs. `gaps` take the place of the numbers of words."""
        names, rows = distinctive([run_of(result).name for result in results]), []
        mixed = len({fit_of(result).options.estimator for result in results}) > 1
        for at, (result, name) in enumerate(zip(results, names, strict=True)):
            run, fit = run_of(result), fit_of(result)
            notes = [tr(fit.options.estimator)] if mixed else []
            if not run.finished:
                notes.append(tr("unfinished"))
            if describe_filters(fit.options):
                notes.append(tr("filtered"))
            if fit.shared and gaps:
                notes.append(tr("shared words"))
            if notes:
                name += f" ({', '.join(notes)})"
            rows.append(
                (GLYPHS[axes.mark(run.id)], name, *readout.row(fit), gaps[at] if gaps else "")
            )
        place, self.runs.results = self.verticalScrollBar().value(), results
        self.runs.show_rows(rows)
        self.setColumnHidden(5, bool(gaps))
        self.setColumnHidden(7, not gaps)
        self.setAutoScroll(False)
        for at in (at for at, result in enumerate(results) if run_of(result).id == current):
            self.selectRow(at)
        self.verticalScrollBar().setValue(place)

    def fit_height(self, most_rows: int) -> None:
        rows = min(self.runs.rowCount(), most_rows) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 4)
