"""Trees, hills and reeds: glyphs scattered over the terrain, clear of lines, symbols and names."""

import math
import random
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter

from fordwright.geometry.curves import Floats, subdivided
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, Ints, inside, shifted
from fordwright.render.glyphs import GLYPH_UNIT, Cover, covers, glyph_set
from fordwright.render.ground import GLYPHS_FROM, Ground, number_offset
from fordwright.render.surface import Stamp, Surface
from fordwright.render.theme import Palette

_VARIANTS = 12
_SCATTERED_FROM = 26
"""Pixels to a hex. Below it, one glyph stands for them all."""
_CELL = 0.06
_REACH = 0.9


class Clearings:
    """Where glyphs may not stand, as a bitmap. Its cells are fixed to the map, so that tiles agree."""

    def __init__(self, box: Box, lines: Iterable[tuple[Floats, float]], boxes: Iterable[Box]) -> None:
        self._box = box.grown(2 * _REACH)
        self._origin = np.floor(np.array(self._box[:2]) / _CELL).astype(int) - 1
        self._taken = np.zeros(
            (int(self._box.width / _CELL) + 4, int(self._box.height / _CELL) + 4), dtype=bool
        )
        for curve, radius in lines:
            points = subdivided(curve[:, :2], 1.5 * _CELL)
            cells = self._cells(points[inside(points, self._box)])[:, None] + _disc(
                min(radius / _CELL, 8) // 0.5 / 2
            )
            cells = cells.reshape(-1, 2).clip(0, np.subtract(self._taken.shape, 1))
            self._taken[cells[:, 0], cells[:, 1]] = True
        for taken in boxes:
            (left, top), (right, bottom) = (
                self._cells(np.reshape(taken, (2, 2))) + np.array([[0], [1]])
            ).clip(0)
            self._taken[left:right, top:bottom] = True

    def _cells(self, points: Floats) -> Ints:
        return np.asarray(np.floor(points / _CELL + 1e-6).astype(int) - self._origin)

    def block(self, probes: Floats) -> Flags:
        """For probes [..., probe, xy], whether any of each lot is in a clearing."""
        cells = self._cells(probes)
        return np.asarray(self._taken[cells[..., 0], cells[..., 1]].any(axis=-1))


@lru_cache
def _disc(radius: float) -> Ints:
    span = np.arange(-int(radius), int(radius) + 1)
    cells = np.stack(np.meshgrid(span, span), axis=-1).reshape(-1, 2)
    return np.asarray(cells[np.hypot(*cells.T) <= radius + 0.3])


class _Sprig(NamedTuple):
    glyph: str
    size: float
    x: float
    y: float


class _Planting(NamedTuple):
    """A cover in one terrain's colours, at one zoom. `weight` thickens lines that would be too fine."""

    cover: Cover
    palette: Palette
    flat: bool
    numbered: bool
    single: bool
    weight: float


def cover_named(name: str | None) -> Cover | None:
    """One of the covers, or a single glyph scattered over the hex."""
    if name in glyph_set("terrain") and name not in covers():
        return Cover((name,), 3, crowded=0.7)
    return covers().get(name or "")


def paint_cover(surface: Surface, ground: Ground, box: Box, clearings: Clearings, *, numbered: bool) -> None:
    window, pixels = ground.window, ground.zoom.pixels
    if pixels < GLYPHS_FROM:
        return
    cells = np.flatnonzero(ground.codes)
    cells = cells[inside(window.centres(cells), box.grown(_REACH))]
    codes, centres, variants = ground.codes[cells], window.centres(cells), window.chance(cells, 1) % _VARIANTS
    stamps: list[Stamp] = []
    rows: list[Floats] = [np.empty((0, 3))]
    single, weight = pixels < _SCATTERED_FROM, round(min(max(1, 48 / pixels), 1.4), 1)
    for code in np.unique(codes).tolist():
        look = ground.terrains.by_code[code].look
        cover = cover_named(look.cover)
        if not cover or (single and cover.faint):
            continue
        planting = _Planting(
            cover, ground.theme.colours | look.colours, window.layout.flat, numbered, single, weight
        )
        layouts = _layouts(planting)
        own, variant = centres[codes == code], variants[codes == code]
        crowded = clearings.block(own[:, None] + layouts.probes[variant])
        whole = ~crowded & layouts.planted[variant]
        rows.append(np.column_stack([own[whole], variant[whole] + len(stamps)]))
        stamps += layouts.wholes
        if crowded.any() and not single:
            spots = own[crowded, None] + layouts.spare_spots[variant[crowded]]
            which = layouts.spare_stamps[variant[crowded]]
            free = ~clearings.block(spots[:, :, None] + layouts.spare_probes) & (which >= 0)
            rows.append(np.column_stack([spots[free], which[free] + len(stamps)]))
            stamps += layouts.spares
    placed = np.concatenate(rows)
    placed = placed[np.lexsort((placed[:, 0], placed[:, 1]))]
    surface.stamp(stamps, placed[:, 2].astype(int).tolist(), placed[:, :2])


def cover_stamp(cover: Cover, palette: Palette) -> Stamp:
    """A sample for palettes and legends."""
    sprigs = [_Sprig(cover.glyphs[0], _lone_size(cover) * 1.15, 0, 0)]
    return _stamp_of(tuple(sprigs), palette, 1)


class _Layouts(NamedTuple):
    """The variants of a planting: each as a whole hex, and as small glyphs for a hex that is crowded."""

    wholes: list[Stamp]
    planted: Flags
    probes: Floats
    spares: list[Stamp]
    spare_stamps: Ints
    spare_spots: Floats
    spare_probes: Floats


@lru_cache(maxsize=256)
def _layouts(planting: _Planting) -> _Layouts:
    cover = planting.cover
    wholes = [_scatter(planting, variant) for variant in range(_VARIANTS)]
    probes = [[(s.x + x, s.y + y) for s in sprigs for x, y in _probes(s.glyph, s.size)] for sprigs in wholes]
    longest = max(map(len, probes)) or 1
    small = cover.spots * cover.chance / 7 if cover.chance < 0.8 else 1
    spare_cover = replace(cover, spots=7, size=cover.crowded, chance=small, jitter=0.03)
    spares = [_scatter(planting._replace(cover=spare_cover), variant) for variant in range(_VARIANTS)]
    kinds = list(dict.fromkeys(cover.glyphs))
    return _Layouts(
        [_stamp_of(sprigs, planting.palette, planting.weight) for sprigs in wholes],
        np.array([bool(sprigs) for sprigs in wholes]),
        np.array([((points or [(0, 0)]) * longest)[:longest] for points in probes]).clip(-_REACH, _REACH),
        [
            _stamp_of((_Sprig(kind, cover.crowded, 0, 0),), planting.palette, planting.weight)
            for kind in kinds
        ],
        np.array([([kinds.index(s.glyph) for s in sprigs] + [-1] * 7)[:7] for sprigs in spares]),
        np.array([([(s.x, s.y) for s in sprigs] + [(0, 0)] * 7)[:7] for sprigs in spares]),
        np.array(_probes(kinds[0], cover.crowded)),
    )


def _probes(glyph: str, size: float) -> list[tuple[float, float]]:
    box, unit = glyph_set("terrain")[glyph].box, size * GLYPH_UNIT
    side, low = 0.6 * box.right * unit, 0.45 * box.bottom * unit
    return [(0, 0), (-side, low), (side, low), (0, 0.6 * box.top * unit), (0, 0.7 * box.bottom * unit)]


def _lone_size(cover: Cover) -> float:
    box = glyph_set("terrain")[cover.glyphs[0]].box
    return min(2.4, 72 / max(box.width, 1.15 * box.height))


def _scatter(planting: _Planting, variant: int) -> tuple[_Sprig, ...]:
    cover = planting.cover
    chance = random.Random(f"{cover.glyphs}{cover.spots}{variant}")
    if planting.single:
        size = _lone_size(cover) * chance.uniform(0.92, 1.08)
        return (_Sprig(cover.glyphs[0], size, chance.uniform(-0.05, 0.05), chance.uniform(-0.04, 0.04)),)
    sprigs = []
    for x, y in _spots(cover.spots, chance):
        x, y = x + chance.uniform(-1, 1) * cover.jitter, y + chance.uniform(-1, 1) * cover.jitter
        sprig = _Sprig(chance.choice(cover.glyphs), cover.size * chance.uniform(0.86, 1.12), x, y)
        if planting.numbered:
            # Squeezed down, to leave the top of the hex for its number.
            sprig = sprig._replace(y=0.8 * y + 0.05)
            top = sprig.y + 0.7 * glyph_set("terrain")[sprig.glyph].box.top * sprig.size * GLYPH_UNIT
            if abs(x) < 0.24 and (overlap := number_offset(planting.flat) + 0.08 - top) > 0:
                sprig = sprig._replace(y=sprig.y + overlap)
        if chance.random() < cover.chance:
            sprigs.append(sprig)
    return tuple(sorted(sprigs, key=lambda sprig: sprig.y))


def _spots(count: int, chance: random.Random) -> list[tuple[float, float]]:
    if count == 1:
        return [(0, 0)]
    ring, radius = (6, 0.35) if count == 7 else (count, 0.2 + 0.022 * count)
    turn = chance.uniform(-0.25, 0.25) + (math.pi / count if count == 4 else 0)
    turn += chance.choice((-1, 1)) * math.pi / 2 if count == 3 else 0
    angles = (turn + math.tau * step / ring for step in range(ring))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles] + [(0, 0)] * (
        count - ring
    )


def _stamp_of(sprigs: tuple[_Sprig, ...], palette: Palette, weight: float) -> Stamp:
    glyphs = glyph_set("terrain")

    def draw(painter: QPainter) -> None:
        for glyph, size, x, y in sprigs:
            painter.save()
            painter.translate(x, y)
            painter.scale(size * GLYPH_UNIT, size * GLYPH_UNIT)
            glyphs[glyph].draw(painter, palette, weight=weight / size**0.4)
            painter.restore()

    box = Box(0, 0, 0, 0)
    for glyph, size, x, y in sprigs:
        box = box.joined(shifted(glyphs[glyph].box.grown(1), x, y, size * GLYPH_UNIT))
    return Stamp((sprigs, palette, weight), box, draw)
