"""What the gangs take home from the toll bridge (N11, N12)."""

from dataclasses import replace
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.model.closeup_commands import RollRewards
from fordwright.model.closeups import SIDES, Battle, Side, Spoils
from fordwright.play.closeups.subject import CloseUpSubject, act
from fordwright.play.closeups.toll_bridge.fighters import crew, gang_name
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.rulebook import Rulebook


class Award(NamedTuple):
    """An amount, and the parts that add up to it."""

    parts: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.parts.values())

    @property
    def reasons(self) -> str:
        return ", ".join(f"{reason} {amount}" for reason, amount in self.parts.items() if amount)


class Rewards(NamedTuple):
    gang: str
    credits: Award
    reputation: Award
    experience: list[tuple[str, Award]]


@act.register
def roll_rewards(command: RollRewards, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    rules, battle = subject.rules, battle_of(subject)
    if not battle.result or battle.spoils:
        raise InputError(
            "The rewards are rolled already." if battle.result else "The battle is not over yet."
        )

    def roll(key: str, who: str, purpose: str) -> int:
        return max(0, dice.roll(RollRequest(rules.dice(f"N11.{key}"), who, purpose, "N11")))

    credits = reputation = 0
    if battle.result != "draw":
        winner = gang_name(battle, battle.result)
        credits, reputation = (
            roll("credits", winner, "credits"),
            roll("winner_reputation", winner, "Reputation"),
        )
    crossing = tuple(
        roll("crossing_experience", each.name, "Experience for crossing") if each.crossed else 0
        for each in battle.fighters
    )
    battle = replace(battle, spoils=Spoils(credits, reputation, crossing))
    for side in SIDES:
        won = rewards(rules, battle, side)
        earned = ", ".join(f"{name} {award.total}" for name, award in won.experience)
        text = f"{won.credits.total} credits, +{won.reputation.total} Reputation. Experience: {earned}."
        dice.note("N11", won.gang, f"{won.gang}: {text}")
    return subject.keeping(battle=battle)


def rewards(rules: Rulebook, battle: Battle, side: Side) -> Rewards:
    """Add up a gang's rewards. Whatever is not rolled yet counts as nothing."""
    spoils, won = battle.spoils or Spoils(), battle.result == side
    loot = sum(fighter.loot for _, fighter in crew(battle, side))
    return Rewards(
        gang_name(battle, side),
        Award({"winning": spoils.credits * won, "escapes": loot}),
        Award({"fighting": rules.whole("N11.reputation"), "winning": spoils.reputation * won}),
        [(fighter.name, _experience(rules, battle, index)) for index, fighter in crew(battle, side)],
    )


def _experience(rules: Rulebook, battle: Battle, index: int) -> Award:
    fighter = battle.fighters[index]
    downed = [foe for foe in battle.fighters if foe.downed_by == fighter.name and foe.side != fighter.side]
    crossing = (battle.spoils or Spoils()).crossing_experience
    counts = {
        "battle": ("taking part", 1),
        "rally": ("rallying", fighter.rallies),
        "takedown": ("foes out", len(downed)),
        "leader": ("Leaders or Champions", sum(foe.role in ("leader", "champion") for foe in downed)),
        "kill": ("kills", sum(foe.killed for foe in downed)),
    }
    parts = {reason: count * rules.whole(f"N11.experience.{key}") for key, (reason, count) in counts.items()}
    return Award(parts | {"crossing": crossing[index] if index < len(crossing) else 0})
