"""The hours of a day's march (T1) and its watches (J1)."""

import math
from functools import lru_cache

from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.rules.rulebook import Rulebook

INSTANT = 1 / 3600
"""The clock counts no less than a second."""


@lru_cache(maxsize=4)
def morning(rules: Rulebook) -> float:
    return float(rules.number("T1.start_hour"))


@lru_cache(maxsize=4)
def dusk(rules: Rulebook) -> float:
    """The hour at which a day's march ends."""
    return min(morning(rules) + float(rules.number("T1.hours_per_day")), HOURS_IN_DAY)


def after_marching(rules: Rulebook, time: Time, hours: float) -> Time:
    """The time after so many hours on the move, with a camp at every dusk."""
    if hours <= INSTANT:
        return time
    start, full_day = morning(rules), dusk(rules) - morning(rules)
    time = max(time, Time(time.day, start))
    left = hours - max(dusk(rules) - time.hour, 0)
    if left <= INSTANT:
        return time.after(hours)
    whole_days = math.ceil((left - INSTANT) / full_day) - 1
    return Time(time.day + 1 + whole_days, start).after(left - whole_days * full_day)


def watch_at(rules: Rulebook, time: Time) -> int:
    """The number of the watch that a time lies in. Watch 0 begins on the morning of day 1."""
    return math.floor((time.since(Time(1, morning(rules))) + INSTANT / 2) / rules.travel.watch_hours)


def next_watch(rules: Rulebook, time: Time) -> Time:
    """When the watch after this one begins."""
    return Time(1, morning(rules)).after((watch_at(rules, time) + 1) * rules.travel.watch_hours)
