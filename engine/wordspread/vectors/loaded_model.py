"""Keep the last model that gave vectors on demand, so that the next word need not wait for it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from wordspread.core.progress import Progress, StopFlag, Work, check
from wordspread.core.settings import RunSettings, model_title
from wordspread.core.wording import tr
from wordspread.models import hub

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

_kept: dict[object, "Encoder"] = {}


def load(
    settings: RunSettings,
    revision: str | None,
    device: str,
    stop: StopFlag | None,
    several: Sequence[int] | Literal["all"] = (),
) -> Work["Encoder"]:
    """Load a model, or take the one that is kept.

    A kept model is taken out while it is used, so no two threads ever share one.
    """
    files = yield from hub.fetch(settings.model, revision, stop)
    if not several and (
        kept := _kept.pop((files, settings.layer, settings.precision, device), None)
    ):
        return kept
    _kept.clear()
    yield Progress(stage := tr("Loading {}").format(model_title(settings.model)))
    from wordspread.vectors import devices
    from wordspread.vectors.encoder import Encoder

    if note := devices.why_the_cpu(device):
        yield Progress(stage, note=note)
    check(stop)
    return Encoder(
        files, layer=settings.layer, device=device, precision=settings.precision, several=several
    )


@contextmanager
def keeping(encoder: "Encoder", settings: RunSettings, device: str) -> Iterator[None]:
    try:
        yield
    finally:
        _kept.clear()
        # One that fell back to float32 would make the next result depend on this one.
        if encoder.model is not None and encoder.precision == encoder.first_precision:
            _kept[encoder.files, settings.layer, settings.precision, device] = encoder


def forget() -> None:
    _kept.clear()
