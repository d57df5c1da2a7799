"""One vehicle's second at a drawbridge (D3-D6, D8-D14). It moves first, and then the bridge does."""

from dataclasses import replace
from typing import Any

from fordwright.model.closeups import DrawbridgeTraffic, Leap, Run, Vehicle, VehicleFate
from fordwright.model.game import Mark
from fordwright.model.party import Traveller
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.rules import drawbridge
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.rulebook import Rulebook

OVER: tuple[VehicleFate, ...] = ("drives-over", "jumps", "drives-off")
"""The fates of a vehicle that reaches the far side."""

_FURTHEST_FT = 100_000
"""How far a vehicle that is over is followed."""

_DEAD_CENTRE_FT = 0.25


def run_of(vehicle: Vehicle) -> Run:
    return vehicle.run or Run(-vehicle.distance_ft + 0.0, vehicle.speed_mph)


def length_of(rules: Rulebook, vehicle: Vehicle) -> float:
    return vehicle.length_ft or rules.attribute_number(Traveller(vehicle.name, "vehicle"), "length_ft")


def is_wrecked(run: Run) -> bool:
    return run.fate is not None and run.fate not in OVER


class Driver:
    """Takes a vehicle through one turn, and tells the dice's log what becomes of it."""

    def __init__(
        self, machinery: Machinery, traffic: DrawbridgeTraffic, vehicle: Vehicle, dice: Dice
    ) -> None:
        self.run = run_of(vehicle)
        self.smashed_barricade = False
        self._machinery, self._traffic, self._vehicle, self._dice = machinery, traffic, vehicle, dice
        self._angle = machinery.angle(traffic)
        self._length = length_of(machinery.rules, vehicle)
        self._joints = machinery.joints(vehicle.side)

    def move(self) -> None:
        if is_wrecked(self.run):
            return
        self._slow_on_a_steep_leaf()
        start = self.run.nose_ft
        end = start + self.run.speed_mph * self._machinery.number("D1.ft_per_second_per_mph")
        if start <= 0 < end and not self.run.fate:
            self._enter()
        if is_wrecked(self.run):
            return
        self._change(nose_ft=min(end, _FURTHEST_FT))
        if end > start and not self.run.fate:
            self._reach_the_gap(start)
        on_grating = end > 0 and start - self._length < self._machinery.span_ft
        if self._vehicle.hovercraft and not is_wrecked(self.run) and (on_grating or self.run.grounded):
            self._ground()

    def feel_the_bridge_move(self, angle: float) -> None:
        """Apply the bridge's movement to the vehicle. `angle` is the bridge's at the end of the turn."""
        if self.run.fate not in (None, "grounds-out", *OVER) or not (angle or self._angle):
            return
        if self._machinery.bridge.type == "retracting":
            self._slide(angle)
            return
        tail = self.run.nose_ft - self._length
        under = next((joint for joint in self._joints if tail < joint < self.run.nose_ft), None)
        if under is None or not angle or self.run.fate in OVER:
            return
        if not self._angle:
            self._scrape(under)
        elif abs(self._middle - under) <= _DEAD_CENTRE_FT:
            self._stay_dead_centre(angle)

    @property
    def _middle(self) -> float:
        return self.run.nose_ft - self._length / 2

    def _change(self, **changes: Any) -> None:
        self.run = replace(self.run, **changes)

    def _tell(self, rule: str, text: str, mark: Mark | None = None) -> None:
        self._dice.note(rule, self._vehicle.name, f"{self._vehicle.name} {text}", mark=mark)

    def _end(self, fate: VehicleFate, rule: str, text: str) -> None:
        self._tell(rule, text)
        self._change(fate=fate, figures=f"{self._vehicle.name} {text}")

    def _damage(self, path: str, where: str) -> int:
        request = RollRequest(
            self._machinery.rules.dice(path), self._vehicle.name, f"damage to {where}", path.partition(".")[0]
        )
        return max(0, self._dice.roll(request))

    def _verdict(self, *, on_leaf: bool) -> drawbridge.Verdict:
        vehicle = drawbridge.VehicleSpec(
            self._vehicle.name, self._vehicle.size, self.run.speed_mph, self._length
        )
        return self._machinery.bridge.meet(vehicle, self._angle, self._vehicle.side == "left", on_leaf)

    def _slow_on_a_steep_leaf(self) -> None:
        machinery = self._machinery
        tilts = machinery.bridge.type in ("double", "single") and not machinery.is_wrong_end(
            self._vehicle.side
        )
        on_leaf = tilts and not self.run.fate and self.run.nose_ft > 0
        if not on_leaf or self._angle < machinery.number("D5.wall_angle"):
            return
        if self.run.speed_mph:
            self._change(speed_mph=max(0, self.run.speed_mph - machinery.number("D5.slowing_mph")))
            self._tell("D5", f"slows to {self.run.speed_mph:g} mph on the {self._angle:g}° leaf.")
        # One that lies across the joint is held there (D14).
        if not self.run.speed_mph and self.run.nose_ft <= self._joints[-1]:
            text = f"stalls on the {self._angle:g}° leaf, and rolls back off it."
            self._tell("D5", text, "R")
            self._change(nose_ft=0.0, figures=f"{self._vehicle.name} {text}")

    def _enter(self) -> None:
        machinery, side = self._machinery, self._vehicle.side
        self._change(figures="")
        if machinery.barricades_down(self._traffic) and (
            points := machinery.barricade_points(self._traffic, side)
        ):
            self._tell("D6", f"rams the barricade ({points} damage points) at {self.run.speed_mph:g} mph.")
            self.smashed_barricade = True
        if self._angle:
            verdict = self._verdict(on_leaf=False)
            if verdict.result == "hits-leaf" or machinery.is_wrong_end(side):
                self._suffer(verdict, 0)
        if not is_wrecked(self.run) and not self._vehicle.hovercraft:
            loss, handling = machinery.rules.whole("D12.handling_lost"), self._vehicle.handling
            now = "" if handling is None else f", from {handling} to {handling - loss}"
            self._tell("D12", f"is on the grating, and loses {loss} handling class{now}.")

    def _reach_the_gap(self, start: float) -> None:
        edge = self._joints[-1] - self._machinery.slid_ft(self._angle)
        if not self._angle:
            if self.run.nose_ft - self._length >= edge:
                self._end("drives-over", "D1", "drives over while the bridge is joined.")
        elif (
            start - self._length / 2 >= self._joints[-1] - _DEAD_CENTRE_FT
            and self._machinery.bridge.type != "retracting"
        ):
            self._end("drives-over", "D14", "drives off the joint, and is over.")
        elif self.run.nose_ft > edge:
            self._suffer(self._verdict(on_leaf=True), edge)

    def _suffer(self, verdict: drawbridge.Verdict, edge: float) -> None:
        text = verdict.text
        if verdict.result in ("falls-short", "drops-through"):
            height = verdict.opening.height_ft if verdict.result == "falls-short" else 0
            text += (
                f" It goes {self._machinery.depths}{f', from {height:g} ft above the road' * bool(height)}."
            )
        slick = (
            min(self._traffic.slick, self._machinery.rules.whole("D12.weather_cap")) if verdict.hazard else 0
        )
        if slick:
            text += (
                f" Weather, oil or ice add {slick} on the grating, which makes it {verdict.hazard + slick}."
            )
        self._dice.note(verdict.rule, self._vehicle.name, text, mark=verdict.mark)
        fate: VehicleFate = "drives-off" if verdict.over and verdict.rule == "D10" else verdict.result
        self._change(fate=fate, figures=text, hazard=verdict.hazard + slick)
        if fate in ("jumps", "falls-short", "drives-off"):
            self._change(leap=Leap(self._angle, verdict.jump_ft, verdict.opening.gap_ft))
        if not verdict.over:
            self._change(nose_ft=edge, speed_mph=0)
        elif fate != "drives-over":
            # It is through the air within the turn, however little of its move was left.
            landing = edge + max(verdict.jump_ft, verdict.opening.gap_ft) + self._length
            self._change(nose_ft=max(self.run.nose_ft, landing))

    def _ground(self) -> None:
        if self.run.speed_mph:
            self._change(
                grounded=True,
                speed_mph=max(0, self.run.speed_mph - self._machinery.number("D13.slowing_mph")),
            )
            self._tell("D13", f"grounds on the grating, and slows to {self.run.speed_mph:g} mph.")
            skirts = self._machinery.rules.whole("D13.skirts")
            worn = (*self.run.skirts, *[0] * skirts)[:skirts]
            self._change(
                skirts=tuple(
                    old + self._damage("D13.skirt_damage", f"skirt {n}") for n, old in enumerate(worn, 1)
                )
            )
        if not self.run.speed_mph and self.run.nose_ft - self._length < self._machinery.span_ft:
            self._end("grounds-out", "D13", f"grounds out, {self.run.nose_ft:g} ft on to the bridge.")

    def _scrape(self, joint: float) -> None:
        self._tell("D14", "is over the joint as it opens, and is scraped.")
        self._change(
            scraped=True, underbody=self.run.underbody + self._damage("D14.underbody_damage", "the underbody")
        )
        if abs(self._middle - joint) <= _DEAD_CENTRE_FT:
            self._tell("D14", "is dead centre.")
        elif self._middle < joint:
            self._change(nose_ft=joint)
            self._tell("D14", "stays with the near side.")
        else:
            self._change(nose_ft=joint + self._length)
            if joint == self._joints[-1] and not self.run.fate:
                self._end(
                    "drives-over", "D14", "is scraped as the bridge opens, and stays with the far side."
                )

    def _stay_dead_centre(self, angle: float) -> None:
        gap, height = self._machinery.opening(angle)
        parted = gap if self._machinery.bridge.type == "double" else height
        if parted >= self._length:
            self._end(
                "drops-through", "D14", f"loses its hold at {parted:g} ft, and goes {self._machinery.depths}."
            )
            return
        damage = self._machinery.rules.whole("D14.damage_per_turn")
        self._change(underbody=self.run.underbody + damage)
        self._tell("D14", f"is still dead centre, and takes {damage} more to the underbody.")

    def _slide(self, angle: float) -> None:
        """Carry the vehicle with a retracting side, if it stands on that side alone (D11)."""
        machinery, nose = self._machinery, self.run.nose_ft
        centre, was, now = machinery.bridge.leaf_ft, machinery.slid_ft(self._angle), machinery.slid_ft(angle)
        tail = nose - self._length
        on_both_sides = self._length > 2 * now and tail <= centre - now and nose >= centre + now
        if nose <= 0 or tail >= machinery.span_ft or on_both_sides:
            return
        if self.run.fate in OVER or self._middle >= centre + max(was, _DEAD_CENTRE_FT):
            self._change(nose_ft=min(nose + now - was, machinery.span_ft + self._length))
            if not self.run.fate:
                self._end("drives-over", "D11", "is carried away by the far side.")
        elif self._middle <= centre - max(was, _DEAD_CENTRE_FT):
            self._change(nose_ft=max(0, nose - now + was))
        else:
            self._end(
                "drops-through", "D11", f"is left over the {2 * now:g} ft gap, and goes {machinery.depths}."
            )
            self._change(speed_mph=0)
