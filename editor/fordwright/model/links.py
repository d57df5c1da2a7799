"""Links between levels, and the addresses of their ends."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, NamedTuple

from fordwright.core.units import MARCH, In
from fordwright.model.features import Amount, Named
from fordwright.serialization.markers import FileKey


class Address(NamedTuple):
    """An id on a level. It is written `LEVEL/ID`, or on the first level as the id alone."""

    level: str
    id: str

    def __str__(self) -> str:
        return f"{self.level}/{self.id}" if self.level else self.id


@dataclass(frozen=True, slots=True)
class Link(Named):
    """A way between two places, usually on different levels."""

    _: KW_ONLY
    start: Annotated[Address, FileKey("from")]
    end: Annotated[Address, FileKey("to")]
    hours: Annotated[Amount, In(MARCH)] = 0
    one_way: bool = False
    secret: bool = False
    notes: str = ""

    @property
    def ends(self) -> tuple[Address, Address]:
        return self.start, self.end
