"""Find a query's uses in the index."""

from collections import defaultdict

import numpy as np

from wordspread.analysis.arrays import Ints, starts_of
from wordspread.corpus.query import Query, parse, tidy
from wordspread.progress import StopFlag, check
from wordspread.store import corpora, index
from wordspread.store.connection import Database, reading
from wordspread.uses.concordance import Concordance, Search
from wordspread.uses.text import Text

_WORDS_NAMED = 8


def search(
    text: Text, query: str, stop: StopFlag | None = None, *, wildcards: bool = True
) -> Concordance:
    parsed, extents = parse(query, text.lexicon, wildcards=wildcards), text.extents
    found = [np.empty((3, 0), dtype=np.int64)]
    with reading(text.path) as db:
        corpora.check_present(db, text.corpus)
        last = int(extents.first_sentence[-1] + extents.sentences[-1]) - 1
        blocks = index.blocks(db, int(extents.first_sentence[0]), last)
        for block in blocks.tolist() if parsed.steps else ():
            check(stop)
            hits = _in_block(db, block, parsed)
            found.append(hits[:, extents.holds(hits[0])] if text.corpus.parent_id else hits)
    sentence, token, size = np.hstack(found)
    words = tuple(text.lexicon.vocabulary.words[at] for at in parsed.words[:_WORDS_NAMED].tolist())
    about = Search(text, tidy(query), len(sentence), len(parsed.words), words)
    return Concordance((about,), np.zeros(len(sentence), dtype=np.int64), sentence, token, size)


def _in_block(db: Database, block: int, query: Query) -> Ints:
    """Three rows: each match's sentence, its first token, and its number of tokens."""
    lengths = index.sentence_lengths(db, block)
    starts = starts_of(lengths)
    # For each point in the query, the first and the next place of the matches that have reached it.
    reached: defaultdict[int, list[Ints]] = defaultdict(list)
    for step in query.steps:
        if step.start == 0:
            places = index.places(db, block, step.codes)
            reached[step.end].append(np.stack([places, places + 1]))
        elif any(chains.size for chains in reached[step.start]):
            chains = np.hstack(reached[step.start])
            fits = np.isin(chains[1], index.places(db, block, step.codes))
            chains = chains[:, fits & ~np.isin(chains[1], starts)]
            reached[step.end].append(np.unique(chains + np.array([[0], [1]]), axis=1))
    whole = reached[query.length]
    first, after = np.hstack([np.empty((2, 0), dtype=np.int64), *whole])
    if len(whole) > 1:
        first, after = np.unique([first, after], axis=1)
    sentence = np.searchsorted(starts, first, side="right") - 1
    return np.stack([block + sentence, first - starts[sentence], after - first])
