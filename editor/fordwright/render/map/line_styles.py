"""What each line of a map is, and how it is to be drawn."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from fordwright.geometry.arrays import as_array
from fordwright.geometry.curves import Floats
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, River, Road
from fordwright.model.map import Map, Ref
from fordwright.model.terrain import UNKNOWN, WATER
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.shores import shores_of
from fordwright.play.views.number_formats import duration
from fordwright.render.map.crossing_glyphs import symbol_of
from fordwright.render.map.ferries import LANDING_REACH, SLACK, SLACK_INSHORE, pulled_taut
from fordwright.render.map.frame import on_to_frame
from fordwright.render.map.road_offset import Line, RoadOffsets
from fordwright.rules.rulebook import Rulebook

RIVER_WIDTHS = {"stream": (0.018, 0.065), "river": (0.05, 0.2), "great": (0.22, 0.36)}
"""At the source, and at the mouth of a long one."""

_INTO_WATER = 0.7


class LineStyle(NamedTuple):
    """How a line is drawn."""

    family: Literal["river", "road", "crossing"]
    kind: str
    """A river's kind, a road's class or a crossing's symbol."""
    size: str = ""
    flooded: bool = False
    secret: bool = False
    broken: bool = False
    landings: tuple[tuple[Point, str], ...] = ()
    """Each end of a ferry that stands back from the shore, with the class of the way that leads there."""


class DrawnStretch(NamedTuple):
    """Part of a line, as it is drawn."""

    ink: LineStyle
    curve: Floats
    """Rows of x, y and a river's width."""
    last: bool = False


class LineSource(NamedTuple):
    """All that a `Polyline` is made from."""

    ink: LineStyle
    name: str
    points: tuple[Point, ...]
    fed: bool = False
    """A river that already has its water at its first point."""
    afloat: tuple[int, int] = (0, 0)
    """How many of a river's first points and last points lie in water hexes, where it is not seen."""
    offsets: tuple[float, ...] = ()
    """How far to the left of each point a way is drawn, where it runs along a river."""
    inflows: tuple[int, ...] = ()
    """The indexes of a river's points at which others end."""
    rises: bool = False
    """A river that begins as a thread. On a route map, most begin somewhere out of the picture."""
    ref: Ref | None = None
    name_near: Point | None = None


def river_courses(shown: Map, rivers: Sequence[River]) -> list[LineSource]:
    lines = courses(shown)
    mouths = {_rounded(points[-1]) for points in lines.values()}
    tips, shores = [lines[river.id][end] for river in rivers for end in (0, -1)], shores_of(shown)
    inland = set(itertools.compress(tips, shores.is_inland(as_array(tips)))) if shores else set()
    is_fogged = bool(shown.grid and UNKNOWN in shown.grid.legend.values())
    result = []
    for river in rivers:
        points = on_to_frame(shown, lines[river.id])
        before, after = (
            () if end in inland else _on_into_water(shown, end) for end in (points[0], points[-1])
        )
        from_beyond = (is_fogged or points[0] not in inland) and _comes_from_beyond(shown, points)
        fed = bool(before or from_beyond or _rounded(points[0]) in mouths)
        points = (*before, *points, *after)
        afloat = (
            _count_afloat(shown, points) if before else 0,
            _count_afloat(shown, points[::-1]) if after else 0,
        )
        ink = LineStyle("river", river.kind, river.size, flooded=river.flood_days > 0)
        rises = not fed and bool(shown.grid or (river.spring and not shown.fog))
        inflows = tuple(index for index in _indexes_among(points, mouths) if 0 < index < len(points) - 2)
        result.append(
            LineSource(
                ink,
                river.name or "",
                points,
                fed,
                afloat,
                inflows=inflows,
                rises=rises,
                ref=Ref.to(river),
                name_near=river.name_near,
            )
        )
    return result


def way_courses(
    shown: Map,
    rules: Rulebook,
    ways: Iterable[tuple[Road | Crossing, Line]],
    towpaths: RoadOffsets,
    roads: Sequence[tuple[Road, Line]],
) -> Iterator[LineSource]:
    """`roads` are those nearby that could lead to a ferry."""
    for way, line in ways:
        points, offsets = towpaths.along(on_to_frame(shown, line)) if isinstance(way, Road) else (line, ())
        ink = _ink_of(way, rules)
        if ink.kind == "ferry" and len(line) > 2:
            points = pulled_taut(line, tuple(_slack_at(shown, point) for point in line))
        if ink.kind == "ferry":
            ink = ink._replace(landings=tuple(_landings(shown, line, roads)))
        yield LineSource(
            ink,
            _caption(way, shown),
            points,
            offsets=offsets,
            ref=Ref.to(way),
            name_near=way.name_near if isinstance(way, Road) else None,
        )


def _landings(shown: Map, ferry: Line, roads: Sequence[tuple[Road, Line]]) -> Iterator[tuple[Point, str]]:
    for end, onward in (ferry[:2], ferry[:-3:-1]) if len(ferry) > 1 else ():
        offshore = mix(end, onward, LANDING_REACH / max(math.dist(end, onward), LANDING_REACH))
        if _is_afloat(shown, offshore) and not _is_afloat(shown, end):
            classes = {road.road_class for road, line in roads if end in line}
            yield end, next((it for it in ("highway", "road") if it in classes), "track")


def _rounded(point: Point) -> tuple[float, float]:
    return round(point.x, 2), round(point.y, 2)


def _indexes_among(points: Line, keys: set[tuple[float, float]]) -> Iterator[int]:
    return (index for index, key in enumerate(_keys_of(points)) if key in keys)


@lru_cache(maxsize=8192)
def _keys_of(points: Line) -> tuple[tuple[float, float], ...]:
    return tuple(map(_rounded, points))


def _comes_from_beyond(shown: Map, points: Line) -> bool:
    """Whether a river begins off the grid, or where the players' knowledge of it does."""
    if not shown.grid:
        return False
    upstream = mix(points[0], points[1], -0.1 / max(math.dist(*points[:2]), 0.1))
    here, there = (shown.grid.terrain_at(shown.layout.hex_at(point)) for point in (points[0], upstream))
    return here is None or UNKNOWN in (here, there)


def _on_into_water(shown: Map, end: Point) -> tuple[Point, ...]:
    """The drawn shore strays from the hex sides, so a river must run further in to meet it."""
    centre = shown.layout.centre(shown.layout.hex_at(end))
    return (mix(end, centre, _INTO_WATER),) if _is_afloat(shown, end) else ()


def _is_afloat(shown: Map, point: Point) -> bool:
    terrain = shown.grid.terrain_at(shown.layout.hex_at(point)) if shown.grid else None
    return terrain is not None and shown.standard_terrain(terrain) == WATER


def _slack_at(shown: Map, point: Point) -> float:
    """A point that was put down freehand is drawn where it is."""
    layout = shown.layout
    if not _is_afloat(shown, point) or layout.centre(cell := layout.hex_at(point)) != point:
        return 0
    is_open = all(_is_afloat(shown, layout.centre(other)) for other in layout.neighbours(cell))
    return SLACK if is_open else SLACK_INSHORE


def _count_afloat(shown: Map, points: Line) -> int:
    return next((index for index, point in enumerate(points) if not _is_afloat(shown, point)), len(points))


def _ink_of(way: Road | Crossing, rules: Rulebook) -> LineStyle:
    if isinstance(way, Road):
        return LineStyle("road", way.road_class, secret=way.secret)
    return LineStyle("crossing", symbol_of(way, rules), secret=way.secret, broken=way.destroyed)


def _caption(way: Road | Crossing, shown: Map) -> str:
    if isinstance(way, Crossing):
        return ""
    length = "" if way.length is None else shown.scale.describe(way.length)
    hours = "" if way.hours is None else duration(way.hours)
    return ", ".join(part for part in (way.name, length, hours) if part)
