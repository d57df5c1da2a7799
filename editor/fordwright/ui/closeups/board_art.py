"""The toll bridge's scenery, seen from above. The painter is in inches from the bridge's centre."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from fordwright.model.closeups import BoardPiece
from fordwright.play.closeups.toll_bridge.board import DEBRIS_RADIUS, Board
from fordwright.ui.closeups.strokes import NO_BRUSH, NO_PEN, blend, curve, faded, pen, polygon, shade

PLATE_IN = 6
"""The floor plates are this many inches square, so they serve as a grid."""

_IRON = "#22252a"
_WARNING = "#e7b922"


def paint_ground(painter: QPainter, board: Board) -> None:
    half, chance = board.size / 2, Random(7)
    whole = QRectF(-half, -half, board.size, board.size)
    painter.save()
    painter.setClipRect(whole)
    painter.fillRect(whole, shade("#cfc8b8", "#44474c"))
    plates = range(-math.ceil(half / PLATE_IN), math.ceil(half / PLATE_IN))
    for x, y in ((column * PLATE_IN, row * PLATE_IN) for column in plates for row in plates):
        painter.setPen(pen(faded("black", 0.2), 0.06))
        painter.setBrush(faded(chance.choice(("black", "white", "#8a4b1f")), chance.uniform(0, 0.07)))
        painter.drawRect(QRectF(x, y, PLATE_IN, PLATE_IN))
        painter.setPen(pen(faded("black", 0.25), 0.18))
        painter.drawPoints(
            [QPointF(x + a, y + b) for a in (0.4, PLATE_IN - 0.4) for b in (0.4, PLATE_IN - 0.4)]
        )
    _paint_river(painter, board, chance)
    painter.restore()
    painter.setPen(pen(_IRON, 0.12))
    painter.setBrush(NO_BRUSH)
    painter.drawRect(whole)


def _paint_river(painter: QPainter, board: Board, chance: Random) -> None:
    edge, half = board.river / 2, board.size / 2
    water = QRectF(-edge, -half, board.river, board.size)
    deep, bright = shade("#4d7f2c", "#27481c"), shade("#8fbf3f", "#4f8228")
    painter.fillRect(water, blend(water.topLeft(), water.topRight(), deep, bright, bright, deep))
    painter.setBrush(NO_BRUSH)
    for _ in range(min(400, round(board.river * board.size / 7))):
        at = QPointF(chance.uniform(-0.88, 0.88) * edge, chance.uniform(-half, half))
        painter.setPen(pen(faded(chance.choice(("#e4ff7a", "#1c3a12")), 0.28), 0.1))
        if chance.random() < 0.35:
            size = chance.uniform(0.1, 0.3)
            painter.drawEllipse(at, size, size)
        else:
            painter.drawPath(curve(at, at + QPointF(chance.uniform(-0.6, 0.6), 1.2), at + QPointF(0, 2.4)))
    painter.setPen(pen(shade("#5b5546", "#1d1f22"), 0.25))
    for x in (-edge, edge):
        painter.drawLine(QPointF(x, -half), QPointF(x, half))


def paint_bridge(painter: QPainter, board: Board, turned: float) -> None:
    length, width = board.bridge_length, board.bridge_width
    deck = QRectF(-length / 2, -width / 2, length, width)
    painter.setPen(pen(_IRON, 0.1))
    painter.setBrush(QColor("#565b60"))
    gear = [
        (width * (0.78 if tooth % 4 < 2 else 0.68), math.radians(tooth * 5 + turned)) for tooth in range(72)
    ]
    painter.drawPolygon(
        polygon((radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in gear)
    )
    painter.save()
    painter.translate(0.25, 0.35)
    painter.rotate(turned)
    painter.fillRect(deck, faded("black", 0.3))
    painter.restore()
    painter.save()
    painter.rotate(turned)
    painter.fillRect(deck, blend(deck.topLeft(), deck.bottomLeft(), "#8d9299", "#aeb2b6", "#8d9299"))
    painter.setPen(pen(faded("black", 0.22), 0.05))
    for inch in range(-int(length / 2), int(length / 2) + 1):
        painter.drawLine(QPointF(inch, deck.top()), QPointF(inch, deck.bottom()))
    for left in (deck.left(), deck.right() - board.end_zone):
        _paint_stripes(painter, QRectF(left, deck.top(), board.end_zone, width))
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(faded("black", 0.35), 0.07))
    painter.drawEllipse(QPointF(), width * 0.3, width * 0.3)
    painter.setPen(pen(_IRON, 0.08))
    painter.drawRect(deck)
    painter.setPen(pen("#6b3a22", 0.22))
    painter.drawLine(deck.topLeft(), deck.topRight())
    painter.drawLine(deck.bottomLeft(), deck.bottomRight())
    painter.restore()


def _paint_stripes(painter: QPainter, area: QRectF) -> None:
    painter.save()
    painter.setClipRect(area)
    painter.fillRect(area, QColor(_WARNING))
    painter.setPen(pen(_IRON, 0.22))
    for step in range(math.ceil((area.height() + area.width()) / 0.7) + 1):
        y = area.top() + step * 0.7
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y - area.width()))
    painter.restore()


def paint_debris(painter: QPainter, piece: BoardPiece, at: QPointF, number: int) -> None:
    painter.save()
    painter.translate(at)
    painter.scale(DEBRIS_RADIUS, DEBRIS_RADIUS)
    painter.setPen(pen(faded("#f2ffc0", 0.5), 0.06))
    painter.setBrush(faded("#10240a", 0.3))
    painter.drawEllipse(QPointF(), 1, 1)
    painter.rotate(0 if piece.kind == "boat" else number * 47 % 70 - 35)
    painter.setPen(pen(_IRON, 0.07))
    {"barrels": _barrels, "casket": _casket, "boat": _boat, "barricade": _planks}[piece.kind](painter)
    painter.restore()


def _barrels(painter: QPainter) -> None:
    for y, ink in ((-0.48, "#b2562a"), (0, "#7d8790"), (0.48, "#b2562a")):
        painter.setBrush(QColor(ink))
        painter.drawRoundedRect(QRectF(-0.62, y - 0.24, 1.24, 0.48), 0.12, 0.12)
    for x in (-0.3, 0.3):
        painter.drawLine(QPointF(x, -0.72), QPointF(x, 0.72))


def _casket(painter: QPainter) -> None:
    painter.setBrush(QColor("#6f7c8c"))
    painter.drawPolygon(
        polygon([(-0.9, -0.3), (0.45, -0.55), (0.9, -0.3), (0.9, 0.3), (0.45, 0.55), (-0.9, 0.3)])
    )
    painter.setBrush(QColor("#c7b06a"))
    painter.drawRect(QRectF(-0.2, -0.16, 0.55, 0.32))


def _boat(painter: QPainter) -> None:
    hull = QPainterPath(QPointF(-1, 0))
    hull.cubicTo(-0.5, -0.8, 0.5, -0.8, 1, 0)
    hull.cubicTo(0.5, 0.8, -0.5, 0.8, -1, 0)
    painter.setBrush(QColor("#b8905a"))
    painter.drawPath(hull)
    for x in (-0.35, 0.35):
        painter.drawLine(QPointF(x, -0.5), QPointF(x, 0.5))


def _planks(painter: QPainter) -> None:
    for y, reach in ((-0.4, 0.72), (0, 0.88), (0.4, 0.76)):
        painter.setBrush(QColor("#99856a"))
        painter.drawRect(QRectF(-reach, y - 0.2, 2 * reach, 0.4))


def paint_barricade(painter: QPainter, at: QPointF, turned: float) -> None:
    painter.save()
    painter.translate(at)
    painter.rotate(turned)
    painter.setPen(NO_PEN)
    painter.setBrush(faded("black", 0.3))
    painter.drawRect(QRectF(-0.1, -0.8, 0.5, 1.8))
    painter.setPen(pen(_IRON, 0.07))
    painter.setBrush(QColor("#8c3f24"))
    for top in (-0.9, -0.3, 0.3):
        painter.drawRect(QRectF(-0.24, top, 0.48, 0.6))
    painter.restore()
