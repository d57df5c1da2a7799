"""How long one map unit is."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Unit: TypeAlias = Literal["miles", "km", "feet", "metres"]

_MILES_IN: dict[Unit, float] = {"miles": 1, "km": 1 / 1.609344, "feet": 1 / 5280, "metres": 1 / 1609.344}
_SINGULAR: dict[Unit, str] = {"miles": "mile", "km": "km", "feet": "foot", "metres": "metre"}


@dataclass(frozen=True, slots=True)
class Scale:
    amount: float = 6
    unit: Unit = "miles"

    def to_miles(self, distance: float) -> float:
        """Convert a distance that is in this scale's unit."""
        return distance * _MILES_IN[self.unit]

    def describe(self, distance: float) -> str:
        """Write a distance that is in this scale's unit, as in `12.5 miles`."""
        number = f"{distance:,.1f}".removesuffix(".0")
        return f"{number} {_SINGULAR[self.unit] if number == '1' else self.unit}"

    def __str__(self) -> str:
        return f"{self.amount:.12g} {_SINGULAR[self.unit] if self.amount == 1 else self.unit}"
