"""The one process in which all tabs and dialogs use a model."""

import threading
from typing import Any

from wordspread.core.progress import StopFlag, Work, check
from wordspread_gui.background.helper import Helper, Task


class ModelProcess(Helper):
    """A helper whose callers take turns, so that it holds one model for all of them.

    A run has a process of its own, or it would keep every map waiting.
    """

    def __init__(self) -> None:
        super().__init__()
        self._turn = threading.Lock()

    def call(self, task: Task, stop: StopFlag) -> Work[Any]:
        while not self._turn.acquire(timeout=0.05):
            check(stop)
        try:
            check(stop)
            return (yield from super().call(task, stop))
        finally:
            self._turn.release()

    def release(self) -> None:
        """Give the model's memory back, unless it is in use."""
        if self._turn.acquire(blocking=False):
            self.close()
            self._turn.release()
