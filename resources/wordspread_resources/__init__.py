"""Files that ship with Wordspread."""

from pathlib import Path

FOLDER = Path(__file__).parent
ICON = FOLDER / "icon.svg"
PRESETS = FOLDER / "presets.toml"
MODELS = FOLDER / "models.toml"
FUNCTION_WORDS = FOLDER / "function_words_en.txt"
TRANSLATIONS = FOLDER / "translations"
REPORT = FOLDER / "report.html"
# A checkout has the manual in docs/, and a wheel has a copy beside the packages.
_CHECKOUT = FOLDER.parent.name == "resources"
MANUAL = FOLDER.parents[1] / "docs" if _CHECKOUT else FOLDER.parent / "wordspread_manual"
