"""What is asked about the fighters in a battle, and the tests that they take (N3)."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Point
from fordwright.model.closeups import Battle, BoardPiece, Fighter, Side, other
from fordwright.model.game import Mark
from fordwright.model.party import Traveller
from fordwright.play.closeups.subject import swapped
from fordwright.play.closeups.toll_bridge.board import Board
from fordwright.rules.checks import check, check_chance
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook

PROFILE = ("initiative", "cool", "strength")
"""The attributes that a fighter has."""

_Placed = TypeVar("_Placed", Fighter, BoardPiece)


def in_play(fighter: Fighter) -> bool:
    return fighter.status not in ("out", "fled", "escaped")


def crew(battle: Battle, side: Side | None) -> Iterator[tuple[int, Fighter]]:
    """A gang's fighters, in play or not, each with their index. None gives the guardians."""
    return ((index, fighter) for index, fighter in enumerate(battle.fighters) if fighter.side == side)


def gang_name(battle: Battle, side: Side) -> str:
    return battle.gang(side).name or f"{side.capitalize()} gang"


def as_traveller(fighter: Fighter) -> Traveller:
    stated = {key: getattr(fighter, key) for key in PROFILE if getattr(fighter, key) is not None}
    return Traveller(fighter.name, traits=FrozenMap(stated))


def attribute(rules: Rulebook, fighter: Fighter, key: str) -> int:
    return int(rules.attribute_number(as_traveller(fighter), key))


def passes(
    rules: Rulebook,
    name: str,
    fighter: Fighter,
    dice: Dice,
    rule: str,
    purpose: str,
    mark: Mark | None = None,
) -> bool:
    return check(rules, name, as_traveller(fighter), dice, rule=rule, mark=mark, purpose=purpose)


def chance_to_pass(rules: Rulebook, name: str, fighter: Fighter) -> Fraction:
    return check_chance(rules, name, as_traveller(fighter))


def moved(thing: _Placed, point: Point) -> _Placed:
    # Adding 0.0 turns -0.0 into 0.0, which reads better in the file.
    return replace(thing, x=round(point.x, 2) + 0.0, y=round(point.y, 2) + 0.0)


def with_fighter(battle: Battle, index: int, **changes: Any) -> Battle:
    fighter = replace(battle.fighters[index], **changes)
    return replace(battle, fighters=swapped(battle.fighters, index, fighter))


def knocked_down(battle: Battle, index: int) -> Battle:
    """Knock a fighter down. One who is Broken or Seriously Injured stays so."""
    standing = battle.fighters[index].status == "standing"
    return with_fighter(battle, index, status="prone") if standing else battle


def with_gang(battle: Battle, side: Side, **changes: Any) -> Battle:
    gangs: dict[str, Any] = {side: replace(battle.gang(side), **changes)}
    return replace(battle, **gangs)


def stood(board: Board, battle: Battle, index: int, point: Point, afloat_on: int | None = None) -> Battle:
    """Put a fighter somewhere, and remember it if that is the enemy's bank."""
    fighter = replace(moved(battle.fighters[index], point), afloat_on=afloat_on)
    if battle.round and fighter.side and board.footing_of(battle, fighter) == other(fighter.side):
        fighter = replace(fighter, crossed=True)
    return replace(battle, fighters=swapped(battle.fighters, index, fighter))
