"""Kinds of terrain. Their speeds are in the rule packs, and their looks in the themes."""

from dataclasses import dataclass
from typing import Annotated

from fordwright.serialization.markers import Between, Folded

STANDARD_TERRAIN = (
    "plains",
    "farmland",
    "forest",
    "hills",
    "mountains",
    "marsh",
    "desert",
    "jungle",
    "tundra",
    "water",
    "cave",
    "rock",
    "wooded-hills",
    "wooded-mountains",
    "wooded-marsh",
    "badlands",
    "volcano",
    "ice",
)

WATER = "water"

UNKNOWN = "unknown"
"""What a players' map has under fog."""


def default_title(terrain: str) -> str:
    """How a terrain's id is shown when it has no name of its own."""
    return terrain.replace("-", " ").capitalize()


@dataclass(frozen=True, slots=True)
class CustomTerrain:
    """A GM's own terrain. Whatever it leaves out comes from the standard terrain that it is `like`."""

    id: Annotated[str, Folded()]
    name: str | None = None
    like: Annotated[str, Folded()] = "plains"
    colour: str | None = None
    glyph: Annotated[str, Folded()] | None = None
    image: str | None = None
    speed: Annotated[float, Between(0, 10)] | None = None
