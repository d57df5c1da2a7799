"""Journeys over the links between levels. Each stretch on one level is a course, which names the next."""

from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.game import Course
from fordwright.model.links import Link
from fordwright.network.graph.routes import Route
from fordwright.play.context import StepContext
from fordwright.play.travel import days
from fordwright.rules.marching import INSTANT


def split_at_links(route: Route) -> list[Route]:
    """A route for each stretch, with its hours and distances counted from its own start."""
    parts = []
    for stretch in route.stretches:
        first, count = stretch.start, stretch.end - stretch.start
        origin = route.waypoints[first]
        waypoints = tuple(
            each._replace(distance=each.distance - origin.distance, hours=each.hours - origin.hours)
            for each in route.waypoints[first : stretch.end + 1]
        )
        passages = tuple(
            replace(each, start=each.start - first, end=each.end - first)
            for each in route.passages
            if first <= each.start <= stretch.end
        )
        parts.append(Route(waypoints, passages, (0, count), (stretch._replace(start=0, end=count),)))
    return parts


def link_between(campaign: Campaign, before: Course, after: Course) -> Link | None:
    """Find the link between two courses, or None if the GM has since deleted or redirected it."""
    link = next((each for each in campaign.links if each.id == before.leaves_by), None)
    if link is None:
        return None
    ends, forwards = (before.level, after.level), (link.start.level, link.end.level)
    return link if ends == forwards or (ends[::-1] == forwards and not link.one_way) else None


def hours_beyond(campaign: Campaign, course: Course) -> float:
    """Return the hours of travel after a course ends, with links but without delays at crossings."""
    courses = campaign.game.courses_from(course) if campaign.game else [course]
    links = {link.id: link.hours for link in campaign.links}
    on_links = sum(links.get(each.leaves_by, 0) for each in courses)
    return on_links + sum(each.points[-1].hours for each in courses[1:])


def spend_on_link(context: StepContext, link: Link) -> None:
    """March for a link's hours, camping at night if it is long. Nobody is lost after it."""
    left = link.hours
    while left > INSTANT and context.party.members:
        if not days.be_ready(context):
            hours = min(left, days.hours_to_march(context))
            days.march(context, hours)
            left -= hours
    context.put(replace(context.group, believed_at=None, veer=None))
