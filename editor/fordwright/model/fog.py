"""What the players have seen of the map."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fog:
    pass
