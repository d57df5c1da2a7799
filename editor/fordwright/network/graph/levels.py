"""Plans a route through a campaign, over the links between its levels.

Each level has its own graph and path finder. Dijkstra's search runs over the links, and asks the level that
a link leads to for the best way on, to each of its other links and to the stop.
"""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fordwright.model.campaign import Campaign
from fordwright.model.party import Party
from fordwright.model.positions import AtPlace
from fordwright.network.graph.costs import EdgeCosts, costs_of, starting_at
from fordwright.network.graph.links import LinkEdge, first_map_units, link_edges
from fordwright.network.graph.planner import LevelStop, describe_stop, locate, plan
from fordwright.network.graph.route_builder import trace
from fordwright.network.graph.routes import NoRoute, Objective, Route, RouteCrossing, RoutePoint, Stretch
from fordwright.network.graph.search import Arrival, Leg, Merit, arrivals_at
from fordwright.network.graph.snapping import SnappedStop, snap_to_graph
from fordwright.network.graph.timing import departure, timed
from fordwright.rules.rulebook import Rulebook


class _Visit(NamedTuple):
    """A stay on one level."""

    level: str
    entered_by: LinkEdge | None
    legs: tuple[Leg, ...] = ()


class _Progress(NamedTuple):
    """How a party has come to some banks of one spot."""

    merit: Merit
    """A length is in the first map's unit."""
    weight: float
    snaps: Sequence[SnappedStop]
    visits: tuple[_Visit, ...]

    @property
    def rank(self) -> tuple[Merit, float]:
        return round(self.merit, 7) if isinstance(self.merit, float) else self.merit, self.weight


def plan_campaign(
    campaign: Campaign,
    rules: Rulebook,
    party: Party,
    stops: Sequence[LevelStop],
    by: Objective = "fastest",
    *,
    ways_only: bool = False,
) -> Route | NoRoute:
    """Plan a route through stops on any levels. Distances are in the first map's unit."""
    level, start = stops[0]
    party = starting_at(rules, party, level, locate(campaign.level(level), start, ways_only=ways_only))
    route = _CampaignPlanner(campaign, rules, party, by, ways_only).plan(stops)
    if isinstance(route, NoRoute):
        return route
    weather = campaign.game.now.weather if campaign.game else None
    return timed(rules, party, route, departure(campaign, rules, party), weather)


class _CampaignPlanner:
    def __init__(
        self, campaign: Campaign, rules: Rulebook, party: Party, by: Objective, ways_only: bool
    ) -> None:
        self._campaign, self._rules, self._party = campaign, rules, party
        self._by, self._ways_only = by, ways_only
        self._links = link_edges(campaign)
        self._known: dict[str, EdgeCosts] = {}

    def plan(self, stops: Sequence[LevelStop]) -> Route | NoRoute:
        level = stops[0].level
        one_level = all(stop.level == level for stop in stops)
        if one_level and all(link.start.level != level for link in self._links):
            found = self._plan_on_level(stops)
            return found if isinstance(found, NoRoute) else self._joined([(_Visit(level, None), found)])
        starts = (Arrival.at_start(snap, self._by) for snap in self._snaps(stops[0]))
        reached = [_Progress(one.merit, 0, [one.snap], (_Visit(level, None),)) for one in starts]
        for start, end in itertools.pairwise(stops):
            reached = self._search(reached, end)
            if not reached:
                alone = self._plan_on_level(stops) if one_level else None
                return alone if isinstance(alone, NoRoute) else self._explain(start, end)
        visits = min(reached, key=lambda one: one.rank).visits
        return self._joined([(visit, trace(self._costs(visit.level), visit.legs)) for visit in visits])

    def _plan_on_level(self, stops: Sequence[LevelStop]) -> Route | NoRoute:
        map, season = self._campaign.level(stops[0].level), self._campaign.season
        spots = [one.stop for one in stops]
        found = plan(map, season, self._rules, self._party, spots, self._by, ways_only=self._ways_only)
        return replace(found, level=map.id) if isinstance(found, NoRoute) else found

    def _costs(self, level: str) -> EdgeCosts:
        if level not in self._known:
            map, season = self._campaign.level(level), self._campaign.season
            self._known[level] = costs_of(map, season, self._rules, self._party, ways_only=self._ways_only)
        return self._known[level]

    def _snaps(self, stop: LevelStop) -> list[SnappedStop]:
        location = locate(self._campaign.level(stop.level), stop.stop, ways_only=self._ways_only)
        return snap_to_graph(self._costs(stop.level), location)

    def _search(self, starts: list[_Progress], end: LevelStop) -> list[_Progress]:
        """The best progress to each bank of the next stop that can be reached."""
        banks, order = self._snaps(end), itertools.count()
        queue: list[tuple[object, int, LinkEdge | None, _Progress]] = []
        for start in starts:
            heapq.heappush(queue, (start.rank, next(order), None, start))
        taken: set[LinkEdge] = set()
        best: dict[SnappedStop, _Progress] = {}
        while queue:
            _, _, entered_by, here = heapq.heappop(queue)
            if len(best) == len(banks) and all(one.rank <= here.rank for one in best.values()):
                break
            if entered_by in taken:
                continue
            taken.update([entered_by] if entered_by else ())
            level = here.visits[-1].level
            # Straight back up a link would be a way to change bank at a place on a river.
            exits = {
                link: self._snaps(_at(link.start.level, link.start.id))
                for link in self._links
                if link.start.level == level and link not in taken and not link.undoes(entered_by)
            }
            goals = banks if level == end.level else []
            for there in self._onward(here, [*goals, *itertools.chain(*exits.values())]):
                (snap,) = there.snaps
                if snap in goals and (snap not in best or there.rank < best[snap].rank):
                    best[snap] = there
                for link in (link for link, snaps in exits.items() if snap in snaps):
                    beyond = self._through(there, link)
                    heapq.heappush(queue, (beyond.rank, next(order), link, beyond))
        return list(best.values())

    def _onward(self, here: _Progress, ends: Sequence[SnappedStop]) -> Iterator[_Progress]:
        """The best way to each of some spots on the same level."""
        *earlier, visit = here.visits
        ratio = first_map_units(self._campaign, visit.level) if self._by == "shortest" else 1
        starts = [Arrival(snap, here.merit / ratio, here.weight, visit.legs) for snap in here.snaps]
        for one in arrivals_at(self._costs(visit.level), starts, ends, self._by) if ends else ():
            visits = (*earlier, visit._replace(legs=one.legs))
            yield _Progress(one.merit * ratio, one.weight, [one.snap], visits)

    def _through(self, here: _Progress, link: LinkEdge) -> _Progress:
        snaps, visits = self._snaps(_at(*link.end)), (*here.visits, _Visit(link.end.level, link))
        return _Progress(here.merit, here.weight + link.hours, snaps, visits)

    def _joined(self, parts: Sequence[tuple[_Visit, Route]]) -> Route:
        """One route from the routes on each level."""
        waypoints, passages = list[RoutePoint](), list[RouteCrossing]()
        stops, stretches, distance, hours = [0], list[Stretch](), 0.0, 0.0
        for number, (visit, route) in enumerate(parts, 1):
            first, ratio = len(waypoints), first_map_units(self._campaign, visit.level)
            hours += visit.entered_by.hours if visit.entered_by else 0
            waypoints += (
                one._replace(distance=distance + one.distance * ratio, hours=hours + one.hours)
                for one in route.waypoints
            )
            passages += (replace(one, start=first + one.start, end=first + one.end) for one in route.passages)
            stops += (first + stop for stop in route.stops[1 : None if number == len(parts) else -1])
            link = visit.entered_by.id if visit.entered_by else None
            stretches.append(Stretch(visit.level, first, len(waypoints) - 1, link))
            distance, hours = waypoints[-1].distance, waypoints[-1].hours
        return Route(tuple(waypoints), tuple(passages), tuple(stops), tuple(stretches))

    def _explain(self, start: LevelStop, end: LevelStop) -> NoRoute:
        """Say what is in the way along the fewest links, or that no links lead there."""
        names = [describe_stop(self._campaign, stop) for stop in (start, end)]
        heading = f"There is no route from {names[0]} to {names[1]}."
        chains: dict[str, list[LinkEdge]] = {start.level: []}
        for _ in self._campaign.levels:
            for link in (link for link in self._links if link.start.level in chains):
                chains.setdefault(link.end.level, [*chains[link.start.level], link])
        if end.level not in chains:
            chutes = (one for one in self._links if one.end.level in chains and one.start.level not in chains)
            reasons = [f"The link {one.title} goes only the other way." for one in chutes]
            return NoRoute(" ".join((heading, *(reasons or ["No link joins their levels."]))), ())
        spots = [start, *(_at(*one) for link in chains[end.level] for one in (link.start, link.end)), end]
        for ends in zip(spots[::2], spots[1::2], strict=True):
            if isinstance(found := self._plan_on_level(ends), NoRoute):
                message = found.message if len(spots) == 2 else f"{heading} {found.message}"
                return replace(found, message=message, open_route=None)
        return NoRoute(f"{heading} The party can't leave the bank that it comes to at {names[0]}.", ())


def _at(level: str, place: str) -> LevelStop:
    return LevelStop(level, AtPlace(place))
