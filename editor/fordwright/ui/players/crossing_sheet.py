"""A crossing's plan or elevation, as the players' screen draws it."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QTransform

from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.views.known_crossing import known_crossing
from fordwright.render.crossings.table.pictures import TABLE, TableOptions, ViewName, centred, picture_named
from fordwright.render.crossings.table.scene import CrossingScene, scene_of


def players_scene(whole: CloseUpSubject) -> CrossingScene | None:
    known = known_crossing(whole)
    return scene_of(*known) if known else None


class CrossingSheet:
    def __init__(self, view: ViewName, options: TableOptions) -> None:
        self.picture, self.options = picture_named(view), options
        self.scene: CrossingScene | None = None
        self.square_px: float | None = None
        """None fits it to the screen."""
        self._followed: tuple[QPointF | None, float] = None, 1
        self._panned = QPointF()

    def follow(self, centre: QPointF | None, zoom: float) -> None:
        """Look where the GM does. A drag on the players' screen holds until the GM looks elsewhere."""
        if (centre, zoom) != self._followed:
            self._followed, self._panned = (centre, zoom), QPointF()

    def pan(self, pixels: QPointF, size: QSize) -> None:
        if self.scene:
            self._panned -= pixels / self.transform(self.scene, size).m11()

    def transform(self, scene: CrossingScene, size: QSize) -> QTransform:
        self.picture.aspect = size.width() / size.height()
        box, (centre, zoom) = self.picture.box(scene), self._followed
        fitted = min(size.width() / box.width, size.height() / box.height) * max(zoom, 1)
        scale = self.square_px / SQUARE_FT if self.square_px else fitted
        return centred((QPointF(*box.centre) if centre is None else centre) + self._panned, scale, size)

    def paint(self, painter: QPainter, size: QSize) -> None:
        if self.scene:
            self.picture.paint(painter, size, self.transform(self.scene, size), self.scene, self.options)
        else:
            painter.fillRect(painter.window(), TABLE)
