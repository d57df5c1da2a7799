"""How damaged a crossing looks, from the traits that the shipped packs use for its state."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

Damage: TypeAlias = Literal["", "worn", "holed", "riddled"]

_DAMAGE: dict[tuple[str, object], Damage] = {
    ("condition", "perilous"): "riddled",
    ("state", "sawn"): "riddled",
    ("condition", "dangerous"): "holed",
    ("state", "sabotaged"): "holed",
    ("sabotaged", True): "holed",
    ("rotten", True): "holed",
    ("condition", "dilapidated"): "worn",
    ("state", "old"): "worn",
    ("weakened", True): "worn",
}


def damage_of(traits: Mapping[str, object]) -> Damage:
    return next((damage for (key, value), damage in _DAMAGE.items() if traits.get(key) == value), "")
