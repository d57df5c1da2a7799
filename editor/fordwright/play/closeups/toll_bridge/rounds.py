"""The rounds of the fight for a toll bridge: Bottle tests, the bridge's turning, and the end (N7-N10)."""

import itertools
import math
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import BottleOut, BottleTest, EndBattle, EndRound, TurnBridge
from fordwright.model.closeups import SIDES, Battle, Fighter, Side
from fordwright.play.closeups.subject import CloseUpSubject, act
from fordwright.play.closeups.toll_bridge.board import BASE_RADIUS, Board, is_joined, rotated, spot
from fordwright.play.closeups.toll_bridge.fighters import (
    crew,
    gang_name,
    in_play,
    knocked_down,
    moved,
    passes,
    stood,
    with_fighter,
    with_gang,
)
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.rules.chance import distribution
from fordwright.rules.dice import Band, Dice, RollRequest
from fordwright.rules.notation import ENDLESS, TotalRange
from fordwright.rules.rulebook import Rulebook


def rolls_in(rules: Rulebook, round_number: int) -> bool:
    return round_number >= rules.whole("N7.first_round")


def _swing(rules: Rulebook, round_number: int, dice: Dice) -> int:
    """Degrees clockwise that the bridge turns in this round's End phase."""
    if not rolls_in(rules, round_number):
        return 0
    bands = (Band(rules.span("N7.left"), "it turns left"), Band(rules.span("N7.right"), "it turns right"))
    request = RollRequest(rules.dice("N7.die"), "", "the bridge", "N7", bands, "it stays")
    return (-1, 1, 0)[dice.band(request)] * rules.whole("N7.degrees")


def joined_odds(rules: Rulebook, battle: Battle, rounds: int) -> dict[int, Fraction]:
    """The chance that the bridge is joined after each of the coming rounds, this one first."""
    facings, odds, first = {battle.turned: Fraction(1)}, {}, max(1, battle.round)
    for number in range(first, first + rounds):
        swings = distribution(partial(_swing, rules, number))
        before, facings = facings, defaultdict(Fraction)
        for (facing, chance), (swing, share) in itertools.product(before.items(), swings.items()):
            facings[(facing + swing) % 360] += chance * share
        odds[number] = Fraction(sum(chance for facing, chance in facings.items() if is_joined(facing)))
    return odds


def at_the_ends(board: Board, battle: Battle) -> list[int]:
    """List the fighters who are near an end, and so must test if the bridge turns (N8)."""
    return [
        index
        for index, each in enumerate(battle.fighters)
        if in_play(each) and board.near_an_end(battle, each)
    ]


@act.register
def end_round(command: EndRound, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    subject = turn_bridge(TurnBridge(_swing(subject.rules, _fighting(subject).round, dice)), subject, dice)
    battle = battle_of(subject)
    if battle.result:
        return subject
    if holder := sole_holder(Board.of(subject), battle):
        return _ended(subject, battle, holder, dice)
    dice.note("N7", "", f"Round {battle.round + 1} begins.")
    return subject.keeping(battle=replace(battle, round=battle.round + 1))


@act.register
def turn_bridge(command: TurnBridge, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Turn the bridge clockwise, with all that stays on it."""
    degrees = command.degrees
    if not degrees:
        return subject
    board, battle = Board.of(subject), battle_of(subject)
    turned = (battle.turned + degrees) % 360
    lies = "is joined to the banks" if is_joined(turned) else "is cut off from the banks"
    dice.note("N7", "", f"The bridge turns {abs(degrees)}° {'right' if degrees > 0 else 'left'}, and {lies}.")
    for index in () if battle.result else at_the_ends(board, battle):
        if not passes(subject.rules, "initiative", battle.fighters[index], dice, "N8", "footing at the end"):
            battle = _thrown_off(board, battle, index, dice)
    fighters = tuple(
        moved(each, rotated(spot(each), degrees)) if board.footing_of(battle, each) == "bridge" else each
        for each in battle.fighters
    )
    barricades = tuple(moved(piece, rotated(spot(piece), degrees)) for piece in battle.barricades)
    return settled(subject, replace(battle, turned=turned, fighters=fighters, barricades=barricades), dice)


def _thrown_off(board: Board, battle: Battle, index: int, dice: Dice) -> Battle:
    fighter = battle.fighters[index]
    if not is_joined(battle.turned):
        dice.note("N8", fighter.name, f"{fighter.name} is thrown into the river, and is Out of Action.")
        return with_fighter(battle, index, status="out")
    dice.note("N8", fighter.name, f"{fighter.name} is thrown off, and lands Prone on the bank.")
    ashore = Point(math.copysign(board.bridge_length / 2 + 2 * BASE_RADIUS, fighter.x), fighter.y)
    return knocked_down(stood(board, battle, index, ashore), index)


def is_exempt(board: Board, battle: Battle, fighter: Fighter) -> bool:
    """Whether a fighter ignores a failed Bottle test, by being on a bridge that has turned away (N9)."""
    return not is_joined(battle.turned) and board.footing_of(battle, fighter) == "bridge"


def casualties(battle: Battle, side: Side) -> int:
    return sum(fighter.status in ("injured", "out") for _, fighter in crew(battle, side))


def bottle_due(battle: Battle, side: Side) -> bool:
    gang = battle.gang(side)
    return (gang.bottled or casualties(battle, side) > 0) and gang.tested_in < battle.round


def bottle_roll(rules: Rulebook, battle: Battle, side: Side) -> RollRequest:
    """Describe a Bottle test's roll. It is passed if die plus casualties don't exceed the starting crew."""
    most = len(list(crew(battle, side))) - casualties(battle, side)
    holds = Band(TotalRange(-ENDLESS, most), "holds")
    return RollRequest(
        rules.dice("N9.die"),
        gang_name(battle, side),
        "a Bottle test",
        "N9",
        (holds,),
        "bottles out",
        mark="R",
    )


@act.register
def bottle_test(command: BottleTest, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Take a gang's Bottle test. One that has already bottled out goes straight to its Cool tests."""
    side = command.side
    battle = _fighting(subject)
    name = gang_name(battle, side)
    if not battle.gang(side).bottled:
        if not casualties(battle, side):
            raise InputError(f"{name} has nobody Seriously Injured or Out of Action, so it needn't test.")
        if dice.test(bottle_roll(subject.rules, battle, side)):
            dice.note("N9", name, f"{name}: the gang holds its nerve.")
            return subject.keeping(battle=with_gang(battle, side, tested_in=battle.round))
    return bottle_out(BottleOut(side), subject, dice)


@act.register
def bottle_out(command: BottleOut, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Make each fighter of a gang that has failed its Bottle test pass a Cool test or flee."""
    side = command.side
    board, battle = Board.of(subject), _fighting(subject)
    dice.note("N9", gang_name(battle, side), f"{gang_name(battle, side)}: the gang has bottled out.")
    for index, fighter in list(crew(battle, side)):
        if in_play(fighter) and is_exempt(board, battle, fighter):
            dice.note("N9", fighter.name, f"{fighter.name} is cut off on the bridge, and ignores it.")
        elif in_play(fighter) and not passes(
            subject.rules, "cool", fighter, dice, "N9", "staying in the fight"
        ):
            dice.note("N9", fighter.name, f"{fighter.name} flees.")
            battle = with_fighter(battle, index, status="fled")
    return settled(subject, with_gang(battle, side, bottled=True, tested_in=battle.round), dice)


def holding(board: Board, battle: Battle) -> Counter[Side]:
    """How many of each gang are near enough to the bridge's centre (N10)."""
    near = (
        each for each in battle.fighters if in_play(each) and math.hypot(each.x, each.y) <= board.hold_radius
    )
    return Counter(each.side for each in near if each.side)


def sole_holder(board: Board, battle: Battle) -> Side | None:
    """The gang that wins if the round ends like this."""
    sides = list(holding(board, battle))
    return sides[0] if len(sides) == 1 else None


def settled(subject: CloseUpSubject, battle: Battle, dice: Dice) -> CloseUpSubject:
    """Keep the battle, and end it at once if no more than one gang has fighters left."""
    left = [side for side in SIDES if any(in_play(fighter) for _, fighter in crew(battle, side))]
    if len(left) == len(SIDES) or battle.result or not battle.round:
        return subject.keeping(battle=battle)
    return _ended(subject, battle, left[0] if left else None, dice, "as the only gang with fighters left")


@act.register
def end_battle(command: EndBattle, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """End the battle. Unless the GM names a `winner`, it is a draw or goes to the bridge's sole holder."""
    battle = _fighting(subject)
    if command.winner:
        return _ended(subject, battle, command.winner, dice, "by the GM's ruling")
    return _ended(subject, battle, sole_holder(Board.of(subject), battle), dice)


def _ended(
    subject: CloseUpSubject, battle: Battle, winner: Side | None, dice: Dice, why: str = ""
) -> CloseUpSubject:
    why = why or f"as the only gang within {Board.of(subject).hold_radius:g}″ of the bridge's centre"
    how = f"Victory goes to {gang_name(battle, winner)}, {why}." if winner else "It is a draw."
    dice.note("N10", "", f"The battle ends in round {battle.round}. {how}")
    return subject.keeping(battle=replace(battle, result=winner or "draw"))


def _fighting(subject: CloseUpSubject) -> Battle:
    battle = battle_of(subject)
    if not battle.round or battle.result:
        raise InputError("The battle is over." if battle.result else "The battle has not begun.")
    return battle
