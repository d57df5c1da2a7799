"""All that can be read from a picture with no help."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from PIL import Image

from fordwright.formats.imports.picture.appearance import appearance_of
from fordwright.formats.imports.picture.extent import centres_of_hexes, numbered
from fordwright.formats.imports.picture.groups import Groups
from fordwright.formats.imports.picture.lattice import find_lattice
from fordwright.formats.imports.picture.pixels import PixelTransform, Raster
from fordwright.formats.imports.picture.rivers import FoundRiver, find_rivers
from fordwright.geometry.arrays import Floats, as_points
from fordwright.geometry.lattice import Hex, Layout

_RASTER_PIXELS = 3_000_000
_MOST_SCALE, _MOST_FOR_GLYPHS = 44, 64
"""Pixels to a hex."""
_LEAST_HEXES = 7


@dataclass(frozen=True, eq=False)
class Reading:
    """What was read from a picture. Hexes are numbered from 0101, whose centre is the map's origin."""

    layout: Layout
    placement: PixelTransform
    size: tuple[int, int]
    """Of the picture, in pixels."""
    cells: tuple[Hex, ...]
    groups: Groups
    """Its hexes are in the order of `cells`."""
    colours: Floats
    """The ground colour of each hex, in RGB."""
    rivers: tuple[FoundRiver, ...]


def read_picture(image: Image.Image, progress: Callable[[float], None] = lambda _: None) -> Reading | None:
    """Read a picture's grid, terrain and rivers.

    None when it has no hex grid. `progress` takes the share that is done, and may raise to cancel.
    """
    lattice = find_lattice(image, lambda share: progress(0.4 * share))
    if lattice is None:
        return None
    box = lattice.placement.box_of(image.size)
    finest = math.sqrt(_RASTER_PIXELS / (box.width * box.height))
    scale = min(_MOST_SCALE, finest)
    raster = Raster.of(image, lattice.placement, box, scale)
    progress(0.5)
    centres = centres_of_hexes(lattice, raster, image.size)
    if len(centres) < _LEAST_HEXES:
        return None
    layout, origin = numbered(centres, lattice.flat)
    centres, raster = centres - origin, Raster(raster.rgb, raster.corner - origin, scale)
    placement = lattice.placement.with_origin_at(origin)
    progress(0.55)
    sharper = min(finest, placement.spacing, _MOST_FOR_GLYPHS)
    sharp = Raster.of(image, placement, placement.box_of(image.size), sharper) if sharper > scale else raster
    appearance = appearance_of(raster, sharp, centres, placement, image.size)
    progress(0.65)
    with ThreadPoolExecutor(1) as pool:  # Both are mostly in NumPy, so a second core helps.
        grouping = pool.submit(Groups.of, appearance, centres)
        rivers = find_rivers(raster, layout, centres, appearance.ground)
    progress(0.95)
    cells = tuple(map(layout.hex_at, as_points(centres)))
    return Reading(layout, placement, image.size, cells, grouping.result(), appearance.ground, tuple(rivers))
