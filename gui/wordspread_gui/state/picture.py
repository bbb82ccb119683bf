"""A map of a word's uses as the window draws it, with its clusters and colours."""

from dataclasses import dataclass

from wordspread.core.progress import StopFlag
from wordspread.uses.clusters import Clustering, cluster
from wordspread.uses.concordance import Use
from wordspread.uses.groups import MOST_GROUPS, Groups, group
from wordspread.uses.use_map import UseMap

TYPICAL_SHOWN = 2


CLUSTERS_SHOWN = 3 * MOST_GROUPS


@dataclass(frozen=True, eq=False)
class Picture:
    """A map with its clusters and colours, ready to draw."""

    found: UseMap
    clustering: Clustering | None
    """`None` while the map is filling."""
    groups: Groups
    clusters: Groups
    typical: dict[int, Use]
    """The largest clusters' most typical lines, by their places on the map."""
    places: dict[int, int]
    """From rows of the concordance."""


def make_picture(
    found: UseMap, whole: bool, key: str, count: int | None, height: float | None, _: StopFlag
) -> Picture:
    clustering = cluster(found, count, height=height) if whole else None
    shown = clustering.clusters[:CLUSTERS_SHOWN] if clustering else ()
    places = [place for one in shown for place in one.members[:TYPICAL_SHOWN].tolist()]
    return Picture(
        found,
        clustering,
        group(found, key, clustering),
        group(found, "cluster", clustering),
        dict(zip(places, found.uses.take(places).lines(fields=False), strict=True)),
        {row: place for place, row in enumerate(found.rows.tolist())},
    )
