"""The state of a game in play.

Whatever a step adds to the lists of a `Game` carries the step's number. Taking a step back is dropping
those records, reverting its changes and restoring the `GameState` that it began with.

A record's `level` is the id of the level that its points and ids are on. The first level's is empty.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.calendar import Time
from fordwright.model.closeups import CloseUp
from fordwright.model.features import Crossing, Feature, Label, Note, Place, Region, River, Road
from fordwright.model.fog import FogState
from fordwright.model.journey import Affliction, DayRecord
from fordwright.model.links import Link
from fordwright.model.upkeep import LedgerLine
from fordwright.serialization.markers import Between, Count, FileKey, Tagged

Weather: TypeAlias = Literal["clear", "rain", "heavy-rain"]
Mark: TypeAlias = Literal["S", "R", "H"]
Fate: TypeAlias = Literal["across", "harmed", "stranded"]
EntryKind: TypeAlias = Literal[
    "heading", "roll", "outcome", "move", "money", "event", "ruling", "note", "encounter"
]

_Index: TypeAlias = Annotated[int, Between(0, 1e9)]


class Waypoint(NamedTuple):
    x: float
    y: float
    hours: float
    """On the move since the start of the course."""

    @property
    def point(self) -> Point:
        return Point(self.x, self.y)


@dataclass(frozen=True, slots=True, kw_only=True)
class Halt:
    """Where a course meets a crossing, or water with none."""

    id: str
    """Of the crossing or the site, when the course was planned."""
    at: Point
    near: _Index
    """The waypoint where the crossing begins."""
    far: _Index
    rivers: tuple[str, ...] = ()
    by_boat: Literal["down", "up"] | None = None
    """Which way a boat comes to it. None on foot."""
    portage: bool = False
    """The boat is to be carried round (W7)."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Course:
    """A planned route, fixed when a party set out on it."""

    number: int
    level: str = ""
    destination: str = ""
    heading: str = ""
    """For one with no plan behind it, the way that they chose, such as `north` or `down River Wend`."""
    weather: Weather | None = None
    """The weather of every day on it. None to roll each day's."""
    weather_until: int | None = None
    """The last day that has `weather`, if later ones are to be rolled after all."""
    unattended: bool = False
    """No GM is there to decide, so the harmed stop and the rest keep to the route (C3)."""
    pace: str | None = None
    conditions: tuple[Affliction, ...] = ()
    """The pace and conditions that its hours were planned for."""
    leaves_by: str = ""
    """The id of the link at its end, if the journey goes on."""
    onward: int | None = None
    """The number of the course beyond that link."""
    stops_at: float | None = None
    """The progress at which the way is not as players remember it, for a route planned from their map."""
    halts: tuple[Halt, ...] = ()
    points: Annotated[tuple[Waypoint, ...], Count(1, 1_000_000)]
    banks: FrozenMap[int, Point] = FrozenMap()
    """For each waypoint on a river, a point on the course's side of the water."""
    by_water: tuple[tuple[_Index, _Index], ...] = ()
    """The first and last waypoints of each part that is by boat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BoatState:
    """A group's boat, once play has moved or changed it. The fields are those of `party.Boat`."""

    kind: str = ""
    """Empty if it has none."""
    count: Annotated[int, Between(1, 1000)] | None = None
    level: str = ""
    at: Point | None = None
    """None while it is with the group."""
    bank: Point | None = None
    left: bool = False
    believed_at: Point | None = None
    """Where a group that was lost thinks it left it."""
    prepared: str = ""
    """The kind that its party was prepared with. If the GM changes that, the party's boat counts again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    """Travellers who are together, under one token. A party's main group has the party's id."""

    id: str
    party: str
    members: tuple[str, ...] = ()
    """Empty for the main group, which has everyone who is in no other."""
    level: str = ""
    at: Point
    bank: Point | None = None
    """A point on its side of the water, when `at` is on a river."""
    believed_at: Point | None = None
    """Where it thinks it is, while it is lost (J4)."""
    veer: Literal["left", "right"] | None = None
    """How it strays while it is lost. With none, it loses the day's march instead."""
    time: Time = Time()
    purse: float | None = None
    harm: FrozenMap[str, str] = FrozenMap()
    """What ails whom."""
    conditions: tuple[Affliction, ...] = ()
    rations: Annotated[float, Between(0, 1e9)] | None = None
    pace: str | None = None
    """None for its party's own."""
    boat: BoatState | None = None
    """None for its party's own."""
    afloat: bool = False
    counters: FrozenMap[str, str] = FrozenMap()
    """The values of the rule pack's counters, as text."""
    today: DayRecord | None = None
    course: int | None = None
    progress: float = 0
    """Hours along the course."""
    halts_passed: _Index = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Flood:
    """A flood that is coming or has struck. While it lasts, its river has `flood_days`."""

    level: str = ""
    river: str
    start: Time
    days: Annotated[int, Between(0, 100_000)]
    struck: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class GameState:
    """The part of a game that each step replaces, as opposed to the logs that it adds to."""

    time: Time = Time()
    """The world's clock, which keeps up with the group that is furthest on."""
    weather: Weather | None = None
    """Today's. None until it is rolled or set."""
    date_shift: int = 0
    """Days from the first of spring in the calendar's year to day 1."""
    groups: tuple[Group, ...] = ()
    floods: tuple[Flood, ...] = ()
    rivers_rolled: tuple[str, ...] = ()
    """The addresses of those that have had today's roll for a flood."""


@dataclass(frozen=True, kw_only=True)
class Command(Tagged, tag_key="do"):
    """What the GM asked for. Each kind is a subclass with a tag, such as those of `model.commands`."""

    group: str = ""
    """Whom it is for. Empty if it is for the world."""
    level: str = ""
    """Of the spot, river or crossing that it names."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Throw:
    """A rolled total, with enough about its roll to find it again when the step is replayed."""

    who: str = ""
    dice: str
    purpose: str = ""
    total: int
    corrected_from: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CloseUpChange:
    """A crossing's close-up as it was before a step changed it."""

    level: str = ""
    crossing: str
    was: CloseUp | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """A command and its dice. Replaying them from `before` gives the same result."""

    number: int
    command: Annotated[Command, FileKey("order")]
    throws: tuple[Throw, ...] = ()
    rulings: FrozenMap[str, Fate] = FrozenMap()
    """The GM's word on travellers, whatever the dice say."""
    verdict: bool | None = None
    """The GM's word on whether the crossing stands, or the search or inspection succeeds."""
    before: GameState | None = None
    close_ups: tuple[CloseUpChange, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PendingRoll:
    """The roll that the last step is waiting for."""

    who: str = ""
    dice: str
    lowest: int
    highest: int
    purpose: str = ""
    against: str = ""
    rule: str = ""
    collapsed: bool = False
    """The crossing has gone down, though the map has it standing until the last roll is in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class JournalEntry:
    """A line of the journal."""

    step: int = 0
    time: Time = Time()
    kind: EntryKind = "event"
    text: str
    rule: str = ""
    mark: Mark | None = None
    """Set if the line comes from our reading of its rule, or from our addition to it."""
    level: str = ""
    crossing: str = ""
    who: str = ""
    dice: str = ""
    total: int | None = None
    throw: _Index | None = None
    """Its place among its step's throws."""
    fate: Fate | None = None
    """How `who` ended a crossing, if that is what the line tells."""
    at: Point | None = None
    """Where it happened. None for what has no place, such as the date."""
    witnesses: tuple[str, ...] = ()
    """The players' groups that saw it."""
    secret: bool = False
    """Kept from players, because the rules hide it or because none of them saw it."""
    told: str = ""
    """What the players' journal has instead of a secret line."""
    veiled: bool = False
    """Players see it happen, but the rule and the odds would tell them too much."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CrossingResult:
    """The record of one group's passage over a crossing: its toll and each traveller's fate."""

    step: int
    group: str
    course: int
    halt: _Index
    level: str = ""
    crossing: str
    toll: float = 0
    fates: FrozenMap[str, Fate] = FrozenMap()


@dataclass(frozen=True, slots=True, kw_only=True)
class Trail:
    """A stretch that a group has walked."""

    step: int = 0
    group: str
    level: str = ""
    known_to: Literal["all", "gm", "players"] = "all"
    """A lost group has a true trail that only the GM knows, and a supposed one that is the players'."""
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """How something looked before it changed out of the players' sight."""

    step: int
    until: int | None = None
    """The step in which they saw it again. It is kept for as long as that step can be taken back."""
    level: str = ""
    of: Literal["crossing", "place", "river", "road", "region", "label", "note", "link", "terrain"]
    id: str = ""
    """Of the feature, or the name of the terrain. Empty where there was no hex."""
    index: _Index | None = None
    """Where the feature stood in its list, which is the order of drawing."""
    crossing: Crossing | None = None
    place: Place | None = None
    river: River | None = None
    road: Road | None = None
    region: Region | None = None
    label: Label | None = None
    note: Note | None = None
    link: Link | None = None
    """The one that `of` names is None if they saw nothing there. Its positions are plain points."""
    in_flood: bool = False
    hexes: tuple[Hex, ...] = ()
    """The cells that still show the old terrain, river, road or region, or the hex that a note was on."""

    @property
    def feature(self) -> Feature | None:
        feature: Feature | None = None if self.of == "link" else getattr(self, self.of, None)
        return feature

    @property
    def is_of_flood(self) -> bool:
        """Whether it is of how high a river was, and not of where it ran."""
        return self.of == "river" and not self.hexes


@dataclass(frozen=True, slots=True, kw_only=True)
class MapChange:
    """One thing that play altered on the prepared map. Values are as JSON has them, and None is unset."""

    step: int
    to: Literal["map", "crossing", "river", "road", "place", "party"]
    level: str = ""
    id: str = ""
    key: str
    was: str | None = None
    now: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FogChange:
    step: int
    level: str = ""
    was: FogState
    now: FogState
    cells: tuple[Hex, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    now: GameState = GameState()
    pending: Annotated[PendingRoll | None, FileKey("wanted")] = None
    journal: tuple[JournalEntry, ...] = ()
    passages: tuple[CrossingResult, ...] = ()
    ledger: tuple[LedgerLine, ...] = ()
    trails: tuple[Trail, ...] = ()
    courses: tuple[Course, ...] = ()
    changes: tuple[MapChange, ...] = ()
    fog_changes: tuple[FogChange, ...] = ()
    memories: tuple[Memory, ...] = ()
    last_step: int = 0
    steps: tuple[Step, ...] = ()
    """The latest, whose rolls can still be corrected."""
    to_replay: tuple[Step, ...] = ()
    """Steps after a correction, held until the roll that it calls for is made."""

    def group(self, group_id: str) -> Group | None:
        return next((group for group in self.now.groups if group.id == group_id), None)

    def course_of(self, group: Group) -> Course | None:
        return next((course for course in self.courses if course.number == group.course), None)

    def courses_from(self, course: Course) -> list[Course]:
        """Return the course, and those that follow it over links to the end of the journey."""
        others = {each.number: each for each in self.courses if each.number != course.number}
        courses = [course]
        while (number := courses[-1].onward) is not None and number in others:
            courses.append(others.pop(number))
        return courses
