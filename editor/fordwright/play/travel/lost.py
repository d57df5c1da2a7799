"""Getting lost, straying, and being found again (J4)."""

import math
from dataclasses import replace

from fordwright.geometry.points import Point
from fordwright.model.game import Group
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext
from fordwright.play.groups import group_title
from fordwright.play.travel.ground import ground_at, hex_under, mph_on, place_near, way_at
from fordwright.play.travel.halts import water_between
from fordwright.play.views.fog import in_view
from fordwright.play.views.redaction import players_see
from fordwright.rules.dice import Band, RollRequest
from fordwright.rules.notation import DiceSpec, TotalRange

STRIDE = 0.1
"""How far a lost party goes, in map units, between looks for something that it knows."""

_VEER = RollRequest(
    DiceSpec(1, 6), "", "the way they veer", "J4", (Band(TotalRange(1, 3), "left"),), "right", secret=True
)
_HEX_SIDE = math.radians(60)
_IN_SIGHT_OF_PLACE = 0.3
_STILL_THERE = 0.05


def lose(context: StepContext, group_id: str) -> None:
    """Make a group lost. With no GM, or no open country to stray in, it loses the day instead of veering."""
    group = context.find_group(group_id)
    course = context.game.course_of(group)
    group = replace(group, believed_at=group.believed_at or group.at, veer=None)
    if context.map.grid and not (course and course.unattended):
        group = replace(group, veer="left" if context.dice.test(_VEER) else "right")
        title = group_title(context.campaign, group)
        context.say(f"{title}: lost, and veering to the {group.veer}.", "outcome", "J4", secret=True)
    context.put(group)


def find(context: StepContext, group_id: str, how: str = "") -> None:
    """Let a lost group learn where it is. If it has strayed, its route is no use to it any more."""
    group = context.find_group(group_id)
    if group.believed_at is None:
        return
    if math.dist(group.at, group.believed_at) <= _STILL_THERE:
        context.put(replace(group, believed_at=None, veer=None))
        text = f"{group_title(context.campaign, group)}: no longer lost, and never strayed. {how}"
        context.say(text.rstrip(), "outcome", "J4", secret=True)
        return
    context.put(replace(group, believed_at=None, veer=None, course=None, progress=0, halts_passed=0))
    context.walk([group.at])
    cells = (hex_under(context.map, point) for point in (group.at, group.believed_at))
    really, believed = map(context.map.style.hex_number, cells)
    where = f"They are in hex {really}" + (f", not {believed}." if believed != really else ".")
    context.say(f"{group_title(context.campaign, group)}: they have been lost. {how}{where}", "heading", "J4")


def veered(group: Group, start: Point, end: Point) -> Point:
    """Where a lost group really gets to, when it means to go from `start` to `end`."""
    dx, dy = end.x - start.x, end.y - start.y
    turn = -_HEX_SIDE if group.veer == "left" else _HEX_SIDE
    cos, sin = math.cos(turn), math.sin(turn)
    return _moved(group.at, dx * cos - dy * sin, dx * sin + dy * cos)


def stray(context: StepContext, start: Point, end: Point) -> str:
    """Move a lost group, which means to go from `start` to `end`. Return what it comes upon, if anything."""
    group, map = context.group, context.map
    assert group.believed_at
    dx, dy = end.x - start.x, end.y - start.y
    true, believed = veered(group, start, end), _moved(group.believed_at, dx, dy)
    if true == group.at:
        return ""
    if water_between(map, group.bank or group.at, true):
        return "They come to a river. "
    on_map = map.grid and map.grid.terrain_at(hex_under(map, true))
    if not on_map or not mph_on(map, context.rules, context.party, ground_at(map, context.rules, true)):
        return "The way ahead is impassable. "
    context.walk([group.at, true], [group.believed_at, believed])
    context.put(replace(group, at=true, bank=None, believed_at=believed))
    place = place_near(map, true, _IN_SIGHT_OF_PLACE)
    if place and place != place_near(map, group.at, _IN_SIGHT_OF_PLACE) and players_see(map, place):
        return f"They come upon {title_of(map, place)}. "
    on_way, was_on_way = (way_at(map, point, STRIDE * 0.6) != "none" for point in (true, group.at))
    return "They come upon a way that they know. " if on_way and not was_on_way and in_view(map, true) else ""


def _moved(point: Point, dx: float, dy: float) -> Point:
    return Point(round(point.x + dx, 6) + 0.0, round(point.y + dy, 6) + 0.0)
