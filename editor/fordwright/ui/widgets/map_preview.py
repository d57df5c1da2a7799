"""A whole map, fitted to a widget."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.render.map.view import MapView
from fordwright.rules.packs import standard_rules

_MOST_PIXELS_PER_UNIT = 90


class MapPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view = MapView(self)
        self.view.repaint_wanted.connect(self.update)
        self._box = Box(0, 0, 1, 1)
        self.setMinimumSize(360, 240)
        self.setAccessibleName("Preview")

    def show_map(self, map_: Map) -> None:
        self._box = map_.bounds().grown(0.4)
        self.view.show_map(map_, standard_rules())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height, centre = self.width(), self.height(), self._box.centre
        zoom = min(width / self._box.width, height / self._box.height, _MOST_PIXELS_PER_UNIT)
        with QPainter(self) as painter:
            self.view.paint(
                painter, width, height, Point(centre.x - width / zoom / 2, centre.y - height / zoom / 2), zoom
            )
