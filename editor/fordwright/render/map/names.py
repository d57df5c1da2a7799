"""A piece of lettering in its place on the map, and its colours there."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor, qGray

from fordwright.geometry.points import Box, Point
from fordwright.model.grid import Grid
from fordwright.model.map import Ref
from fordwright.render.colours import Colour, as_colour, mixed
from fordwright.render.map.label_arcs import LabelArcs, boxes_of
from fordwright.render.map.terrains import Terrains
from fordwright.render.map.zoom import Zoom
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering
from fordwright.render.theme import Theme

_LARGE = 0.45
_LEAST_CONTRAST = 50
"""In greys, from 0 to 255."""
_GROUND_IN_HALO, _SEA_IN_HALO = 0.3, 0.55
"""A name among glyphs needs more of a halo than one on open water."""


class Name(NamedTuple):
    lettering: Lettering
    at: Point
    colour: str
    """A role of the theme, or `#rrggbb`."""
    boxes: tuple[Box, ...]
    """Together they cover it, however it is turned."""
    about: Point | None = None
    """The symbol that it names."""
    ref: Ref | None = None
    """What it names, or the free label that it is."""
    behind: Colour | None = None
    """The colour of the terrain that most of it lies on."""

    def comes_into(self, box: Box) -> bool:
        return any(map(box.grown(self.lettering.size / 2).meets, self.boxes))

    @classmethod
    def placed(cls, lettering: Lettering, at: Point, colour: str = "text") -> "Name":
        """Make a name that is centred on a point, and turned, bent and spaced as the lettering says."""
        arc = LabelArcs(
            np.array([at], dtype=float),
            np.array([lettering.degrees]),
            np.array([lettering.bend]),
            np.zeros(1),
        )
        return cls(lettering, at, colour, tuple(map(Box._make, boxes_of(lettering, arc)[0].tolist())))

    def is_large(self, zoom: Zoom) -> bool:
        """Whether the name is so large that it is written across the land, over numbers and pins."""
        return self.lettering.size >= _LARGE * zoom.text

    def inked(self, zoom: Zoom) -> tuple[Box, ...]:
        """Return the boxes that glyphs and numbers keep off, which are trimmed a little for a large name."""
        spare = 0.06 * self.lettering.size
        return tuple(box.grown(-spare) for box in self.boxes) if self.is_large(zoom) else self.boxes

    def on_terrain(self, grid: Grid | None, terrains: Terrains) -> "Name":
        """Set the colour `behind` the name, unless it lies across both light ground and dark."""
        if not grid:
            return self
        spots = [box.centre for box in self.boxes]
        if len(spots) == 1:
            left, top, right, bottom = self.boxes[0]
            spots += [Point(left, top), Point(right, top), Point(left, bottom), Point(right, bottom)]
        looks = (terrains.looks.get(grid.terrain_at(grid.layout.hex_at(spot)) or "") for spot in spots)
        grounds = Counter(look.core or look.fill for look in looks if look)
        usual = max(grounds, key=grounds.__getitem__, default=None)
        if usual and all(
            _contrast(as_colour(usual), as_colour(other)) < 2 * _LEAST_CONTRAST for other in grounds
        ):
            return self._replace(behind=usual)
        return self

    def paint(self, surface: Surface, theme: Theme, zoom: Zoom) -> None:
        own = self.colour.startswith("#")
        ink, halo = as_colour(self.colour) if own else theme.colour(self.colour), theme.colour("halo")
        if self.behind:
            ground = theme.under(self.behind)
            share = _SEA_IN_HALO if ground == theme.colour("deep") else _GROUND_IN_HALO
            if _contrast(ink, ground) > _LEAST_CONTRAST:
                # On a dark sea, a halo that took its colour would leave dark ink hard to read.
                if share == _SEA_IN_HALO and _contrast(halo, ground) > 1.3 * _contrast(ink, ground):
                    share = 0
                halo = mixed(halo, ground, share) if _contrast(ink, halo) > _LEAST_CONTRAST else ground
            elif not own and _contrast(halo, ground) > _LEAST_CONTRAST:
                ink, halo = halo, ground
        # Large lettering needs no wider a halo than a city's name.
        width = (theme.halo_width or 0) * min(1, _LARGE * zoom.text / self.lettering.size)
        self.lettering.paint(surface, *self.at, ink, halo, width)


def _contrast(first: QColor, second: QColor) -> int:
    return abs(qGray(first.rgb()) - qGray(second.rgb()))
