"""What all figures share: a journal's width, real text and embedded fonts."""

import io
import json
import warnings
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import matplotlib as mpl
import matplotlib.style
from matplotlib import font_manager

from wordspread.core.errors import ExportError
from wordspread.core.safe_writing import kind_of, write_with_settings
from wordspread.core.wording import tr
from wordspread.export.axes import MARKS
from wordspread.export.figure_style import FigureStyle
from wordspread.export.sheet import USUAL_FONT_SIZE, Sheet

KINDS = ("png", "svg", "pdf")
MARKERS = dict(zip(MARKS, "os^DvP", strict=True))
_MOST_PIXELS = 30_000
_FONTS = ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans")
CJK_FONTS = (
    *("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "MS Gothic"),
    *("IPAexGothic", "IPAGothic", "Droid Sans Fallback"),
    *("Microsoft YaHei", "Malgun Gothic", "Leelawadee UI"),  # Windows' Chinese, Korean and Thai.
)


def installed_fonts() -> list[str]:
    """Return those of the figures' fonts that are installed, in the order of trying them."""
    installed = font_names()
    return [font for font in (*_FONTS, *CJK_FONTS) if font in installed]


def font_names() -> list[str]:
    return sorted({font.name for font in font_manager.fontManager.ttflist})


def save(
    draw: Callable[[], Sheet], path: Path, settings: dict[str, Any], style: FigureStyle | None
) -> None:
    """Save a figure, and beside it its settings, with its style, its own texts and a caption."""
    settings = settings | {"style": asdict(style or FigureStyle())}
    write_with_settings(path, render(draw, kind_of(path, KINDS), settings, style), settings)


def render(
    draw: Callable[[], Sheet],
    kind: str,
    settings: dict[str, Any] | None = None,
    style: FigureStyle | None = None,
) -> bytes:
    """Return a figure's file. Its own texts and a caption are added to the settings."""
    settings, style = {} if settings is None else settings, style or FigureStyle()
    if style.font is not None and style.font not in font_names():
        raise ExportError(
            tr("This computer has no font “{}”.").format(style.font),
            tr("Choose another."),
            "--font",
        )
    rc: dict[Any, Any] = {
        "font.family": [*filter(None, [style.font]), *installed_fonts()],
        "font.size": USUAL_FONT_SIZE,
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
        warnings.filterwarnings("ignore", "constrained_layout not applied")
        warnings.filterwarnings("error", "Glyph .* missing from")
        try:
            figure = draw()
            settings["own_texts"] = texts = figure.own_texts()
            settings.setdefault(
                "caption", f"{texts['title']}. {settings.get('finding', '')}".strip()
            )
            metadata = {"Subject" if kind == "pdf" else "Description": json.dumps(settings)}
            figure.finish(style)
            dpi = min(style.dpi, int(_MOST_PIXELS / max(figure.get_size_inches())))
            figure.savefig(content, format=kind, dpi=dpi, metadata=metadata)
        except UserWarning:
            raise ExportError(
                tr("No font on this computer has all the characters of the figure's labels."),
                tr("Install one that does, such as Noto Sans CJK JP."),
            ) from None
    return content.getvalue()
