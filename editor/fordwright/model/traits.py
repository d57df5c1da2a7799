"""Keys of a crossing or traveller that a rule pack defines. The pack has their types and defaults."""

from typing import TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.model.positions import Position

Trait: TypeAlias = bool | int | float | str | Position | tuple[float, ...] | tuple[str, ...]

Traits: TypeAlias = FrozenMap[str, Trait]
"""Only what the GM set. Keys are spelt as in the file, with underscores: `years_neglected`."""
