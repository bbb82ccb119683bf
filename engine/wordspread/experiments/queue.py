"""A study's queue of runs. It can be changed while a run is going."""

from collections.abc import Sequence
from dataclasses import replace

from wordspread.core.errors import (
    BusyError,
    ClusterError,
    DiskFullError,
    StoppedError,
    WordspreadError,
)
from wordspread.core.progress import Progress, Report, StopFlag, Work, finish
from wordspread.core.run_records import QueuedRun, Run
from wordspread.core.settings import Place
from wordspread.core.wording import tr
from wordspread.store import connection, queue
from wordspread.study import Study


class Queue:
    """The runs of a study that wait to be measured, one after another."""

    def __init__(self, study: Study) -> None:
        self.study = study

    def entries(self) -> list[QueuedRun]:
        with connection.reading(self.study.path) as db:
            return queue.entries(db)

    def first_waiting(self) -> QueuedRun | None:
        return next((entry for entry in self.entries() if entry.state == "waiting"), None)

    def add(self, entries: Sequence[QueuedRun]) -> list[QueuedRun]:
        """Queue these runs.

        An entry that it already has waits again, and has nothing to measure if it was done.
        """
        with connection.annotating(self.study.path) as db:
            return queue.add(db, entries)

    def move(self, entry: QueuedRun, place: int) -> None:
        with connection.annotating(self.study.path) as db:
            queue.move(db, entry, place)

    def remove(self, entries: Sequence[QueuedRun]) -> None:
        """Take entries out of the queue. Their runs stay."""
        with connection.annotating(self.study.path) as db:
            queue.remove(db, entries)

    def run(self, *, device: Place = "auto", progress: Report = None) -> list[QueuedRun]:
        """Give each waiting entry its turn. One that fails keeps its reason, and stops no other."""
        return finish(self.running(device=device), progress)

    def running(
        self, *, device: Place = "auto", stop: StopFlag | None = None
    ) -> Work[list[QueuedRun]]:
        """Do `run` step by step, and return the entries that had a turn.

        A stopped one still waits.
        """
        turns: list[QueuedRun] = []
        while (entry := self.first_waiting()) is not None:
            turns.append((yield from self.taking(entry, device=device, stop=stop)))
            if turns[-1].state == "waiting":
                break
        return turns

    def taking(
        self, entry: QueuedRun, *, device: Place = "auto", stop: StopFlag | None = None
    ) -> Work[QueuedRun]:
        """Give one entry its turn."""
        try:
            runs = yield from self._measuring(entry, device, stop)
        except StoppedError:
            return entry
        except (BusyError, ClusterError, DiskFullError):
            raise  # That is no fault of this entry's, and the next would meet it too.
        except WordspreadError as error:
            return self.fail(entry, error)
        state = "done" if all(run.finished for run in runs) else "waiting"
        return self._save(replace(entry, state=state, run_ids=tuple(run.id for run in runs)))  # type: ignore[arg-type]

    def fail(self, entry: QueuedRun, error: WordspreadError) -> QueuedRun:
        return self._save(replace(entry, state="failed", problem=error.message))

    def _save(self, entry: QueuedRun) -> QueuedRun:
        with connection.annotating(self.study.path) as db:
            queue.update(db, entry)
        return entry

    def _measuring(self, entry: QueuedRun, device: Place, stop: StopFlag | None) -> Work[list[Run]]:
        study, seed = self.study, entry.settings.seed
        yield Progress(tr("Getting ready"))
        corpus = study.corpus_of(entry)
        if entry.where is not None:
            corpus = study.subcorpus(entry.where, corpus)
        if entry.words is not None:
            corpus = yield from study.deriving(corpus, words=entry.words, seed=seed, stop=stop)
        if entry.shuffle:
            corpus = yield from study.deriving(corpus, seed=seed, stop=stop)
        chosen = entry.settings, entry.fit_options
        if entry.layers is not None:
            work = study.running_layers(
                entry.layers, *chosen, corpus=corpus, device=device, stop=stop
            )
            return (yield from work)
        one = study.running(*chosen, corpus=corpus, device=device, stop=stop, again=entry.again)
        return [(yield from one)]
