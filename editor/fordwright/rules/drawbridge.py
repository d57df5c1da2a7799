"""How far a drawbridge stands open, and what becomes of a vehicle that meets it (D2-D5, D8-D11, D16).

Lengths are in feet, speeds in mph and angles in degrees.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from fordwright.model.features import Crossing
from fordwright.model.game import Mark
from fordwright.model.party import Party, Traveller
from fordwright.rules.dice import LogLine
from fordwright.rules.rulebook import Rulebook

DRAWBRIDGE = "drawbridge"

Meeting: TypeAlias = Literal["drives-over", "jumps", "falls-short", "hits-leaf", "hangs", "drops-through"]

_PLACES = 6
"""Lengths are rounded to this many decimals, so that a jump clears a gap that it equals."""


class Opening(NamedTuple):
    gap_ft: float
    height_ft: float


@dataclass(frozen=True, slots=True)
class VehicleSpec:
    name: str
    size: str
    speed_mph: float
    length_ft: float
    hovercraft: bool = False

    @classmethod
    def of(cls, rules: Rulebook, traveller: Traveller) -> "VehicleSpec":
        return cls(
            traveller.name,
            str(rules.attribute(traveller, "size")),
            rules.attribute_number(traveller, "speed_mph"),
            rules.attribute_number(traveller, "length_ft"),
            bool(rules.attribute(traveller, "hovercraft")),
        )


@dataclass(frozen=True, slots=True)
class Verdict:
    result: Meeting
    rule: str
    text: str
    """A sentence with the figures."""
    opening: Opening
    jump_ft: float = 0
    hazard: int = 0
    """The difficulty of the hazard, if there is one."""

    mark: Mark | None = None
    """Set if it turns on our reading or our figures, as every jump does (D4)."""

    @property
    def over(self) -> bool:
        return self.result in ("drives-over", "jumps")


def jump_ft(rules: Rulebook, speed_mph: float, angle: float) -> float:
    """How far a vehicle flies from the tip of a leaf (D4, D5)."""
    usual = max(0, speed_mph - _number(rules, "D4.least_mph")) * _number(rules, "D4.ft_per_mph")
    steep = angle >= _number(rules, "D5.wall_angle")
    return round(usual * _number(rules, "D5.jump_share") if steep else usual, _PLACES)


@dataclass(frozen=True, slots=True)
class Drawbridge:
    rules: Rulebook
    type: str
    leaf_ft: float

    @classmethod
    def of(cls, rules: Rulebook, crossing: Crossing) -> "Drawbridge":
        leaf_ft = (crossing.build and crossing.build.leaf_ft) or rules.trait_number(crossing, "leaf_ft")
        return cls(rules, str(rules.trait(crossing, "type")), leaf_ft)

    def opening(self, angle: float) -> Opening:
        """Return the gap and the height at an angle.

        For a lift or retracting bridge, the angle stands for the time that a leaf takes to reach it.
        """
        seconds = angle / _number(self.rules, "D1.degrees_per_second")
        if self.type == "lift":
            risen = seconds * _number(self.rules, "D10.ft_per_second")
            gap, height = 0.0, min(risen, _number(self.rules, "D10.highest_ft"))
        elif self.type == "retracting":
            slid = (
                seconds * _number(self.rules, "D11.inches_per_second") * _number(self.rules, "D1.ft_per_inch")
            )
            gap, height = 2 * min(slid, self.leaf_ft), 0.0
        else:
            share = _number(self.rules, "D8.gap_share") if self.type == "single" else 1
            gap, height = self._charted("D2.gap_ft", angle) * share, self._charted("D2.height_ft", angle)
        return Opening(round(gap, _PLACES), round(height, _PLACES))

    def meet(
        self, vehicle: VehicleSpec, angle: float, from_hinge: bool = True, on_leaf: bool = False
    ) -> Verdict:
        """Decide what happens to a vehicle at the gap. `on_leaf` means that it was on the part that rose."""
        opening = self.opening(angle)
        if angle <= 0:
            return Verdict("drives-over", "D16", f"{vehicle.name} drives over.", opening)
        if self.type == "retracting":
            return self._straddle(vehicle, opening)
        if self.type == "lift" and on_leaf:
            text = f"{vehicle.name} drives off the raised deck and falls {opening.height_ft:g} ft."
            return Verdict("jumps", "D10", text, opening, mark="H")
        if self.type == "lift" or (self.type == "single" and not from_hinge):
            return self._wrong_end(vehicle, opening)
        if angle < _number(self.rules, "D4.ramp_angle"):
            return self._drive_over(vehicle, opening)
        if angle >= _number(self.rules, "D5.wall_angle") and not on_leaf:
            text = f"{vehicle.name} hits the {angle:g}° leaf like a wall, at {vehicle.speed_mph:g} mph."
            return Verdict("hits-leaf", "D5", text, opening)
        return self._jump(vehicle, angle, opening)

    def _charted(self, table: str, angle: float) -> float:
        """Read the chart, in a straight line between its columns, and scale it to the leaf."""
        angles = {key: key.removesuffix("°") for key in self.rules.keys(table)}
        rows = {
            int(at): _number(self.rules, f"{table}.{key}") for key, at in angles.items() if at.isdecimal()
        }
        points = sorted({0: 0.0, **rows}.items())
        value = points[-1][1]
        for (start, low), (stop, high) in itertools.pairwise(points):
            if start <= angle <= stop:
                value = low + (high - low) * (angle - start) / (stop - start)
        return value * self.leaf_ft / _number(self.rules, "D2.chart_leaf_ft")

    def _drive_over(self, vehicle: VehicleSpec, opening: Opening) -> Verdict:
        span_ft = self.leaf_ft * (1 if self.type == "single" else 2)
        if vehicle.size == "cycle" and span_ft >= _number(self.rules, "D3.cycle_span_ft"):
            text = f"{vehicle.name} falls through the {opening.gap_ft:g} ft gap."
            return Verdict("drops-through", "D3", text, opening)
        hazard = self.rules.whole("D3.hazard")
        text = f"{vehicle.name} drives over the {opening.gap_ft:g} ft gap, a difficulty {hazard} hazard."
        if self.type != "single":
            return Verdict("drives-over", "D3", text, opening, hazard=hazard)
        text = f"{text[:-1]}, and drops {opening.height_ft:g} ft to the road."
        return Verdict("drives-over", "D3", text, opening, hazard=hazard)

    def _jump(self, vehicle: VehicleSpec, angle: float, opening: Opening) -> Verdict:
        jump = jump_ft(self.rules, vehicle.speed_mph, angle)
        rule = "D5" if angle >= _number(self.rules, "D5.wall_angle") else "D4"
        flight = f"{vehicle.name} jumps {jump:g} ft at {vehicle.speed_mph:g} mph"
        if jump < opening.gap_ft:
            text = f"{flight}, {opening.gap_ft - jump:g} ft short of the {opening.gap_ft:g} ft gap."
            return Verdict("falls-short", rule, text, opening, jump, mark="H")
        text = f"{flight} and clears the {opening.gap_ft:g} ft gap"
        if self.type != "single":
            return Verdict("jumps", rule, f"{text}.", opening, jump, mark="H")
        text += f", then takes falling damage for {opening.height_ft:g} ft."
        return Verdict("jumps", "D8", text, opening, jump, mark="H")

    def _wrong_end(self, vehicle: VehicleSpec, opening: Opening) -> Verdict:
        rule = "D10" if self.type == "lift" else "D9"
        mark: Mark | None = "H" if self.type == "lift" else None  # How fast a lift rises is ours.
        size = vehicle.size if vehicle.size in self.rules.keys("D9.clearance_ft") else "car"
        needed = _number(self.rules, f"D9.clearance_ft.{size}")
        if opening.height_ft >= needed:
            text = f"{vehicle.name} drops through an opening {opening.height_ft:g} ft high."
            return Verdict("drops-through", rule, text, opening, mark=mark)
        text = f"{vehicle.name} hits the span, {opening.height_ft:g} ft up, and hangs on the edge."
        return Verdict("hangs", rule, text, opening, mark=mark)

    def _straddle(self, vehicle: VehicleSpec, opening: Opening) -> Verdict:
        if opening.gap_ft >= vehicle.length_ft:
            text = f"{vehicle.name}, {vehicle.length_ft:g} ft long, drops into the {opening.gap_ft:g} ft gap."
            return Verdict("drops-through", "D11", text, opening, mark="R")
        step_ft = _number(self.rules, "D11.hazard_inches") * _number(self.rules, "D1.ft_per_inch")
        hazard = math.ceil(round(opening.gap_ft / step_ft, _PLACES)) * self.rules.whole("D11.hazard")
        text = f"{vehicle.name} spans the {opening.gap_ft:g} ft gap, a difficulty {hazard} hazard."
        return Verdict("drives-over", "D11", text, opening, hazard=hazard)


def why_stopped(rules: Rulebook, crossing: Crossing, party: Party, from_hinge: bool) -> str | None:
    """Why a party on a route can't get over, if it can't (D16)."""
    vehicles = _vehicles(rules, party)
    if hovercraft := next((vehicle for vehicle in vehicles if vehicle.hovercraft), None):
        return f"{hovercraft.name} is a hovercraft, and would ground on the grating of {crossing.title}."
    if not (angle := _stuck_at(rules, crossing)):
        return None
    is_open = f"{crossing.title} is {'left' if rules.trait(crossing, 'attended') else 'stuck'} open"
    riders = ("vehicle", "person") if vehicles else ()
    if walker := next((member for member in party.members if member.kind not in riders), None):
        return f"{is_open}, and {walker.name} has no vehicle to ride over in."
    verdicts = (Drawbridge.of(rules, crossing).meet(vehicle, angle, from_hinge) for vehicle in vehicles)
    failed = next((verdict for verdict in verdicts if not verdict.over), None)
    return f"{is_open}: {failed.text}" if failed else None


def passage_notes(rules: Rulebook, crossing: Crossing, party: Party, from_hinge: bool) -> Iterator[LogLine]:
    """The lines that the log gets as a party goes over."""
    if angle := _stuck_at(rules, crossing):
        for vehicle in _vehicles(rules, party):
            verdict = Drawbridge.of(rules, crossing).meet(vehicle, angle, from_hinge)
            yield LogLine(verdict.rule, vehicle.name, verdict.text, mark=verdict.mark)
    elif rules.trait_number(crossing, "angle"):
        yield LogLine("D16", "", f"{crossing.title} is lowered for the party.")


def _vehicles(rules: Rulebook, party: Party) -> list[VehicleSpec]:
    return [VehicleSpec.of(rules, member) for member in party.members if member.kind == "vehicle"]


def _stuck_at(rules: Rulebook, crossing: Crossing) -> float:
    """An attended bridge is lowered for the party, unless its keeper has opened it in the close-up."""
    if not rules.trait(crossing, "attended"):
        return rules.trait_number(crossing, "angle")
    traffic = crossing.close_up and crossing.close_up.traffic
    return (traffic.angle or 0) if traffic else 0


def _number(rules: Rulebook, path: str) -> float:
    return float(rules.number(path))
