"""Trees, hills and reeds: glyphs scattered over the terrain, clear of lines, symbols and names."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter

from fordwright.geometry.curves import Floats, lengths_of
from fordwright.geometry.lattice import STEP
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, Ints, distinct, shifted
from fordwright.render.colours import Palette
from fordwright.render.glyphs import GLYPH_UNIT, Cover, covers, glyph_set
from fordwright.render.map.clearings import Clearings
from fordwright.render.map.ground import GroundPainter
from fordwright.render.map.hex_numbers import Numbers, number_enlargement, number_offset
from fordwright.render.surface import Stamp, Surface

_VARIANTS = 10
_HEXES_AT_ONCE = 2000
_SCATTERED_FROM = 26
"""Pixels to a hex. Below it, a few large glyphs stand for them all."""
_FAINT_FROM = 36
_REACH = 0.9
_PROBES = np.array([(0, 0), (0, -0.3), (0, 0.32), (-0.17, -0.08), (0.17, -0.08), (-0.28, 0.2), (0.28, 0.2)])
"""Points of a glyph that must be clear, as shares of its size."""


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
    weight: float
    squeeze: float
    """How much larger than usual the numbers are, in map units."""


def cover_named(name: str | None) -> Cover | None:
    """One of the covers, or a single glyph scattered over the hex."""
    if name and name in glyph_set("terrain") and name not in covers():
        return Cover((name,), 3, crowded=0.7)
    return covers().get(name or "")


def steps_for_cover(
    surface: Surface, ground: GroundPainter, clearings: Clearings, numbers: Numbers | None
) -> Iterator[Callable[[], None]]:
    window, pixels = ground.window, ground.zoom.pixels
    cells = ground.cells_within(_REACH)
    codes, centres, variants = ground.codes[cells], window.centres(cells), window.variants(cells, _VARIANTS)
    numbered = bool(numbers and numbers.on_every_hex)
    plates = numbers.unusual_boxes()[cells] if numbers else np.full((len(cells), 4), np.nan)
    far = pixels < _SCATTERED_FROM
    weight = round(min(max(1, 48 / pixels), 1.4) * max(1, 24 / pixels) ** 0.7, 1)
    squeeze = round(number_enlargement(ground.zoom) / 0.04) * 0.04 if numbered else 0
    stamps: list[Stamp] = []
    rows = [np.empty((0, 3))]

    def plant(code: int) -> None:
        look = ground.terrains.by_code[code].look
        cover = cover_named(look.cover)
        if cover and not (cover.faint and pixels < _FAINT_FROM):
            palette = ground.theme.colours | look.colours
            cover = _from_afar(cover) if far else cover
            variety = _variety(_Planting(cover, palette, window.layout.flat, numbered, weight, squeeze))
            own = np.flatnonzero(codes == code)
            for start in range(0, len(own), _HEXES_AT_ONCE):
                some = own[start : start + _HEXES_AT_ONCE]
                planted = variety.planted(centres[some], variants[some], clearings, plates[some])
                rows.append(planted + np.array([0, 0, len(stamps)]))
            stamps.extend(variety.stamps)

    def paint() -> None:
        placed = np.concatenate(rows)
        placed = placed[np.lexsort((placed[:, 0], placed[:, 1].round(6)))]
        surface.stamp(stamps, placed[:, 2].astype(int).tolist(), placed[:, :2])

    yield from (partial(plant, code) for code in distinct(codes))
    yield paint


def cover_stamp(cover: Cover, palette: Palette) -> Stamp:
    """Make a sample of a cover, for palettes and legends."""
    sprigs = [_Sprig(cover.glyphs[0], _lone_size(cover) * 1.15, 0, 0)]
    return _stamp_of(tuple(sprigs), palette, 1)


class _Plan(NamedTuple):
    """Arrays of [variant, sprig]. Unused sprigs have stamp -1."""

    spots: Floats
    stamps: Ints
    probes: Floats
    boxes: Floats

    def blocked(self, centres: Floats, variants: Ints, clearings: Clearings, plates: Floats) -> Flags:
        """[hex, sprig]. `plates` has a box for each hex, or NaN, that its glyphs keep off too."""
        blocked = clearings.block(centres[:, None, None] + self.probes[variants])
        if not len(some := np.flatnonzero(~np.isnan(plates[:, 0]))):
            return blocked
        boxes, plates = self.boxes[variants[some]], (plates[some] - np.tile(centres[some], 2))[:, None]
        blocked[some] |= ((boxes[..., :2] < plates[..., 2:]) & (boxes[..., 2:] > plates[..., :2])).all(axis=2)
        return blocked


class _Variety:
    """The variants of a planting. A hex with room for its variant gets it as one stamp, which is quick."""

    def __init__(self, planting: _Planting) -> None:
        self._planting, cover = planting, planting.cover
        wholes = [_scatter(planting, variant) for variant in range(_VARIANTS)]
        self.stamps = [_stamp_of(sprigs, planting.palette, planting.weight) for sprigs in wholes]
        self._singles: dict[tuple[str, float], int] = {}
        self._main = self._plan(wholes)
        small = replace(
            cover, glyphs=cover.small or cover.glyphs, spots=cover.small_spots, size=cover.crowded
        )
        small = replace(
            small, chance=1 if cover.chance > 0.8 else cover.chance * cover.spots / 7, jitter=0.025
        )
        spares = [_scatter(planting._replace(cover=small), variant) for variant in range(_VARIANTS)]
        self._spare = self._plan(spares)
        main_width = glyph_set("terrain")[cover.glyphs[0]].box.width * cover.size * GLYPH_UNIT
        self._elbow_room = 0.12 + 0.24 * main_width

    def _plan(self, variants: list[tuple[_Sprig, ...]]) -> _Plan:
        shape = (_VARIANTS, max(map(len, variants)))
        plan = _Plan(
            np.zeros((*shape, 2)),
            np.full(shape, -1),
            np.zeros((*shape, len(_PROBES), 2)),
            np.zeros((*shape, 4)),
        )
        for variant, sprigs in enumerate(variants):
            for index, (glyph, size, x, y) in enumerate(sprigs):
                if (glyph, size) not in self._singles:
                    self._singles[glyph, size] = len(self.stamps)
                    self.stamps.append(
                        _stamp_of((_Sprig(glyph, size, 0, 0),), self._planting.palette, self._planting.weight)
                    )
                box = shifted(glyph_set("terrain")[glyph].box, x, y, size * GLYPH_UNIT)
                plan.spots[variant, index] = x, y
                plan.boxes[variant, index] = box.grown(-0.12 * min(box.width, box.height))
                plan.stamps[variant, index] = self._singles[glyph, size]
                plan.probes[variant, index] = (_PROBES * (box.width, box.height) + box.centre).clip(
                    -_REACH, _REACH
                )
        return plan

    def planted(self, centres: Floats, variants: Ints, clearings: Clearings, plates: Floats) -> Floats:
        """Place glyphs, as rows of x, y and a stamp.

        A crowded hex keeps what fits, and small ones fill gaps.
        """
        used = self._main.stamps[variants] >= 0
        blocked = self._main.blocked(centres, variants, clearings, plates) & used
        crowded = blocked.any(axis=1)
        whole = ~crowded & used.any(axis=1)
        rows = [np.column_stack([centres[whole], variants[whole]])]
        if crowded.any():
            centres, variants, kept = centres[crowded, None], variants[crowded], (used & ~blocked)[crowded]
            apart = lengths_of(self._spare.spots[variants, :, None] - self._main.spots[variants, None])
            free = ((apart > self._elbow_room) | ~kept[:, None]).all(axis=2) & (
                self._spare.stamps[variants] >= 0
            )
            free &= ~self._spare.blocked(centres[:, 0], variants, clearings, plates[crowded])
            for plan, chosen in ((self._main, kept), (self._spare, free)):
                rows.append(
                    np.column_stack([(centres + plan.spots[variants])[chosen], plan.stamps[variants][chosen]])
                )
        return np.concatenate(rows)


_variety = lru_cache(maxsize=256)(_Variety)


def _lone_size(cover: Cover) -> float:
    box = glyph_set("terrain")[cover.glyphs[0]].box
    return min(2.4, 72 / max(box.width, 1.15 * box.height))


def _from_afar(cover: Cover) -> Cover:
    """Glyphs large enough to read. They overlap their neighbours, so that a range or a wood is one mass."""
    if not cover.far_size:
        return Cover(cover.glyphs[:1], 1, _lone_size(cover), small_spots=0, jitter=0.07)
    size = cover.far_size
    return Cover(cover.glyphs, cover.far_spots, size, 0.68 * size, small_spots=4, jitter=0.1)


def _scatter(planting: _Planting, variant: int) -> tuple[_Sprig, ...]:
    cover = planting.cover
    chance = random.Random(f"{cover.glyphs}{cover.spots}{variant}")
    sprigs = []
    for x, y in _spots(cover.spots, chance):
        x, y = x + chance.uniform(-1, 1) * cover.jitter, y + chance.uniform(-1, 1) * cover.jitter
        sprig = _Sprig(chance.choice(cover.glyphs), cover.size * chance.choice((0.87, 1, 1.1)), x, y)
        if planting.numbered:
            # Squeezed down, to leave the top of the hex for its number.
            more = planting.squeeze
            sprig = sprig._replace(
                y=(0.88 - 2 * more) * y + 0.03 + more / 2, size=sprig.size * (1 - 2 * more)
            )
            fitted = _between_numbers(sprig, planting)
            if cover.spots > 7 and fitted.y > sprig.y + 0.04:
                continue
            sprig = fitted
        if chance.random() < cover.chance:
            sprigs.append(sprig)
    return tuple(sorted(sprigs, key=lambda sprig: sprig.y))


def _between_numbers(sprig: _Sprig, planting: _Planting) -> _Sprig:
    """Moved, and shrunk if need be, to clear the number of its own hex and those of the hexes below."""
    box, more = glyph_set("terrain")[sprig.glyph].box, planting.squeeze
    middle, scale = number_offset(planting.flat), sprig.size * GLYPH_UNIT
    # A glyph is narrow at the top and wide at the foot.
    is_under = abs(sprig.x) < 0.19 + more + 0.1 * box.width * scale
    top = middle + 0.06 + more if is_under else -1
    to_next = abs(abs(sprig.x) - (0 if planting.flat else 0.5))
    is_over = to_next < 0.17 + more + 0.5 * box.width * scale
    bottom = middle + (1 if planting.flat else STEP) - 0.07 if is_over else 1
    shrunk = min(1, (bottom - top) / (box.height * scale))
    y = min(max(sprig.y, top - box.top * scale * shrunk), bottom - box.bottom * scale * shrunk)
    return sprig._replace(y=y, size=sprig.size * shrunk)


def _spots(count: int, chance: random.Random) -> list[tuple[float, float]]:
    if count <= 1:
        return [(0, 0)] * count
    if count == 13:
        return [(0, 0), *_ring(6, 0.24, 0), *_ring(6, 0.42, math.pi / 6)]
    ring, radius = (6, 0.35) if count == 7 else (count, 0.2 + 0.022 * count)
    turn = chance.uniform(-0.25, 0.25) + (math.pi / count if count == 4 else 0)
    turn += chance.choice((-1, 1)) * math.pi / 2 if count == 3 else 0
    return _ring(ring, radius, turn) + [(0, 0)] * (count - ring)


def _ring(count: int, radius: float, turn: float) -> list[tuple[float, float]]:
    angles = (turn + math.tau * step / count for step in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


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
