"""All that the players' window is given. It is made from the redacted map alone."""

import math
from contextlib import suppress
from dataclasses import dataclass

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.game import Group
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.network.graph.routes import Location, Objective, Route
from fordwright.network.sites.records import REACH
from fordwright.network.sites.survey import survey
from fordwright.play.groups import party_now
from fordwright.play.travel.halts import conditions_for, crossing_name
from fordwright.play.views.fog import in_view
from fordwright.play.views.keepers import holders
from fordwright.play.views.number_formats import duration, percent
from fordwright.play.views.redaction import redact
from fordwright.play.views.tokens import NO_TOKENS, Tokens, tokens_on
from fordwright.play.wording import money, opening
from fordwright.play.world.dates import date_of
from fordwright.rules.crossing import toll
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook

_LINES_OF_JOURNAL = 3


@dataclass(frozen=True)
class PlayersFrame:
    map: Map
    rules: Rulebook
    focus: Point | None = None
    """Where the party is."""
    heading: str = ""
    notices: tuple[str, ...] = ()
    journal: tuple[str, ...] = ()
    route: tuple[Point, ...] = ()
    tokens: Tokens = NO_TOKENS


def picture_of(
    whole: Campaign,
    rules: Rulebook,
    group_id: str,
    stops: tuple[Point, ...] = (),
    by: Objective = "fastest",
    level: str = FIRST_LEVEL,
    ways_only: bool = False,
) -> PlayersFrame:
    """`stops` are those of a route to show. It is planned afresh with what the players know."""
    known = redact(whole, rules)
    map = known.level(level)
    group = known.game.group(group_id) if known.game else None
    route = _route(known, map, rules, group_id, stops, by, ways_only)
    notices = (*(_ahead(known, rules, group) if group else ()), _figures(map, route) if route else "")
    entries = known.game.journal[-_LINES_OF_JOURNAL:] if known.game else ()
    tokens = tokens_on(known, map)
    return PlayersFrame(
        map,
        rules,
        next((token.at for token in tokens.standing if token.id == group_id), None),
        _heading(known, group) or map.title,
        tuple(filter(None, notices)),
        tuple(" ".join(entry.text.split()) for entry in entries),
        route.points if route else (),
        tokens,
    )


def _heading(known: Campaign, group: Group | None) -> str:
    if known.game is None:
        return ""
    now = known.game.now
    time = group.time if group and group.time.day == now.time.day else now.time
    weather = now.weather.replace("-", " ").capitalize() if now.weather else ""
    return "  ·  ".join(filter(None, (str(date_of(known, time.day)), time.clock, weather)))


def _ahead(known: Campaign, rules: Rulebook, group: Group) -> tuple[str, ...]:
    """The crossing that the group stands at, as it looks to them."""
    map = known.level(group.level)
    crossing = _crossing_by(map, group)
    if crossing is None:
        return ()
    name = opening(crossing_name(map, rules, crossing))
    if crossing.destroyed:
        return (f"{name} is down.",)
    party = party_now(known, group.id)
    price = toll(crossing, party)
    facts = [rules.describe(crossing), f"toll {money(price)}" if price else ""]
    with suppress(InputError):  # A fault in the pack is for the GM's window to report.
        odds = p_clear(rules, crossing, party, conditions_for(known, crossing, group))
        facts.append(f"all get over: {percent(odds)}")
    held = holders(crossing.upkeep, rules) if crossing.upkeep else ""
    return f"{name}: {'  ·  '.join(filter(None, facts))}", held


def _crossing_by(known: Map, group: Group) -> Crossing | None:
    def gap(crossing: Crossing) -> float:
        placement = survey(known).placements[crossing.id]
        return min(
            math.dist(group.at, end) for end in (placement.point, *placement.line[:1], *placement.line[-1:])
        )

    near = [each for each in known.crossings if each.kind != NOTHING and gap(each) < REACH / 5]
    return min(near, key=lambda crossing: (crossing.destroyed, gap(crossing)), default=None)


def _route(
    known: Campaign,
    map: Map,
    rules: Rulebook,
    group_id: str,
    stops: tuple[Point, ...],
    by: Objective,
    ways_only: bool,
) -> Route | None:
    if len(stops) < 2 or not all(in_view(map, stop) for stop in stops):
        return None
    from fordwright.network.graph.planner import plan  # Kept out of start-up.

    group = known.game.group(group_id) if known.game else None
    start = Location(stops[0], group.bank if group and group.at == stops[0] else None)
    try:
        route = plan(
            map, known.season, rules, party_now(known, group_id), (start, *stops[1:]), by, ways_only=ways_only
        )
    except InputError:
        return None
    return route if isinstance(route, Route) else None


def _figures(known: Map, route: Route) -> str:
    facts = (
        known.scale.describe(route.distance),
        duration(route.hours),
        f"tolls {money(route.toll)}" if route.toll else "",
        f"all get through: {percent(route.p_clear)}",
    )
    return f"The way ahead: {'  ·  '.join(filter(None, facts))}"
