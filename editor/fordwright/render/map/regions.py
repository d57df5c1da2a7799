"""Regions: a tint that deepens toward the border, and the border's line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import compress
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
import shapely
from PySide6.QtGui import QColor
from shapely.geometry.base import BaseGeometry

from fordwright.core.cache import LruCache
from fordwright.geometry.areas import area_of_hexes, outer_sides, polygons_in, sides_as_lines
from fordwright.geometry.arrays import Ints
from fordwright.geometry.curves import Floats
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box
from fordwright.model.features import REGION_COLOURS, Region
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.terrain import UNKNOWN, WATER
from fordwright.network.sites.shores import shores_of
from fordwright.play.views.clipping import MARGIN, known_area
from fordwright.render.boxes import meeting
from fordwright.render.colours import as_colour, faded, mixed
from fordwright.render.map.engraved_borders import engrave_border
from fordwright.render.map.frame import frame_of
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import path_of, pen_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_Rank: TypeAlias = Literal["realm", "province", "country", "secret"]

_NOTHING, _LAND, _WATER = range(3)


class _Look(NamedTuple):
    wash: float
    """The opacity of the tint over the whole area."""
    band: float
    """The width of the deeper tint, as a share of the usual."""
    line: float
    dashes: tuple[float, ...]
    ribbon: float
    """The width of the grey line that stands for it in one ink, where a broken black one is a road."""


_LOOKS: dict[_Rank, _Look] = {
    "realm": _Look(0.045, 1, 0.045, (4, 2.2, 0.1, 2.2), 0.2),
    "province": _Look(0.035, 0.45, 0.03, (2.5, 2.8), 0.13),
    "country": _Look(0.1, 0, 0.035, (0.1, 2.6), 0.07),
    "secret": _Look(0.1, 0.45, 0.04, (1.5, 2.5), 0.13),
}
_BANDS = ((1, 0.09), (0.62, 0.12), (0.3, 0.21))
"""The width and opacity of each layer of the deeper tint."""


@dataclass(frozen=True)
class Tint:
    rank: _Rank
    colour: str
    at_sea: bool
    area: BaseGeometry
    to_shore: BaseGeometry
    """With the water hexes beside it, since the drawn shore strays into those."""
    border: BaseGeometry

    @cached_property
    def bands(self) -> list[tuple[BaseGeometry, float]]:
        width = _LOOKS[self.rank].band * min(max(self.area.area**0.5 / 30, 0.34), 1.2)
        return [
            (self.border.buffer(width * share, quad_segs=3).intersection(self.to_shore), opacity)
            for share, opacity in (_BANDS if width else ())
        ]


class Border(NamedTuple):
    rank: _Rank
    line: shapely.LineString


class DrawnRegions(NamedTuple):
    tints: tuple[Tint, ...] = ()
    borders: tuple[Border, ...] = ()

    @classmethod
    def of(cls, shown: Map, *, players: bool) -> "DrawnRegions":
        """Prepare a map's regions for drawing.

        Named country with no colour shows only its name, if it has one.
        """
        known = (shown.fog, shown.grid) if shown.fog and shown.fog.for_players else None
        shores = shown.regions and (shores_of(shown), shown.grid and shown.grid.hex_count)
        key = (shown.regions_by_size, shores, known, players, frame_of(shown))
        return _drawn.get(key, lambda: cls._of(shown, players))

    @classmethod
    def _of(cls, shown: Map, players: bool) -> "DrawnRegions":
        tints = tuple(
            _tint_of(shown, region, area)
            for region, area in reversed(shown.regions_by_size)
            if not (area.is_empty or (players and region.secret))
            and (region.is_political or region.colour or (region.name == "" and not players))
        )
        return cls(tints, _borders(tints))

    def work_out_bands(self) -> None:
        for tint in self.tints:
            _ = tint.bands

    def within(self, box: Box) -> "DrawnRegions":
        tints = meeting(shapely.bounds([tint.to_shore for tint in self.tints]).reshape(-1, 4), box)
        borders = meeting(shapely.bounds([border.line for border in self.borders]).reshape(-1, 4), box)
        return DrawnRegions(tuple(compress(self.tints, tints)), tuple(compress(self.borders, borders)))


_drawn: LruCache[DrawnRegions] = LruCache(4)


def _tint_of(shown: Map, region: Region, area: BaseGeometry) -> Tint:
    shore: tuple[Hex, ...] = ()
    if region.hexes:
        if more := _on_to_frame(shown, region.hexes):
            region = replace(region, hexes=region.hexes + more)
            area = area_of_hexes(shown.layout, region.hexes)
        sides = outer_sides(shown.layout, region.hexes)
        inside, beyond = _grounds(shown, sides.inside), _grounds(shown, sides.outside)
        ours = _WATER if region.is_water else _LAND
        # A shore is border enough, and nobody knows what lies beyond the fog or the map's rim.
        border = _joined(sides.ends[(beyond == ours) | ((beyond == _WATER) & (inside == _WATER))].tobytes())
        shore = tuple(map(Hex._make, sides.outside[(beyond != ours) & (beyond != _NOTHING)].tolist()))
    elif shown.fog and shown.fog.for_players:
        known = known_area(shown.fog, shown.layout).buffer(-2 * MARGIN * shown.fog.grain)
        border = area.boundary.intersection(known)
    else:
        border = area.boundary
    rank: _Rank = "realm" if region.kind == "realm" else "province" if region.is_political else "country"
    to_shore = area_of_hexes(shown.layout, region.hexes + shore) if shore and not region.is_water else area
    return _kept(
        Tint("secret" if region.secret else rank, region.tint, region.is_water, area, to_shore, border)
    )


@lru_cache(maxsize=1024)
def _kept(tint: Tint) -> Tint:
    """An equal tint from an earlier scene, which has its bands worked out."""
    return tint


@lru_cache(maxsize=1024)
def _joined(ends: bytes) -> BaseGeometry:
    return shapely.line_merge(sides_as_lines(np.frombuffer(ends).reshape(-1, 2, 2)))


def _on_to_frame(shown: Map, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """Return the half hexes that a straight frame adds beside these."""
    if not (shown.grid and frame_of(shown)):
        return ()
    (left, top), own = shown.grid.first, set(hexes)
    right, bottom = left + shown.grid.width - 1, top + shown.grid.height - 1
    ring = {Hex(column, row) for column in range(left - 1, right + 2) for row in (top - 1, bottom + 1)}
    ring |= {Hex(column, row) for column in (left - 1, right + 1) for row in range(top, bottom + 1)}
    cells = sorted(ring - own)
    repeated = _repeated_at(shown.grid, np.array(cells, int).reshape(-1, 2)).tolist()
    return tuple(cell for cell, (column, row) in zip(cells, repeated, strict=True) if (column, row) in own)


def _repeated_at(grid: Grid, cells: Ints) -> Ints:
    """Replace each cell just beyond the rim with the hex that a straight frame repeats there."""
    nearest = cells.clip(grid.first, np.add(grid.first, (grid.width - 1, grid.height - 1)))
    return np.where(np.abs(nearest - cells).max(axis=1, keepdims=True) == 1, nearest, cells)


def _grounds(shown: Map, cells: Ints) -> Ints:
    """Say whether each of [cell, column and row] is land, water or nothing that is known."""
    if (grid := shown.grid) is None:
        return np.full(len(cells), _LAND)
    if shown.style.frame == "straight":
        cells = _repeated_at(grid, cells)
    by_letter = {
        letter: _WATER if shown.standard_terrain(terrain) == WATER else _LAND
        for letter, terrain in grid.legend.items()
        if terrain != UNKNOWN
    }
    rows, across, down = grid.rows, range(grid.width), range(grid.height)
    letters = (rows[y][x] if x in across and y in down else "" for x, y in (cells - grid.first).tolist())
    return np.array([by_letter.get(letter, _NOTHING) for letter in letters], int)


@lru_cache(maxsize=4)
def _borders(tints: tuple[Tint, ...]) -> tuple[Border, ...]:
    """A stretch that regions share is drawn once, for the greatest, or its dashes would run together."""
    borders: list[Border] = []
    for rank in _LOOKS:
        if own := [tint.border for tint in tints if tint.rank == rank]:
            lines = shapely.union_all(own)
            if borders:
                lines = lines.difference(shapely.multilinestrings([border.line for border in borders]))
            borders += [
                Border(rank, part) for part in shapely.get_parts(shapely.line_merge(lines)) if part.length
            ]
    return tuple(borders)


def paint_tints(surface: Surface, tints: Sequence[Tint], theme: Theme, box: Box, *, shored: bool) -> None:
    """Paint the regions' tints. `shored` says that the painter is clipped to the land."""
    for tint in () if theme.engraved else tints:
        colour = _colour_of(tint, theme)
        layers = [(tint.to_shore if shored else tint.area, _LOOKS[tint.rank].wash), *tint.bands]
        areas, opacities = zip(*layers, strict=True)
        for area, opacity in zip(shapely.clip_by_rect(areas, *box.grown(0.5)), opacities, strict=True):
            if not area.is_empty:
                surface.fill(path_of(_loops(area), closed=True), faded(colour, opacity))


def paint_borders(
    surface: Surface,
    borders: Sequence[Border],
    theme: Theme,
    zoom: Zoom,
    rivers: Sequence[Floats] = (),
    taken: Sequence[Box] = (),
) -> None:
    """Paint the borders. In one ink they keep off the `rivers`, which are rows of x, y and width."""
    for rank, look in _LOOKS.items():
        lines = [shapely.get_coordinates(border.line) for border in borders if border.rank == rank]
        ink = theme.colour("secret" if rank == "secret" else "text")
        if theme.engraved and lines:
            width = look.ribbon * max(zoom.line, zoom.symbol)
            engrave_border(surface, lines, width, rivers, taken, theme, zoom, crossed=rank == "realm")
        if rank == "secret" or not theme.engraved:
            width = zoom.at_least(look.line * zoom.line, 28 * look.line)
            surface.stroke(lines, pen_of(faded(ink, 0.75), width, look.dashes))


def _colour_of(tint: Tint, theme: Theme) -> QColor:
    own = as_colour(tint.colour)
    colour = own if own.isValid() else as_colour(REGION_COLOURS[0])
    return mixed(colour, theme.colour("text"), 0.25) if theme.colour("text").lightness() > 128 else colour


def _loops(area: BaseGeometry) -> list[Floats]:
    """Return an area's rings, with holes running the other way from outlines."""
    rings = shapely.get_rings([shapely.normalize(polygon) for polygon in polygons_in(area)] or None)
    return [shapely.get_coordinates(ring) for ring in rings]
