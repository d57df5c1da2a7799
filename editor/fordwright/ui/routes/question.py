"""What the planner asks in the background. Nothing here touches the window."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from fordwright.core.errors import InputError
from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.game import Weather
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.positions import Position
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import Location, NoRoute, Objective, Route
from fordwright.network.graph.timing import timed
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.routes.over_links import plan_over_links

Answer: TypeAlias = dict[Objective, Route] | NoRoute


class RouteQuestion(NamedTuple):
    """All that a plan depends on, so equal questions have equal answers."""

    map: Map
    season: Season
    rules: Rulebook
    party: Party
    stops: tuple[Position | Location, ...]
    ways_only: bool
    only: Objective | None
    setting_out: tuple[Time, Weather | None] | None = None
    """None unless some crossing goes by the clock, so that time passing asks no new question."""
    whole: tuple[Campaign, tuple[LevelStop, ...]] | None = None
    """Set if the route may leave `map`. Then these are the stops, and `stops` has only those on it."""

    def answer(self) -> Answer:
        found = self._planned()
        if self.whole:
            return found
        if isinstance(found, NoRoute):
            found = replace(found, level=self.map.id)
        if isinstance(found, NoRoute) or not (when := self.setting_out):
            return found
        return {by: timed(self.rules, self.party, route, *when) for by, route in found.items()}

    def _planned(self) -> Answer:
        from fordwright.network.graph.planner import (
            plan,
            plan_all,  # Kept out of start-up, and off the UI thread.
        )

        try:
            if self.whole:
                return plan_over_links(*self.whole, self.rules, self.party, self.only, self.ways_only)
            if self.only is None:
                return plan_all(*self[:5], ways_only=self.ways_only)
            found = plan(*self[:5], self.only, ways_only=self.ways_only)
            return found if isinstance(found, NoRoute) else {self.only: found}
        except InputError as error:
            return NoRoute(str(error), ())

    def alternatives(self) -> list[Route]:
        from fordwright.network.questions.alternatives import routes_by_road

        if self.whole and len(self.whole[1]) != len(self.stops):
            return []
        try:
            return routes_by_road(*self[:5])
        except InputError:
            return []


def build_graph(map: Map, season: Season, rules: Rulebook, party: Party) -> None:
    """Have the route graph ready for the first question."""
    from fordwright.network.graph.planner import warm_up

    # Planning says what is wrong, if it comes to that.
    with suppress(InputError):
        warm_up(map, season, rules, party)
