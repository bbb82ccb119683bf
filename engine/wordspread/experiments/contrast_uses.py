"""What a comparison needs single uses for: its chance levels, and one word's two sides."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from wordspread.analysis.arrays import Floats, Ints
from wordspread.analysis.change import calibrate
from wordspread.analysis.diversity import kappa_of
from wordspread.analysis.sampling import sentence_order
from wordspread.errors import SettingsError, StudyError
from wordspread.experiments.contrast import Contrast, contrast
from wordspread.progress import Progress, Report, StopFlag, Work, finish
from wordspread.records import Run
from wordspread.store import chances, connection, runs
from wordspread.study import Study
from wordspread.uses.concordance import Concordance, Use
from wordspread.uses.mapping import draw, measuring
from wordspread.uses.use_map import UseMap

PILOT_WORDS = 60
PILOT_USES = 10
SIDE_USES = 100
TYPICAL = 5


def compare(
    study: Study, one: Run | str, other: Run | str, *, device: str = "auto", progress: Report = None
) -> Contrast:
    """With chance levels, which take the model the first time and are then kept in the study."""
    return finish(calibrating(study, contrast(study, one, other), device, None), progress)


def _both_sides(study: Study, found: Contrast, word: str) -> list[Concordance]:
    return [study.concordance(word, run=run, wildcards=False) for run in found.runs]


def calibrating(
    study: Study, found: Contrast, device: str, stop: StopFlag | None
) -> Work[Contrast]:
    if found.chance is not None:
        return found
    yield Progress("Drawing words to measure chance by")
    first, words = min(found.runs, key=lambda run: run.id), sorted(found.words)
    seed, order = first.settings.seed, sorted((0, 1), key=lambda side: found.runs[side].id)
    chosen = [words[at] for at in sentence_order(len(words), seed)[:PILOT_WORDS].tolist()]
    drawn = []
    for word in chosen:
        sides = _both_sides(study, found, word)
        drawn += [draw(sides[side], PILOT_USES, seed).uses for side in order]
    work = measuring(
        draw(reduce(add, drawn), PILOT_USES, seed), first, first.settings.pieces, device, stop
    )
    pilot = yield from _renamed(work, "Measuring the chance level")
    vectors, word = pilot.unit_vectors(), pilot.uses.search // 2
    each = (word == at for at in range(len(chosen)))
    chance = calibrate([(vectors[own], pilot.uses.sentence[own]) for own in each], seed)
    if chance is not None:
        # A study that may only be read has to find it again next time.
        with suppress(StudyError), connection.annotating(study.path) as db:
            chances.write(db, found.runs, chance)
    return replace(found, chance=chance)


def _renamed(work: Work[UseMap], stage: str) -> Work[UseMap]:
    try:
        while True:
            progress = next(work)
            yield progress if progress.done is None else Progress(stage, progress.done)
    except StopIteration as end:
        found: UseMap = end.value
        return found
    finally:
        work.close()


@dataclass(frozen=True, eq=False)
class Sides:
    """One word in both corpora."""

    word: str
    found: UseMap
    """Its first search is A, and its second B."""
    lines: list[Use]
    scores: Floats
    """For each use, how much likelier it is in A than in B, as a log less a constant."""

    def typical(self, side: int) -> Ints:
        """The places of that side's uses which are most unlike the other's."""
        own = np.flatnonzero(self.found.uses.search == side)
        order = own[np.argsort(self.scores[own] * (1 if side else -1), kind="stable")]
        first = {self.lines[place].marked: place for place in order[::-1].tolist()}
        return order[np.isin(order, list(first.values()))][:TYPICAL]


def sides_of(
    study: Study, found: Contrast, word: str, device: str = "auto", stop: StopFlag | None = None
) -> Work[Sides]:
    spelt = next((one for one in (word, word.lower()) if one in found.words), None)
    if spelt is None:
        raise SettingsError(
            f"{word!r} is not among the words that are compared.",
            "Choose one with 20 measured uses on both sides.",
        )
    run, place = found.runs[0], found.words.index(spelt)
    one, other = _both_sides(study, found, spelt)
    drawn = draw(one + other, SIDE_USES, run.settings.seed)
    mapped = yield from measuring(drawn, run, run.settings.pieces, device, stop)
    pulls = []
    with connection.reading(study.path) as db:
        for side, cosines in zip(found.runs, found.sums.cosines(), strict=True):
            (total,) = runs.sums(db, side, np.array([runs.word_id(db, side, spelt)]))
            pulls.append(kappa_of(cosines[place], run.dimensions) * total / np.linalg.norm(total))
    scores = mapped.unit_vectors() @ (pulls[0] - pulls[1])
    return Sides(spelt, mapped.prepared(clusters=False), mapped.uses.lines(fields=False), scores)
