"""What a cluster's worker does with a stretch of text. It needs no study and no shared disk."""

import threading
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import TYPE_CHECKING

from wordspread.analysis.tally import Tally
from wordspread.core.errors import ClusterError, ModelError, WordspreadError
from wordspread.core.progress import finish
from wordspread.core.settings import Precision
from wordspread.core.wording import tr
from wordspread.models import hub
from wordspread.vectors.stretches import Stretch

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

Measured = tuple[int, Tally, dict[str, str]]
"""The position at which a stretch ends, its tally, and the environment that measured it."""


@dataclass(frozen=True)
class Job:
    """What a worker must know to load a run's model."""

    wordspread: str
    model: str
    revision: str
    layers: tuple[int, ...]
    precision: Precision
    device: str
    local_workers: int
    """How many share this computer, or 0 on a cluster of someone else's making."""
    long_run: bool
    ticket: str
    """One for each start of a run, whose corpus the precision must be checked on."""
    probe: Stretch = field(compare=False)


_loaded: dict[Job, "Encoder"] = {}
# One task is tokenised while another has the model.
_cutting, _measuring = threading.Lock(), threading.Lock()


def prepare(job: Job) -> str:
    """Load the model, and name the device."""
    return _encoder(job).environment["device"]


def work(job: Job, stretch: Stretch) -> Measured:
    """Measure a stretch.

    It changes nothing, so a task that Dask runs twice gives the same tally twice.
    """
    from wordspread.vectors.measure import measure
    from wordspread.vectors.streams import few_kernels, use_cores

    encoder = _encoder(job)
    with _cutting:
        shard = stretch.cut(encoder.aligner)
    with _measuring, few_kernels(encoder):
        use_cores(_cores(job))
        return shard.end, measure(encoder, shard), encoder.environment


def _cores(job: Job) -> int:
    from distributed import get_worker
    from loky import cpu_count

    if job.local_workers:
        return max(1, int(cpu_count(only_physical_cores=True)) // job.local_workers)
    return int(get_worker().state.nthreads)


def _encoder(job: Job) -> "Encoder":
    from distributed import get_worker

    with _cutting:
        if job not in _loaded:
            _loaded.clear()
            try:
                _loaded[job] = _load(job)
            except WordspreadError as error:
                refusal = tr("The worker at {} is refused. {}").format(
                    get_worker().address, error.problem
                )
                raise ClusterError(refusal, error.remedy) from None
        return _loaded[job]


def _load(job: Job) -> "Encoder":
    from distributed import get_worker

    from wordspread.vectors import cards
    from wordspread.vectors.encoder import Encoder
    from wordspread.vectors.streams import use_cores
    from wordspread.vectors.tuning import tune

    revision = hub.folder_revision(job.model) if hub.is_folder(job.model) else job.revision
    if (version("wordspread"), revision) != (job.wordspread, job.revision):
        raise ModelError(
            tr("It has another revision of the model, or another version of Wordspread."),
            tr("Give it the same as this computer has, or stop it."),
        )
    device = job.device
    if job.local_workers and device in ("auto", "cuda") and (usable := cards.usable()):
        device = f"cuda:{usable[int(get_worker().name) % len(usable)]}"
    use_cores(_cores(job))
    files = finish(hub.fetch(job.model, job.revision, None))
    encoder = Encoder(files, device=device, precision=job.precision, several=job.layers)
    tune(encoder, job.probe, long_run=job.long_run)
    return encoder
