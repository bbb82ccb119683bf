"""The law as a figure for a journal."""

import textwrap
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordspread.analysis import readout
from wordspread.analysis.result import Result, fit_of, run_of
from wordspread.core.wording import tr
from wordspread.export import axes as style
from wordspread.export.canvas import MARKERS, new_figure
from wordspread.export.chart_figure import log_axis

_DASHES = ((), (5, 2), (1, 1.5), (7, 1.5, 1, 1.5), (2.5, 3.5), (7, 1.5, 1, 1.5, 1, 1.5))
_FULL_CAPTIONS = 6


def draw(results: Sequence[Result], labels: Collection[str] = ()) -> Figure:
    """Draw the law.

    Runs differ in mark, filling and dashes as well as in colour, and several are numbered.
    """
    brief = len(results) > _FULL_CAPTIONS
    captions = [_caption(result, brief=brief) for result in results]
    figure = new_figure(95 + 4 * sum(caption.count("\n") + 1 for caption in captions))
    axes = figure.add_subplot(xscale="log", yscale="log")
    axes.set(**dict(zip(("xlabel", "ylabel"), style.titles(results[0].overlay), strict=True)))
    numbers = [run_of(result).id for result in results]
    if len(set(map(style.colour, numbers))) < len(numbers):  # Else they keep the window's.
        numbers = list(range(1, len(results) + 1))
    clouds = len(results) <= style.MOST_CLOUDS
    handles: list[Any] = [
        _draw_run(axes, result, number, place, cloud=clouds or fit_of(result).line is None)
        for place, (result, number) in enumerate(zip(results, numbers, strict=True))
    ]
    for result in results:
        _draw_labels(axes, result, labels)
    if len(results) > 2:
        _number_lines(axes, results)
        captions = [f"{place}. {caption}" for place, caption in enumerate(captions, 1)]
    log_axis(axes.xaxis, 8)
    log_axis(axes.yaxis, 11)
    # Below the axes, where it hides no word.
    figure.legend(
        handles, captions, loc="outside lower center", frameon=False, fontsize=8, handlelength=5
    )
    return figure


def _draw_run(
    axes: Axes, result: Result, number: int, place: int, *, cloud: bool
) -> tuple[Any, ...]:
    fit, (across, up), colour = fit_of(result), result.scale, style.colour(number)
    # Thousands of vector points make a file that editors and printers choke on.
    dense = fit.words > style.DENSE
    if cloud:
        axes.scatter(
            fit.frequency * across,
            fit.diversity * up,
            s=2 if dense else 4,
            color=style.tint(colour, "#ffffff"),
            alpha=0.35 if dense else 0.6,
            linewidths=0,
            rasterized=dense,
        )
    handle, hollow = [], (place + place // len(_DASHES)) % 2 == 1
    if fit.line is not None:
        ends, dashes = fit.bin_frequency[[0, -1]], (0, _DASHES[place % len(_DASHES)])
        heights = fit.line.at(ends) * up
        handle += axes.plot(
            ends * across, heights, linestyle=dashes, color=colour, linewidth=1.2, zorder=3
        )
    handle += axes.plot(
        fit.bin_frequency * across if fit.line else [],
        fit.bin_diversity * up if fit.line else [],
        MARKERS[style.mark(number)],
        markerfacecolor="white" if hollow else colour,
        markersize=3 if fit.bins > 60 else 4.5,
        markeredgecolor=colour,
        markeredgewidth=0.8 if hollow else 0,
        zorder=4,
    )
    return tuple(handle)


def _number_lines(axes: Axes, results: Sequence[Result]) -> None:
    """Write the lines' numbers at their right ends, moved apart where they would touch."""
    ends = []
    for place, result in enumerate(results, 1):
        fit, (across, up) = fit_of(result), result.scale
        if fit.line is not None:
            ends.append(
                (fit.line.at(fit.bin_frequency[:1])[0] * up, fit.bin_frequency[0] * across, place)
            )
    (low, high), (left, right) = axes.get_ylim(), axes.get_xlim()
    column, height = max((x for _, x, _ in ends), default=right) * (right / left) ** 0.045, 0.0
    for y, x, place in sorted(ends):
        height = max(y, height * (high / low) ** 0.04)
        leader = {"arrowstyle": "-", "linewidth": 0.4, "color": "#555555", "relpos": (0, 0.5)}
        axes.annotate(
            str(place), (x, y), (column, height), va="center", fontsize=8, arrowprops=leader
        )
    axes.set(
        xlim=(left, max(right, column * (right / left) ** 0.04)),
        ylim=(low, max(high, height * 1.02)),
    )


def _draw_labels(axes: Axes, result: Result, labels: Collection[str]) -> None:
    fit, words, (across, up) = fit_of(result), result.table.words, result.scale
    middle = np.sqrt(np.prod(axes.get_xlim()))
    points = zip(fit.word_ids.tolist(), fit.frequency * across, fit.diversity * up, strict=True)
    for word, f, m in points:
        if words[word] in labels:
            axes.plot(f, m, "o", color="black", markersize=2.5, zorder=5)
            axes.annotate(
                words[word],
                (f, m),
                xytext=(3 if f < middle else -3, 3),
                textcoords="offset points",
                ha="left" if f < middle else "right",
                fontsize=8,
                fontstyle="italic",
                bbox={"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.5},
                zorder=5,
            )


def _caption(result: Result, *, brief: bool) -> str:
    run, fit = run_of(result), fit_of(result)
    name = run.name if run.finished else tr("{} (unfinished)").format(run.name)
    if brief:
        return textwrap.fill(
            name + (f": δ = {readout.signed(fit.line.slope)}" if fit.line else ""), 70
        )
    name = textwrap.fill(name, 70)
    if filters := readout.filter_note(fit):
        name += "\n" + textwrap.fill(tr("Filter: {}").format(filters), 70)
    unit = {"lemma": tr("lemmas"), "lexeme": tr("lexemes")}.get(run.unit, tr("words"))
    words = tr("{:,} {}, {} estimator").format(fit.words, unit, tr(fit.options.estimator))
    if fit.line is None:
        return tr("{}\nToo little data for a line; {}").format(name, words)
    return tr("{}\nδ = {} (95% CI {}), R² = {:.2f}; {}").format(
        name, readout.signed(fit.line.slope), readout.interval(fit.line), fit.line.r_squared, words
    )
