"""The toll bridge's board (N1): where the banks, the bridge and the debris are. Lengths are in inches."""

import math
from dataclasses import dataclass
from typing import Literal, TypeAlias

import shapely

from fordwright.geometry.points import Point
from fordwright.model.closeups import SIDES, Battle, BoardPiece, Fighter, Side
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.rules.dimensions import FEET_IN_BOARD_INCH

BASE_RADIUS = 0.5
"""Of a fighter's base."""

DEBRIS_RADIUS = 1.0

TOUCHING = 0.25
"""A gap this narrow is stepped over, not leapt."""

Footing: TypeAlias = Side | Literal["bridge"] | int
"""A bank, the bridge, or a piece of debris by its number."""

_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class Board:
    size: float
    river: float
    bridge_length: float
    bridge_width: float
    end_zone: float
    """Those whose base is this near an end of the bridge test when it turns (N8)."""
    hold_radius: float
    """A gang must keep someone this near the centre (N10)."""

    @classmethod
    def of(cls, subject: CloseUpSubject) -> "Board":
        rules, built = subject.rules, subject.built
        river, length = built.channel.width_ft / FEET_IN_BOARD_INCH, built.length_ft / FEET_IN_BOARD_INCH
        return cls(
            size=max(float(rules.number("N1.board_in")), length + 12),
            river=river,
            bridge_length=length,
            bridge_width=built.width_ft / FEET_IN_BOARD_INCH,
            end_zone=float(rules.number("N8.end_in")),
            hold_radius=float(rules.number("N10.hold_in")),
        )

    def on_bridge(self, point: Point, turned: float) -> bool:
        along, across = rotated(point, -turned)
        return (
            abs(along) <= self.bridge_length / 2 + _ROUNDING
            and abs(across) <= self.bridge_width / 2 + _ROUNDING
        )

    def bank_at(self, point: Point) -> Side | None:
        return None if abs(point.x) < self.river / 2 else SIDES[point.x > 0]

    def footing_at(self, battle: Battle, point: Point) -> Footing | None:
        """What someone put there would stand on. None is the river."""
        if self.on_bridge(point, battle.turned):
            return "bridge"
        near = [(math.dist(point, spot(piece)), number) for number, piece in enumerate(battle.debris, 1)]
        if near and min(near)[0] <= DEBRIS_RADIUS:
            return min(near)[1]
        return self.bank_at(point)

    def footing_of(self, battle: Battle, fighter: Fighter) -> Footing | None:
        if fighter.afloat_on and fighter.afloat_on <= len(battle.debris):
            return fighter.afloat_on
        return "bridge" if self.on_bridge(spot(fighter), battle.turned) else self.bank_at(spot(fighter))

    def near_an_end(self, battle: Battle, fighter: Fighter) -> bool:
        along = abs(rotated(spot(fighter), -battle.turned).x)
        at_end = along + BASE_RADIUS >= self.bridge_length / 2 - self.end_zone - _ROUNDING
        return at_end and self.footing_of(battle, fighter) == "bridge"

    def gap(self, battle: Battle, start: Footing, end: Footing) -> float:
        """Return the inches of open water between two footings."""
        if {start, end} == set(SIDES) and is_joined(battle.turned):
            return 0
        return float(shapely.distance(self._outline(battle, start), self._outline(battle, end)))

    def kept_on(self, point: Point) -> Point:
        return _clamped(point, self.size / 2 - BASE_RADIUS, self.size / 2 - BASE_RADIUS)

    def kept_afloat(self, point: Point) -> Point:
        return _clamped(point, max(0, self.river / 2 - DEBRIS_RADIUS), self.size / 2 - DEBRIS_RADIUS)

    def _outline(self, battle: Battle, footing: Footing) -> shapely.Geometry:
        if isinstance(footing, int):
            return shapely.Point(spot(battle.debris[footing - 1])).buffer(DEBRIS_RADIUS)
        if footing == "bridge":
            x, y = self.bridge_length / 2, self.bridge_width / 2
            corners = (Point(-x, -y), Point(x, -y), Point(x, y), Point(-x, y))
            return shapely.Polygon([rotated(corner, battle.turned) for corner in corners])
        way, edge = outward(footing), self.size / 2
        return shapely.box(way * self.river / 2, -edge, way * edge, edge)


def outward(side: Side) -> int:
    """The sign of x on that bank."""
    return -1 if side == "left" else 1


def is_joined(turned: int) -> bool:
    return turned % 180 == 0


def spot(thing: Fighter | BoardPiece) -> Point:
    return Point(thing.x, thing.y)


def rotated(point: Point, degrees: float) -> Point:
    """Rotate a point about the bridge's centre, clockwise as the board is seen."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Point(point.x * cosine - point.y * sine, point.x * sine + point.y * cosine)


def _clamped(point: Point, most_x: float, most_y: float) -> Point:
    return Point(max(-most_x, min(point.x, most_x)), max(-most_y, min(point.y, most_y)))
