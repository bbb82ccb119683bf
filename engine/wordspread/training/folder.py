"""A training's folder: its checkpoints while it is unfinished, and then only the model."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from wordspread.core.errors import ModelError, cannot_write
from wordspread.core.safe_writing import replacing
from wordspread.core.wording import tr
from wordspread.training.curves import Curves
from wordspread.training.material import Material
from wordspread.training.recipe import TrainSettings

UNFINISHED = "unfinished"
_RECIPE, _CURVES, _LOCK = "recipe.json", "curves.json", "lock"


@dataclass(frozen=True)
class Recipe:
    """What an unfinished training was begun with."""

    settings: TrainSettings
    corpus: str
    fingerprint: str


def begun(folder: Path) -> Recipe | None:
    """Return the recipe of a folder's unfinished training, if that has a checkpoint."""
    if latest_checkpoint(folder / UNFINISHED) is None:
        return None
    try:
        stored = json.loads((folder / UNFINISHED / _RECIPE).read_bytes())
        return Recipe(**stored | {"settings": TrainSettings(**stored["settings"])})
    except (OSError, ValueError, TypeError, KeyError):
        return None


def check_free(folder: Path) -> None:
    """Refuse a folder unless it is missing, is empty, or holds an unfinished training."""
    try:
        if folder.is_file():
            raise ModelError(
                tr("{}: this is a file, and a model needs a folder.").format(folder),
                tr("Nothing was changed. Choose a new or empty folder."),
                "-o",
            )
        names = {path.name for path in folder.iterdir()} if folder.exists() else set()
        ours = (folder / UNFINISHED / _RECIPE).exists()
    except OSError as error:
        raise ModelError(*cannot_write(folder, error), "-o") from None
    names = {name for name in names if not name.startswith(".")} - {"desktop.ini", "Thumbs.db"}
    if names - ({UNFINISHED} if ours else set()):
        model = any(name.endswith("config.json") for name in names)
        raise ModelError(
            (
                tr("{}: this folder already holds a model.")
                if model
                else tr("{}: this folder holds other files.")
            ).format(folder),
            tr("Nothing was changed. Choose a new or empty folder."),
            "-o",
        )


def check_same(folder: Path, material: Material, settings: TrainSettings) -> None:
    if (recipe := begun(folder)) is None:
        return
    own = asdict(settings)
    other = [
        f"{name} {len(value) if name == 'words' else value}"
        for name, value in asdict(recipe.settings).items()
        if own[name] != value
    ]
    if other or recipe.fingerprint != material.fingerprint:
        raise ModelError(
            tr("{}: the unfinished training here has other settings ({}).").format(
                folder, ", ".join(other)
            )
            if other
            else tr("{}: the unfinished training here began with other text, named “{}”.").format(
                folder, recipe.corpus
            ),
            tr("Nothing was changed. Resume it as it began, or choose another folder."),
        )


@contextmanager
def working_in(folder: Path, material: Material, settings: TrainSettings) -> Iterator[Path]:
    """Give the folder to work in. If no checkpoint comes of it, it is left as it was found."""
    work = folder / UNFINISHED
    new = [one for one in (folder, *folder.parents) if not one.exists()]
    try:
        work.mkdir(parents=True, exist_ok=True)
        lock = FileLock(work / _LOCK, timeout=0, thread_local=False)
        lock.acquire()
    except Timeout:
        raise ModelError(
            tr("{}: another training is going on in this folder.").format(folder),
            tr("Wait for it, or choose another folder."),
        ) from None
    except OSError as error:
        raise ModelError(*cannot_write(folder, error), "-o") from None
    try:
        check_same(folder, material, settings)
        recipe = Recipe(settings, material.corpus.name, material.fingerprint)
        _write(work / _RECIPE, recipe)
        yield work
    finally:
        lock.release()
        if latest_checkpoint(work) is None or (folder / "config.json").exists():
            shutil.rmtree(work, ignore_errors=True)
            with suppress(OSError):
                for one in new:
                    one.rmdir()


def _write(path: Path, record: Recipe | Curves) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(asdict(record)))


def latest_checkpoint(work: Path) -> tuple[Path, Curves] | None:
    """Return the latest whole checkpoint.

    The curves are written last, so a checkpoint that has them is whole.
    """
    found = []
    for path in work.glob(f"checkpoint-*/{_CURVES}"):
        with suppress(OSError, ValueError, TypeError, KeyError):
            found.append((path.parent, Curves.of(json.loads(path.read_bytes()))))
    return max(found, key=lambda one: one[1].step, default=None)


def seal_checkpoint(work: Path, curves: Curves) -> None:
    own = work / f"checkpoint-{curves.step}"
    _write(own / _CURVES, curves)
    for other in set(work.glob("checkpoint-*")) - {own}:
        shutil.rmtree(other, ignore_errors=True)


def publish(folder: Path, made: Path) -> None:
    """Move a finished model into its folder.

    config.json comes last, so a folder that has it holds a whole model.
    """
    check_free(folder)
    for path in sorted(made.iterdir(), key=lambda path: path.name == "config.json"):
        shutil.copymode(made / "config.json", path)  # safetensors makes its file private.
        path.rename(folder / path.name)
