"""What happens when a group reaches water, a link to another level or its destination."""

from dataclasses import replace

from fordwright.model.edits.levels import level_title
from fordwright.model.features import Crossing
from fordwright.model.game import Course, Group, Halt
from fordwright.network.graph.routes import Location
from fordwright.network.sites.edits import crossing_for
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext
from fordwright.play.groups import prepared_party
from fordwright.play.travel import boating, days
from fordwright.play.travel.boat_halts import way_past
from fordwright.play.travel.courses import (
    must_stop,
    next_halt,
    waypoint_location,
)
from fordwright.play.travel.events import ground_under
from fordwright.play.travel.ground import place_near
from fordwright.play.travel.halts import Waterside, obstacle, waterside_at, waterside_name, ways_over
from fordwright.play.travel.links import link_between, spend_on_link
from fordwright.play.travel.position_names import believed_position, known_place, position_name
from fordwright.play.world import floods
from fordwright.rules.sites import roll_site


def arrive_lost(context: StepContext, course: Course) -> None:
    """A lost group has gone as far as its route does, and stays lost."""
    expected = next_halt(course, context.group) or known_place(context, believed_position(context))
    context.put(replace(context.group, course=None, progress=0, halts_passed=0))
    if expected:
        context.say(
            f"{context.title}: they should be there by now, but nothing looks right.", "heading", "J4"
        )
    elif course.heading:
        context.say(f"{context.title}: on to {position_name(context)}.", "move", "T1")
    else:
        context.say(f"{context.title}: arrived at {position_name(context)}.", "heading", overt=True)


def has_met_change(course: Course, group: Group) -> bool:
    return course.stops_at is not None and group.progress >= course.stops_at


def arrive(context: StepContext, course: Course) -> None:
    """The group has come to a halt or to its destination, or as far as its map is right."""
    if has_met_change(course, context.group):
        _give_up(context, "where the way is not as they remember it")
        return
    halt = next_halt(course, context.group)
    if halt is None and course.leaves_by:
        _take_link(context, course)
        return
    if halt is None:
        goal = place_near(context.map, context.group.at)
        if goal and goal.rumoured and context.for_players:
            context.map = context.map.with_item(replace(goal, rumoured=False))
        known = position_name(context)
        if course.heading and not known_place(context, context.group.at):
            if known:
                context.say(f"{context.title}: on to {known}.", "move", "T1")
            return
        told = f"{context.title}: arrived{f' at {known}' if known else ''}."
        if goal and goal.secret:
            context.say(
                f"{context.title}: arrived at {title_of(context.map, goal)}.",
                "heading",
                secret=True,
                told=told,
                overt=True,
            )
        else:
            context.say(told, "heading", overt=True)
        days.fire(context, "arrive")
        return
    if halt.by_boat and context.for_players and (met := context.map.find(Crossing, halt.id)) and met.secret:
        context.map = context.map.with_item(replace(met, secret=False))  # It is in their way.
    side = waterside_at(context.map, halt.at, halt.id)
    with context.about(next((each.id for each in side.crossings if not each.secret), "")):
        name = waterside_name(context.map, context.rules, side)
        context.say(f"{context.title}: halted at {name}.", "heading", overt=True)
    side = surveyed(context, halt)
    why = _obstacle(context, side, halt)
    seen = (
        why
        if halt.by_boat
        else _obstacle(
            context, replace(side, crossings=tuple(c for c in side.crossings if not c.secret)), halt
        )
    )
    if why or seen:
        context.say(why or "The only way over is secret.", rule="C5", secret=why != seen, told=seen)
    here = next(((each.id, *context.rules.lineage(each.kind)) for each in side.crossings), ())
    if context.rules.hooks_on("crossing"):
        days.fire(context, "crossing", ground=replace(ground_under(context, context.group), crossing=here))


def _give_up(context: StepContext, why: str) -> None:
    here = position_name(context)
    context.put(replace(context.group, course=None, progress=0, halts_passed=0))
    context.say(f"{context.title}: halted{f' at {here},' if here else ''} {why}.", "heading", overt=True)


def _take_link(context: StepContext, course: Course) -> None:
    """Go through the link at the end of the course, and start on the course beyond it."""
    onward, here = next(iter(context.game.courses_from(course)[1:]), None), position_name(context)
    link = link_between(context.campaign, course, onward) if onward else None
    if onward is None or link is None:
        _give_up(context, "with no way on")
        return
    text = f"{context.title}: leaving {here or level_title(context.map)}"
    by = f" by {link.name}" if link.name else ""
    # A link's name is no secret to those who take it, unless the GM has made it one.
    context.say(
        f"{text}{by}.", "move", secret=link.secret and bool(by), told=f"{text}.", overt=not link.secret
    )
    spend_on_link(context, link)
    place_group(context, onward.level, waypoint_location(onward, 0))
    context.put(replace(context.group, course=onward.number))
    where, level = position_name(context), level_title(context.map)
    if onward.level != course.level:
        where = f"{where}, in {level}" if where else level
    context.say(f"{context.title}: now at {where or 'the other end'}.", "heading", overt=True)
    if must_stop(onward, context.group):
        arrive(context, onward)


def _obstacle(context: StepContext, side: Waterside, halt: Halt) -> str:
    if halt.by_boat:
        today = context.map, context.campaign.season, context.rules
        return way_past(*today, context.party, side.placement, side.crossings, halt).barred
    facts = context.campaign, context.rules, side, context.group, context.party
    return "" if ways_over(*facts) else obstacle(*facts)


def surveyed(context: StepContext, halt: Halt) -> Waterside:
    """What is at the halt, once an unsurveyed site is rolled (G2) and any flood has had its way."""
    if site := waterside_at(context.map, halt.at, halt.id).unsurveyed:
        found = roll_site(context.rules, site.facts, context.dice)
        context.map = context.map.with_item(
            replace(crossing_for(context.map, site, found.kind, found.traits), name="")
        )
    floods.take_bridges(context, waterside_at(context.map, halt.at, halt.id).crossings)
    return waterside_at(context.map, halt.at, halt.id)


def place_group(context: StepContext, level: str, spot: Location) -> None:
    context.level = level
    group = next((group for group in context.now.groups if group.id == context.command.group), None)
    if group is None:
        party = prepared_party(context.campaign, context.command.group)
        group = Group(
            id=party.id,
            party=party.id,
            at=spot.point,
            time=context.now.time,
            purse=party.purse,
            rations=party.rations,
        )
    group = replace(group, believed_at=None, veer=None)
    context.put(
        replace(group, level=level, at=spot.point, bank=spot.bank, course=None, progress=0, halts_passed=0)
    )
    boating.put_down(context, spot)
    context.set_stamp(group.time)
    context.walk([spot.point])
