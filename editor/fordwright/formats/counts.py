"""How much is in a campaign."""

from collections.abc import Mapping

from fordwright.core.words import counted
from fordwright.model.campaign import Campaign
from fordwright.model.feature_types import FEATURE_TYPES

_ALWAYS_TOLD = ("places", "rivers", "roads")
_SINGULARS = {"hexes": "hex", "parties": "party"}


def counts_of(campaign: Campaign) -> dict[str, int]:
    """Count a campaign's hexes, features and parties, over all its levels."""
    lists = [entry.list_name for entry in FEATURE_TYPES.values()]
    return {
        "hexes": sum(map_.grid.hex_count for map_ in campaign.levels if map_.grid),
        **{name: sum(len(getattr(map_, name)) for map_ in campaign.levels) for name in lists},
        "parties": len(campaign.parties),
    }


def counts_text(counts: Mapping[str, int]) -> str:
    told = {name: count for name, count in counts.items() if count or name in _ALWAYS_TOLD}
    return ", ".join(counted(count, _SINGULARS.get(name, name[:-1]), name) for name, count in told.items())
