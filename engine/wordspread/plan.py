"""Walk a corpus in its seeded order, and cut it into shards of the uses that a run wants."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from wordspread.analysis.arrays import Ints, row_of
from wordspread.analysis.filters import allowed
from wordspread.analysis.sampling import Workload, sentence_order, within_quota
from wordspread.analysis.tally import MEASURED
from wordspread.analysis.words import Counts
from wordspread.corpus.tokens import Sentences
from wordspread.records import Corpus
from wordspread.settings import FitOptions, RunSettings
from wordspread.store import corpora, documents
from wordspread.store.connection import reading
from wordspread.vectors.alignment import Aligner
from wordspread.vectors.shard import Shard, make_shard

_SAMPLED_SENTENCES = 2000
_MAX_SHARD_SENTENCES = 20_000
_FORMS_AT_A_TIME = 20_000


class Plan:
    """Which uses are measured depends on the order alone, never on where the shards are cut."""

    def __init__(
        self,
        path: Path,
        corpus: Corpus,
        settings: RunSettings,
        options: FitOptions,
        aligner: Aligner,
    ) -> None:
        self.path, self.corpus, self.settings, self.options = path, corpus, settings, options
        self.aligner = aligner
        with reading(path) as db:
            self.lexicon = corpora.lexicon(
                db, corpus, keep_case=settings.keep_case, unit=settings.unit
            )
            ids = documents.sentence_ids(db, corpus)
        self.order = ids[sentence_order(corpus.sentences, settings.seed)]
        self._form_fates: Ints | None = None

    def sentences(self, start: int, end: int) -> Sentences:
        # A new connection each time: one left open would keep the write-ahead log growing.
        with reading(self.path) as db:
            return corpora.sentences(db, self.order[start:end])

    @property
    def form_fates(self) -> Ints:
        """The best that can become of each form of the words frequent enough to fit, else −1."""
        if self._form_fates is None:
            word = self.lexicon.form_word
            frequent = self.lexicon.vocabulary.frequency[word] >= self.options.min_frequency
            forms = np.flatnonzero((word >= 0) & frequent)
            self._form_fates = np.full(len(word), -1)
            for start in range(0, len(forms), _FORMS_AT_A_TIME):
                part = forms[start : start + _FORMS_AT_A_TIME]
                texts = self.lexicon.written(part)
                self._form_fates[part] = self.aligner.best_fates(texts, self.settings.pieces)
        return self._form_fates

    def quota(self, uses_per_word: int) -> Ints:
        """How many uses a quick run takes of each word: none, unless the word will be fitted."""
        measurable = np.unique(self.lexicon.form_word[self.form_fates == MEASURED])
        quota = np.zeros(len(self.lexicon.vocabulary), dtype=np.int64)
        # The unfiltered words too, so that the run's filter can be lifted.
        filtered = measurable[allowed(self.lexicon.vocabulary, self.options)[measurable]]
        for words in (measurable, filtered):
            quota[words[: self.options.max_rank]] = uses_per_word
        return quota

    def hopeless_uses(self) -> tuple[Ints, Ints, Ints]:
        """Word, fate and number of the uses that a quick run knows it cannot measure, unread."""
        forms = np.flatnonzero(self.form_fates > MEASURED)
        lexicon = self.lexicon
        return lexicon.form_word[forms], self.form_fates[forms], lexicon.form_frequency[forms]

    def workload(self, uses_per_word: int | None) -> Workload:
        if uses_per_word is None:
            return Workload.of_all_uses()
        sample = self.sentences(0, _SAMPLED_SENTENCES)
        word = self.lexicon.form_word[sample.forms]
        wanted = (self.form_fates[sample.forms] == MEASURED) & (self.quota(uses_per_word)[word] > 0)
        frequency = self.lexicon.vocabulary.frequency[word[wanted]]
        sentence = row_of(sample.lengths)[wanted]
        return Workload.of_quota(sample.lengths, sentence, frequency, uses_per_word)

    def shards(self, position: int, counts: Counts, budget: Callable[[], int]) -> Iterator[Shard]:
        """Shards from `position` on, each of about as many model tokens as `budget` asks for."""
        quota = None
        if self.settings.uses_per_word is not None:
            quota = self.quota(self.settings.uses_per_word) - counts.uses - counts.not_finite
        total = self.corpus.sentences
        tokens_each = 1.1 * self.corpus.tokens / total + 2
        while position < total:
            size = min(max(1, round(budget() / tokens_each)), _MAX_SHARD_SENTENCES)
            shard = self.shard(position, min(position + size, total), quota)
            # A quick run needs ever fewer of the sentences, so its shards span ever more of them.
            tokens_each = (tokens_each + len(shard.tokens) / (shard.end - position)) / 2 + 1e-6
            if quota is not None and not quota.any():
                shard = replace(shard, end=total)
            position = shard.end
            yield shard

    def shard(self, position: int, until: int, quota: Ints | None = None) -> Shard:
        """All the uses, or those within each word's remaining `quota`, which is counted down."""
        sentences = self.sentences(position, until)
        forms = sentences.forms
        word = self.lexicon.form_word[forms]
        uses = word >= 0
        if quota is not None:
            uses &= (self.form_fates[forms] == MEASURED) & (quota[word] > 0)
        start, end = self.lexicon.word_spans(sentences)
        sentence, word = row_of(sentences.lengths)[uses], word[uses]
        needed = np.bincount(sentence, minlength=len(sentences.texts)) > 0
        alignment = self.aligner.align(
            list(compress(sentences.texts, needed.tolist())),
            (np.cumsum(needed) - 1)[sentence],
            start[uses],
            end[uses],
            self.settings.pieces,
        )
        wanted = np.ones(len(word), dtype=np.bool_)
        if quota is not None:
            wanted = within_quota(word, alignment.fate == MEASURED, quota)
        shard = make_shard(self.aligner, alignment, word, wanted, until)
        if quota is not None:
            np.subtract.at(quota, shard.word, 1)
        return shard
