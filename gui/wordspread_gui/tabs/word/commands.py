"""What can be done with the lines and the map: choosing among them, and labelling them."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from wordspread.core.arrays import Floats, Ints
from wordspread.core.records import LabelKind
from wordspread.core.settings import MAX_NUMBER
from wordspread.core.wording import counted, tr
from wordspread.uses.clusters import Cluster
from wordspread.uses.concordance import Concordance
from wordspread_gui.background.helper import unstoppable
from wordspread_gui.background.jobs import Latest
from wordspread_gui.plots.picking_plot import NOTHING
from wordspread_gui.state.session import Activity, Session
from wordspread_gui.tabs.word import exports, questions
from wordspread_gui.tabs.word.labelling import Labelling
from wordspread_gui.tabs.word.listing import SELECTED, Listing, Subset
from wordspread_gui.tabs.word.mapper import Mapper


def _written(lines: Concordance, rows: Ints, kind: LabelKind) -> tuple[Counter[str], set[str]]:
    """Return the texts that these rows have, and all that the concordance has."""
    written = lines.labels(kind)
    return Counter(written.get(row, "") for row in rows.tolist()), set(written.values())


class Commands:
    """The commands of the Word menu."""

    def __init__(self, tab: QWidget, session: Session, listing: Listing, mapper: Mapper) -> None:
        self._tab, self._session, self._listing, self._mapper = tab, session, listing, mapper
        self.labelling = Labelling(session.jobs, tab)
        self._asking = Latest(session.jobs, lambda ask: ask(), session.report)
        history = self.labelling.history
        self.slots: dict[str, Callable[[], object]] = {
            "all_lines": partial(listing.narrow, None),
            "outliers": self.outliers,
            "nearest": self.nearest,
            "label": self.label,
            "name_cluster": lambda: self.name(self._selected_cluster()),
            "resample": self.resample,
            "undo": lambda: self._step(tr("Undone"), history.undoText(), history.undo),
            "redo": lambda: self._step(tr("Redone"), history.redoText(), history.redo),
        }
        for what in ("lines", "durel", *exports.OF_THE_MAP):
            self.slots[f"export_{what}"] = partial(
                exports.export, tab, session, listing, mapper, what
            )

    def possible(self) -> dict[str, bool]:
        listing, history = self._listing, self.labelling.history
        mapped = self._mapper.whole is not None and len(self._mapper.whole.found) > 1
        # An import holds the study until it ends.
        writable = self._session.activity is not Activity.ADDING
        return {
            "all_lines": listing.subset is not None,
            "outliers": mapped,
            "nearest": mapped and len(listing.selection) == 1,
            "label": writable and len(listing.selection) > 0,
            "name_cluster": writable and self._selected_cluster() is not None,
            "resample": self._mapper.picture is not None or self._mapper.problem is not None,
            "undo": writable and history.canUndo(),
            "redo": writable and history.canRedo(),
            "export_lines": len(listing.rows) > 0,
            "export_durel": len(listing.rows) > 0,
            **{f"export_{what}": mapped for what in exports.OF_THE_MAP},
        }

    def _step(self, done: str, what: str, step: Callable[[], object]) -> None:
        """Undo or redo a label and say so, since its uses may be out of sight."""
        step()
        self._session.say(tr("{}: {}.").format(done, what))

    def pick(self, places: Ints, adding: bool = False) -> None:
        """Select the uses picked on a plot.

        Several lines are listed alone, or they would be lost among the others.
        """
        listing, picture = self._listing, self._mapper.picture
        rows = picture.found.rows[places] if picture else NOTHING
        rows = np.union1d(rows, listing.selection if adding else NOTHING)
        listing.selection = rows
        if len(rows) > 1:
            listing.narrow(Subset(SELECTED, rows))
        elif listing.subset and not (len(rows) and rows[0] in listing.subset.rows):
            listing.narrow(None)
        listing.select(rows)

    def outliers(self) -> None:
        if (picture := self._mapper.whole) is not None:
            places = picture.found.outliers()
            self.list_places(
                tr("Outliers"), places, tr("Isolation"), picture.found.isolation[places]
            )

    def nearest(self) -> None:
        if (picture := self._mapper.whole) is None:
            return
        place = picture.places.get(int(self._listing.selection[0]))
        if place is None:
            self._mapper.include(int(self._listing.selection[0]), self._list_nearest)
        else:
            self._list_nearest(int(self._listing.selection[0]), picture.found.unit_vectors()[place])

    def _list_nearest(self, row: int, vector: Floats) -> None:
        if (picture := self._mapper.whole) is not None:
            others, cosines = picture.found.nearest_to(vector, picture.places.get(row))
            rows = np.append(row, picture.found.rows[others])
            scores = dict(zip(rows.tolist(), [1.0, *cosines.tolist()], strict=True))
            nearest = Subset(tr("Nearest on the map"), rows, tr("Cosine"), scores, of_cosines=True)
            self._listing.narrow(nearest)
            self._listing.select(rows[:1])

    def list_places(
        self, title: str, places: Ints, score: str = "", values: Floats | None = None
    ) -> None:
        if (picture := self._mapper.picture) is not None:
            rows = picture.found.rows[places]
            scores = (
                {} if values is None else dict(zip(rows.tolist(), values.tolist(), strict=True))
            )
            self._listing.narrow(Subset(title, rows, score, scores))
            self._listing.select(rows)

    def _selected_cluster(self) -> Cluster | None:
        picture = self._mapper.whole
        if picture is None or picture.clustering is None:
            return None
        chosen = np.isin(picture.found.rows, self._listing.selection)
        numbers = np.unique(picture.clustering.numbers[chosen])
        return picture.clustering.clusters[numbers[0] - 1] if len(numbers) == 1 else None

    def label(self) -> None:
        rows = self._listing.selection
        self._ask(tr("Label {}").format(counted("%n use(s)", len(rows))), rows, "label")

    def name(self, cluster: Cluster | None) -> None:
        if cluster is not None and (picture := self._mapper.whole) is not None:
            headline = tr("Name cluster {} ({})").format(
                cluster.number, counted("%n use(s)", len(cluster.members))
            )
            self._ask(headline, picture.found.rows[cluster.members], "cluster")

    def _ask(self, headline: str, rows: Ints, kind: LabelKind) -> None:
        lines, study = self._listing.lines, self._session.browser.study
        if lines is None or study is None:
            return
        if self._session.activity is Activity.ADDING:
            self._session.say(tr("Text is being added. Try again after that."), "warning")
            return
        save = partial(self.labelling.label, study, lines.take(rows), kind)

        def prepared() -> Callable[[], None]:
            return partial(
                questions.ask_label, self._tab, headline, *_written(lines, rows, kind), save
            )

        self._asking.start(partial(unstoppable, prepared))

    def resample(self) -> None:
        def chosen(seed: int) -> None:
            self._mapper.seed = seed
            self._mapper.again()

        picture = self._mapper.picture
        hint = tr(
            "The seed decides which uses are on the map. The same seed gives the same sample."
        )
        after = min(picture.found.seed + 1, MAX_NUMBER) if picture else self._mapper.seed or 0
        questions.ask_number(
            self._tab, tr("Another sample"), hint, range(MAX_NUMBER + 1), after, chosen
        )
