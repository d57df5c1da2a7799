"""Which groups stand at a crossing, and on which of its banks."""

import math

from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.campaign import Campaign
from fordwright.model.closeups import Side
from fordwright.model.features import Crossing
from fordwright.model.game import Game, Group
from fordwright.model.map import Map
from fordwright.network.graph.routes import Location
from fordwright.network.sites.headings import way_heading
from fordwright.network.sites.survey import survey
from fordwright.play.groups import groups_on
from fordwright.play.travel.halts import halt_reached, waterside_at

_AT_CROSSING = 0.05
"""In map units."""


def groups_at(campaign: Campaign, level: str, crossing: Crossing) -> list[Group]:
    groups = [group for group in groups_on(campaign) if group.level == level]
    map = campaign.level(level)
    return [group for group in groups if _is_at(map, campaign.game or Game(), crossing, group)]


def bank_of(map: Map, crossing: Crossing, group: Group) -> Side:
    """The left bank is at the start of the crossing's build. A group on neither counts as on it."""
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
    placement = survey(map).placements[crossing.id]
    ends = (placement.point, *placement.line[:1], *placement.line[-1:])
    if any(math.dist(end, group.at) <= _AT_CROSSING for end in ends):
        return True
    halt = halt_reached(game, group)
    return halt is not None and any(
        each.id == crossing.id for each in waterside_at(map, halt.at, halt.id).crossings
    )
