"""What the GM can ask for on a journey and of the world. Each command has a handler in `play`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.game import Command, Weather
from fordwright.serialization.markers import FileKey, TrueAs

Pace: TypeAlias = Literal["hex", "hour", "day", "on"]


@dataclass(frozen=True)
class GroupCommand(Command):
    """A command that needs a group, which is its first argument."""

    group: str = field()


@dataclass(frozen=True)
class SetOut(GroupCommand, tag="set-out"):
    """Start along one of the game's courses. With `gather` the whole party starts together, unharmed."""

    course: int
    gather: Annotated[bool, FileKey("target"), TrueAs("gather")] = False
    turning_back: Annotated[bool, FileKey("text"), TrueAs("turning back")] = False


@dataclass(frozen=True)
class PlaceGroup(GroupCommand, tag="place"):
    at: Point
    course: int | None = None
    """Means nothing here. Older files may have it, and keep it."""


class Stop(GroupCommand, tag="stop"):
    """Break off the journey."""


@dataclass(frozen=True)
class Move(GroupCommand):
    """Go along the course, but never past a crossing."""

    ask: bool = False
    """Stop at dusk instead of camping, and refuse to go while a harm awaits its condition."""


class MoveHex(Move, tag="move-hex"):
    """Move to the next hex, or on a route map one unit further."""


class MoveHour(Move, tag="move-hour"):
    """Move for an hour, or until dusk if that is sooner."""


class MoveDay(Move, tag="move-day"):
    """Move until dusk."""


class MoveOn(Move, tag="move-on"):
    """Move as far as the next crossing, or the end of the course."""


@dataclass(frozen=True)
class PushOn(GroupCommand, tag="push-on"):
    """Make a forced march, until so many hours past dusk."""

    hours: float = 1


class Camp(GroupCommand, tag="camp"):
    """Camp until the next morning."""


class Rest(GroupCommand, tag="rest"):
    """Rest for a whole day."""


class Forage(GroupCommand, tag="forage"):
    """Forage for food, which can be done once a day."""


class Hunt(GroupCommand, tag="hunt"):
    """Hunt for food in place of the day's march."""


@dataclass(frozen=True)
class SetPace(GroupCommand, tag="pace"):
    pace: str


@dataclass(frozen=True)
class SetRations(GroupCommand, tag="rations"):
    rations: float | None = None
    """None to stop counting them."""


@dataclass(frozen=True)
class SetCondition(GroupCommand, tag="condition"):
    """Give travellers a condition or take it off (J2). It answers the question that their harm asks."""

    who: tuple[str, ...]
    condition: str = ""
    """Empty if their harm has no consequence."""
    stacks: int = 1
    """The level of the condition, or 0 to take it off."""


@dataclass(frozen=True)
class Rescue(GroupCommand, tag="rescue"):
    """Pull missing travellers out of the water or a sinkhole (J2)."""

    who: tuple[str, ...]


@dataclass(frozen=True)
class SetLost(GroupCommand, tag="lost"):
    """Rule that the group is lost, or that it knows where it is (J4)."""

    lost: bool


@dataclass(frozen=True)
class ThrowDice(Command, tag="throw"):
    dice: str
    purpose: str = ""
    secret: bool = False


@dataclass(frozen=True)
class RollOnTable(Command, tag="table"):
    table: str
    secret: bool = True


MOVES: dict[Pace, type[Move]] = {"hex": MoveHex, "hour": MoveHour, "day": MoveDay, "on": MoveOn}


class OverWater(GroupCommand):
    """An attempt to reach the far bank, which ends in a fate for each traveller."""


@dataclass(frozen=True)
class Cross(OverWater, tag="cross"):
    toll: Annotated[float | None, FileKey("amount")] = None
    """What is paid: None for the full price, 0 if it is waived."""
    by: Annotated[str, FileKey("target")] = ""
    """The id of a crossing, where several serve the spot. In a boat, `afloat` or `portage`."""
    one_by_one: bool = False
    """Whatever the party usually does (C6)."""


class Swim(OverWater, tag="swim"):
    """Swim to the far bank (T7)."""


class Raft(OverWater, tag="raft"):
    """Cross to the far bank by raft (T8)."""


class SearchForFord(GroupCommand, tag="search"):
    """Search the river for a ford (G3)."""


@dataclass(frozen=True)
class Inspect(GroupCommand, tag="inspect"):
    """Look a bridge over (G8). Of those named, or else of everyone, the likeliest to succeed does it."""

    who: tuple[str, ...] = ()


@dataclass(frozen=True)
class Wait(GroupCommand, tag="wait"):
    hours: Annotated[float, FileKey("amount")]


@dataclass(frozen=True)
class Split(GroupCommand, tag="split"):
    who: tuple[str, ...]


@dataclass(frozen=True)
class Rejoin(GroupCommand, tag="rejoin"):
    other: Annotated[str, FileKey("target")]


@dataclass(frozen=True)
class SetHarm(GroupCommand, tag="harm"):
    who: tuple[str, ...]
    harm: Annotated[str, FileKey("text")] = ""
    """Empty if they have recovered."""


@dataclass(frozen=True)
class SetPurse(GroupCommand, tag="purse"):
    amount: float | None = None
    """None to stop counting money."""


@dataclass(frozen=True)
class GetBoat(GroupCommand, tag="get-boat"):
    """Buy, build or come by a boat, in place of any that the group has."""

    kind: str
    count: int | None = None
    """None for as many as it needs."""
    price: float = 0
    hours: float = 0
    """The hours that building the boat takes."""


class LeaveBoat(GroupCommand, tag="leave-boat"):
    """Put down the boat that the group is carrying."""


class TakeBoat(GroupCommand, tag="take-boat"):
    """Pick up the boat that the group left."""


class LoseBoat(GroupCommand, tag="lose-boat"):
    """Take away the group's boat, as when it is sunk, sold or stolen."""


@dataclass(frozen=True)
class SetWeather(Command, tag="weather"):
    weather: Annotated[Weather | None, FileKey("target")] = None
    """Today's, in place of any that it has. None to roll it (T6)."""


@dataclass(frozen=True)
class SetDate(Command, tag="date"):
    """Change today's date without any time passing."""

    season: Annotated[Season, FileKey("target")]
    day: Annotated[int | None, FileKey("amount")] = None


@dataclass(frozen=True)
class StartFlood(Command, tag="flood"):
    river: Annotated[str, FileKey("target")]
    days: Annotated[int, FileKey("amount")]
    as_they_cross: Annotated[bool, FileKey("text"), TrueAs("as they cross")] = False
    """It catches `group` on the bridge (G14)."""


@dataclass(frozen=True)
class EndFlood(Command, tag="end-flood"):
    river: Annotated[str, FileKey("target")]


@dataclass(frozen=True)
class Give(Command, tag="gift"):
    """Give money for a crossing's upkeep (G12), out of the purse of `group` if one is named."""

    crossing: Annotated[str, FileKey("target")]
    amount: float


@dataclass(frozen=True)
class PassTime(Command, tag="pass-time"):
    days: Annotated[int, FileKey("amount")]
    with_seasons: bool = False
    """Rivers flood and bridges are rebuilt (G17). Steps that older files hold are replayed without."""
