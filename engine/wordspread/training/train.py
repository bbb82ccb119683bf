"""Start or resume a training, from a study's corpus to a finished folder."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from wordspread.core.errors import ModelError, SettingsError, StoppedError, cannot_write
from wordspread.core.progress import Progress, Report, StopFlag, Work, finish
from wordspread.core.records import Corpus
from wordspread.core.safe_writing import AnyPath
from wordspread.core.settings import MAX_WORKERS, check_number, expanded
from wordspread.core.wording import tr
from wordspread.models.folders import remember
from wordspread.study import Study
from wordspread.training import folder as folders
from wordspread.training.card import describe_model
from wordspread.training.curves import Curves
from wordspread.training.launch import MADE, Job, check_installed, launch
from wordspread.training.material import gather
from wordspread.training.outlook import Foreseen, Outlook
from wordspread.training.recipe import TrainSettings


@dataclass(frozen=True)
class Training:
    """A finished or paused training, with its curves."""

    folder: Path
    settings: TrainSettings
    curves: Curves

    @property
    def finished(self) -> bool:
        return self.curves.step == self.settings.steps


class TrainingRequest(NamedTuple):
    """What to train, on which corpus, and where."""

    study: Study
    folder: Path
    settings: TrainSettings | None
    """Without these, an unfinished training keeps its own."""
    corpus: Corpus | str | None
    device: str
    workers: int


def train_model(
    study: Study,
    folder: AnyPath,
    settings: TrainSettings | None = None,
    *,
    corpus: Corpus | str | None = None,
    device: str = "auto",
    workers: int = 1,
    progress: Report = None,
    stop: StopFlag | None = None,
) -> Training:
    """Train a lexeme model on a study's corpus.

    The same call again resumes. Without settings, an unfinished training keeps its own.
    """
    request = TrainingRequest(study, expanded(folder), settings, corpus, device, workers)
    return finish(training(request, stop), progress)


def training(request: TrainingRequest, stop: StopFlag | None) -> Work[Training]:
    """Train step by step. Some progress is `Foreseen`, and some `Learning`."""
    job = yield from _job(request, stop)
    folder = job.work.parent
    with folders.working_in(folder, job.material, job.settings) as work:
        remember(folder)
        yield from launch(job, stop)
        if (checkpoint := folders.latest_checkpoint(work)) is None:
            raise StoppedError(remedy=tr("The folder is as it was."))
        result = Training(folder, job.settings, checkpoint[1])
        if result.finished:
            yield Progress(tr("Saving the model"))
            try:
                describe_model(work / MADE, job.material, job.settings, result.curves)
                folders.publish(folder, work / MADE)
            except OSError as error:
                raise ModelError(*cannot_write(folder, error)) from error
        return result


def foreseeing(request: TrainingRequest, stop: StopFlag | None) -> Work[Outlook]:
    """Check all that `training` would, and time a few steps. Nothing is written."""
    job = yield from _job(request, stop)
    with closing(launch(replace(job, only_timing=True), stop)) as reports:
        return next(one.outlook for one in reports if isinstance(one, Foreseen) and one.outlook)


def _job(request: TrainingRequest, stop: StopFlag | None) -> Work[Job]:
    study, folder, settings, corpus, device, workers = request
    folder = expanded(folder).resolve()
    check_installed()
    folders.check_free(folder)
    recipe = folders.begun(folder)
    settings = settings or (recipe.settings if recipe else TrainSettings())
    if corpus is None and recipe and recipe.corpus in [one.name for one in study.corpora()]:
        corpus = recipe.corpus
    most = min(MAX_WORKERS, settings.batch_size)
    check_number("--workers", tr("The number of workers"), workers, 1, most)
    if workers > 1 and ":" in device:
        raise SettingsError(
            tr("Several workers cannot share one GPU."), tr("Choose cuda."), "--device"
        )
    material = yield from gather(study.path, study.get_corpus(corpus), settings, stop)
    settings = settings.for_sentences(len(material.training))
    folders.check_same(folder, material, settings)
    yield Progress(tr("Timing the model"))
    return Job(material, settings, folder / folders.UNFINISHED, device, workers)
