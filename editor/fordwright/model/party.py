"""Parties as the GM prepared them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import MOST_MEMBERS
from fordwright.core.units import MONEY, In
from fordwright.geometry.points import Point
from fordwright.model.positions import Position
from fordwright.model.traits import Traits
from fordwright.serialization.markers import Between, Count, Folded, OtherKeys

TravellerKind: TypeAlias = Literal["person", "animal", "cart", "vehicle"]
PartySide: TypeAlias = Literal["players", "gm"]

LEVEL = "level:"
"""In play, a traveller's traits hold the level of each condition, under this prefix and its id (J2)."""


@dataclass(frozen=True, slots=True)
class Traveller:
    name: str
    kind: TravellerKind = "person"
    traits: Annotated[Traits, OtherKeys()] = FrozenMap()
    """Attributes, `speed_mph` among them."""


@dataclass(frozen=True, slots=True)
class Boat:
    """A party's boats, which are all of one kind (W1)."""

    kind: Annotated[str, Folded()]
    count: Annotated[int, Between(1, 1000)] | None = None
    """None for as many as the party needs."""
    at: Position | None = None
    """Where it lies, on the party's level, unless it is carried (W4). None is where the party starts."""
    bank: Point | None = None
    """A point on the side of the water where it was drawn up."""
    left: bool = False
    """It lies at `at`, although it could be carried."""


@dataclass(frozen=True, slots=True)
class Party:
    id: str
    name: str | None = None
    at: Position | None = None
    """Where a new game finds it."""
    level: str = field(default="", kw_only=True)
    """The id of the level that `at` is on."""
    side: PartySide = field(default="players", kw_only=True)
    """Whose it is. Players know of a GM's party only what they see of it (B3)."""
    crosses: Literal["together", "one-by-one"] = "together"
    bulk: Annotated[float, Between(0, 1e9)] = 0
    purse: Annotated[float, Between(-1e12, 1e12), In(MONEY)] | None = None
    """None when the GM doesn't track money."""
    rations: Annotated[float, Between(0, 1e9)] | None = None
    """In person-days. None when the GM doesn't count them (J3)."""
    pace: Annotated[str, Folded()] | None = None
    """One of the rule pack's paces. None is its usual one."""
    guide: bool = False
    boat: Boat | None = field(default=None, kw_only=True)
    notes: str = ""
    members: Annotated[tuple[Traveller, ...], Count(0, MOST_MEMBERS)] = ()

    @property
    def title(self) -> str:
        return self.name or self.id


LONE_TRAVELLER = Party("traveller", "A traveller", members=(Traveller("Traveller"),))
"""Who travels on a map with no party."""
