"""Export what the Word tab shows."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtWidgets import QWidget

from wordspread.core.wording import tr
from wordspread.export import uses as exports
from wordspread.uses.concordance import Concordance
from wordspread.uses.mapping import RATED_SAMPLE, seeded_rows
from wordspread_gui.dialogs.exporting import FIGURES, TABLES, save_as
from wordspread_gui.state.session import Session
from wordspread_gui.tabs.word.listing import Listing
from wordspread_gui.tabs.word.mapper import Mapper
from wordspread_gui.tabs.word.questions import ask_number

OF_THE_MAP = ("map", "dendrogram", "clusters", "vectors")
_MOST_RATED = 5000


def _durel(lines: Concordance, size: int, seed: int, path: Path) -> None:
    exports.export_durel(lines.take(np.sort(seeded_rows(lines, seed, size))), path, seed=seed)


def export(parent: QWidget, session: Session, listing: Listing, mapper: Mapper, what: str) -> None:
    """Export the lines or the map. `what` is "lines", "durel" or one of `OF_THE_MAP`."""
    if listing.lines is None:
        return
    lines, picture = listing.lines.take(listing.rows), mapper.whole
    found, clustering = (picture.found, picture.clustering) if picture else (None, None)
    save = partial(save_as, parent, session, tr("Export"), f"{lines.searches[0].name}, {what}")
    if what == "lines":
        subset = listing.subset
        cosines = subset.scores if subset and subset.of_cosines else None
        more = {"similarity": [cosines[row] for row in listing.rows.tolist()]} if cosines else None
        shown: dict[str, Any] = {"found": found, "clustering": clustering, "more": more}
        save(TABLES, partial(exports.export_lines, lines, **shown))
    elif what == "durel":

        def chosen(size: int) -> None:
            write = partial(_durel, lines, size, found.seed if found else 0)
            kinds = {"csv": tr("DURel’s table of uses")}
            save_as(parent, session, tr("Export uses for rating"), "uses", kinds, write)

        hint = tr(
            "A seeded sample of the {:,} lines that are listed, in DURel’s format. 40 uses "
            "make 780 pairs."
        ).format(len(lines))
        sizes = range(1, min(len(lines), _MOST_RATED) + 1)
        ask_number(parent, tr("How many uses of each search?"), hint, sizes, RATED_SAMPLE, chosen)
    elif found is None or clustering is None:
        return
    elif what == "map":
        save(FIGURES, partial(exports.export_map, found, clustering=clustering, colour=mapper.key))
    elif what == "dendrogram":
        save(FIGURES, partial(exports.export_dendrogram, found, clustering=clustering))
    elif what == "clusters":
        save(TABLES, partial(exports.export_clusters, found, clustering))
    else:
        save(
            {"npy": tr("NumPy array")},
            partial(exports.export_vectors, found, clustering=clustering),
        )
