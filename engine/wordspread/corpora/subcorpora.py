"""Metadata for a corpus's documents, and the subcorpora that it chooses."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from wordspread.core.errors import CorpusError, SettingsError, StudyError
from wordspread.core.metadata import Catalogue, comparable
from wordspread.core.names import MAX_NAME, unused_name
from wordspread.core.progress import finish
from wordspread.core.records import Corpus, Document
from wordspread.core.settings import ReadSettings
from wordspread.core.wording import counted, tr
from wordspread.corpora import conditions
from wordspread.reading.archives import Archives
from wordspread.reading.items import Input
from wordspread.reading.metadata_tables import MetadataTable, NameIndex, read_table
from wordspread.reading.survey import survey
from wordspread.store import corpora, documents
from wordspread.store.connection import Database

MAX_SPLIT = 500


@dataclass(frozen=True)
class Attached:
    """What a table of metadata did."""

    fields: tuple[str, ...]
    documents: int
    without_row: int
    unmatched: tuple[str, ...]
    """The names in the table that no document has."""

    def __str__(self) -> str:
        parts = [
            tr("{} got {}.").format(
                counted("%n document(s)", self.documents), ", ".join(self.fields) or tr("nothing")
            )
        ]
        if self.without_row:
            parts.append(
                tr("The table has no row for {}.").format(
                    counted("%n document(s)", self.without_row)
                )
            )
        if self.unmatched:
            rows = counted("%n row(s)", len(self.unmatched))
            parts.append(tr("No document fits {}, such as “{}”.").format(rows, self.unmatched[0]))
        return " ".join(parts)


def attach(db: Database, corpus: Corpus, path: Path) -> Attached:
    corpus = corpora.whole(db, corpus)
    with closing(Archives()) as archives, db.atomic():
        found = finish(survey([path], archives, ReadSettings(language=corpus.language), None))
        try:
            if len(found.sources) != 1:
                raise CorpusError(
                    tr("a table of metadata is one file."), tr("Choose a .csv or .xlsx file.")
                )
            source = found.sources[0]
            if source.skipped:
                raise source.skipped
            file = Input(source, ReadSettings(), corpus.language)
            table = read_table(file, _index(documents.documents(db, corpus), by_id=True))
            return apply_table(db, corpus, table, by_id=True)
        except CorpusError as error:
            raise error.about(path.name) from None


def _index(known: Sequence[Document], *, by_id: bool) -> NameIndex:
    return NameIndex(
        (one.name, one.file, one.metadata.get("id") if by_id else None)
        for one in known
        if one.skipped is None
    )


def apply_table(db: Database, corpus: Corpus, table: MetadataTable, *, by_id: bool) -> Attached:
    known = documents.documents(db, corpus)
    names = _index(known, by_id=by_id)
    given, unmatched = table.by_document(names)
    changes = [(one.id, {**one.metadata, **given[one.name]}) for one in known if one.name in given]
    documents.set_metadata(db, changes)
    _pass_on(db, corpus)
    fields = dict.fromkeys(name for row in given.values() for name in row)
    return Attached(tuple(fields), len(changes), names.size - len(changes), tuple(unmatched))


def _pass_on(db: Database, corpus: Corpus) -> None:
    """Pass a corpus's fields on to the corpora that were cut from it."""
    known = {one.id: one for one in corpora.corpora(db)}
    for cut in known.values():
        how = cut.derivation
        if how and how.words is not None and known[how.origin_id].whole_id == corpus.id:
            fields = {one.name: one.metadata for one in corpora.catalogue_of(db, corpus).copies()}
            own = documents.documents(db, cut)
            documents.set_metadata(db, [(one.id, fields[one.name]) for one in own])
            _pass_on(db, cut)


def _chosen(listed: Catalogue, corpus: Corpus, condition: str) -> list[Document]:
    chosen = [listed.documents[place] for place in conditions.choose(listed, condition)]
    if not any(document.words for document in chosen):
        raise SettingsError(
            tr("No document of {!r} meets the condition {}.").format(corpus.name, condition),
            tr("Look at the values that its fields have: `wordspread documents` lists them."),
        )
    return chosen


def subcorpus(db: Database, corpus: Corpus, condition: str, name: str | None) -> Corpus:
    chosen = _chosen(corpora.catalogue_of(db, corpus), corpus, condition)
    with db.atomic():
        return _insert(db, corpus, chosen, " ".join(condition.split()), name)


def split(db: Database, corpus: Corpus, field: str, within: str | None) -> list[Corpus]:
    """Make a subcorpus for each value, and one for the documents that have none."""
    parts = parts_by(corpora.catalogue_of(db, corpus), corpus, field, within)
    with db.atomic():
        return [_insert(db, corpus, part, condition, None) for condition, part in parts.items()]


def parts_by(
    listed: Catalogue, corpus: Corpus, field: str, within: str | None
) -> dict[str, list[Document]]:
    """Return the documents that have each value, by the condition that chooses them."""
    field = listed.field(field)
    shown = {document.id for document in _chosen(listed, corpus, within)} if within else None
    groups: defaultdict[str | float, list[Document]] = defaultdict(list)
    for document, fields in zip(listed.documents, listed.fields, strict=True):
        groups[comparable(fields.get(field, ""))].append(document)
    parts = {}
    for value in listed.values(field):
        group = groups[comparable(value.text)]
        condition = conditions.condition({field: [value.text]})
        part = [document for document in group if shown is None or document.id in shown]
        if any(document.words for document in part):
            parts[condition if len(part) == len(group) else f"({within}) and {condition}"] = part
    if len(parts) > MAX_SPLIT:
        raise SettingsError(
            tr("The field {} has {:,} values, and a split makes at most {}.").format(
                field, len(parts), MAX_SPLIT
            ),
            tr("Choose a coarser field, such as decade."),
        )
    return parts


def _insert(
    db: Database, corpus: Corpus, chosen: list[Document], condition: str, name: str | None
) -> Corpus:
    """Save a subcorpus, unless the study has one with the same documents and condition."""
    known, ids = corpora.corpora(db), [document.id for document in chosen]
    selection = f"({corpus.selection}) and ({condition})" if corpus.selection else condition
    for other in known:
        alike = (other.parent_id, other.selection) == (corpus.whole_id, selection)
        if alike and name in (None, other.name) and documents.member_ids(db, other) == ids:
            return other
    names = [other.name for other in known]
    if name in names:
        raise StudyError(
            tr("The study already has a corpus named {!r}.").format(name),
            tr("Choose another name."),
        )
    name = name or unused_name(f"{corpus.name}, {condition}"[:MAX_NAME].strip(), names)
    return corpora.insert_subcorpus(db, corpus, name, selection, ids)
