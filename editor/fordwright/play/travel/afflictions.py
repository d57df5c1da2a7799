"""Travellers' conditions (J2): giving them, ending them, and what a harm suggests."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import choose, quoted
from fordwright.model.game import Group
from fordwright.model.journey import Affliction
from fordwright.play.context import StepContext
from fordwright.rules.rulebook import Rulebook

USUAL_HARM = "hurt"
DEAD = "dead"

_WITHIN_REACH = 0.3
"""In map units."""


class HarmQuestion(NamedTuple):
    """A harm for which the GM has yet to choose a condition."""

    who: str
    harm: str
    suggested: str


def harm_questions(group: Group) -> tuple[HarmQuestion, ...]:
    suggested = {each.who: each.condition for each in group.conditions if each.suggested}
    decided = {each.who for each in group.conditions} - suggested.keys()
    return tuple(
        HarmQuestion(name, harm, suggested.get(name, USUAL_HARM))
        for name, harm in group.harm.items()
        if name not in decided
    )


def rescuable(rules: Rulebook, group: Group) -> tuple[Affliction, ...]:
    """The conditions of those whom the group is near enough to pull out."""
    return tuple(
        each
        for each in group.conditions
        if each.left_at and math.dist(each.left_at, group.at) <= _WITHIN_REACH
        if each.condition in rules.conditions and rules.conditions[each.condition].rescued
    )


def describe(rules: Rulebook, affliction: Affliction) -> str:
    """Name a condition, as in `hurt`, or with its level if it stacks, as in `exhaustion 2`."""
    spec = rules.conditions.get(affliction.condition)
    label = spec.label.lower() if spec else affliction.condition.replace("-", " ")
    return f"{label} {affliction.level}" if spec and spec.most > 1 else label


def with_suggestion(rules: Rulebook, group: Group, who: str, condition: str) -> Group:
    """Note what a harm implies. If the GM never answers, it heals as the usual harm does."""
    days = rules.conditions[USUAL_HARM].days
    asked = Affliction(
        who=who, condition=condition, suggested=True, until=group.time.day + days if days else None
    )
    return replace(group, conditions=(*without_suggestion(group, who).conditions, asked))


def without_suggestion(group: Group, who: str) -> Group:
    kept = tuple(each for each in group.conditions if not (each.suggested and each.who == who))
    return replace(group, conditions=kept)


def set_level(
    context: StepContext, group_id: str, who: str, condition: str, level: int, *, quietly: bool = False
) -> None:
    """Give a traveller a condition at some level, or with 0 take it off, and say so."""
    rules, group = context.rules, context.find_group(group_id)
    old = next(
        (it for it in group.conditions if (it.who, it.condition, it.suggested) == (who, condition, False)),
        None,
    )
    if not level:
        _end(context, group_id, [old] if old else [])
        return
    spec = rules.conditions[choose(condition, rules.conditions, "condition")]
    if not 0 < level <= spec.most:
        raise InputError(f"{quoted(spec.label)} has no level {level}.", f"Give one from 0 to {spec.most}.")
    others = tuple(each for each in group.conditions if each is not old)
    if spec.becomes and level == spec.most:
        spec, level = rules.conditions[spec.becomes], 1
        others = tuple(each for each in others if (each.who, each.condition) != (who, spec.id))
    new = Affliction(
        who=who,
        condition=spec.id,
        level=level,
        until=group.time.day + spec.days if spec.days else None,
        left_at=group.at if spec.absent else None,
    )
    context.put(replace(group, conditions=(*others, new)))
    if not quietly:
        verb = "has" if spec.most > 1 else "is"
        context.say(f"{who} {verb} {describe(rules, new)}.", "outcome", spec.rule)


def expire(context: StepContext, group_id: str, day: int) -> None:
    """End the conditions whose days are over by the morning of `day`."""
    conditions = context.find_group(group_id).conditions
    _end(context, group_id, [each for each in conditions if each.until is not None and each.until <= day])


def _end(context: StepContext, group_id: str, ended: Iterable[Affliction]) -> None:
    """A harm goes with the last of the traveller's conditions."""
    for old in ended:
        group, spec = context.find_group(group_id), context.rules.conditions.get(old.condition)
        kept = tuple(each for each in group.conditions if each is not old)
        well = all(each.who != old.who for each in kept)
        context.put(replace(group, conditions=kept, harm=group.harm.without(old.who) if well else group.harm))
        if old.suggested:
            context.say(f"{old.who} has recovered.", "outcome", "J2")
        elif spec and spec.most > 1:
            context.say(f"{old.who} has no more {spec.label.lower()}.", "outcome", spec.rule)
        else:
            text = f"{old.who} is no longer {describe(context.rules, old)}."
            context.say(text, "outcome", spec.rule if spec else "J2")
