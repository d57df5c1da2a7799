"""What will become of a vehicle at a drawbridge, found by playing the same turns without dice."""

import itertools
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from fordwright.model.closeups import DrawbridgeTraffic, Run, Vehicle
from fordwright.play.closeups.drawbridge.driving import OVER, run_of
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.drawbridge.traffic import played_out, with_lever_pulled
from fordwright.rules.dice import Dice, RollRequest


class _Unrolled(Dice):
    """Dice for forecasts, which need no real roll: only damage is rolled, and it decides nobody's fate."""

    def roll(self, request: RollRequest) -> int:
        return 0


def forecast(machinery: Machinery, traffic: DrawbridgeTraffic, vehicle: Vehicle) -> tuple[Run, int]:
    """Predict how a vehicle's run ends, and in which turn, if nobody touches the lever or pedals again."""
    run = run_of(vehicle)
    stride = run.speed_mph * machinery.number("D1.ft_per_second_per_mph")
    approach = int(max(0, -run.nose_ft) // stride) if stride and not run.fate else 0
    traffic = _waited(machinery, replace(traffic, vehicles=()), approach)
    vehicle = replace(vehicle, run=replace(run, nose_ft=run.nose_ft + approach * stride))
    end = played_out(machinery, replace(traffic, vehicles=(vehicle,)), _Unrolled())
    return run_of(end.vehicles[0]), end.turn - 1


def after_the_pull(machinery: Machinery, vehicle: Vehicle, speed_mph: float, distance_ft: float) -> Run:
    """Predict a vehicle's fate, given its speed and distance as the lever is pulled.

    A stuck bridge stays as it is.
    """
    traffic = (
        with_lever_pulled(machinery, DrawbridgeTraffic(angle=0))
        if machinery.attended
        else DrawbridgeTraffic()
    )
    return forecast(
        machinery, traffic, replace(vehicle, speed_mph=speed_mph, distance_ft=distance_ft, run=None)
    )[0]


def speeds_that_get_over(
    machinery: Machinery, vehicle: Vehicle, distance_ft: float, speeds: Iterable[int]
) -> list[tuple[int, int]]:
    """The slowest and fastest of each unbroken run of good speeds."""
    runs = itertools.groupby(
        speeds, lambda speed: after_the_pull(machinery, vehicle, speed, distance_ft).fate in OVER
    )
    good = [list(speeds) for over, speeds in runs if over]
    return [(speeds[0], speeds[-1]) for speeds in good]


@lru_cache(maxsize=512)
def _waited(machinery: Machinery, traffic: DrawbridgeTraffic, turns: int) -> DrawbridgeTraffic:
    """The bridge alone, so many turns on."""
    until = traffic.turn + turns
    while traffic.turn < until and not machinery.is_still(traffic):
        traffic = machinery.next_turn(traffic)
    return replace(traffic, turn=until)
