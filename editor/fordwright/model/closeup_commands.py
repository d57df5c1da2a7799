"""What the GM can ask for in a crossing's close-up. Each command has an action in `play.closeups`."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, TypeAlias

from fordwright.geometry.points import Point
from fordwright.model.closeups import (
    Battle,
    Fighter,
    Length,
    Rope,
    Side,
    Status,
    TacticsCard,
    Tally,
    Vehicle,
)
from fordwright.model.game import Command
from fordwright.serialization.markers import Between

Habit: TypeAlias = Literal["drops_held", "crawls"]
Stunt: TypeAlias = Literal["eject", "drag-chute", "flaming-oil", "hole-the-deck"]

_Number: TypeAlias = Annotated[int, Between(1, 1000)]


@dataclass(frozen=True)
class CloseUpCommand(Command):
    """A command in a close-up. Any `index` counts its people, fighters or vehicles from 0."""

    close_up: ClassVar[str]
    """The `close_up` of the kinds of crossing that it is for."""
    crossing: str = field(default="", kw_only=True)


class WithTests:
    """Marks a command in which people take tests, whose results the GM can overrule."""


class SideViewCommand(CloseUpCommand):
    close_up = "side-view"


@dataclass(frozen=True)
class BringParty(SideViewCommand, tag="bring-party"):
    party: str
    present: bool = True
    alone: bool = False
    """It takes the place of a party that is only there by default."""


@dataclass(frozen=True)
class PlaceFigure(SideViewCommand, tag="place-figure"):
    index: Tally
    at_ft: Length


class SpreadOut(SideViewCommand, tag="spread-out"): ...


@dataclass(frozen=True)
class SetGrip(SideViewCommand, tag="grip"):
    index: Tally
    holds: Literal["hand-rope", "foot-rope", "neither"]
    swings: bool = False


@dataclass(frozen=True)
class SetHabit(SideViewCommand, tag="habit"):
    index: Tally
    habit: Habit
    on: bool


@dataclass(frozen=True)
class TryToCross(SideViewCommand, WithTests, tag="try-to-cross"):
    index: Tally


class Examine(SideViewCommand, tag="examine"): ...


@dataclass(frozen=True)
class FindTraps(SideViewCommand, WithTests, tag="find-traps"):
    index: Tally


@dataclass(frozen=True)
class Sabotage(SideViewCommand, tag="sabotage"):
    anchor: _Number | None = None


class SawSupport(SideViewCommand, tag="saw"): ...


class Weaken(SideViewCommand, tag="weaken"): ...


@dataclass(frozen=True)
class Neglect(SideViewCommand, tag="neglect"):
    years: _Number


@dataclass(frozen=True)
class Repair(SideViewCommand, tag="repair"):
    rebuild: bool = False


@dataclass(frozen=True)
class CutRope(SideViewCommand, WithTests, tag="cut-rope"):
    rope: Rope
    side: Side


@dataclass(frozen=True)
class BreakArch(SideViewCommand, tag="break-arch"):
    number: _Number


@dataclass(frozen=True)
class DestroyFoundation(SideViewCommand, tag="destroy-foundation"):
    number: _Number


class NextRound(SideViewCommand, tag="next-round"): ...


class WhoCanShiftLog(SideViewCommand, tag="who-can-shift"): ...


@dataclass(frozen=True)
class ShiftLog(SideViewCommand, tag="shift-log"):
    index: Tally


class BattleCommand(CloseUpCommand):
    close_up = "board"


@dataclass(frozen=True)
class SetUpBattle(BattleCommand, tag="set-up-battle"):
    battle: Battle


class BeginBattle(BattleCommand, tag="begin-battle"): ...


class SetUpAgain(BattleCommand, tag="set-up-again"): ...


@dataclass(frozen=True)
class ReviseFighter(BattleCommand, tag="revise-fighter"):
    index: Tally
    profile: Fighter
    """Only its name, role and attributes are taken."""


@dataclass(frozen=True)
class SetCard(BattleCommand, tag="card"):
    side: Side
    place: Tally
    card: TacticsCard


@dataclass(frozen=True)
class PlaceDebris(BattleCommand, tag="place-debris"):
    number: _Number
    point: Point


@dataclass(frozen=True)
class PlaceBarricade(BattleCommand, tag="place-barricade"):
    index: Tally
    point: Point


@dataclass(frozen=True)
class FighterCommand(BattleCommand):
    index: Tally


@dataclass(frozen=True)
class MoveFighter(FighterCommand, WithTests, tag="move-fighter"):
    point: Point
    by_fiat: bool = False
    """The GM's word that they get there, with no test."""


@dataclass(frozen=True)
class Row(FighterCommand, WithTests, tag="row"):
    toward: Point | None = None


class Pin(FighterCommand, WithTests, tag="pin"): ...


class Rally(FighterCommand, WithTests, tag="rally"): ...


class PushIn(FighterCommand, tag="push-in"): ...


class Escape(FighterCommand, tag="escape"): ...


@dataclass(frozen=True)
class SetStatus(FighterCommand, tag="status"):
    status: Status


@dataclass(frozen=True)
class TakeOut(FighterCommand, tag="take-out"):
    by: str
    killed: bool = False


@dataclass(frozen=True)
class BottleTest(BattleCommand, WithTests, tag="bottle-test"):
    side: Side


@dataclass(frozen=True)
class BottleOut(BattleCommand, WithTests, tag="bottle-out"):
    side: Side


@dataclass(frozen=True)
class TurnBridge(BattleCommand, WithTests, tag="turn-bridge"):
    degrees: Annotated[int, Between(-360, 360)]


class EndRound(BattleCommand, WithTests, tag="end-round"): ...


@dataclass(frozen=True)
class EndBattle(BattleCommand, tag="end-battle"):
    winner: Side | None = None


class RollRewards(BattleCommand, tag="rewards"): ...


class DrawbridgeCommand(CloseUpCommand):
    close_up = "drawbridge"


@dataclass(frozen=True)
class SetVehicle(DrawbridgeCommand, tag="vehicle"):
    """Change a vehicle, add one at an index past the last, or with no `vehicle` remove it."""

    index: Tally
    vehicle: Vehicle | None = None


@dataclass(frozen=True)
class SetSlick(DrawbridgeCommand, tag="slick"):
    slick: Annotated[int, Between(0, 20)]


class PullLever(DrawbridgeCommand, tag="pull-lever"): ...


class PlayTurn(DrawbridgeCommand, tag="play-turn"): ...


class StartAgain(DrawbridgeCommand, tag="start-again"): ...


@dataclass(frozen=True)
class HitBarricade(DrawbridgeCommand, tag="hit-barricade"):
    side: Side
    damage: Tally


@dataclass(frozen=True)
class TryStunt(DrawbridgeCommand, tag="stunt"):
    index: Tally
    stunt: Stunt


@dataclass(frozen=True)
class RuleItOver(DrawbridgeCommand, tag="rule-it-over"):
    index: Tally
