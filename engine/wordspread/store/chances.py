"""The chance levels of comparisons, kept so that they come at once, and outlive the vectors."""

import json
from collections.abc import Sequence

import numpy as np
from sqlite_utils import Database

from wordspread.analysis.chance import Chance
from wordspread.core.run_records import Run


def _key(runs: tuple[Run, Run]) -> list[int]:
    one, other = sorted(runs, key=lambda run: run.id)
    return [one.id, other.id, one.position + other.position]


def read(db: Database, runs: tuple[Run, Run], words: Sequence[str]) -> Chance | None:
    """Return these words' levels, if they were found for the runs as they are now."""
    query = "SELECT words FROM chances WHERE (one_run, other_run, positions) = (?, ?, ?)"
    for (text,) in db.execute(query, _key(runs)).fetchall():
        found = json.loads(text)
        if found.keys() == set(words):
            numbers = np.array([found[word] for word in words]).T
            return Chance(numbers[:2], numbers[2:])
    return None


def write(db: Database, runs: tuple[Run, Run], words: Sequence[str], chance: Chance) -> None:
    numbers = np.vstack([chance.levels, chance.p]).T.tolist()
    text = json.dumps(dict(zip(words, numbers, strict=True)))
    db.execute("REPLACE INTO chances VALUES (?, ?, ?, ?)", [*_key(runs), text])
