"""Files that ship with Wordspread: the icon, the presets and the list of suggested models."""

from pathlib import Path

FOLDER = Path(__file__).parent
ICON = FOLDER / "icon.svg"
PRESETS = FOLDER / "presets.toml"
MODELS = FOLDER / "models.toml"
FUNCTION_WORDS = FOLDER / "function_words_en.txt"
TRANSLATIONS = FOLDER / "translations"
REPORT = FOLDER / "report.html"
