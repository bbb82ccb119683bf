"""Find a query's uses in the index."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordspread.core.arrays import Ints, distinct, starts_of
from wordspread.core.progress import StopFlag, check
from wordspread.core.wording import counted, tr
from wordspread.store import corpora, index
from wordspread.store.connection import Database, reading
from wordspread.uses.concordance import Concordance, Search
from wordspread.uses.query import Query, parse, tidy
from wordspread.uses.text import Text

_WORDS_NAMED = 8
_SPELLINGS_SEEN = 100


class _Found(NamedTuple):
    sentence: Ints
    token: Ints
    size: Ints


def search(
    text: Text, query: str, stop: StopFlag | None = None, *, wildcards: bool = True
) -> Concordance:
    parsed, vocabulary = parse(query, text.lexicon, wildcards=wildcards), text.lexicon.vocabulary
    words = tuple(vocabulary.words[at] for at in parsed.words[:_WORDS_NAMED].tolist())
    found = _find(text, parsed, stop)
    about = Search(text, tidy(query), len(found.token), len(parsed.words), words)
    also = []
    if parsed.other_lemmas:
        others = tr(" and ").join(f"“{vocabulary.words[at]}”" for at in parsed.other_lemmas[:3])
        also.append(
            tr("“{}” is also a form of {}, which is counted apart.").format(about.query, others)
        )
    if parsed.in_parts and (parts := _find(text, parsed.in_parts, stop)).token.size:
        spelling = _commonest_spelling(_concordance(about, parts).take(slice(_SPELLINGS_SEEN)))
        also.append(
            tr("In {} it is several tokens: search for “{}”.").format(
                counted("%n other place(s)", len(parts.token)), spelling
            )
        )
    return _concordance(replace(about, also=" ".join(also)), found)


def _concordance(about: Search, found: _Found) -> Concordance:
    return Concordance((about,), np.zeros(len(found.token), dtype=np.int64), *found)


def _commonest_spelling(lines: Concordance) -> str:
    excerpts = lines.excerpts()
    forms, spans = excerpts.sentences.forms, zip(excerpts.first, excerpts.last + 1, strict=True)
    each = ([excerpts.forms[form] for form in forms[first:end]] for first, end in spans)
    spellings = Counter(" ".join(form.word or form.text for form in one) for one in each)
    return spellings.most_common(1)[0][0]


def _find(text: Text, query: Query, stop: StopFlag | None) -> _Found:
    # Fresh memory is most of a common word's cost, so parts are small and sizes of 1 a view.
    rows, extents = 2 if len(query.steps) == 1 else 3, text.extents
    parts = [np.empty((rows, 0), dtype=np.uint32)]
    with reading(text.path) as db:
        corpora.check_present(db, text.corpus)
        first, last = extents.first_sentence[0], extents.first_sentence[-1] + extents.sentences[-1]
        for block in index.blocks(db, int(first), int(last) - 1).tolist() if query.steps else ():
            check(stop)
            hits = np.stack(_in_block(db, block, query), dtype=np.uint32, casting="unsafe")
            parts.append(
                hits[:, extents.holds(hits[0].astype(np.int64))] if text.corpus.parent_id else hits
            )
    sentence, token, *size = np.concatenate(parts, axis=1, dtype=np.int64)
    return _Found(sentence, token, size[0] if size else np.broadcast_to(np.int64(1), token.shape))


def _in_block(db: Database, block: int, query: Query) -> list[Ints]:
    """Return each match's sentence and first token and, for a query of several steps, its size."""
    lengths = index.sentence_lengths(db, block)
    starts = starts_of(lengths)
    if len(query.steps) == 1:
        first, size = index.places(db, block, query.steps[0].codes), list[Ints]()
    else:
        first, *size = _chains(db, block, query, starts, int(lengths.sum()))
    sentence = np.searchsorted(starts, first, side="right") - 1
    return [block + sentence, first - starts[sentence], *size]


def _chains(db: Database, block: int, query: Query, starts: Ints, tokens: int) -> tuple[Ints, Ints]:
    """Return each match's first place in the block, and its number of tokens."""
    # For each point in the query, the matches that have reached it: first place · 2³² + next place.
    reached: defaultdict[int, list[Ints]] = defaultdict(lambda: [np.empty(0, dtype=np.int64)])
    for step in query.steps:
        if step.start == 0:
            places = index.places(db, block, step.codes)
            reached[step.end].append(places << 32 | places + 1)
        elif (chains := distinct(np.concatenate(reached[step.start]))).size:
            goes_on = np.zeros(tokens + 1, dtype=np.bool_)
            goes_on[index.places(db, block, step.codes)] = True
            goes_on[starts] = False
            reached[step.end].append(chains[goes_on[chains & 0xFFFFFFFF]] + 1)
    first, after = np.divmod(distinct(np.concatenate(reached[query.length])), 2**32)
    return first, after - first
