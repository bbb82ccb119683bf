"""A lexeme model's score for the segment task, at each point where a sentence can be cut."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from wordspread.analysis.charts import Chart, Trace
from wordspread.core.arrays import Floats
from wordspread.core.errors import ModelError, SettingsError
from wordspread.core.progress import Progress, Report, StopFlag, Work, check, finish
from wordspread.core.settings import RunSettings, model_title
from wordspread.core.wording import tr
from wordspread.models import hub
from wordspread.models.declaration import declared
from wordspread.reading.decoding import Cleaner
from wordspread.reading.files import printable
from wordspread.text.lexemes import UNKNOWN_TOKEN, lexeme_of
from wordspread.vectors import loaded_model
from wordspread.vectors.lexeme_model import LexemeModel

MAX_CHARACTERS = 2000
CAVEAT = tr(
    "The score is the model’s probability that the rest of the sentence follows the cut. At 0.5 "
    "it cannot tell the true ending from another sentence’s. Asahara, Nishiuchi and Kato propose "
    "this task as a measure of how strong a clause boundary is, but they did not test that, and "
    "nor have we."
)


@dataclass(frozen=True, eq=False)
class Cuts:
    """A sentence's tokens, and the model's score for a cut after each."""

    sentence: str
    tokens: tuple[str, ...]
    """As they are written."""
    lexemes: tuple[str, ...]
    known: tuple[bool, ...]
    scores: Floats
    """For the cut after each token but the last."""
    model: dict[str, Any]

    def describe(self) -> dict[str, Any]:
        return {"sentence": self.sentence, "model": self.model}

    def chart(self) -> Chart:
        places = np.arange(1, len(self.tokens), dtype=np.float64)
        return Chart(
            name="cuts",
            title=tr("Cut points"),
            finding=CAVEAT,
            x_title=tr("The cut comes after"),
            y_title=tr("Probability that the rest follows"),
            log=(False, False),
            traces=[Trace("joined marks", places, self.scores)],
            columns={
                "cut": range(1, len(self.tokens)),
                "before": self.tokens[:-1],
                "after": self.tokens[1:],
                "score": self.scores.tolist(),
                "lexeme_before": self._read[:-1],
                "lexeme_after": self._read[1:],
            },
            level=0.5,
            x_ticks=dict(zip(places.tolist(), self.tokens, strict=False)),
        )

    @property
    def _read(self) -> list[str]:
        pairs = zip(self.lexemes, self.known, strict=True)
        return [lexeme if known else f"{lexeme} {UNKNOWN_TOKEN}" for lexeme, known in pairs]


def score_cuts(sentence: str, model: str, *, device: str = "auto", progress: Report = None) -> Cuts:
    return finish(scoring_cuts(sentence, model, None, device, None), progress)


def scoring_cuts(
    sentence: str, model: str, revision: str | None, device: str, stop: StopFlag | None
) -> Work[Cuts]:
    text = " ".join(Cleaner().prose(printable(sentence)).split())
    if len(text) > MAX_CHARACTERS:
        raise SettingsError(
            tr("a sentence has over {:,} characters.").format(MAX_CHARACTERS).capitalize(),
            tr("Shorten it."),
        )
    files = yield from hub.fetch(RunSettings(model=model).model, revision, stop)
    if (declaration := declared(files.folder)) is None:
        raise ModelError(
            tr("{} is not declared as a lexeme model, and only those have this task.").format(
                model_title(files.name)
            ),
            tr("Choose one, or train one."),
            "--model",
        )
    lexemes = LexemeModel(files.folder, declaration)
    found = lexemes.analyse([text])
    forms = found.sentences.forms.tolist()
    entries = [found.spellings[form] for form in forms]
    if len(forms) < 2 or not found.coverage:
        raise SettingsError(
            tr("A cut needs two words, and the model must know one of them."),
            tr("Give a whole sentence in the model's language."),
        )
    yield Progress(tr("Loading {}").format(model_title(files.name)))
    from wordspread.vectors.segment_head import chances

    loaded_model.forget()  # This loads a model of its own, with its head.

    ids, scores = np.array([lexemes.ids[entry] for entry in entries]), np.empty(0)
    for more in chances(files, lexemes, [(ids[:n], ids[n:]) for n in range(1, len(ids))], device):
        check(stop)
        scores = np.append(scores, more)
        yield Progress(tr("Scoring the cuts"), len(scores) / (len(ids) - 1))
    return Cuts(
        text,
        tuple(found.forms[form].text for form in forms),
        tuple(lexeme_of(found.forms[form]) for form in forms),
        tuple(entry != UNKNOWN_TOKEN for entry in entries),
        scores,
        {"name": files.name, "revision": files.revision, "dictionary": found.dictionary},
    )
