"""What can be added to an elevation: dimension lines, figures, and the state of a close-up."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fordwright.model.closeups import Cut, Posture, VehicleSize

Barrier: TypeAlias = Literal["up", "down", "broken"]


@dataclass(frozen=True, slots=True)
class Figure:
    kind: Literal["person", "animal", "cart"] | VehicleSize
    x: float
    height: float | None = None
    """Of its feet. None stands it on the way, leaning with the slope if it has wheels."""
    facing: int = 1
    posture: Posture | Literal["crawling"] = "standing"
    size_ft: float | None = None
    """A person's height, or a vehicle's length."""
    pitch: float = 0
    """Degrees of nose down, when it has a `height`."""
    colour: str | None = None
    """As in a theme. A figure with a colour is a playing piece, and shows faintly through what hides it."""
    hovercraft: bool = False


@dataclass(frozen=True, slots=True)
class Rigging:
    """What a close-up knows and a layout doesn't. Some of it is secret from players."""

    anchors: int = 2
    """On each side of a suspension bridge."""
    loose_anchors: tuple[int, ...] = ()
    """Numbered from 1, the start's first."""
    sawn: bool = False
    cuts: tuple[Cut, ...] = ()
    broken_arch: int | None = None
    """Numbered from 1: the arch whose crown has turned to mud (U10)."""
    numbered: bool = False
    """Shows the numbers of anchors, foundations and arches."""
    barriers: tuple[Barrier, ...] = ()
    """A drawbridge's barricades (D6), the start's first."""


@dataclass(frozen=True, slots=True)
class ElevationOptions:
    dimensions: bool = False
    figures: tuple[Figure, ...] = ()
    rigging: Rigging = Rigging()
    draft: bool = False
    """Leaves out the courses of stonework, for a drag on a long bridge."""
