"""Marks on the GM's canvas for what has notes. They are no part of the map, so no export has them."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import as_array
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Feature, Note
from fordwright.model.key import Keyed, KeyRef
from fordwright.model.map import Map, Ref
from fordwright.model.per_feature import PerFeature
from fordwright.render.boxes import inside
from fordwright.render.map.layers import Layer
from fordwright.render.qt_shapes import box_of
from fordwright.render.surface import Stamp, Surface
from fordwright.ui.canvas.picks import spot_of
from fordwright.ui.shell.window import Window

_PAPER, _INK = QColor("#ffe27a"), QColor("#5c4a12")
_PAGE = QRectF(-3.5, -4.5, 8, 10)
_ASIDE = np.array([-0.21, -0.15])
"""From the middle of a symbol, in map units: below the hex's number, and across from the symbol's badges."""
_LEAST_ZOOM = 14


class NoteMarks:
    def __init__(self, window: Window) -> None:
        self._canvas, self._document = window.canvas, window.document
        self._spots: LruCache[Floats] = LruCache(1)

    def paint(self, painter: QPainter) -> None:
        canvas = self._canvas
        scale = canvas.viewport.pixels_per_unit
        too_far = self._document.map.grid is not None and scale < _LEAST_ZOOM
        if Layer.NOTES in canvas.view.hidden or self._document.previewing or too_far:
            return
        map_ = self._document.committed
        spots = self._spots.get(replace(map_, fog=None), lambda: _noted(map_))
        spots = (spots[inside(spots, canvas.visible_box())] - canvas.viewport.top_left) * scale
        Surface(painter).stamp([_PAGE_STAMP], [0] * len(spots), spots + _ASIDE * min(max(scale, 40), 110))


def _noted(map_: Map) -> Floats:
    features = list(map_.features())
    spots = ((it, spot) for it, spot in zip(features, _spots(map_, features), strict=True) if spot)
    return as_array(spot_of(map_, it) if isinstance(it, Crossing) else spot for it, spot in spots)


def _spot_if_noted(map_: Map, feature: Feature) -> Point | None:
    """A Note has a symbol of its own. A crossing's spot is only rough, as its site depends on other lines."""
    if isinstance(feature, Note) or Keyed(KeyRef(map_.id, Ref.to(feature)), feature, "").is_blank:
        return None
    return map_.points_of(feature)[0] if isinstance(feature, Crossing) else spot_of(map_, feature)


_spots = PerFeature(_spot_if_noted)


def _draw_page(painter: QPainter) -> None:
    painter.setPen(QPen(_INK, 1))
    painter.setBrush(_PAPER)
    painter.drawRect(_PAGE)
    for down in (3, 5, 7):
        painter.drawLine(QLineF(2, down, _PAGE.width() - 2, down).translated(_PAGE.topLeft()))


_PAGE_STAMP = Stamp("note mark", box_of(_PAGE).grown(1), _draw_page)
