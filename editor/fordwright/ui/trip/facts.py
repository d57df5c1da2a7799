"""What the cards say about each crossing of a plan or a course. No widget is touched, so it can run aside."""

from dataclasses import dataclass, replace
from fractions import Fraction

from fordwright.geometry.points import Point
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.game import Fate, Group, Halt
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at
from fordwright.network.routes import Location, Route
from fordwright.network.sites import Placement
from fordwright.play import dice
from fordwright.play.courses import waypoint_location
from fordwright.play.crossing import OVER_WATER
from fordwright.play.figures import duration
from fordwright.play.halts import crossing_name, water_name, waterside_at
from fordwright.play.situation import passages_of
from fordwright.play.wording import money, sentence
from fordwright.reading.frozen import FrozenMap
from fordwright.rules.crossing import Conditions, barred, delay_minutes, toll
from fordwright.rules.dice import Dice, NeedsRoll
from fordwright.rules.odds import Odds, odds, p_clear
from fordwright.rules.resolve import resolve
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_odds, site_p_clear
from fordwright.rules.specs import RuleText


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
    step: int | None = None
    """The step whose results can still be overruled."""
    roller: str = ""
    """Whose roll is wanted."""
    rule: str = ""
    """The one behind the roll that is wanted, or else the first roll. The card spells it out."""


def plan_facts(map: Map, rules: Rulebook, party: Party, route: Route) -> list[CardFacts]:
    cards = []
    for passage in route.passages:
        facts = _facts(map, rules, party, passage.crossing, passage.placement, passage.conditions)
        distance = route.waypoints[passage.start].distance
        when = f"after {map.scale.describe(distance)}" if distance else "at the start"
        cards.append(replace(facts, details=_details(rules, facts, when)))
    return cards


def course_facts(map: Map, rules: Rulebook, party: Party, group: Group) -> list[CardFacts]:
    course = map.game.course_of(group) if map.game else None
    if course is None:
        return []
    tried = {passage.halt: passage for passage in passages_of(map, group.id)}
    step = dice.open_step(map)
    rolling = step if step and step.order.do in OVER_WATER and step.order.group == group.id else None
    wanted = map.game.wanted if map.game else None
    cards = []
    for index, halt in enumerate(course.halts):
        passage, behind = tried.get(index), index < group.halts_passed
        near = waypoint_location(course, halt.near)
        facts = _halt_facts(map, rules, party, halt, near, passage.crossing if passage and behind else "")
        hours = course.points[halt.near].hours - group.progress
        when = "" if behind else f"{duration(hours)} ahead" if hours > 0 else "here"
        facts = replace(
            facts, details=_details(rules, facts, when, passage.toll if passage and behind else None)
        )
        if rolling and wanted and index == group.halts_passed:
            facts = replace(
                facts, fates=rolling.rulings, step=rolling.number, roller=wanted.who, rule=wanted.rule
            )
        elif passage:
            facts = replace(
                facts,
                fates=passage.fates,
                step=passage.step if dice.can_overrule(map, passage.step) else None,
            )
        cards.append(replace(facts, behind=behind))
    return cards


def card_of_the_moment(map: Map, group: Group) -> int:
    """The crossing that the group has only just made, or else the next."""
    passages = passages_of(map, group.id)
    steps = (step for step in reversed(map.game.steps if map.game else ()) if step.order.group == group.id)
    last = next(steps, None)
    return passages[-1].halt if passages and last and last.number == passages[-1].step else group.halts_passed


def in_full(rules: Rulebook, facts: CardFacts) -> CardFacts:
    """With what only an open card shows."""
    crossing, site = facts.crossing, facts.placement.site
    if crossing and not facts.rule:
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
    own = rules.rules_for(facts.crossing) if facts.crossing else ()
    if own or (facts.crossing and not facts.barred):
        return own
    return (rules.rules["G2" if facts.placement.site and not facts.crossing else "G3"],)


def _halt_facts(map: Map, rules: Rulebook, party: Party, halt: Halt, near: Location, taken: str) -> CardFacts:
    """Of the crossing that was taken, or else the first there that the party can use."""
    side = waterside_at(map, halt.at, halt.id)
    each = [
        _facts(
            map, rules, party, crossing, side.placement, conditions_at(map, crossing, side.placement, near)
        )
        for crossing in side.crossings or (None,)
    ]
    return min(
        each, key=lambda facts: (facts.crossing is None or facts.crossing.id != taken, bool(facts.barred))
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
        sentence(title), placement.point, crossing, placement, conditions, party, chance, sentence(why_not)
    )


def _details(rules: Rulebook, facts: CardFacts, when: str, paid: float | None = None) -> str:
    crossing = facts.crossing
    parts = ["unsurveyed site" if facts.placement.site else "no crossing"]
    if crossing and crossing.destroyed:
        parts = [f"{rules.kind(crossing.kind).label}, destroyed"]
    elif crossing:
        price = toll(crossing, facts.party) if paid is None else paid
        minutes = delay_minutes(rules, crossing, facts.party)
        parts = [
            rules.describe(crossing),
            f"{'toll' if paid is None else 'paid'} {money(price)}" if price else "",
            f"takes {duration(minutes / 60)}" if minutes else "",
        ]
    parts += ["in flood" if facts.conditions.flooded else "", when]
    return sentence(" · ".join(filter(None, parts)))
