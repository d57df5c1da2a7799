"""The records that make up a crossing's layout.

Lengths are in feet. The origin is the middle of the gap, x runs along the way from the crossing's start, and
y is to the right of it (down the page when x runs across). Heights are above the water, or a chasm's floor.
A pair has the start's side first. Whatever can be picked has a `key` that outlasts other edits.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from fordwright.generate.crossing.frame import PlanFrame
from fordwright.geometry.points import Box
from fordwright.model.build import BuildStyle, CoverKind, Family, Parapet, PartKind, Paving, family_of
from fordwright.model.features import RoadClass, Season
from fordwright.rules.build_problems import BuildProblem
from fordwright.rules.channels import GapKind
from fordwright.rules.damage import Damage
from fordwright.rules.dimensions import Dimensions

BuildingKind: TypeAlias = Literal["house", "cottage", "chapel", "gate", "keep", "turret", "curtain", "booth"]
Facing: TypeAlias = Literal["-x", "+x", "-y", "+y"]
FlotsamKind: TypeAlias = Literal["barrels", "barricade", "casket", "boat", "punt"]


class Extent(NamedTuple):
    """An interval along the x axis, which runs over the crossing."""

    left: float
    right: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def length(self) -> float:
        return self.right - self.left


@dataclass(frozen=True, slots=True)
class Bank:
    terrain: str
    """A standard terrain, or `blight` beside a toxic river."""
    height: float
    """The height of the ground behind the bank."""
    settlement: str = ""
    """The kind of place on this side, if there is one."""
    way_bend: float = 0
    """How far the way swings toward +y for each foot that it goes inland."""


@dataclass(frozen=True, slots=True)
class Landscape:
    """The land and water round a crossing, without the structure or the cover.

    Dragging a pier, a part or an end doesn't change it.
    """

    seed: int
    kind: GapKind
    width: float
    depth: float
    current_mph: float
    flow: int
    """1 when the river runs toward +y, and otherwise -1."""
    skew: float
    """How far the river moves along x for each foot of y."""
    bend: float
    """From -1 to 1. Above 0, both reaches curve toward +x."""
    banks: tuple[Bank, Bank]
    way: RoadClass
    way_width: float
    wading: float | None
    """The depth where the way goes through the water, at a ford."""
    season: Season
    flooded: bool
    underground: bool
    canal: bool = False
    """Its banks are straight, as the toll bridge's board has them (N1)."""


class DeckHole(NamedTuple):
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class Leaves:
    """The part of a drawbridge that moves."""

    type: str
    """`double`, `single`, `lift` or `retracting`."""
    extent: Extent
    angle: float
    gap: float
    rise: float
    """The gap and the height that the rules give for the angle (D2)."""
    hinge: int = 0
    """The side of a single leaf's hinge: 0 is the start's."""


@dataclass(frozen=True, slots=True)
class Deck:
    seed: int
    style: BuildStyle
    extent: Extent
    """As it is drawn. A bridge no longer than its gap gets a few feet more, to rest on the banks."""
    width: float
    height: float
    hump: float
    """How much lower the ends are than the middle. It is below 0 where the deck sags."""
    paving: Paving
    parapet: Parapet
    parapet_height: float
    damage: Damage = ""
    holes: tuple[DeckHole, ...] = ()
    breaches: tuple[tuple[Extent, ...], tuple[Extent, ...]] = ((), ())
    """Where the parapet is missing, on the -y side and on the +y side."""
    fallen: tuple[Extent, ...] = ()
    leaves: Leaves | None = None
    turned: float = 0
    """Degrees clockwise, of a swing bridge."""

    @property
    def family(self) -> Family:
        return family_of(self.style)

    @property
    def edge(self) -> float:
        """The y of the outer face, parapet included."""
        return self.width / 2 + {"wall": 1.3, "battlements": 1.6, "kerb": 0.9, "rail": 0.5}.get(
            self.parapet, 0
        )

    def height_at(self, x: float) -> float:
        share = min(1, abs(x - self.extent.middle) / (self.extent.length / 2))
        return self.height - self.hump * share**2 + min(self.hump, 0)

    def stands_at(self, x: float) -> bool:
        return not any(left < x < right for left, right in self.fallen)


@dataclass(frozen=True, slots=True)
class Pier:
    index: int
    """The pier's index in `Dimensions.piers_ft`."""
    x: float
    thickness: float
    standing: bool = True

    @property
    def key(self) -> str:
        return f"pier:{self.index}"


@dataclass(frozen=True, slots=True)
class Arch:
    """The clear opening between two supports."""

    index: int
    extent: Extent
    shape: Literal["round", "pointed", "segmental", "flat"]
    springing: float
    crown: float
    """The heights of its underside, at the supports and in the middle."""
    standing: bool = True


@dataclass(frozen=True, slots=True)
class Building:
    """One building of a part. `x` and `y` are its middle, measured from the middle of the part."""

    kind: BuildingKind
    x: float
    y: float
    length: float
    width: float
    height: float
    """Above the deck or ground that it stands on."""
    door: Facing | None = None
    passage: float = 0
    """The width of the way through a gate, which runs along x."""
    slated: bool = False

    @property
    def roofing(self) -> str:
        """What a pitched roof is made of, as a colour of the palette."""
        usual = {"cottage": "thatch", "chapel": "slate", "booth": "metal"}
        return usual.get(self.kind, "slate" if self.slated else "roof")

    @property
    def box(self) -> Box:
        return box_about(self.x, self.y, self.length, self.width)


@dataclass(frozen=True, slots=True)
class PlacedPart:
    index: int | None
    """In `Dimensions.parts`. None for a drawbridge's booth, which is its trait."""
    kind: PartKind | Literal["booth"]
    x: float
    y: float
    length: float
    width: float
    height: float
    seed: int
    afloat: bool = False
    """It stands over the gap."""
    buildings: tuple[Building, ...] = ()

    @property
    def key(self) -> str:
        return self.kind if self.index is None else f"part:{self.index}"

    @property
    def box(self) -> Box:
        return box_about(self.x, self.y, self.length, self.width)


@dataclass(frozen=True, slots=True)
class CoverPiece:
    key: str
    """The `id` of a `CoverChange` that moves it."""
    kind: CoverKind
    x: float
    y: float
    radius: float
    variant: int

    @property
    def building(self) -> Building | None:
        """A cottage's building, centred on this piece with its door toward the way. None for other cover."""
        if self.kind != "cottage":
            return None
        long, short = self.radius * 2, self.radius * (1.25 + self.variant % 3 * 0.15)
        length, width = (short, long) if self.variant % 4 == 0 else (long, short)
        kind: BuildingKind = "house" if self.variant % 2 else "cottage"
        return Building(
            kind, 0, 0, length, width, 14, "-y" if self.y > 0 else "+y", slated=self.variant % 3 == 1
        )


@dataclass(frozen=True, slots=True)
class Flotsam:
    """A piece of a crossing of debris, or a ferry's boat."""

    kind: FlotsamKind
    x: float
    y: float
    degrees: float = 0


@dataclass(frozen=True, slots=True)
class CrossingLayout:
    dimensions: Dimensions
    frame: PlanFrame
    heading: float
    """Of x on the map, in degrees clockwise from east."""
    landscape: Landscape
    deck: Deck
    piers: tuple[Pier, ...]
    arches: tuple[Arch, ...]
    parts: tuple[PlacedPart, ...]
    flotsam: tuple[Flotsam, ...]
    cover: tuple[CoverPiece, ...]
    """Whatever can be seen in the frame."""
    problems: tuple[BuildProblem, ...]

    def at_ft(self, x: float) -> float:
        return x + self.dimensions.length_ft / 2


def box_about(x: float, y: float, length: float, width: float) -> Box:
    return Box(x - length / 2, y - width / 2, x + length / 2, y + width / 2)
