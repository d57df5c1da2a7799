"""Who holds a crossing, and its money (G11, G12)."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from fordwright.core.units import MONEY, In
from fordwright.serialization.markers import Between

_Money: TypeAlias = Annotated[float, Between(0, 1e9), In(MONEY)]

Castle: TypeAlias = Literal["none", "one-end", "both-ends"]

CASTLES: tuple[Castle, ...] = ("none", "one-end", "both-ends")
"""The value of `Upkeep.castle` for no castle, one and two."""


@dataclass(frozen=True, slots=True)
class Upkeep:
    """A crossing's keeper, owners, income and costs. Sums are for one quarter of a year."""

    keeper: str = ""
    knight: str = ""
    lord: str = ""
    castle: Castle = "none"
    tolls: _Money | None = None
    """None to reckon them from the traffic between settlements."""
    alms: _Money = 0
    fee: _Money = 0
    """What the knight owes his lord."""
    embezzled: Annotated[float, Between(0, 100), In("%")] = 0
    """The keeper's cut of tolls and alms, in per cent."""
    cost: _Money | None = None
    """What keeps it in its present condition. None for the rule pack's figure."""
    dress: str = ""
    """How the keeper looks. Left empty, it follows from what he embezzles."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerLine:
    """A crossing's accounts up to a day, or a gift to it."""

    step: int = 0
    level: str = ""
    crossing: str
    day: int
    quarters: int = 1
    tolls: float = 0
    alms: float = 0
    gift: float = 0
    fee: float = 0
    embezzled: float = 0
    cost: float = 0
    balance: float = 0
    """Carried forward. Below zero it is the shortfall that will cost a condition."""
    remark: str = ""
