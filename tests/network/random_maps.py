"""Seeded maps with a river from rim to rim, and an oracle for its banks that shares no code with ours."""

import math
import random
from dataclasses import replace

import shapely

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Place, River, Road, Toll
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.scale import Scale

SIZE = 7
STYLES = ("centre", "edge", "freehand")


def typed(point, rng):
    """Exact, or rounded as a person would type it."""
    digits = rng.choice((12, 12, 3))
    return Point(round(point.x, digits), round(point.y, digits))


def neighbours_of(point, layout, style):
    cell = layout.hex_at(point)
    if style == "centre":
        return [layout.centre(other) for other in layout.neighbours(cell)]
    corners = {
        Point(round(x, 9), round(y, 9)) for near in layout.within(cell, 1) for x, y in layout.corners(near)
    }
    return sorted(corner for corner in corners if 0.5 < math.dist(corner, point) < 0.6)


def wander(start, layout, style, rng, onward, done):
    """A line that never turns back, so that it can't cross itself."""
    points = [start]
    while not done(points[-1]):
        here = points[-1]
        if style == "freehand":
            angle = math.atan2(onward.y, onward.x) + rng.uniform(-1.4, 1.4)
            step = rng.choice((0.05, 0.3, 0.8, 1.7))
            points.append(Point(here.x + step * math.cos(angle), here.y + step * math.sin(angle)))
        else:
            ahead = neighbours_of(here, layout, style)
            gain = {point: (point.x - here.x) * onward.x + (point.y - here.y) * onward.y for point in ahead}
            points.append(
                rng.choice(
                    [
                        point
                        for point in ahead
                        if gain[point] > -1e-3 and math.dist(point, points[-2:][0]) > 1e-3
                    ]
                )
            )
    return points


def start_at(cell, layout, style):
    return layout.corners(cell)[0] if style == "edge" else layout.centre(cell)


def random_map(seed, layout, style, *, crossings=4, roads=3):
    """The main river runs south, and a tributary may come in from the west."""
    rng = random.Random(f"{seed} {layout} {style}")
    south, west = Point(0, 1), Point(-1, 0)
    main = wander(start_at(Hex(4, -2), layout, style), layout, style, rng, south, lambda at: at.y > SIZE + 2)
    lines = [main]
    mouth = rng.choice([point for point in main if 0 < point.y < SIZE - 1] or main[1:-1])
    tributary = wander(mouth, layout, style, rng, west, lambda at: at.x < -3 and at != mouth)[::-1]
    if shapely.LineString(tributary).intersection(shapely.LineString(main).buffer(0.02)).length < 0.05:
        lines.append(tributary)
    rivers = tuple(
        River(f"river-{number}", points=tuple(typed(point, rng) for point in line))
        for number, line in enumerate(lines)
    )
    rows = tuple("".join(rng.choices("..f", k=SIZE)) for _ in range(SIZE))
    grid = Grid(layout, legend=FrozenMap({".": "plains", "f": "forest"}), rows=rows)
    map = Map(scale=Scale(3), grid=grid, rivers=rivers)
    ways = tuple(
        Road(f"road-{n}", road_class=rng.choice(("road", "track")), points=_way(map, rng))
        for n in range(roads)
    )
    places = tuple(Place(f"place-{n}", at=spot(map, rng)) for n in range(3 if roads else 0))
    built = tuple(
        _crossing(f"crossing-{n}", rng.choice(rng.choice(rivers).points), rng) for n in range(crossings)
    )
    return replace(map, roads=ways, places=places, crossings=built)


def _crossing(name, at, rng):
    traits = FrozenMap({"condition": rng.choice(("well-kept", "dangerous", "perilous"))})
    return Crossing(
        name, kind="bridge", at=at, traits=traits, toll=Toll(person=rng.choice((0, 0.1, 0.2, 0.3)))
    )


def spot(map, rng):
    """A centre, a corner, a point of a river or anywhere, within the grid."""
    cell = Hex(rng.randint(2, SIZE - 1), rng.randint(2, SIZE - 1))
    x, y = centre = map.layout.centre(cell)
    on_river = [point for river in map.rivers for point in river.points if math.dist(point, centre) < 1]
    anywhere = Point(x + rng.uniform(-0.4, 0.4), y + rng.uniform(-0.4, 0.4))
    return rng.choice(
        (centre, rng.choice(map.layout.corners(cell)), anywhere, rng.choice(on_river or [centre]))
    )


def _way(map, rng):
    river = [
        point for point in rng.choice(map.rivers).points if 0 < point.y < SIZE - 2 and 0 < point.x < SIZE - 2
    ]
    first = rng.randrange(len(river) + 1)
    along = river[first : first + rng.choice((0, 2, 4))]
    before, after = (
        [spot(map, rng) for _ in range(rng.randint(0 if len(along) > 1 else 1, 2))] for _ in "ab"
    )
    return (*before, *along, *after)


class Oracle:
    """The banks as the polygons that are left of a frame round the grid when the rivers are cut out of it."""

    def __init__(self, map, margin=0.003):
        water = shapely.MultiLineString([river.points for river in map.rivers])
        frame = shapely.box(*map.grid.bounds().grown(0.3))
        self.water = water
        self.banks = list(shapely.get_parts(frame.difference(water.buffer(margin))))

    def bank_of(self, point, clearance=0.012):
        """None on the water, where the tolerance decides."""
        spot = shapely.Point(point)
        if self.water.distance(spot) <= clearance:
            return None
        return next((number for number, bank in enumerate(self.banks) if bank.contains(spot)), None)
