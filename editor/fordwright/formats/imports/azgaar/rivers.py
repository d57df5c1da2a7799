"""The courses and sizes of Azgaar's rivers."""

import math
from typing import NamedTuple

from fordwright.formats.imports.azgaar.world import LOWEST_LAND, AzgaarWorld, point_from, point_of
from fordwright.formats.imports.documents import Record, number
from fordwright.geometry.points import Point
from fordwright.model.features import RiverSize

STREAM_BELOW = 60
GREAT_FROM = 600
"""Discharge in cubic metres a second."""

_OFF_THE_MAP = -1


class AzgaarRiver(NamedTuple):
    name: str
    size: RiverSize
    points: list[Point]
    ends_in_water: bool
    note: str


class AzgaarRivers:
    """Traces Azgaar's rivers from cell to cell, and through the town in any cell that has one."""

    def __init__(self, world: AzgaarWorld) -> None:
        self._world = world
        self._spots = {burg.whole("cell", -2): point_of(burg) for burg in world.burgs}
        self.all = [self._course(river) for river in world.rivers]

    def _course(self, river: Record) -> AzgaarRiver:
        world = self._world
        cells = [int(number(cell, "a river's cell")) for cell in river.items("cells")]
        placed = bool(cells) and all(0 <= cell < len(world.cells) for cell in cells if cell != _OFF_THE_MAP)
        if river.items("points"):
            points = [point_from(point, "a river's point") for point in river.items("points")]
        elif placed:
            points = self._through(cells)
        else:
            points = world.drawn_rivers.get(river.whole("i", 0), [])
        if placed:
            ends_in_water = cells[-1] != _OFF_THE_MAP and world.cells[cells[-1]].height < LOWEST_LAND
        else:
            ends_in_water = river.whole("parent", 0) in (0, river.whole("i", 0))
        flow = river.number("discharge", STREAM_BELOW)
        size: RiverSize = "stream" if flow < STREAM_BELOW else "great" if flow >= GREAT_FROM else "river"
        note = world.legends.take(f"river{river.text('i')}", river)
        return AzgaarRiver(_full_name(river), size, points, ends_in_water, note)

    def _through(self, cells: list[int]) -> list[Point]:
        world, points = self._world, list[Point]()
        for index, cell in enumerate(cells):
            if cell == _OFF_THE_MAP:
                return [*points, *map(self._edge_near, points[-1:])]
            if cell not in self._spots:
                around = [
                    *points[-1:],
                    *(world.cells[after].point for after in cells[index + 1 : index + 2] if after >= 0),
                ]
                choices = world.alternatives.get(cell, [world.cells[cell].point])
                self._spots[cell] = min(
                    choices, key=lambda spot: sum(math.dist(spot, other) for other in around)
                )
            points.append(self._spots[cell])
        return points

    def _edge_near(self, point: Point) -> Point:
        width, height = self._world.size
        edges = (Point(0, point.y), Point(width, point.y), Point(point.x, 0), Point(point.x, height))
        return min(edges, key=lambda edge: math.dist(point, edge))


def _full_name(river: Record) -> str:
    return f"{river.text('name')} {river.text('type')}".strip() if river.text("name") else ""
