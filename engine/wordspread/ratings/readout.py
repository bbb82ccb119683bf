"""An agreement in words, the same in the window, on the command line and in figures."""

from wordspread.analysis.agreement import LEAST_PAIRS
from wordspread.analysis.readout import signed
from wordspread.ratings.comparison import Agreement, Comparison
from wordspread.settings import model_title

TITLES = ("Pairs", "ρ, word", "p", "ρ, sentence", "p", "Raters’ α", "Raters’ ρ")


def rho(value: float | None) -> str:
    return "–" if value is None else signed(value)


def p_value(value: float | None) -> str:
    """A permutation test cannot say how far below its last step p lies."""
    return "–" if value is None else "≤ 0.001" if value <= 0.001 else f"{value:.3f}"


def figures(one: Agreement) -> list[str]:
    model = rho(one.spearman_word), p_value(one.p_word)
    sentence = rho(one.spearman_sentence), p_value(one.p_sentence)
    return [f"{one.pairs:,}", *model, *sentence, rho(one.alpha), rho(one.spearman_raters)]


def headline(one: Agreement) -> str:
    if one.spearman_word is None or one.p_word is None:
        return "Too few pairs" if one.pairs < LEAST_PAIRS else "The pairs do not differ"
    if one.p_word >= 0.05 or one.spearman_word <= 0:
        return "No evidence that the model agrees with people"
    how = "weakly" if one.spearman_word < 0.3 else "moderately"
    return f"The model agrees {'strongly' if one.spearman_word >= 0.6 else how} with people"


def model_name(comparison: Comparison) -> str:
    return f"{model_title(comparison.model['name'])}, layer {comparison.model['layer']}"


def as_text(comparison: Comparison) -> str:
    rows = [[*TITLES, "Word"], [*figures(comparison.pooled), "(pooled)"]]
    rows += [[*figures(one), word] for word, one in comparison.words.items()]
    table = ["".join(f"{cell:>12}" for cell in row[:-1]) + f"  {row[-1]}" for row in rows]
    return "\n".join([f"{headline(comparison.pooled)} ({model_name(comparison)}).", *table])
