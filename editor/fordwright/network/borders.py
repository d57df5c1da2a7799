"""Where a line of travel passes the borders of regions."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Region
from fordwright.model.map import Map

if TYPE_CHECKING:
    from fordwright.network.graph.routes import Route

_ON_BORDER = 0.03
"""Whoever is this near a border has not yet passed it, so following one passes nothing."""
_MOST_STEPS = 1000


class BorderPassage(NamedTuple):
    spot: int
    """The index of the first spot beyond the border."""
    region: Region
    entering: bool


def border_passages(map: Map, spots: Sequence[Point], margin: float = _ON_BORDER) -> list[BorderPassage]:
    """List in order the borders that a line of closely spaced spots passes. Unnamed regions are skipped."""
    if not (map.regions and spots):
        return []
    import numpy as np  # Kept out of start-up.
    import shapely

    found, points = [], shapely.points(spots)
    for rank, (region, area) in enumerate(map.regions_by_size):
        if region.name == "" or not (inside := shapely.intersects(area, points)).any():
            continue
        border = area.boundary
        shapely.prepare(border)
        clear = np.flatnonzero(~shapely.dwithin(border, points, margin))
        for index in clear[1:][np.diff(inside[clear])].tolist():
            entering = bool(inside[index])
            found.append(((index, entering, -rank if entering else rank), region))
    return [BorderPassage(key[0], region, key[1]) for key, region in sorted(found, key=lambda it: it[0])]


def borders_on(campaign: Campaign, route: "Route") -> list[tuple[float, BorderPassage]]:
    """List the borders that a route passes, each with its distance from the start in the scale's unit."""
    found = []
    for stretch in route.stretches:
        if not (map := campaign.level(stretch.level)).regions:
            continue
        waypoints = route.waypoints[stretch.start : stretch.end + 1]
        spots = [(waypoints[0].point, waypoints[0].distance)]
        for start, end in itertools.pairwise(waypoints):
            steps = min(math.ceil(math.dist(start.point, end.point) / _ON_BORDER), _MOST_STEPS)
            spots += [
                (mix(start.point, end.point, share), start.distance + share * (end.distance - start.distance))
                for share in (step / steps for step in range(1, steps + 1))
            ]
        passages = border_passages(map, [point for point, _ in spots])
        found += [(round(spots[passage.spot][1], 3), passage) for passage in passages]
    return found


def passage_text(passages: Iterable[BorderPassage]) -> str:
    """Describe some border passages, as in `leaving Karn, entering Orme and Black Wood`."""
    names: dict[str, list[str]] = {}
    for passage in passages:
        names.setdefault("entering" if passage.entering else "leaving", []).append(passage.region.title)
    return ", ".join(f"{verb} {' and '.join(titles)}" for verb, titles in names.items())
