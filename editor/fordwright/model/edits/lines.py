"""Edits the points of a river, a road, a crossing that is drawn as a line, or a region's outline."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias, TypeGuard

import shapely

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_POINTS
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.features import Crossing, Region, River, Road
from fordwright.model.map import Map
from fordwright.model.positions import Position

LineFeature: TypeAlias = River | Road | Crossing | Region


def is_line(item: object) -> TypeGuard[LineFeature]:
    return bool(getattr(item, "points", ()))


def with_points(map_: Map, line: LineFeature, points: Sequence[Position]) -> Map:
    """Replace a line's points. Consecutive points on one spot are merged."""
    distinct = without_repeats(map_, points)
    if len(distinct) < 2:
        raise InputError("A line needs two points.", "To be rid of it, delete the whole line.")
    if isinstance(line, Region) and map_.area_of(replace(line, points=distinct)).is_empty:
        raise InputError("An outline must enclose something.", "Give it three points that are not in a row.")
    if len(distinct) > MOST_POINTS:
        raise InputError(f"A line can have {MOST_POINTS:,} points at most.", "Start another from its end.")
    return map_.with_item(replace(line, points=distinct))


def with_point_moved(map_: Map, line: LineFeature, index: int, position: Position) -> Map:
    return with_points(map_, line, (*line.points[:index], position, *line.points[index + 1 :]))


def with_point_added(map_: Map, line: LineFeature, index: int, position: Position) -> Map:
    return with_points(map_, line, (*line.points[:index], position, *line.points[index:]))


def with_point_removed(map_: Map, line: LineFeature, index: int) -> Map:
    return with_points(map_, line, (*line.points[:index], *line.points[index + 1 :]))


def without_repeats(map_: Map, points: Sequence[Position]) -> tuple[Position, ...]:
    spots = [map_.locate(position) for position in points]
    apart = (math.dist(before, after) > ON_LINE for before, after in itertools.pairwise(spots))
    return tuple(itertools.compress(points, itertools.chain([True], apart)))


def simplified(points: Sequence[Point], tolerance: float) -> list[Point]:
    """Simplify a freehand stroke, so that few enough points are left to drag."""
    if len(points) < 3:
        return list(points)
    return [
        Point(x, y) for x, y in shapely.LineString(points).simplify(tolerance, preserve_topology=False).coords
    ]
