"""Give a route's crossings their odds for the hour at which the party will reach them."""

from dataclasses import replace

from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.game import Group, Weather
from fordwright.model.party import Party
from fordwright.network.graph.routes import Route
from fordwright.rules.crossing import goes_by_the_clock
from fordwright.rules.marching import after_marching, morning
from fordwright.rules.odds import certain_wait, p_clear
from fordwright.rules.rulebook import Rulebook


def travelling_group(campaign: Campaign, party: Party) -> Group | None:
    """The group in play that these travellers make up, if they have set out."""
    names = {member.name for member in party.members}
    own = [group for group in campaign.game.now.groups if group.party == party.id] if campaign.game else []
    apart = next((group for group in own if names and names <= set(group.members)), None)
    return apart or next((group for group in own if not group.members), None)


def departure(campaign: Campaign, rules: Rulebook, party: Party) -> Time:
    """When these travellers would set out: on their own group's clock, if they are in play."""
    if campaign.game is None:
        return Time(1, morning(rules))
    now, group = campaign.game.now.time, travelling_group(campaign, party)
    if group is None:
        return now
    return group.time if group.time.day >= now.day else Time(now.day, morning(rules))


def timed(rules: Rulebook, party: Party, route: Route, time: Time, weather: Weather | None) -> Route:
    """Set a route's odds and waits by the hour of arrival, wherever a crossing's steps read the clock.

    `time` is when the party sets out, and `weather` is that day's, if it is known.
    """
    if not any(each.crossing and goes_by_the_clock(rules, each.crossing) for each in route.passages):
        return route
    today, progress, passages = time.day, 0.0, []
    for passage in route.passages:
        reached = route.waypoints[passage.start].hours
        time, progress = after_marching(rules, time, reached - progress), reached
        if (
            passage.crossing
            and not (passage.barred or passage.by_boat)
            and goes_by_the_clock(rules, passage.crossing)
        ):
            then = replace(passage.conditions, time=time, weather=weather if time.day == today else None)
            passage = replace(
                passage,
                conditions=then,
                p_clear=p_clear(rules, passage.crossing, party, then),
                delay=passage.delay + certain_wait(rules, passage.crossing, party, then) / 60,
            )
        passages.append(passage)
        time = time.after(passage.delay)
    return replace(route, passages=tuple(passages))
