"""All that the players' window is given. It is made from the redacted map alone."""

import math
from contextlib import suppress
from dataclasses import dataclass

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.game import Group
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.network.graph.routes import Objective
from fordwright.network.sites.records import REACH
from fordwright.network.sites.survey import survey
from fordwright.play.groups import is_players_group, party_now
from fordwright.play.travel.afflictions import DEAD, describe
from fordwright.play.travel.halts import conditions_for, crossing_name
from fordwright.play.views.keepers import holders
from fordwright.play.views.known_levels import level_shown
from fordwright.play.views.number_formats import percent
from fordwright.play.views.players_routes import ShownRoute, routes_known
from fordwright.play.views.recap import DayStory, recap
from fordwright.play.views.redaction import redact
from fordwright.play.views.tokens import NO_TOKENS, Tokens, tokens_on
from fordwright.play.wording import money, opening
from fordwright.play.world.dates import date_of
from fordwright.rules.crossing import toll
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook

_DAYS_OF_STORY = 12


@dataclass(frozen=True)
class PlayersFrame:
    map: Map
    rules: Rulebook
    focus: Point | None = None
    """Where the party is."""
    heading: str = ""
    notices: tuple[str, ...] = ()
    story: tuple[DayStory, ...] = ()
    """Of the latest days."""
    harms: tuple[str, ...] = ()
    routes: tuple[ShownRoute, ...] = ()
    tokens: Tokens = NO_TOKENS
    clocks: tuple[tuple[str, Time], ...] = ()
    """The id and the time of each group."""

    def is_later_than(self, other: "PlayersFrame") -> bool:
        """Whether time has passed for any group since the other frame."""
        before = dict(other.clocks)
        return any(time > before.get(group, time) for group, time in self.clocks)


def picture_of(
    whole: Campaign,
    rules: Rulebook,
    group_id: str,
    stops: tuple[Point, ...] = (),
    by: Objective | None = "fastest",
    level: str = FIRST_LEVEL,
    ways_only: bool = False,
    dice: bool = False,
) -> PlayersFrame:
    """Build what the players' window shows.

    `stops` are those of a route to show, or with no `by` to compare. It is planned from their map.

    `level` is the one that the stops are on, and the one to show if the group is nowhere yet.
    """
    known = redact(whole, rules)
    if not is_players_group(whole, group_id):
        group_id, stops = next((party.id for party in known.parties if party.side == "players"), ""), ()
    map = known.level(level_shown(whole, group_id, level).id)
    stops = stops if map.id == level else ()
    group, true = (each.game.group(group_id) if each.game else None for each in (known, whole))
    if group and true and stops[:1] == (true.at,):
        # The lost take the same bearings from where they think they are.
        east, south = group.at.x - true.at.x, group.at.y - true.at.y
        stops = (group.at, *(Point(x + east, y + south) for x, y in stops[1:]))
    routes = routes_known(known, map, rules, group_id, stops, by, ways_only) if len(stops) > 1 else ()
    notices = (*(_ahead(known, rules, group) if group else ()), routes if isinstance(routes, str) else "")
    tokens = tokens_on(known, map, rules)
    return PlayersFrame(
        map,
        rules,
        next((token.at for token in tokens.standing if token.id == group_id), None),
        _heading(known, group) or map.title,
        tuple(filter(None, notices)),
        recap(known, dice=dice, days=_DAYS_OF_STORY),
        _harms(known, rules),
        () if isinstance(routes, str) else routes,
        tokens,
        tuple((it.id, it.time) for it in known.game.now.groups) if known.game else (),
    )


def _harms(known: Campaign, rules: Rulebook) -> tuple[str, ...]:
    """A death and its cause are one line."""
    harms, conditions = [], []
    for group in known.game.now.groups if known.game else ():
        dead = {each.who: describe(rules, each) for each in group.conditions if each.condition == DEAD}
        for name, harm in group.harm.items():
            cause = harm.rstrip(".")
            harms.append(f"{name}: {dead[name]} ({cause})." if name in dead else f"{name}: {cause}.")
        rest = (each for each in group.conditions if each.condition != DEAD or each.who not in group.harm)
        conditions += [f"{each.who}: {describe(rules, each)}." for each in rest]
    return tuple(dict.fromkeys((*harms, *conditions)))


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
    facts = [rules.describe(crossing), f"toll {money(price, known.coins)}" if price else ""]
    with suppress(InputError):  # A fault in the pack is for the GM's window to report.
        odds = p_clear(rules, crossing, party, conditions_for(known, crossing, group))
        facts.append(f"all get over: {percent(odds)}")
    held = holders(crossing, rules)
    return f"{name}: {'  ·  '.join(filter(None, facts))}", held


def _crossing_by(known: Map, group: Group) -> Crossing | None:
    placements = survey(known).placements if known.crossings else {}

    def gap(crossing: Crossing) -> float:
        placement = placements[crossing.id]
        return min(
            math.dist(group.at, end) for end in (placement.point, *placement.line[:1], *placement.line[-1:])
        )

    near = [each for each in known.crossings if each.kind != NOTHING and gap(each) < REACH / 5]
    return min(near, key=lambda crossing: (crossing.destroyed, gap(crossing)), default=None)
