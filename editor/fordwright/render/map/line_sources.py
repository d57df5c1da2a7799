"""What each line of a map is drawn from. After an edit, only the lines near a change are looked at again."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from fordwright.core.sharing import indexes_in
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Crossing, River, Road
from fordwright.model.map import Map
from fordwright.model.per_feature import located
from fordwright.model.terrain import UNKNOWN
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.shores import shores_of
from fordwright.network.sites.survey import survey
from fordwright.render.boxes import Flags, as_boxes, meeting
from fordwright.render.map.ferries import Corner, moved_corners
from fordwright.render.map.frame import frame_of
from fordwright.render.map.line_styles import RIVER_WIDTHS, LineSource, river_courses, way_courses
from fordwright.render.map.road_offset import Line, RoadOffsets
from fordwright.rules.rulebook import Rulebook

LineKey: TypeAlias = tuple[type, str]

_REACH = 2
"""A hex or a line that is further than this from a line has no say in how that is drawn."""
_MOST_CHANGES = 200


def setting_of(shown: Map, rules: Rulebook, players: bool) -> tuple[object, ...]:
    """All that has a say in every line."""
    shores = shores_of(shown)
    # This decides whether a river rises where it begins, or only comes out of the fog there.
    fog = (UNKNOWN in shown.grid.legend.values() and shown.grid) if shown.grid else shown.fog is None
    return shores and shores.field, shown.layout, shown.scale, frame_of(shown), fog, rules, players


class LineSources:
    def __init__(self, shown: Map, rules: Rulebook, players: bool, before: "LineSources | None") -> None:
        self._map, self._setting = shown, setting_of(shown, rules, players)
        self._shores = shores_of(shown)
        ways: list[Road | Crossing] = [*shown.roads, *(each for each in shown.crossings if each.points)]
        ways = [way for way in ways if not way.secret] if players else ways
        self._features: list[River | Road | Crossing] = [*shown.rivers, *ways]
        self._lines: list[Line] = [*courses(shown).values(), *located(shown, ways)]
        self._boxes: Floats = np.empty((len(self._lines), 4), order="F")
        self._drawn: dict[int, LineSource] = {}
        self._sites: set[Point] | None = None
        """Found only if some way runs along a river."""
        stale = self._keep_from(before if before and before._setting == self._setting else None)

        count = len(shown.rivers)
        rivers, others = (
            np.flatnonzero(stale[:count]).tolist(),
            (np.flatnonzero(stale[count:]) + count).tolist(),
        )
        self._drawn.update(
            zip(rivers, river_courses(shown, [shown.rivers[at] for at in rivers]), strict=True)
        )
        near = np.flatnonzero(self._near(self._boxes[others])).tolist()
        towpaths = RoadOffsets(
            [
                (self._drawn[at].points, RIVER_WIDTHS[self._drawn[at].ink.size][1])
                for at in near
                if at < count
            ],
            [self._lines[at] for at in near if at >= count],
            self._find_sites,
        )
        wanted = [(ways[at - count], self._lines[at]) for at in others]
        nearby = ((self._features[at], self._lines[at]) for at in near)
        roads = [(road, line) for road, line in nearby if isinstance(road, Road) and not road.secret]
        self._drawn.update(zip(others, way_courses(shown, rules, wanted, towpaths, roads), strict=True))

        self.by_id: dict[LineKey, LineSource] = {
            (type(feature), feature.id): self._drawn[at] for at, feature in enumerate(self._features)
        }
        self.ferry_corners: dict[Corner, Point] = {}
        for at in range(count, len(self._lines)):
            if self._drawn[at].ink.kind == "ferry" and self._drawn[at].points != self._lines[at]:
                self.ferry_corners |= moved_corners(self._lines[at], self._drawn[at].points)

    def _keep_from(self, older: "LineSources | None") -> Flags:
        """Take over the boxes and drawings that still hold, and flag the lines that are left to do."""
        was = indexes_in(older._features if older else (), self._features)
        same = {
            at: old
            for at, old in enumerate(was)
            if older and old >= 0 and older._lines[old] == self._lines[at]
        }
        fresh = [at for at in range(len(was)) if at not in same]
        self._boxes[fresh] = as_boxes(Box.around(self._lines[at]) for at in fresh)
        if older is None:
            return np.ones(len(was), bool)
        kept = list(same.values())
        self._boxes[list(same)] = older._boxes[kept]
        self._drawn = {at: older._drawn[old] for at, old in same.items()}
        spots = [*(older._sites ^ set(self._find_sites()) if older._sites is not None else ())]
        if (shores := self._shores) and (old_shores := older._shores):
            spots += shores.changes_from(old_shores).tolist()
        gone = np.delete(older._boxes, kept, axis=0)
        return self._near(np.concatenate((self._boxes[fresh], gone, as_boxes((*at, *at) for at in spots))))

    def _near(self, boxes: Floats) -> Flags:
        """For each line, whether it comes near any of them. With very many, all are taken to."""
        near = np.full(len(self._boxes), len(boxes) > _MOST_CHANGES)
        for box in boxes.tolist() if len(boxes) <= _MOST_CHANGES else ():
            near |= meeting(self._boxes, Box(*box).grown(_REACH))
        return near

    def _find_sites(self) -> Iterable[Point]:
        self._sites = {site.point for site in survey(self._map).sites}
        return self._sites
