"""An answer that is worked out in the background, and how far that has come."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from wordspread.core.errors import WordspreadError
from wordspread.core.progress import Progress
from wordspread_gui.background.helper import Helper
from wordspread_gui.background.jobs import Jobs, Latest, Then


class State(Enum):
    """How far a `Loadable` has come."""

    IDLE = auto()
    LOADING = auto()
    READY = auto()
    FAILED = auto()


class Loadable(QObject):
    """The state, progress and problem of an answer. A subclass holds the answer itself."""

    changed = Signal()
    progressed = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.state = State.IDLE
        self.progress: Progress | None = None
        """Only while it is loading."""
        self.problem: WordspreadError | None = None
        """Only once it has failed."""
        self._jobs = jobs
        self._steps: list[Latest] = []

    def step(self, succeeded: Then, helper: Helper | None = None) -> Latest:
        """Return a step of the work, whose progress and failure are the answer's."""
        self._steps.append(Latest(self._jobs, succeeded, self.fail, helper, self.advance))
        return self._steps[-1]

    def reset(self) -> None:
        """Cancel every step, and become idle."""
        for step in self._steps:
            step.cancel()
        self.state, self.progress, self.problem = State.IDLE, None, None

    def advance(self, progress: Progress) -> None:
        self.state, self.progress, self.problem = State.LOADING, progress, None
        self.progressed.emit()

    def succeed(self) -> None:
        self.state, self.progress = State.READY, None

    def fail(self, error: WordspreadError) -> None:
        self.state, self.progress, self.problem = State.FAILED, None, error
        self.changed.emit()
