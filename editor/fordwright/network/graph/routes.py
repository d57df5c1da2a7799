"""What the planner answers: a route, or what is in the way of one."""

import bisect
import itertools
import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias, get_args

from fordwright.geometry import lines
from fordwright.geometry.points import Point
from fordwright.model.features import UNSURVEYED, Crossing
from fordwright.model.map import FIRST_LEVEL
from fordwright.network.sites.records import Placement
from fordwright.rules.boats import BoatWay
from fordwright.rules.crossing import Conditions

Objective: TypeAlias = Literal["fastest", "shortest", "safest", "cheapest"]
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)


class Location(NamedTuple):
    """Where a party stands."""

    point: Point
    bank: Point | None = None
    """On a river, a point just off the water on the party's side. Without one, any bank will do."""
    afloat: bool = False
    """In a boat. Then `bank` is set only beside a crossing, and marks which side of it the boat is on."""


class RoutePoint(NamedTuple):
    point: Point
    distance: float
    """From the start, in the scale's unit."""
    hours: float
    """On the move from the start, without the delays at crossings."""
    bank: Point | None = None
    afloat: bool = False
    """Launching and landing each lie between two waypoints with the same point."""

    @property
    def location(self) -> Location:
        return Location(self.point, self.bank, self.afloat)


@dataclass(frozen=True, slots=True)
class RouteCrossing:
    """One crossing on a route."""

    id: str
    """The crossing's, or else the site's."""
    title: str
    crossing: Crossing | None
    """None at an unsurveyed site, and on an open route at a river that has no site."""
    placement: Placement
    conditions: Conditions
    p_clear: Fraction
    toll: float
    delay: float
    """In hours."""
    barred: str = ""
    """Why the party can't pass. Only an open route has such a passage."""
    start: int = 0
    """Index of the waypoint on the near bank."""
    end: int = 0
    """Index of the waypoint on the far bank. Both have the same point, unless the crossing is long."""
    by_boat: BoatWay | None = None
    """How a boat gets past it. None when the party crosses by it."""
    downstream: bool = False

    @property
    def kind(self) -> str:
        return self.crossing.kind if self.crossing else UNSURVEYED


class Stretch(NamedTuple):
    """A part of a route that is on one level."""

    level: str
    start: int
    """Index of its first waypoint."""
    end: int
    """Index of its last waypoint. The next stretch starts at the one after, once the link's hours are up."""
    link: str | None = None
    """The id of the link that leads to it. None for the first."""


@dataclass(frozen=True, slots=True)
class Route:
    waypoints: tuple[RoutePoint, ...]
    passages: tuple[RouteCrossing, ...]
    stops: tuple[int, ...]
    """Indexes of the waypoints at the start, at each stop and at the destination."""
    stretches: tuple[Stretch, ...]

    @property
    def points(self) -> tuple[Point, ...]:
        return tuple(waypoint.point for waypoint in self.waypoints)

    @property
    def distance(self) -> float:
        return self.waypoints[-1].distance

    @property
    def hours(self) -> float:
        """The hours that the route takes, moving and delayed at crossings."""
        return self.waypoints[-1].hours + sum(passage.delay for passage in self.passages)

    @property
    def toll(self) -> float:
        return math.fsum(passage.toll for passage in self.passages)

    @property
    def p_clear(self) -> Fraction:
        return math.prod((passage.p_clear for passage in self.passages), start=Fraction(1))

    @property
    def rivers(self) -> tuple[str, ...]:
        """The rivers that are crossed, each once and in route order (G13). A shared stretch has one name."""
        waters = (water for passage in self.passages for water in passage.placement.waters)
        return tuple(dict.fromkeys(water.rivers[0] for water in waters if water.rivers))

    @property
    def by_water(self) -> tuple[range, ...]:
        """The indexes of the waypoints of each part that is by boat."""
        runs = itertools.groupby(range(len(self.waypoints)), lambda index: self.waypoints[index].afloat)
        return tuple(range(run[0], run[-1] + 1) for run in (list(run) for afloat, run in runs if afloat))

    @property
    def distance_by_water(self) -> float:
        spots = self.waypoints
        return sum(spots[run[-1]].distance - spots[run[0]].distance for run in self.by_water)

    def hours_to(self, passage: RouteCrossing) -> float:
        """When the party gets there, with the delays before it."""
        return self.hours_at(passage.start)

    def hours_at(self, waypoint: int) -> float:
        delays = sum(earlier.delay for earlier in self.passages if earlier.start < waypoint)
        return self.waypoints[waypoint].hours + delays

    def level_at(self, waypoint: int) -> str:
        return next(stretch.level for stretch in self.stretches if waypoint <= stretch.end)

    def after(self, amount: float, measure: Literal["hours", "distance"] = "hours") -> RoutePoint:
        """Where the party is after so long on the move, or so far: at a crossing, on the near bank."""
        index = bisect.bisect_left(self.waypoints, amount, key=lambda waypoint: getattr(waypoint, measure))
        if not 0 < index < len(self.waypoints):
            return self.waypoints[min(index, len(self.waypoints) - 1)]
        before, after = self.waypoints[index - 1 : index + 1]
        begun, ended = getattr(before, measure), getattr(after, measure)
        return between(before, after, (amount - begun) / (ended - begun))


def between(before: RoutePoint, after: RoutePoint, share: float) -> RoutePoint:
    """The spot that lies a share of the way from one waypoint to the next, on the right bank."""
    if share <= 0 or share >= 1:
        return before if share <= 0 else after

    def mix(start: float, end: float) -> float:
        return start + (end - start) * share

    banked = before.bank or after.bank
    return RoutePoint(
        lines.mix(before.point, after.point, share),
        mix(before.distance, after.distance),
        mix(before.hours, after.hours),
        banked and lines.mix(before.bank or before.point, after.bank or after.point, share),
        before.afloat,
    )


@dataclass(frozen=True, slots=True)
class Obstacle:
    kind: Literal["crossing", "river", "terrain", "gap"]
    """A crossing that the party can't use, a river with none, hexes that it can't enter, or no way at all."""
    reason: str
    """A whole sentence."""
    point: Point
    line: tuple[Point, ...] = ()
    """The river, the long crossing, the path over the hexes or the gap."""


@dataclass(unsafe_hash=True)
class NoRoute(Exception):  # noqa: N818 (it is an answer as much as an error)
    """Why there is no route. The planners return it, and the public API raises it."""

    message: str
    """Names the ends of the leg that fails, and what is in the way."""
    obstacles: tuple[Obstacle, ...]
    approach: tuple[Point, ...] = ()
    """The line as far as the first obstacle."""
    open_route: Route | None = None
    """The whole route as if the party could get over, when only crossings and rivers are in the way."""
    level: str = FIRST_LEVEL
    """The one that the obstacles are on."""

    def __str__(self) -> str:
        return self.message
