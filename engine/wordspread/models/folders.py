"""The folders of the models that the user has trained or declared, for the list of models."""

import json
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from wordspread.core.errors import ModelError, cannot_write
from wordspread.core.settings import expanded
from wordspread.models.declaration import declare


def _file() -> Path:
    return user_data_path("wordspread", appauthor=False) / "model-folders.json"


def _stored() -> list[str]:
    try:
        return list(map(str, json.loads(_file().read_bytes())))
    except (OSError, ValueError, TypeError):
        return []


def remembered() -> list[Path]:
    """Return the listed folders, the latest last.

    One on a drive that is away now stays in the file.
    """
    return [Path(name) for name in _stored() if os.path.isdir(name)]  # noqa: PTH112 (never raises)


def own_models() -> list[Path]:
    """Return the listed folders whose training is finished."""
    return [folder for folder in remembered() if os.path.isfile(folder / "config.json")]  # noqa: PTH113 (never raises)


def remember(folder: Path) -> None:
    with suppress(ModelError):  # The model works without being listed.
        _store([*(name for name in _stored() if name != str(folder)), str(folder)])


def forget(folder: Path) -> None:
    _store([name for name in _stored() if name != str(folder)])


def declare_lexemes(
    folder: str | os.PathLike[str],
    *,
    language: str | None = None,
    unidic: str | None = None,
    length: int | None = None,
) -> None:
    """Note in a model's folder that it reads lexemes, and list it. The defaults are NWJC-BERT's."""
    path = expanded(folder).resolve()
    declare(path, language, unidic, length)
    remember(path)


def _store(names: list[str]) -> None:
    try:
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text(json.dumps(names, indent=2) + "\n")
    except OSError as error:
        raise ModelError(*cannot_write(_file(), error)) from error
