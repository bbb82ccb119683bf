"""Make several runs comparable on one plot."""

from collections.abc import Sequence
from dataclasses import replace

from wordspread.analysis.law import fit_table
from wordspread.analysis.result import Result, fit_of
from wordspread.core.settings import Overlay


def overlaid(results: Sequence[Result], overlay: Overlay) -> list[Result]:
    """Put results on common scales.

    Only a shared vocabulary changes a slope. The scales move lines, and do not turn them.
    """
    if overlay.shared_words and len(results) > 1:
        shared = set.intersection(*map(_eligible, results))
        results = [
            replace(result, fit=fit_table(result.table, fit_of(result).options, shared))
            for result in results
        ]
    return [replace(result, overlay=overlay) for result in results]


def _eligible(result: Result) -> set[str]:
    fit, table = fit_of(result), result.table
    return {table.words[word] for word in fit.word_ids.tolist()}
