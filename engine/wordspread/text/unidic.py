"""A UniDic for MeCab, as a folder: its name, and the lexemes that it holds."""

import csv
import struct
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordspread.core.errors import SettingsError
from wordspread.core.wording import tr

OWN_NAME = "UniDic 2.1.2"
LEXEME, LEXEME_ID = 7, 28
"""Places among an entry's features. 2.1.2 has no ids."""
FUNCTION_TAGS = ("助詞", "助動詞")

# A folder says nothing dependable of its version, so it is known by its number of entries.
_VERSIONS = {756_264: OWN_NAME, 879_221: "UniDic 3.1.1"}
# sys.dic begins with ten numbers and its encoding. The entries' features come last.
_HEADER = struct.Struct("<10I32s")
_MAGIC = 0xEF718F77
_LEAST_FEATURES = 17  # IPAdic has nine.


def missing_extra() -> SettingsError:
    return SettingsError(
        tr("Japanese needs MeCab and UniDic, which are not installed."),
        tr(
            'Install Wordspread again with its "ja" extra or run: {} -m pip install fugashi '
            "unidic-lite"
        ).format(sys.executable),
    )


def unusable(folder: Path | str) -> SettingsError:
    return SettingsError(
        tr("{}: this folder does not hold a UniDic for MeCab in UTF-8.").format(folder),
        tr("Choose the folder that has its sys.dic, matrix.bin and dicrc."),
        "--unidic",
    )


@dataclass(frozen=True)
class UniDic:
    """An installed UniDic, the dictionary that finds Japanese words."""

    folder: Path
    name: str
    features_start: int

    def features(self) -> Iterator[str]:
        """Yield each entry's features, as a line of CSV."""
        with (self.folder / "sys.dic").open("rb") as file:
            file.seek(self.features_start)
            rest = b""
            while block := file.read(2**22):
                whole, _, rest = (rest + block).rpartition(b"\0")
                yield from filter(None, whole.decode(errors="replace").split("\0"))

    def function_words(self) -> set[str]:
        """Return the lexemes of its particles and auxiliaries."""
        lines = (line for line in self.features() if line.startswith(FUNCTION_TAGS))
        return {row[LEXEME] for row in csv.reader(lines)}

    def lexemes_by_id(self) -> dict[str, str]:
        rows = csv.reader(self.features())
        return {row[LEXEME_ID]: row[LEXEME] for row in rows if len(row) > LEXEME_ID}


def find_unidic(folder: str | None = None) -> UniDic:
    """Return the UniDic in a folder or, without one, the UniDic that the "ja" extra brings."""
    if folder is None:
        try:
            import unidic_lite
        except ImportError:
            raise missing_extra() from None
    path = Path(folder or unidic_lite.DICDIR)
    try:
        with (path / "sys.dic").open("rb") as file:
            magic, _, _, entries, _, _, trie, tokens, *_ = _HEADER.unpack(file.read(_HEADER.size))
            file.seek(start := _HEADER.size + trie + tokens)
            first = file.read(2000).partition(b"\0")[0].decode()
        whole = magic ^ _MAGIC == (path / "sys.dic").stat().st_size
    except (OSError, struct.error, UnicodeDecodeError):
        raise unusable(path) from None
    if not whole or first.count(",") + 1 < _LEAST_FEATURES:
        raise unusable(path)
    return UniDic(path, _VERSIONS.get(entries, f"UniDic with {entries:,} entries"), start)
