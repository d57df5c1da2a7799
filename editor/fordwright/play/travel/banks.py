"""Which groups stand at a crossing, and on which of its banks."""

import math

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.campaign import Campaign
from fordwright.model.closeups import Side
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.game import Game, Group
from fordwright.model.map import Map
from fordwright.network.graph.routes import Location
from fordwright.network.sites.headings import way_heading
from fordwright.network.sites.records import Placement
from fordwright.network.sites.survey import survey
from fordwright.play.groups import groups_on
from fordwright.play.travel.halts import halt_reached, waterside_at

_AT_CROSSING = 0.05
"""In map units."""


def groups_at(campaign: Campaign, level: str, crossing: Crossing) -> list[Group]:
    groups = [group for group in groups_on(campaign) if group.level == level]
    map = campaign.level(level)
    return [group for group in groups if _is_at(map, campaign.game or Game(), crossing, group)]


def crossings_at(campaign: Campaign, group: Group) -> list[Crossing]:
    """List the crossings that a group has halted at, or stands at either end of."""
    map = campaign.level(group.level)
    placements, halted = survey(map).placements, _halted_at(map, campaign.game or Game(), group)
    real = (crossing for crossing in map.crossings if crossing.kind != NOTHING)
    return [each for each in real if each.id in halted or _stands_by(placements[each.id], group)]


def crossing_here(campaign: Campaign, group: Group, crossing_id: str) -> Crossing:
    for crossing in crossings_at(campaign, group):
        if crossing.id == crossing_id:
            return crossing
    raise InputError(f"They are not at {quoted(crossing_id)}.", "Bring them to one of its ends.")


def bank_of(map: Map, crossing: Crossing, group: Group) -> Side:
    """Return a group's bank. The left is at the start of the build, and a group on neither counts as left."""
    here, left, right = group.bank or group.at, *(spot_on(map, crossing, side) for side in ("left", "right"))
    nearer = math.dist(here, left.bank or left.point) - math.dist(here, right.bank or right.point)
    return "right" if nearer > ON_LINE / 100 else "left"


def spot_on(map: Map, crossing: Crossing, side: str) -> Location:
    """Where a group stands at one end of a crossing."""
    placement = survey(map).placements[crossing.id]
    heading = math.radians(way_heading(map, crossing, placement) + 180 * (side == "left"))
    x, y = math.cos(heading), math.sin(heading)
    if line := placement.line:
        return Location(max(line[0], line[-1], key=lambda end: end.x * x + end.y * y))
    middle, step = placement.point, ON_LINE / 2
    return Location(middle, Point(round(middle.x + x * step, 6), round(middle.y + y * step, 6)))


def _is_at(map: Map, game: Game, crossing: Crossing, group: Group) -> bool:
    return _stands_by(survey(map).placements[crossing.id], group) or crossing.id in _halted_at(
        map, game, group
    )


def _stands_by(placement: Placement, group: Group) -> bool:
    if math.dist(placement.point, group.at) <= _AT_CROSSING:
        return True
    line = placement.line
    return bool(line) and min(math.dist(line[0], group.at), math.dist(line[-1], group.at)) <= _AT_CROSSING


def _halted_at(map: Map, game: Game, group: Group) -> set[str]:
    halt = halt_reached(game, group)
    return {each.id for each in waterside_at(map, halt.at, halt.id).crossings} if halt else set()
