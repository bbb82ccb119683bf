"""Beside the plots: what each colour is and, for a cluster, what it is like."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from wordspread.core.wording import counted, tr
from wordspread.export import axes
from wordspread.export.snippets import shortened, sides
from wordspread.uses.clusters import Cluster
from wordspread.uses.groups import MOST_GROUPS, REST, Groups
from wordspread_gui.plots.picking_plot import GLYPHS
from wordspread_gui.preferences.theme import LIGHT
from wordspread_gui.state.picture import CLUSTERS_SHOWN, TYPICAL_SHOWN, Picture


class Legend(QTextBrowser):
    """The key beside the map, with each group's typical sentences."""

    group_chosen = Signal(str, object)
    use_chosen = Signal(int)
    word_chosen = Signal(str)
    name_asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.links: list[tuple[str, Callable[[], object]]] = []
        self.setAccessibleName(tr("Clusters and colours"))
        self.setOpenLinks(False)
        # Tab would stop at every link. The Word menu and the sorting do the same by keyboard.
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setAcceptDrops(False)
        self.setFrameShape(self.Shape.NoFrame)
        self.anchorClicked.connect(self._follow)

    def show_picture(self, picture: Picture | None, *, clusters: bool) -> None:
        self.links, place, parts = [], self.verticalScrollBar().value(), []
        if picture is not None and picture.clustering is not None and clusters:
            every = picture.clustering.clusters if len(picture.found) > 1 else ()
            parts = [self._cluster(picture, one) for one in every[:CLUSTERS_SHOWN]]
            if len(every) > CLUSTERS_SHOWN:
                parts.append(
                    self._muted(tr("And {:,} smaller ones.").format(len(every) - CLUSTERS_SHOWN))
                )
        elif picture is not None:
            for number, name, uses in picture.groups.listed():
                title = self._link(name, partial(self.group_chosen.emit, name, uses), bold=True)
                parts.append(self._heading(number, picture.groups, title, len(uses)))
        parts += map(self._muted, picture.found.notes() if picture and picture.clustering else ())
        if picture is not None and picture.found.seed != picture.found.run.settings.seed:
            parts.insert(0, self._muted(tr("Sampled with the seed {}.").format(picture.found.seed)))
        self.setHtml("".join(f'<p style="margin: 0 0 7px 0">{part}</p>' for part in parts))
        self.verticalScrollBar().setValue(place if picture else 0)

    def _cluster(self, picture: Picture, one: Cluster) -> str:
        title = self._link(
            one.title, partial(self.group_chosen.emit, one.title, one.members), bold=True
        )
        rename = self._link(tr("Name…"), partial(self.name_asked.emit, one), self.colours.accent)
        number = one.number - 1 if one.number <= MOST_GROUPS else REST
        lines = [f"{self._heading(number, picture.clusters, title, len(one.members))}  {rename}"]
        if one.neighbours:
            words = (self._link(w, partial(self.word_chosen.emit, w)) for w in one.neighbours[:6])
            lines.append(self._muted(tr("Beside")) + " " + ", ".join(words))
        for place in one.members[:TYPICAL_SHOWN].tolist():
            use, chosen = picture.typical[place], partial(self.use_chosen.emit, place)
            left, node, right = sides(use, 70)
            muted = self.colours.muted
            parts = (left, muted, False), (node, muted, True), (right, muted, False)
            lines.append("".join(self._link(text, chosen, ink, bold=b) for text, ink, b in parts))
        return "<br>".join(lines)

    def _heading(self, number: int, groups: Groups, title: str, size: int) -> str:
        ink = self.colours.readable(axes.group_colour(number, groups)).name()
        mark = f'<span style="color: {ink}">{GLYPHS[axes.group_mark(number, groups)]}</span>'
        return f"{mark} {title}  " + self._muted(counted("%n use(s)", size))

    def _muted(self, text: str) -> str:
        return f'<span style="color: {self.colours.muted}">{escape(text)}</span>'

    def _link(
        self, text: str, follow: Callable[[], object], ink: str = "", *, bold: bool = False
    ) -> str:
        self.links.append((text, follow))
        style = f"color: {ink or self.colours.text}; text-decoration: none"
        if bold:
            style += "; font-weight: bold"
        return f'<a href="{len(self.links) - 1}" style="{style}">{escape(shortened(text, 80))}</a>'

    def _follow(self, link: QUrl) -> None:
        self.links[int(link.toString())][1]()
