"""Where a route that was planned from the players' map meets a way that has changed out of their sight."""

import itertools
import math
from collections.abc import Iterator

from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import River, Road
from fordwright.model.game import Course, Memory
from fordwright.model.map import Map
from fordwright.play.travel.courses import samples_along
from fordwright.play.views.link_memory import held_links
from fordwright.play.views.recall import held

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


def _where_it_differs(map: Map, course: Course, memory: Memory) -> Iterator[float]:
    """The progress before each stride along a road that has gone, or by a river that has moved."""
    if map.fog is None:
        return
    cells, then = set(memory.hexes), memory.river or memory.road
    now = map.find(River, memory.id) if memory.of == "river" else map.find(Road, memory.id)
    spots = (course.points[0], *(spot for spot, _ in samples_along(course.points)))
    for start, end in itertools.pairwise(spots):
        middle = Point((start.x + end.x) / 2, (start.y + end.y) / 2)
        if map.fog.cell_at(middle, map.layout) in cells:
            old, new = _distance(map, middle, then), _distance(map, middle, now)
            near = min(old, new) <= _BY_THE_RIVER if memory.of == "river" else old <= ON_LINE
            if near and abs(old - new) > ON_LINE:
                yield start.hours


def _distance(map: Map, point: Point, line: River | Road | None) -> float:
    import shapely  # Kept out of start-up.

    return float(shapely.LineString(map.points_of(line)).distance(shapely.Point(point))) if line else math.inf
