"""A group's boat in play: launching and landing, and getting, leaving and losing one (W3, W4)."""

import math
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import capitalised, choose
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Box, Point
from fordwright.model.campaign import Campaign
from fordwright.model.commands import GetBoat, LeaveBoat, LoseBoat, TakeBoat
from fordwright.model.game import BoatState, Course, Group
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.terrain import WATER
from fordwright.network.graph.routes import Location
from fordwright.network.sites.river_mouths import courses
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext, handle
from fordwright.play.groups import boat_state, prepared_party
from fordwright.play.limits import MOST_DAYS_WAITING, MOST_MONEY, require_within
from fordwright.play.travel import days
from fordwright.play.travel.courses import is_afloat, waypoint_location
from fordwright.play.travel.ground import hex_number_under, place_near
from fordwright.play.travel.halts import water_between
from fordwright.play.wording import money
from fordwright.rules.boats import boat_kinds, boats_title, is_carried, spec_of, why_not_aboard
from fordwright.rules.rulebook import Rulebook

_MOST_BOATS = 1000
_AT_HAND, _NEAR_WATER = 0.05, 0.6
"""In map units."""


def put_down(context: StepContext, spot: Location) -> None:
    """Settle where the boat is, now that the group stands at a spot. A boat that it was in comes with it."""
    party = context.party
    if party.boat is None:
        context.put(replace(context.group, afloat=False))
    elif spot.afloat:
        _note(context, None, afloat=True)
    elif is_carried(context.rules, party) or party.boat.at is not None or party.at is not None:
        context.put(replace(context.group, afloat=False))
    else:
        _note(context, spot)


def next_change(course: Course, group: Group) -> float:
    """The progress at which the group will next have launched or landed."""
    ends = (index for first, last in course.by_water for index in (first, last + 1))
    hours = (course.points[index].hours for index in ends if index < len(course.points))
    return next((each for each in hours if each > group.progress), math.inf)


def keep_up(context: StepContext, course: Course) -> None:
    """Launch or land if the group has reached that point. With no boat to launch, its journey ends."""
    group, rules = context.group, context.rules
    if group.believed_at or group.course is None or group.afloat == is_afloat(course, group.progress):
        return
    if group.afloat:
        last = max(last for _, last in course.by_water if course.points[last].hours < group.progress)
        water, land = (waypoint_location(course, index) for index in (last, last + 1))
        carried = is_carried(rules, context.party)
        _note(context, None if carried else Location(water.bank or water.point, land.bank or land.point))
        stays = "" if carried else f", leaving {boats_title(rules, context.party)} at the water's edge"
        context.say(f"{context.title}: landed{stays}.", "move", "W3", overt=True)
    elif why := why_not_aboard(rules, context.party):
        launch = max(first for first, _ in course.by_water if course.points[first].hours <= group.progress)
        ashore = waypoint_location(course, max(launch - 1, 0))
        context.put(replace(group, bank=ashore.bank, course=None, progress=0, halts_passed=0))
        context.say(f"{why} The journey is broken off.", "heading", "W1")
    else:
        _note(context, None, afloat=True)
        context.say(
            f"{context.title}: launched {boats_title(rules, context.party)}.", "move", "W3", overt=True
        )


def _is_near(line: tuple[Point, ...], point: Point) -> bool:
    return Box.around(line).grown(_NEAR_WATER).holds(point) and foot_on(line, point).gap <= _NEAR_WATER


def is_by_water(map: Map, point: Point) -> bool:
    """Whether a river that floats boats, or open water, is near enough to launch on."""
    rivers = (river for river in map.rivers if river.kind == "water" and river.size != "stream")
    lines = courses(map)
    if any(_is_near(lines[river.id], point) for river in rivers):
        return True
    cell = map.layout.hex_at(point)
    terrains = (
        (map.grid.terrain_at(each) for each in (cell, *map.layout.neighbours(cell))) if map.grid else ()
    )
    return any(terrain and map.standard_terrain(terrain) == WATER for terrain in terrains)


def can_leave(rules: Rulebook, group: Group, party: Party) -> bool:
    return is_carried(rules, party) and not group.afloat


def can_take(map: Map, rules: Rulebook, group: Group, party: Party) -> bool:
    """Whether a boat that can be carried lies at hand, on the group's side of any water."""
    boat, spec = party.boat, spec_of(rules, party)
    if not (boat and boat.left and boat.at is not None and spec and spec.portable and party.level == map.id):
        return False
    at = map.locate(boat.at)
    over_water = boat.bank and group.bank and water_between(map, boat.bank, group.bank)
    return math.dist(at, group.at) <= _AT_HAND and not over_water


def boat_summary(campaign: Campaign, rules: Rulebook, party: Party, *, afloat: bool) -> str:
    """Say where a party's boat is, as in `Afloat in the barge`, or return "" if it has none."""
    if party.boat is None:
        return ""
    boat = boats_title(rules, party)
    if afloat:
        return f"Afloat in {boat}"
    if is_carried(rules, party):
        return f"Carrying {boat}"
    map, at = campaign.level(party.level), party.boat.at or party.at
    point = None if at is None else map.locate(at)
    place = point and place_near(map, point)
    where = title_of(map, place) if place else hex_number_under(map, point) if point else ""
    return capitalised(f"{boat}: at {where or 'the water’s edge'}")


@handle.register
def get_boat(command: GetBoat, context: StepContext) -> None:
    kind = choose(command.kind, boat_kinds(context.rules), "kind of boat")
    require_within(command.count or 1, 1, _MOST_BOATS, "The number of boats")
    require_within(command.price, 0, MOST_MONEY, "A price")
    require_within(command.hours, 0, MOST_DAYS_WAITING * 24, "The hours of building")
    if context.group.afloat:
        raise InputError(f"{context.title} is already afloat.", "Land first.")
    days.catch_up(context)
    days.spend(context, command.hours)
    group, old = context.group, context.party.boat
    given_up = f" They give up {boats_title(context.rules, context.party)}." if old else ""
    context.put(replace(group, boat=_state(context, kind=kind, count=command.count)))
    if not is_carried(context.rules, context.party):
        _note(context, Location(group.at, group.bank))
    text = f"{context.title}: {'built' if command.hours else 'bought' if command.price else 'came by'} "
    text += boats_title(context.rules, context.party, "a")
    coins = context.campaign.coins
    text += f" for {money(command.price, coins)}." if command.price else "."
    if command.price and group.purse is not None:
        left = round(group.purse - command.price, 9)
        context.put(replace(context.group, purse=left))
        text += (
            f" The purse holds {money(left, coins)}."
            if left >= 0
            else f" That leaves a debt of {money(-left, coins)}."
        )
    if why := why_not_aboard(context.rules, context.party):
        text += f" {why}"
    context.say(text + given_up, "money" if command.price else "event", "W1")
    _drop_course_by_water(context)


@handle.register
def leave_boat(command: LeaveBoat, context: StepContext) -> None:
    group = context.group
    if not can_leave(context.rules, group, context.party):
        raise InputError(
            f"{context.title} is carrying no boat.", "Only a boat that is carried can be put down."
        )
    context.set_stamp(group.time)
    _note(context, Location(group.at, group.bank), left=True)
    context.say(f"{context.title}: left {boats_title(context.rules, context.party)} here.", "event", "W4")
    _drop_course_by_water(context)


@handle.register
def take_boat(command: TakeBoat, context: StepContext) -> None:
    if not can_take(context.map, context.rules, context.group, context.party):
        raise InputError(f"{context.title} has no boat here to pick up.", "Go back to where it was left.")
    context.set_stamp(context.group.time)
    _note(context, None)
    context.say(f"{context.title}: picked up {boats_title(context.rules, context.party)}.", "event", "W4")


@handle.register
def lose_boat(command: LoseBoat, context: StepContext) -> None:
    group = context.group
    if context.party.boat is None:
        raise InputError(f"{context.title} has no boat.", "There is nothing to lose.")
    context.set_stamp(group.time)
    context.say(f"{context.title}: lost {boats_title(context.rules, context.party)}.", "event", "W4")
    _drop_course_by_water(context)
    bank = None if group.afloat else group.bank  # Those in the water make for either bank.
    context.put(replace(context.group, boat=_state(context, kind=""), afloat=False, bank=bank))


def _drop_course_by_water(context: StepContext) -> None:
    course, group = context.course, context.group
    if course and (group.afloat or next_change(course, group) < math.inf):
        context.put(replace(group, course=None, progress=0, halts_passed=0))
        context.say(f"{context.title}: the journey is broken off.", "move")


def _state(context: StepContext, *, kind: str, count: int | None = None) -> BoatState:
    prepared = prepared_party(context.campaign, context.group.party).boat
    return BoatState(kind=kind, count=count, level=context.level, prepared=prepared.kind if prepared else "")


def _note(context: StepContext, lies: Location | None, *, afloat: bool = False, left: bool = False) -> None:
    """Record that the group's boat lies at a spot, or else is with the group."""
    group, boat = context.group, context.party.boat
    state = boat_state(context.campaign, group) or (
        _state(context, kind=boat.kind, count=boat.count) if boat else None
    )
    if state:
        at, bank = (lies.point, lies.bank) if lies else (None, None)
        believed = group.believed_at if lies else None
        state = replace(state, level=context.level, at=at, bank=bank, left=left, believed_at=believed)
    context.put(replace(group, boat=state, afloat=afloat))
