"""Work through the study's queue, an entry at a time, so that even a crash stops only one."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from wordspread.core.errors import ClusterError, StudyError, WordspreadError
from wordspread.core.progress import Progress, StopFlag, Work
from wordspread.core.records import Corpus
from wordspread.core.run_records import QueuedRun, Run
from wordspread.core.settings import Place
from wordspread.core.wording import counted, tr
from wordspread.experiments.queue import Queue
from wordspread.study import Study
from wordspread_gui.background.jobs import InOrder
from wordspread_gui.state.notice import Notice
from wordspread_gui.state.session import Activity, Session


@dataclass(frozen=True)
class Turn(Progress):
    """An entry's turn may add corpora and runs, which the window must know before it shows them."""

    entry: QueuedRun | None = None
    corpora: Sequence[Corpus] = ()
    run_ids: tuple[int, ...] = ()


def _take(study: Study, device: Place, stop: StopFlag) -> Work[tuple[Turn, list[Run]]]:
    """Give the first waiting entry its turn.

    The result is wrapped, since a bare `Progress` would be taken for one more step.
    """
    queue, seen = Queue(study), dict[int, None]()
    if (entry := queue.first_waiting()) is not None:
        yield Turn(tr("Getting ready"), entry=entry)
        with closing(queue.taking(entry, device=device, stop=stop)) as work:
            try:
                while True:
                    step = next(work)
                    if step.run is not None and step.run.id not in seen:
                        seen[step.run.id] = None
                        yield Turn(
                            step.stage,
                            run=step.run,
                            entry=entry,
                            corpora=study.corpora(),
                            run_ids=tuple(seen),
                        )
                    yield step
            except StopIteration as end:
                entry = end.value
    return Turn(
        "", entry=entry, corpora=study.corpora(), run_ids=entry.run_ids if entry else ()
    ), study.runs()


class Runner(QObject):
    """The study's queue, which it works through an entry at a time."""

    changed = Signal()

    def __init__(self, session: Session, device: Callable[[], Place]) -> None:
        super().__init__(session)
        self._session, self._browser, self._device = session, session.browser, device
        self.entries: list[QueuedRun] = []
        self.current: QueuedRun | None = None
        self.going = False
        self._study: Study | None = None
        self._corpora: list[int] = []
        self._shown: set[int] | None = None
        self._failures = 0
        self._halted = False
        self._changes = InOrder(session.jobs)
        session.browser.listed.connect(self._follow_study)
        session.stopped.connect(self._halt)
        session.changed.connect(self._go_on)

    @property
    def waiting(self) -> int:
        return sum(entry.state == "waiting" for entry in self.entries)

    def add(self, plan: Callable[[Study], Sequence[QueuedRun]]) -> None:
        self.change(lambda queue: queue.add(plan(queue.study)), self.start)

    def change(
        self, change: Callable[[Queue], object], then: Callable[[], object] | None = None
    ) -> None:
        if (study := self._study) is None:
            return

        def work() -> list[QueuedRun]:
            change(Queue(study))
            return Queue(study).entries()

        def done(entries: list[QueuedRun]) -> None:
            if study is self._study:
                self.entries = entries
                self.changed.emit()
                if then is not None:
                    then()

        self._changes.start(work, done, self._session.report)

    def start(self) -> None:
        """Start the queue, at once or when the run that is going has ended."""
        if not self.going:
            self.going, self._shown, self._failures = True, None, 0
        self._go_on()
        self.changed.emit()

    def show(self, entry: QueuedRun, more: Sequence[int] = ()) -> None:
        """Overlay the runs of its experiment."""
        own = [one for one in self.entries if one.experiment == entry.experiment]
        known, wanted = {run.id: run for run in self._browser.runs}, [*more, *entry.run_ids]
        if shown := {*wanted, *(run for one in own for run in one.run_ids)} & known.keys():
            shuffled = {one.id for one in self._browser.corpora if one.shuffled_from}
            order = [known[n] for n in (*wanted, *sorted(shown, reverse=True)) if n in known]
            # A control's verdict is not the user's result.
            current = next((run for run in order if run.corpus_id not in shuffled), order[0])
            self._shown = shown
            self._browser.show_runs(shown, current)

    def waits_for(self, run: Run | None) -> bool:
        waiting = (one for one in self.entries if one.state == "waiting")
        return run is not None and any(run.id in one.run_ids for one in waiting)

    def _follow_study(self) -> None:
        study, corpora = self._browser.study, [corpus.id for corpus in self._browser.corpora]
        fresh, removed = study is not self._study, set(self._corpora) - set(corpora)
        if fresh:
            self._study, self.entries, self.going = study, [], False
            self._withdraw()
            self.changed.emit()
        if corpora and (fresh or not self._corpora):
            self.change(lambda _: None, self._offer)
        elif removed and not fresh:
            self._withdraw()
            self.change(lambda _: None)
        self._corpora = corpora

    def _offer(self) -> None:
        if self.waiting and not self.going:
            text = tr("The queue has {} waiting.").format(counted("%n run(s)", self.waiting))
            self._session.noticed.emit(
                Notice(text, "note", (tr("Resume the Queue"), self.start), "queue")
            )

    def _withdraw(self) -> None:
        self._session.noticed.emit(Notice("", topic="queue"))

    def _halt(self) -> None:
        self.going, self._halted = False, True
        self._withdraw()
        self.changed.emit()

    def _go_on(self) -> None:
        if self.going and self._study is not None and self._session.activity is Activity.IDLE:
            task, self._halted = partial(_take, self._study, self._device()), False
            self._session.work(task, self._ended, self._failed, self._progressed)

    def _progressed(self, progress: Progress) -> None:
        if not isinstance(progress, Turn) or progress.entry is None:
            return
        self.current = progress.entry
        if progress.run is not None:
            self._browser.corpora = list(progress.corpora)
            self._browser.update_run(progress.run)
            self._show_unless_moved(progress)
        self.changed.emit()

    def _show_unless_moved(self, turn: Turn) -> None:
        """Plot the queue's runs, unless the user has gone on to look at others."""
        if turn.entry is not None and self._shown in (None, self._browser.overlaid):
            self.show(turn.entry, turn.run_ids)

    def _ended(self, result: tuple[Turn, list[Run]]) -> None:
        turn, self.current = result[0], None
        entry = turn.entry
        self.entries = [entry if entry and one.id == entry.id else one for one in self.entries]
        self._browser.set_records(list(turn.corpora), result[1])
        self._show_unless_moved(turn)
        self._failures += bool(entry and entry.state == "failed")
        self.going &= entry is not None and (entry.state != "waiting" or self._halted)
        if not self.going:
            self._withdraw()
        if entry is None and self._failures:
            first = next((one for one in self.entries if one.state == "failed"), None)
            text = tr("The queue is done, but {} failed.").format(
                counted("%n run(s)", self._failures)
            )
            self._session.say(f"{text} {first.problem if first else ''}", "warning")
        self.change(lambda _: None)

    def _failed(self, error: WordspreadError) -> None:
        entry, going, self.current, self.going = self.current, self.going, None, False
        if entry is None or isinstance(error, StudyError | ClusterError):
            self._session.report(error)
            self.changed.emit()
            return

        def go_on() -> None:
            self.going, self._failures = going, self._failures + 1
            self._go_on()

        self.change(lambda queue: queue.fail(entry, error), go_on)
