"""Random tables, as a map or a pack keeps them. `rules.tables` checks them and rolls on them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fordwright.core.frozen import FrozenMap
from fordwright.serialization.markers import Folded

_Words = tuple[Annotated[str, Folded()], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class EncounterArea:
    """Where and when a table gives encounters. Every field that is filled in must match."""

    crossing: _Words = ()
    """Ids or kinds of crossing."""
    region: _Words = ()
    way: _Words = ()
    terrain: _Words = ()
    time: Literal["day", "night"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    name: str
    dice: str = ""
    """Empty if the dice follow from the lowest and highest totals."""
    encounters: EncounterArea | None = None
    """None for a table that is only rolled by name."""
    results: FrozenMap[str, str] = FrozenMap()
    """The text for each range of totals, such as `1-3` or `11,12`."""
