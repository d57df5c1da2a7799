"""What players can tell of those who hold a crossing (G11, G12)."""

from fordwright.model.upkeep import Upkeep
from fordwright.rules.rulebook import Rulebook


def dress_of(upkeep: Upkeep, rules: Rulebook) -> str:
    if upkeep.dress:
        return upkeep.dress
    if upkeep.embezzled >= rules.number("G12.rich_dress"):
        return "richly dressed"
    return "well dressed" if upkeep.embezzled >= rules.number("G12.fine_dress") else "plainly dressed"


def as_seen(upkeep: Upkeep, rules: Rulebook) -> Upkeep:
    """The people and the walls, but none of the money."""
    return Upkeep(
        keeper=upkeep.keeper,
        knight=upkeep.knight,
        lord=upkeep.lord,
        castle=upkeep.castle,
        dress=dress_of(upkeep, rules),
    )
