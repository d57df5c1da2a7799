"""The built-in names that formulas can read of the time, the ground and the party."""

import math
from fractions import Fraction
from typing import get_args

from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.features import RoadClass
from fordwright.model.game import Weather
from fordwright.model.terrain import STANDARD_TERRAIN
from fordwright.rules.effects import CLOCK, LOST, RATIONS, SPENT, WEATHER
from fordwright.rules.formulas import Formula

WAYS = (*get_args(RoadClass), "river", "none")

_NOW = Formula.applying(
    "number",
    lambda clock, spent: clock + spent / 60 if spent else clock,
    Formula.variable(CLOCK, "number"),
    Formula.applying("number", Fraction, Formula.variable(SPENT, "number")),
)

CLOCK_NAMES = {
    "hour": Formula.applying("number", lambda now: now % HOURS_IN_DAY, _NOW),
    "day": Formula.applying("number", lambda now: math.floor(now / HOURS_IN_DAY) + 1, _NOW),
}
TIME_NAMES = {**CLOCK_NAMES, "weather": Formula.variable(WEATHER, "word", get_args(Weather))}
GROUND_NAMES = {
    "terrain": Formula.variable("@terrain", "word", STANDARD_TERRAIN),
    "way": Formula.variable("@way", "word", WAYS),
}
HEADCOUNT_NAMES = {
    "people": Formula.variable("@people", "number"),
    "party_size": Formula.variable("party_size", "number"),
}
EVENT_NAMES = {
    **TIME_NAMES,
    **GROUND_NAMES,
    **HEADCOUNT_NAMES,
    **{name: Formula.variable(f"@{name}", "word") for name in ("party", "region", "place")},
    **{name: Formula.variable(f"@{name}", "condition") for name in ("night", "marching", "guide", "afloat")},
    **{name: Formula.variable(f"@{name}", "number") for name in ("marched", "forced", "days_passed")},
    "rations": Formula.variable(RATIONS, "number"),
    "lost": Formula.variable(LOST, "condition"),
}
