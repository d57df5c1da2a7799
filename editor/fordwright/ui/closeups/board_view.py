"""The toll bridge's board, to scale, with tokens that can be dragged."""

import math
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QTransform, QWheelEvent

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.closeups import SIDES, Battle, BoardPiece, Fighter, Side
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge import moves, rounds
from fordwright.play.closeups.toll_bridge.board import (
    BASE_RADIUS,
    DEBRIS_RADIUS,
    Board,
    outward,
    rotated,
    spot,
)
from fordwright.play.closeups.toll_bridge.fighters import chance_to_pass, crew, gang_name, in_play
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.views.number_formats import percent
from fordwright.ui.closeups import board_art
from fordwright.ui.closeups.page import animation, progress
from fordwright.ui.closeups.stage import Stage
from fordwright.ui.closeups.strokes import DANGER, HIGHLIGHT, NO_BRUSH, faded, pen, round_step, shade, tag
from fordwright.ui.shell.appearance import tone

GANG_COLOURS: dict[Side | None, str] = {"left": "#c0392b", "right": "#2367b0", None: "#6c3f99"}

_MUST_TEST, _EXEMPT = "#ff8c1a", "#5df0ff"
_RULER = 20
_LEAST_TOKEN = 8.5
"""Pixels of radius, so that a token's number can be read when the whole board is in view."""

_MOST_ZOOM = 4
_TURN_MS = 1100


class BoardItem(NamedTuple):
    kind: Literal["fighter", "debris", "barricade"]
    at: int
    """Its index in the battle's list."""


def token_text(battle: Battle, index: int) -> str:
    side = battle.fighters[index].side
    return str([at for at, _ in crew(battle, side)].index(index) + 1) if side else "G"


class BoardView(Stage):
    def __init__(self, subject: CloseUpSubject) -> None:
        super().__init__()
        self._subject, self._board, self._battle = subject, Board.of(subject), battle_of(subject)
        self._zoom, self._centre = 1.0, QPointF()
        self._panning_from: QPointF | None = None
        self._swing = 0
        self.turning = animation(self, _TURN_MS, QEasingCurve.Type.InOutSine)
        self.setMinimumSize(320, 320)
        self.setAccessibleName("The board")

    def show_subject(self, subject: CloseUpSubject) -> None:
        before = self._battle.turned
        self._subject, self._board, self._battle = subject, Board.of(subject), battle_of(subject)
        if swing := (self._battle.turned - before + 180) % 360 - 180:
            self._swing = swing
            self.turning.stop()
            self.turning.start()
        self.refresh()

    @property
    def picked_fighter(self) -> int | None:
        thing = self.selected
        return thing.at if isinstance(thing, BoardItem) and thing.kind == "fighter" else None

    @property
    def lag(self) -> float:
        """How many degrees the bridge as drawn is short of where it has turned to."""
        return self._swing * (1 - progress(self.turning))

    @property
    def scale(self) -> float:
        """Pixels to the inch."""
        return max(1, min(self.width(), self.height()) - _RULER - 4) / self._board.size * self._zoom

    def pixel_at(self, point: Point) -> QPointF:
        return self._transform().map(QPointF(*point))

    def inches_at(self, pixel: QPointF) -> Point:
        inches = self._transform().inverted()[0].map(pixel)
        return Point(inches.x(), inches.y())

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = about or QRectF(self.rect()).center()
        anchor = QPointF(*self.inches_at(about))
        self._zoom = max(1, min(self._zoom * factor, _MOST_ZOOM))
        self._pan(anchor - QPointF(*self.inches_at(about)))

    def things(self) -> Sequence[Hashable]:
        battle = self._battle
        return [
            *(BoardItem("fighter", index) for index in range(len(battle.fighters))),
            *(BoardItem("debris", index) for index in range(len(battle.debris))),
            *(BoardItem("barricade", index) for index in range(len(battle.barricades))),
        ]

    def thing_at(self, pixel: QPointF) -> Hashable:
        for index, fighter in reversed(list(enumerate(self._battle.fighters))):
            if (
                in_play(fighter)
                and math.dist(self.inches_at(pixel), spot(fighter)) * self.scale <= self._token_radius
            ):
                return BoardItem("fighter", index)
        return super().thing_at(pixel)

    def pixel_of(self, thing: Hashable) -> QPointF:
        return self.pixel_at(spot(self._record(thing)))

    def reach(self, thing: Hashable) -> float:
        record = self._record(thing)
        if isinstance(record, Fighter):
            return self._token_radius + 2 if in_play(record) and not record.afloat_on else -1
        return DEBRIS_RADIUS * self.scale + 3

    def stride(self) -> float:
        return self.scale / 2

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or event.pixelDelta().isNull():
            self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())
        else:
            self._pan(-QPointF(event.pixelDelta()) / self.scale)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._panning_from = event.position() if self.selected is None else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._panning_from is not None and event.buttons():
            self._pan((self._panning_from - event.position()) / self.scale)
            self._panning_from = event.position()

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.setClipRect(self.rect().adjusted(_RULER - 2, _RULER - 2, 0, 0))
        painter.save()
        painter.setTransform(self._transform(), combine=True)
        self._draw_scenery(painter)
        painter.restore()
        for side in SIDES:
            at = self.pixel_at(
                Point(outward(side) * (self._board.size + self._board.river) / 4, -self._board.size / 2)
            )
            tag(
                painter,
                QPointF(at.x(), max(at.y(), _RULER) + 16),
                gang_name(self._battle, side),
                GANG_COLOURS[side],
            )
        tag(
            painter,
            self.pixel_at(rotated(Point(0, self._board.hold_radius), 110)),
            f"{self._board.hold_radius:g}″",
        )
        for index, fighter in enumerate(self._battle.fighters):
            if in_play(fighter):
                self._draw_token(painter, index)
        self._draw_selection(painter)
        painter.restore()
        self._draw_rulers(painter)

    @property
    def _token_radius(self) -> float:
        return max(_LEAST_TOKEN, BASE_RADIUS * self.scale)

    def _record(self, thing: Hashable) -> Fighter | BoardPiece:
        assert isinstance(thing, BoardItem)
        if thing.kind == "fighter":
            return self._battle.fighters[thing.at]
        return (self._battle.debris if thing.kind == "debris" else self._battle.barricades)[thing.at]

    def _transform(self) -> QTransform:
        middle = (
            QPointF(self.width() + _RULER - 2, self.height() + _RULER - 2) / 2 - self._centre * self.scale
        )
        return QTransform.fromTranslate(middle.x(), middle.y()).scale(self.scale, self.scale)

    def _pan(self, inches: QPointF) -> None:
        most, wanted = self._board.size / 2 * (1 - 1 / self._zoom), self._centre + inches
        self._centre = QPointF(max(-most, min(wanted.x(), most)), max(-most, min(wanted.y(), most)))
        self.update()

    def _draw_scenery(self, painter: QPainter) -> None:
        board, battle = self._board, self._battle
        board_art.paint_ground(painter, board)
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(faded(shade("#2a2a2a", "#f0f0f0"), 0.6), 1.4 / self.scale, dashed=True))
        painter.drawEllipse(QPointF(), board.hold_radius, board.hold_radius)
        for index, piece in enumerate(battle.debris):
            board_art.paint_debris(painter, piece, QPointF(piece.x, piece.y), index)
        board_art.paint_bridge(painter, board, battle.turned - self.lag)
        for piece in battle.barricades:
            board_art.paint_barricade(
                painter, QPointF(*rotated(spot(piece), -self.lag)), battle.turned - self.lag
            )

    def _draw_token(self, painter: QPainter, index: int, at: QPointF | None = None) -> None:
        board, battle, fighter = self._board, self._battle, self._battle.fighters[index]
        carried = board.footing_of(battle, fighter) == "bridge"
        at = at or self.pixel_at(rotated(spot(fighter), -self.lag * carried))
        radius = self._token_radius * (1 if fighter.side else 1.35)
        painter.save()
        painter.translate(at)
        painter.setBrush(NO_BRUSH)
        rings = {_MUST_TEST: board.near_an_end(battle, fighter), _EXEMPT: self._is_spared(fighter)}
        for count, ink in enumerate((ink for ink, shown in rings.items() if shown), 1):
            painter.setPen(pen(ink, 2.5))
            painter.drawEllipse(QPointF(), radius + 2.5 * count, radius + 2.5 * count)
        painter.setPen(
            pen(
                HIGHLIGHT if fighter.role in ("leader", "champion") else "white",
                2.2 if fighter.role == "leader" else 1.2,
            )
        )
        painter.setBrush(QColor(GANG_COLOURS[fighter.side]))
        if fighter.status in ("prone", "injured"):
            painter.drawRoundedRect(QRectF(-radius * 1.2, -radius * 0.75, radius * 2.4, radius * 1.5), 3, 3)
        else:
            painter.drawEllipse(QPointF(), radius, radius)
        font = painter.font()
        font.setBold(True)
        font.setPixelSize(round(radius * 1.2))
        painter.setFont(font)
        painter.setPen(QColor("white"))
        box = QRectF(-2 * radius, -radius, 4 * radius, 2 * radius)
        mark = {"injured": "+", "broken": "!"}.get(fighter.status, "")
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, token_text(battle, index) + mark)
        painter.restore()

    def _is_spared(self, fighter: Fighter) -> bool:
        return fighter.side is not None and rounds.is_exempt(self._board, self._battle, fighter)

    def _draw_selection(self, painter: QPainter) -> None:
        thing = self.selected
        if not isinstance(thing, BoardItem) or self.lag:
            return
        at, record = self.pixel_of(thing), self._record(thing)
        if isinstance(record, Fighter) and not in_play(record):
            return
        radius = self._token_radius + 6 if isinstance(record, Fighter) else self.reach(thing)
        painter.setBrush(NO_BRUSH)
        for ink, width in (("black", 3.5), ("white", 2)):
            painter.setPen(pen(ink, width))
            painter.drawEllipse(at, radius, radius)
        if self.carried_to is not None:
            self._draw_drag(painter, thing, at, self.carried_to)
        elif isinstance(record, Fighter):
            tag(painter, at - QPointF(0, radius + 13), record.name)

    def _draw_drag(self, painter: QPainter, thing: BoardItem, start: QPointF, end: QPointF) -> None:
        try:
            point, text = self._foreseen(thing, self.inches_at(end))
            end, fill = self.pixel_at(point), "#e0202020"
        except InputError as error:
            text, fill = error.cause.partition(", and")[0], DANGER
        painter.setPen(pen("white", 2, dashed=True))
        painter.drawLine(start, end)
        if thing.kind == "fighter":
            self._draw_token(painter, thing.at, end)
        else:
            painter.setBrush(faded("white", 0.35))
            painter.drawEllipse(end, self.reach(thing), self.reach(thing))
        tag(painter, end - QPointF(0, self._token_radius + 18), text, fill)

    def _foreseen(self, thing: BoardItem, point: Point) -> tuple[Point, str]:
        """Where letting go would put it, and what that would take."""
        subject, start = self._subject, spot(self._record(thing))
        rower = moves.rower_of(self._battle, thing.at + 1) if thing.kind == "debris" else None
        if thing.kind == "fighter" and moves.is_a_row(subject, thing.at, point):
            rower = thing.at
        if rower is not None:
            point = moves.rowed_to(subject, rower, point)
            piece = self._battle.debris[(self._battle.fighters[rower].afloat_on or 0) - 1]
            return point, f"Row {math.dist(spot(piece), point):.1f}″: {self._safety(rower)}"
        if thing.kind == "fighter" and (leap := moves.plan_move(subject, thing.at, point).leap_in):
            return point, f"Leap {leap:.1f}″: {self._safety(thing.at)}"
        return point, f"{math.dist(start, point):.1f}″"

    def _safety(self, index: int) -> str:
        return (
            f"{percent(chance_to_pass(self._subject.rules, 'initiative', self._battle.fighters[index]))} safe"
        )

    def _draw_rulers(self, painter: QPainter) -> None:
        font = painter.font()
        font.setPixelSize(10)
        painter.setFont(font)
        painter.setPen(tone("muted"))
        size = self._board.size
        step = board_art.PLATE_IN * round_step(30 / self.scale / board_art.PLATE_IN)
        corner = self.pixel_at(Point(-size / 2, -size / 2))
        left, top = max(corner.x(), _RULER) - 11, max(corner.y(), _RULER) - 9
        for count in range(1, math.ceil(size / step)):
            along = count * step * self.scale
            if corner.x() + along > _RULER:
                painter.drawText(
                    QRectF(corner.x() + along - 20, top - 8, 40, 16),
                    Qt.AlignmentFlag.AlignCenter,
                    f"{count * step:g}″",
                )
            if corner.y() + along > _RULER:
                painter.drawText(
                    QRectF(left - 12, corner.y() + along - 8, 21, 16),
                    Qt.AlignmentFlag.AlignCenter,
                    f"{count * step:g}″",
                )
