"""Rename and remove corpora and runs, and drop a run's vectors."""

from dataclasses import replace

from wordspread.core.errors import StudyError
from wordspread.core.records import Corpus, with_dependants
from wordspread.core.run_records import Run
from wordspread.core.wording import tr
from wordspread.store import corpora, runs, unfinished
from wordspread.store.connection import Database


def rename(db: Database, record: Corpus | Run, name: str) -> None:
    with db.atomic():
        others = corpora.corpora(db) if isinstance(record, Corpus) else runs.runs(db)
        if any(other.name == name and other.id != record.id for other in others):
            raise StudyError(tr("The name {!r} is taken.").format(name), tr("Choose another."))
        if isinstance(record, Corpus):
            corpora.check_present(db, record)
            db.table("corpora").update(record.id, {"name": name})
        else:
            runs.update(db, replace(runs.current(db, record), name=name))


def remove(db: Database, record: Corpus | Run) -> None:
    if isinstance(record, Run):
        runs.remove(db, runs.current(db, record))
        return
    corpora.check_present(db, record)
    going = [one.id for one in with_dependants(record, corpora.corpora(db))]
    with db.atomic():
        for run in runs.runs(db):
            if run.corpus_id in going:
                runs.remove(db, run)
        for corpus_id in going:
            unfinished.hide(db, corpus_id)
    unfinished.clear_away(db)


def drop_vectors(db: Database, run: Run) -> Run:
    run = runs.current(db, run)
    if run.has_vectors and not run.finished:
        problem = tr("The run {!r} is unfinished, and cannot go on without its vectors.")
        raise StudyError(problem.format(run.name), tr("Finish it first, or remove it."))
    return runs.drop_vectors(db, run)
