"""Where a course meets a road, river or link that is not as it was on the map that it was planned from."""

from collections.abc import Sequence

import numpy as np

from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import River, Road
from fordwright.model.game import Course, Memory, Waypoint
from fordwright.model.map import Map
from fordwright.play.travel.courses import samples_along
from fordwright.play.views.link_memory import held_links
from fordwright.play.views.recall import held

_FAR = 1e12
_BY_THE_RIVER = 0.1
"""In map units. It is more than the gap between samples, so that no river is stepped over."""


def progress_before_change(campaign: Campaign, course: Course) -> float | None:
    """How far a course can be followed: to where a road or river was redrawn, or to a link that has changed.

    It is None if the whole course is as players remember it.
    """
    map, memories = campaign.level(course.level), campaign.game.memories if campaign.game else ()
    lines = (it for it in held(memories, map.id) if it.of in ("river", "road") and not it.is_of_flood)
    if met := [hours for memory in lines for hours in _where_it_differs(map, course, memory)]:
        return round(min(met), 9)
    if (memory := held_links(memories).get(course.leaves_by)) and (then := memory.link):
        now = next((link for link in campaign.links if link.id == then.id), None)
        if now is None or now.ends != then.ends or (now.one_way and not then.one_way):
            return course.points[-1].hours
    return None


def lines_redrawn(old: Map, new: Map, course: Course) -> list[tuple[float, River | Road]]:
    """List the roads and rivers that differ on a course, each after the last progress that meets it."""
    found = []
    for before, after in ((old.rivers, new.rivers), (old.roads, new.roads)):
        if before is after:
            continue
        thens: dict[str, River | Road] = {it.id: it for it in before}
        nows: dict[str, River | Road] = {it.id: it for it in after}
        for name, line in (thens | nows).items():
            then, now = _points(old, thens.get(name)), _points(new, nows.get(name))
            if then != now and (met := _strides_changed(course, then, now, river=isinstance(line, River))):
                found.append((met[-1].hours, line))
    return found


def _where_it_differs(map: Map, course: Course, memory: Memory) -> list[float]:
    if map.fog is None:
        return []
    now = map.find(River, memory.id) if memory.of == "river" else map.find(Road, memory.id)
    lines = _points(map, memory.river or memory.road), _points(map, now)
    cells, met = set(memory.hexes), _strides_changed(course, *lines, river=memory.of == "river")
    return [stride.hours for stride in met if map.fog.cell_at(stride.point, map.layout) in cells]


def _points(map: Map, line: River | Road | None) -> tuple[Point, ...]:
    """A stream has none, since it is in nobody's way."""
    return () if line is None or (isinstance(line, River) and line.size == "stream") else map.points_of(line)


def _strides_changed(
    course: Course, then: Sequence[Point], now: Sequence[Point], *, river: bool
) -> list[Waypoint]:
    """The middle and first hour of each stride along a road that has gone, or by a river that moved."""
    import shapely  # Kept out of start-up.

    spots = np.array([course.points[0], *(spot for spot, _ in samples_along(course.points))])
    middles = (spots[:-1, :2] + spots[1:, :2]) / 2
    points = shapely.points(middles)
    old, new = (
        shapely.distance(shapely.LineString(line), points) if len(line) > 1 else np.full(len(middles), _FAR)
        for line in (then, now)
    )
    near = np.minimum(old, new) <= _BY_THE_RIVER if river else old <= ON_LINE
    changed = near & (abs(old - new) > ON_LINE)
    return [Waypoint(*row) for row in np.column_stack([middles, spots[:-1, 2]])[changed].tolist()]
