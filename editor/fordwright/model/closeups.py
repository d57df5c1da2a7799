"""What a crossing's close-up keeps between openings."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from fordwright.model.calendar import Time
from fordwright.serialization.markers import Between, Count

MOST_FIGURES = 1000
MOST_FIGHTERS = 100
MOST_PIECES = 100
MOST_CARDS = 200
MOST_VEHICLES = 24

Tally: TypeAlias = Annotated[int, Between(0, 1e9)]
Length: TypeAlias = Annotated[float, Between(-1e7, 1e7)]
Speed: TypeAlias = Annotated[float, Between(0, 1000)]
Numbers: TypeAlias = Annotated[tuple[Annotated[int, Between(1, 1000)], ...], Count(0, 1000)]

Side: TypeAlias = Literal["left", "right"]
"""A bank, as the close-up shows it."""

SIDES: tuple[Side, Side] = ("left", "right")


def other(side: Side) -> Side:
    return "right" if side == "left" else "left"


# An underground bridge

Rope: TypeAlias = Literal["hand-rope", "foot-rope"]
Posture: TypeAlias = Literal["standing", "clinging", "swung", "fallen"]

ROPES: tuple[Rope, Rope] = ("hand-rope", "foot-rope")


@dataclass(frozen=True, slots=True)
class SpanFigure:
    """A party member's position and state in the side view of a bridge."""

    name: str
    party: str
    at_ft: Length = 0
    """From the left edge of the gap. At 0 or less, or at the span or more, they are on firm ground."""
    posture: Posture = "standing"
    holds: Literal["hand-rope", "foot-rope", "neither"] = "hand-rope"
    swings: bool = False
    """Would swing down with a cut rope, rather than try to stay on the bridge."""


@dataclass(frozen=True, slots=True)
class Cut:
    rope: Rope
    side: Side


@dataclass(frozen=True, slots=True)
class SideView:
    round: Tally = 0
    loose_anchors: Numbers = ()
    """Numbered from 1, the left side's first."""
    cuts: Annotated[tuple[Cut, ...], Count(0, 2)] = ()
    lost_foundations: Numbers = ()
    """Numbered from 1, from the left."""
    broken_arch: Annotated[int, Between(1, 1000)] | None = None
    falls_in: Tally | None = None
    """Rounds until a bridge with a broken arch comes down."""
    figures: Annotated[tuple[SpanFigure, ...], Count(0, MOST_FIGURES)] = ()


# The fight for a toll bridge. Positions are inches from the bridge's centre, and y runs down.

Role: TypeAlias = Literal["leader", "champion", "ganger", "guardian"]
Status: TypeAlias = Literal["standing", "prone", "broken", "injured", "out", "fled", "escaped"]
Inches: TypeAlias = Annotated[float, Between(-1000, 1000)]


@dataclass(frozen=True, slots=True)
class Fighter:
    name: str
    side: Side | None = None
    """The bank that their gang starts on. A guardian has none."""
    role: Role = "ganger"
    initiative: Annotated[int, Between(1, 100)] | None = None
    cool: Annotated[int, Between(1, 100)] | None = None
    strength: Annotated[int, Between(1, 100)] | None = None
    """Each of the three is None for the pack's default."""
    x: Inches = 0
    y: Inches = 0
    afloat_on: Annotated[int, Between(1, MOST_PIECES)] | None = None
    """A piece of debris, numbered from 1."""
    status: Status = "standing"
    crossed: bool = False
    rallies: Tally = 0
    downed_by: str | None = None
    killed: bool = False
    loot: Tally = 0
    """Credits for leaving by the enemy's edge."""


@dataclass(frozen=True, slots=True)
class BoardPiece:
    """Floating debris, or a barricade on the bridge."""

    kind: Literal["barrels", "barricade", "casket", "boat"]
    x: Inches
    y: Inches


@dataclass(frozen=True, slots=True)
class TacticsCard:
    name: str = ""
    drawn: bool = False
    """Drawn at random, not chosen."""
    played: bool = False


@dataclass(frozen=True, slots=True)
class Gang:
    name: str = ""
    credits: Tally = 0
    """What its crew costs."""
    bottled: bool = False
    tested_in: Tally = 0
    """The round of its latest Bottle test."""
    cards: Annotated[tuple[TacticsCard, ...], Count(0, MOST_CARDS)] = ()


@dataclass(frozen=True, slots=True)
class Spoils:
    """The rewards of a battle that are rolled for. The others are worked out from its result."""

    credits: Tally = 0
    reputation: Tally = 0
    crossing_experience: Annotated[tuple[Tally, ...], Count(0, MOST_FIGHTERS)] = ()
    """One for each fighter, in order."""


@dataclass(frozen=True, slots=True)
class Battle:
    round: Tally = 0
    """0 during the set-up."""
    turned: Annotated[int, Between(0, 359)] = 0
    """Degrees clockwise from where the bridge began."""
    result: Literal["left", "right", "draw"] | None = None
    escapes: bool = False
    """Whether a fighter who has crossed may leave by the enemy's edge."""
    left: Gang = Gang()
    right: Gang = Gang()
    fighters: Annotated[tuple[Fighter, ...], Count(0, MOST_FIGHTERS)] = ()
    debris: Annotated[tuple[BoardPiece, ...], Count(0, MOST_PIECES)] = ()
    barricades: Annotated[tuple[BoardPiece, ...], Count(0, MOST_PIECES)] = ()
    spoils: Spoils | None = None

    def gang(self, side: Side) -> Gang:
        return self.left if side == "left" else self.right


# Traffic at a drawbridge

VehicleSize: TypeAlias = Literal["cycle", "car", "van", "truck"]
VehicleFate: TypeAlias = Literal[
    "drives-over", "jumps", "falls-short", "hits-leaf", "hangs", "drops-through", "drives-off", "grounds-out"
]


@dataclass(frozen=True, slots=True)
class Leap:
    """How a vehicle left the deck."""

    angle: Annotated[float, Between(0, 1e6)]
    jump_ft: Length
    gap_ft: Length


@dataclass(frozen=True, slots=True)
class Run:
    """A vehicle's progress along the road to a drawbridge and over it."""

    nose_ft: Length
    """Past its own end of the bridge, so less than 0 on the approach."""
    speed_mph: Speed
    fate: VehicleFate | None = None
    leap: Leap | None = None
    hazard: Tally = 0
    scraped: bool = False
    grounded: bool = False
    underbody: Tally = 0
    skirts: Annotated[tuple[Tally, ...], Count(0, 100)] = ()
    """Damage, like `underbody`."""
    figures: str = ""
    """Its fate in words and numbers."""


@dataclass(frozen=True, slots=True)
class Vehicle:
    name: str
    side: Side = "left"
    """Where it comes from. A single leaf is hinged on the left."""
    distance_ft: Length = 0
    """From its nose to the bridge, before the first turn. Less than 0 if it starts on the bridge."""
    speed_mph: Speed = 0
    size: VehicleSize = "car"
    length_ft: Annotated[float, Between(1, 1000)] | None = None
    hovercraft: bool = False
    handling: Annotated[int, Between(-10, 20)] | None = None
    run: Run | None = None


@dataclass(frozen=True, slots=True)
class DrawbridgeTraffic:
    turn: Tally = 0
    """The turn that is played next."""
    lever: Literal["open", "close"] | None = None
    pulled_in: Tally = 0
    angle: Annotated[float, Between(0, 1e6)] | None = None
    """How far open it is, counted as the crossing's own `angle` is. None while it stands as on the map."""
    joined_in: Tally | None = None
    """The turn at whose end it closed again."""
    left_barricade_damage: Tally = 0
    right_barricade_damage: Tally = 0
    slick: Annotated[int, Between(0, 20)] = 0
    """What weather, oil or ice would add to a hazard on an ordinary road."""
    vehicles: Annotated[tuple[Vehicle, ...], Count(0, MOST_VEHICLES)] = ()

    def restarted(self) -> "DrawbridgeTraffic":
        return DrawbridgeTraffic(
            slick=self.slick, vehicles=tuple(replace(each, run=None) for each in self.vehicles)
        )


@dataclass(frozen=True, slots=True)
class PlanToken:
    """A member of a party, where the GM put them on the crossing's plan."""

    name: str
    party: str
    x_ft: Length = 0
    y_ft: Length = 0
    """From the middle of the crossing, as for its cover."""
    under: bool = False
    shown: bool | None = None
    """Whether players see it. None is whenever its party is in their sight."""
    step: Tally = 0
    """The game's latest when it was put there. Going over the crossing after that moves them on."""


@dataclass(frozen=True, slots=True)
class CloseUp:
    span: SideView | None = None
    battle: Battle | None = None
    deployment: Battle | None = None
    """The battle as it was set up, once it has begun."""
    traffic: DrawbridgeTraffic | None = None
    played_until: Time | None = None
    """The game's clock after the latest round of its battle, or second of its traffic."""
    tokens: Annotated[tuple[PlanToken, ...], Count(0, MOST_FIGURES)] = ()

    @property
    def collapsing(self) -> bool:
        """Whether an arch is counting down its rounds."""
        return bool(self.span and self.span.falls_in)

    @property
    def turned_away(self) -> bool:
        """Whether a battle has left the bridge swung clear of the banks."""
        return bool(self.battle and self.battle.turned % 180)

    def as_prepared(self) -> "CloseUp | None":
        """Return the close-up as the GM set it up, without what has been played on it."""
        prepared = CloseUp(
            battle=self.deployment or self.battle,
            traffic=self.traffic and self.traffic.restarted(),
            tokens=tuple(token for token in self.tokens if not token.step),
        )
        return None if prepared == CloseUp() else prepared
