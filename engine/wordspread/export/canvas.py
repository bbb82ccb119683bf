"""What all figures share: a journal's width, real text and embedded fonts."""

import io
import json
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib as mpl
import matplotlib.style
from matplotlib import font_manager
from matplotlib.figure import Figure

from wordspread.core.errors import ExportError
from wordspread.core.safe_writing import kind_of, write_with_settings
from wordspread.core.wording import tr
from wordspread.export.axes import MARKS

KINDS = ("png", "svg", "pdf")
MARKERS = dict(zip(MARKS, "os^DvP", strict=True))
_DPI = 600
_MOST_PIXELS = 30_000
_FONTS = ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans")
CJK_FONTS = (
    *("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "MS Gothic"),
    *("IPAexGothic", "IPAGothic", "Droid Sans Fallback"),
)


def installed_fonts() -> list[str]:
    """Return those of the figures' fonts that are installed, in the order of trying them."""
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [font for font in (*_FONTS, *CJK_FONTS) if font in installed]


def new_figure(height: float, width: float = 140) -> Figure:
    """Make a figure of this size in millimetres."""
    return Figure(figsize=(width / 25.4, height / 25.4), layout="constrained")


def save(draw: Callable[[], Figure], path: Path, settings: dict[str, Any]) -> None:
    write_with_settings(path, render(draw, kind_of(path, KINDS), settings), settings)


def render(draw: Callable[[], Figure], kind: str, settings: dict[str, Any] | None = None) -> bytes:
    rc: dict[Any, Any] = {
        "font.family": installed_fonts(),
        "font.size": 9,
        "text.parse_math": False,  # "$5 to $6" is text.
        "pdf.fonttype": 42,  # Journals refuse the default, Type 3.
        "svg.fonttype": "none",
        "svg.hashsalt": "wordspread",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.linewidth": 0.6,
    }
    content = io.BytesIO()
    with mpl.rc_context(), warnings.catch_warnings():
        mpl.style.use(["default", rc])
        warnings.filterwarnings("error", "Glyph .* missing from")
        metadata = {"Subject" if kind == "pdf" else "Description": json.dumps(settings or {})}
        try:
            figure = draw()
            dpi = min(_DPI, int(_MOST_PIXELS / max(figure.get_size_inches())))
            figure.savefig(content, format=kind, dpi=dpi, metadata=metadata)
        except UserWarning:
            raise ExportError(
                tr("No font on this computer has all the characters of the figure's labels."),
                tr("Install one that does, such as Noto Sans CJK JP."),
            ) from None
    return content.getvalue()
