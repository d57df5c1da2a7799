"""Puts a drawbridge's leaves, barriers and vehicles on its layout."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from fordwright.generate.crossing.records import CrossingLayout, Leaves
from fordwright.generate.crossing.structure import leaves_at
from fordwright.model.closeups import SIDES, DrawbridgeTraffic
from fordwright.play.closeups.drawbridge.driving import is_wrecked, length_of, run_of
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.play.views.crossing_pieces import Piece
from fordwright.render.crossings.elevation.options import Barrier
from fordwright.render.crossings.table.poses import Poses

VEHICLE_COLOURS = ("#e5b422", "#2f7fd0", "#3aa76d", "#c457b5", "#e8752a", "#8d97a3")

_NEAR_FT = 24
"""So much of each approach is to scale. Beyond it the road is foreshortened."""
_FAR_FT = 56
"""The room that all the rest of an approach has in the picture."""
_HALF_WAY_FT = 240
"""So much of the far road takes up half of that room."""
_DEEPEST_FT = 24


class VehicleKey(NamedTuple):
    at: int
    """Its index in the traffic's list."""


@dataclass(frozen=True)
class RoadAxis:
    """Converts distances along the road to the layout.

    The rules measure from the left end of the bridge, where a single leaf has its hinge.
    """

    layout: CrossingLayout
    machinery: Machinery
    before: DrawbridgeTraffic
    """As it was at the start of the turn that is being shown."""
    traffic: DrawbridgeTraffic

    @staticmethod
    def reach(machinery: Machinery) -> float:
        return machinery.span_ft / 2 + _NEAR_FT + _FAR_FT + 4

    @property
    def sign(self) -> int:
        """The direction of the rules' axis: -1 if their left is the layout's +x, and otherwise 1."""
        leaves = self.layout.deck.leaves
        return -1 if leaves and leaves.type == "single" and leaves.hinge else 1

    @property
    def poses(self) -> Poses:
        return Poses(self.machinery, self.before, self.traffic, min(self.layout.deck.height, _DEEPEST_FT))

    def x_at(self, along_ft: float) -> float:
        half = self.machinery.span_ft / 2
        offset = along_ft - half
        near = min(abs(offset), half + _NEAR_FT)
        beyond = abs(offset) - near
        return self.sign * math.copysign(near + _FAR_FT * beyond / (beyond + _HALF_WAY_FT), offset)

    def along_at(self, x: float) -> float:
        half = self.machinery.span_ft / 2
        near = min(abs(x), half + _NEAR_FT)
        share = min((abs(x) - near) / _FAR_FT, 0.97)
        return half + math.copysign(near + share * _HALF_WAY_FT / (1 - share), x * self.sign)

    def leaves(self, share: float, angle: float | None = None) -> Leaves | None:
        """Return the leaves partway through a turn, in which vehicles move first and the bridge last."""
        machinery, now, opened = self.machinery, self.layout.deck.leaves, max(0, share - 0.6) / 0.4
        if angle is None:
            angle = machinery.angle(self.before) * (1 - opened) + machinery.angle(self.traffic) * opened
        return now and leaves_at(machinery.rules, self.layout.dimensions, now.type, angle, now.hinge)

    def barriers(self, share: float) -> tuple[Barrier, ...]:
        machinery, shown = self.machinery, self.traffic if share > 0.5 else self.before
        whole: Barrier = "down" if machinery.barricades_down(shown) else "up"
        sides = SIDES[:: self.sign] if machinery.attended else ()
        return tuple(whole if machinery.barricade_points(shown, side) else "broken" for side in sides)

    def pieces(self, share: float) -> tuple[Piece, ...]:
        return tuple(self._piece(index, share) for index in range(len(self.traffic.vehicles)))

    def _piece(self, index: int, share: float) -> Piece:
        vehicle, pose, deck = self.traffic.vehicles[index], self.poses.pose(index, share), self.layout.deck
        x, run, facing = self.x_at(pose.at.x()), run_of(vehicle), -outward(vehicle.side) * self.sign
        far = max(0, abs(x) - self.machinery.span_ft / 2 - _NEAR_FT) / _FAR_FT
        ashore = abs(x) > deck.extent.right and not pose.at.y()
        return Piece(
            VehicleKey(index),
            vehicle.name if is_wrecked(run) else f"{vehicle.name}, {run.speed_mph:g} mph",
            vehicle.size,
            x,
            facing * deck.width / 4,
            VEHICLE_COLOURS[index % len(VEHICLE_COLOURS)],
            facing=facing,
            size_ft=length_of(self.machinery.rules, vehicle) * (1 - 0.4 * far),
            height=None if ashore else deck.height - pose.at.y(),
            degrees=pose.pitch,
            hovercraft=vehicle.hovercraft,
            under=pose.at.y() > 3,
        )
