"""A run that the user asks for."""

from dataclasses import dataclass, replace

from wordspread.records import suited_to
from wordspread.settings import FitOptions, RunSettings


@dataclass(frozen=True)
class Request:
    settings: RunSettings
    options: FitOptions
    device: str = "auto"
    ask_if_long: bool = True

    def with_uses(self, uses_per_word: int) -> "Request":
        settings = replace(self.settings, uses_per_word=uses_per_word)
        return Request(settings, suited_to(settings, self.options), self.device)
