"""A drawbridge's lever, moving parts and barricades, turn by turn (D1, D6, D10, D11, D16)."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from fordwright.model.closeups import DrawbridgeTraffic, Side
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.rules.drawbridge import Drawbridge, Opening
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Machinery:
    """A drawbridge's moving parts. Distances are in feet, from the end that a vehicle comes to first."""

    bridge: Drawbridge
    attended: bool
    resting_angle: float
    depths: str

    @classmethod
    def of(cls, subject: CloseUpSubject) -> "Machinery":
        bridge = Drawbridge.of(subject.rules, subject.crossing)
        return cls(bridge, bool(subject.trait("attended")), subject.measure("angle"), subject.depths)

    @property
    def rules(self) -> Rulebook:
        return self.bridge.rules

    @property
    def span_ft(self) -> float:
        return self.bridge.leaf_ft * (1 if self.bridge.type == "single" else 2)

    def number(self, path: str) -> float:
        return float(self.rules.number(path))

    def opening(self, angle: float) -> Opening:
        return _opening(self.bridge, angle)

    def angle(self, traffic: DrawbridgeTraffic) -> float:
        return self.resting_angle if traffic.angle is None or not self.attended else traffic.angle

    def is_wrong_end(self, side: Side) -> bool:
        return self.bridge.type == "lift" or (self.bridge.type == "single" and side == "right")

    def joints(self, side: Side) -> tuple[float, ...]:
        """Where the closed deck parts. A vehicle that is past the last of them is over."""
        if self.bridge.type == "lift":
            return 0, self.span_ft
        return (0,) if self.is_wrong_end(side) else (self.bridge.leaf_ft,)

    def slid_ft(self, angle: float) -> float:
        """How far each side of a retracting bridge has gone back."""
        return self.opening(angle).gap_ft / 2 if self.bridge.type == "retracting" else 0

    def describe(self, angle: float) -> str:
        gap, height = self.opening(angle)
        if not angle:
            return "joined"
        if self.bridge.type == "lift":
            return f"raised {height:g} ft"
        if self.bridge.type == "retracting":
            return f"drawn back to a gap of {gap:g} ft"
        return f"at {angle:g}°, with a gap of {gap:g} ft and a height of {height:g} ft"

    def next_turn(self, traffic: DrawbridgeTraffic) -> DrawbridgeTraffic:
        """The machinery moves at the end of a turn, after the vehicles."""
        following = replace(traffic, turn=traffic.turn + 1)
        if not traffic.lever or traffic.turn < traffic.pulled_in + self.rules.whole("D1.delay_turns"):
            return following
        angle, step = self.angle(traffic), self.number("D1.degrees_per_second")
        if traffic.lever == "open":
            return replace(following, angle=self._wider(angle, step))
        if angle > step:
            return replace(following, angle=angle - step)
        return replace(following, angle=0, lever=None, joined_in=traffic.turn)

    def is_still(self, traffic: DrawbridgeTraffic) -> bool:
        """Whether the bridge will stay as it is until the lever is pulled again."""
        angle, step = self.angle(traffic), self.number("D1.degrees_per_second")
        return (
            not self.attended
            or not traffic.lever
            or (traffic.lever == "open" and self._wider(angle, step) == angle)
        )

    def barricades_down(self, traffic: DrawbridgeTraffic) -> bool:
        if not self.attended:
            return False
        lingering = traffic.joined_in is not None and (
            traffic.turn <= traffic.joined_in + self.rules.whole("D6.extra_turns")
        )
        return bool(traffic.lever or self.angle(traffic) or lingering)

    def barricade_points(self, traffic: DrawbridgeTraffic, side: Side) -> int:
        """Return the damage points that the barricade on one side has left."""
        damage = traffic.left_barricade_damage if side == "left" else traffic.right_barricade_damage
        return max(0, self.rules.whole("D6.damage_points") - damage)

    def with_barricade_hit(self, traffic: DrawbridgeTraffic, side: Side, damage: int) -> DrawbridgeTraffic:
        left = max(0, self.barricade_points(traffic, side) - damage)
        change: dict[str, Any] = {f"{side}_barricade_damage": self.rules.whole("D6.damage_points") - left}
        return replace(traffic, **change)

    def _wider(self, angle: float, step: float) -> float:
        if self.bridge.type in ("lift", "retracting"):
            return angle if self.opening(angle + step) == self.opening(angle) else angle + step
        return max(angle, min(angle + step, self.number("D1.highest_angle")))


@lru_cache(maxsize=256)
def _opening(bridge: Drawbridge, angle: float) -> Opening:
    return bridge.opening(angle)
