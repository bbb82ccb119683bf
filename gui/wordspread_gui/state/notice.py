"""Something to tell the user in the message bar."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wordspread.core.errors import WordspreadError
from wordspread.core.wording import tr

Level = Literal["note", "warning", "error"]


@dataclass(frozen=True)
class Notice:
    """A note, a warning or an error for the message bar."""

    text: str
    level: Level = "note"
    action: tuple[str, Callable[[], object]] | None = None
    topic: str = ""
    """A notice without text takes away one that has its topic."""
    error: WordspreadError | None = None

    @classmethod
    def of(
        cls, error: WordspreadError, action: tuple[str, Callable[[], object]] | None = None
    ) -> "Notice":
        # The report is written by a process that speaks English.
        return cls(f"{tr(error.problem)} {tr(error.remedy)}", "error", action, error=error)
