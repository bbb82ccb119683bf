"""Find a model's files: in a folder, in the cache, or on the Hugging Face hub.

Only the model's name goes out to the network, and nothing does once the model is cached.
"""

import errno
import hashlib
import json
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from wordspread.core.errors import DamagedModelError, ModelError, WordspreadError, first_line
from wordspread.core.progress import Progress, StopFlag, Work, check
from wordspread.core.settings import model_title, suggested_models
from wordspread.core.wording import tr
from wordspread.models import integrity

_WEIGHTS = ("model.safetensors", "pytorch_model.bin")
_VOCABULARIES = ("tokenizer.json", "vocab.txt", "vocab.json", "*.model")
_SUPPORT = (".json", ".txt", ".model", ".codes")


@dataclass(frozen=True)
class ModelFiles:
    """Where a model's files lie, and which revision they are."""

    name: str
    folder: Path
    revision: str


def is_folder(model: str) -> bool:
    """Return whether a model is a folder.

    `RunSettings` makes the path of a model's folder absolute.
    """
    return Path(model).is_absolute()


def fetch(model: str, revision: str | None, stop: StopFlag | None) -> Work[ModelFiles]:
    """Return the model's checked files, at `revision`, or at the cached or else the newest one."""
    if is_folder(model):
        found = folder_revision(model)
        if revision not in (None, found):
            raise ModelError(
                tr("The model in {} has changed since this run began.").format(model),
                tr("Put the earlier files back, or start a new run."),
            )
        for name in files_in(Path(model)):
            if integrity.is_cut_short(Path(model) / name):
                raise damaged(model, name)
        return ModelFiles(model, Path(model), found)
    folder = cached(model, revision)
    if folder is None:
        folder = yield from _download(model, revision, stop)
    if faulty := _damaged_files(folder):
        raise damaged(model, faulty[0])
    return ModelFiles(model, folder, folder.name)


def fetch_or_mend(model: str, stop: StopFlag | None) -> Work[ModelFiles]:
    """Download the model, and again any damaged file of any of its cached revisions."""
    if not is_folder(model):
        cached(model)  # It refuses a name that no model can have.
        for folder in sorted(cache_folder(model).glob("snapshots/*")):
            if faulty := _damaged_files(folder):
                yield from _download(model, folder.name, stop, again=faulty)
                _damaged_files(folder, fresh=faulty)
    return (yield from fetch(model, None, stop))


def _damaged_files(folder: Path, fresh: Sequence[str] = ()) -> list[str]:
    with _reading(folder):
        names = _needed(sorted(path.name for path in folder.iterdir() if not path.is_dir()))
    return integrity.damaged_downloads(folder, names, fresh)


def damaged(model: str, part: str) -> ModelError:
    problem = tr("The model {} is damaged: {} is not as it should be.").format(model, part)
    if is_folder(model):
        return ModelError(problem, tr("Copy the model into that folder again."))
    return DamagedModelError(problem, model)


def cache_folder(model: str) -> Path:
    from huggingface_hub import constants
    from huggingface_hub.file_download import repo_folder_name

    return Path(constants.HF_HUB_CACHE) / repo_folder_name(repo_id=model, repo_type="model")


def present_revision(model: str) -> str | None:
    """Return the revision that a new run would get, or `None` if only a download can tell."""
    if is_folder(model):
        return folder_revision(model)
    folder = cached(model)
    return folder.name if folder else None


def folder_revision(model: str) -> str:
    folder = Path(model)
    with _reading(folder):
        digests = integrity.digests(folder, files_in(folder))
    return "sha256:" + hashlib.sha256(json.dumps(digests).encode()).hexdigest()


def files_in(folder: Path) -> list[str]:
    """Return the files of a folder that make its model, which must be whole."""
    with _reading(folder):
        names = _needed(sorted(path.name for path in folder.iterdir() if path.is_file()))
    if "config.json" not in names or not _has_weights(folder):
        original = any(folder.glob("*.ckpt*.index"))
        raise ModelError(
            tr("{}: this folder does not hold a whole model.").format(folder),
            tr("Convert its TensorFlow checkpoint, as the manual's Lexeme models shows.")
            if original
            else tr("Choose a folder with config.json, the weights and the tokenizer."),
            "--model",
        )
    return names


@contextmanager
def _reading(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(
            tr("{}: the model's folder cannot be read ({}).").format(folder, error.strerror),
            tr("Check the path."),
            "--model",
        ) from None


def cached(model: str, revision: str | None = None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        config = try_to_load_from_cache(model, "config.json", revision=revision)
    except ValueError:
        raise _missing(model) from None
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    has_tokenizer = any(any(folder.glob(pattern)) for pattern in _VOCABULARIES)
    return folder if has_tokenizer and _has_weights(folder) else None


def _has_weights(folder: Path) -> bool:
    for name in _WEIGHTS:
        if (folder / name).is_file():
            return True
        try:
            shards = json.loads((folder / f"{name}.index.json").read_bytes())["weight_map"]
        except (OSError, ValueError, KeyError):
            continue
        if all((folder / shard).is_file() for shard in set(shards.values())):
            return True
    return False


def _needed(names: list[str]) -> list[str]:
    """Return the configuration and the tokenizer, then one set of weights. Never any code."""
    names = [name for name in names if "/" not in name and not name.startswith(".")]
    support = [name for name in names if name.endswith(_SUPPORT)]
    for weights in _WEIGHTS:
        stem, suffix = weights.split(".")
        shards = [name for name in names if name.startswith(f"{stem}-") and name.endswith(suffix)]
        if found := [weights] if weights in names else shards:
            return support + found
    return support


def _download(
    model: str, revision: str | None, stop: StopFlag | None, again: Sequence[str] = ()
) -> Work[Path]:
    """Get the files that the cache lacks, and those named in `again` even if it has them."""
    stage = tr("Downloading {}").format(model_title(model))
    latest = Progress(stage)
    abandoned = threading.Event()

    class Bar(tqdm):  # type: ignore[type-arg]
        """Takes the hub's reports in place of a bar in the terminal."""

        def __init__(self, *_: Any, total: int | None = None, initial: int = 0, **__: Any) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, n: float | None = 1) -> None:
            nonlocal latest
            check(abandoned)
            self.n += n or 0
            if self.total and self.total > 5e6:
                size = tr("{:,.0f} of {:,.0f} MB").format(
                    self.n / 1000000.0, self.total / 1000000.0
                )
                latest = Progress(f"{stage}: {size}", min(1, self.n / self.total))

        def update_transfer(self, _: float = 1) -> None:
            """Take the hub's report of bytes in transit.

            Without this, the hub would make a second bar, and the two would take turns.
            """
            check(abandoned)

        def set_transfer_postfix_str(self, *_: Any, **__: Any) -> None:
            """Ignore the speed, which the hub gives to any bar that has `update_transfer`."""

    future: Future[Path] = Future()

    def transfer() -> None:
        try:
            future.set_result(_transfer(model, revision, again, Bar))
        except Exception as error:  # noqa: BLE001 (raised again in the waiting thread)
            future.set_exception(error)

    # A daemon, so that a connection that hangs cannot keep a stopped program alive.
    threading.Thread(target=transfer, daemon=True).start()
    try:
        while not future.done():
            check(stop)
            yield latest
            wait([future], timeout=0.2)
        return future.result()
    except WordspreadError:
        raise
    except Exception as error:
        raise _explain(model, error) from error
    finally:
        abandoned.set()


def _transfer(model: str, revision: str | None, again: Sequence[str], bar: Any) -> Path:
    from huggingface_hub import HfApi, hf_hub_download

    info = HfApi().model_info(model, revision=revision, timeout=20)
    names = _needed([file.rfilename for file in info.siblings or []])
    if "config.json" not in names or not names[-1].endswith((".safetensors", ".bin")):
        raise ModelError(
            tr("{} has no weights that transformers can read.").format(model),
            tr("Choose another model."),
            "--model",
        )
    # The weights come last, so a cache that has them has everything.
    download = partial(hf_hub_download, model, revision=revision, tqdm_class=bar)
    folders = {Path(download(name, force_download=name in again)).parent for name in names}
    if len(folders) > 1:
        raise ModelError(tr("{} was updated during its download.").format(model), tr("Try again."))
    return folders.pop()


def _missing(model: str) -> ModelError:
    if model in suggested_models():
        return ModelError(
            tr("huggingface.co, or a proxy before it, refused to give {}.").format(
                model_title(model)
            ),
            tr("Try another network, or choose another model, such as Multilingual BERT."),
            "--model",
        )
    return ModelError(
        tr("The model {} was not found: it is no folder, and not public on huggingface.co.").format(
            model
        ),
        tr("Check its name. For a private or gated model, set HF_TOKEN to your token."),
    )


def _explain(model: str, error: Exception) -> ModelError:
    # Where the hub refuses a single file, its library raises another error from that one.
    responses = (getattr(one, "response", None) for one in (error, error.__cause__))
    statuses = {getattr(response, "status_code", None) for response in responses}
    if statuses & {401, 403, 404}:
        return _missing(model)
    if 429 in statuses:
        return ModelError(
            tr("huggingface.co has had too many requests from this network to give {}.").format(
                model
            ),
            tr("Try again in five minutes. With HF_TOKEN set to your token, it allows more."),
        )
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS):
        from huggingface_hub.constants import HF_HUB_CACHE

        return ModelError(
            tr("{} cannot be saved in {} ({}).").format(
                model, HF_HUB_CACHE, os.strerror(error.errno)
            ),
            tr("Free some space there, or set HF_HOME to another folder."),
        )
    return ModelError(
        tr(
            "The model {} is not on this computer, and huggingface.co cannot be reached ({})."
        ).format(model, first_line(error)),
        tr("Check your connection, or choose a folder that holds the model."),
        "--model",
    )
