"""What a GM can ask of the region generator."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Layout
from fordwright.model.scale import Scale

Landform: TypeAlias = Literal["coast", "inland", "island", "highlands", "fens"]
Climate: TypeAlias = Literal["temperate", "cold", "arid", "tropical"]
Peopling: TypeAlias = Literal["wild", "settled", "crowded"]

LEAST_SIDE, MOST_SIDE = 5, 500
MOST_SEED = 999_999_999


@dataclass(frozen=True)
class RegionOptions:
    seed: int = 1
    columns: int = 30
    rows: int = 20
    layout: Layout = Layout.FLAT_EVEN
    scale: Scale = Scale()
    land: Landform = "coast"
    climate: Climate = "temperate"
    people: Peopling = "settled"
    roll_sites: bool = True

    def __post_init__(self) -> None:
        if not all(LEAST_SIDE <= side <= MOST_SIDE for side in (self.columns, self.rows)):
            raise InputError(
                f"A region can't be {self.columns} by {self.rows} hexes.",
                f"Give it from {LEAST_SIDE} to {MOST_SIDE} columns and rows.",
            )
