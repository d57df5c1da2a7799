"""The accounts of crossings, and what time does to them: decay (G11, G12) and rot (U6, U7)."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.model.calendar import SEASONS_IN_YEAR
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Give
from fordwright.model.features import NOTHING, Crossing, Toll
from fordwright.model.map import FIRST_LEVEL
from fordwright.model.upkeep import LedgerLine, Upkeep
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_MONEY, require_within
from fordwright.play.travel.halts import crossing_name
from fordwright.play.wording import money
from fordwright.rules.resolve import age
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import REVEALED

CONDITION = "condition"

_AGE = "age_years"
_PENNY = 0.005


def keeps_ledger(crossing: Crossing) -> bool:
    return crossing.kind != NOTHING and (crossing.upkeep is not None or crossing.toll != Toll())


def can_decay(rules: Rulebook, crossing: Crossing) -> bool:
    return CONDITION in rules.kind(crossing.kind).traits


def ledger_of(campaign: Campaign, crossing_id: str, level: str = FIRST_LEVEL) -> tuple[LedgerLine, ...]:
    lines = campaign.game.ledger if campaign.game else ()
    return tuple(line for line in lines if (line.level, line.crossing) == (level, crossing_id))


def cost_of(rules: Rulebook, crossing: Crossing) -> float:
    """Return a quarter's cost of upkeep. Unless the GM says, what can neither decay nor rot costs nothing."""
    if crossing.upkeep and crossing.upkeep.cost is not None:
        return crossing.upkeep.cost
    wears = can_decay(rules, crossing) or rules.kind(crossing.kind).procedure.yearly.steps
    return float(rules.number("G12.upkeep")) if wears else 0


def price_of_a_condition(rules: Rulebook, crossing: Crossing) -> float:
    """The shortfall that costs one condition, and the gift that wins one back."""
    materials, material = rules.keys("G12.shortfall_years"), rules.trait(crossing, "material")
    years = rules.number(f"G12.shortfall_years.{material if material in materials else materials[0]}")
    return float(years) * SEASONS_IN_YEAR * cost_of(rules, crossing)


def close_quarter(context: StepContext) -> None:
    """Settle a quarter's accounts. Where nobody keeps books, the quarters of one long wait share a line."""
    latest, lines, merged = latest_lines(context), [], set()
    travellers = _travellers(context)
    for crossing in context.map.crossings:
        if crossing.destroyed or not (keeps_ledger(crossing) or _can_worsen(context.rules, crossing)):
            continue
        last = latest.get(crossing.id)
        line = _decayed(context, crossing, accounts(context, crossing, last, travellers.get(crossing.id, 0)))
        if last and last.step == line.step and not last.remark and not keeps_ledger(crossing):
            merged.add(last)
            line = replace(line, quarters=last.quarters + 1, cost=last.cost + line.cost)
        lines.append(line)
    context.ledger = [*(line for line in context.ledger if line not in merged), *lines]


def close_year(context: StepContext) -> None:
    """Age the crossings by a year. One whose upkeep is paid grows older, but is not neglected."""
    latest = latest_lines(context)
    for crossing in context.map.crossings:
        if crossing.destroyed or not context.rules.kind(crossing.kind).procedure.yearly.steps:
            continue
        if crossing.id in latest and latest[crossing.id].balance > -_PENNY:
            years = context.rules.trait(crossing, _AGE)
            older = {_AGE: years + 1} if isinstance(years, int | float) else {}
            context.map = context.map.with_item(replace(crossing, traits=crossing.traits | older))
        else:
            with context.about(crossing.id, secret=True):
                context.map = context.map.with_item(age(context.rules, crossing, 1, context.dice))


@handle.register
def give(command: Give, context: StepContext) -> None:
    """Apply a gift, which first meets the shortfall and then mends the crossing a condition at a time."""
    crossing, gift = context.map.find(Crossing, command.crossing), command.amount
    require_within(gift, 0.01, MOST_MONEY, "A gift")
    if crossing is None or crossing.kind == NOTHING:
        raise InputError(
            f"There is no crossing {quoted(command.crossing)}.", "Choose one that is on the map."
        )
    name = crossing_name(context.map, context.rules, crossing)
    last = latest_lines(context).get(crossing.id)
    balance, price = (last.balance if last else 0) + gift, price_of_a_condition(context.rules, crossing)
    mended = crossing
    while balance >= price - _PENNY and (better := one_condition_better(context.rules, mended)):
        mended, balance = better, balance - price
    context.map = context.map.with_item(mended)
    with context.about(crossing.id, secret=not command.group):
        giver = f" by {context.title}" if command.group else ""
        context.say(
            f"A gift of {money(gift, context.campaign.coins)}{giver}, as charity, for the upkeep of {name}.",
            "money",
            "G12",
        )
        if command.group and context.group.purse is not None:
            context.put(replace(context.group, purse=round(context.group.purse - gift, 9)))
        remark = f"mended: {context.rules.describe(mended)}" if mended != crossing else ""
        if remark:
            context.say(f"It is {remark}.", rule="G12", mark="H", secret=True)
    line = LedgerLine(crossing=crossing.id, day=context.now.time.day, quarters=0, gift=gift, remark=remark)
    context.ledger.append(
        replace(line, step=context.step.number, level=context.level, balance=round(balance, 2))
    )


def latest_lines(context: StepContext) -> dict[str, LedgerLine]:
    return {
        line.crossing: line for line in (*context.game.ledger, *context.ledger) if line.level == context.level
    }


def _travellers(context: StepContext) -> Mapping[str, float]:
    """Who went over each crossing in a quarter, if any ledger depends on it."""
    tolled = (each for each in context.map.crossings if each.toll.person)
    if all(each.upkeep and each.upkeep.tolls is not None for each in tolled):
        return {}
    from fordwright.network.questions.traffic import traffic  # Kept out of start-up.

    return traffic(context.before.level(context.level), context.campaign.season, context.rules).by_crossing


def accounts(
    context: StepContext, crossing: Crossing, last: LedgerLine | None, travellers: float
) -> LedgerLine:
    """Work out a crossing's accounts. Any surplus is the knight's living, so only gifts build a reserve."""
    upkeep, before = crossing.upkeep or Upkeep(), last.balance if last else 0
    usual = round(travellers) * crossing.toll.person if upkeep.tolls is None else upkeep.tolls
    tolls = round(usual + _paid_by_parties(context, crossing), 2)
    embezzled = round((tolls + upkeep.alms) * upkeep.embezzled / 100, 2)
    line = LedgerLine(
        step=context.step.number,
        level=context.level,
        crossing=crossing.id,
        day=context.now.time.day,
        tolls=tolls,
        alms=upkeep.alms,
        fee=upkeep.fee,
        embezzled=embezzled,
        cost=cost_of(context.rules, crossing),
    )
    return replace(line, balance=round(min(before + funds_in(line) - line.cost, max(before, 0)), 2))


def funds_in(line: LedgerLine) -> float:
    """What a quarter leaves for the upkeep."""
    return max(line.tolls + line.alms - line.fee - line.embezzled, 0)


def _paid_by_parties(context: StepContext, crossing: Crossing) -> float:
    own = context.level, crossing.id
    paid = [
        each
        for each in (*context.game.passages, *context.passages)
        if (each.level, each.crossing) == own and each.toll
    ]
    if not paid:
        return 0
    lines: Iterable[LedgerLine] = reversed((*context.game.ledger, *context.ledger))
    since = next((line.step for line in lines if (line.level, line.crossing) == own and line.quarters), 0)
    return math.fsum(passage.toll for passage in paid if passage.step > since)


def _decayed(context: StepContext, crossing: Crossing, line: LedgerLine) -> LedgerLine:
    price = price_of_a_condition(context.rules, crossing)
    if not price or line.balance > _PENNY - price:
        return line
    if not _can_worsen(context.rules, crossing):
        return replace(line, balance=-price)
    worse = _shifted(context.rules, crossing, +1)
    context.map = context.map.with_item(worse)
    condition = context.rules.trait(worse, CONDITION)
    with context.about(crossing.id, secret=True):
        name = crossing_name(context.before.level(context.level), context.rules, crossing)
        context.say(f"For want of upkeep, {name} is now {condition}.", rule="G12")
    return replace(line, balance=round(line.balance + price, 2), remark=f"now {condition}")


def _rung(rules: Rulebook, crossing: Crossing) -> tuple[tuple[str, ...], int]:
    """The kind's conditions from best to worst, and where the crossing stands among them."""
    spec, condition = rules.kind(crossing.kind).traits.get(CONDITION), rules.trait(crossing, CONDITION)
    return (spec.choices, spec.choices.index(condition)) if spec and condition in spec.choices else ((), 0)


def _can_worsen(rules: Rulebook, crossing: Crossing) -> bool:
    conditions, index = _rung(rules, crossing)
    return index < len(conditions) - 1


def _shifted(rules: Rulebook, crossing: Crossing, rungs: int) -> Crossing:
    """What players once learnt of it no longer holds."""
    conditions, index = _rung(rules, crossing)
    return replace(
        crossing, traits=crossing.traits.without(REVEALED) | {CONDITION: conditions[index + rungs]}
    )


def one_condition_better(rules: Rulebook, crossing: Crossing) -> Crossing | None:
    """Improve a crossing by one condition. A fallen one is raised again in the worst condition."""
    conditions, index = _rung(rules, crossing)
    if crossing.destroyed and conditions:
        return replace(_shifted(rules, crossing, len(conditions) - 1 - index), destroyed=False)
    return _shifted(rules, crossing, -1) if index else None
