"""The picture with the grid, terrain and rivers that were found in it. It zooms, pans and reports clicks."""

import math

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from fordwright.formats.imports.picture.convert import Review
from fordwright.formats.imports.picture.reading import Reading
from fordwright.geometry.curves import normals_of, spaced_along
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.render.map.icons import terrain_icon
from fordwright.render.qt_shapes import path_of
from fordwright.ui.tools.base import DRAG_PIXELS

_GRID, _LIT, _RIVER = QColor(220, 0, 120, 150), QColor(255, 40, 160), QColor(0, 70, 230)
_LEAST_BADGE, _MOST_BADGE = 7, 26
_MOST_HEX_PIXELS = 300


def pixmap_of(image: Image.Image) -> QPixmap:
    data = image.tobytes()
    return QPixmap.fromImage(QImage(data, *image.size, 3 * image.width, QImage.Format.Format_RGB888).copy())


class ReadingView(QGraphicsView):
    """Shows the picture and its reading, in a scene that is in map units."""

    clicked = Signal(Point)

    def __init__(self, picture: QPixmap, reading: Reading, review: Review) -> None:
        super().__init__()
        self.review = review
        self.lit_group: int | None = None
        self.lit_river: int | None = None
        self._reading = reading
        self._centres = np.array([reading.layout.centre(cell) for cell in reading.cells])
        self._corners = np.array(reading.layout.corners(Hex(1, 1)))
        self._grid = path_of(self._centres[:, None] + self._corners, closed=True)
        self._badges: dict[str, QPixmap] = {}
        self._pressed: QPoint | None = None
        self._zoomed = False
        scene = QGraphicsScene(self)
        self.setScene(scene)
        item = scene.addPixmap(picture)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setTransform(
            QTransform(*reading.placement.axes.ravel(), *reading.placement.origin).inverted()[0]
        )
        self.setAccessibleName("The picture, with the grid that was found")
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setBackgroundBrush(self.palette().mid())
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._zoomed:
            self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def wheelEvent(self, event: QWheelEvent) -> None:
        now, whole = self.transform().m11(), self.sceneRect()
        least = min(self.viewport().width() / whole.width(), self.viewport().height() / whole.height())
        wanted = max(least, min(_MOST_HEX_PIXELS, now * math.exp(event.angleDelta().y() / 500)))
        self._zoomed = wanted > least
        self.scale(wanted / now, wanted / now)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, None
        if pressed is not None and (event.position().toPoint() - pressed).manhattanLength() < DRAG_PIXELS:
            spot = self.mapToScene(pressed)
            self.clicked.emit(Point(spot.x(), spot.y()))

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        groups = self.review.groups
        painter.strokePath(self._grid, _pen(_GRID, 1))
        if self.lit_group is not None:
            lit = path_of(self._centres[groups.members(self.lit_group), None] + self._corners, closed=True)
            painter.strokePath(lit, _pen(QColor("white"), 5))
            painter.strokePath(lit, _pen(_LIT, 3))
        self._paint_rivers(painter)
        scale = self.transform().m11()
        side = min(_MOST_BADGE, 0.38 * scale) / scale
        if side * scale < _LEAST_BADGE:
            return
        for (x, y), group in zip(self._centres.tolist(), groups.labels.tolist(), strict=True):
            box = QRectF(
                x - 0.26 - side / 2, y - 0.14 - side / 2, side, side
            )  # Clear of the picture's glyph.
            if not box.intersects(rect):
                continue
            if terrain := groups.terrains[group]:
                if terrain not in self._badges:
                    self._badges[terrain] = terrain_icon(terrain).pixmap(2 * _MOST_BADGE)
                painter.drawPixmap(box, self._badges[terrain], QRectF(self._badges[terrain].rect()))
            else:
                painter.fillPath(path_of([self._corners + np.array([x, y])]), QColor(0, 0, 0, 150))

    def _paint_rivers(self, painter: QPainter) -> None:
        """Paint the rivers, with arrowheads that point downstream."""
        size = 6 / self.transform().m11()
        for index, river in enumerate(self._reading.rivers):
            lit = index == self.lit_river
            if index in self.review.dropped_rivers and not lit:
                continue
            line, spots = path_of([river.points]), spaced_along(river.points, 0.2)
            if len(spots) > 2:
                for spot, (x, y) in zip(spots[3::8], normals_of(spots)[3::8] * size, strict=True):
                    line.moveTo(QPointF(*spot + np.array([x + y, y - x])))
                    line.lineTo(QPointF(*spot))
                    line.lineTo(QPointF(*spot + np.array([y - x, -x - y])))
            painter.strokePath(line, _pen(QColor("white"), 4.5))
            painter.strokePath(line, _pen(_LIT if lit else _RIVER, 2.2))


def _pen(colour: QColor, pixels: float) -> QPen:
    pen = QPen(colour, pixels)
    pen.setCosmetic(True)
    return pen
