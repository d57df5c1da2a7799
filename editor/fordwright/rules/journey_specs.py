"""What a pack defines for journeys: speeds, conditions, and the steps that it hangs on events (J1, J2)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.rules.formulas import Formula
from fordwright.rules.steps import Block

EventName: TypeAlias = Literal[
    "day",
    "watch",
    "hex",
    "region",
    "crossing",
    "arrive",
    "forced-march",
    "camp",
    "forage",
    "hunt",
    "downtime",
]


@dataclass(frozen=True, eq=False)
class EventHook:
    """Steps that are taken whenever an event happens."""

    id: str
    on: EventName
    steps: Block
    writes: frozenset[str]
    """The keys that its steps can change."""


@dataclass(frozen=True, eq=False)
class ConditionSpec:
    id: str
    label: str
    help: str = ""
    rule: str = ""
    most: int = 1
    """The highest level. Above 1, it stacks."""
    becomes: str = ""
    """The condition that takes its place at the highest level."""
    speed: Formula | None = None
    """Multiplies the traveller's speed."""
    attributes: Mapping[str, Formula] = FrozenMap()
    """The value of each while it lasts."""
    ends: Literal["never", "camp", "rest"] = "never"
    """A level goes with each night, or with each day on which the party doesn't march."""
    days: int = 0
    """It ends after so many nights, unless this is 0."""
    absent: bool = False
    """The traveller doesn't walk on with the party."""
    rescued: str = ""
    """The condition of one who is pulled out, if that can be done."""


@dataclass(frozen=True, eq=False)
class TravelSpec:
    speed: Formula
    """Of one traveller, in mph, before the way or terrain."""
    speed_limit: Formula | None
    """The most that any party makes on some ground, in mph."""
    paces: tuple[str, ...]
    usual_pace: str
    watch_hours: float
    forced_hours: float
    """The most that a day's march can be lengthened by."""
    night: Formula
    rations_a_day: Formula
    rescue_minutes: float
