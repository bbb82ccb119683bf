"""Documents, and the ledger of the files that they came from."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from itertools import chain
from typing import Any

import numpy as np
from sqlite_utils import Database

from wordspread.core.arrays import Ints, ranges
from wordspread.core.records import METADATA, Corpus, Document

UINT32 = np.dtype("<u4")

_COLUMNS = [field.name for field in fields(Document) if field.name != "documents"]
_SUMMED = ("sentences", "tokens", "words", "control_characters", "invisible_characters")
_INSERT = (
    f"INSERT INTO documents (corpus_id, first_sentence, {', '.join(_COLUMNS)})"
    f" VALUES (?, ?, {', '.join('?' * len(_COLUMNS))})"
)


def _of(corpus: Corpus) -> str:
    """Return the condition on `documents` for a corpus's own, given its id as the parameter."""
    if corpus.parent_id is None:
        return "corpus_id = ?"
    return "documents.id IN (SELECT document_id FROM members WHERE members.corpus_id = ?)"


def _json(value: Mapping[str, Any]) -> str | None:
    return json.dumps(value, ensure_ascii=False) if value else None


def insert(
    db: Database, corpus_id: int, document: Document, first_sentence: int, counts: Ints | None
) -> None:
    """Store a document. `counts` has two rows: its forms, and how often each occurs."""
    row = vars(document) | {"metadata": _json(document.metadata), "notes": _json(document.notes)}
    # Table.insert looks the schema up on every call, and a corpus may have a million documents.
    db.conn.execute(_INSERT, [corpus_id, first_sentence, *map(row.get, _COLUMNS)])
    if counts is not None and counts.size:
        blob = counts.astype(UINT32).tobytes()
        db.conn.execute("INSERT INTO document_forms VALUES (?, ?)", [document.id, blob])


def _document(row: dict[str, Any]) -> Document:
    for key in ("metadata", "notes"):
        row[key] = json.loads(row.get(key) or "{}")
    for key in ("optional", "is_turn"):
        row[key] = bool(row.get(key))
    return Document(**row)


def documents(db: Database, corpus: Corpus) -> list[Document]:
    query = f"SELECT {', '.join(_COLUMNS)} FROM documents WHERE {_of(corpus)} ORDER BY id"
    return [_document(row) for row in db.query(query, [corpus.id])]


def files(db: Database, corpus: Corpus) -> list[Document]:
    """Return each file's documents as one. The last of them holds what concerns the whole file."""
    alike = ("skipped", "optional", "format", "encoding", "layout", "notes")
    columns = [f"sum({name}) AS {name}" for name in _SUMMED]
    columns += [f"max({name}) AS {name}" for name in alike]
    rows = db.query(
        f"""SELECT min(id) AS id, file AS name, file, sum(skipped IS NULL) AS documents,
            group_concat(DISTINCT splitter) AS splitter, {", ".join(columns)}
        FROM documents WHERE {_of(corpus)} GROUP BY file ORDER BY 1""",
        [corpus.id],
    )
    return [_document(row) for row in rows]


def formats(db: Database, corpus: Corpus) -> dict[str, str | None]:
    """Return the format of each file that was read, by its name."""
    query = (
        f"SELECT file, format FROM documents WHERE {_of(corpus)} AND skipped IS NULL ORDER BY id"
    )
    return dict(db.execute(query, [corpus.id]))


def totals(db: Database, corpus: Corpus) -> dict[str, Any]:
    return next(
        db.query(
            f"""SELECT group_concat(DISTINCT splitter) AS splitters,
                group_concat(DISTINCT iif(skipped IS NULL, format, NULL)) AS formats,
                count(DISTINCT file) - count(skipped) AS files, sum(skipped IS NULL) AS documents,
                count(skipped) - sum(layout IS '{METADATA}') AS skipped,
                sum(sentences) AS sentences, sum(tokens) AS tokens, sum(words) AS words
            FROM documents WHERE {_of(corpus)}""",
            [corpus.id],
        )
    )


def member_ids(db: Database, corpus: Corpus) -> list[int]:
    query = f"SELECT id FROM documents WHERE {_of(corpus)} ORDER BY id"
    return [document for (document,) in db.execute(query, [corpus.id])]


def extents(db: Database, corpus: Corpus) -> Ints:
    """Return the ids, first sentences, sentences and words of the documents that were read."""
    rows = db.execute(
        "SELECT id, first_sentence, sentences, words FROM documents"
        f" WHERE {_of(corpus)} AND skipped IS NULL ORDER BY id",
        [corpus.id],
    )
    return np.fromiter(chain.from_iterable(rows), dtype=np.int64).reshape(-1, 4).T.copy()


def conversations(db: Database, corpus: Corpus) -> Ints:
    """Return for each document its own place or, for a turn, that of its file's first turn."""
    rows = db.execute(
        f"SELECT iif(is_turn, file, id) FROM documents WHERE {_of(corpus)} AND skipped IS NULL"
        " ORDER BY id",
        [corpus.id],
    )
    first: dict[str | int, int] = {}
    return np.fromiter((first.setdefault(key, at) for at, (key,) in enumerate(rows)), np.int64)


def words_in_both(db: Database, one: Corpus, other: Corpus) -> int:
    """Count the words of the documents that both corpora have.

    Two documents count as the same if their counts, first sentences and last sentences are.
    """

    def marks(corpus: Corpus) -> Counter[tuple[int, int]]:
        rows = db.execute(
            f"""SELECT words, documents.tokens, sentences, a.text, z.text FROM documents
            JOIN sentences a ON a.id = first_sentence
            JOIN sentences z ON z.id = first_sentence + sentences - 1
            WHERE {_of(corpus)} AND sentences""",
            [corpus.id],
        )
        return Counter((row[0], hash(row)) for row in rows)

    return sum(words * count for (words, _), count in (marks(one) & marks(other)).items())


def sentence_ids(db: Database, corpus: Corpus) -> Ints:
    return ranges(*extents(db, corpus)[1:3])


def names_of_sentences(db: Database, sentences: Ints) -> list[str]:
    """Return the name of each one's document."""
    rows = db.execute(
        """SELECT name FROM json_each(?) AS wanted
        CROSS JOIN sentences ON sentences.id = wanted.value
        CROSS JOIN documents ON documents.id = document_id ORDER BY wanted.key""",
        [json.dumps(sentences.tolist())],
    )
    return [name for (name,) in rows]


def sentences_around(db: Database, sentence: int, reach: int) -> tuple[int, int]:
    """Return the first and the last within reach of it, in its document or its conversation."""
    first, last = db.execute(
        """SELECT min(sentences.id), max(sentences.id)
        FROM documents own CROSS JOIN sentences CROSS JOIN documents near ON near.id = document_id
        WHERE own.id = (SELECT document_id FROM sentences WHERE id = :id)
        AND sentences.id BETWEEN :id - :reach AND :id + :reach
        AND (near.id = own.id
            OR own.is_turn AND (near.corpus_id, near.file) = (own.corpus_id, own.file))""",
        {"id": sentence, "reach": reach},
    ).fetchone()
    return first, last


def form_counts(db: Database, corpus: Corpus) -> Iterator[Ints]:
    query = (
        f"SELECT counts FROM documents JOIN document_forms ON id = document_id WHERE {_of(corpus)}"
    )
    for (blob,) in db.execute(query, [corpus.id]):
        yield np.frombuffer(blob, UINT32).astype(np.int64).reshape(2, -1)


def set_metadata(db: Database, changes: Sequence[tuple[int, Mapping[str, str]]]) -> None:
    db.conn.executemany(
        "UPDATE documents SET metadata = ? WHERE id = ?",
        ((_json(metadata), document) for document, metadata in changes),
    )
