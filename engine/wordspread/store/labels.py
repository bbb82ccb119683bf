"""What the user has written on uses. A label belongs to the text, not to a run or a clustering."""

import json
from collections.abc import Iterable, Mapping

from sqlite_utils import Database

from wordspread.core.errors import StudyError
from wordspread.core.records import LabelKind, UseId
from wordspread.core.wording import tr


def read(db: Database, kind: LabelKind, sentences: Iterable[int] | None = None) -> dict[UseId, str]:
    """Return the labels in some sentences, or all of them."""
    query, values = "SELECT sentence_id, token, size, text FROM labels WHERE kind = ?", [str(kind)]
    if sentences is not None:
        query += " AND sentence_id IN (SELECT value FROM json_each(?))"
        values.append(json.dumps(list(sentences)))
    return {UseId(*use): text for *use, text in db.execute(query, values)}


def write(db: Database, kind: LabelKind, texts: Mapping[UseId, str]) -> dict[UseId, str]:
    """Write labels, and return what would undo that. An empty text removes the label."""
    sentences = sorted({use.sentence for use in texts})
    with db.atomic():
        query = (
            "SELECT id, length(tokens) / 4 FROM sentences"
            " WHERE id IN (SELECT value FROM json_each(?))"
        )
        lengths = dict(db.execute(query, [json.dumps(sentences)]).fetchall())
        for use in texts:
            if use.token + use.size > lengths.get(use.sentence, 0):
                raise StudyError(
                    tr("The study has no use {}.").format(use),
                    tr("Give an id from the concordance's use column."),
                )
        before = read(db, kind, sentences)
        db.conn.executemany(
            "DELETE FROM labels WHERE (kind, sentence_id, token, size) = (?, ?, ?, ?)",
            ((kind, *use) for use in texts if use in before),
        )
        db.conn.executemany(
            "INSERT INTO labels VALUES (?, ?, ?, ?, ?)",
            ((kind, *use, text) for use, text in texts.items() if text),
        )
    return {use: before.get(use, "") for use in texts}


def count(db: Database, first: int, sentences: int) -> int:
    query = (
        "SELECT count(*) FROM (SELECT DISTINCT sentence_id, token, size FROM labels"
        " WHERE sentence_id >= ? AND sentence_id < ?)"
    )
    return int(db.execute(query, [first, first + sentences]).fetchone()[0])
