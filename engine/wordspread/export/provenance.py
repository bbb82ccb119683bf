"""The settings that made a result: enough to report it, and to make it again."""

from dataclasses import asdict, dataclass
from importlib.metadata import version
from typing import Any

from wordspread.analysis.law import RESAMPLES, Fit
from wordspread.analysis.ledger import ledger
from wordspread.analysis.words import WordTable
from wordspread.records import Corpus
from wordspread.settings import Unit


@dataclass(frozen=True, eq=False)
class Result:
    """A corpus's words and, where a run measured them, their fit."""

    corpus: Corpus
    table: WordTable
    fit: Fit | None = None
    unit: Unit = "form"
    """What the frequencies count, where there is no run to say."""

    def describe(self) -> dict[str, Any]:
        run = self.table.run
        described: dict[str, Any] = {"corpus": asdict(self.corpus)}
        if run is not None:
            described["run"] = asdict(run) | {"finished": run.finished}
        else:
            described["unit"] = self.unit
        if self.fit is not None:
            described["fit_options"] = asdict(self.fit.options)
            described["fit"] = self.fit.summary() | {
                "bin_size": self.fit.bin_size,
                "bootstrap_resamples": RESAMPLES,
            }
        return described | {"ledger": asdict(ledger(self.corpus, run, self.table.counts))}


def provenance(details: dict[str, Any]) -> dict[str, Any]:
    return {"wordspread": version("wordspread")} | details
