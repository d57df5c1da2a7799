"""Small lettering as pixels, put together from letters that are each outlined and filled only once."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QTextLayout, QTextOption

from fordwright.geometry.curves import Floats, simplified
from fordwright.render.qt_shapes import array_of, polygon_of
from fordwright.render.surface import Sprite

WIDEST_HALO = 2.4
"""Pixels."""

_WIDER_HALO = 1.5
"""From this many pixels, a halo is smeared a second time."""
_MARGIN = 2
_PHASES = 4
"""Positions of a letter within a pixel."""
_UNSEEN = 0.05
"""Pixels."""
_BLACK = QColor("black")
_FROM_THE_LEFT = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)


class Letter(NamedTuple):
    key: tuple[str, int]
    """Its font and its glyph."""
    x: float
    y: float


_loops: dict[tuple[str, int], list[Floats]] = {}
"""Of each letter that has been met."""


def letters_of(line: str, font: QFont, start: QPointF) -> list[Letter]:
    """Shape a line whose baseline begins at `start`, in the font's own pixels."""
    layout = QTextLayout(line, font)
    layout.setTextOption(_FROM_THE_LEFT)
    layout.beginLayout()
    only = layout.createLine()
    layout.endLayout()
    left, top, letters = start.x(), start.y() - only.ascent(), []
    for run in layout.glyphRuns():
        raw = run.rawFont()
        name = f"{raw.familyName()} {raw.styleName()} {font.bold()} {font.italic()}"
        for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
            if (key := (name, glyph)) not in _loops:
                _loops[key] = [
                    array_of(it) for it in raw.pathForGlyph(glyph).toSubpathPolygons() if it.size() > 2
                ]
            if _loops[key]:
                letters.append(Letter(key, left + at.x(), top + at.y()))
    return letters


def _outline(key: tuple[str, int], scale: float) -> Floats:
    """One polygon, with the detail that shows at that scale."""
    return _outline_within(key, 2 ** round(math.log2(_UNSEEN / scale)))


@lru_cache(maxsize=4096)
def _outline_within(key: tuple[str, int], tolerance: float) -> Floats:
    loops = [simplified(np.concatenate([loop, loop[:1]]), tolerance) for loop in _loops[key]]
    # It goes back by the way that joined the loops, so a fill does not show the joins.
    return np.concatenate([*loops, *(loop[:1] for loop in loops[-2::-1])])


def upright(letters: list[Letter], scale: float) -> Sprite:
    """Return the letters in black, with room round them. `scale` is pixels to one of the font's."""
    placed = []
    for key, x, y in letters:
        column, across = divmod(round(x * scale * _PHASES), _PHASES)
        row, down = divmod(round(y * scale * _PHASES), _PHASES)
        image, left, top = _filled_letter(key, scale, across, down)
        placed.append((image, column + left, row + top))
    left = min((x for _, x, _ in placed), default=0) - _MARGIN
    top = min((y for _, _, y in placed), default=0) - _MARGIN
    right = max((x + image.width() for image, x, _ in placed), default=0) + _MARGIN
    bottom = max((y + image.height() for image, _, y in placed), default=0) + _MARGIN
    whole = _clear(right - left, bottom - top)
    with QPainter(whole) as painter:
        for image, x, y in placed:
            painter.drawImage(x - left, y - top, image)
    return Sprite(whole, left, top)


@lru_cache(maxsize=8192)
def _filled_letter(key: tuple[str, int], scale: float, across: int, down: int) -> Sprite:
    image, left, top = _filled(_outline(key, scale) * scale + (across / _PHASES, down / _PHASES), 0)
    return Sprite(image.copy(), left, top)  # A copy has no paint engine to keep.


def warped(letters: list[Letter], scale: float, bend: Callable[[Floats], Floats]) -> Sprite:
    """Return the letters in black, turned or bent, with room round them."""
    outlines = [_outline(letter.key, scale) for letter in letters]
    shifts = np.array([letter[1:] for letter in letters]).repeat(list(map(len, outlines)), axis=0)
    points = bend(np.concatenate(outlines) + shifts) * scale
    ends = np.cumsum(list(map(len, outlines))).tolist()
    return _filled(points, _MARGIN, ends)


def _filled(points: Floats, margin: int, ends: list[int] | None = None) -> Sprite:
    """Fill a polygon, or several that end at those indexes."""
    x, y = points.T
    left, top = math.floor(x.min()) - margin, math.floor(y.min()) - margin
    image = _clear(math.ceil(x.max()) + margin - left, math.ceil(y.max()) + margin - top)
    points, start = points - (left, top), 0
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_BLACK)
        for end in ends or [len(points)]:
            painter.drawPolygon(polygon_of(points[start:end]), Qt.FillRule.WindingFill)
            start = end
    return Sprite(image, left, top)


def _clear(width: int, height: int) -> QImage:
    image = QImage(max(width, 1), max(height, 1), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def coloured(letters: Sprite, ink: QColor, halo: QColor | None, halo_pixels: float) -> Sprite:
    """Ink the letters, over a halo that is their shape smeared each way. Stroking them is far slower."""
    shape = letters.image
    _tint(shape, ink)
    if not halo:
        return letters._replace(image=shape.copy())
    image = shape.copy()
    with QPainter(image) as painter:
        for x, y in ((1, 0), (0, 1)):
            so_far = image.copy()
            painter.drawImage(x, y, so_far)
            painter.drawImage(-x, -y, so_far)
        if halo_pixels >= _WIDER_HALO:
            so_far = image.copy()
            painter.setOpacity(min(1, halo_pixels - 1.3))
            for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                painter.drawImage(x, y, so_far)
            painter.setOpacity(1)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), halo)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawImage(0, 0, shape)
    return letters._replace(image=image.copy())


def _tint(image: QImage, colour: QColor) -> None:
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), colour)
