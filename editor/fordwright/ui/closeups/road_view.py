"""A drawbridge from the side, with vehicles that can be dragged along the road."""

import math
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from fordwright.model.closeups import SIDES, Side
from fordwright.model.features import Place
from fordwright.model.positions import AtPlace
from fordwright.network.titles import title_of
from fordwright.play.closeups.drawbridge.driving import is_wrecked, length_of, run_of
from fordwright.play.closeups.drawbridge.forecast import forecast
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.drawbridge.traffic import expected, traffic_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.ui.closeups import road_art
from fordwright.ui.closeups.page import animation, progress
from fordwright.ui.closeups.poses import Pose, Poses
from fordwright.ui.closeups.road_art import WATER_FT, Deck, hairline
from fordwright.ui.closeups.stage import Stage
from fordwright.ui.closeups.strokes import (
    DANGER,
    HIGHLIGHT,
    NO_BRUSH,
    SAFE,
    caption,
    clear_spot,
    measure_line,
    shade,
    tag,
)

VEHICLE_INKS = ("#e5b422", "#2f7fd0", "#3aa76d", "#c457b5", "#e8752a", "#8d97a3")

_SECOND_MS = 800
_NEAR_FT = 24
"""So much of each approach is to scale. Beyond it the road is foreshortened."""

_HALF_WAY_FT = 240
"""So much more of it takes up half of the room that is left."""

_FAR_SHARE = 0.2
"""Of the width, for each foreshortened approach."""

_MARKS_FT = (30, 60, 120, 240, 480, 960, 1920)
_DISTANCE_STEP_FT = 2.5


class RoadView(Stage):
    """Its things are indexes into the traffic's vehicles."""

    def __init__(self, subject: CloseUpSubject) -> None:
        super().__init__()
        self._subject, self._machinery = subject, Machinery.of(subject)
        self._traffic = self._before = traffic_of(subject)
        self.motion = animation(self, _SECOND_MS)
        self.setMinimumSize(560, 220)
        self.setAccessibleName("Side view of the drawbridge")

    def show_subject(self, subject: CloseUpSubject) -> None:
        old, new = self._traffic, traffic_of(subject)
        self._subject, self._machinery, self._traffic = subject, Machinery.of(subject), new
        if new != old:
            self.motion.stop()
            self._before = new
            if new.turn == old.turn + 1 and len(new.vehicles) == len(old.vehicles):
                self._before = old
                self.motion.start()
        self.refresh()

    @property
    def scale(self) -> float:
        """Pixels to the foot, on and near the bridge."""
        machinery = self._machinery
        tallest = (
            machinery.number("D10.highest_ft") + 10
            if machinery.bridge.type == "lift"
            else machinery.opening(60).height_ft
        )
        wide = self.width() * (1 - 2 * _FAR_SHARE) / (machinery.span_ft + 2 * _NEAR_FT)
        deep = (self.height() - self._road_y) / (WATER_FT + 4)
        return max(0.01, min(wide, deep, (self._road_y - 30) / (tallest + 14)))

    def pixel_at(self, feet: QPointF) -> QPointF:
        half, offset = self._machinery.span_ft / 2, feet.x() - self._machinery.span_ft / 2
        near, beyond = min(abs(offset), half + _NEAR_FT), max(0, abs(offset) - half - _NEAR_FT)
        pixels = near * self.scale + self._room * beyond / (beyond + _HALF_WAY_FT)
        return QPointF(self.width() / 2 + math.copysign(pixels, offset), self._road_y + feet.y() * self.scale)

    def place_at(self, pixel: QPointF, index: int) -> tuple[Side, float]:
        """The side and distance of a vehicle with its middle there. On the bridge it keeps its heading."""
        vehicle, half = self._traffic.vehicles[index], self._machinery.span_ft / 2
        offset = pixel.x() - self.width() / 2
        near = min(abs(offset) / self.scale, half + _NEAR_FT)
        share = min((abs(offset) - near * self.scale) / self._room, 0.97)
        out = near + share * _HALF_WAY_FT / (1 - share)
        side = vehicle.side if out <= half else SIDES[offset > 0]
        distance = (
            math.copysign(out, offset) * outward(side) - half - length_of(self._subject.rules, vehicle) / 2
        )
        step = _DISTANCE_STEP_FT * (1 if distance < _NEAR_FT else 2)
        return side, round(distance / step) * step + 0.0

    def things(self) -> Sequence[Hashable]:
        return range(len(self._traffic.vehicles))

    def pixel_of(self, thing: Hashable) -> QPointF:
        assert isinstance(thing, int)
        return self.pixel_at(self._poses.pose(thing, 1).at - QPointF(0, 2.5))

    def reach(self, thing: Hashable) -> float:
        assert isinstance(thing, int)
        return max(22, length_of(self._subject.rules, self._traffic.vehicles[thing]) * self.scale / 2)

    def draw(self, painter: QPainter) -> None:
        machinery, share = self._machinery, progress(self.motion)
        # Within a turn the vehicles move first and the bridge last.
        opened = max(0, share - 0.6) / 0.4
        deck = Deck(
            machinery, machinery.angle(self._before) * (1 - opened) + machinery.angle(self._traffic) * opened
        )
        painter.save()
        to_scale = QTransform.fromTranslate(self.pixel_at(QPointF()).x(), self._road_y).scale(
            self.scale, self.scale
        )
        painter.setTransform(to_scale, combine=True)
        road_art.paint_land(
            painter,
            to_scale.inverted()[0].mapRect(QRectF(self.rect())),
            machinery.span_ft,
            self._subject.over,
        )
        self._draw_works(painter, deck)
        painter.restore()
        self._draw_marks(painter)
        taken: list[QRectF] = []
        self._draw_arcs(painter, taken)
        order = sorted(range(len(self._traffic.vehicles)), key=lambda index: index == self.selected)
        for index, (at, text) in [
            (index, self._draw_vehicle(painter, index, share, taken)) for index in order
        ]:
            tag(painter, at, text, "#303030", HIGHLIGHT if index == self.selected else "white")
        if share == 1:
            self._draw_gap(painter, deck)

    @property
    def _poses(self) -> Poses:
        return Poses(self._machinery, self._before, self._traffic)

    @property
    def _road_y(self) -> float:
        return self.height() * 0.7

    @property
    def _room(self) -> float:
        """Pixels for each foreshortened approach."""
        return max(1, self.width() / 2 - (self._machinery.span_ft / 2 + _NEAR_FT) * self.scale - 24)

    def _draw_works(self, painter: QPainter, deck: Deck) -> None:
        machinery = self._machinery
        if self._subject.trait("booth") == "beside":
            road_art.paint_booth(painter, QPointF(machinery.span_ft + 16, 0))
        if not self._subject.crossing.destroyed:
            road_art.paint_bridge(painter, deck)
        for side in SIDES if machinery.attended else ():
            shown = self._traffic if progress(self.motion) > 0.5 else self._before
            whole = machinery.barricade_points(shown, side) > 0
            road_art.paint_barricade(
                painter, deck.foot(side), side, down=machinery.barricades_down(shown), whole=whole
            )

    def _draw_marks(self, painter: QPainter) -> None:
        ink, machinery = shade("#2a2118", "#ddd6c8"), self._machinery
        for side in SIDES:
            last = math.inf
            for feet in _MARKS_FT:
                at = self.pixel_at(QPointF(machinery.span_ft * (side == "right") + outward(side) * feet, 0))
                if abs(at.x() - last) > 46:
                    last = at.x()
                    painter.setPen(hairline(ink))
                    painter.drawLine(at + QPointF(0, 6), at + QPointF(0, 14))
                    caption(painter, at + QPointF(0, 24), f"{feet} ft", ink)
            name = "Wrong end" if machinery.is_wrong_end(side) else self._hinge_name()
            caption(
                painter,
                QPointF(self.width() / 2 + outward(side) * self.width() * 0.36, self.height() - 14),
                name,
                ink,
            )
        if (booth := self._subject.trait("booth")) != "beside":
            tag(painter, QPointF(self.width(), 16), f"The booth is {booth}")

    def _hinge_name(self) -> str:
        if self._machinery.bridge.type != "single":
            return ""
        toward = self._subject.trait("hinged_toward")
        place = self._subject.map.find(Place, toward.id) if isinstance(toward, AtPlace) else None
        return f"Hinge end, toward {title_of(self._subject.map, place)}" if place else "Hinge end"

    def _draw_gap(self, painter: QPainter, deck: Deck) -> None:
        gap, height = self._machinery.opening(deck.angle)
        if deck.angle:
            left, right = (self.pixel_at(deck.tip(side)).x() for side in SIDES)
            text = ", ".join(
                filter(None, (f"gap {gap:g} ft" if gap else "", f"{height:g} ft up" if height else ""))
            )
            measure_line(painter, left, right, self._road_y + 11, text, shade("#1d2024", "#f0f0f0"))

    def _draw_arcs(self, painter: QPainter, taken: list[QRectF]) -> None:
        """Every jump that has been made, and the one that the picked vehicle is heading for."""
        for index, vehicle in enumerate(self._traffic.vehicles):
            leap, made = run_of(vehicle).leap, run_of(vehicle).fate is not None
            if index == self.selected and not made:
                leap = forecast(self._machinery, expected(self._machinery, self._traffic), vehicle)[0].leap
            if not leap:
                continue
            ink = SAFE if leap.jump_ft >= leap.gap_ft else DANGER
            if index == self.selected and leap.angle != self._machinery.angle(self._traffic):
                self._draw_ghost(painter, Deck(self._machinery, leap.angle))
            arc = self._evenly(self._poses.arc(vehicle.side, leap))
            painter.setBrush(NO_BRUSH)
            painter.setPen(
                hairline(QColor(ink).lighter(115), 2.5 if index == self.selected else 1.2, dashed=not made)
            )
            painter.drawPolyline(QPolygonF(arc))
            if index == self.selected and leap.gap_ft:
                verb = "Jumped" if made else "Will jump"
                text = f"{verb} {leap.jump_ft:g} ft: gap {leap.gap_ft:g} ft at {leap.angle:g}°"
                top = min(arc, key=QPointF.y)
                tag(
                    painter,
                    clear_spot(painter, QPointF(top.x(), max(top.y() - 18, 14)), text, taken),
                    text,
                    ink,
                )

    def _evenly(self, arc: list[QPointF]) -> list[QPointF]:
        """In pixels, without the kink where the road begins to be foreshortened."""
        start, end = self.pixel_at(arc[0]).x(), self.pixel_at(arc[-1]).x()
        stretch = (end - start) / (arc[-1].x() - arc[0].x() or 1)
        return [
            QPointF(start + (point.x() - arc[0].x()) * stretch, self.pixel_at(point).y()) for point in arc
        ]

    def _draw_ghost(self, painter: QPainter, deck: Deck) -> None:
        """The bridge as it stands at the moment of a jump."""
        painter.save()
        painter.translate(self.pixel_at(QPointF()))
        painter.scale(self.scale, self.scale)
        painter.setOpacity(0.22)
        road_art.paint_bridge(painter, deck)
        painter.restore()

    def _draw_vehicle(
        self, painter: QPainter, index: int, share: float, taken: list[QRectF]
    ) -> tuple[QPointF, str]:
        """Returns its label, which goes over all the vehicles."""
        vehicle, pose, picked = (
            self._traffic.vehicles[index],
            self._poses.pose(index, share),
            index == self.selected,
        )
        at, side, run = self.pixel_at(pose.at), vehicle.side, run_of(vehicle)
        text = f"{vehicle.name}, {run.speed_mph:g} mph" if not is_wrecked(run) else vehicle.name
        if picked and self.carried_to is not None:
            side, distance = self.place_at(self.carried_to, index)
            at, pose = QPointF(self.carried_to.x(), self._road_y), Pose(pose.at)
            text = f"{vehicle.name}, {abs(distance):g} ft {'away' if distance >= 0 else 'on'}"
        far = max(0, abs(at.x() - self.width() / 2) - (self.width() / 2 - 24 - self._room)) / self._room
        size = max(self.scale, 1.6) * (1 - 0.7 * min(far, 1) ** 0.6)
        painter.save()
        painter.translate(at)
        painter.scale(-outward(side) * size, size)
        painter.rotate(pose.pitch)
        ink = VEHICLE_INKS[index % len(VEHICLE_INKS)]
        road_art.paint_vehicle(
            painter, vehicle.size, length_of(self._subject.rules, vehicle), ink, hovercraft=vehicle.hovercraft
        )
        painter.restore()
        sunk = pose.at.y() > WATER_FT / 2
        near = (
            QPointF(at.x() + outward(side) * 90, self.height() - 36)
            if sunk
            else at - QPointF(0, 14 + size * (11 if vehicle.size == "truck" else 7))
        )
        label = clear_spot(painter, near, text, taken)
        painter.setPen(hairline(QColor(ink).darker(115), 1.5))
        painter.drawLine(label, at - QPointF(0, size * 4.5))
        return label, text
