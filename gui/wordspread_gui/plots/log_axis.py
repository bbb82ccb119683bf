"""An axis over log10 values whose labels are round numbers that never overlap."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from wordspread.export.axes import log_ticks, minor_ticks, tick_label


class LogAxis(pg.AxisItem):  # type: ignore[misc]
    """An axis whose logarithmic ticks are plain decimals and never overlap."""

    logarithmic = True

    def set_logarithmic(self, logarithmic: bool) -> None:
        self.logarithmic, self.picture = logarithmic, None
        self.update()

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        if not self.logarithmic:
            return list(super().tickValues(low, high, pixels))
        if not -30 < low < high < 30:
            return []
        room = 75 if self.orientation == "bottom" else 30
        major = log_ticks(10**low, 10**high, int(pixels // room))
        minor = minor_ticks(10**low, 10**high) if pixels / (high - low) > 60 else []
        return [(1.0, np.log10(major).tolist()), (0.1, np.log10(minor).tolist())]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        if not self.logarithmic:
            texts = (tick_label(round(value, 10) + 0.0) for value in values)
            return [text.replace("-", "−").replace(",", "") for text in texts]  # Such as years.
        return [tick_label(10**value) if spacing == 1 else "" for value in values]
