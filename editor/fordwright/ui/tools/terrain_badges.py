"""Shows the terrain of each hex over a picture that is the map, while the GM paints it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from fordwright.geometry.points import Point
from fordwright.render.map.icons import terrain_icon
from fordwright.ui.shell.window import Window

_SHARE = 0.38
"""Of a hex's width."""
_ASIDE = Point(-0.26, -0.14)
"""From the centre, clear of the picture's own glyph."""
_LEAST_PIXELS, _MOST_PIXELS = 5, 40
_REACH = 24
"""In hexes from the pointer. It bounds the work of each frame on a large map."""


class TerrainBadges:
    def __init__(self, window: Window) -> None:
        self._document, self._canvas = window.document, window.canvas
        self._pixmaps: dict[str, QPixmap] = {}
        self._made_for: object = None

    def paint(self, painter: QPainter, pointer: Point | None) -> None:
        shown, box = self._document.map, self._canvas.visible_box().grown(0.5)
        side = min(_MOST_PIXELS, _SHARE * self._canvas.viewport.pixels_per_unit)
        if shown.grid is None or side < _LEAST_PIXELS:
            return
        if (looks := (shown.style.theme, shown.terrains, shown.layout)) != self._made_for:
            self._pixmaps, self._made_for = {}, looks
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        badge = QRectF(0, 0, side, side)
        for cell in shown.layout.within(shown.layout.hex_at(pointer or box.centre), _REACH):
            if (terrain := shown.grid.terrain_at(cell)) and box.holds(centre := shown.layout.centre(cell)):
                if terrain not in self._pixmaps:
                    icon = terrain_icon(terrain, shown, self._document.folder)
                    self._pixmaps[terrain] = icon.pixmap(2 * _MOST_PIXELS)
                badge.moveCenter(self._canvas.to_screen(Point(centre.x + _ASIDE.x, centre.y + _ASIDE.y)))
                painter.drawPixmap(badge, self._pixmaps[terrain], QRectF(self._pixmaps[terrain].rect()))
