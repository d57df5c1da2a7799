"""What the cards say about each crossing of a plan or a course. No widget is touched, so it can run aside."""

from dataclasses import dataclass, replace
from fractions import Fraction

from fordwright.core.coins import NO_COINS, Coins
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import capitalised
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Cross, OverWater
from fordwright.model.features import NOTHING, Crossing, Season
from fordwright.model.game import CrossingResult, Fate, Game, Group, Halt, Step
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.point_crawl import distance_text
from fordwright.network.conditions import conditions_at
from fordwright.network.graph.routes import Location, Route
from fordwright.network.sites.records import Placement
from fordwright.play import corrections
from fordwright.play.travel.boat_halts import AFLOAT, PORTAGE, way_past
from fordwright.play.travel.courses import waypoint_location
from fordwright.play.travel.halts import crossing_name, water_name, waterside_at
from fordwright.play.travel.riverside import odds_by_water
from fordwright.play.travel.situation import hours_ahead, passages_of
from fordwright.play.views.number_formats import duration
from fordwright.play.wording import money
from fordwright.rules.boats import BOAT_WAYS, BoatWay, rapids_odds, spec_of
from fordwright.rules.crossing import Conditions, barred, delay_minutes, lies_in_river, toll
from fordwright.rules.dice import Dice, NeedsRoll
from fordwright.rules.odds import Odds, odds, p_clear
from fordwright.rules.resolve import ON_THE_SPAN, resolve
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_odds, site_p_clear
from fordwright.rules.specs import RuleText

_BY_WATER = ("swim", "raft")


@dataclass(frozen=True)
class CardFacts:
    title: str
    point: Point
    crossing: Crossing | None
    placement: Placement
    conditions: Conditions
    party: Party
    p_clear: Fraction
    barred: str
    details: str = ""
    odds: Odds | None = None
    """Worked out only for the card that is open."""
    behind: bool = False
    fates: FrozenMap[str, Fate] = FrozenMap()
    on_the_span: frozenset[str] = frozenset()
    """Those who have rolled, but are not across until the last has (C6)."""
    step: int | None = None
    """The step whose results can still be overruled."""
    rolling: bool = False
    roller: str = ""
    """Whose roll is wanted."""
    rule: str = ""
    """The one behind the roll that is wanted, or else the first roll. The card spells it out."""
    level: str = ""
    by_water: FrozenMap[str, Fraction] = FrozenMap()
    """Where there is no way over, the chance that all get across by each way of taking to the water."""
    by_boat: BoatWay | None = None
    """How a boat gets past it. Then `boat_costs` has the toll and the minutes."""
    boat_costs: tuple[float, float] = (0, 0)


def plan_facts(
    map: Map, rules: Rulebook, party: Party, route: Route, coins: Coins = NO_COINS
) -> list[CardFacts]:
    cards = []
    for passage in route.passages:
        facts = _facts(map, rules, party, passage.crossing, passage.placement, passage.conditions)
        if passage.by_boat:
            costs = (passage.toll, passage.delay * 60)
            facts = _by_boat(facts, passage.by_boat, passage.p_clear, passage.barred, costs)
        distance = route.waypoints[passage.start].distance
        far = distance_text(map, distance) or duration(route.hours_to(passage))
        when = f"after {far}" if distance else "at the start"
        cards.append(replace(facts, details=_details(rules, coins, facts, when), level=map.id))
    return cards


def _by_boat(
    facts: CardFacts, way: BoatWay, chance: Fraction, why: str, costs: tuple[float, float]
) -> CardFacts:
    return replace(facts, by_boat=way, p_clear=chance, barred=capitalised(why), boat_costs=costs)


def course_facts(campaign: Campaign, rules: Rulebook, party: Party, group: Group) -> list[CardFacts]:
    game = campaign.game
    course = game.course_of(group) if game else None
    if game is None or course is None:
        return []
    tried = {passage.halt: passage for passage in passages_of(campaign, group.id)}
    step = corrections.open_step(campaign)
    rolling = (
        step if step and isinstance(step.command, OverWater) and step.command.group == group.id else None
    )
    cards, ahead = [], hours_ahead(campaign, rules, group.id)
    for index, halt in enumerate(course.halts):
        passage, behind = tried.get(index), index < group.halts_passed
        near = waypoint_location(course, halt.near)
        on_it = rolling if index == group.halts_passed else None
        taken = passage.crossing if passage and behind else ""
        if halt.by_boat and passage and behind:
            taken = PORTAGE if passage.crossing == PORTAGE else AFLOAT
        if on_it and isinstance(on_it.command, Cross):
            taken = on_it.command.by
        facts = _halt_facts(campaign.level(course.level), campaign.season, rules, party, halt, near, taken)
        hours = 0 if behind else ahead[index - group.halts_passed]
        when = "" if behind else f"{duration(hours)} ahead" if hours > 0 else "here"
        facts = replace(
            facts,
            details=_details(
                rules, campaign.coins, facts, when, passage.toll if passage and behind else None
            ),
        )
        if on_it:
            facts = _in_mid_crossing(facts, game, on_it)
        elif passage and (behind or passage.step == game.last_step):
            facts = _with_result(campaign, rules, facts, passage, behind)
        cards.append(replace(facts, behind=behind, level=course.level))
    return cards


def _in_mid_crossing(facts: CardFacts, game: Game, step: Step) -> CardFacts:
    assert game.pending is not None
    lines = [entry for entry in game.journal if entry.step == step.number]
    so_far = {entry.who: entry.fate for entry in lines if entry.fate}
    return replace(
        facts,
        fates=FrozenMap({**so_far, **step.rulings}),
        on_the_span=frozenset(entry.who for entry in lines if entry.rule == ON_THE_SPAN),
        step=step.number,
        rolling=True,
        roller=game.pending.who,
        rule=game.pending.rule,
    )


def _with_result(
    campaign: Campaign, rules: Rulebook, facts: CardFacts, passage: CrossingResult, behind: bool
) -> CardFacts:
    """Add a crossing's result to its card. Those still on the near bank aren't told how the others did."""
    present = {member.name for member in facts.party.members}
    fates = {name: fate for name, fate in passage.fates.items() if behind or name in present}
    return replace(
        facts,
        fates=FrozenMap(fates),
        step=passage.step if corrections.can_overrule(campaign, passage.step) else None,
        rule=_rule_of_kind(rules, passage.crossing) if passage.crossing in _BY_WATER else "",
    )


def _rule_of_kind(rules: Rulebook, kind: str) -> str:
    return next(iter(rules.kind(kind).rules), "")


def card_of_the_moment(campaign: Campaign, group: Group) -> int:
    """The crossing that the group has only just made, or else the next."""
    passages = passages_of(campaign, group.id)
    steps = (
        step
        for step in reversed(campaign.game.steps if campaign.game else ())
        if step.command.group == group.id
    )
    last = next(steps, None)
    return passages[-1].halt if passages and last and last.number == passages[-1].step else group.halts_passed


def in_full(rules: Rulebook, facts: CardFacts) -> CardFacts:
    """Add the facts that only an open card shows."""
    crossing, site = facts.crossing, facts.placement.site
    if facts.by_boat:
        boat = spec_of(rules, facts.party)
        rolls = boat and facts.by_boat == "rapids" and not (facts.behind or facts.barred)
        return (
            replace(facts, odds=rapids_odds(rules, boat, facts.party, facts.conditions))
            if boat and rolls
            else facts
        )
    if crossing and not facts.rule and (facts.behind or not facts.barred):
        facts = replace(facts, rule=_rule_of_first_roll(rules, crossing, facts))
    if facts.behind or facts.barred:
        return facts
    if crossing:
        return replace(facts, odds=odds(rules, crossing, facts.party, facts.conditions))
    return replace(facts, odds=site_odds(rules, site.facts, facts.party, facts.conditions)) if site else facts


def _rule_of_first_roll(rules: Rulebook, crossing: Crossing, facts: CardFacts) -> str:
    try:
        resolve(rules, replace(crossing, destroyed=False), facts.party, facts.conditions, Dice())
    except NeedsRoll as need:
        return need.request.rule
    return ""


def rules_on(rules: Rulebook, facts: CardFacts) -> tuple[RuleText, ...]:
    """List a card's rules, starting with the one to spell out.

    Where there is no way over, they are the rules for what can be done instead.
    """
    crossing, stuck = facts.crossing, facts.barred and not facts.behind
    ids = [facts.rule]
    if facts.by_boat:
        natural = crossing and lies_in_river(rules, crossing.kind)
        ids += ["W7"] * (facts.by_boat == "carried") + ["W6" if natural else "W5", "W7"]
        return tuple(rules.rules[each] for each in dict.fromkeys(ids) if each in rules.rules)
    if crossing and not (stuck and crossing.destroyed):
        ids += [rule.id for rule in rules.rules_for(crossing)]
    if stuck:
        waters = facts.placement.waters
        is_dry = bool(waters) and all(water.kind in ("chasm", "dry") for water in waters)
        ids += ["U16" if is_dry else "G3", *(_rule_of_kind(rules, how) for how in facts.by_water)]
    elif crossing is None and facts.placement.site:
        ids.append("G2")
    return tuple(rules.rules[each] for each in dict.fromkeys(ids) if each in rules.rules)


def _halt_facts(
    map: Map, season: Season, rules: Rulebook, party: Party, halt: Halt, near: Location, taken: str
) -> CardFacts:
    """Gather the facts of the crossing that was taken, or else of the first that the party can use."""
    side = waterside_at(map, halt.at, halt.id)
    if halt.by_boat:
        crossing, how, chance, price = way_past(
            map, season, rules, party, side.placement, side.crossings, halt, taken
        ).terms
        facts = _facts(
            map, rules, party, crossing, side.placement, conditions_at(map, season, None, side.placement)
        )
        return _by_boat(facts, how.way, chance, how.barred, (price, how.minutes))
    each = [
        _facts(
            map,
            rules,
            party,
            crossing,
            side.placement,
            conditions_at(map, season, crossing, side.placement, near),
        )
        for crossing in side.crossings or (None,)
    ]
    facts = min(
        each, key=lambda facts: (facts.crossing is None or facts.crossing.id != taken, bool(facts.barred))
    )
    chances = {
        how: odds_by_water(map, season, rules, side, party, how)
        for how in _BY_WATER
        if facts.barred and not taken
    }
    return replace(
        facts, by_water=FrozenMap({how: each for how, each in chances.items() if each is not None})
    )


def _facts(
    map: Map,
    rules: Rulebook,
    party: Party,
    crossing: Crossing | None,
    placement: Placement,
    conditions: Conditions,
) -> CardFacts:
    why_not, chance = "", Fraction(0)
    title = water_name(map, placement)
    if crossing:
        title = title if crossing.kind == NOTHING else crossing_name(map, rules, crossing)
        why_not = barred(rules, replace(crossing, name=title), party, conditions) or ""
        chance = p_clear(rules, crossing, party, conditions)
    elif placement.site:
        chance = site_p_clear(rules, placement.site.facts, party, conditions)
    else:
        why_not = "There is no way over here."
    return CardFacts(
        capitalised(title),
        placement.point,
        crossing,
        placement,
        conditions,
        party,
        chance,
        capitalised(why_not),
    )


def _details(rules: Rulebook, coins: Coins, facts: CardFacts, when: str, paid: float | None = None) -> str:
    crossing = facts.crossing
    parts = ["unsurveyed site" if facts.placement.site else "no crossing"]
    if crossing and crossing.destroyed:
        parts = [f"{rules.kind(crossing.kind).label}, destroyed"]
    elif crossing:
        price = toll(crossing, facts.party) if paid is None else paid
        minutes = delay_minutes(rules, crossing, facts.party)
        if facts.by_boat:
            price, minutes = facts.boat_costs[0] if paid is None else paid, facts.boat_costs[1]
        parts = [
            rules.describe(crossing),
            BOAT_WAYS[facts.by_boat] if facts.by_boat and not facts.barred else "",
            f"{'toll' if paid is None else 'paid'} {money(price, coins)}" if price else "",
            f"takes {duration(minutes / 60)}" if minutes else "",
        ]
    parts += ["in flood" if facts.conditions.flooded else "", when]
    return capitalised(" · ".join(filter(None, parts)))
