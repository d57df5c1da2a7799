"""The five kinds of underground bridge, seen from the side. The painter is in pixels."""

import itertools
import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from fordwright.model.closeups import ROPES, SIDES, Rope, Side
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.play.closeups.underground import falling, spans
from fordwright.ui.closeups.cavern_art import OUTLINE, Gorge
from fordwright.ui.closeups.strokes import (
    DANGER,
    NO_BRUSH,
    blend,
    caption,
    curve,
    faded,
    pen,
    polygon,
    shade,
    tag,
)

HAND_HEIGHT = 27
"""Of a hand rope or a rail, above the deck."""

_ROPE = "#d9bd84"
_POST_HEIGHT = 78


def paint_bridge(painter: QPainter, gorge: Gorge, subject: CloseUpSubject) -> None:
    painters = {"suspension": _suspension, "wooden": _wooden, "stone": _stone, "rope": _ropes, "log": _log}
    painter.save()
    painters[spans.build_of(subject)](painter, gorge, subject)
    painter.restore()


def _rope(
    painter: QPainter, line: QPolygonF | QPainterPath, width: float = 2.5, *, frayed: bool = False
) -> None:
    painter.setBrush(NO_BRUSH)
    for stroke in (pen(OUTLINE, width + 1.5), pen("#9c9272" if frayed else _ROPE, width, dashed=frayed)):
        painter.setPen(stroke)
        if isinstance(line, QPolygonF):
            painter.drawPolyline(line)
        else:
            painter.drawPath(line)


def _timber(painter: QPainter, start: QPointF, end: QPointF, width: float, ink: str = "#8a5f36") -> None:
    for stroke in (pen(OUTLINE, width + 2), pen(ink, width)):
        painter.setPen(stroke)
        painter.drawLine(start, end)


def _dangling(painter: QPainter, gorge: Gorge, side: Side, lift: float, length: float) -> None:
    top, inward = gorge.edge(side) - QPointF(0, lift), -outward(side)
    _rope(
        painter, curve(top, top + QPointF(inward * 22, lift + 6), top + QPointF(inward * 16, lift + length))
    )


def _suspension(painter: QPainter, gorge: Gorge, subject: CloseUpSubject) -> None:
    span, state, sides = spans.span_of(subject), subject.trait("state"), spans.anchors(subject)
    tops = {side: gorge.edge(side) - QPointF(0, _POST_HEIGHT) for side in sides.values()}
    for number, side in sides.items():
        place = (number - 1) % (len(sides) // 2)
        stake, loose = (
            gorge.edge(side) + QPointF(outward(side) * (62 + 36 * place), 0),
            number in span.loose_anchors,
        )
        _rope(painter, curve(tops[side], (tops[side] + stake) / 2 + QPointF(0, 24 * loose), stake), 1.2)
        _timber(
            painter,
            stake - QPointF(0, 4),
            stake + QPointF(-outward(side) * 4, 12),
            4,
            DANGER if loose else "#9aa0a6",
        )
        tag(painter, stake + QPointF(0, 28), str(place + 1), DANGER if loose else "#90202020")
    for side, top in tops.items():
        _timber(painter, top, gorge.edge(side) + QPointF(0, 4), 7)
        if subject.crossing.destroyed:
            _dangling(painter, gorge, side, _POST_HEIGHT, 70)
            _dangling(painter, gorge, side, 0, 110)
    if subject.crossing.destroyed:
        return
    count = round(gorge.width / 13)
    cable = [
        gorge.deck(n / count)
        - QPointF(0, HAND_HEIGHT + (_POST_HEIGHT - HAND_HEIGHT) * (2 * n / count - 1) ** 2)
        for n in range(count + 1)
    ]
    painter.setPen(pen(faded(_ROPE, 0.7)))
    for step in range(2, count - 1, 2):
        painter.drawLine(cable[step], gorge.deck(step / count))
    _rope(painter, QPolygonF(cable), frayed=state == "old")
    _rope(painter, gorge.line(-4), 1.5)
    for step in range(count):
        if state != "old" or step * 7 % 11:
            _timber(
                painter,
                gorge.deck((step + 0.25) / count) + QPointF(0, 2),
                gorge.deck((step + 0.75) / count) + QPointF(0, 2),
                4,
            )
    if state == "sawn":
        _timber(painter, cable[2] + QPointF(5, -7), cable[2] + QPointF(-5, 7), 3, DANGER)
        tag(painter, cable[2] + QPointF(26, -20), "Sawn", DANGER)


def _wooden(painter: QPainter, gorge: Gorge, subject: CloseUpSubject) -> None:
    rotten, down = subject.trait("rotten"), subject.crossing.destroyed
    ink, below = "#6d6a45" if rotten else "#8a5f36", QPointF(0, 10)
    for side, reach in zip(SIDES, (0.3, 0.7), strict=True):
        foot = gorge.edge(side) + QPointF(outward(side) * 8, 105)
        _timber(
            painter, foot, foot * 0.6 + gorge.deck(reach) * 0.4 if down else gorge.deck(reach) + below, 7, ink
        )
        if down:
            _timber(
                painter,
                gorge.edge(side) + below / 2,
                gorge.edge(side) + QPointF(-outward(side) * 38, 22),
                9,
                ink,
            )
    if down:
        return
    _timber(painter, gorge.deck(-0.02) + below, gorge.deck(1.02) + below, 9, ink)
    rail, count = QPointF(0, HAND_HEIGHT), round(gorge.width / 14)
    for post in range(9):
        _timber(painter, gorge.deck(post / 8), gorge.deck(post / 8) - rail, 3, ink)
        if post < 8:
            slump = rail * 0.8 if rotten and post % 3 == 1 else QPointF()
            _timber(painter, gorge.deck(post / 8) - rail, gorge.deck((post + 1) / 8) - rail + slump, 3, ink)
    for plank in range(count):
        if not rotten or plank * 5 % 7:
            _timber(
                painter,
                gorge.deck((plank + 0.2) / count) + below / 5,
                gorge.deck((plank + 0.8) / count) + below / 5,
                4,
                ink,
            )
    if subject.trait("state") == "sabotaged":
        tag(painter, gorge.deck(0.5) + QPointF(0, 32), "Sabotaged", DANGER)


def _masonry(gorge: Gorge, subject: CloseUpSubject) -> QPainterPath:
    """All of the stonework that still stands."""
    top, bottom, piers = gorge.edge("left").y(), gorge.area.height(), spans.foundations(subject)
    stone, half_pier = QPainterPath(), min(15, gorge.width / (len(piers) + 1) / 7)
    stone.addRect(QRectF(gorge.x_at(0) - 14, top, gorge.width + 28, bottom - top))
    for start, end in itertools.pairwise([0, *piers.values(), gorge.length_ft]):
        left, right = (
            gorge.x_at(start) + half_pier * (start > 0),
            gorge.x_at(end) - half_pier * (end < gorge.length_ft),
        )
        rise = min((right - left) / 2, (gorge.floor - top) * 0.55)
        hole = QPainterPath(QPointF(left, bottom + 1))
        hole.arcTo(QRectF(left, top + 22, right - left, 2 * rise), 180, -180)
        hole.lineTo(right, bottom + 1)
        hole.closeSubpath()
        stone -= hole
    for stretch in spans.fallen_stretches(subject):
        left, right = (
            gorge.x_at(stretch.start) + half_pier * (stretch.start > 0),
            gorge.x_at(stretch.end) - half_pier * (stretch.end < gorge.length_ft),
        )
        depths = [top - 1 + (gorge.floor - 14 - top) * step / 8 for step in range(9)]
        breach = QPainterPath()
        breach.addPolygon(
            polygon(
                [
                    *((left + 5 * (n % 2), y) for n, y in enumerate(depths)),
                    *reversed([(right - 5 * (n % 2), y) for n, y in enumerate(depths)]),
                ]
            )
        )
        breach.closeSubpath()
        stone -= breach
    return stone


def _stone(painter: QPainter, gorge: Gorge, subject: CloseUpSubject) -> None:
    stone, span, top = _masonry(gorge, subject), spans.span_of(subject), gorge.edge("left").y()
    painter.setPen(pen(OUTLINE, 1.5))
    painter.setBrush(
        blend(QPointF(0, top), QPointF(0, gorge.area.height()), shade("#b9b1a2", "#97918a"), "#3a3634")
    )
    painter.drawPath(stone)
    painter.save()
    painter.setClipPath(stone)
    painter.setPen(pen(faded("black", 0.25)))
    for course, y in enumerate(range(int(top), int(gorge.area.height()), 11)):
        painter.drawLine(QPointF(0, y), QPointF(gorge.area.width(), y))
        for x in range(int(gorge.x_at(0)) + 13 * (course % 2), int(gorge.x_at(gorge.length_ft)), 26):
            painter.drawLine(QPointF(x, y), QPointF(x, y + 11))
    painter.setPen(pen(OUTLINE, 2))
    for share in (0.07, 0.22, 0.41, 0.55, 0.72, 0.92) if subject.trait("weakened") else ():
        painter.drawPolyline(
            polygon(
                (gorge.deck(share).x() + 7 * math.sin(n * 2.3 + share * 9), top + n * 9) for n in range(8)
            )
        )
    painter.restore()
    for number, feet in spans.foundations(subject).items():
        lost = not falling.foundation_stands(subject, number)
        tag(
            painter, QPointF(gorge.x_at(feet), gorge.floor + 12), str(number), DANGER if lost else "#c8202020"
        )
    for number in range(1, len(spans.foundations(subject)) + 2):
        if falling.arch_stands(subject, number):
            crown = gorge.x_at(sum(spans.arch(subject, number)) / 2)
            caption(painter, QPointF(crown, top + 11), str(number), OUTLINE)
    if span.broken_arch and span.falls_in:
        _mud(painter, gorge.x_at(sum(spans.arch(subject, span.broken_arch)) / 2), top)


def _mud(painter: QPainter, x: float, top: float) -> None:
    drips = ((-20, 0), (20, 0), (13, 24), (7, 38), (0, 27), (-8, 44), (-13, 24))
    painter.setPen(pen(DANGER, 2))
    painter.setBrush(QColor("#5b4226"))
    painter.drawPolygon(polygon((x + across, top + down) for across, down in drips))


def rope_lift(rope: Rope) -> float:
    return HAND_HEIGHT if rope == "hand-rope" else 0


def _ropes(painter: QPainter, gorge: Gorge, subject: CloseUpSubject) -> None:
    cuts: dict[Rope, Side] = {cut.rope: cut.side for cut in spans.span_of(subject).cuts}
    for side in SIDES:
        _timber(painter, gorge.edge(side) - QPointF(0, HAND_HEIGHT + 8), gorge.edge(side) + QPointF(0, 6), 6)
    for rope in ROPES:
        if rope not in cuts and not spans.fallen_stretches(subject):
            _rope(painter, gorge.line(rope_lift(rope)))
            continue
        for side in SIDES:
            _dangling(
                painter,
                gorge,
                side,
                rope_lift(rope),
                8 if cuts.get(rope) == side else gorge.area.height() * 0.36,
            )


def _log(painter: QPainter, gorge: Gorge, subject: CloseUpSubject) -> None:
    if subject.crossing.destroyed:
        return
    thickness, chance = max(6, min(subject.measure("diameter_ft") * 9, 50)), Random(5)
    start, end = gorge.deck(-0.04), gorge.deck(1.04)
    painter.translate(start)
    painter.rotate(math.degrees(math.atan2(end.y() - start.y(), end.x() - start.x())))
    trunk = QRectF(0, 0, math.dist((start.x(), start.y()), (end.x(), end.y())), thickness)
    painter.setPen(pen(OUTLINE, 1.5))
    painter.setBrush(blend(trunk.topLeft(), trunk.bottomLeft(), "#a67a48", "#583a1e"))
    painter.drawRoundedRect(trunk, 3, 3)
    painter.setPen(pen(faded(OUTLINE, 0.5)))
    for _ in range(round(thickness * 3)):
        at = QPointF(chance.uniform(4, trunk.width() - 44), chance.uniform(2, thickness - 2))
        painter.drawLine(at, at + QPointF(chance.uniform(10, 40), 0))
    painter.setBrush(QColor("#d2b07c"))
    painter.drawEllipse(QPointF(trunk.right(), thickness / 2), thickness / 4, thickness / 2)
