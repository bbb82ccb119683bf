"""Corpora and subcorpora, their sentences and their forms."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, fields, replace
from operator import itemgetter
from pathlib import Path

import numpy as np
from sqlite_utils import Database

from wordspread.analysis.listing import Columns, Listing
from wordspread.analysis.sampling import sentence_order
from wordspread.core.arrays import Ints, Mask, starts_of
from wordspread.core.errors import RemovedError
from wordspread.core.metadata import Catalogue, catalogue
from wordspread.core.records import RULES, Corpus, Derivation
from wordspread.core.settings import ReadSettings, Unit
from wordspread.core.wording import tr
from wordspread.store import documents, index, lexicons, sentence_lists
from wordspread.store.connection import reading
from wordspread.store.documents import UINT32
from wordspread.store.unfinished import HIDDEN, now
from wordspread.text.lemmas import missing_lemmas, with_lemmas
from wordspread.text.lexicon import Lexicon, count_words
from wordspread.text.tokens import Form, Sentences


def next_id(db: Database, table: str) -> int:
    return int(db.execute(f"SELECT coalesce(max(id), 0) + 1 FROM {table}").fetchone()[0])


def insert_corpus(
    db: Database,
    name: str,
    language: str,
    settings: ReadSettings,
    fingerprint: str,
    paths: Sequence[Path],
) -> Corpus:
    """Insert an empty corpus, within `unfinished.adding`. `count` brings it up to date."""
    row = {
        "name": name,
        "language": language,
        "settings": json.dumps(asdict(settings)),
        "fingerprint": fingerprint,
        "first_sentence": next_id(db, "sentences"),
        "created": HIDDEN,
        "rules": RULES,
        "paths": json.dumps([str(path.absolute()) for path in paths]),
    }
    return _get(db, int(db.table("corpora").insert(row).last_rowid or 0))


def insert_subcorpus(
    db: Database, corpus: Corpus, name: str, selection: str, document_ids: Iterable[int]
) -> Corpus:
    row = db.table("corpora").get(corpus.whole_id)
    row |= {"parent_id": row.pop("id"), "name": name, "selection": selection, "created": now()}
    row["derivation"] = None
    part = _get(db, int(db.table("corpora").insert(row).last_rowid or 0))
    members = ((part.id, document) for document in document_ids)
    db.conn.executemany("INSERT INTO members VALUES (?, ?)", members)
    return count_repeats(db, count(db, part))


def insert_derived(db: Database, origin: Corpus, name: str, how: Derivation) -> Corpus:
    """Insert an empty corpus that will have its own sentences, within `unfinished.adding`."""
    row = db.table("corpora").get(origin.whole_id)
    del row["id"]
    row |= {"name": name, "derivation": json.dumps(asdict(how)), "created": HIDDEN}
    row["first_sentence"] = next_id(db, "sentences")
    return _get(db, int(db.table("corpora").insert(row).last_rowid or 0))


def count(db: Database, corpus: Corpus) -> Corpus:
    """Store its totals, so that listing a study's corpora reads none of their documents."""
    db.table("corpora").update(corpus.id, documents.totals(db, corpus))
    return _get(db, corpus.id)


def count_repeats(db: Database, corpus: Corpus) -> Corpus:
    """Store how much of an indexed corpus is repeated sentences."""
    sentence_lists.store_repeats(db, corpus.id, *documents.extents(db, corpus)[1:3])
    return _get(db, corpus.id)


def listing(path: Path, corpus: Corpus) -> Listing:
    """Return the corpus's sentences. Each reading of them opens the study anew."""

    def read(ids: Ints) -> Columns:
        with reading(path) as db:
            check_present(db, corpus)
            return sentence_lists.read(db, ids)

    with reading(path) as db:
        check_present(db, corpus)
        first, sizes = documents.extents(db, corpus)[1:3]
        has_repeats = _get(db, corpus.id).repeated_sentences > 0
    listed = Listing(first, sizes, read, first[:0])
    return listed.with_repeats_found() if has_repeats else listed


def cutting_order(db: Database, origin: Corpus, seed: int) -> Ints:
    """Return the corpus's sentence ids in the order in which a corpus cut from it takes them."""
    ids = documents.sentence_ids(db, origin)
    return ids[sentence_order(len(ids), seed)]


def note_unidic(db: Database, corpus: Corpus, name: str) -> None:
    db.table("corpora").update(corpus.id, {"unidic": name})


def insert_sentences(db: Database, document_ids: Sequence[int], sentences: Sentences) -> None:
    """Append. A document's sentences have consecutive ids, and so do a corpus's."""
    packed = sentences.codes.astype(UINT32).tobytes()
    starts, sizes = starts_of(sentences.lengths) * 4, sentences.lengths * 4
    db.conn.executemany(
        "INSERT INTO sentences (document_id, text, tokens) VALUES (?, ?, ?)",
        (
            (document_id, text, packed[start : start + size])
            for document_id, text, start, size in zip(
                document_ids, sentences.texts, starts.tolist(), sizes.tolist(), strict=True
            )
        ),
    )


def discard_from(db: Database, document_id: int, sentence_id: int) -> None:
    """Delete the latest documents and sentences, of a file that turned out to be bad."""
    db.execute("DELETE FROM sentences WHERE id >= ?", [sentence_id])
    db.execute("DELETE FROM document_forms WHERE document_id >= ?", [document_id])
    db.execute("DELETE FROM documents WHERE id >= ?", [document_id])


def insert_forms(db: Database, corpus: Corpus, forms: Iterable[Form]) -> None:
    forms = list(forms)
    if any(form.sense for form in forms):
        db.table("corpora").update(corpus.id, {"sense_tagged": True})
    db.conn.executemany(
        f"INSERT INTO forms (corpus_id, id, {', '.join(Form._fields)})"
        f" VALUES (?, ?{', ?' * len(Form._fields)})",
        ((corpus.id, number, *form) for number, form in enumerate(forms)),
    )


def corpora(db: Database, only: int | None = None) -> list[Corpus]:
    columns = ", ".join(field.name for field in fields(Corpus))
    found = []
    wanted, value = ("created != ?", HIDDEN) if only is None else ("id = ?", only)
    for row in db.query(f"SELECT {columns} FROM corpora WHERE {wanted} ORDER BY id", [value]):
        row["settings"] = ReadSettings(**json.loads(row["settings"]))
        row["derivation"] = row["derivation"] and Derivation(**json.loads(row["derivation"]))
        for key in ("splitters", "formats"):
            row[key] = tuple(sorted(filter(None, row[key].split(","))))
        row["sense_tagged"] = bool(row["sense_tagged"])
        found.append(Corpus(**row))
    return found


def find(db: Database, corpus_id: int) -> Corpus | None:
    """Return this corpus, unless it is gone, or hidden while it is added or removed."""
    return _get(db, corpus_id) if _is_present(db, corpus_id) else None


def _is_present(db: Database, corpus_id: int) -> bool:
    query = "SELECT 1 FROM corpora WHERE id = ? AND created != ?"
    return db.execute(query, [corpus_id, HIDDEN]).fetchone() is not None


def _get(db: Database, corpus_id: int) -> Corpus:
    return corpora(db, corpus_id)[0]


def current(db: Database, corpus: Corpus) -> Corpus:
    """Return the corpus as it is saved now."""
    return _get(db, corpus.id)


def whole(db: Database, corpus: Corpus) -> Corpus:
    """Return the corpus itself or, for a subcorpus, the one that it is part of."""
    return _get(db, corpus.whole_id)


def check_present(db: Database, corpus: Corpus) -> None:
    """Refuse a corpus that has been removed.

    A later corpus can have the sentence ids of one that was removed.
    """
    if not _is_present(db, corpus.id):
        raise RemovedError(tr("{!r} has been removed from the study.").format(corpus.name), corpus)


def catalogue_of(db: Database, corpus: Corpus) -> Catalogue:
    check_present(db, corpus)
    return catalogue(documents.documents(db, corpus), documents.formats(db, whole(db, corpus)))


def paths(db: Database, corpus: Corpus) -> list[Path]:
    """Return where it was added from, if that is known."""
    return [Path(path) for path in json.loads(db.table("corpora").get(corpus.whole_id)["paths"])]


def _forms(db: Database, corpus: Corpus) -> list[Form]:
    query = f"SELECT {', '.join(Form._fields)} FROM forms WHERE corpus_id = ? ORDER BY id"
    return list(map(Form._make, db.execute(query, [corpus.whole_id])))


def senses_of_forms(db: Database, corpus: Corpus) -> dict[int, str]:
    """Return the corpus's own sense tags, by the ids of the forms that have one."""
    query = "SELECT id, sense FROM forms WHERE corpus_id = ? AND sense IS NOT NULL ORDER BY id"
    return dict(db.execute(query, [corpus.whole_id]).fetchall())


def forms_by_id(db: Database, owners: Ints, ids: Ints) -> list[Form]:
    """Return some forms, each given by its corpus and its id there."""
    rows = db.execute(
        f"""SELECT {", ".join(f"forms.{name}" for name in Form._fields)}
        FROM json_each(?) AS wanted CROSS JOIN forms
        ON corpus_id = wanted.value >> 32 AND forms.id = wanted.value & 0xFFFFFFFF
        ORDER BY wanted.key""",
        [json.dumps((owners << 32 | ids).tolist())],
    )
    return list(map(Form._make, rows))


def lexicon(db: Database, corpus: Corpus, *, keep_case: bool, unit: Unit = "form") -> Lexicon:
    if unit == "form" and not keep_case and (kept := lexicons.kept(db, corpus)):
        return kept
    forms = _forms(db, corpus)
    forms, source = with_lemmas(forms, corpus.language) if unit == "lemma" else (forms, None)
    counts = documents.form_counts(db, corpus)
    counted = count_words(forms, counts, keep_case=keep_case, unit=unit, language=corpus.language)
    return replace(counted, lemmatiser=source)


def index_block(db: Database, first: int, end: int, is_word: Mask) -> tuple[int, int]:
    """Index a block of these sentences. Return where the next begins, and this one's tokens."""
    after, tokens = index.add_block(db, first, end)
    sentence_lists.add_block(db, first, after, is_word)
    return after, tokens


def index_words(db: Database, corpus: Corpus, start: int | None = None) -> Iterator[float]:
    """Index a corpus that has all its sentences, from `start` on, and yield the share done."""
    first, is_word = first_sentence(db, corpus), sentence_lists.word_forms(db, corpus.id)
    block, end = start or first, first + corpus.sentences
    while block < end:
        block = index_block(db, block, end, is_word)[0]
        yield (block - first) / corpus.sentences
    if corpus.tokens >= lexicons.WORTHWHILE_TOKENS:
        lexicons.keep(db, corpus, lexicon(db, corpus, keep_case=False))


def settle_lemmas(db: Database, corpus: Corpus) -> None:
    """Store the dictionary's lemmas, so that a run keeps its words when that dictionary changes."""
    lemmas, source = missing_lemmas(_forms(db, corpus), corpus.language)
    if source is None:
        return
    with db.atomic():
        db.conn.executemany(
            "UPDATE forms SET lemma = ? WHERE corpus_id = ? AND id = ?",
            ((lemma, corpus.whole_id, number) for number, lemma in lemmas.items()),
        )
        db.execute(
            "UPDATE corpora SET lemmatiser = ? WHERE ? IN (id, parent_id)",
            [source, corpus.whole_id],
        )


def sentences(db: Database, ids: Ints, *, texts: bool = True) -> Sentences:
    """Return sentences in the order asked for. Without `texts` they have only their tokens.

    They are read in the file's order, which is twice as fast.
    """
    order = np.argsort(ids)
    found = db.execute(
        f"""SELECT {"text" if texts else "''"}, tokens FROM json_each(?) AS wanted
        CROSS JOIN sentences ON sentences.id = wanted.value ORDER BY wanted.key""",
        [json.dumps(ids[order].tolist())],
    ).fetchall()
    if (np.diff(ids) < 0).any():
        found = [found[at] for at in np.argsort(order).tolist()]
    tokens = list(map(itemgetter(1), found))
    return Sentences(
        list(map(itemgetter(0), found)),
        np.frombuffer(b"".join(tokens), UINT32).astype(np.int64),
        np.fromiter(map(len, tokens), np.int64, len(tokens)) // 4,
    )


def first_sentence(db: Database, corpus: Corpus) -> int:
    return int(db.table("corpora").get(corpus.whole_id)["first_sentence"])
