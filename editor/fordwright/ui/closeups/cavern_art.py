"""The cavern round an underground bridge, seen from the side. The painter is in pixels."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QRadialGradient

from fordwright.model.closeups import SIDES, Side
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.play.closeups.underground import spans
from fordwright.ui.closeups.strokes import NO_PEN, blend, faded, pen, polygon, shade

OUTLINE = "#231a14"
_WATERS = {"water": "#2f6f8f", "toxic": "#6aa42c", "dry": "#7a664a"}


@dataclass(frozen=True)
class Gorge:
    """Where the gap is on the screen."""

    area: QRectF
    length_ft: float
    sag: float
    drop: float
    """How much lower the right edge is than the left."""

    @classmethod
    def of(cls, subject: CloseUpSubject, area: QRectF) -> "Gorge":
        sag = {"suspension": 26, "rope": 20}.get(spans.build_of(subject), 0)
        return cls(area, spans.whole_span(subject).end, sag, 46 if subject.trait("sloped") else 0)

    def edge(self, side: Side) -> QPointF:
        x = self.area.center().x() + outward(side) * self.area.width() * 0.27
        return QPointF(x, self.area.height() * 0.46 + outward(side) * self.drop / 2)

    @property
    def width(self) -> float:
        return self.edge("right").x() - self.edge("left").x()

    @property
    def floor(self) -> float:
        return self.area.height() - 34

    def deck(self, share: float) -> QPointF:
        """The point so much of the way across."""
        straight = self.edge("left") * (1 - share) + self.edge("right") * share
        return straight + QPointF(0, 4 * self.sag * share * (1 - share))

    def x_at(self, feet: float) -> float:
        return self.edge("left").x() + self.width * feet / self.length_ft

    def feet_at(self, x: float) -> float:
        return (x - self.edge("left").x()) / self.width * self.length_ft

    def line(self, lift: float = 0) -> QPolygonF:
        return QPolygonF([self.deck(step / 40) - QPointF(0, lift) for step in range(41)])


def paint_cavern(painter: QPainter, gorge: Gorge, over: str) -> None:
    area, chance = gorge.area, Random(3)
    glow = QRadialGradient(QPointF(area.center().x(), area.height() * 0.33), area.width() * 0.55)
    glow.setColorAt(0, shade("#8b7a66", "#544a42"))
    glow.setColorAt(1, shade("#3b3334", "#1c1a1e"))
    painter.fillRect(area, glow)
    painter.setPen(NO_PEN)
    for reach, ink in ((0.3, faded("#1a1517", 0.22)), (0.17, shade("#2c2526", "#141316"))):
        painter.setBrush(ink)
        painter.drawPolygon(_stalactites(area, reach, chance))
    below = QRectF(0, area.height() * 0.55, area.width(), area.height() * 0.45 + 1)
    painter.fillRect(
        below, blend(below.topLeft(), below.bottomLeft(), faded("black", 0), faded("#050408", 0.92))
    )
    if over in _WATERS:
        bed = QRectF(0, gorge.floor, area.width(), area.height() - gorge.floor)
        painter.fillRect(
            bed, blend(bed.topLeft(), bed.bottomLeft(), _WATERS[over], QColor(_WATERS[over]).darker(220))
        )
        painter.setPen(pen(faded("white", 0.3)))
        for _ in range(40):
            at = QPointF(chance.uniform(0, area.width()), chance.uniform(bed.top() + 3, bed.bottom()))
            painter.drawLine(at, at + QPointF(chance.uniform(6, 22), 0))


def paint_cliffs(painter: QPainter, gorge: Gorge) -> None:
    chance, bottom = Random(11), gorge.area.height() + 2
    for side in SIDES:
        edge, way = gorge.edge(side), outward(side)
        rim = gorge.area.center().x() + way * gorge.area.width()
        face = [
            (edge.x() + way * chance.uniform(-5, 12), edge.y() + (bottom - edge.y()) * step / 9)
            for step in range(1, 10)
        ]
        painter.setPen(pen(OUTLINE, 1.5))
        painter.setBrush(blend(edge, QPointF(edge.x(), bottom), shade("#7d6d5c", "#5a5048"), "#201b1b"))
        painter.drawPolygon(polygon([(rim, edge.y()), (edge.x(), edge.y()), *face, (rim, bottom)]))
        painter.setPen(pen(faded("black", 0.22), 1.2))
        for x, y in face[:-1]:
            start = x + way * chance.uniform(0, 90)
            strata = (
                (start + way * step * 34, y + chance.uniform(-4, 4)) for step in range(chance.randint(3, 6))
            )
            painter.drawPolyline(polygon(strata))
        painter.setPen(pen(shade("#b3a18a", "#857868"), 2))
        painter.drawLine(QPointF(rim, edge.y()), edge)


def _stalactites(area: QRectF, reach: float, chance: Random) -> QPolygonF:
    points, x = [(0.0, 0.0)], -10.0
    while x < area.width():
        width = chance.uniform(14, 46)
        tip = area.height() * reach * (0.3 + 0.7 * chance.random() ** 2.5)
        points += [(x, area.height() * reach * chance.uniform(0.15, 0.28)), (x + width / 2, tip)]
        x += width
    return polygon([*points, (x, 0)])
