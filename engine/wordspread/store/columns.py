"""Read whole columns of a run's words. Python takes four times as long to fetch them row by row.

SQLite joins each column into one text without Python's lock, so other threads go on meanwhile.
"""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from sqlite_utils import Database

from wordspread.core.arrays import Floats, Ints
from wordspread.core.run_records import Run


def read(
    db: Database, table: str, run: Run, integers: Sequence[str], texts: Sequence[str] = ()
) -> tuple[Ints, list[list[Any]]]:
    """Return some columns of integers and of texts, in the order of the first of the integers."""
    joined = [f"group_concat({name})" for name in integers]
    joined += [f"json_group_array({name})" for name in texts]
    query = f"SELECT {', '.join(joined)} FROM {table} WHERE run_id = ?"
    row = db.execute(query, [run.id]).fetchone()
    numbers = np.stack(
        [np.fromstring(one or "", np.int64, sep=",") for one in row[: len(integers)]]
    )
    lists = [json.loads(one) for one in row[len(integers) :]]
    if (np.diff(numbers[0]) < 0).any():  # SQLite follows the key, but does not promise to.
        order = np.argsort(numbers[0])
        return numbers[:, order], [[one[at] for at in order.tolist()] for one in lists]
    return numbers, lists


def read_floats(db: Database, table: str, run: Run, name: str, *, order: str) -> Floats:
    """Return a column of real numbers, with NaN for NULL. As text they would lose digits."""
    rows = db.execute(f"SELECT {name} FROM {table} WHERE run_id = ? ORDER BY {order}", [run.id])
    return np.array(list(chain.from_iterable(rows)), dtype=np.float64)
