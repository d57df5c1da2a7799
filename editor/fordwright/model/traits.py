"""Keys of a crossing or traveller that a rule pack defines. The pack has their types and defaults."""

from typing import TypeAlias

from fordwright.model.positions import Position
from fordwright.reading.frozen import FrozenMap

Trait: TypeAlias = bool | int | float | str | Position | tuple[float, ...] | tuple[str, ...]

Traits: TypeAlias = FrozenMap[str, Trait]
"""Only what the GM set. Keys are spelt as in the file, with underscores: `years_neglected`."""
