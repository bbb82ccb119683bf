"""The law as a figure for a journal."""

import textwrap
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordspread.analysis import readout
from wordspread.analysis.law import Fit
from wordspread.analysis.words import WordTable
from wordspread.export import axes as style
from wordspread.export.canvas import MARKERS, new_figure

_DASHES = ("-", "--", "-.", ":")


def draw(series: Sequence[tuple[WordTable, Fit]], labels: Collection[str] = ()) -> Figure:
    figure = new_figure(95 + 8 * len(series))
    axes = figure.add_subplot(xscale="log", yscale="log")
    axes.set(xlabel="Frequency, f", ylabel="Contextual diversity, m")
    handles: list[Any] = [_draw_run(axes, *run, place) for place, run in enumerate(series)]
    for table, fit in series:
        _draw_labels(axes, table, fit, labels)
    for axis, most in ((axes.xaxis, 8), (axes.yaxis, 11)):
        low, high = axis.get_view_interval()
        axis.set_major_locator(ticker.FixedLocator(style.log_ticks(low, high, most)))
        axis.set_major_formatter(lambda value, _: style.tick_label(value))
        axis.set_minor_locator(ticker.FixedLocator(style.minor_ticks(low, high)))
        axis.set_minor_formatter(ticker.NullFormatter())
    # Below the axes, where it hides no word.
    figure.legend(
        handles,
        [_caption(*run) for run in series],
        loc="outside lower center",
        frameon=False,
        fontsize=8,
        handlelength=3,
    )
    return figure


def _draw_run(axes: Axes, table: WordTable, fit: Fit, place: int) -> tuple[Any, ...]:
    number = table.run.id if table.run else 1
    colour = style.colour(number)
    # Thousands of vector points make a file that editors and printers choke on.
    dense = fit.words > style.DENSE
    axes.scatter(
        fit.frequency,
        fit.diversity,
        s=2 if dense else 4,
        color=style.tint(colour, "#ffffff"),
        alpha=0.35 if dense else 0.6,
        linewidths=0,
        rasterized=dense,
    )
    handle = []
    if fit.line is not None:
        ends = fit.bin_frequency[[0, -1]]
        dashes = _DASHES[place % len(_DASHES)]
        handle += axes.plot(ends, fit.line.at(ends), dashes, color=colour, linewidth=1.3, zorder=3)
    handle += axes.plot(
        fit.bin_frequency if fit.line else [],
        fit.bin_diversity if fit.line else [],
        MARKERS[style.mark(number)],
        color=colour,
        markersize=3 if fit.bins > 60 else 5,
        markeredgecolor="white",
        markeredgewidth=0 if fit.bins > 60 else 0.4,
        zorder=4,
    )
    return tuple(handle)


def _draw_labels(axes: Axes, table: WordTable, fit: Fit, labels: Collection[str]) -> None:
    middle = np.sqrt(np.prod(axes.get_xlim()))
    for word, f, m in zip(fit.word_ids.tolist(), fit.frequency, fit.diversity, strict=True):
        if table.words[word] in labels:
            axes.plot(f, m, "o", color="black", markersize=2.5, zorder=5)
            axes.annotate(
                table.words[word],
                (f, m),
                xytext=(3 if f < middle else -3, 3),
                textcoords="offset points",
                ha="left" if f < middle else "right",
                fontsize=8,
                fontstyle="italic",
                bbox={"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.5},
                zorder=5,
            )


def _caption(table: WordTable, fit: Fit) -> str:
    name = table.run.name if table.run else ""
    if table.run and not table.run.finished:
        name += " (unfinished)"
    name = textwrap.fill(name, 70)
    if filters := readout.filter_note(fit):
        name += "\n" + textwrap.fill(f"Filter: {filters}", 70)
    unit = "lemmas" if table.run and table.run.settings.unit == "lemma" else "words"
    words = f"{fit.words:,} {unit}, {fit.options.estimator} estimator"
    if fit.line is None:
        return f"{name}\nToo little data for a line; {words}"
    return (
        f"{name}\nδ = {readout.signed(fit.line.slope)} (95% CI {readout.interval(fit.line)}), "
        f"R² = {fit.line.r_squared:.2f}; {words}"
    )
