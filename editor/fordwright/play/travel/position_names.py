"""Names a group's position and destination for the journal, using only what the players know."""

import math

from fordwright.geometry.points import Point
from fordwright.model.features import Place
from fordwright.model.game import Course
from fordwright.model.map import Map
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext
from fordwright.play.travel.ground import hex_number_under, place_near
from fordwright.play.views.known_levels import known_levels
from fordwright.play.views.redaction import players_see

_AT_PLACE = 0.05


def destination_names(context: StepContext, course: Course) -> tuple[str, str]:
    """Return a destination's true name, and the name that players get from their own map."""
    last, origin, believed = (
        context.game.courses_from(course)[-1],
        course.points[0],
        believed_position(context),
    )
    end = last.points[-1].point
    aim = Point(end.x + believed.x - origin.x, end.y + believed.y - origin.y) if last is course else end
    with context.on(last.level) as map:
        goal = place_near(map, end)
        known = (
            _known_name(context, aim) if map.id in known_levels(context.campaign, context.now.groups) else ""
        )
    return course.destination or (title_of(map, goal) if goal else known), known


def _places_at(map: Map, point: Point) -> list[Place]:
    return [place for place in map.places if math.dist(map.locate(place.at), point) <= _AT_PLACE]


def known_place(context: StepContext, point: Point) -> Place | None:
    map = context.remembered
    known = (
        place
        for place in _places_at(map, point)
        if not place.secret and (place.rumoured or players_see(map, place))
    )
    return min(known, key=lambda place: place.name == "", default=None)


def known_crossing_name(context: StepContext, at: Point) -> str:
    """The name of one that ends at the spot, if players know of it and of no place there."""
    if context.group.believed_at is not None or known_place(context, at):
        return ""
    map = context.remembered
    placements = survey(map).placements
    for crossing in map.crossings:
        placement = placements[crossing.id]
        ends = (placement.point, *placement.line[:1], *placement.line[-1:])
        there = any(math.dist(end, at) <= _AT_PLACE for end in ends)
        if there and crossing.name and players_see(map, crossing):
            return crossing.name
    return ""


def believed_position(context: StepContext) -> Point:
    return context.group.believed_at or context.group.at


def position_name(context: StepContext) -> str:
    return _known_name(context, believed_position(context))


def _known_name(context: StepContext, point: Point) -> str:
    """What players would call the spot."""
    if place := known_place(context, point):
        return title_of(context.map, place)
    return f"hex {hex_number_under(context.map, point)}" if context.map.grid else ""
