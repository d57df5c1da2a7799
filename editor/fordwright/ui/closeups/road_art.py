"""A drawbridge and its traffic, seen from the side.

The painter is in feet. The origin is at the left end of the bridge, level with the road, and y runs down.
"""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fordwright.model.closeups import SIDES, Side, VehicleSize
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.ui.closeups.strokes import NO_PEN, Ink, blend, faded, pen, polygon, shade

WATER_FT = 11
"""How far below the road the water is drawn."""

_STEEL = "#b5482e"
_LINE = "#1d2024"
_DECK_FT = 1.3
_BEDS = {"water": "#3f86ad", "toxic": "#77ab33", "dry": "#b49a6c", "chasm": "#17151a"}

# The body, its glass and its wheels, from tail (x = 0) to nose (x = 1). Heights are in feet.
_Outline = list[tuple[float, float]]
_SHAPES: dict[VehicleSize, tuple[_Outline, _Outline, tuple[float, ...]]] = {
    "car": (
        [(0, 0.9), (0, 2.9), (0.16, 3.1), (0.3, 4.6), (0.58, 4.6), (0.72, 3.1), (0.97, 2.6), (1, 0.9)],
        [(0.23, 3.1), (0.32, 4.2), (0.56, 4.2), (0.66, 3.1)],
        (0.2, 0.8),
    ),
    "van": (
        [(0, 1), (0, 7.2), (0.74, 7.2), (0.87, 4.3), (1, 3.6), (1, 1)],
        [(0.62, 4.4), (0.62, 6.5), (0.72, 6.5), (0.82, 4.4)],
        (0.2, 0.8),
    ),
    "truck": (
        [(0, 1.6), (0, 11), (0.72, 11), (0.72, 3), (0.75, 3), (0.75, 8.6), (0.92, 8.6), (1, 5.2), (1, 1.6)],
        [(0.83, 5.6), (0.83, 7.9), (0.91, 7.9), (0.96, 5.6)],
        (0.1, 0.22, 0.66, 0.88),
    ),
    "cycle": (
        [
            (0.1, 2),
            (0.05, 3),
            (0.35, 2.9),
            (0.42, 4.7),
            (0.58, 4.9),
            (0.8, 3.6),
            (0.9, 2.4),
            (0.6, 1),
            (0.35, 1),
        ],
        [(0.5, 4.8), (0.5, 5.7), (0.64, 5.7), (0.66, 4.8)],
        (0.15, 0.85),
    ),
}


@dataclass(frozen=True)
class Deck:
    """The shape of the road at one opening of the bridge."""

    machinery: Machinery
    angle: float

    def tip(self, side: Side) -> QPointF:
        """The free end of the moving part on that side. A single leaf's right side is the bank."""
        machinery = self.machinery
        gap, height = machinery.opening(self.angle)
        span = machinery.span_ft
        if machinery.bridge.type == "lift":
            return QPointF(span * (side == "right"), -height)
        if machinery.bridge.type == "single":
            return QPointF(span - gap, -height) if side == "left" else QPointF(span, 0)
        return QPointF(span / 2 + outward(side) * gap / 2, -height)

    def foot(self, side: Side) -> QPointF:
        return QPointF(self.machinery.span_ft * (side == "right"), 0)

    def surface(self, x: float) -> QPointF:
        """Where the point is now that was so far along the joined bridge."""
        machinery = self.machinery
        kind, leaf = machinery.bridge.type, machinery.bridge.leaf_ft
        if not 0 < x < machinery.span_ft or kind == "retracting":
            return QPointF(x, 0)
        if kind == "lift":
            return QPointF(x, self.tip("left").y())
        side = SIDES[x > leaf]
        share = abs(x - self.foot(side).x()) / leaf
        return self.foot(side) * (1 - share) + self.tip(side) * share


def hairline(ink: Ink, pixels: float = 1, *, dashed: bool = False) -> QPen:
    """As wide on the screen at any scale."""
    stroke = pen(ink, pixels, dashed=dashed)
    stroke.setCosmetic(True)
    return stroke


def paint_land(painter: QPainter, view: QRectF, span_ft: float, over: str) -> None:
    painter.fillRect(
        view,
        blend(
            view.topLeft(),
            QPointF(view.left(), WATER_FT),
            shade("#9ccbea", "#161d30"),
            shade("#f5ead2", "#4b4256"),
        ),
    )
    painter.setPen(NO_PEN)
    xs = [view.left() + view.width() * step / 80 for step in range(81)]
    for height, wave, ink in ((0.2, 9, shade("#c3c9c4", "#363750")), (0.1, 15, shade("#b0b79f", "#2b2e40"))):
        ridge = [
            (x, view.top() * height * (1.2 + 0.6 * math.sin(n / 80 * wave) + 0.3 * math.sin(n / 31 * wave)))
            for n, x in enumerate(xs)
        ]
        painter.setBrush(ink)
        painter.drawPolygon(polygon([*ridge, (view.right(), view.bottom()), (view.left(), view.bottom())]))
    water, ink = QRectF(0, WATER_FT, span_ft, view.bottom()), QColor(_BEDS[over])
    painter.fillRect(water, blend(water.topLeft(), water.bottomLeft(), ink, ink.darker(190)))
    for side in SIDES:
        edge, rim = span_ft * (side == "right"), view.left() - 1 if side == "left" else view.right() + 1
        bank = QRectF(QPointF(edge, 0), QPointF(rim, view.bottom() + 1)).normalized()
        painter.fillRect(
            bank,
            blend(
                bank.topLeft(), bank.bottomLeft(), shade("#b79f76", "#4d4336"), shade("#8a7352", "#2c2721")
            ),
        )
        painter.setPen(hairline(_LINE))
        painter.setBrush(shade("#b9b8b2", "#6d6e72"))
        painter.drawRect(QRectF(edge, 0, outward(side) * 4, bank.height()).normalized())
        painter.fillRect(QRectF(bank.left(), 0, bank.width(), _DECK_FT), shade("#3c3f44", "#17181b"))


def paint_bridge(painter: QPainter, deck: Deck) -> None:
    machinery = deck.machinery
    kind, leaf = machinery.bridge.type, machinery.bridge.leaf_ft
    if kind == "lift":
        top = -machinery.number("D10.highest_ft") - 8
        for side in SIDES:
            foot = deck.foot(side) + QPointF(outward(side) * 2.2, 0)
            painter.setOpacity(0.6)
            _girder(painter, foot + QPointF(-1, 0), foot + QPointF(-1, top), 2, "#7c8591")
            painter.setOpacity(1)
            painter.setPen(hairline(shade(_LINE, "#c8c8c8")))
            painter.drawPolyline([QPointF(foot.x(), top), QPointF(deck.tip(side).x(), top), deck.tip(side)])
        _girder(painter, deck.tip("left"), deck.tip("right"), _DECK_FT, _STEEL)
    elif kind == "retracting":
        _girder(painter, deck.tip("left") - QPointF(leaf, 0), deck.tip("left"), _DECK_FT, _STEEL)
        _girder(painter, deck.tip("right"), deck.tip("right") + QPointF(leaf, 0), _DECK_FT, _STEEL)
    else:
        _girder(painter, deck.foot("left"), deck.tip("left"), _DECK_FT, _STEEL)
        if kind == "double":
            _girder(painter, deck.tip("right"), deck.foot("right"), _DECK_FT, _STEEL)
        painter.setBrush(QColor("#e2c14d"))
        for side in SIDES[: 1 + (kind == "double")]:
            painter.drawEllipse(deck.foot(side) + QPointF(0, 0.8), 0.9, 0.9)


def _girder(painter: QPainter, start: QPointF, end: QPointF, depth: float, ink: str) -> None:
    run = end - start
    length = math.hypot(run.x(), run.y())
    painter.save()
    painter.translate(start)
    painter.rotate(math.degrees(math.atan2(run.y(), run.x())))
    painter.setPen(hairline(_LINE))
    painter.setBrush(QColor(ink))
    painter.drawRect(QRectF(0, 0, length, depth))
    bays = max(2, min(round(length / depth), 60))
    painter.setPen(hairline(faded("black", 0.45)))
    painter.drawPolyline(polygon((length * bay / bays, depth * (bay % 2)) for bay in range(bays + 1)))
    painter.restore()


def paint_barricade(painter: QPainter, at: QPointF, side: Side, *, down: bool, whole: bool) -> None:
    """Its arm lies across the road, which from the side is drawn as a gate."""
    painter.save()
    painter.translate(at)
    painter.scale(outward(side), 1)
    painter.setPen(hairline(_LINE))
    painter.setBrush(QColor("#ff3b2f" if down else "#52b95f"))
    painter.drawLine(QPointF(1, 0), QPointF(1, -6.5))
    painter.drawEllipse(QPointF(1, -7), 0.7, 0.7)
    painter.translate(1, -3.2)
    painter.rotate(0 if down else -80)
    for band in range(6 if whole else 1):
        painter.setBrush(QColor("white" if band % 2 else "#d8402f"))
        painter.drawRect(QRectF(band * 1.1, -0.45, 1.1, 0.9))
    painter.restore()


def paint_booth(painter: QPainter, at: QPointF) -> None:
    painter.save()
    painter.translate(at)
    painter.setPen(hairline(faded(_LINE, 0.7)))
    painter.setBrush(shade("#dcd6c6", "#5d5f68"))
    painter.drawRect(QRectF(-3, -9, 6, 9))
    painter.setBrush(shade("#86b8d6", "#f2cf6b"))
    painter.drawRect(QRectF(-2.1, -7.8, 4.2, 2.6))
    painter.setBrush(shade("#6c5a4a", "#33302f"))
    painter.drawPolygon(polygon([(-3.8, -9), (0, -11), (3.8, -9)]))
    painter.restore()


def paint_vehicle(painter: QPainter, size: VehicleSize, length: float, ink: Ink, *, hovercraft: bool) -> None:
    """With its middle over the origin, and its nose toward +x."""
    body, glass, wheels = _SHAPES[size]
    painter.setPen(hairline(_LINE))
    for outline, fill in ((body, QColor(ink)), (glass, QColor("#d5ecf7"))):
        painter.setBrush(fill)
        painter.drawPolygon(polygon(((x - 0.5) * length, -y) for x, y in outline))
    radius = min(1.6 if size == "truck" else 1.2, length / 5)
    painter.setBrush(QColor("#26282c"))
    if hovercraft:
        painter.drawRoundedRect(QRectF(-length / 2, -1.7, length, 1.7), 0.8, 0.8)
    for x in () if hovercraft else wheels:
        painter.setBrush(QColor("#26282c"))
        painter.drawEllipse(QPointF((x - 0.5) * length, -radius), radius, radius)
        painter.setBrush(QColor("#b9bcc2"))
        painter.drawEllipse(QPointF((x - 0.5) * length, -radius), radius / 2.4, radius / 2.4)
