"""The Law tab: the readout, the plot with its key, and the fit options."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from wordspread.analysis import readout
from wordspread.analysis.filters import describe_filters
from wordspread.export import axes
from wordspread_gui.fit_bar import FitBar
from wordspread_gui.law_plot import LawPlot
from wordspread_gui.picking_plot import GLYPHS
from wordspread_gui.readout_panel import ReadoutPanel
from wordspread_gui.view import View
from wordspread_gui.widgets import button, clear, column, label, panel, row

_KEY = (
    "Faint points are words, solid marks are bins. Click a word to pin it; double-click to read it."
)


class LawTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.readout, self.plot, self.fit_bar = ReadoutPanel(), LawPlot(), FitBar()
        self.key = label(role="muted")
        self.key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.key.setMinimumHeight(self.fontMetrics().height() + 8)
        self.unpin = button("Unpin all", self.plot.clear_pins, "link")
        self.unzoom = button("Reset zoom", self.plot.show_all, "link")
        under = row(self.key, self.unpin, self.unzoom, spacing=12)
        under.setStretch(0, 1)
        self.legend = column(spacing=0)
        card = column(self.readout, self.plot, self.legend, under, spacing=2)
        card.setContentsMargins(16, 12, 16, 6)
        card.setStretchFactor(self.plot, 1)
        layout = column(panel(card, "card"), self.fit_bar)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.plot.changed.connect(self._show_links)

    def show_view(self, view: View) -> None:
        self.plot.show_results(view.plotted, view.run.id if view.run else None)
        self.key.setText(_KEY if view.plotted else "")
        clear(self.legend)
        # The readout speaks for the selected run, so a legend is needed only for any other.
        if [result.table.run for result in view.plotted] == [view.run]:
            return
        for result in view.plotted:
            run, fit = result.table.run, result.fit
            if run is None or fit is None:
                continue
            glyph = label(GLYPHS[axes.mark(run.id)])
            glyph.setStyleSheet(f"color: {self.plot.colours.of_run(run.id).name()};")
            name = label(run.name, "heading" if run == view.run else "")
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            slope = "too little data"
            if fit.line is not None:
                slope = f"δ = {readout.signed(fit.line.slope)} ({readout.interval(fit.line)})"
            state = fit.options.estimator + ("" if run.finished else ", unfinished")
            state += ", filtered" if describe_filters(fit.options) else ""
            line = row(glyph, name, label(state, "muted"), label(slope), spacing=8)
            line.setStretch(1, 1)
            self.legend.addWidget(panel(line))

    def _show_links(self) -> None:
        self.unpin.setVisible(bool(self.plot.pinned))
        self.unzoom.setVisible(self.plot.zoomed)
