"""Where something is, in the form that the GM gave it."""

from dataclasses import dataclass
from typing import TypeAlias

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point


@dataclass(frozen=True, slots=True)
class AtPlace:
    """A position that is pinned to a place, and follows it when it moves."""

    id: str


@dataclass(frozen=True, slots=True)
class AtHex:
    cell: Hex


@dataclass(frozen=True, slots=True)
class AtCorner:
    cell: Hex
    corner: str


Position: TypeAlias = AtPlace | AtHex | AtCorner | Point
"""`Map.locate` turns any of these into a Point."""
