"""Where each vehicle at a drawbridge is drawn, at rest or in the middle of a turn.

In feet from the left end of the bridge, level with the road. y runs down.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF

from fordwright.model.closeups import SIDES, DrawbridgeTraffic, Leap, Run, Side, Vehicle, other
from fordwright.play.closeups.drawbridge.driving import is_wrecked, length_of, run_of
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.toll_bridge.board import outward


@dataclass(frozen=True)
class RoadShape:
    """The shape of the road at one opening of the bridge."""

    machinery: Machinery
    angle: float

    def tip(self, side: Side) -> QPointF:
        """The free end of the moving part on that side. A single leaf's right side is the bank."""
        machinery = self.machinery
        gap, height = machinery.opening(self.angle)
        span = machinery.span_ft
        if machinery.bridge.type == "lift":
            return QPointF(span * (side == "right"), -height)
        if machinery.bridge.type == "single":
            return QPointF(span - gap, -height) if side == "left" else QPointF(span, 0)
        return QPointF(span / 2 + outward(side) * gap / 2, -height)

    def foot(self, side: Side) -> QPointF:
        return QPointF(self.machinery.span_ft * (side == "right"), 0)

    def surface(self, x: float) -> QPointF:
        """Return where a point of the road has moved to, given its distance along the closed bridge."""
        machinery = self.machinery
        kind, leaf = machinery.bridge.type, machinery.bridge.leaf_ft
        if not 0 < x < machinery.span_ft or kind == "retracting":
            return QPointF(x, 0)
        if kind == "lift":
            return QPointF(x, self.tip("left").y())
        side = SIDES[x > leaf]
        share = abs(x - self.foot(side).x()) / leaf
        return self.foot(side) * (1 - share) + self.tip(side) * share


class Pose(NamedTuple):
    at: QPointF
    """The ground under its middle, in feet."""
    pitch: float = 0
    """Degrees of nose down."""


class Poses:
    def __init__(
        self, machinery: Machinery, before: DrawbridgeTraffic, traffic: DrawbridgeTraffic, water_ft: float
    ) -> None:
        """`water_ft` is how far below the road the water is."""
        self._water_ft = water_ft
        self._machinery, self._before, self._traffic = machinery, before, traffic

    def _x(self, vehicle: Vehicle, along: float) -> float:
        return along if vehicle.side == "left" else self._machinery.span_ft - along

    def arc(self, side: Side, leap: Leap) -> list[QPointF]:
        """Return the path of a leap, from take-off to landing or on down to the water."""
        deck, way = RoadShape(self._machinery, leap.angle), -outward(side)
        lift = self._machinery.bridge.type == "lift"
        start = deck.tip(other(side) if lift else side)
        reach = max(leap.jump_ft, 0.5) if not lift else 15
        rise = 0 if lift else reach * math.tan(math.radians(min(leap.angle, 60)))
        if leap.jump_ft < leap.gap_ft:
            drop = self._water_ft - start.y()
            ends = [
                start + QPointF(way * (reach + (leap.gap_ft - reach) * n / 16), drop * (n / 8) ** 1.3)
                for n in range(1, 9)
            ]
            return [
                start + QPointF(way * reach * n / 16, -rise * n / 16 * (1 - n / 16)) for n in range(17)
            ] + ends
        x = start.x() + way * reach
        fall = _height_under(deck, x) - start.y()
        rise = min(rise, 36)
        return [
            start + QPointF(way * reach * n / 24, -rise * n / 24 * (1 - n / 24) + fall * (n / 24) ** 2)
            for n in range(25)
        ]

    def pose(self, index: int, share: float) -> Pose:
        """Return where a vehicle is, part of the way through the turn that is being shown."""
        vehicle, machinery = self._traffic.vehicles[index], self._machinery
        old, run = run_of(self._before.vehicles[index]), run_of(vehicle)
        length = length_of(machinery.rules, vehicle)
        if share == 1 or is_wrecked(old):
            return self._at_rest(vehicle, run, RoadShape(machinery, machinery.angle(self._traffic)))
        deck = RoadShape(machinery, machinery.angle(self._before))
        if not run.leap or old.leap:
            if is_wrecked(run) and share > 0.8:
                return self._at_rest(vehicle, run, deck)
            return self._on_the_road(
                vehicle, old.nose_ft + (run.nose_ft - old.nose_ft) * min(1, share / 0.8), deck
            )
        arc, edge = self.arc(vehicle.side, run.leap), machinery.joints(vehicle.side)[-1]
        if share < 0.35:
            return self._on_the_road(vehicle, old.nose_ft + (edge - old.nose_ft) * share / 0.35, deck)
        step = min(int((share - 0.35) / 0.65 * len(arc)), len(arc) - 2)
        heading = arc[step + 1] - arc[step]
        return Pose(arc[step], math.degrees(math.atan2(heading.y(), abs(heading.x()) + length / 40)))

    def _at_rest(self, vehicle: Vehicle, run: Run, deck: RoadShape) -> Pose:
        length = length_of(self._machinery.rules, vehicle)
        if run.fate in ("falls-short", "drops-through"):
            edge = self._machinery.joints(vehicle.side)[0]
            return Pose(
                QPointF(
                    self._x(vehicle, max(edge, min(length, self._machinery.span_ft) / 2)), self._water_ft + 2
                ),
                24,
            )
        if run.fate == "hangs":
            return Pose(QPointF(self._x(vehicle, -length * 0.05), 0.3), 14)
        return self._on_the_road(vehicle, run.nose_ft, deck)

    def _on_the_road(self, vehicle: Vehicle, nose_ft: float, deck: RoadShape) -> Pose:
        length = length_of(self._machinery.rules, vehicle)
        front, back = (deck.surface(self._x(vehicle, nose_ft - length * part)) for part in (0.15, 0.85))
        return Pose(
            (front + back) / 2, math.degrees(math.atan2(front.y() - back.y(), abs(front.x() - back.x())))
        )


def _height_under(deck: RoadShape, x: float) -> float:
    """The y of whatever a vehicle that comes down at x lands on."""
    for side in SIDES:
        foot, tip = deck.foot(side), deck.tip(side)
        if min(foot.x(), tip.x()) <= x <= max(foot.x(), tip.x()) and tip.x() != foot.x():
            return tip.y() * (x - foot.x()) / (tip.x() - foot.x())
    return 0
