"""Setting up the fight for a toll bridge: crews, cards, debris and options (N1, N2, N5, N12)."""

import itertools
from dataclasses import replace
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import BeginBattle, ReviseFighter, SetCard, SetUpAgain, SetUpBattle
from fordwright.model.closeups import (
    MOST_CARDS,
    MOST_FIGHTERS,
    MOST_PIECES,
    SIDES,
    Battle,
    BoardPiece,
    Fighter,
    Side,
    TacticsCard,
    other,
)
from fordwright.model.party import Party
from fordwright.play.closeups.subject import CloseUpSubject, act, swapped, unused_name
from fordwright.play.closeups.toll_bridge.board import BASE_RADIUS, DEBRIS_RADIUS, Board, outward, spot
from fordwright.play.closeups.toll_bridge.fighters import (
    PROFILE,
    crew,
    gang_name,
    moved,
    with_fighter,
    with_gang,
)
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook

_STOCK_CREW = 5
_RANK = 10
"""Fighters who line up abreast, before another rank forms behind them."""


def battle_of(subject: CloseUpSubject) -> Battle:
    """The saved battle, or a first set-up with the map's first two parties as the gangs."""
    if subject.saved.battle:
        return subject.saved.battle
    battle = Battle(debris=_scattered_debris(subject))
    parties = [
        party for party in subject.campaign.parties if any(one.kind == "person" for one in party.members)
    ]
    for side, party in itertools.zip_longest(SIDES, parties[: len(SIDES)]):
        if party:
            battle = enlist(subject, battle, side, party)
        else:
            for _ in range(min(_STOCK_CREW, largest_crew(subject.rules))):
                battle = add_fighter(subject, battle, side)
    return battle


def largest_crew(rules: Rulebook) -> int:
    return min(rules.whole("N2.crew"), (MOST_FIGHTERS - 1) // len(SIDES))


def add_fighter(
    subject: CloseUpSubject, battle: Battle, side: Side, name: str = "", **profile: Any
) -> Battle:
    size, most = len(list(crew(battle, side))), largest_crew(subject.rules)
    if size >= most:
        raise InputError(f"A crew has at most {counted(most, 'fighter')} (N2).", "Remove one first.")
    name = unused_name(name or f"{side.capitalize()} {size + 1}", {each.name for each in battle.fighters})
    fighter = Fighter(name, side, "ganger" if size else "leader", **profile)
    return replace(battle, fighters=(*battle.fighters, moved(fighter, _muster_point(subject, battle, side))))


def remove_fighter(battle: Battle, index: int) -> Battle:
    return replace(battle, fighters=battle.fighters[:index] + battle.fighters[index + 1 :])


@act.register
def set_up(command: SetUpBattle, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    if battle_of(subject).round:
        raise InputError("The battle has begun.", "Choose “Set up again” first.")
    return subject.keeping(battle=command.battle)


@act.register
def revise_fighter(command: ReviseFighter, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    battle, profile = battle_of(subject), command.profile
    others = {fighter.name for fighter in remove_fighter(battle, command.index).fighters}
    if not profile.name or profile.name in others:
        raise InputError("Each fighter needs a name of their own.", "Type one that nobody else has.")
    changes = {key: getattr(profile, key) for key in ("name", "role", *PROFILE)}
    return subject.keeping(battle=with_fighter(battle, command.index, **changes))


@act.register
def set_card(command: SetCard, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    battle = battle_of(subject)
    cards = swapped(battle.gang(command.side).cards, command.place, command.card)
    return subject.keeping(battle=with_gang(battle, command.side, cards=cards))


def enlist(subject: CloseUpSubject, battle: Battle, side: Side, party: Party) -> Battle:
    """Make a party's people the crew on one side, as many of them as a crew may have."""
    battle = replace(battle, fighters=tuple(each for each in battle.fighters if each.side != side))
    people = [member for member in party.members if member.kind == "person"]
    for person in people[: largest_crew(subject.rules)]:
        profile = {
            key: min(max(int(subject.rules.attribute_number(person, key)), 1), 100)
            for key in PROFILE
            if key in person.traits
        }
        battle = add_fighter(subject, battle, side, person.name, **profile)
    return with_gang(battle, side, name=party.title)


def with_guardian(battle: Battle, wanted: bool) -> Battle:
    gangs = tuple(fighter for fighter in battle.fighters if fighter.side)
    guardian = Fighter(unused_name("Guardian", {each.name for each in gangs}), role="guardian")
    return replace(battle, fighters=(*gangs, guardian) if wanted else gangs)


def with_barricades(subject: CloseUpSubject, battle: Battle, wanted: bool) -> Battle:
    board = Board.of(subject)
    x, y = round(board.river / 4, 2), round(board.bridge_width / 6, 2)
    return replace(
        battle, barricades=(BoardPiece("barricade", -x, -y), BoardPiece("barricade", x, y)) if wanted else ()
    )


def add_debris(subject: CloseUpSubject, battle: Battle, piece: BoardPiece) -> Battle:
    if len(battle.debris) >= MOST_PIECES:
        raise InputError(f"The river holds at most {MOST_PIECES} pieces of debris.", "Remove one first.")
    return replace(battle, debris=(*battle.debris, moved(piece, Board.of(subject).kept_afloat(spot(piece)))))


def remove_debris(battle: Battle, number: int) -> Battle:
    return replace(battle, debris=battle.debris[: number - 1] + battle.debris[number:])


def extra_cards(rules: Rulebook, battle: Battle, side: Side) -> int:
    """Count the random cards that a gang draws for being the cheaper (N2)."""
    shortfall = battle.gang(other(side)).credits - battle.gang(side).credits
    return max(0, shortfall) // max(1, rules.whole("N2.credits_per_card"))


@act.register
def begin(command: BeginBattle, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Deal the cards and start round 1."""
    battle, chosen = battle_of(subject), subject.rules.whole("N2.cards")
    for side in SIDES:
        name, size = gang_name(battle, side), len(list(crew(battle, side)))
        if not size:
            raise InputError(f"{name} has no fighters.", "Add at least one.")
        drawn = extra_cards(subject.rules, battle, side)
        cards = (TacticsCard(),) * chosen + (TacticsCard(drawn=True),) * min(drawn, MOST_CARDS)
        battle = with_gang(battle, side, cards=cards[:MOST_CARDS])
        more = f", and {drawn} more at random as the cheaper crew" if drawn else ""
        dice.note("N2", name, f"{name}: {counted(size, 'fighter')}, {counted(chosen, 'tactics card')}{more}.")
    dice.note("N7", "", "Round 1 begins, with the bridge joined to the banks.")
    return subject.keeping(battle=replace(battle, round=1), deployment=battle_of(subject))


@act.register
def set_up_again(command: SetUpAgain, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    dice.note("N1", "", "The gangs set up again.")
    return subject.keeping(battle=subject.saved.deployment, deployment=None)


def _muster_point(subject: CloseUpSubject, battle: Battle, side: Side) -> Point:
    """The first free place on a bank, working outward from the bridge's end."""
    front, pitch = Board.of(subject).bridge_length / 2 + 2, 4.5 * BASE_RADIUS
    files = sorted(range(-_RANK // 2, _RANK // 2), key=lambda file: abs(file + 0.5))
    places = (
        Point(outward(side) * (front + rank * pitch), (file + 0.5) * pitch)
        for rank in itertools.count()
        for file in files
    )
    return next(
        place
        for place in places
        if all(abs(each.x - place.x) + abs(each.y - place.y) > 2 * BASE_RADIUS for each in battle.fighters)
    )


def _scattered_debris(subject: CloseUpSubject) -> tuple[BoardPiece, ...]:
    """A chain from bank to bank on each side of the bridge, clear of its swing, and a boat for each gang."""
    board = Board.of(subject)
    edge = max(0, board.river / 2 - DEBRIS_RADIUS)
    pitch = float(subject.rules.number("N5.spacing_in")) + 2 * DEBRIS_RADIUS
    steps = min(max(1, round(2 * edge / pitch + 0.5)), MOST_PIECES // 4)
    clear = board.bridge_length / 2 + 2 * DEBRIS_RADIUS
    chains = [
        (
            BoardPiece(("barrels", "casket", "barricade")[(step + way) % 3], 0, 0),
            Point(x, way * (clear + step % 2 * 3)),
        )
        for way in (-1, 1)
        for step in range(steps + 1)
        for x in [way * edge * (2 * step / steps - 1)]
    ]
    boats = [(BoardPiece("boat", 0, 0), Point(way * edge, way * (clear + 8))) for way in (-1, 1)]
    return tuple(moved(piece, board.kept_afloat(point)) for piece, point in chains + boats)
