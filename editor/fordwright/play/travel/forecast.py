"""What a route will take: its days, rations and nights, and the exact chance of a quiet trip (J5)."""

import bisect
import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from fordwright.core.frozen import FrozenMap
from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.journey import DayRecord
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.graph.routes import Route, RoutePoint
from fordwright.network.graph.timing import departure, travelling_group
from fordwright.play.limits import MOST_DAYS
from fordwright.play.travel.courses import course_along, location_at
from fordwright.play.travel.ground import area_at, ground_on, hex_entries
from fordwright.rules.encounter_odds import Happening, deciding_hooks, p_quiet
from fordwright.rules.events import Occasion, rations_a_day
from fordwright.rules.journey_specs import EventName
from fordwright.rules.marching import INSTANT, dusk, morning, next_watch, watch_at
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Forecast:
    days: int
    """On which the party is travelling."""
    rations: float
    p_quiet: Fraction
    nights: tuple[RoutePoint, ...]
    """Where each camp is made."""
    arrives: Time


def forecast(campaign: Campaign, rules: Rulebook, party: Party, route: Route) -> Forecast:
    """Forecast a route for a party that sets out now, camps at every dusk and loses no time.

    A route too long to be played has its days reckoned from its hours, and its nights and odds cut short.
    """
    trip = _Timeline(campaign, rules, party, route)
    trip.run()
    days = trip.time.day - trip.first_day + bool(trip.time.hour) if trip.first_day else 0
    days += math.ceil((route.waypoints[-1].hours - trip.progress) / (dusk(rules) - morning(rules)) - 1e-6)
    quiet = p_quiet(rules, party, trip.counters, trip.happenings)
    return Forecast(days, days * rations_a_day(rules, party), quiet, tuple(trip.nights), trip.time)


class _Timeline:
    """Follows the clock along a route as `days` and `walking` do, but only lists the events."""

    def __init__(self, campaign: Campaign, rules: Rulebook, party: Party, route: Route) -> None:
        self._campaign, self._rules, self._route = campaign, rules, route
        self._course = course_along(route)
        self._wanted = {hook.on for hook in deciding_hooks(rules)}
        self._entries = [
            entry
            for level, start, end, _ in (route.stretches if {"hex", "region"} & self._wanted else ())
            for entry in hex_entries(
                campaign.level(level), replace(self._course, points=self._course.points[start : end + 1])
            )
        ]
        self.time = departure(campaign, rules, party)
        group = travelling_group(campaign, party)
        today = group.today if group and group.today else DayRecord(day=0)
        self._done = {(today.day, event) for event in today.done}
        self._marched, self._watch = {today.day: today.marched}, today.watch
        self.counters = group.counters if group else FrozenMap()
        self.progress, self.first_day = 0.0, 0
        self.happenings: list[Happening] = []
        self.nights: list[RoutePoint] = []

    @property
    def _map(self) -> Map:
        begun = (it for it in self._route.stretches if self._course.points[it.start].hours <= self.progress)
        return self._campaign.level(max(begun, key=lambda it: it.start).level)

    def run(self) -> None:
        for passage in self._route.passages:
            self._march_to(self._course.points[passage.start].hours)
            self._happen("crossing")
            self.first_day = self.first_day or (self.time.day if passage.delay else 0)
            self._wait_until(self.time.after(min(passage.delay, MOST_DAYS * 24)))
        self._march_to(self._course.points[-1].hours)
        self._happen("arrive")

    def _march_to(self, goal: float) -> None:
        rules = self._rules
        while goal - self.progress > INSTANT and len(self.nights) < MOST_DAYS:
            day, hour = self.time
            if dusk(rules) - hour <= INSTANT or (day, "camp") in self._done:
                self._end_day()
                self._wait_until(Time(day + 1, morning(rules)))
            elif hour < morning(rules):
                self._wait_until(Time(day, morning(rules)))
            else:
                self.first_day = self.first_day or day
                self._once("day", marching=True)
                self._stretch(goal)

    def _stretch(self, goal: float) -> None:
        rules, before = self._rules, self.progress
        index = bisect.bisect_right(self._entries, before)
        end = min([goal, *self._entries[index : index + 1]])
        hours = min(end - before, dusk(rules) - self.time.hour, self._next_watch().since(self.time))
        self._start_watch(marching=True)
        self.progress = end if end - before - hours <= INSTANT else round(before + hours, 9)
        self._marched[self.time.day] = self._marched.get(self.time.day, 0) + hours
        self._wait_until(self.time.after(hours))
        if self._entries:
            last = len(self._course.points) - 1
            old, new = (
                area_at(self._map, location_at(self._course, it, last).point)
                for it in (before, self.progress)
            )
            if old[0] != new[0]:
                self._happen("hex")
            if set(new[1]) - set(old[1]):
                self._happen("region")

    def _wait_until(self, time: Time) -> None:
        while self.time < time:
            self._start_watch(marching=False)
            midnight = Time(self.time.day + 1, 0)
            evening = Time(self.time.day, 0).after(dusk(self._rules))
            stop = min([time, midnight, self._next_watch(), *[evening] * (self.time < evening)])
            if stop == midnight:
                self._end_day()
            self.time = stop

    def _next_watch(self) -> Time:
        return next_watch(self._rules, self.time) if "watch" in self._wanted else Time(self.time.day + 2, 0)

    def _start_watch(self, *, marching: bool) -> None:
        if "watch" in self._wanted and (watch := watch_at(self._rules, self.time)) != self._watch:
            self._watch = watch
            self._happen("watch", marching=marching)

    def _end_day(self) -> None:
        if self._once("camp", marching=False):
            self.nights.append(self._route.after(self.progress))

    def _once(self, event: Literal["day", "camp"], *, marching: bool) -> bool:
        if is_new := (self.time.day, event) not in self._done:
            self._done.add((self.time.day, event))
            self._happen(event, marching=marching)
        return is_new

    def _happen(self, event: EventName, *, marching: bool = True) -> None:
        if event in self._wanted or (event == "camp" and self._wanted):
            now = self._campaign.game.now if self._campaign.game else None
            weather = now.weather if now and now.time.day == self.time.day else None
            ground = ground_on(self._map, self._rules, self._course, self.progress)
            marched = self._marched.get(self.time.day, 0)
            at = Occasion(self.time, self._campaign.season, weather or "clear", ground, marching, marched)
            self.happenings.append(Happening(event, at, weather is not None))
