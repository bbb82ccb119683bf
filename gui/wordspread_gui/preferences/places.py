"""Where new studies go, and which ones were open lately."""

import os
import re
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from wordspread.core.errors import StudyError, cannot_write
from wordspread.core.systems import ON_WINDOWS

SUFFIX = ".wordspread"
_RECENT = 6
_DEVICE_OF_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def file_name(name: str) -> str:
    """Return a corpus's or a run's name, as every system accepts it for a file."""
    safe = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", name)[:70].strip(". ") or "study"
    return f"_{safe}" if _DEVICE_OF_WINDOWS.match(safe) else safe


def documents_folder() -> Path:
    if shared := os.environ.get("WORDSPREAD_FOLDER"):  # The one that the image can reach.
        return Path(shared)
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def study_path(name: str, *, new: bool) -> Path:
    folder = documents_folder() / "Wordspread"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StudyError(*cannot_write(folder, error)) from error
    stem = file_name(name)
    return unused(folder, stem, SUFFIX) if new else folder / f"{stem}{SUFFIX}"


def unused(folder: Path, stem: str, suffix: str = "") -> Path:
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    paths = (folder / f"{candidate}{suffix}" for candidate in names)
    return next(path for path in paths if not path.exists())


def short(path: Path) -> Path:
    path, home = path.absolute(), Path.home()
    if ON_WINDOWS or not path.is_relative_to(home):  # Explorer does not know the tilde.
        return path
    return "~" / path.relative_to(home)


def recent_studies() -> list[Path]:
    stored = QSettings().value("recent", [], list)
    paths = [Path(name) for name in stored] if isinstance(stored, list) else []
    return [path for path in paths if path.is_file()]


def remember(study: Path) -> None:
    study = study.absolute()
    paths = [study, *(path for path in recent_studies() if path != study)]
    QSettings().setValue("recent", [str(path) for path in paths[:_RECENT]])


def remembered_dictionary() -> Path | None:
    path = Path(str(QSettings().value("dictionary", "")))
    return path if path.name and path.exists() else None
