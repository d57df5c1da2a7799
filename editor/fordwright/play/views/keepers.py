"""What players can tell of those who hold a crossing (G11, G12)."""

from fordwright.model.features import Crossing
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


def holders(crossing: Crossing, rules: Rulebook) -> str:
    """Describe a crossing's castles, who holds it and how they look, or return "" if it has none."""
    castle, upkeep = (
        ("", "A castle guards one end.", "Castles guard both ends.")[crossing.castles],
        crossing.upkeep,
    )
    if upkeep is None:
        return castle
    held = f"Held by {upkeep.knight}{f' for {upkeep.lord}' if upkeep.lord else ''}." if upkeep.knight else ""
    keeper = f"The keeper{f', {upkeep.keeper},' if upkeep.keeper else ''} is {dress_of(upkeep, rules)}."
    return " ".join(filter(None, (castle, held, keeper)))
