"""How a crossing is built (B1). Every field is optional, and `rules.dimensions` derives what is left out.

Lengths are in feet. `at_ft` runs along the crossing from its start, which is the end on the river's right
bank, or the first of its `points`. `offset_ft` is to the right hand of someone who walks from the start.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from fordwright.core.units import In
from fordwright.serialization.markers import Between, Count

MOST_SPANS = 200
MOST_PARTS = 200
MOST_COVER_CHANGES = 2000
LONGEST_FT = 10_000

BuildStyle: TypeAlias = Literal[
    "clapper",
    "packhorse",
    "round-arch",
    "pointed-arch",
    "town-arch",
    "trestle",
    "covered",
    "pontoon",
    "suspension",
    "rope",
    "log",
    "drawbridge",
    "swing",
    "debris",
    "gravel-ford",
    "paved-ford",
    "ice",
    "log-causeway",
    "stone-causeway",
    "cable-ferry",
    "rowed-ferry",
    "none",
]
Family: TypeAlias = Literal["bridge", "debris", "ford", "causeway", "ferry", "none"]
Paving: TypeAlias = Literal["cobbles", "flags", "planks", "logs", "gravel", "grating"]
Parapet: TypeAlias = Literal["none", "kerb", "wall", "battlements", "rail", "ropes"]
PartKind: TypeAlias = Literal[
    "gate-tower",
    "castle",
    "toll-house",
    "toll-bar",
    "chapel",
    "house",
    "lifting-span",
    "barricade",
    "stakes",
    "stepping-stones",
    "sinkhole",
    "landing",
    "cable",
]
CoverKind: TypeAlias = Literal[
    "tree",
    "pine",
    "palm",
    "bush",
    "rock",
    "reeds",
    "log",
    "haystack",
    "cottage",
    "crates",
    "stalagmite",
    "mushroom",
]

ARCHED: tuple[BuildStyle, ...] = ("packhorse", "round-arch", "pointed-arch", "town-arch")
OF_STONE: tuple[BuildStyle, ...] = ("clapper", *ARCHED, "stone-causeway")
ON_PIERS: tuple[BuildStyle, ...] = ("clapper", *ARCHED, "trestle", "covered", "pontoon")
"""The styles whose spans and piers can be chosen."""

STYLES: Mapping[Family, tuple[BuildStyle, ...]] = {
    "bridge": (*ON_PIERS, "suspension", "rope", "log", "drawbridge", "swing"),
    "debris": ("debris",),
    "ford": ("gravel-ford", "paved-ford", "ice"),
    "causeway": ("log-causeway", "stone-causeway"),
    "ferry": ("cable-ferry", "rowed-ferry"),
    "none": ("none",),
}

_ANYWHERE: tuple[PartKind, ...] = ("castle", "toll-house", "toll-bar", "chapel", "house", "barricade")
PARTS: Mapping[Family, tuple[PartKind, ...]] = {
    "bridge": ("gate-tower", "lifting-span", *_ANYWHERE),
    "debris": _ANYWHERE,
    "ford": ("stakes", "stepping-stones", "gate-tower", *_ANYWHERE),
    "causeway": ("sinkhole", "stakes", "gate-tower", *_ANYWHERE),
    "ferry": ("landing", "cable", *_ANYWHERE),
    "none": _ANYWHERE,
}
"""What each family of crossing can have."""

FIELD_OF_TRAIT = {
    "span_ft": "length_ft",
    "leaf_ft": "leaf_ft",
    "diameter_ft": "width_ft",
    "foundations": "spans",
}
"""Traits that say the same as a field of `Build`. The field wins where it is set."""

Feet: TypeAlias = Annotated[float, Between(0.1, LONGEST_FT)]
Breadth: TypeAlias = Annotated[float, Between(0.01, 200)]
Station: TypeAlias = Annotated[float, Between(-2 * LONGEST_FT, 2 * LONGEST_FT), In("ft")]


def family_of(style: BuildStyle) -> Family:
    return next(family for family, styles in STYLES.items() if style in styles)


@dataclass(frozen=True, slots=True)
class BuildPart:
    """A building or fitting. `at_ft` is its middle, but for a castle its gate toward the crossing."""

    part: PartKind
    at_ft: Station | None = None
    offset_ft: Station | None = None
    length_ft: Annotated[float, Between(2, 200)] | None = None
    width_ft: Annotated[float, Between(2, 200)] | None = None
    height_ft: Annotated[float, Between(1, 500)] | None = None


@dataclass(frozen=True, slots=True)
class CoverChange:
    """A tree, rock or the like that the GM moved or added.

    `x_ft` and `y_ft` run like `at_ft` and `offset_ft`, but from the middle of the crossing, so that cover
    stays where it is when the length changes. An `id` that the generated cover has replaces that piece.
    """

    id: str
    kind: CoverKind = "tree"
    x_ft: Station = 0
    y_ft: Station = 0
    radius_ft: Annotated[float, Between(0.5, 40)] | None = None


@dataclass(frozen=True, slots=True)
class Build:
    style: BuildStyle | None = None
    length_ft: Feet | None = None
    width_ft: Breadth | None = None
    """Of the deck between its parapets, or the diameter of a log."""
    height_ft: Annotated[float, Between(0, LONGEST_FT)] | None = None
    """Of the deck, above the water or the floor of a chasm."""
    depth_ft: Annotated[float, Between(0, 100)] | None = None
    """Of the water on a ford."""
    spans: Annotated[int, Between(0, MOST_SPANS)] | None = None
    piers_ft: Annotated[tuple[Station, ...], Count(0, MOST_SPANS - 1)] | None = None
    """Where the middle of each pier is. It settles the number of spans."""
    pier_width_ft: Breadth | None = None
    deck: Paving | None = None
    parapet: Parapet | None = None
    parapet_ft: Annotated[float, Between(0, 20)] | None = None
    leaf_ft: Annotated[float, Between(1, LONGEST_FT / 2)] | None = None
    parts: Annotated[tuple[BuildPart, ...], Count(0, MOST_PARTS)] | None = None
    """None for those that follow from the crossing, such as a ferry's landings."""
    cover: Annotated[tuple[CoverChange, ...], Count(0, MOST_COVER_CHANGES)] = ()
    cleared: Annotated[tuple[str, ...], Count(0, MOST_COVER_CHANGES)] = ()
    """The ids of generated cover that is taken away."""
    bare: bool = False
    """No cover is generated at all."""
    variation: Annotated[int, Between(0, 1e9)] = 0
    """Another number gives other banks, cover and stonework."""

    def as_traits(self) -> dict[str, float]:
        """Return the build's stated values that a trait can also state, under those traits' keys."""
        spans = self.spans if self.piers_ft is None else len(self.piers_ft) + 1
        stated = {key: getattr(self, name) for key, name in FIELD_OF_TRAIT.items()}
        stated["foundations"] = spans - 1 if spans else None
        return {key: value for key, value in stated.items() if value is not None}
