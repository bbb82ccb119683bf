"""Corpora, their documents, sentences and forms."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime

import numpy as np
from sqlite_utils import Database

from wordspread.analysis.arrays import Ints, starts_of
from wordspread.corpus.tokens import Forms, Lexicon, Sentences, count_words
from wordspread.records import Corpus, Document
from wordspread.settings import ReadSettings

_UINT32 = np.dtype("<u4")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def next_id(db: Database, table: str) -> int:
    return int(db.execute(f"SELECT coalesce(max(id), 0) + 1 FROM {table}").fetchone()[0])


def insert_corpus(
    db: Database, name: str, language: str, settings: ReadSettings, fingerprint: str
) -> int:
    table = db.table("corpora").insert(
        {
            "name": name,
            "language": language,
            "settings": json.dumps(asdict(settings)),
            "fingerprint": fingerprint,
            "first_sentence": next_id(db, "sentences"),
            "created": now(),
        }
    )
    return int(table.last_rowid or 0)


def insert_sentences(db: Database, document_id: int, sentences: Sentences) -> None:
    """Append. A corpus's sentences have consecutive ids, from its `first_sentence`."""
    packed = sentences.codes.astype(_UINT32).tobytes()
    starts, sizes = starts_of(sentences.lengths) * 4, sentences.lengths * 4
    db.conn.executemany(
        "INSERT INTO sentences (document_id, text, tokens) VALUES (?, ?, ?)",
        (
            (document_id, text, packed[start : start + size])
            for text, start, size in zip(
                sentences.texts, starts.tolist(), sizes.tolist(), strict=True
            )
        ),
    )


def insert_document(
    db: Database, corpus_id: int, document_id: int, document: Document, form_counts: Ints | None
) -> None:
    row = {"id": document_id, "corpus_id": corpus_id} | vars(document)
    # Table.insert looks the schema up on every call, and a corpus may have a million files.
    db.conn.execute(
        f"INSERT INTO documents ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})",
        list(row.values()),
    )
    if form_counts is not None:
        db.conn.execute(
            "INSERT INTO document_forms VALUES (?, ?)",
            [document_id, form_counts.astype(_UINT32).tobytes()],
        )


def insert_forms(db: Database, corpus_id: int, forms: Forms) -> None:
    db.conn.executemany(
        "INSERT INTO forms VALUES (?, ?, ?, ?)",
        (
            (corpus_id, form, text, word)
            for form, (text, word) in enumerate(zip(forms.texts, forms.words, strict=True))
        ),
    )


def corpora(db: Database) -> list[Corpus]:
    rows = db.query(
        """SELECT c.id, c.name, language, settings, fingerprint, created,
            group_concat(DISTINCT splitter) AS splitters,
            sum(skipped IS NULL) AS documents, count(skipped) AS skipped,
            sum(sentences) AS sentences, sum(tokens) AS tokens, sum(words) AS words
        FROM corpora c JOIN documents ON corpus_id = c.id GROUP BY c.id ORDER BY c.id"""
    )
    found = []
    for row in rows:
        row["settings"] = ReadSettings(**json.loads(row["settings"]))
        row["splitters"] = tuple(sorted(row["splitters"].split(",")))
        found.append(Corpus(**row))
    return found


def documents(db: Database, corpus: Corpus) -> list[Document]:
    columns = ", ".join(field.name for field in fields(Document))
    rows = db.query(f"SELECT {columns} FROM documents WHERE corpus_id = ? ORDER BY id", [corpus.id])
    return [Document(**row) for row in rows]


def lexicon(db: Database, corpus: Corpus, *, keep_case: bool) -> Lexicon:
    rows = db.execute(
        "SELECT text, word FROM forms WHERE corpus_id = ? ORDER BY id", [corpus.id]
    ).fetchall()
    forms = Forms([text for text, _ in rows], [word for _, word in rows])
    return count_words(forms, _form_counts(db, corpus), keep_case=keep_case)


def _form_counts(db: Database, corpus: Corpus) -> Iterator[Ints]:
    for (blob,) in db.execute(
        "SELECT counts FROM document_forms JOIN documents ON id = document_id WHERE corpus_id = ?",
        [corpus.id],
    ):
        yield np.frombuffer(blob, _UINT32).astype(np.int64).reshape(2, -1)


def sentences(db: Database, corpus: Corpus, numbers: Sequence[int]) -> Sentences:
    """A corpus's sentences by their numbers from 0, in the order asked for."""
    rows = db.execute(
        """SELECT text, tokens FROM json_each(?) AS wanted CROSS JOIN sentences
        ON sentences.id = wanted.value + (SELECT first_sentence FROM corpora WHERE id = ?)
        ORDER BY wanted.key""",
        [json.dumps(numbers), corpus.id],
    ).fetchall()
    return Sentences(
        [text for text, _ in rows],
        np.frombuffer(b"".join(tokens for _, tokens in rows), _UINT32).astype(np.int64),
        np.array([len(tokens) // 4 for _, tokens in rows], dtype=np.int64),
    )


def rename(db: Database, corpus: Corpus, name: str) -> None:
    db.table("corpora").update(corpus.id, {"name": name})


def remove(db: Database, corpus: Corpus) -> None:
    """For a corpus that has no runs left."""
    of_corpus = "document_id IN (SELECT id FROM documents WHERE corpus_id = :id)"
    first = "(SELECT first_sentence FROM corpora WHERE id = :id)"
    with db.atomic():
        for statement in (
            f"DELETE FROM sentences WHERE id >= {first} AND id < {first} + :sentences",
            f"DELETE FROM document_forms WHERE {of_corpus}",
            "DELETE FROM documents WHERE corpus_id = :id",
            "DELETE FROM forms WHERE corpus_id = :id",
            "DELETE FROM corpora WHERE id = :id",
        ):
            db.execute(statement, {"id": corpus.id, "sentences": corpus.sentences})
