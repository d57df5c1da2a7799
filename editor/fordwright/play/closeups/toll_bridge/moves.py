"""What one fighter does, or has done to them, in the fight for a toll bridge (N4-N6, N12, N13)."""

import math
from dataclasses import replace
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import (
    Escape,
    MoveFighter,
    Pin,
    PlaceBarricade,
    PlaceDebris,
    PushIn,
    Rally,
    Row,
    SetStatus,
    TakeOut,
)
from fordwright.model.closeups import Battle, Status, other
from fordwright.play.closeups.subject import CloseUpSubject, act, swapped
from fordwright.play.closeups.toll_bridge.board import TOUCHING, Board, Footing, outward, spot
from fordwright.play.closeups.toll_bridge.fighters import (
    attribute,
    in_play,
    knocked_down,
    moved,
    passes,
    stood,
    with_fighter,
)
from fordwright.play.closeups.toll_bridge.rounds import settled
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.rules.dice import Dice, RollRequest

STATUS_WORDS: dict[Status, str] = {
    "standing": "Standing",
    "prone": "Prone",
    "broken": "Broken",
    "injured": "Seriously Injured",
    "out": "Out of Action",
    "fled": "Fled",
    "escaped": "Escaped",
}


class FighterMove(NamedTuple):
    to: Point
    footing: Footing
    leap_in: float = 0


def plan_move(subject: CloseUpSubject, index: int, point: Point, *, by_fiat: bool = False) -> FighterMove:
    """Work out what a fighter's move to a point takes. With `by_fiat`, the GM rules that they get there."""
    board, battle = Board.of(subject), battle_of(subject)
    fighter, point = battle.fighters[index], board.kept_on(point)
    if battle.result or not in_play(fighter):
        raise InputError("The battle is over." if battle.result else f"{fighter.name} has left the board.")
    start, end = board.footing_of(battle, fighter), board.footing_at(battle, point)
    if end is None:
        raise InputError("Nobody enters the river by choice (N4).")
    if not battle.round and end != (fighter.side or "bridge"):
        raise InputError(
            "Gangs deploy on their own banks (N1)." if fighter.side else "It guards the bridge (N12)."
        )
    gap = 0 if by_fiat or start is None or not battle.round else board.gap(battle, start, end)
    longest = float(subject.rules.number("N5.leap_in"))
    if gap > longest:
        raise InputError(f"That is {gap:.1f}″ of river, and the longest leap is {longest:g}″ (N5).")
    return FighterMove(point, end, gap if gap > TOUCHING else 0)


@act.register
def move(command: MoveFighter, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    index = command.index
    board, battle = Board.of(subject), battle_of(subject)
    fighter, plan = battle.fighters[index], plan_move(subject, index, command.point, by_fiat=command.by_fiat)
    if plan.leap_in and not passes(
        subject.rules, "initiative", fighter, dice, "N5", f"a leap of {plan.leap_in:.1f}″", mark="R"
    ):
        return settled(subject, _fallen_in(battle, index, dice), dice)
    battle = stood(board, battle, index, plan.to, plan.footing if isinstance(plan.footing, int) else None)
    if battle.fighters[index].crossed and not fighter.crossed:
        dice.note("N11", fighter.name, f"{fighter.name} has crossed the river.")
    return subject.keeping(battle=battle)


def rower_of(battle: Battle, number: int) -> int | None:
    """The first fighter on a piece of debris who is fit to row it."""
    aboard = (index for index, each in enumerate(battle.fighters) if each.afloat_on == number)
    return next((index for index in aboard if battle.fighters[index].status == "standing"), None)


def is_a_row(subject: CloseUpSubject, index: int, point: Point) -> bool:
    """Whether heading there means rowing: the fighter is standing on debris, and it is open water."""
    board, battle = Board.of(subject), battle_of(subject)
    fighter = battle.fighters[index]
    afloat = isinstance(board.footing_of(battle, fighter), int) and fighter.status == "standing"
    return afloat and board.footing_at(battle, board.kept_on(point)) is None


def rowed_to(subject: CloseUpSubject, index: int, toward: Point | None = None) -> Point:
    """Where one Row takes a fighter's debris: toward a point, or else straight for the enemy's bank."""
    board, battle = Board.of(subject), battle_of(subject)
    fighter = battle.fighters[index]
    number = board.footing_of(battle, fighter)
    if not isinstance(number, int) or fighter.status != "standing":
        raise InputError(f"{fighter.name} must be standing on debris to row (N5).")
    start = spot(battle.debris[number - 1])
    toward = board.kept_afloat(toward or Point(-outward(fighter.side or "left") * board.river, start.y))
    distance = math.dist(start, toward)
    if distance < 0.01:
        raise InputError("The debris is already there.", "Drag it to where it should go.")
    share = min(1, attribute(subject.rules, fighter, "strength") / distance)
    return mix(start, toward, share)


@act.register
def row(command: Row, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    index = command.index
    battle, end = battle_of(subject), rowed_to(subject, index, command.toward)
    fighter = battle.fighters[index]
    number = fighter.afloat_on or 0
    distance = math.dist(spot(battle.debris[number - 1]), end)
    dice.note("N5", fighter.name, f"{fighter.name} rows {distance:.1f}″, as a double action.")
    battle = _drifted(battle, number, end)
    if not passes(subject.rules, "initiative", fighter, dice, "N5", "balance after rowing"):
        battle = _fallen_in(battle, index, dice)
    return settled(subject, battle, dice)


@act.register
def place_debris(command: PlaceDebris, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """The GM moves a piece, with whoever is on it."""
    return subject.keeping(
        battle=_drifted(battle_of(subject), command.number, Board.of(subject).kept_afloat(command.point))
    )


@act.register
def place_barricade(command: PlaceBarricade, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    battle = battle_of(subject)
    if not Board.of(subject).on_bridge(command.point, battle.turned):
        raise InputError("The barricades stand on the bridge (N12).")
    barricades = swapped(
        battle.barricades, command.index, moved(battle.barricades[command.index], command.point)
    )
    return subject.keeping(battle=replace(battle, barricades=barricades))


@act.register
def pin(command: Pin, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    index = command.index
    battle = knocked_down(battle_of(subject), index)
    fighter = battle.fighters[index]
    dice.note("N6" if fighter.afloat_on else "N13", fighter.name, f"{fighter.name} is pinned.")
    if fighter.afloat_on and not passes(
        subject.rules, "initiative", fighter, dice, "N6", "staying on the debris"
    ):
        battle = _fallen_in(battle, index, dice)
    return settled(subject, battle, dice)


@act.register
def push_in(command: PushIn, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    return settled(subject, _fallen_in(battle_of(subject), command.index, dice), dice)


@act.register
def set_status(command: SetStatus, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """The GM enters a result from the table, or overrules one."""
    old = battle_of(subject).fighters[command.index]
    battle = with_fighter(
        battle_of(subject), command.index, status=command.status, downed_by=None, killed=False, loot=0
    )
    dice.note("N13", old.name, f"{old.name}: {STATUS_WORDS[command.status]}.")
    return settled(subject, battle, dice)


@act.register
def take_out(command: TakeOut, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    by = command.by
    battle = with_fighter(
        battle_of(subject), command.index, status="out", downed_by=by, killed=command.killed
    )
    name = battle.fighters[command.index].name
    dice.note("N13", by, f"{by} kills {name}." if command.killed else f"{by} puts {name} Out of Action.")
    return settled(subject, battle, dice)


@act.register
def rally(command: Rally, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    battle = battle_of(subject)
    fighter = battle.fighters[command.index]
    if fighter.status != "broken":
        raise InputError(f"{fighter.name} is not Broken.")
    if not passes(subject.rules, "cool", fighter, dice, "N3", "rallying"):
        dice.note("N3", fighter.name, f"{fighter.name} is still Broken.")
        return subject
    dice.note("N11", fighter.name, f"{fighter.name} rallies.")
    return subject.keeping(
        battle=with_fighter(battle, command.index, status="standing", rallies=fighter.rallies + 1)
    )


def why_no_escape(subject: CloseUpSubject, index: int) -> str | None:
    battle = battle_of(subject)
    fighter = battle.fighters[index]
    if not battle.escapes:
        return "Escapes are not among this battle's options (N12)."
    there = fighter.side and Board.of(subject).footing_of(battle, fighter) == other(fighter.side)
    return None if there and in_play(fighter) else f"{fighter.name} must be on the enemy's bank (N12)."


@act.register
def escape(command: Escape, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    index = command.index
    if reason := why_no_escape(subject, index):
        raise InputError(reason)
    battle = battle_of(subject)
    name = battle.fighters[index].name
    loot = max(0, dice.roll(RollRequest(subject.rules.dice("N12.escape_credits"), name, "credits", "N12")))
    dice.note("N12", name, f"{name} leaves by the enemy's edge with {loot} credits.")
    return settled(subject, with_fighter(battle, index, status="escaped", loot=loot, crossed=True), dice)


def _fallen_in(battle: Battle, index: int, dice: Dice) -> Battle:
    name = battle.fighters[index].name
    dice.note("N4", name, f"{name} falls into the river, and is Out of Action.")
    return with_fighter(battle, index, status="out")


def _drifted(battle: Battle, number: int, point: Point) -> Battle:
    old = battle.debris[number - 1]
    fighters = tuple(
        moved(each, Point(each.x + point.x - old.x, each.y + point.y - old.y))
        if each.afloat_on == number
        else each
        for each in battle.fighters
    )
    return replace(battle, fighters=fighters, debris=swapped(battle.debris, number - 1, moved(old, point)))
