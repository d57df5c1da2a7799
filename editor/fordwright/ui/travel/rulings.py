"""The menus by which the GM overrules the dice."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QMenu

from fordwright.core.words import capitalised
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Cross, Inspect, OverWater, SearchForFord
from fordwright.model.game import Command, Fate, JournalEntry, Step
from fordwright.play import corrections
from fordwright.play.groups import groups_on, party_now
from fordwright.play.rulings import request_of, results_of, rule_on_roll
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import offer

_VERDICTS: dict[type[Command], tuple[str, str]] = {
    Cross: ("The crossing stands", "The crossing is destroyed"),
    SearchForFord: ("They find a ford", "They find no ford"),
    Inspect: ("They see the truth", "They see nothing amiss"),
}


def offer_rulings(menu: QMenu, referee: Referee, campaign: Campaign, number: int) -> None:
    """All that can be ruled on a step: each traveller's fate, and what became of the crossing."""
    step = next(step for step in (campaign.game.steps if campaign.game else ()) if step.number == number)
    if isinstance(step.command, OverWater):
        fates = _fates_in(campaign, step)
        offer(menu, "Everyone gets across", partial(_rule, referee, number, fates, "across"))
        for name, fate in fates.items():
            offer_fates(menu.addMenu(plain_caption(name)), referee, number, name, fate)
        menu.addSeparator()
    for name in corrections.tested_in(campaign, number):
        results = menu.addMenu(plain_caption(name))
        for fate, result in (("across", "Passes"), ("harmed", "Fails")):
            rule = partial(_rule_test, referee, number, name, fate == "across")
            offer(results, result, rule, checked=step.rulings.get(name) == fate)
    by_boat = step.before and any(it.afloat for it in step.before.groups if it.id == step.command.group)
    for yes, caption in zip(
        (True, False), () if by_boat else _VERDICTS.get(type(step.command), ()), strict=False
    ):
        offer(
            menu, caption, partial(_give_verdict, referee, number, yes, caption), checked=step.verdict is yes
        )


def offer_results(menu: QMenu, referee: Referee, campaign: Campaign, roll: JournalEntry | None) -> bool:
    """The named results of a roll in the log, or else of the one that is wanted. False if it has none."""
    request = request_of(campaign, referee.rules, roll)
    if request is None or not (results := results_of(request)):
        return False
    menu.addAction(plain_caption(f"The roll for {request.purpose}")).setEnabled(False)
    thrown = request.result(roll.total) if roll and roll.total is not None else None
    for result in results:
        offer(
            menu, capitalised(result), partial(_rule_on_roll, referee, roll, result), checked=result == thrown
        )
    menu.addSeparator()
    return True


def _rule_on_roll(referee: Referee, roll: JournalEntry | None, result: str) -> None:
    referee.overrule(result, lambda campaign, rules, _: rule_on_roll(campaign, rules, result, roll))


def offer_fates(menu: QMenu, referee: Referee, step: int, name: str, now: Fate | None) -> None:
    for fate in get_args(Fate):
        offer(menu, fate.capitalize(), partial(_rule, referee, step, [name], fate), checked=fate == now)


def _fates_in(campaign: Campaign, step: Step) -> Mapping[str, Fate | None]:
    """Return each traveller's fate in a step, which is None while it is still open."""
    for passage in campaign.game.passages if campaign.game else ():
        if passage.step == step.number:
            return passage.fates
    if all(group.id != step.command.group for group in groups_on(campaign)):
        return {}
    return {
        member.name: step.rulings.get(member.name)
        for member in party_now(campaign, step.command.group).members
    }


def _rule(referee: Referee, step: int, names: Iterable[str], fate: Fate) -> None:
    fates = dict.fromkeys(names, fate)
    who = next(iter(fates)) if len(fates) == 1 else "everyone"
    referee.overrule(
        f"{who} is {fate}", lambda campaign, rules, _: corrections.overrule(campaign, rules, step, fates)
    )


def _rule_test(referee: Referee, step: int, who: str, passes: bool) -> None:
    referee.overrule(
        f"{who} {'passes' if passes else 'fails'}",
        lambda campaign, rules, _: corrections.overrule_test(campaign, rules, step, who, passes),
    )


def _give_verdict(referee: Referee, step: int, yes: bool, caption: str) -> None:
    referee.overrule(
        caption.lower(), lambda campaign, rules, _: corrections.give_verdict(campaign, rules, step, yes)
    )
