"""Who holds a crossing, and its money (G11, G12)."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Upkeep:
    pass
