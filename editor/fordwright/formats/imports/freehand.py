"""Cleans up hand-drawn lines: closes their gaps, turns rivers downstream, and puts bridges on them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely import LineString, STRtree
from shapely.ops import nearest_points

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import counted
from fordwright.formats.imports.draft import Draft, rounded
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.features import Crossing, River, Road
from fordwright.model.grid import Grid
from fordwright.model.positions import AtPlace, Position
from fordwright.model.terrain import WATER
from fordwright.model.traits import Traits

_PLACE_REACH = 0.6
_ROAD_REACH = 0.45
_RIVER_REACH = 0.3
"""Well short of a hex's side, which some tools leave out of a river to show a ford."""
_CROSSING_REACH = 0.75
_TOUCHING = ON_LINE / 2


def tidied(points: Sequence[Point], tolerance: float = 0.004) -> tuple[Point, ...]:
    """Simplify and round a line's points. The result is empty if no line is left."""
    if len(points) < 2:
        return ()
    kept = [rounded(x, y) for x, y in LineString(points).simplify(tolerance).coords]
    distinct = tuple(point for index, point in enumerate(kept) if not index or point != kept[index - 1])
    return distinct if len(distinct) > 1 else ()


class Lines:
    """A spatial index of lines."""

    def __init__(self, draft: Draft, features: Sequence[River | Road]) -> None:
        map_ = draft.map()
        self.shapes = [LineString(map_.points_of(feature)) for feature in features]
        self._tree = STRtree(self.shapes)

    def near(self, point: Point, reach: float, but: int = -1) -> list[tuple[int, Point]]:
        """Find each line within reach and its closest spot, nearest first."""
        spot = shapely.Point(point)
        found = (int(index) for index in self._tree.query(spot, "dwithin", reach) if index != but)
        closest = [(index, Point(*nearest_points(self.shapes[index], spot)[0].coords[0])) for index in found]
        return sorted(closest, key=lambda pair: (math.dist(point, pair[1]), pair[0]))

    def between(self, start: Point, end: Point) -> bool:
        """Whether a line lies across the way from one to the other. One that the end is on does not."""
        gap = LineString([start, end]).difference(shapely.Point(end).buffer(ON_LINE))
        return len(self._tree.query(gap, "intersects")) > 0

    def meetings(self, shape: shapely.Geometry) -> list[Point]:
        parts = (
            self.shapes[index].intersection(shape) for index in sorted(self._tree.query(shape, "intersects"))
        )
        return [Point(float(x), float(y)) for part in parts for x, y in shapely.get_coordinates(part)]


class _LooseEnds(Lines):
    def __init__(self, draft: Draft, features: Sequence[River | Road], reach: float) -> None:
        super().__init__(draft, features)
        self._reach = reach
        self._joins: defaultdict[tuple[int, int], list[Point]] = defaultdict(list)

    def is_loose(self, index: int, end: Point) -> bool:
        """Whether an end is free: it isn't on another line, just past one, or joined by another's end."""
        for other, spot in self.near(end, self._reach, index)[:1]:
            meeting = self.shapes[index].intersection(self.shapes[other])
            return not (
                math.dist(end, spot) <= _TOUCHING
                or meeting.dwithin(shapely.Point(end), self._reach)
                or any(math.dist(end, join) <= self._reach for join in self._joins[other, index])
            )
        return True

    def note_join(self, index: int, other: int, spot: Point) -> None:
        self._joins[index, other].append(spot)


def join_rivers(draft: Draft) -> None:
    """Extend each river to the water that it stops short of, so that nobody can walk round its mouth."""
    draft.has_drawn_lines |= bool(draft.rivers)
    lines, joined = _LooseEnds(draft, draft.rivers, _RIVER_REACH), 0
    for index, river in enumerate(draft.rivers if draft.choices.join_roads else ()):
        ends = _ends(lines.shapes[index])[::-1]
        loose = [
            pair for pair in ends if not _in_water(pair[1], draft.grid) and lines.is_loose(index, pair[1])
        ]
        has_mouth = len(loose) < len(ends)
        for at_start, end in loose:
            near = lines.near(end, _RIVER_REACH, index)
            other, target = near[0] if near else (-1, _water_near(end, draft.grid))
            continues = near and lines.shapes[other].boundary.dwithin(shapely.Point(end), _RIVER_REACH)
            # A source that happens to lie near other water stays open.
            if target and (continues or not has_mouth):
                lines.note_join(index, other, target)
                river = replace(river, points=_extended(river.points, rounded(*target), at_start))
                draft.rivers[index], joined, has_mouth = river, joined + 1, has_mouth or not continues
    if joined:
        draft.guesses.append(
            f"Drawn on to the water that they stopped short of: {counted(joined, 'river end')}."
        )


def join_roads(draft: Draft) -> None:
    draft.has_drawn_lines |= bool(draft.roads)
    lines, rivers, map_ = _LooseEnds(draft, draft.roads, _ROAD_REACH), Lines(draft, draft.rivers), draft.map()
    spots = [map_.locate(place.at) for place in draft.places]
    places, joined = STRtree([shapely.Point(spot) for spot in spots]), 0
    for index, road in enumerate(draft.roads if draft.choices.join_roads else ()):
        for at_start, end in _ends(lines.shapes[index]):
            towns = sorted(places.query(shapely.Point(end), "dwithin", _PLACE_REACH))
            reached = any(lines.shapes[index].dwithin(places.geometries[town], _TOUCHING) for town in towns)
            if reached or not lines.is_loose(index, end):
                continue
            targets: list[tuple[int, Point, Position]] = [
                *((-1, spots[town], AtPlace(draft.places[town].id)) for town in towns),
                *((other, spot, rounded(*spot)) for other, spot in lines.near(end, _ROAD_REACH, index)),
            ]
            # A join over a river would make a crossing that the author never drew.
            if usable := [target for target in targets if not rivers.between(end, target[1])]:
                other, spot, position = min(usable, key=lambda target: math.dist(end, target[1]))
                lines.note_join(index, other, spot)
                road = replace(road, points=_extended(road.points, position, at_start))
                draft.roads[index], joined = road, joined + 1
    if joined:
        ends = counted(joined, "road end")
        draft.guesses.append(f"Joined to the road or place that they stopped short of: {ends}.")


def _ends(shape: LineString) -> list[tuple[bool, Point]]:
    """Whether each is the start, and where it is."""
    return [] if shape.is_closed else [(True, Point(*shape.coords[0])), (False, Point(*shape.coords[-1]))]


def _extended(points: tuple[Position, ...], end: Position, at_start: bool) -> tuple[Position, ...]:
    return (end, *points) if at_start else (*points, end)


def _in_water(point: Point, grid: Grid | None) -> bool:
    return grid is not None and grid.terrain_at(grid.layout.hex_at(point)) in (WATER, None)


def _water_near(point: Point, grid: Grid | None) -> Point | None:
    """The centre of the nearest water hex whose shore is within reach."""
    if grid is None:
        return None
    around = grid.layout.within(grid.layout.hex_at(point), 1)
    centres = [grid.layout.centre(cell) for cell in around if grid.terrain_at(cell) == WATER]
    nearest = min(centres, key=lambda centre: math.dist(point, centre), default=None)
    return nearest if nearest and math.dist(point, nearest) <= 0.5 + _RIVER_REACH else None


def turn_downstream(draft: Draft) -> None:
    """Reverse each river that starts in water, off the map or on another river, and ends in none."""
    lines, turned = Lines(draft, draft.rivers), 0
    for index, river in enumerate(draft.rivers):
        ends = [end for _, end in _ends(lines.shapes[index])]
        outlets = [_in_water(end, draft.grid) or bool(lines.near(end, ON_LINE, index)) for end in ends]
        if outlets == [True, False]:
            draft.rivers[index], turned = replace(river, points=river.points[::-1]), turned + 1
    if turned:
        draft.guesses.append(f"Turned to flow towards water or the map's edge: {counted(turned, 'river')}.")


class BridgeLocator:
    """Puts the source's bridges and fords on its rivers. Make it once the rivers and roads are complete."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._rivers, self._roads = Lines(draft, draft.rivers), Lines(draft, draft.roads)

    def seat_near(self, point: Point) -> Point | None:
        """Find a spot for a crossing: where a road meets a river nearby, or else the nearest on a river."""
        near = self._rivers.near(point, _CROSSING_REACH)
        return self._road_meeting(point, near) or (rounded(*near[0][1]) if near else None)

    def _road_meeting(self, point: Point, near: list[tuple[int, Point]]) -> Point | None:
        area = shapely.Point(point).buffer(_CROSSING_REACH)
        spots = [
            spot for index, _ in near for spot in self._roads.meetings(self._rivers.shapes[index] & area)
        ]
        return rounded(*min(spots, key=lambda spot: math.dist(point, spot))) if spots else None

    def add_at(self, point: Point, kind: str, name: str, secret: bool = False, notes: str = "") -> None:
        at = self.seat_near(point) or rounded(*point)
        crossing_id = self._draft.fresh_id(name, kind)
        self._draft.crossings.append(
            Crossing(crossing_id, name, kind=kind, at=at, secret=secret, notes=notes)
        )

    def add_along(
        self,
        points: tuple[Point, ...],
        kind: str,
        name: str,
        secret: bool,
        traits: Traits = FrozenMap(),
        notes: str = "",
    ) -> None:
        """Add a bridge that is drawn as a line. Over a road it takes the road's site, or else it is a way."""
        over = self._rivers.meetings(LineString(points))
        at = (
            self._road_meeting(over[0], self._rivers.near(over[0], ON_LINE))
            if over and kind != "ferry"
            else None
        )
        crossing = Crossing(
            self._draft.fresh_id(name, kind), name, kind=kind, traits=traits, secret=secret, notes=notes
        )
        self._draft.crossings.append(
            replace(crossing, at=at) if at else replace(crossing, points=self._landed(points))
        )

    def _landed(self, points: tuple[Point, ...]) -> tuple[Position, ...]:
        """Extend each end of a bridge to the road that it stops short of."""
        landed: tuple[Position, ...] = points
        for at_start, end in _ends(LineString(points)) if self._draft.choices.join_roads else ():
            for _, spot in self._roads.near(end, _ROAD_REACH)[:1]:
                if math.dist(end, spot) > _TOUCHING and not self._rivers.between(end, spot):
                    landed = _extended(landed, rounded(*spot), at_start)
        return landed
