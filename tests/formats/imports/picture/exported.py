"""Generated regions as we export them, with the truth about them."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image

from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import RegionOptions
from fordwright.geometry.lattice import Layout
from fordwright.render.exports.images import packed_image
from fordwright.render.exports.options import ExportOptions
from fordwright.render.exports.subject import ExportSubject
from fordwright.rules.packs import standard_rules
from tests.formats.imports.picture.drawn import Drawn

THEMES = ("parchment", "caves", "dark", "ink")
SMALL, LARGE = (20, 15, 64), (60, 40, 34)
"""Columns, rows, and pixels to a hex."""
_LANDS = ("coast", "inland", "island", "highlands", "fens")
_CLIMATES = ("temperate", "temperate", "cold", "temperate", "arid", "temperate", "tropical")


@lru_cache(maxsize=2)
def region(seed, columns, rows):
    """The seed chooses its land, climate and layout too."""
    kind = {"land": _LANDS[seed % 5], "climate": _CLIMATES[seed % 7], "layout": list(Layout)[seed % 4]}
    return make_region(RegionOptions(seed, columns, rows, **kind))


def export_region(seed, theme, size):
    """With its names, numbers, roads, borders and legend. It needs a Qt application."""
    *shape, pixels = size
    subject = ExportSubject(region(seed, *shape), standard_rules(), None, ExportOptions(theme=theme))
    sheet, grid = subject.sheet(pixels), subject.map.grid
    image = Image.open(io.BytesIO(packed_image(sheet, pixels, "png", lambda _: None))).convert("RGB")
    terrain = {cell: grid.terrain_at(cell) for cell in grid.hexes()}
    return Drawn(image, grid.layout, terrain, np.eye(2) * pixels, -pixels * np.array(sheet.bounds[:2]))
