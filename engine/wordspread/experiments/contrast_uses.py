"""What a comparison needs single uses for: its chance levels, and one word's two sides."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from wordspread.analysis.arrays import Floats, Ints
from wordspread.analysis.change import Sample, calibrate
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
from wordspread.wording import tr

PILOT_WORDS = 60
PILOT_USES = 10
CROWDED_WORDS = 12
CROWDED_USES = 60
# With so many uses to a sentence, those that share one matter.
_CROWDING = 0.2
SIDE_USES = 100
TYPICAL = 5
STAGE = tr("Measuring the chance level")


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
    yield Progress(tr("Drawing words to measure chance by"))
    first, words = min(found.runs, key=lambda run: run.id), sorted(found.words)
    seed, order = first.settings.seed, sorted((0, 1), key=lambda side: found.runs[side].id)
    density = sum(found.frequency) / sum(corpus.sentences for corpus in found.corpora)
    dense = sorted(zip(-np.asarray(density), found.words, strict=True))[:CROWDED_WORDS]
    crowded = [word for less, word in dense if -less >= _CROWDING]

    def samples(chosen: list[str], size: int, part: int) -> Work[list[Sample]]:
        drawn = []
        for word in chosen:
            sides = _both_sides(study, found, word)
            drawn += [draw(sides[side], size, seed).uses for side in order]
        work = measuring(
            draw(reduce(add, drawn), size, seed), first, first.settings.pieces, device, stop
        )
        pilot = yield from _as_part(work, part)
        vectors, whose = pilot.unit_vectors(), pilot.uses.search // 2
        each = (whose == at for at in range(len(chosen)))
        return [(vectors[own], pilot.uses.sentence[own]) for own in each]

    chosen = [words[at] for at in sentence_order(len(words), seed)[:PILOT_WORDS].tolist()]
    plain = yield from samples(chosen, PILOT_USES, 0)
    own = (yield from samples(crowded, CROWDED_USES, 1)) if crowded else []
    chance = calibrate(plain, seed, dict(zip(crowded, own, strict=True)))
    if chance is not None:
        # A study that may only be read has to find it again next time.
        with suppress(StudyError), connection.annotating(study.path) as db:
            chances.write(db, found.runs, chance)
    return replace(found, chance=chance)


def _as_part(work: Work[UseMap], part: int) -> Work[UseMap]:
    try:
        while True:
            progress = next(work)
            done = progress.done
            yield progress if done is None else Progress(STAGE, (part + done) / 2)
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
            tr("{!r} is not among the words that are compared.").format(word),
            tr("Choose one with 20 measured uses on both sides."),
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
