"""The chance levels of comparisons, kept because finding them takes a model."""

import json
from dataclasses import asdict

from sqlite_utils import Database

from wordspread.analysis.change import Chance
from wordspread.records import Run


def _key(runs: tuple[Run, Run]) -> list[int]:
    one, other = sorted(runs, key=lambda run: run.id)
    return [one.id, other.id, one.position + other.position]


def read(db: Database, runs: tuple[Run, Run]) -> Chance | None:
    """`None` unless it was found for these runs as they are now."""
    query = "SELECT curve FROM chances WHERE (one_run, other_run, positions) = (?, ?, ?)"
    for (curve,) in db.execute(query, _key(runs)):
        found = json.loads(curve)
        return Chance(
            **found | {key: tuple(found[key]) for key in ("intercepts", "slopes", "spreads")}
        )
    return None


def write(db: Database, runs: tuple[Run, Run], chance: Chance) -> None:
    db.execute(
        "REPLACE INTO chances VALUES (?, ?, ?, ?)", [*_key(runs), json.dumps(asdict(chance))]
    )
