"""Text Mapper's `border` lines, as the outlines of realms."""

import shapely
from shapely.ops import nearest_points, split

from fordwright.formats.imports.draft import Draft, rounded
from fordwright.geometry.areas import outline_of, polygons_in
from fordwright.geometry.lattice import Hex
from fordwright.model.grid import Grid
from fordwright.model.positions import AtHex


def add_border(cells: list[Hex], name: str, grid: Grid, draft: Draft) -> bool:
    """Add a realm for a loop, or for a line from rim to rim. Returns False for any other line."""
    centres = [grid.layout.centre(cell) for cell in cells]
    if cells[0] == cells[-1]:
        return draft.add_outline(name, "realm", centres, positions=tuple(map(AtHex, cells[:-1])))
    if any(all(map(grid.terrain_at, grid.layout.within(end, 1))) for end in (cells[0], cells[-1])):
        return False
    bounds = grid.bounds()
    beyond = shapely.box(*bounds.grown(2)).exterior
    start, end = (nearest_points(beyond, shapely.Point(centres[at]))[0].coords[0] for at in (0, -1))
    parts = polygons_in(split(shapely.box(*bounds), shapely.LineString([start, *centres, end])))
    return len(parts) > 1 and draft.add_outline(name, "realm", [rounded(*it) for it in outline_of(parts[1])])
