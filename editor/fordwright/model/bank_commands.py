"""What a group can do about the crossings at its bank. Each command has a handler in `play.travel`."""

from dataclasses import dataclass
from typing import Literal

from fordwright.model.commands import GroupCommand


@dataclass(frozen=True)
class RigBridge(GroupCommand, tag="rig-bridge"):
    """Rig a makeshift bridge where the group has halted (U16)."""

    of: Literal["rope", "log"]


@dataclass(frozen=True)
class HireFerry(GroupCommand, tag="hire-ferry"):
    ferryman: str = ""
    fare: float = 0
    """For each traveller."""


@dataclass(frozen=True)
class Work(GroupCommand):
    """Spend some hours working on a crossing (B2)."""

    crossing: str
    hours: float | None = None
    """None for the time that the rule gives."""


@dataclass(frozen=True)
class BringDown(Work, tag="bring-down"):
    by_fire: bool = False


class Mend(Work, tag="mend"): ...


@dataclass(frozen=True)
class Hold(GroupCommand, tag="hold"):
    """Turn every other party back from a crossing (B3)."""

    crossing: str


@dataclass(frozen=True)
class EndHold(GroupCommand, tag="end-hold"):
    """Release a crossing from whoever holds it."""

    crossing: str
