"""What a group carries through a journey besides its position: its conditions, and the day so far."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fordwright.geometry.points import Point
from fordwright.serialization.markers import Between

_Hours = Annotated[float, Between(0, 24)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Affliction:
    """A condition that a traveller has (J2)."""

    who: str
    condition: str
    level: Annotated[int, Between(1, 100)] = 1
    until: int | None = None
    """The first day on which they are free of it."""
    left_at: Point | None = None
    """Where they were left, if the condition keeps them from walking on."""
    suggested: bool = False
    """It is what a harm implies. It does nothing until the GM has chosen it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DayRecord:
    """What a group has done on one day, so that no event happens twice."""

    day: int
    done: tuple[Literal["day", "camp", "forage", "hunt", "rest"], ...] = ()
    """`rest` is a day that the pack's steps took in place of the march."""
    marched: _Hours = 0
    overtime: _Hours = 0
    """The part of `marched` that came after dusk."""
    push_until: _Hours = 0
    """The hour to which a forced march may go on."""
    watch: int | None = None
    """The number of the last watch whose steps were taken. It is carried over midnight."""
