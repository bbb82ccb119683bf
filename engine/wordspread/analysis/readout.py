"""A fit in words, the same in the window, on the command line and in figures."""

import math

from wordspread.analysis.filters import describe_filters, is_filtered_out
from wordspread.analysis.law import MIN_BINS, MIN_WORDS, Fit, Line, Verdict
from wordspread.analysis.slopes import Difference
from wordspread.analysis.words import Status, WordTable
from wordspread.records import Run

ROW_TITLES = ("δ", "95% interval", "R²", "Words", "Verdict")
HEADLINES = {
    Verdict.HOLDS: "The law holds",
    Verdict.REVERSED: "The law is reversed",
    Verdict.NO_EVIDENCE: "No evidence for the law",
    Verdict.TOO_LITTLE_DATA: "Too little data",
}
_REASONS = {
    Status.WAITING: "too few of its uses have been measured so far",
    Status.NOT_SAMPLED: "this quick run did not sample it",
    Status.SPLIT: "the model splits it into pieces",
    Status.UNKNOWN: "the model has no token for it",
    Status.NOT_FINITE: "the model gave no finite vector for it",
    Status.ONE_USE: "diversity needs two uses",
    Status.IDENTICAL: "all its uses are identical",
    Status.NO_DIRECTION: "its vectors share no direction",
}


def explanation(fit: Fit) -> str:
    if fit.line is None:
        return _what_is_lacking(fit)
    if fit.verdict is Verdict.NO_EVIDENCE:
        return "The interval includes zero: frequent words may be no more diverse than rare ones."
    change = 10**fit.line.slope - 1
    direction = "more" if change > 0 else "less"
    share = f"{abs(change):.0%}" if abs(change) >= 0.01 else "under 1%"
    return f"A word ten times as frequent is, on average, {share} {direction} diverse."


def _what_is_lacking(fit: Fit) -> str:
    if fit.words < MIN_WORDS:
        if fit.words == fit.options.max_rank and not fit.cut_short:
            return f"A line needs {MIN_WORDS} words. Let the fit take more of them."
        return (
            f"A line needs {MIN_WORDS} words with a diversity and a frequency of "
            f"{fit.options.min_frequency} or more, and this run has {fit.words}. "
            f"Add text, {'loosen the filter, ' if describe_filters(fit.options) else ''}"
            "or lower the minimum frequency."
        )
    if fit.bins < MIN_BINS:
        return (
            f"A line needs {MIN_BINS} bins, and {fit.words:,} words fill {fit.bins} of size "
            f"{fit.bin_size:,}. Add text, lower the minimum frequency, or make the bins smaller."
        )
    return "All the words have the same frequency, so there is no slope. Add text."


def filter_note(fit: Fit) -> str:
    short = fit.cut_short and f"the {fit.words:,} most frequent, as this quick run sampled no more"
    shared = fit.shared and "only the words that the runs share"
    return "; ".join(part for part in (describe_filters(fit.options), short, shared) if part)


def why_not_fitted(table: WordTable, fit: Fit, word: int) -> str | None:
    if word in fit.word_ids:
        return None
    status = table.status(word)
    if table.frequency[word] < fit.options.min_frequency:
        rare = f"its frequency is below {fit.options.min_frequency:,}"
        unmeasurable = status in (Status.SPLIT, Status.UNKNOWN)
        return f"{_REASONS[status]}, and {rare}" if unmeasurable else rare
    if is_filtered_out(table.vocabulary, word, fit.options):
        return "the filter leaves it out"
    return _REASONS.get(status, f"it is not among the {fit.options.max_rank:,} most frequent")


def diversity_text(value: float, like: float | None = None) -> str:
    """Never with an exponent, and with the decimals that give `like` four significant digits."""
    return f"{value:.{max(0, 3 - math.floor(math.log10(like or value)))}f}"


def signed(value: float) -> str:
    return f"{value:+.3f}".replace("-", "−")


def interval(line: Line) -> str:
    return f"{signed(line.slope_low)} to {signed(line.slope_high)}"


def p_value(line: Line) -> str:
    return "< 0.001" if line.p_value < 0.001 else f"{line.p_value:.3f}"


def gap_figures(difference: Difference) -> str:
    low, high = signed(difference.low), signed(difference.high)
    return f"{signed(difference.value)} ({low} to {high})"


def gap(difference: Difference) -> str:
    return f"the difference is {gap_figures(difference).replace('(', '(95% interval ')}"


def row(fit: Fit) -> list[str]:
    """Under `ROW_TITLES`."""
    line = fit.line
    figures = [signed(line.slope), interval(line), f"{line.r_squared:.3f}"] if line else ["–"] * 3
    return [*figures, f"{fit.words:,}", fit.verdict.value]


def as_text(run: Run, fit: Fit, control: str | None = None) -> str:
    rows = facts(run, fit) | ({"Control": control} if control else {})
    return "\n".join(f"{name:<10} {value}" for name, value in rows.items())


def facts(run: Run, fit: Fit) -> dict[str, str]:
    rows = {
        "Run": run.name if run.finished else f"{run.name} (unfinished)",
        "Verdict": f"{fit.verdict.value}. {explanation(fit)}",
    }
    if line := fit.line:
        rows |= {
            "Slope δ": f"{signed(line.slope)} (95% interval {interval(line)})",
            "Intercept": signed(line.intercept),
            "R²": f"{line.r_squared:.3f} (unbinned {line.r_squared_unbinned:.3f})",
            "p": p_value(line),
        }
    rows["Words"] = f"{fit.words:,} with f ≥ {fit.options.min_frequency}"
    if run.settings.unit == "lemma":
        rows["Unit"] = "lemma"
    if filters := filter_note(fit):
        rows["Filter"] = filters
    if line:
        rows["Bins"] = f"{fit.bins:,} of {fit.bin_size:,} words"
    rows["Estimator"] = fit.options.estimator
    return rows
