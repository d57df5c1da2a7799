"""A drawbridge's vehicles on the picture, with their jumps and the distances along the road."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from fordwright.model.closeup_commands import SetVehicle
from fordwright.model.closeups import SIDES, Leap, Side, Vehicle
from fordwright.model.features import Place
from fordwright.model.positions import AtPlace
from fordwright.network.titles import title_of
from fordwright.play.closeups.drawbridge.driving import length_of, run_of
from fordwright.play.closeups.drawbridge.forecast import forecast
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.drawbridge.traffic import expected, placed, traffic_of
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.render.crossings.elevation.frame import leaf_ends
from fordwright.render.crossings.table.poses import RoadShape
from fordwright.render.crossings.table.scene import CrossingScene, with_traffic
from fordwright.render.crossings.table.tags import (
    DANGER,
    NO_BRUSH,
    SAFE,
    measure_line,
    pen,
    tag,
    with_opacity,
)
from fordwright.render.crossings.table.traffic import RoadAxis, VehicleKey
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.workspace.layer import Drag, ViewLayer, progress
from fordwright.ui.workspace.state import OpenCrossing
from fordwright.ui.workspace.view import CrossingView

_SECOND_MS = 800
_MARKS_FT = (30, 60, 120, 240, 480, 960, 1920)
_DISTANCE_STEP_FT = 2.5
_FINE_FT = 24
"""Nearer than this, a vehicle is placed to the half step."""
_INK = "#1d2024"


class RoadLayer(ViewLayer):
    def __init__(self, state: OpenCrossing, controller: CloseUpController) -> None:
        super().__init__(state)
        self._controller = controller
        self._traffic = self._before = traffic_of(state.subject)
        self.motion = self.animation(_SECOND_MS)
        state.changed.connect(self._follow)

    @property
    def road(self) -> RoadAxis:
        return RoadAxis(
            self.state.scene.layout, Machinery.of(self.state.subject), self._before, self._traffic
        )

    def things(self, view: CrossingView) -> Sequence[Hashable]:
        return [piece.key for piece in self.state.scene.pieces if isinstance(piece.key, VehicleKey)]

    def posed(self, scene: CrossingScene) -> CrossingScene:
        if self.drag and (piece := scene.piece(self.drag.thing)):
            vehicle, side, distance = self._carried(self.drag)
            name = f"{vehicle.name}, {abs(distance):g} ft {'away' if distance >= 0 else 'on'}"
            moved = replace(piece, name=name, x=self.drag.end.x(), height=None, under=False)
            return scene.with_piece(replace(moved, facing=-outward(side) * self.road.sign))
        share = progress(self.motion)
        return with_traffic(scene, self.road, share) if share < 1 and not self.state.designing else scene

    def drop(self, drag: Drag) -> None:
        self._controller.run("Change a vehicle", SetVehicle(drag.thing.at, placed(*self._carried(drag))))

    def draw(self, view: CrossingView, painter: QPainter) -> None:
        if self.state.designing:
            return
        self._draw_marks(view, painter)
        if not view.is_plan:
            self._draw_arcs(view, painter)
            if progress(self.motion) == 1:
                self._draw_gap(view, painter)

    def _follow(self) -> None:
        old, self._traffic = self._traffic, traffic_of(self.state.subject)
        if self._traffic != old:
            self.motion.stop()
            self._before = self._traffic
            if self._traffic.turn == old.turn + 1 and len(self._traffic.vehicles) == len(old.vehicles):
                self._before = old
                self.motion.start()

    def _carried(self, drag: Drag) -> tuple[Vehicle, Side, float]:
        """Return a dragged vehicle with its new side and distance. On the bridge it keeps its heading."""
        road, vehicle = self.road, self._traffic.vehicles[drag.thing.at]
        half = road.machinery.span_ft / 2
        offset = road.along_at(drag.end.x()) - half
        side = vehicle.side if abs(offset) <= half else SIDES[offset > 0]
        distance = offset * outward(side) - half - length_of(road.machinery.rules, vehicle) / 2
        step = _DISTANCE_STEP_FT * (1 if distance < _FINE_FT else 2)
        return vehicle, side, round(distance / step) * step + 0.0

    def _pixel(self, view: CrossingView, along_ft: float, down_ft: float = 0) -> QPointF:
        """Return the pixel of a point so far below the road. On the plan it is at the road's edge."""
        deck = self.state.scene.layout.deck
        return view.pixel_at(
            QPointF(self.road.x_at(along_ft), deck.edge if view.is_plan else down_ft - deck.height)
        )

    def _draw_marks(self, view: CrossingView, painter: QPainter) -> None:
        machinery = self.road.machinery
        for side in SIDES:
            last = math.inf
            for feet in _MARKS_FT:
                at = self._pixel(view, machinery.span_ft * (side == "right") + outward(side) * feet)
                if abs(at.x() - last) > 54:
                    last = at.x()
                    painter.setPen(pen(_INK))
                    painter.drawLine(at + QPointF(0, 4), at + QPointF(0, 16))
                    tag(painter, at + QPointF(0, 24), f"{feet} ft", with_opacity("white", 0.7), _INK)
            if name := "Wrong end" if machinery.is_wrong_end(side) else self._hinge_name():
                x = view.width() * (0.5 + outward(side) * self.road.sign * 0.36)
                tag(painter, QPointF(x, view.height() - 14), name)
        if (booth := self.state.subject.trait("booth")) != "beside":
            tag(painter, QPointF(view.width(), 16), f"The booth is {booth}")

    def _hinge_name(self) -> str:
        subject = self.state.subject
        if self.road.machinery.bridge.type != "single":
            return ""
        toward = subject.trait("hinged_toward")
        place = subject.map.find(Place, toward.id) if isinstance(toward, AtPlace) else None
        return f"Hinge end, toward {title_of(subject.map, place)}" if place else "Hinge end"

    def _draw_gap(self, view: CrossingView, painter: QPainter) -> None:
        machinery = self.road.machinery
        shape = RoadShape(machinery, machinery.angle(self._traffic))
        gap, height = machinery.opening(shape.angle)
        if shape.angle:
            left, right = (self._pixel(view, shape.tip(side).x()) for side in SIDES)
            words = (f"gap {gap:g} ft" if gap else "", f"{height:g} ft up" if height else "")
            measure_line(painter, left.x(), right.x(), left.y() + 11, ", ".join(filter(None, words)), _INK)

    def _draw_arcs(self, view: CrossingView, painter: QPainter) -> None:
        """Every jump that has been made, and the one that the picked vehicle is heading for."""
        road = self.road
        for index, vehicle in enumerate(self._traffic.vehicles):
            leap, made = run_of(vehicle).leap, run_of(vehicle).fate is not None
            picked = self.state.selected == VehicleKey(index)
            if picked and not made:
                leap = forecast(road.machinery, expected(road.machinery, self._traffic), vehicle)[0].leap
            if not leap:
                continue
            ink = SAFE if leap.jump_ft >= leap.gap_ft else DANGER
            if picked and leap.angle != road.machinery.angle(self._traffic):
                self._draw_ghost(view, painter, leap)
            arc = self._evenly(view, road.poses.arc(vehicle.side, leap))
            painter.setBrush(NO_BRUSH)
            painter.setPen(pen(QColor(ink).lighter(115), 2.5 if picked else 1.2, dashed=not made))
            painter.drawPolyline(QPolygonF(arc))
            if picked and leap.gap_ft:
                verb = "Jumped" if made else "Will jump"
                text = f"{verb} {leap.jump_ft:g} ft: gap {leap.gap_ft:g} ft at {leap.angle:g}°"
                tag(painter, QPointF(view.width() / 2, 16), text, ink)

    def _evenly(self, view: CrossingView, arc: list[QPointF]) -> list[QPointF]:
        """Convert an arc to pixels, without the kink where the road begins to be foreshortened."""
        start, end = (self._pixel(view, point.x()).x() for point in (arc[0], arc[-1]))
        stretch = (end - start) / (arc[-1].x() - arc[0].x() or 1)
        return [
            QPointF(start + (it.x() - arc[0].x()) * stretch, self._pixel(view, 0, it.y()).y()) for it in arc
        ]

    def _draw_ghost(self, view: CrossingView, painter: QPainter, leap: Leap) -> None:
        """The leaves as they stand at the moment of a jump."""
        leaves = self.road.leaves(1, leap.angle)
        painter.setPen(pen(with_opacity("#b5482e", 0.35), 1.3 * view.scale))
        for start, end in leaf_ends(leaves, self.road.layout.deck.height) if leaves else ():
            painter.drawLine(*(view.pixel_at(QPointF(x, 0.7 - height)) for x, height in (start, end)))
