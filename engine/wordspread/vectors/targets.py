"""The uses that a model is to measure, as places in the text of their sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordspread.core.arrays import Ints
from wordspread.core.settings import Pieces
from wordspread.vectors.alignment import Aligner, Alignment


@dataclass(frozen=True, eq=False)
class Targets:
    """Uses to measure: for each, its sentence and the characters where it starts and ends."""

    texts: Sequence[str]
    sentence: Ints
    """From here on, a value for each use."""
    start: Ints
    end: Ints

    def __len__(self) -> int:
        return len(self.sentence)

    def take(self, uses: Ints) -> "Targets":
        needed, sentence = np.unique(self.sentence[uses], return_inverse=True)
        texts = [self.texts[place] for place in needed.tolist()]
        return Targets(texts, sentence, self.start[uses], self.end[uses])

    def align(self, aligner: Aligner, pieces: Pieces = "mean") -> Alignment:
        return aligner.align(self.texts, self.sentence, self.start, self.end, pieces)
