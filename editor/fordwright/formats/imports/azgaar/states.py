"""Azgaar's states and provinces, as realms and provinces painted on the land's hexes."""

import re
from collections import defaultdict

import numpy as np
from scipy.spatial import KDTree

from fordwright.formats.imports.azgaar.report import entries_of
from fordwright.formats.imports.azgaar.world import LOWEST_LAND, AzgaarWorld
from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.vocabulary import one_line
from fordwright.geometry.lattice import Hex
from fordwright.model.features import Region
from fordwright.model.terrain import WATER

_KINDS = {"state": "realm", "province": "province"}


def add_states(world: AzgaarWorld, pixels: float, draft: Draft) -> None:
    """Add the states and provinces as regions.

    Each land hex goes with the nearest land cell. `pixels` is the width of a hex.
    """
    grid = draft.grid
    assert grid is not None
    dry = [number for number, cell in enumerate(world.cells) if cell.height >= LOWEST_LAND]
    land = [cell for cell in grid.hexes() if grid.terrain_at(cell) != WATER] if dry else []
    nearest: list[int] = []
    if land:
        tree = KDTree([world.cells[number].point for number in dry])
        nearest = np.ravel(tree.query(np.array(list(map(grid.layout.centre, land))) * pixels)[1]).tolist()
    for name, kind in _KINDS.items():
        owners, hexes, lost = world.owners.get(name, []), defaultdict[int, list[Hex]](list), []
        if len(owners) == len(world.cells):
            for cell, index in zip(land, nearest, strict=True):
                hexes[owners[dry[index]]].append(cell)
        for entry in entries_of(world, f"{name}s"):
            title = one_line(entry.text("name"))
            if not (cells := hexes[entry.whole("i", 0)]):
                lost.append(title)
                continue
            full, colour = one_line(entry.text("fullName")), entry.text("color")
            note = world.legends.take(f"{name}Label{entry.text('i')}", entry)
            draft.regions.append(
                Region(
                    draft.fresh_id(title, kind),
                    title,
                    kind=kind,
                    colour=colour if re.fullmatch(r"#[0-9a-fA-F]{6}", colour) else None,
                    notes=f"{full}.\n{note}".strip() if full not in ("", title) else note,
                    hexes=tuple(sorted(cells)),
                )
            )
        draft.omit(f"{name.capitalize()}s with no hex of their own", lost)
