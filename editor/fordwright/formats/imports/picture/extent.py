"""Which cells of the lattice are hexes of the map, and which are its margin, title or legend."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from fordwright.formats.imports.picture.edges import Edges, doubled_normals, fine_lines, side_points
from fordwright.formats.imports.picture.lattice import Lattice
from fordwright.formats.imports.picture.pixels import Raster, is_blue, opponent
from fordwright.geometry.arrays import Flags, Floats, Ints
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point

_SAME_COLOUR = 9.0
_WHITE = 240
_LEAST_SEA = 30
_LEAST_OF_RIM = 0.08
_LEAST_LINE = 0.02
_INSET = 0.08
"""How far within the picture a hex's centre must be, in map units."""


class _Sides(NamedTuple):
    """(n, 6) flags for the sides of each cell. A side under a forest or a name is none of these."""

    drawn: Flags
    blank: Flags
    cut_off: Flags


def centres_of_hexes(lattice: Lattice, raster: Raster, size: tuple[int, int]) -> Floats:
    """Find the centres (n, 2) of the map's hexes, in map units. `size` is the picture's."""
    box, layout = lattice.placement.box_of(size), lattice.layout
    first, last = layout.hex_at(Point(box.left, box.top)), layout.hex_at(Point(box.right, box.bottom))
    every = [
        Hex(column, row)
        for row in range(first.row - 1, last.row + 2)
        for column in range(first.column - 1, last.column + 2)
    ]
    centres = np.array([layout.centre(cell) for cell in every])
    within = lattice.placement.shows(centres, size, _INSET)
    index = {
        cell: number for number, cell in enumerate(c for c, kept in zip(every, within, strict=True) if kept)
    }
    centres = centres[within]
    if not index:
        return centres
    neighbours = np.array([[index.get(other, -1) for other in layout.neighbours(cell)] for cell in index])
    sides = _sides(lattice, raster, centres, size)
    around = lattice.placement.samples(centres, np.mgrid[-0.3:0.3:7j, -0.3:0.3:7j].reshape(2, -1).T, size)
    ground = np.median(raster.rgb[raster.index_of(around)], axis=1).astype(np.uint8)
    colours = opponent(ground)
    alike = np.linalg.norm(colours[:, None] - colours[neighbours], axis=2) < _SAME_COLOUR
    sure = sides.drawn.sum(axis=1) >= 5
    if lattice.faint:
        gridded = _faintly_gridded(lattice, raster, centres, np.where(alike, neighbours, -1))
        # A frame or a legend can pass for a grid, but not on most of the paper.
        sure |= gridded & (2 * _matches(colours, colours[gridded]) > _matches(colours, colours))
        # Nothing may be left of the grid on a flat sea, but paper is seldom blue.
        sure |= is_blue(ground) & (np.ptp(ground, axis=1) > _LEAST_SEA)
    closed = sure | (sides.drawn | sides.cut_off).all(axis=1)

    margin = (sides.blank.sum(axis=1) >= 2) | (sides.blank.any(axis=1) & sides.cut_off.any(axis=1))
    margin &= ~closed
    margin[margin] = ~_is_terrain(colours[margin], colours[sure])
    if lattice.faint:  # Calm sides say little here, so a margin must have the colour of the picture's rim.
        rim = colours[neighbours.min(axis=1) < 0]
        margin &= _matches(colours, rim) > _LEAST_OF_RIM * len(rim)
    if margin.any():
        paper = np.linalg.norm(colours - np.median(colours[margin], axis=0), axis=1) < _SAME_COLOUR
        margin |= paper & sides.cut_off.any(axis=1) & ~sure
    for _ in range(3):  # Into lettering and legends.
        margin |= ~closed & (margin[neighbours] & (neighbours >= 0) & alike & ~sides.drawn).any(axis=1)
    margin = _joined_to(neighbours.min(axis=1) < 0, margin, neighbours)
    return centres[_joined_to(sure, ~margin, neighbours)]


def _faintly_gridded(lattice: Lattice, raster: Raster, centres: Floats, alike: Ints) -> Flags:
    """Whether a line shows, on average, between the cells of one colour round each cell.

    `alike` has the neighbours of the same colour, and -1 for the rest.
    """
    points = centres[:, None, None] + side_points(lattice.layout, 12)
    lines = fine_lines(raster.rgb)[raster.index_of(points)].mean(axis=2) * (alike >= 0)
    pooled = np.column_stack([lines.sum(axis=1) * np.sign(lines.sum()), (alike >= 0).sum(axis=1)])
    for _ in range(3):
        pooled = pooled + (pooled[alike] * (alike >= 0)[..., None]).sum(axis=1)
    strengths = pooled[:, 0] / (pooled[:, 1] + 1)
    return np.asarray(strengths > max(_LEAST_LINE, 0.25 * np.quantile(strengths, 0.75)))


def _is_terrain(colours: Floats, known: Floats) -> Flags:
    """Whether each is the colour of some known hexes, as a sea with a faint grid is.

    White, or the colour of most hexes, may as well be the paper that they are drawn on.
    """
    matches = _matches(colours, known)
    return np.asarray((matches >= 3) & (matches < len(known) / 2) & (colours[:, 0] < _WHITE))


def _matches(colours: Floats, known: Floats) -> Ints:
    """How many of the known colours are the same as each."""
    return np.asarray(KDTree(known).query_ball_point(colours, _SAME_COLOUR / 2, return_length=True))


def _sides(lattice: Lattice, raster: Raster, centres: Floats, size: tuple[int, int]) -> _Sides:
    edges = Edges.of(raster.rgb)
    outline = side_points(lattice.layout, 9)
    normals = doubled_normals(outline[:, -1] - outline[:, 0])[:, None]
    outwards = 2 * outline.mean(axis=1, keepdims=True)
    points = centres[:, None, None] + outline
    steps = np.zeros(points.shape[:-1], np.float32)
    reach = max(1.5, 0.045 * raster.scale)
    for offset in np.linspace(-reach, reach, 5) / raster.scale:
        at = raster.index_of(points + offset * outwards)
        lined_up = edges.cosine[at] * normals[..., 0] + edges.sine[at] * normals[..., 1] > 0.75
        steps = np.maximum(steps, edges.strength[at] * lined_up)
    shown = lattice.placement.shows(points, size)
    cut_off = shown.sum(axis=2) < 3
    # A side that runs off the picture is judged by the rest of it.
    stand_in = np.where(shown, np.arange(shown.shape[2]), np.argsort(~shown, axis=2, kind="stable")[..., 1:2])
    steps = np.take_along_axis(steps, stand_in, axis=2)
    strengths = np.take_along_axis(edges.strength[raster.index_of(points)], stand_in, axis=2)
    lines = np.where(shown.all(axis=2), np.quantile(steps, 0.3, axis=2), steps.min(axis=2))
    plain = lines[(lines > 1) & ~cut_off]
    faintest = float(np.clip(0.3 * np.median(plain), 1, 3)) if plain.size else 1
    calm = np.median(strengths, axis=2) < faintest
    return _Sides(
        (lines > faintest) & ~cut_off, calm & (np.median(steps, axis=2) < faintest) & ~cut_off, cut_off
    )


def _joined_to(seeds: Flags, members: Flags, neighbours: Ints) -> Flags:
    """The members that are connected, through members, to one that is a seed."""
    cells, sides = np.nonzero(members[:, None] & members[neighbours] & (neighbours >= 0))
    links = coo_array((np.ones(len(cells)), (cells, neighbours[cells, sides])), (len(members),) * 2)
    _, parts = connected_components(links, directed=False)
    return members & np.isin(parts, parts[seeds & members])


def numbered(centres: Floats, flat: bool) -> tuple[Layout, Floats]:
    """The layout in which the top row and the left column are both 1, and the centre of its hex 0101."""
    across, along = centres.T if flat else centres.T[::-1]
    lanes = np.rint((across - across.min()) / STEP)
    first_lane_leads = lanes[along.argmin()] % 2 == 0
    origin = np.array([across.min(), along.min() + (0 if first_lane_leads else 0.5)])
    if flat:
        return Layout.FLAT_EVEN if first_lane_leads else Layout.FLAT_ODD, origin
    return Layout.POINTY_EVEN if first_lane_leads else Layout.POINTY_ODD, origin[::-1]
