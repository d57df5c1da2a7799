"""The marks that answers make on the map. They read the same on every theme."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QIcon, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QApplication

from fordwright.geometry.arrays import as_array
from fordwright.geometry.points import Point
from fordwright.render.colours import faded
from fordwright.render.qt_shapes import polygon_of
from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.canvas.placed_names import names_are_ready
from fordwright.ui.widgets.basic import bold_font

PAPER = QColor("#fffefb")
LOST = QColor("#c0271b")
WORSE = QColor("#b86e00")
DETOUR = QColor("#6a2fa8")
USUAL = QColor("#5d574d")
FLOOD = QColor("#1767c9")

_SYMBOL_PIXELS = 12


def path_of(lines: Iterable[Sequence[Point]]) -> QPainterPath:
    """Make a path from lines. Unlike the renderer's, it is filled by the odd-even rule."""
    path = QPainterPath()
    for line in lines:
        path.addPolygon(polygon_of(as_array(line)))
    return path


def swatch(colour: QColor) -> QIcon:
    pixmap = QPixmap(24, 24)
    pixmap.fill(colour)
    return QIcon(pixmap)


@contextmanager
def in_map_units(painter: QPainter, canvas: Canvas) -> Iterator[None]:
    painter.save()
    painter.translate(canvas.to_screen(Point(0, 0)))
    painter.scale(canvas.viewport.pixels_per_unit, canvas.viewport.pixels_per_unit)
    yield
    painter.restore()


def stroke(
    painter: QPainter,
    path: QPainterPath,
    colour: QColor,
    pixels: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    pen = QPen(colour, pixels, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    pen.setCosmetic(True)
    painter.strokePath(path, pen)


def ring(painter: QPainter, spot: QPointF, radius: float, colour: QColor, *, heavy: bool = False) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(PAPER, 6 if heavy else 4))
    painter.drawEllipse(spot, radius, radius)
    painter.setBrush(faded(colour, 0.235))
    painter.setPen(QPen(colour, 3.5 if heavy else 2))
    painter.drawEllipse(spot, radius, radius)


def cross_out(painter: QPainter, spot: QPointF) -> None:
    for colour, width in ((PAPER, 8), (LOST, 4)):
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
        for slant in (QPointF(9, 9), QPointF(9, -9)):
            painter.drawLine(spot - slant, spot + slant)


class Tags:
    """Short captions, each left out if an earlier one is in its way."""

    def __init__(self, painter: QPainter, canvas: Canvas) -> None:
        self._painter, self._canvas = painter, canvas
        self._taken: list[QRectF] = []
        self._font = bold_font()
        self._font.setPointSizeF(0.85 * QApplication.font().pointSizeF())

    def add(self, foot: QPointF, text: str, colour: QColor) -> None:
        box = self._box_round(foot, text)
        self._paint(box.translated(0, -box.height() / 2), text, colour)

    def put_on(self, spot: QPointF, text: str, colour: QColor) -> None:
        self._paint(self._box_round(spot, text), text, colour)

    def put_beside(self, symbol: QPointF, text: str, colour: QColor) -> None:
        """Put a caption beside a symbol, on the side where it hides the fewest names."""
        box = self._box_round(symbol, text)
        if box.intersects(QRectF(self._painter.window())):
            x, y = box.width() / 2 + _SYMBOL_PIXELS, box.height() / 2 + _SYMBOL_PIXELS
            sides = (box.translated(*step) for step in ((0, -y), (0, y), (x, 0), (-x, 0)))
            self._paint(min(sides, key=lambda side: sum(map(side.intersects, self._names))), text, colour)

    @cached_property
    def _names(self) -> list[QRectF]:
        canvas, scene = self._canvas, self._canvas.view.scene
        if not names_are_ready(canvas):
            return []
        labels = scene.layouts.at(scene.zoom(canvas.viewport.pixels_per_unit)).labels
        return [
            QRectF(canvas.to_screen(Point(*box[:2])), canvas.to_screen(Point(*box[2:])))
            for name in labels.within(canvas.visible_box())
            for box in name.boxes
        ]

    def _box_round(self, middle: QPointF, text: str) -> QRectF:
        metrics = QFontMetricsF(self._font)
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height())
        box.moveCenter(middle)
        return box

    def _paint(self, box: QRectF, text: str, colour: QColor) -> None:
        painter = self._painter
        if box.intersects(QRectF(painter.window())) and not any(map(box.intersects, self._taken)):
            self._taken.append(box)
            painter.setFont(self._font)
            painter.setPen(QPen(PAPER, 1))
            painter.setBrush(colour)
            painter.drawRoundedRect(box, 4, 4)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
