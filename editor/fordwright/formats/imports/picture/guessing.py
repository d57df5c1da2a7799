"""A first guess at each group's terrain, from the colours and glyphs that map makers commonly use."""

import colorsys
from typing import NamedTuple

import numpy as np

from fordwright.formats.imports.picture.appearance import Appearance
from fordwright.geometry.arrays import Floats, Ints

_GREY = 0.07
"""Saturation below which a hue means nothing."""
_BARE, _MARKED, _FILLED = 0.035, 0.14, 0.3
"""Shares of a hex that are drawn on: next to none, a glyph and not just tufts, and glyphs all over."""
_SHAPES = {
    "waves": (44, 37, 10, 6, 3),
    "dunes": (17, 52, 20, 8, 3),
    "humps": (12, 22, 42, 18, 6),
    "peaks": (6, 11, 27, 41, 15),
    "blobs": (10, 20, 23, 30, 17),
    "tufts": (20, 25, 21, 22, 12),
    "walls": (12, 15, 18, 20, 35),
}
"""The percentage of a glyph's strokes at each slope, from level to upright."""


class _Colour(NamedTuple):
    hue: float
    """In degrees."""
    saturation: float
    value: float

    @classmethod
    def of(cls, rgb: Floats) -> "_Colour":
        hue, saturation, value = colorsys.rgb_to_hsv(*rgb / 255)
        return cls(hue * 360, saturation, value)

    @property
    def grey(self) -> bool:
        return self.saturation < _GREY

    @property
    def blue(self) -> bool:
        return not self.grey and 180 <= self.hue < 250

    @property
    def green(self) -> bool:
        return not self.grey and 64 <= self.hue < 180


class _Look(NamedTuple):
    ground: _Colour
    paint: _Colour
    ink: float
    shape: str
    hexes: int

    @classmethod
    def of(cls, appearance: Appearance, members: Ints) -> "_Look":
        """Judged by the members with less drawn on them, as the rest have names and roads too."""
        clear = members[appearance.ink[members] <= np.quantile(appearance.ink[members], 0.6)]
        ground, paint = (np.median(rgb[clear], axis=0) for rgb in (appearance.ground, appearance.paint))
        ink, strokes = float(np.median(appearance.ink[clear])), appearance.strokes[clear].sum(axis=0)
        slopes = 100 * strokes / (strokes.sum() + 1e-6)
        shape = min(_SHAPES, key=lambda name: float(np.linalg.norm(slopes - _SHAPES[name])))
        return cls(_Colour.of(ground), _Colour.of(paint), ink, shape if ink >= _BARE else "", len(members))


def guess_terrains(appearance: Appearance, labels: Ints) -> tuple[str, ...]:
    looks = [_Look.of(appearance, np.flatnonzero(labels == group)) for group in range(labels.max() + 1)]
    if all(look.ground.grey and look.paint.grey for look in looks):
        paper, most_ink = max(look.ground.value for look in looks), max(look.ink for look in looks)
        return tuple(_in_grey(look, paper, most_ink) for look in looks)
    sea = max((look.ground.saturation for look in looks if look.ground.blue), default=0)
    # On white paper the glyphs tell the terrain. Elsewhere white is snow, and grey is rock or unexplored.
    white = [look for look in looks if look.ground.grey and look.ground.value > 0.95 and look.ink >= _MARKED]
    on_paper = sum(look.hexes for look in white) > len(labels) / 4
    land = [look for look in looks if not (look.ground.blue or look.ground.grey)]
    open_land = max(white if on_paper else land or looks, key=_openness).ground
    return tuple(_in_blue(look, sea) if look.ground.blue else _in_colour(look, open_land) for look in looks)


def _openness(look: _Look) -> float:
    """How likely it is that this is the plain ground, against which other colours are judged."""
    sandy = look.shape == "dunes" or (look.ground.hue < 40 and not look.ground.grey)
    return float(look.hexes**0.3 * look.ground.value / (look.ink + 0.1) / (3 if sandy else 1))


def _in_grey(look: _Look, paper: float, most_ink: float) -> str:
    marked, filled = (look.ink >= min(least, 0.6 * most_ink) for least in (_MARKED, _FILLED))
    faint = look.paint.value > 0.76 and look.ground.value > 0.97
    if not look.shape:
        return "water" if look.ground.value < paper - 0.04 else "plains"
    if look.shape == "waves" or (marked and faint):
        return "water"
    if look.shape == "dunes":
        return "hills" if filled else "desert"
    if not marked:
        return "plains"
    if look.shape == "tufts":
        return "farmland" if look.ground.value < paper - 0.03 else "marsh" if look.ink > 0.22 else "plains"
    if look.shape == "humps":
        return "hills"
    return {"peaks": "mountains", "blobs": "forest"}.get(look.shape, "plains") if filled else "plains"


def _in_blue(look: _Look, sea: float) -> str:
    """`sea` is the saturation of the deepest blue."""
    if look.ground.saturation > min(0.55 * sea, 0.35) and sea > 0.15:
        return "water"
    if look.ink >= _MARKED and look.ground.hue < 195 and look.shape == "tufts":
        return "marsh"
    if look.ink > _FILLED and look.ground.value < 0.6:
        return "mountains"
    return "ice" if look.ground.value > 0.9 else "tundra"


def _in_colour(look: _Look, open_land: _Colour) -> str:
    ground, marked = look.ground, look.ink >= _MARKED
    if 150 < look.paint.hue < 250 and look.paint.hue > ground.hue + 55 and not ground.grey:  # Only a river.
        look, marked = look._replace(ink=0, shape=""), False
    if open_land.grey and not marked and not ground.grey:
        return _by_colour_alone(ground)
    lighter = ground.value / max(open_land.value, 0.01)
    as_open = abs(lighter - 1) < 0.05 and abs(ground.saturation - open_land.saturation) < 0.06
    as_open &= ground.grey or abs(ground.hue - open_land.hue) < 14
    if marked and look.paint.blue and look.paint.saturation > 0.3 and ground.grey:
        return "water"
    if ground.grey and not as_open and not (marked and look.paint.green and look.paint.saturation > 0.15):
        if marked and (ground.value < 0.6 or lighter < 0.85):
            return "mountains"
        return "tundra" if lighter > 0.85 else "plains"
    leafy = look.ink > _MARKED / 2 and look.paint.green and look.paint.saturation > 0.15
    if (ground.green and not as_open) or (leafy and ground.grey):
        return _in_green(look, open_land, lighter)
    if not marked:
        if as_open:
            return "plains"
        if look.shape == "dunes" or (lighter > 0.98 and ground.saturation > 0.27 and ground.hue < 58):
            return "desert"
        return "hills" if lighter < 0.95 or (look.shape == "humps" and ground.hue < 64) else "plains"
    return _by_glyph(look, lighter, as_open)


def _by_glyph(look: _Look, lighter: float, as_open: bool) -> str:
    """`lighter` is its ground's value over that of open land, and `as_open` whether it has that colour."""
    ground = look.ground
    if look.shape == "dunes":
        return "hills" if look.ink > 0.22 else "desert"
    if look.shape == "humps" and look.ink < 0.4:
        return "hills"
    if 270 < look.paint.hue < 345 and look.paint.saturation > 0.12:  # Heather, or fungus.
        return "forest"
    if as_open and ground.grey:  # Beside coloured hills, what is black is a building or a tuft.
        rocky = 15 < look.paint.hue < 50 and look.paint.saturation > 0.2 and look.paint.value > 0.65
        return "mountains" if rocky else "plains"
    if look.shape in ("peaks", "humps", "blobs") and (lighter < 0.93 or look.ink > 0.45):
        return "mountains"
    if ground.saturation > 0.5 and lighter > 1 and ground.hue < 58:
        return "desert"
    if ground.saturation > 0.45 and ground.hue < 58:
        return "hills"
    return "farmland" if look.ink > 0.25 and look.shape == "tufts" and not ground.grey else "plains"


def _by_colour_alone(ground: _Colour) -> str:
    if ground.green:
        return "forest" if ground.value < 0.65 else "plains"
    if ground.hue < 58 and ground.value > 0.85 and 0.2 < ground.saturation < 0.5:
        return "desert"
    return "hills" if ground.hue < 45 else "plains"


def _in_green(look: _Look, open_land: _Colour, lighter: float) -> str:
    ground, marked = look.ground, look.ink >= _MARKED
    if ground.grey:
        return "forest"
    if look.shape in ("dunes", "humps") and look.ink > 0.22 and ground.value > 0.8:
        return "hills"
    if look.shape == "dunes" and marked:
        return "wooded-hills"
    dull = ground.saturation < 0.3 and ground.hue > open_land.hue + 15 and lighter > 0.75 and look.ink < 0.45
    if dull and marked and (look.shape in ("tufts", "waves") or look.paint.saturation < 0.17):
        return "marsh"
    if lighter > 1.1 and ground.hue < 75 and look.ink > 0.2:
        return "farmland"
    if lighter > 0.95 and (ground.value > 0.8 or not marked):
        return "plains"
    if marked or lighter < 0.7:
        lush = ground.saturation > 0.33 and (ground.hue > 125 or ground.hue > open_land.hue + 52 > 70)
        return "jungle" if lush else "forest"
    return "plains"
