"""Colours as themes write them."""

from functools import cache
from typing import Annotated, NewType, TypeAlias

from PySide6.QtGui import QColor

from fordwright.core.frozen import FrozenMap
from fordwright.serialization.markers import Folded

Colour = NewType("Colour", str)
Palette: TypeAlias = FrozenMap[Annotated[str, Folded()], Colour]

STANDS_IN_FOR = {"text": "ink", "caption": "ink", "glow": "halo", "rim": "ink"}
"""Roles that a theme may leave out."""


def colour_in(palette: Palette, role: str) -> QColor:
    return as_colour(palette[role if role in palette else STANDS_IN_FOR[role]])


@cache
def as_colour(text: str) -> QColor:
    """Parse a CSS colour, whose opacity comes last. The result is shared, so copy it before changing it."""
    return QColor(f"#{text[7:]}{text[1:7]}" if len(text) == 9 and text[0] == "#" else text)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(colour.alpha() * opacity))


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    pairs = zip(channels(first), channels(second), strict=True)
    return QColor(*(round(a + (b - a) * share) for a, b in pairs))


def channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
