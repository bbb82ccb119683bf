"""The runs that wait their turn, and those that have had it."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from sqlite_utils import Database

from wordspread.core.errors import StudyError
from wordspread.core.run_records import QueuedRun
from wordspread.core.settings import FitOptions, RunSettings
from wordspread.core.wording import tr

_COLUMNS = ("id", "corpus_id", "state", "problem")


def entries(db: Database) -> list[QueuedRun]:
    found = []
    for row in db.query(f"SELECT {', '.join(_COLUMNS)}, details FROM queue ORDER BY place"):
        details = json.loads(row.pop("details"))
        details["settings"] = RunSettings(**details["settings"])
        details["fit_options"] = FitOptions(**details["fit_options"])
        found.append(QueuedRun(**row, **details | {"run_ids": tuple(details["run_ids"])}))
    return found


def _details(entry: QueuedRun) -> str:
    return json.dumps({key: value for key, value in asdict(entry).items() if key not in _COLUMNS})


def add(db: Database, wanted: Sequence[QueuedRun]) -> list[QueuedRun]:
    """Queue these runs.

    What the queue already has waits again in its place, so the same command adds nothing.
    """
    added = []
    with db.atomic():
        known = {entry.request: entry for entry in entries(db)}
        for entry in wanted:
            if (old := known.get(entry.request)) is not None:
                entry = replace(old, state="waiting", problem=None)
                update(db, entry)
            else:
                cursor = db.execute(
                    "INSERT INTO queue (place, corpus_id, state, details)"
                    " SELECT coalesce(max(place), 0) + 1, ?, ?, ? FROM queue",
                    [entry.corpus_id, entry.state, _details(entry)],
                )
                known[entry.request] = entry = replace(entry, id=int(cursor.lastrowid or 0))
            added.append(entry)
    return added


def update(db: Database, entry: QueuedRun) -> None:
    db.execute(
        "UPDATE queue SET state = ?, problem = ?, details = ? WHERE id = ?",
        [entry.state, entry.problem, _details(entry), entry.id],
    )


def move(db: Database, entry: QueuedRun, place: int) -> None:
    """Move an entry to a place counted from 0."""
    with db.atomic():
        ids = [one.id for one in entries(db)]
        if entry.id not in ids:
            raise StudyError(tr("That run is no longer in the queue."), tr("Choose another."))
        ids.remove(entry.id)
        ids.insert(max(place, 0), entry.id)
        db.conn.executemany("UPDATE queue SET place = ? WHERE id = ?", enumerate(ids))


def remove(db: Database, some: Sequence[QueuedRun]) -> None:
    with db.atomic():
        db.conn.executemany("DELETE FROM queue WHERE id = ?", ((entry.id,) for entry in some))
