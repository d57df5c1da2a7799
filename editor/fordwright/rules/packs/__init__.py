"""Rule packs: YAML that is read, checked and laid over the standard rules. A pack never runs code."""

from functools import cache
from pathlib import Path

from fordwright.rules.packs.build import build
from fordwright.rules.packs.layers import (
    chain,
    house_packs,
    is_shipped_file,
    pack_path,
    shipped_packs,
    standard_packs,
)
from fordwright.rules.rulebook import Rulebook

__all__ = ["house_packs", "load_rules", "pack_path", "shipped_packs", "standard_rules"]


@cache
def standard_rules() -> Rulebook:
    return build(standard_packs())


def load_rules(name: str | None, folder: Path | None) -> Rulebook:
    """Load the standard rules, with the pack that a map names laid over them. `folder` is the map's."""
    packs = chain(name, folder) if name and name.strip() else {}
    if not packs:
        return standard_rules()
    return build(
        [*standard_packs(), *packs.values()], tuple(path for path in packs if not is_shipped_file(path))
    )
