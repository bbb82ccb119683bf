"""The file by which a model's folder says that it reads lexemes."""

import json
import os
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from wordspread.core.errors import ModelError, WordspreadError, cannot_write, first_line
from wordspread.core.settings import (
    ReadSettings,
    RunSettings,
    check_number,
    full_path,
    suggested_models,
)
from wordspread.core.wording import tr
from wordspread.models import hub
from wordspread.text.languages import is_unspaced
from wordspread.text.lexemes import CONTROL_TOKENS, entry_of, without_gloss
from wordspread.text.unidic import OWN_NAME, find_unidic

FILE = "lexemes.json"


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """What a lexeme model's folder says of it: its language, dictionary and length."""

    language: str = "ja"
    dictionary: str | None = OWN_NAME
    """What spelt the lexemes. `None` is a corpus's own lemmas, or simplemma's."""
    unidic: str | None = None
    """That dictionary's folder, for text that is in no corpus."""
    length: int = 128
    """The longest input that it was trained on. NWJC-BERT's is 128."""
    trained: int | None = None
    """The entries after so many were never seen in training."""

    def __post_init__(self) -> None:
        checked = ReadSettings(language=self.language, unidic=self.unidic)
        object.__setattr__(self, "language", checked.language or "ja")
        object.__setattr__(self, "unidic", checked.unidic)
        check_number("--length", tr("The length"), self.length or 0, 16)
        check_number("", "trained", self.trained, len(CONTROL_TOKENS))

    def save(self, folder: Path) -> None:
        text = json.dumps(asdict(self), indent=2, ensure_ascii=False) + "\n"
        try:
            (folder / FILE).write_text(text, encoding="utf-8")
        except OSError as error:
            raise ModelError(*cannot_write(folder / FILE, error)) from error


def declared(folder: Path) -> Declaration | None:
    try:
        return Declaration(**json.loads((folder / FILE).read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, TypeError, AttributeError, WordspreadError) as error:
        raise ModelError(
            tr("{} cannot be read ({}).").format(
                folder / FILE, getattr(error, "problem", first_line(error)).rstrip(".")
            ),
            tr("Mend it, or delete it and say again that the model reads lexemes."),
        ) from None


def reads_lexemes(model: str) -> bool:
    """Return whether a model reads lexemes, as far as can be told without a download.

    A faulty declaration counts as one.
    """
    if hub.is_folder(model):
        return os.path.isfile(Path(model) / FILE)  # noqa: PTH113 (never raises)
    try:
        folder = None if model in suggested_models() else hub.cached(model)
    except ModelError:
        return False
    return folder is not None and (folder / FILE).is_file()


def for_lexemes(settings: RunSettings) -> RunSettings:
    """Return the settings as a lexeme model needs them.

    A lexeme model counts its lexemes, each as it is spelt. None has pieces.
    """
    return replace(settings, unit="lemma", keep_case=True, pieces="skip")


def settled(settings: RunSettings) -> RunSettings:
    return for_lexemes(settings) if reads_lexemes(settings.model) else settings


def read_entries(folder: Path) -> dict[str, int]:
    """Return the vocabulary, with each entry's id."""
    try:
        if (folder / "vocab.txt").is_file() or not (folder / "tokenizer.json").is_file():
            lines = (folder / "vocab.txt").read_text(encoding="utf-8-sig").split("\n")
            found = dict(zip(lines, range(len(lines)), strict=True))
        else:
            found = dict(json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
        entries = {entry_of(text): int(place) for text, place in found.items() if text.strip()}
    except (OSError, ValueError, KeyError, TypeError) as error:
        problem = first_line(error)
    else:
        if not (missing := [one for one in CONTROL_TOKENS if one not in entries]):
            return entries
        problem = tr("it has no {}").format(missing[0])
    raise ModelError(
        tr("{}: the model's vocabulary cannot be read ({}).").format(folder, problem),
        tr("Put its vocab.txt in that folder, in UTF-8."),
        "--model",
    )


def check_undeclared(folder: Path) -> None:
    """Read as ordinary text, a lexeme model would give numbers, and all of them wrong."""
    try:
        entries = read_entries(folder) if (folder / "vocab.txt").is_file() else {}
    except ModelError:
        return
    if "為る" in entries and not any(entry.startswith("##") for entry in entries):
        raise ModelError(
            tr("{} has a vocabulary of lexemes, but its folder does not say so.").format(
                folder.name
            ),
            tr("Say so once: under Run › Use Another Model, or with wordspread models --lexemes."),
        )


def declare(folder: Path, language: str | None, unidic: str | None, length: int | None) -> None:
    """Note in a model's folder that it reads lexemes.

    What is not given stays as the folder declares it.
    """
    hub.files_in(folder)
    entries, before = read_entries(folder), declared(folder)
    if sum(entry.startswith("##") for entry in entries) > len(entries) / 100:
        raise ModelError(
            tr("{} has subwords in its vocabulary, so it does not read lexemes.").format(
                folder.name
            ),
            tr("Use it as an ordinary model."),
        )
    now = before or Declaration()
    now = replace(
        now, language=language or now.language, length=now.length if length is None else length
    )
    if now.language != "ja":
        now = replace(now, dictionary=None, unidic=None)
    elif before is None or unidic is not None:
        stems = [stem for entry in entries if (stem := without_gloss(entry)) != entry]
        glossed = sum(map(is_unspaced, stems)) > len(entries) / 200  # CD-ROM has no gloss.
        name = find_unidic(full_path(unidic)).name
        now = replace(
            now, unidic=unidic, dictionary=name + (" without glosses" if not glossed else "")
        )
    if now != before:
        now.save(folder)
