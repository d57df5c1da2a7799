"""How a map is drawn."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    theme: str = "parchment"
