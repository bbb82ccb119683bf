"""The models that have been downloaded. Other programs on this computer share them."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from wordspread.core.errors import ModelError, cannot_write
from wordspread.core.settings import RunSettings, suggested_models
from wordspread.core.wording import tr
from wordspread.models import folders, hub


@dataclass(frozen=True)
class Listed:
    """A model in the list of models, with what it takes on the disk."""

    name: str
    size: int
    """In bytes on the disk, which is 0 before any download."""
    whole: bool


def folder() -> Path:
    from huggingface_hub.constants import HF_HUB_CACHE

    return Path(HF_HUB_CACHE)


def listed() -> list[Listed]:
    """Return the suggested models, then any others. A download that was broken off counts too."""
    held = (one.name.removeprefix("models--") for one in sorted(folder().glob("models--*")))
    found = []
    for name in dict.fromkeys([*suggested_models(), *(one.replace("--", "/") for one in held)]):
        # Large files may lie outside the model's folder, in a store that all models share.
        files = {one.resolve() for one in hub.cache_folder(name).rglob("*") if one.is_file()}
        size = sum(one.stat().st_size for one in files)
        found.append(Listed(name, size, hub.cached(name) is not None))
    return found


def own() -> list[Listed]:
    """Return the user's folders, which are no part of the cache."""
    return [
        Listed(str(one), sum(file.stat().st_size for file in one.glob("*") if file.is_file()), True)
        for one in folders.own_models()
    ]


def remove(model: str) -> None:
    """Delete every revision of a model, which a run may download again.

    A folder only leaves the list.
    """
    name = RunSettings(model=model).model
    if Path(name) in folders.remembered():
        folders.forget(Path(name))
        return
    if not any(one.name == name and one.size for one in listed()):
        raise ModelError(tr("{} has not been downloaded.").format(model), tr("Check its name."))
    from huggingface_hub import scan_cache_dir

    own = hub.cache_folder(name)
    try:
        # Only the hub's library knows which files of the shared store no other model needs.
        held = scan_cache_dir(folder())
        repos = frozenset(repo for repo in held.repos if repo.repo_path.name == own.name)
        commits = [one.commit_hash for repo in repos for one in repo.revisions]
        replace(held, repos=repos).delete_revisions(*commits).execute()
        if own.exists():  # It passes over a download that was broken off.
            shutil.rmtree(own)
    except OSError as error:
        raise ModelError(*cannot_write(own, error)) from error
