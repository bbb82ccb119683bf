"""Measure on Dask's workers. They return tallies, and this process stays the study's one writer."""

import logging
import signal
import sys
import time
import uuid
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.metadata import version
from multiprocessing import resource_tracker
from typing import TYPE_CHECKING, Any

from wordspread.core.errors import ClusterError, WordspreadError, first_line
from wordspread.core.look_ahead import look_ahead
from wordspread.core.progress import Progress, StopFlag, Work, check
from wordspread.core.settings import Workers, model_title
from wordspread.core.wording import tr
from wordspread.runs.plan import Plan
from wordspread.runs.route import probe
from wordspread.vectors import worker
from wordspread.vectors.stretches import Stretch

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

_TASK_SECONDS = 4
_TASK_TOKENS = 4000, 2_000_000
_TASKS_EACH = 3
_CONNECT_SECONDS = 10
_LOOPBACK = "127.0.0.1"
_SETTINGS: dict[str, Any] = {
    # Dask always serves HTTP, with no password. These leave it nothing to serve.
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    # It would set one thread for every later child of this process.
    "distributed.nanny.pre-spawn-environ": {},
    # A task carries its text, since what is scattered is lost with its worker.
    "distributed.admin.large-graph-warning-threshold": "2GB",
}


def check_installed() -> None:
    try:
        import cryptography  # noqa: F401
        import distributed  # noqa: F401
    except ImportError:
        raise ClusterError(
            tr("Several workers need Dask, which is not installed."),
            tr("Install Wordspread with its extra: pip install '.[cluster]'."),
        ) from None


class Remote:
    """Dask's workers, as what measures a run's stretches."""

    def __init__(self, cluster: Workers, plan: Plan, encoder: "Encoder", *, long_run: bool) -> None:
        self._cluster, self._open, self._count = cluster, ExitStack(), 1
        self._client: Any = None
        self.device = ""
        self._job = worker.Job(
            wordspread=version("wordspread"),
            model=encoder.files.name,
            revision=encoder.files.revision,
            layers=tuple(encoder.kept),
            precision=plan.settings.precision,
            device=cluster.device,
            local_workers=cluster.count or 0,
            long_run=long_run,
            ticket=uuid.uuid4().hex,
            probe=probe(plan),
        )

    def starting(self, stop: StopFlag | None) -> Work[None]:
        yield Progress(tr("Waiting for the workers"))
        with self._explained(stop):
            with _deaf_children():
                self._client = client = self._connect()
            while not (addresses := client.nthreads()):
                check(stop)
                time.sleep(0.5)
            yield Progress(tr("Loading {}").format(model_title(self._job.model)))
            loading = [
                client.submit(
                    worker.prepare, self._job, workers=[one], allow_other_workers=True, pure=False
                )
                for one in addresses
            ]
            devices = Counter(_result(one, stop) for one in loading)
        self.device = ", ".join(f"{number} × {name}" for name, number in devices.items())

    def _connect(self) -> Any:
        import dask
        import distributed

        dask_api: Any = distributed  # Its classes have no annotations.

        cluster, enter = self._cluster, self._open.enter_context
        enter(dask.config.set(_SETTINGS))
        if cluster.scheduler:
            files = {"tls_ca_file": cluster.tls_ca, "tls_client_cert": cluster.tls_cert}
            files["tls_client_key"] = cluster.tls_key
            security = (
                dask_api.Security(require_encryption=True, **files) if cluster.tls_ca else None
            )
            options = {"security": security, "timeout": _CONNECT_SECONDS, "set_as_default": False}
            return enter(dask_api.Client(cluster.scheduler, **options))
        local = dask_api.LocalCluster(
            n_workers=cluster.count,
            threads_per_worker=2,
            host=_LOOPBACK,
            scheduler_port=0,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": f"{_LOOPBACK}:0"},
            # Dask runs whatever it is sent, so keys made for this run keep other users out.
            security=True,
            memory_limit=0,
            silence_logs=logging.CRITICAL,
        )
        return enter(dask_api.Client(enter(local), set_as_default=False))

    def budget(self, tokens_per_second: float, left: int) -> int:
        least, most = _TASK_TOKENS
        wanted = _TASK_SECONDS * tokens_per_second / self._count
        return int(max(least, min(wanted, most / len(self._job.layers))))

    def measure(
        self, stretches: Iterator[Stretch], stop: StopFlag | None
    ) -> Generator[worker.Measured, None, None]:
        """Yield each stretch's tally once and in order, however often Dask had to run it."""

        def limit() -> int:
            self._count = max(1, len(self._client.nthreads()))  # Workers come and go.
            return _TASKS_EACH * self._count

        submit = partial(self._client.submit, worker.work, self._job, pure=False)
        with self._explained(stop):
            for future in look_ahead(stretches, submit, limit):
                yield _result(future, stop)

    def close(self) -> None:
        self._open.close()

    @contextmanager
    def _explained(self, stop: StopFlag | None) -> Iterator[None]:
        try:
            yield
        except WordspreadError:
            raise
        except (Exception, CancelledError) as error:
            check(stop)  # A signal to the whole job ends the workers too.
            if self._cluster.count:
                raise ClusterError(
                    tr("The workers on this computer failed ({}).").format(first_line(error)),
                    tr("Try fewer. A script must start them under `if __name__ == '__main__':`."),
                ) from error
            raise ClusterError(
                tr("The cluster at {} failed or cannot be reached ({}).").format(
                    self._cluster.scheduler, first_line(error)
                ),
                tr("Check its address, its TLS files and its logs, then resume the run."),
            ) from error


@contextmanager
def _deaf_children() -> Iterator[None]:
    """Make the processes that start here ignore Ctrl+C, which a terminal sends to them all."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it later would lift the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _result(future: Any, stop: StopFlag | None) -> Any:
    check(stop)
    while not future.done():
        check(stop)
        time.sleep(0.02)
    return future.result()
