"""Walk a corpus in its seeded order, and cut it into stretches with the uses that a run wants."""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import compress
from pathlib import Path

import numpy as np

from wordspread.analysis.arrays import Ints, Mask, distinct, row_of
from wordspread.analysis.filters import allowed
from wordspread.analysis.sampling import Workload, sentence_order, within_quota
from wordspread.analysis.tally import MEASURED
from wordspread.analysis.words import Counts
from wordspread.corpus.lexemes import respelt
from wordspread.corpus.tokens import Sentences
from wordspread.coverage import Coverage
from wordspread.progress import StopFlag, check
from wordspread.records import Corpus, Run
from wordspread.settings import FitOptions, RunSettings
from wordspread.store import corpora, documents
from wordspread.store.connection import reading
from wordspread.vectors.alignment import Aligner
from wordspread.vectors.cutting import Stretch
from wordspread.vectors.lexeme_model import LexemeModel
from wordspread.vectors.targets import Targets

_SAMPLED_SENTENCES = 2000
_MOST_SENTENCES = 100_000
_MOST_SAMPLED = 20_000
_PROBE_TOKENS = 8000
_LONG_TOKENS = 2_000_000
_FORMS_AT_A_TIME = 20_000


class Plan:
    """Which uses are measured depends on the order alone, never on where it is cut."""

    def __init__(
        self,
        path: Path,
        corpus: Corpus,
        settings: RunSettings,
        options: FitOptions,
        aligner: Aligner,
        lexemes: LexemeModel | None = None,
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
        self._entries: list[str] | None = None
        """What a lexeme model reads for each form."""
        self.coverage: Coverage | None = None
        if lexemes is not None:
            lexemes.check_language(corpus.language)
            self._entries = lexemes.spellings(self.lexicon.forms, corpus.unidic)
            self.coverage = lexemes.coverage(corpus, self.lexicon, self._entries)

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
                entries = self._entries
                texts = [entries[form] for form in part] if entries else self.lexicon.written(part)
                self._form_fates[part] = self.aligner.best_fates(texts, self.settings.pieces)
        return self._form_fates

    def quota(self, uses_per_word: int) -> Ints:
        """How many uses a quick run takes of each word: none, unless the word will be fitted."""
        lexicon, forms = self.lexicon, self.form_fates == MEASURED
        most = np.zeros(len(lexicon.vocabulary), dtype=np.int64)
        np.add.at(most, lexicon.form_word[forms], lexicon.form_frequency[forms])
        measurable, quota = np.flatnonzero(most), np.zeros_like(most)
        # The unfiltered words too, so that the run's filter can be lifted.
        filtered = measurable[allowed(lexicon.vocabulary, self.options)[measurable]]
        for words in (measurable, filtered):
            quota[words[: self.options.max_rank]] = uses_per_word
        return np.minimum(quota, most)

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

    @property
    def long(self) -> bool:
        """Whether it is worth some seconds of tuning, and processes of its own."""
        return self.corpus.tokens > _LONG_TOKENS

    def probe(self) -> Stretch:
        """All the uses of the first few sentences."""
        return self.stretch(0, -(-_PROBE_TOKENS * self.corpus.sentences // self.corpus.tokens))

    def stretch(self, position: int, until: int) -> Stretch:
        sentences = self.sentences(position, until)
        return self._taking(sentences, self.lexicon.form_word[sentences.forms] >= 0, until)

    def stretches(
        self, run: Run, counts: Counts, budget: Callable[[], int], stop: StopFlag | None
    ) -> Iterator[Stretch]:
        """From the run's position on, each of about as many model tokens as `budget` asks for."""
        own = had = None
        if run.settings.uses_per_word is not None:
            own = _Quota(self, self.quota(run.settings.uses_per_word))
        if run.deepens is not None:
            earlier = copy(self)
            earlier.options, earlier._form_fates = run.deepens.options, None
            had = _Quota(earlier, earlier.quota(run.deepens.uses_per_word))
            # Its counts include uses that lie ahead, so the way so far is walked again.
            for quota in filter(None, (own, had)):
                quota.skip_to(run.position, stop)
        elif own is not None:
            own.left -= counts.uses + counts.not_finite
        position, total = run.position, self.corpus.sentences
        tokens_each = 1.1 * self.corpus.tokens / total + 2
        while position < total:
            most = _MOST_SENTENCES if own is None else _MOST_SAMPLED
            until = min(position + min(max(1, round(budget() / tokens_each)), most), total)
            sentences = self.sentences(position, until)
            wanted = own.take(sentences)[0] if own else self.lexicon.form_word[sentences.forms] >= 0
            if had is not None and had.left.any():
                wanted &= ~had.take(sentences)[1]
            # A quick run needs ever fewer of the sentences, so its stretches span ever more.
            needed = sentences.lengths[distinct(row_of(sentences.lengths)[wanted])]
            tokens_each = (tokens_each + (1.1 * needed + 2).sum() / (until - position)) / 2 + 1e-6
            position = total if own is not None and not own.left.any() else until
            yield self._taking(sentences, wanted, position)

    def _taking(self, sentences: Sentences, tokens: Mask, end: int) -> Stretch:
        sentence = row_of(sentences.lengths)[tokens]
        needed = np.bincount(sentence, minlength=len(sentences.texts)) > 0
        if self._entries is None:
            texts, start, stop = sentences.texts, *self.lexicon.word_spans(sentences)
        else:
            texts, start, stop = respelt(sentences, self._entries)
        texts = list(compress(texts, needed.tolist()))
        uses = Targets(texts, (np.cumsum(needed) - 1)[sentence], start[tokens], stop[tokens])
        word = self.lexicon.form_word[sentences.forms[tokens]]
        return Stretch(end, uses, word, self.settings.pieces)


class _Quota:
    """The uses that each word of a quick run still lacks, counted down along the order."""

    def __init__(self, plan: Plan, left: Ints) -> None:
        self.plan, self.left = plan, left

    def take(self, sentences: Sentences) -> tuple[Mask, Mask]:
        """The tokens that are tried before their word has enough, and those of them that serve.

        Only sentences with such a word are tokenised for the model.
        """
        plan, forms = self.plan, sentences.forms
        tried = (plan.form_fates[forms] == MEASURED) & (
            self.left[plan.lexicon.form_word[forms]] > 0
        )
        found = plan._taking(sentences, tried, 0)
        usable = found.align(plan.aligner).fate == MEASURED
        first, taken = within_quota(found.word, usable, self.left), tried.copy()
        places = np.flatnonzero(tried)
        tried[places], taken[places] = first, first & usable
        np.subtract.at(self.left, found.word[first & usable], 1)
        return tried, taken

    def skip_to(self, position: int, stop: StopFlag | None) -> None:
        for start in range(0, position, _MOST_SAMPLED):
            check(stop)
            if self.left.any():
                self.take(self.plan.sentences(start, min(start + _MOST_SAMPLED, position)))
