"""What a survey finds: where ways meet water, and where each crossing sits."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fordwright.geometry.points import Point
from fordwright.model.features import RiverKind, RiverSize, RoadClass
from fordwright.rules.sites import SiteFacts

REACH = 0.5
"""How far a crossing looks for a site, a river or a way (bank rule 5)."""


class Water(NamedTuple):
    """The water at one spot."""

    rivers: tuple[str, ...] = ()
    """Ids of the rivers that are one water here, the one that it goes by first. Empty over water hexes."""
    size: RiverSize = "great"
    kind: RiverKind = "water"


@dataclass(frozen=True, slots=True)
class Site:
    """A spot that needs a crossing."""

    id: str
    """Made from the ids of the way and river, or the place, so it outlasts a move."""
    point: Point
    across: Point
    """A unit vector over the water."""
    water: Water
    way: RoadClass = "track"
    """The class that it rolls as."""
    roads: tuple[str, ...] = ()
    place: str | None = None
    stretch: tuple[Point, ...] = ()
    """Where the way runs, for a site over water hexes."""
    crossings: tuple[str, ...] = ()
    """Those that took it. A ferry may serve beside a fallen bridge."""

    @property
    def unsurveyed(self) -> bool:
        return not self.crossings

    @property
    def facts(self) -> SiteFacts:
        return SiteFacts(self.way, self.water.size == "great", self.place is not None)


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a crossing sits, or would sit."""

    on: Literal["site", "river", "way", "line", "nothing"]
    """`line` is a crossing with `points`."""
    point: Point
    across: Point = Point(1, 0)
    """A unit vector in the direction of travel over it."""
    waters: tuple[Water, ...] = ()
    """What it passes over, in order. Only a line can have more than one."""
    site: Site | None = None
    line: tuple[Point, ...] = ()
    """Its own points, or its site's stretch over water hexes."""
    problem: str = ""
    """Why the GM should look at it."""

    @property
    def rivers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(river for water in self.waters for river in water.rivers))
