"""The state of a game in play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Game:
    pass
