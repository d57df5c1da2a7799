"""What a crossing's close-up keeps between openings."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CloseUp:
    pass
