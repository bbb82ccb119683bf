"""The classic test, with a dictionary's senses, beside the test with contextual diversity."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from wordspread.analysis.agreement import ranks, spearman
from wordspread.analysis.charts import Cell, Chart, Trace
from wordspread.analysis.law import Fit, fit_law
from wordspread.analysis.readout import interval, signed
from wordspread.analysis.words import WordTable
from wordspread.core.arrays import Floats
from wordspread.core.wording import tr

_LACKING_NAMED = 12


@dataclass(frozen=True, eq=False)
class SenseTest:
    """Both fits have the same words: those of the run's fit that the dictionary has."""

    dictionary: str
    words: list[str]
    classic: Fit
    ours: Fit
    lacking: dict[str, int]
    """The fitted words that it lacks, with their frequencies."""
    spearman: float | None
    spearman_partial: float | None
    """With frequency held constant."""

    def summary(self) -> dict[str, Any]:
        classic = {k: v for k, v in self.classic.summary().items() if k != "estimator"}
        return {
            "dictionary": self.dictionary,
            "words": len(self.words),
            "classic": classic,
            "contextual": self.ours.summary(),
            "spearman": self.spearman,
            "spearman_partial": self.spearman_partial,
            "lacking": list(self.lacking),
        }

    def columns(self) -> dict[str, list[Cell]]:
        none = [None] * len(self.lacking)
        return {
            "word": [*self.words, *self.lacking],
            "frequency": [*self.ours.frequency.tolist(), *self.lacking.values()],
            "senses": [*self.classic.diversity.tolist(), *none],
            "diversity": [*self.ours.diversity.tolist(), *none],
        }

    def _caution(self) -> str:
        if not self.dictionary.startswith("WordNet") or {"a", "in", "i"}.isdisjoint(self.words):
            return ""
        return tr(
            " Function words are in this fit, and WordNet takes a and in for nouns. For the "
            "classic test, filter them out."
        )

    def _lacks(self) -> str:
        if not self.lacking:
            return tr("The dictionary has every fitted word.")
        named = ", ".join(list(self.lacking)[:_LACKING_NAMED])
        more = ", …" if len(self.lacking) > _LACKING_NAMED else "."
        total = len(self.words) + len(self.lacking)
        return tr("It lacks {:,} of the {:,} fitted words: {}{}").format(
            len(self.lacking), total, named, more
        )

    def charts(self) -> list[Chart]:
        traces, slopes = [], []
        for style, (name, fit) in enumerate(
            ((tr("Senses"), self.classic), (tr("Diversity"), self.ours)), 1
        ):
            if fit.line is not None:
                ends, middle = fit.bin_frequency[[0, -1]], np.median(fit.bin_diversity)
                traces.append(
                    Trace("marks", fit.bin_frequency, fit.bin_diversity / middle, name, style)
                )
                traces.append(Trace("line", ends, fit.line.at(ends) / middle, style=style))
                slopes.append(f"δ = {signed(fit.line.slope)} ({interval(fit.line)})")
        law = tr("The {:,} words in {} are too few for a line.").format(
            len(self.words), self.dictionary
        )
        if len(slopes) == 2:
            law = tr(
                "The senses in {} give {}. On the same {:,} words, diversity gives {}."
            ).format(self.dictionary, slopes[0], len(self.words), slopes[1])
        rho, partial = (
            tr("none") if v is None else signed(v) for v in (self.spearman, self.spearman_partial)
        )
        return [
            Chart(
                name="dictionary",
                title=tr("The classic law beside ours"),
                finding=f"{law} {self._lacks()}{self._caution()}",
                x_title=tr("Frequency, f"),
                y_title=tr("Relative to the median bin"),
                log=(True, True),
                traces=traces,
                columns=self.columns(),
            ),
            Chart(
                name="senses",
                title=tr("Diversity and senses"),
                finding=tr(
                    "Spearman’s ρ between diversity and senses is {}, and {} with frequency held "
                    "constant."
                ).format(rho, partial),
                x_title=tr("Senses in the dictionary"),
                y_title=tr("Contextual diversity, m"),
                log=(True, True),
                traces=[
                    Trace("cloud", self.classic.diversity, self.ours.diversity, words=self.words)
                ],
                columns=self.columns(),
            ),
        ]


def partial_spearman(one: Floats, other: Floats, held: Floats) -> float:
    """Correlate what is left of two rankings once a third is regressed out of both."""
    design = np.column_stack([np.ones(len(held)), ranks(held)])
    both = np.column_stack([ranks(one), ranks(other)])
    left = both - design @ np.linalg.lstsq(design, both)[0]
    sizes = np.linalg.norm(left, axis=0)
    return float(left[:, 0] @ left[:, 1] / sizes.prod()) if sizes.min() > 1e-6 else np.nan


def sense_test(table: WordTable, fit: Fit, name: str, senses: Mapping[str, float]) -> SenseTest:
    words = [table.words[word] for word in fit.word_ids.tolist()]
    counts = np.array([senses.get(word, np.nan) for word in words], dtype=np.float64)
    known, seed = ~np.isnan(counts), table.run.settings.seed if table.run else 0
    f, options = fit.frequency[known], replace(fit.options, min_frequency=1)
    m, counts = fit.diversity[known], counts[known]
    # Diversities are tiny, and ranks are taken after rounding.
    rho = spearman(np.log(m), counts)
    partial = rho if np.isnan(rho) else partial_spearman(np.log(m), counts, f.astype(np.float64))
    each = list(zip(words, fit.frequency.tolist(), known.tolist(), strict=True))
    return SenseTest(
        name,
        [word for word, _, has in each if has],
        fit_law(f, counts, options, seed),
        fit_law(f, m, options, seed),
        {word: frequency for word, frequency, has in each if not has},
        *(None if np.isnan(value) else value for value in (rho, partial)),
    )
