"""A first guess at each group's terrain, from the colours and glyphs that map makers commonly use."""

import colorsys
from typing import NamedTuple

import numpy as np

from fordwright.formats.imports.picture.appearance import Appearance
from fordwright.geometry.arrays import Ints

_GREY = 0.07
"""Saturation below which a hue means nothing."""
_MARKED = 0.12
"""The share of a hex that a glyph covers, where tufts and dots do not."""


class _Look(NamedTuple):
    hue: float
    """In degrees."""
    saturation: float
    value: float
    ink: float
    upright: float

    @property
    def blue(self) -> bool:
        return self.saturation >= _GREY and 175 <= self.hue < 265


def guess_terrains(appearance: Appearance, labels: Ints) -> tuple[str, ...]:
    looks = []
    for group in range(labels.max() + 1):
        _, ground, ink, upright = (np.median(column[labels == group], axis=0) for column in appearance)
        hue, saturation, value = colorsys.rgb_to_hsv(*ground / 255)
        looks.append(_Look(hue * 360, saturation, value, float(ink), float(upright)))
    sizes = np.bincount(labels)
    pale = [look.saturation < _GREY and look.value > 0.7 for look in looks]
    paper = max(look.value for look in looks) if sizes[pale].sum() > 0.4 * len(labels) else None
    deep_water = any(look.blue and look.saturation > 0.45 for look in looks)

    def guess(look: _Look) -> str:
        if paper and look.saturation < _GREY:
            return _in_grey(look, paper)
        ice = deep_water and look.blue and look.saturation < 0.2 and look.value > 0.9
        return "tundra" if ice else _in_colour(look)

    return tuple(map(guess, looks))


def _in_grey(look: _Look, paper: float) -> str:
    if look.ink < _MARKED:
        return "water" if look.value < paper - 0.04 else "plains"
    if look.ink < 0.4 and look.upright < -0.15:
        return "hills"
    return "mountains" if look.upright > 0.15 else "forest"


def _in_colour(look: _Look) -> str:
    marked = look.ink >= _MARKED
    if look.blue:
        return "water"
    if look.saturation < _GREY:
        return "tundra" if look.value > 0.9 else "mountains" if marked else "plains"
    if 64 <= look.hue < 175:
        return _in_green(look)
    if marked and look.value < 0.93:
        return "mountains" if look.value < 0.72 or look.upright > 0 else "hills"
    if look.value < 0.72:
        return "hills"
    return "desert" if look.saturation > 0.3 and look.hue < 56 else "plains"


def _in_green(look: _Look) -> str:
    if look.saturation < 0.3 and look.value > 0.7 and look.hue > 85:
        return "marsh"
    if look.hue > 125:
        return "jungle"
    if look.value > 0.82:
        return "hills" if look.ink >= 1.6 * _MARKED and look.upright < 0 else "plains"
    return "forest" if look.ink >= _MARKED or look.value < 0.65 else "plains"
