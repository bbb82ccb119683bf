"""Find a query's uses in the index."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from wordspread.analysis.arrays import Ints, distinct, starts_of
from wordspread.corpus.query import Query, parse, tidy
from wordspread.progress import StopFlag, check
from wordspread.store import corpora, index
from wordspread.store.connection import Database, reading
from wordspread.uses.concordance import Concordance, Search
from wordspread.uses.text import Text
from wordspread.wording import counted, tr

_WORDS_NAMED = 8
_SPELLINGS_SEEN = 100


def search(
    text: Text, query: str, stop: StopFlag | None = None, *, wildcards: bool = True
) -> Concordance:
    parsed, vocabulary = parse(query, text.lexicon, wildcards=wildcards), text.lexicon.vocabulary
    words = tuple(vocabulary.words[at] for at in parsed.words[:_WORDS_NAMED].tolist())
    found = _find(text, parsed, stop)
    about = Search(text, tidy(query), found.shape[1], len(parsed.words), words)
    also = []
    if parsed.other_lemmas:
        others = tr(" and ").join(f"“{vocabulary.words[at]}”" for at in parsed.other_lemmas[:3])
        also.append(
            tr("“{}” is also a form of {}, which is counted apart.").format(about.query, others)
        )
    if parsed.in_parts and (parts := _find(text, parsed.in_parts, stop)).size:
        spelling = _commonest_spelling(_concordance(about, parts[:, :_SPELLINGS_SEEN]))
        also.append(
            tr("In {} it is several tokens: search for “{}”.").format(
                counted("%n other place(s)", parts.shape[1]), spelling
            )
        )
    return _concordance(replace(about, also=" ".join(also)), found)


def _concordance(about: Search, found: Ints) -> Concordance:
    return Concordance((about,), np.zeros(found.shape[1], dtype=np.int64), *found)


def _commonest_spelling(lines: Concordance) -> str:
    excerpts = lines.excerpts()
    forms, spans = excerpts.sentences.forms, zip(excerpts.first, excerpts.last + 1, strict=True)
    each = ([excerpts.forms[form] for form in forms[first:end]] for first, end in spans)
    spellings = Counter(" ".join(form.word or form.text for form in one) for one in each)
    return spellings.most_common(1)[0][0]


def _find(text: Text, query: Query, stop: StopFlag | None) -> Ints:
    found, extents = [np.empty((3, 0), dtype=np.uint32)], text.extents
    if not query.steps:
        return found[0].astype(np.int64)
    with reading(text.path) as db:
        corpora.check_present(db, text.corpus)
        last = int(extents.first_sentence[-1] + extents.sentences[-1]) - 1
        for block in index.blocks(db, int(extents.first_sentence[0]), last).tolist():
            check(stop)
            hits = _in_block(db, block, query)
            hits = hits[:, extents.holds(hits[0])] if text.corpus.parent_id else hits
            found.append(hits.astype(np.uint32))  # Fresh memory is most of a common word's cost.
    return np.concatenate(found, axis=1, dtype=np.int64)


def _in_block(db: Database, block: int, query: Query) -> Ints:
    """Three rows: each match's sentence, its first token, and its number of tokens."""
    lengths = index.sentence_lengths(db, block)
    starts = starts_of(lengths)
    if len(query.steps) == 1:
        first = index.places(db, block, query.steps[0].codes)
        size = np.ones_like(first)
    else:
        first, size = _chains(db, block, query, lengths)
    sentence = np.searchsorted(starts, first, side="right") - 1
    return np.stack([block + sentence, first - starts[sentence], size])


def _chains(db: Database, block: int, query: Query, lengths: Ints) -> tuple[Ints, Ints]:
    """Each match's first place in the block, and its number of tokens."""
    starts = starts_of(lengths)
    # For each point in the query, the matches that have reached it: first place · 2³² + next place.
    reached: defaultdict[int, list[Ints]] = defaultdict(lambda: [np.empty(0, dtype=np.int64)])
    for step in query.steps:
        if step.start == 0:
            places = index.places(db, block, step.codes)
            reached[step.end].append(places << 32 | places + 1)
        elif (chains := distinct(np.concatenate(reached[step.start]))).size:
            goes_on = np.zeros(lengths.sum() + 1, dtype=np.bool_)
            goes_on[index.places(db, block, step.codes)] = True
            goes_on[starts] = False
            reached[step.end].append(chains[goes_on[chains & 0xFFFFFFFF]] + 1)
    first, after = np.divmod(distinct(np.concatenate(reached[query.length])), 2**32)
    return first, after - first
