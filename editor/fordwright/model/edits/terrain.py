"""Painting and filling hexes, and the GM's own kinds of terrain."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.edits.snapping import swept
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.terrain import STANDARD_TERRAIN, UNKNOWN, CustomTerrain, default_title

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def brushed(layout: Layout, start: Point, end: Point, size: int) -> set[Hex]:
    """The hexes under a brush that moves in a straight line. Size 1 is one hex, and 2 adds its neighbours."""
    centres = {layout.hex_at(point) for point in (start, *swept(start, end))}
    return {cell for centre in centres for cell in layout.within(centre, size - 1)}


def painted(map_: Map, cells: Iterable[Hex], terrain: str | None) -> Map:
    grid = map_.grid and map_.grid.painted(cells, terrain)
    return map_ if grid is map_.grid else replace(map_, grid=grid)


def filled(map_: Map, start: Hex, terrain: str | None) -> Map:
    """Paint the hex, and all that can be reached from it through the same terrain."""
    grid = map_.grid
    if grid is None or not grid.spans(start) or grid.terrain_at(start) == terrain:
        return map_
    import numpy as np  # Kept out of start-up.

    lettered, letter = grid.with_letter_for(terrain)
    letters = np.frombuffer("".join(grid.rows).encode("utf-32-le"), dtype="<u4").copy()
    letters[_patch(grid, start)] = ord(letter)
    text = letters.tobytes().decode("utf-32-le")
    rows = (text[at : at + grid.width] for at in range(0, len(text), grid.width))
    # Rows that didn't change stay shared with the undo history.
    kept = tuple(old if old == new else new for old, new in zip(grid.rows, rows, strict=True))
    return replace(map_, grid=replace(lettered, rows=kept))


def _patch(grid: Grid, start: Hex) -> "NDArray[np.intp]":
    """Indexes, row by row, of the hexes joined to `start`. Sheared, the lanes make a square lattice."""
    import numpy as np
    from scipy import ndimage

    codes, names = grid.codes()
    alike = np.isin(codes, [code for code, name in enumerate(names) if name == grid.terrain_at(start)])
    layout, (left, top) = grid.layout, grid.first
    column, row = start.column - left, start.row - top
    if layout.flat:
        lanes, seed = alike.T, (column, row)
        heads = [Hex(left + lane, top) for lane in range(grid.width)]
    else:
        lanes, seed = alike, (row, column)
        heads = [Hex(left, top + lane) for lane in range(grid.height)]
    leans = np.array([layout.to_axial(head).along for head in heads])
    along = (leans - leans.min())[:, None] + np.arange(lanes.shape[1])
    across = np.arange(len(heads))[:, None]
    sheared = np.zeros((len(heads), along.max() + 1), dtype=bool)
    sheared[across, along] = lanes
    patches = ndimage.label(sheared, structure=[[0, 1, 1], [1, 1, 1], [1, 1, 0]])[0][across, along]
    joined = patches == patches[seed]
    return np.flatnonzero(joined.T if layout.flat else joined)


def terrain_choices(map_: Map) -> list[str]:
    """List the map's own kinds of terrain, and then the standard ones."""
    return list(dict.fromkeys([*(custom.id for custom in map_.terrains), *STANDARD_TERRAIN]))


def terrain_title(map_: Map, terrain: str) -> str:
    custom = map_.find(CustomTerrain, terrain)
    return custom.name if custom and custom.name else default_title(terrain)


def without_terrain(map_: Map, custom: CustomTerrain) -> Map:
    """Remove a custom terrain. Its hexes become the standard terrain that it was like."""
    result = map_.without(Ref.to(custom))
    grid = map_.grid
    if grid is None or custom.id in STANDARD_TERRAIN:
        return result
    letters = [letter for letter, name in grid.legend.items() if name == custom.id]
    if not letters:
        return result
    grid, instead = grid.with_letter_for(custom.like)
    table = str.maketrans(dict.fromkeys(letters, instead))
    legend = grid.legend.without(*letters)
    return replace(
        result, grid=replace(grid, legend=legend, rows=tuple(row.translate(table) for row in grid.rows))
    )


def fresh_terrain_id(map_: Map, name: str) -> str:
    """Make an id that no terrain has, standard or custom."""
    reserved = tuple(CustomTerrain(word) for word in (*terrain_choices(map_), UNKNOWN))
    return Map(terrains=reserved).fresh_id(name)
