"""Draw a seeded sample of a concordance's uses, and measure it as a run would."""

import time
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

import numpy as np

from wordspread.analysis.arrays import Ints, places_in
from wordspread.analysis.sampling import sentence_keys, within_quota
from wordspread.analysis.tally import MEASURED, SPLIT, UNKNOWN
from wordspread.progress import Progress, StopFlag, Work, check
from wordspread.records import Run
from wordspread.settings import MAX_NUMBER, Pieces, check_number
from wordspread.uses.concordance import Concordance
from wordspread.uses.use_map import UseMap
from wordspread.vectors import keeping, suitability
from wordspread.vectors.targets import Targets, encode
from wordspread.wording import tr

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

SAMPLE_SIZE = 300
RATED_SAMPLE = 40
STAGE = tr("Reading the uses")
# So many uses are drawn for each that is wanted, since the model may split some into pieces.
_SPARE = 20
_FEW = 10

AnyPieces = Pieces | Literal["if needed"]
"""The last averages the pieces of a search that is mostly split, and hardly ever whole."""


@dataclass(frozen=True)
class Filling(Progress):
    so_far: UseMap | None = None


@dataclass(frozen=True, eq=False)
class Draw:
    uses: Concordance
    rows: Ints
    size: int | None
    seed: int
    fair: bool


def seeded_rows(concordance: Concordance, seed: int, most: int | None) -> Ints:
    """Each search's first uses in the order in which a run with this seed reads their sentences.

    So a larger sample holds a smaller one, and a quick run's uses come first. The searches take
    turns.
    """
    check_number("--size", tr("The size of the sample"), most, 1)
    check_number("--seed", tr("The seed"), seed, 0)
    each = []
    for number, search in enumerate(concordance.searches):
        rows = np.flatnonzero(concordance.search == number)
        keys = sentence_keys(search.text.extents.place_of(concordance.sentence[rows]), seed)
        if most is not None and most < len(rows):
            early = keys <= np.partition(keys, most)[most]
            rows, keys = rows[early], keys[early]
        each.append(rows[np.lexsort([concordance.token[rows], keys])][:most])
    turns = places_in(np.array([len(rows) for rows in each], dtype=np.int64))
    return np.concatenate(each)[np.argsort(turns, kind="stable")]


def draw(concordance: Concordance, size: int | None, seed: int) -> Draw:
    check_number("--size", tr("The size of the sample"), size, 1)
    rows = seeded_rows(concordance, seed, size and min(_SPARE * size, MAX_NUMBER))
    fair = np.count_nonzero(concordance.search == 0) == concordance.searches[0].hits
    return Draw(concordance.take(rows), rows, size, seed, bool(fair))


def measuring(
    drawn: Draw,
    run: Run,
    pieces: AnyPieces,
    device: str,
    stop: StopFlag | None,
    *,
    live: bool = False,
) -> Work[UseMap]:
    """With `live`, some of the progress is `Filling`, and the result is `prepared`."""
    for search in drawn.uses.searches:
        if search.text.corpus.id != run.corpus_id:
            suitability.check_name(run.settings.model, search.text.corpus.language)
    encoder = yield from keeping.load(run.as_measured, run.revision, device, stop)
    with keeping.keeping(encoder, run.as_measured, device):
        chosen, averaged, lost = _choose(drawn, encoder, pieces, stop)
        uses = drawn.uses.take(chosen)
        vectors = np.zeros((len(uses), encoder.dimensions), dtype=np.float32)
        done = np.zeros(len(uses), dtype=np.bool_)

        def so_far() -> UseMap:
            found = uses.take(np.flatnonzero(done)), drawn.rows[chosen][done], vectors[done]
            sample = drawn.size, drawn.seed, drawn.fair
            return UseMap(*found, run, *sample, averaged, lost, encoder.environment)

        due, start = 0.0, 0
        for page in uses.pages():
            with closing(encode(encoder, _targets(page, encoder), stop)) as measured:
                for places, found in measured:
                    vectors[start + places], done[start + places] = found, True
                    progress = Filling(STAGE, float(done.mean()))
                    if live and (began := time.monotonic()) >= due and not done.all():
                        progress = replace(progress, so_far=so_far().prepared(clusters=False))
                        due = began + max(0.3, 10 * (time.monotonic() - began))
                    yield progress
            start += len(page)
        lost = lost | {"not_finite": int((~done).sum())}
        return so_far().prepared(clusters=True) if live else so_far()


def _targets(uses: Concordance, encoder: "Encoder") -> Targets:
    if encoder.lexemes is None:
        return uses.excerpts().targets()
    corpora = {search.text.corpus.whole_id: search.text.corpus for search in uses.searches}
    for corpus in corpora.values():
        encoder.lexemes.check_language(corpus.language)
    return uses.excerpts().as_lexemes(encoder.lexemes, corpora.values())


def _choose(
    drawn: Draw, encoder: "Encoder", pieces: AnyPieces, stop: StopFlag | None
) -> tuple[Ints, tuple[bool, ...], dict[str, int]]:
    """Each search's first uses that can be measured. A phrase's pieces are always averaged."""
    search, searches = drawn.uses.search, drawn.uses.searches
    quota = np.full(len(searches), drawn.size or len(search))
    averaged = np.array([pieces == "mean" or not one.types for one in searches])
    fate, counts = np.empty((2, 0), dtype=np.int64)
    for page in drawn.uses.pages(500):
        check(stop)
        found = _targets(page, encoder).align(encoder.aligner)
        fate, counts = np.append(fate, found.fate), np.append(counts, found.pieces)
        own = search[: len(fate)]
        usable = (fate == MEASURED) & (averaged[own] | (counts == 1))
        have = np.bincount(own[usable], minlength=len(searches))
        if (have[np.unique(search[len(fate) :])] >= quota[0]).all():
            break
    own = search[: len(fate)]
    if pieces == "if needed":
        whole, several = (
            np.bincount(own[(fate == MEASURED) & size], minlength=len(searches))
            for size in (counts == 1, counts > 1)
        )
        averaged |= (whole < _FEW) & (several > whole)
    split = (fate == MEASURED) & (counts > 1) & ~averaged[own]
    usable = (fate == MEASURED) & ~split
    wanted = within_quota(own, usable, quota)
    lost = {"split": split, "fused": fate == SPLIT, "unknown": fate == UNKNOWN}
    return (
        np.flatnonzero(wanted & usable),
        tuple(averaged.tolist()),
        {reason: int((uses & wanted).sum()) for reason, uses in lost.items()},
    )
