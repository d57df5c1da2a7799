"""Where each vehicle at a drawbridge is drawn, at rest or in the middle of a turn, in feet."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF

from fordwright.model.closeups import SIDES, DrawbridgeTraffic, Leap, Run, Side, Vehicle, other
from fordwright.play.closeups.drawbridge.driving import is_wrecked, length_of, run_of
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.ui.closeups.road_art import WATER_FT, Deck


class Pose(NamedTuple):
    at: QPointF
    """The ground under its middle, in feet."""
    pitch: float = 0
    """Degrees of nose down."""


class Poses:
    def __init__(self, machinery: Machinery, before: DrawbridgeTraffic, traffic: DrawbridgeTraffic) -> None:
        self._machinery, self._before, self._traffic = machinery, before, traffic

    def _x(self, vehicle: Vehicle, along: float) -> float:
        return along if vehicle.side == "left" else self._machinery.span_ft - along

    def arc(self, side: Side, leap: Leap) -> list[QPointF]:
        """From take-off to landing, or on down to the water."""
        deck, way = Deck(self._machinery, leap.angle), -outward(side)
        lift = self._machinery.bridge.type == "lift"
        start = deck.tip(other(side) if lift else side)
        reach = max(leap.jump_ft, 0.5) if not lift else 15
        rise = 0 if lift else reach * math.tan(math.radians(min(leap.angle, 60)))
        if leap.jump_ft < leap.gap_ft:
            drop = WATER_FT - start.y()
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
        """Where a vehicle is, so far through the turn that is being shown."""
        vehicle, machinery = self._traffic.vehicles[index], self._machinery
        old, run = run_of(self._before.vehicles[index]), run_of(vehicle)
        length = length_of(machinery.rules, vehicle)
        if share == 1 or is_wrecked(old):
            return self._at_rest(vehicle, run, Deck(machinery, machinery.angle(self._traffic)))
        deck = Deck(machinery, machinery.angle(self._before))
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

    def _at_rest(self, vehicle: Vehicle, run: Run, deck: Deck) -> Pose:
        length = length_of(self._machinery.rules, vehicle)
        if run.fate in ("falls-short", "drops-through"):
            edge = self._machinery.joints(vehicle.side)[0]
            return Pose(
                QPointF(self._x(vehicle, max(edge, min(length, self._machinery.span_ft) / 2)), WATER_FT + 4),
                24,
            )
        if run.fate == "hangs":
            return Pose(QPointF(self._x(vehicle, -length * 0.05), 0.3), 14)
        return self._on_the_road(vehicle, run.nose_ft, deck)

    def _on_the_road(self, vehicle: Vehicle, nose_ft: float, deck: Deck) -> Pose:
        length = length_of(self._machinery.rules, vehicle)
        front, back = (deck.surface(self._x(vehicle, nose_ft - length * part)) for part in (0.15, 0.85))
        return Pose(
            (front + back) / 2, math.degrees(math.atan2(front.y() - back.y(), abs(front.x() - back.x())))
        )


def _height_under(deck: Deck, x: float) -> float:
    """The y of whatever a vehicle that comes down at x lands on."""
    for side in SIDES:
        foot, tip = deck.foot(side), deck.tip(side)
        if min(foot.x(), tip.x()) <= x <= max(foot.x(), tip.x()) and tip.x() != foot.x():
            return tip.y() * (x - foot.x()) / (tip.x() - foot.x())
    return 0
