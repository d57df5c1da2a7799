"""How much is on a map."""

from collections.abc import Mapping

from fordwright.core.words import counted
from fordwright.model.map import Map

_ALWAYS_TOLD = ("places", "rivers", "roads")
_SINGULARS = {"hexes": "hex", "parties": "party"}


def counts_of(map_: Map) -> dict[str, int]:
    lists = ("places", "rivers", "roads", "crossings", "labels", "notes", "parties")
    return {"hexes": map_.grid.hex_count if map_.grid else 0} | {
        name: len(getattr(map_, name)) for name in lists
    }


def counts_text(counts: Mapping[str, int]) -> str:
    told = {name: count for name, count in counts.items() if count or name in _ALWAYS_TOLD}
    return ", ".join(counted(count, _SINGULARS.get(name, name[:-1]), name) for name, count in told.items())
