"""What a GM draws on the map."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import MOST_POINTS
from fordwright.core.units import DISTANCE, MARCH, MONEY, In
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.build import Build, Feet
from fordwright.model.closeups import CloseUp
from fordwright.model.party import TravellerKind
from fordwright.model.positions import Position
from fordwright.model.traits import Traits
from fordwright.model.upkeep import CASTLES, Upkeep
from fordwright.serialization.markers import Between, Count, FileKey, Folded, OtherKeys

Season: TypeAlias = Literal["spring", "summer", "autumn", "winter"]
RiverSize: TypeAlias = Literal["stream", "river", "great"]
RiverKind: TypeAlias = Literal["water", "chasm", "toxic", "dry"]
RoadClass: TypeAlias = Literal["highway", "road", "track"]

Line: TypeAlias = Annotated[tuple[Position, ...], Count(2, MOST_POINTS)]
Amount: TypeAlias = Annotated[float, Between(0, 1e9)]
Money: TypeAlias = Annotated[Amount, In(MONEY)]
TravelHours: TypeAlias = Annotated[Amount, In(MARCH)]
NameOffset: TypeAlias = Annotated[Point | None, FileKey("name.offset")]
"""From a symbol to the middle of its name, where the GM put that. No trait's key can have a dot."""
NameNear: TypeAlias = Annotated[Point | None, FileKey("name.near")]
"""The spot beside a line at which the GM put its name."""

PLACE_GROUPS = {
    "Settlements": ("capital", "city", "town", "port", "village", "hamlet", "farm", "manor"),
    "Strongholds": ("castle", "fort", "tower", "wizard-tower", "gate", "lighthouse"),
    "Holy places": ("temple", "abbey", "shrine", "standing-stones", "graveyard", "barrow", "pyramid"),
    "By the way": ("inn", "market", "mill", "well", "signpost", "statue"),
    "Adventure": ("ruin", "dungeon", "lair", "cave", "battlefield", "shipwreck", "portal", "treasure"),
    "The wilds": ("mine", "quarry", "camp", "great-tree", "oasis", "waterfall", "landmark"),
}

PLACE_KINDS = tuple(kind for kinds in PLACE_GROUPS.values() for kind in kinds)
"""Those with a symbol of their own. Any other word is drawn as a landmark."""

REGION_KINDS = ("realm", "province", "forest", "range", "hills", "marsh", "desert", "sea", "lake", "country")
"""Any other word is named country too."""

REGION_COLOURS = ("#c0392b", "#2f6db5", "#d98a00", "#8046a8", "#13877a", "#c2478a", "#6b7f1a", "#8a5a2b")

UNSURVEYED = "unsurveyed"
"""The kind reported for a site that has no crossing."""

KEEPER = "keeper"
"""What `held_by` says when it is no party that holds a crossing."""

NOTHING = "none"
"""The kind of a crossing that records that a site has no way over."""


@dataclass(frozen=True, slots=True)
class Named:
    id: str
    name: str | None = None

    @property
    def title(self) -> str:
        return self.name or self.id


@dataclass(frozen=True, slots=True)
class Place(Named):
    """A settlement or landmark. It is labelled with its id if `name` is None, and not at all if it is ""."""

    _: KW_ONLY
    kind: Annotated[str, Folded()] = "landmark"
    at: Position
    symbol: str | None = None
    """A picture file, drawn in place of the kind's symbol."""
    name_offset: NameOffset = None
    secret: bool = False
    rumoured: bool = False
    notes: str = ""
    description: str = ""
    """For the players. Like the notes, it is Markdown."""
    picture: str | None = None
    """A file that is shown with the description."""


@dataclass(frozen=True, slots=True)
class River(Named):
    """A river or chasm, whose points run from its source."""

    _: KW_ONLY
    size: RiverSize = "river"
    kind: RiverKind = "water"
    width_ft: Feet | None = None
    depth_ft: Feet | None = None
    current_mph: Annotated[float, Between(0, 100)] | None = None
    """Each of the three is None for the rule pack's figure (B1)."""
    spring: bool = False
    flood_days: Annotated[int, Between(0, 100_000)] = 0
    notes: str = ""
    name_near: NameNear = None
    points: Line


@dataclass(frozen=True, slots=True)
class Road(Named):
    _: KW_ONLY
    road_class: Annotated[RoadClass, FileKey("class")] = "road"
    length: Annotated[Amount, In(DISTANCE)] | None = None
    hours: TravelHours | None = None
    secret: bool = False
    notes: str = ""
    name_near: NameNear = None
    points: Line


@dataclass(frozen=True, slots=True)
class Toll:
    person: Money = 0
    animal: Money = 0
    cart: Money = 0
    bulk: Money = 0
    boat: Money = 0
    """For each boat that passes by water (W5)."""


@dataclass(frozen=True, slots=True)
class Crossing(Named):
    """A bridge, ford, ferry or the like. It lies either `at` one spot or along `points`."""

    _: KW_ONLY
    kind: Annotated[str, Folded()]
    at: Position | None = None
    points: Line = ()
    traits: Annotated[Traits, OtherKeys()] = FrozenMap()
    toll: Toll = Toll()
    minutes: Amount = 0
    closed_in: tuple[Season, ...] = ()
    bars: tuple[TravellerKind, ...] = ()
    destroyed: bool = False
    lost_site: bool = False
    """An edit took away the site that it served, and the GM has not moved it since."""
    secret: bool = False
    notes: str = ""
    description: str = ""
    picture: str | None = None
    name_offset: NameOffset = None
    upkeep: Upkeep | None = None
    held_by: str = ""
    """KEEPER, or the id of a party. Every other party is turned back (B3)."""
    build: Build | None = None
    close_up: CloseUp | None = None

    @property
    def traits_as_built(self) -> Traits:
        """The crossing's traits, overridden by whatever its build states."""
        return self.traits | self.build.as_traits() if self.build else self.traits

    @property
    def castles(self) -> int:
        """The number of castles in the crossing's build, or else in its upkeep (G11)."""
        parts = (self.build and self.build.parts) or ()
        kept = CASTLES.index(self.upkeep.castle) if self.upkeep else 0
        return min(sum(part.part == "castle" for part in parts), 2) or kept


@dataclass(frozen=True, slots=True, kw_only=True)
class Label:
    """Free text on the map."""

    id: str
    text: str
    at: Position
    size: Annotated[float, Between(0.05, 1000)] = 0.3
    """Height in map units."""
    angle: Annotated[float, Between(-360, 360)] = 0
    colour: str | None = None
    italic: bool = False
    spacing: Annotated[float, Between(0, 10)] = 0
    """Added between letters, as a share of the size."""
    curve: Annotated[float, Between(-180, 180), In("°")] = 0
    """Degrees that its line turns through. When positive, it is an arch."""
    secret: bool = False
    notes: str = ""

    @property
    def title(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    """The GM's note on a hex or a spot. Players never see its text, but only its description and picture."""

    id: str
    at: Position
    text: str = ""
    description: str = ""
    picture: str | None = None

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0] or self.id


@dataclass(frozen=True, slots=True)
class Region(Named):
    """A realm, a province or named country. Has either `hexes` or the `points` of an outline."""

    _: KW_ONLY
    kind: Annotated[str, Folded()] = "realm"
    colour: str | None = None
    secret: bool = False
    notes: str = ""
    description: str = ""
    picture: str | None = None
    name_near: NameNear = None
    hexes: Annotated[tuple[Hex, ...], Count(0, MOST_POINTS)] = ()
    points: Annotated[tuple[Position, ...], Count(3, MOST_POINTS)] = ()

    @property
    def is_political(self) -> bool:
        return self.kind in ("realm", "province")

    @property
    def is_water(self) -> bool:
        return self.kind in ("sea", "lake")

    @property
    def tint(self) -> str:
        """The region's colour, or else one derived from its id without any number at the end."""
        stem = self.id.rstrip("-~0123456789")
        return self.colour or REGION_COLOURS[sum(map(ord, stem)) % len(REGION_COLOURS)]


Feature: TypeAlias = Place | River | Road | Crossing | Region | Label | Note
"""Each has an entry in `feature_types.FEATURE_TYPES`."""
