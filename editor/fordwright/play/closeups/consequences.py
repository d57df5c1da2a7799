"""Makes what happens in a close-up true on the map: harm, losses and winnings."""

from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.model.game import Group
from fordwright.network.sites.build_sites import dimensions_of
from fordwright.network.sites.survey import survey
from fordwright.play.closeups.outcomes import Injury, Member, outcome_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.context import StepContext
from fordwright.play.groups import group_of, group_title, prepared_party
from fordwright.play.travel.afflictions import (
    DEAD,
    USUAL_HARM,
    set_level,
    with_suggestion,
    without_suggestion,
)
from fordwright.play.wording import money


def campaign_now(context: StepContext) -> Campaign:
    """Return the campaign with its groups as the step has left them so far."""
    return replace(context.campaign, game=replace(context.game, now=context.now))


def keep(context: StepContext, before: CloseUpSubject, after: CloseUpSubject) -> list[Member]:
    """Take a close-up's new state into the step. Returns those who are to change banks."""
    context.campaign = replace(after.campaign, game=context.campaign.game)
    old, new = outcome_of(before), outcome_of(after)
    can_take_back = _can_be_taken_back(context, before)
    for member, injury in old.injuries.items() if can_take_back else ():
        if new.injuries.get(member) != injury:
            _restore(context, member, injury, quietly=member in new.injuries)
    hurt = {member: injury for member, injury in new.injuries.items() if old.injuries.get(member) != injury}
    for member, injury in hurt.items():
        _injure(context, after.crossing, member, injury)
    if any(injury.is_a_fall for injury in hurt.values()):
        tell_height(context, after.crossing)
    for party, amount in new.winnings.items():
        if amount and party not in old.winnings:
            _pay(context, _group_with(context, after.crossing, Member(party, "")), amount)
    return sorted(new.across ^ old.across if can_take_back else new.across - old.across)


def _can_be_taken_back(context: StepContext, subject: CloseUpSubject) -> bool:
    """A battle or a run that is started again leaves no mark, unless the game has gone on since."""
    saved = subject.saved
    return saved.played_until == context.now.time and not (saved.battle and saved.battle.spoils)


def _group_with(context: StepContext, crossing: Crossing, member: Member) -> Group:
    """A party that is not in the game yet joins it where it was prepared, or else at the crossing."""
    if group := group_of(campaign_now(context), *member):
        return group
    party = prepared_party(context.campaign, member.party)
    if party.at is None:
        level, at = context.level, survey(context.map).placements[crossing.id].point
    else:
        level, at = party.level, context.campaign.level(party.level).locate(party.at)
    group = Group(
        id=party.id,
        party=party.id,
        level=level,
        at=at,
        time=context.now.time,
        purse=party.purse,
        rations=party.rations,
    )
    context.put(group)
    return group


def _pay(context: StepContext, group: Group, amount: float) -> None:
    purse = round((group.purse or 0) + amount, 9)
    context.put(replace(group, purse=purse))
    coins = context.campaign.coins
    title = group_title(context.campaign, group)
    context.say(
        f"{title}: {money(amount, coins)} won. The purse holds {money(purse, coins)}.",
        "money",
        "N11",
    )


def _injure(context: StepContext, crossing: Crossing, member: Member, injury: Injury) -> None:
    group = _group_with(context, crossing, member)
    group = without_suggestion(replace(group, harm=group.harm | {member.name: injury.text}), member.name)
    if injury.condition:
        context.put(group)
        # The close-up has just said who killed whom.
        set_level(context, group.id, member.name, injury.condition, 1, quietly=injury.condition == DEAD)
        return
    if not any((line.who, line.outcome) == (member.name, "harmed") for line in context.dice.log):
        context.say(f"{member.name} is harmed: {injury.text}.", "outcome", "C3")
    context.put(with_suggestion(context.rules, group, member.name, USUAL_HARM))


def _restore(context: StepContext, member: Member, injury: Injury, *, quietly: bool) -> None:
    group = group_of(campaign_now(context), *member)
    if group and group.harm.get(member.name) == injury.text:
        ended = (member.name, injury.condition or USUAL_HARM)
        kept = tuple(each for each in group.conditions if (each.who, each.condition) != ended)
        context.put(replace(group, harm=group.harm.without(member.name), conditions=kept))
        if not quietly:
            context.say(f"{member.name} is unharmed after all.", "ruling", "C3")


def tell_height(context: StepContext, crossing: Crossing) -> None:
    """Write a crossing's height in the journal, for a fall whose rule names no height (U17)."""
    height = dimensions_of(context.map, context.rules, crossing).height_ft
    context.say(f"The fall is {height:g} ft.", "outcome", "U17")
