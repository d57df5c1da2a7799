"""The marks that answers make on the map. They read the same on every theme."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QApplication

from fordwright.geometry.points import Point
from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.shell.widgets import bold_font

PAPER = QColor("#fffefb")
LOST = QColor("#c0271b")
WORSE = QColor("#b86e00")
DETOUR = QColor("#6a2fa8")
USUAL = QColor("#5d574d")
FLOOD = QColor("#1767c9")


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def path_of(lines: Iterable[Sequence[Point]]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF([QPointF(*point) for point in line]))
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
    painter.setBrush(faded(colour, 60))
    painter.setPen(QPen(colour, 3.5 if heavy else 2))
    painter.drawEllipse(spot, radius, radius)


def cross_out(painter: QPainter, spot: QPointF) -> None:
    for colour, width in ((PAPER, 8), (LOST, 4)):
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
        for slant in (QPointF(9, 9), QPointF(9, -9)):
            painter.drawLine(spot - slant, spot + slant)


class Tags:
    """Short captions, each left out if an earlier one is in its way."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._taken: list[QRectF] = []

    def put_on(self, symbol: QPointF, text: str, colour: QColor) -> None:
        """Over the top of a symbol, since its name may be on any side of it."""
        self.add(symbol + QPointF(0, 3), text, colour)

    def add(self, foot: QPointF, text: str, colour: QColor) -> None:
        painter = self._painter
        font = bold_font()
        font.setPointSizeF(0.85 * QApplication.font().pointSizeF())
        painter.setFont(font)
        box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height())
        box.moveCenter(foot - QPointF(0, box.height() / 2))
        if box.intersects(QRectF(painter.window())) and not any(map(box.intersects, self._taken)):
            self._taken.append(box)
            painter.setPen(QPen(PAPER, 1))
            painter.setBrush(colour)
            painter.drawRoundedRect(box, 4, 4)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
