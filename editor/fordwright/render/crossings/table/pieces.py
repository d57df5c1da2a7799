"""Playing pieces as tokens on a plan, and as figures on an elevation."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from fordwright.generate.crossing.records import CrossingLayout
from fordwright.geometry.points import Box, Point
from fordwright.play.views.crossing_pieces import Piece
from fordwright.render.crossings.elevation.frame import ElevationFrame, way_height
from fordwright.render.crossings.elevation.options import Figure
from fordwright.render.crossings.table.tags import DANGER, NO_BRUSH, NO_PEN, pen, with_opacity

_TOKEN_FT = 2.3
_LEAST_TOKEN = 8.5
"""Pixels of radius, so that a token's badge can be read when the whole sheet is in view."""
_WHEELED = {"cart": (10, 5.5), "cycle": (7, 2.6), "car": (15, 6), "van": (18, 6.5), "truck": (30, 8)}
"""The usual length and the width, in feet."""
_INK = "#1d2024"
BARRICADE = Box(-1.2, -4.5, 1.2, 4.5)
"""In feet from its middle, before it is turned."""


def token_radius(piece: Piece, scale: float) -> float:
    """Return the radius of a piece's token in pixels. `scale` is pixels to the foot."""
    if piece.kind in _WHEELED:
        return max(_LEAST_TOKEN, (piece.size_ft or _WHEELED[piece.kind][0]) / 2 * scale)
    large = piece.kind in ("animal", "barricade") or (piece.size_ft or 0) > 8
    return max(_LEAST_TOKEN, _TOKEN_FT * scale) * (1.35 if large else 1)


def paint_token(painter: QPainter, piece: Piece, at: QPointF, scale: float) -> None:
    """Paint a piece's token. One that is under the bridge or has fallen is faint, with a broken edge."""
    radius, below = token_radius(piece, scale), piece.under or piece.posture == "fallen"
    painter.save()
    painter.translate(at)
    painter.setOpacity(0.7 if below else 1)
    edge = pen(DANGER if piece.doomed or piece.posture == "fallen" else "white", radius / 7, dashed=below)
    if piece.kind == "barricade":
        _paint_barricade(painter, piece, scale)
    elif piece.kind in _WHEELED:
        painter.scale(piece.facing, 1)
        _paint_body(painter, piece, radius, radius * _WHEELED[piece.kind][1] / _WHEELED[piece.kind][0])
    else:
        lying = piece.posture == "crawling"
        body = QRectF(-radius, -radius, 2 * radius, 2 * radius)
        body = body.adjusted(-0.2 * radius, 0.25 * radius, 0.2 * radius, -0.25 * radius) if lying else body
        corner = radius * (0.3 if lying else 1)
        painter.setPen(NO_PEN)
        painter.setBrush(with_opacity("black", 0.4))
        painter.drawRoundedRect(body.translated(radius / 6, radius / 4), corner, corner)
        painter.setPen(edge)
        painter.setBrush(QColor(piece.colour))
        painter.drawRoundedRect(body, corner, corner)
        _paint_badge(painter, piece.badge, radius)
    painter.setBrush(NO_BRUSH)
    for count, colour in enumerate(piece.rings):
        painter.setPen(pen(colour, radius / 4))
        painter.drawEllipse(QPointF(), radius * (1.1 + count / 4), radius * (1.1 + count / 4))
    painter.restore()


def feet_of(piece: Piece, layout: CrossingLayout, frame: ElevationFrame) -> Point:
    """Return where a piece stands, hangs or lies on an elevation, as x and height."""
    way = way_height(layout, frame, piece.x)
    bottom = max(frame.ground_at(piece.x), frame.water - 1.5, frame.floor + 3)
    if piece.height is not None:
        return Point(piece.x, piece.height)
    if piece.posture == "fallen":
        return Point(piece.x, way + (min(way, bottom) - way) * piece.fall)
    if piece.posture in ("clinging", "swung"):
        return Point(piece.x, way - (4 if piece.posture == "clinging" else 13))
    return Point(piece.x, bottom if piece.under or not layout.deck.stands_at(piece.x) else way)


def figure_of(piece: Piece, layout: CrossingLayout, frame: ElevationFrame) -> Figure | None:
    if piece.kind == "barricade":
        return None
    height = feet_of(piece, layout, frame).y
    on_the_way = piece.height is None and height == way_height(layout, frame, piece.x)
    return Figure(
        piece.kind,
        piece.x,
        None if on_the_way else height,
        piece.facing,
        piece.posture,
        piece.size_ft,
        piece.degrees,
        piece.colour,
        piece.hovercraft,
    )


def height_of(piece: Piece) -> float:
    """Return how tall a piece is in its posture, in feet."""
    if piece.posture in ("fallen", "crawling"):
        return 3
    return (piece.size_ft or 6) if piece.kind == "person" else {"truck": 11, "van": 7}.get(piece.kind, 5.5)


def _paint_barricade(painter: QPainter, piece: Piece, scale: float) -> None:
    """Rusty plates on two iron feet, with a warning stripe at each end."""
    body = QRectF(BARRICADE.left, BARRICADE.top, BARRICADE.width, BARRICADE.height)
    painter.save()
    painter.scale(scale, scale)
    painter.translate(0.5, 0.7)
    painter.rotate(piece.degrees)
    painter.fillRect(body, with_opacity("black", 0.4))
    painter.restore()
    painter.save()
    painter.scale(scale, scale)
    painter.rotate(piece.degrees)
    painter.setPen(pen(_INK, 0.2))
    painter.setBrush(QColor("#7f8a90"))
    for y in (-2.4, 2.4):
        painter.drawRect(QRectF(-2.1, y - 0.35, 4.2, 0.7))
    for top, length, colour in ((-4.5, 9, "#d9ab2e"), (-3.5, 7, piece.colour), (-1.3, 2.6, piece.colour)):
        painter.setBrush(QColor(colour))
        painter.drawRect(QRectF(body.left(), top, body.width(), length))
    painter.setPen(pen(_INK, 0.35))
    for x, y in ((-0.9, -4.3), (0.2, -4.3), (-0.9, 3.7), (0.2, 3.7)):
        painter.drawLine(QPointF(x, y), QPointF(x + 0.6, y + 0.6))
    painter.restore()


def _paint_body(painter: QPainter, piece: Piece, long: float, wide: float) -> None:
    body = QRectF(-long, -wide, 2 * long, 2 * wide)
    painter.setPen(NO_PEN)
    painter.setBrush(with_opacity("black", 0.35))
    painter.drawRoundedRect(body.translated(0, wide / 3), wide / 2, wide / 2)
    painter.setPen(pen(_INK, 1.2))
    painter.setBrush(QColor(piece.colour))
    painter.drawRoundedRect(body, wide / 2, wide / 2)
    painter.setBrush(QColor("#99856a" if piece.kind == "cart" else "#cfe6f2"))
    left, width = {"cart": (-0.8, 1.3), "car": (0.15, 0.3)}.get(piece.kind, (0.6, 0.16))
    painter.drawRect(QRectF(left * long, -0.72 * wide, width * long, 1.44 * wide))


def _paint_badge(painter: QPainter, text: str, radius: float) -> None:
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(max(1, round(radius * (1.2 if len(text) < 2 else 1))))
    painter.setFont(font)
    painter.setPen(QColor("white"))
    painter.drawText(QRectF(-2 * radius, -radius, 4 * radius, 2 * radius), Qt.AlignmentFlag.AlignCenter, text)
