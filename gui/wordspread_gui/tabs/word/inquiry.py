"""What is being searched for, its lines, and its summary."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from wordspread.analysis.result import Result
from wordspread.core.progress import Progress, StopFlag
from wordspread.core.records import Corpus
from wordspread.core.wording import tr
from wordspread.uses.concordance import Concordance
from wordspread.uses.search import search
from wordspread.uses.summary import Spread, Standing, spread_of, standing_of
from wordspread.uses.text import Text
from wordspread.uses.use_map import UseMap
from wordspread_gui.background.helper import unstoppable
from wordspread_gui.background.jobs import Jobs, Latest
from wordspread_gui.background.loadable import Loadable


@dataclass(frozen=True)
class Question:
    """What the Word tab is asked to search for."""

    text: Text
    query: str
    wildcards: bool = True
    beside: tuple[str | None, Corpus | None] | None = None
    """A second search: its query and its corpus, where those differ from the first's."""


def _find(question: Question, stop: StopFlag) -> tuple[Concordance, Concordance]:
    first = search(question.text, question.query, stop, wildcards=question.wildcards)
    if question.beside is None:
        return first, first
    query, corpus = question.beside
    text = replace(question.text, corpus=corpus) if corpus else question.text
    wildcards = question.wildcards or query is not None
    return first, first + search(text, query or question.query, stop, wildcards=wildcards)


class Inquiry(Loadable):
    """The present search: its lines, its spread and its standing against the law."""

    searched = Signal()
    fields_known = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(jobs, parent)
        self.question: Question | None = None
        self.lines: Concordance | None = None
        self.spread: Spread | None = None
        self.standing: Standing | None = None
        self.fields: list[str] = []
        self._against: tuple[Result | None, UseMap | None] = None, None
        self._warming = Latest(jobs, lambda _: None, lambda _: None)  # The search will say why.
        self._to_prepare: Text | None = None
        # The window paints the new selection first, which would be slow beside this work.
        self.preparing = QTimer(self, singleShot=True, interval=250)
        self.preparing.timeout.connect(self._prepare)
        self._searching = self.step(self._found)
        self._spreading = self.step(self._spread)
        self._cataloguing = self.step(self._catalogued)
        self._standing = self.step(self._stood)

    def prepare(self, text: Text) -> None:
        """Read the corpus's words soon, so that the first search is as quick as the next."""
        self._to_prepare = text
        self.preparing.start()

    def _prepare(self) -> None:
        if (text := self._to_prepare) is not None:
            self._warming.start(
                lambda _: (text.lexicon.marks, text.lexicon.vocabulary.ids, text.extents)
            )

    def ask(self, question: Question | None) -> None:
        self.reset()
        self.question, self.lines, self.spread, self.standing = question, None, None, None
        if question is not None:
            self.advance(Progress(tr("Searching…")))
            self._searching.start(partial(_find, question))
        self.searched.emit()
        self.changed.emit()

    def set_against(self, result: Result | None, found: UseMap | None) -> None:
        """Set the word against this run, with the finished map that gives its interval."""
        self._against = result, found
        if self.spread is None:
            return
        if result is None or result.fit is None:
            self._standing.cancel()
            self._stood(None)
        else:
            work = partial(standing_of, self.spread.search, result.table, result.fit, found)
            self._standing.start(partial(unstoppable, work))

    def _found(self, found: tuple[Concordance, Concordance]) -> None:
        first, self.lines = found
        self.succeed()
        self.searched.emit()
        self._spreading.start(partial(unstoppable, partial(spread_of, first)))
        self._cataloguing.start(
            lambda _: list(
                dict.fromkeys(
                    name for one in found[1].searches for name in one.text.catalogue.offered
                )
            )
        )

    def _spread(self, spread: Spread) -> None:
        self.spread = spread
        self.changed.emit()
        self.set_against(*self._against)

    def _stood(self, standing: Standing | None) -> None:
        self.standing = standing
        self.changed.emit()

    def _catalogued(self, fields: list[str]) -> None:
        self.fields = fields
        self.fields_known.emit()
