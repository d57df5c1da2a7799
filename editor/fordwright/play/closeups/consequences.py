"""Makes what happens in a close-up true on the map: harm, losses and winnings."""

from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.model.game import Group
from fordwright.network.sites.survey import survey
from fordwright.play.closeups.outcomes import Injury, Member, outcome_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.context import StepContext
from fordwright.play.groups import group_of, group_title, prepared_party
from fordwright.play.travel.afflictions import USUAL_HARM, set_level, with_suggestion, without_suggestion
from fordwright.play.travel.splitting import merge, part_from, together
from fordwright.play.wording import money


def campaign_now(context: StepContext) -> Campaign:
    """With the groups as the step has them so far."""
    return replace(context.campaign, game=replace(context.game, now=context.now))


def keep(context: StepContext, before: CloseUpSubject, after: CloseUpSubject) -> list[Member]:
    """Take a close-up's new state into the step. Returns those who are to change banks."""
    context.campaign = replace(after.campaign, game=context.campaign.game)
    old, new = outcome_of(before), outcome_of(after)
    for member, injury in new.injuries.items():
        if old.injuries.get(member) != injury:
            _injure(context, after.crossing, member, injury)
    for party, amount in new.winnings.items():
        if amount and party not in old.winnings:
            _pay(context, _group_with(context, after.crossing, Member(party, "")), amount)
    if not _can_be_taken_back(context, before):
        return sorted(new.across - old.across)
    for member, injury in old.injuries.items():
        if member not in new.injuries:
            _restore(context, member, injury)
    return sorted(new.across ^ old.across)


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
    title = group_title(context.campaign, group)
    context.say(f"{title}: {money(amount)} won. The purse holds {money(purse)}.", "money", "N11")


def _injure(context: StepContext, crossing: Crossing, member: Member, injury: Injury) -> None:
    group = _group_with(context, crossing, member)
    context.put(replace(group, harm=group.harm | {member.name: injury.text}))
    context.say(f"{member.name} is harmed: {injury.text}.", "outcome", "C3")
    if injury.condition:
        left = _leave_behind(context, context.find_group(group.id), member.name)
        set_level(context, left, member.name, injury.condition, 1)
    else:
        context.put(with_suggestion(context.rules, context.find_group(group.id), member.name, USUAL_HARM))


def _leave_behind(context: StepContext, group: Group, name: str) -> str:
    """The dead and the missing stay behind, in the group whose id is returned. The rest keep the supplies."""
    if len(context.party_of(group).members) > 1:
        left = part_from(context, group, [name])
        context.put(replace(context.find_group(group.id), purse=group.purse, rations=group.rations))
        group = replace(left, purse=None, rations=None)
    context.put(replace(group, course=None, progress=0, halts_passed=0))
    return group.id


def _restore(context: StepContext, member: Member, injury: Injury) -> None:
    group = group_of(campaign_now(context), *member)
    if group and group.harm.get(member.name) == injury.text:
        group = without_suggestion(group, member.name)
        kept = tuple(
            it for it in group.conditions if (it.who, it.condition) != (member.name, injury.condition)
        )
        context.put(replace(group, harm=group.harm.without(member.name), conditions=kept))
        context.say(f"{member.name} is unharmed after all.", "ruling", "C3")
        rejoin_near(context, context.find_group(group.id))


def rejoin_near(context: StepContext, group: Group) -> None:
    campaign = campaign_now(context)
    near = [each for each in context.now.groups if together(campaign, group, each) and not _is_lost(each)]
    if near:
        merge(context, sorted((group, *near), key=lambda each: each.course is None))


def _is_lost(group: Group) -> bool:
    return group.course is None and bool(group.members) and set(group.members) <= set(group.harm)
