"""Go a direction, or follow a road or river, with no route to plan."""

import math
from collections.abc import Sequence

from fordwright.core.errors import InputError
from fordwright.geometry.bearings import Direction, degrees_off, hex_toward
from fordwright.geometry.lines import halfway, length_of
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import River, Road
from fordwright.model.positions import AtHex
from fordwright.network.graph.planner import locate, plan
from fordwright.network.graph.routes import Location, NoRoute, Objective, Route
from fordwright.play import actions
from fordwright.play.groups import party_now, prepared_party
from fordwright.play.travel.courses import location_of
from fordwright.play.travel.ground import hex_under, way_at
from fordwright.play.travel.halts import water_between
from fordwright.play.travel.leads import Lead, leads_from
from fordwright.play.travel.line_routes import LineWalker
from fordwright.rules.rulebook import Rulebook

_WITHIN_HEX = 0.65
_WELL_INSIDE = 0.45
_WIDEST_DEGREES = 60
"""On a route map, how far a way may point from the direction that was asked for."""
_ROUNDABOUT = 1.3
"""A planned route that is longer than its road by more than this has gone another way."""


class Explorer:
    """Moves a group with no planned route.

    Each move returns the campaign after one step, which may be waiting for a roll.
    """

    def __init__(self, campaign: Campaign, rules: Rulebook, group_id: str) -> None:
        self._campaign, self._rules, self._group_id = campaign, rules, group_id
        group = campaign.game.group(group_id) if campaign.game else None
        standing = group or prepared_party(campaign, group_id)
        if standing.at is None:
            raise InputError("The party is not on the map yet.", "Press K, and click where it is.")
        self._map = campaign.level(standing.level)
        self._party = party_now(campaign, group_id)
        self._here = location_of(group) if group else Location(self._map.locate(standing.at))
        self._believed = group.believed_at if group else None
        self._walker = LineWalker(self._map, campaign.season, rules, self._party)

    def leads(self) -> list[Lead]:
        """List what the group can follow, which is nothing if it is lost.

        With no grid, a river needs a boat.
        """
        leads = [] if self._believed else leads_from(self._map, self._here)
        return [lead for lead in leads if self._map.grid or not lead.by_boat or self._party.boat]

    def go(self, direction: Direction) -> Campaign:
        """Go to the next hex in a direction or, on a route map, along whatever leads that way."""
        if self._map.grid:
            return self._set_out(self._to_next_hex(direction), direction)
        off = {lead: degrees_off(direction, lead.line[0], lead.outlook) for lead in self.leads()}
        if not off or min(off.values()) > _WIDEST_DEGREES:
            ways = "; ".join(lead.words for lead in off)
            raise InputError(f"No way leads {direction} from here.", f"They can go {ways}." * bool(ways))
        return self.follow(min(off, key=off.__getitem__))

    def follow(self, lead: Lead) -> Campaign:
        route = self._along_river(lead) if isinstance(lead.along, River) else self._along_way(lead)
        return self._set_out(route, lead.words)

    def _set_out(self, route: Route, words: str) -> Campaign:
        return actions.set_out(
            self._campaign, self._rules, self._group_id, route, level=self._map.id, heading=words
        )

    def _plan(
        self, stops: Sequence[Location], by: Objective = "fastest", *, ways_only: bool = False
    ) -> Route | NoRoute:
        today = self._map, self._campaign.season, self._rules, self._party
        return plan(*today, (self._here, *stops), by, ways_only=ways_only)

    def _to_next_hex(self, direction: Direction) -> Route:
        map, here = self._map, self._here
        cell = hex_under(map, self._believed or here.point)
        target = hex_toward(map.layout, cell, direction)
        centre = map.layout.centre(target)
        if self._believed:
            return self._walker.route(Location(self._believed), (centre,), blind=True)
        if not (map.grid and map.grid.terrain_at(target)):
            raise InputError(f"The map ends to the {direction}.", "Choose another direction.")
        places = (map.locate(place.at) for place in map.places if not place.secret)
        on_way = way_at(map, here.point) != "none"
        usual = locate(map, AtHex(target), ways_only=on_way).point
        spots = (*places, usual) if math.dist(usual, centre) < _WELL_INSIDE else places
        goal = next((spot for spot in spots if hex_under(map, spot) == target), centre)
        centres = map.layout.centre(cell), centre
        objectives: tuple[Objective, ...] = ("fastest", "shortest")
        for by in objectives:
            found = self._plan([Location(goal)], by)
            if isinstance(found, NoRoute):
                ground = (each for each in found.obstacles if each.kind == "terrain")
                if blocked := next((it for it in ground if hex_under(map, it.line[-1]) == target), None):
                    raise InputError(blocked.reason, "Choose another direction.")
                break
            if all(_is_near(point, centres) for point in found.points):
                return found
            if water_between(map, here.bank or here.point, goal):
                break
        return self._walker.route(here, (goal,))

    def _along_way(self, lead: Lead) -> Route:
        here, line = self._here, lead.line
        joining = math.dist(here.point, line[0])
        stops = [Location(point) for point in (line[0], halfway(line)[0], line[-1])]
        on_it = joining < 1e-3
        found = self._plan(stops[on_it:], ways_only=on_it)
        route = found.open_route if isinstance(found, NoRoute) else found
        if route and length_of(route.points) <= _ROUNDABOUT * length_of(line) + 2 * joining:
            return route
        # The planner has gone round what is in the way, where they would walk up to it.
        if isinstance(lead.along, Road):
            direct = self._walker.route(here, line, lead.along.road_class)
            if direct.passages:
                return direct
        why = found.message if isinstance(found, NoRoute) else "That way is barred."
        raise InputError(why, "Plan a route to go round.")

    def _along_river(self, lead: Lead) -> Route:
        if self._party.boat and lead.by_boat:
            stops = [Location(point, afloat=True) for point in (halfway(lead.by_boat)[0], lead.by_boat[-1])]
            found = self._plan(stops)
            route = found.open_route if isinstance(found, NoRoute) else found
            if route and route.by_water:
                return route
        if self._here.afloat or not self._map.grid:
            raise InputError(f"The boat can't go {lead.words} from here.", "Choose another way.")
        return self._walker.route(self._here, lead.line)


def _is_near(point: Point, centres: Sequence[Point]) -> bool:
    return any(math.dist(point, centre) <= _WITHIN_HEX for centre in centres)
