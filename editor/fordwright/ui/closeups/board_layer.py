"""The toll bridge's fighters, debris and barricades on the plan, where an inch of the board is a square."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import MoveFighter, PlaceBarricade, PlaceDebris, Row
from fordwright.model.closeups import SIDES, Battle, BoardPiece, Fighter
from fordwright.play.closeups.toll_bridge import moves
from fordwright.play.closeups.toll_bridge.board import DEBRIS_RADIUS, Board, outward, rotated, spot
from fordwright.play.closeups.toll_bridge.fighters import chance_to_pass, gang_name, in_play
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.views.number_formats import percent
from fordwright.render.crossings.table.scene import GANG_COLOURS, BoardItem, CrossingScene, with_battle
from fordwright.render.crossings.table.tags import DANGER, NO_BRUSH, pen, tag, tape, with_opacity
from fordwright.rules.dimensions import FEET_IN_BOARD_INCH
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.workspace.layer import Drag, ViewLayer, progress
from fordwright.ui.workspace.state import OpenCrossing
from fordwright.ui.workspace.view import CrossingView

_TURN_MS = 1100


def feet_of_inches(point: Point) -> QPointF:
    return QPointF(*point) * FEET_IN_BOARD_INCH


def _inches(feet: QPointF) -> Point:
    return Point(feet.x() / FEET_IN_BOARD_INCH, feet.y() / FEET_IN_BOARD_INCH)


class BoardLayer(ViewLayer):
    def __init__(self, state: OpenCrossing, controller: CloseUpController) -> None:
        super().__init__(state)
        self._controller = controller
        self._battle: Battle = battle_of(state.subject)
        self._swing = 0
        self.offer_results: Callable[[QMenu], None] = lambda _: None
        """Fills the menu of a right click on a fighter."""
        self.turning = self.animation(_TURN_MS, QEasingCurve.Type.InOutSine)
        state.changed.connect(self._follow)

    @property
    def picked_fighter(self) -> int | None:
        thing = self.state.selected
        return thing.at if isinstance(thing, BoardItem) and thing.kind == "fighter" else None

    @property
    def lag(self) -> float:
        """How many degrees the bridge as drawn is short of where it has turned to."""
        return self._swing * (1 - progress(self.turning))

    def things(self, view: CrossingView) -> Sequence[Hashable]:
        return self._items() if view.is_plan and not self.state.designing else ()

    def spot_of(self, view: CrossingView, thing: Any) -> QPointF:
        return feet_of_inches(spot(self._record(thing)))

    def thing_at(self, view: CrossingView, feet: QPointF) -> Hashable:
        """Find the piece under the pointer. A fighter is picked before the debris that they stand on."""
        for thing in reversed(self.things(view)):
            if isinstance(thing, BoardItem) and thing.kind == "fighter":
                miss = math.dist(_inches(feet), spot(self._record(thing))) * FEET_IN_BOARD_INCH * view.scale
                if miss < super().reach(view, thing) - 2:
                    return thing
        return super().thing_at(view, feet)

    def reach(self, view: CrossingView, thing: Any) -> float:
        record = self._record(thing)
        if isinstance(record, Fighter):
            return super().reach(view, thing) if in_play(record) and not record.afloat_on else -1
        return DEBRIS_RADIUS * FEET_IN_BOARD_INCH * view.scale + 3

    def posed(self, scene: CrossingScene) -> CrossingScene:
        if self.lag and scene.board:
            return with_battle(scene, scene.board, self._battle, self.lag)
        if self.drag and (piece := scene.piece(self.drag.thing)):
            at = feet_of_inches(self._foreseen(self.drag)[0])
            return scene.with_piece(replace(piece, x=at.x(), y=at.y()))
        return scene

    def draw(self, view: CrossingView, painter: QPainter) -> None:
        board, thing = self.state.scene.board, self.state.selected
        if not (board and view.is_plan):
            return
        self._draw_names(view, painter, board)
        painter.setPen(pen("white", 2))
        if isinstance(thing, BoardItem) and thing.kind == "debris":
            painter.setBrush(NO_BRUSH)
            painter.drawEllipse(view.pixel_of(thing), self.reach(view, thing), self.reach(view, thing))
        if drag := self.drag:
            point, text, allowed = self._foreseen(drag)
            end = view.pixel_at(feet_of_inches(point))
            if drag.thing.kind == "debris":
                painter.setBrush(with_opacity("white", 0.35))
                painter.drawEllipse(end, self.reach(view, drag.thing), self.reach(view, drag.thing))
            tape(painter, view.pixel_at(drag.start), end, text, "#e0202020" if allowed else DANGER)

    def drop(self, drag: Drag) -> None:
        thing, point, run = drag.thing, _inches(drag.end), self._controller.run
        if self._battle.result:
            self.state.window.status.refuse("The battle is over.")
        elif (rower := self._rower(thing, point)) is not None and not drag.shift:
            run("Row", Row(index=rower, toward=point))
        elif thing.kind == "fighter":
            run("Move a fighter", MoveFighter(index=thing.at, point=point, by_fiat=drag.shift))
        elif thing.kind == "barricade":
            run("Move a barricade", PlaceBarricade(thing.at, point))
        else:
            run("Move debris", PlaceDebris(thing.at + 1, point))

    def offer(self, menu: QMenu, view: CrossingView, thing: Any, feet: QPointF) -> None:
        if self.picked_fighter is not None:
            self.offer_results(menu)

    def _follow(self) -> None:
        before, self._battle = self._battle.turned, battle_of(self.state.subject)
        if isinstance(self.state.selected, BoardItem) and self.state.selected not in self._items():
            self.state.selected = None
        if swing := (self._battle.turned - before + 180) % 360 - 180:
            self._swing = swing
            self.turning.stop()
            self.turning.start()

    def _items(self) -> list[BoardItem]:
        battle = self._battle
        return [
            *(BoardItem("fighter", index) for index in range(len(battle.fighters))),
            *(BoardItem("debris", index) for index in range(len(battle.debris))),
            *(BoardItem("barricade", index) for index in range(len(battle.barricades))),
        ]

    def _record(self, thing: BoardItem) -> Fighter | BoardPiece:
        if thing.kind == "fighter":
            return self._battle.fighters[thing.at]
        return (self._battle.debris if thing.kind == "debris" else self._battle.barricades)[thing.at]

    def _draw_names(self, view: CrossingView, painter: QPainter, board: Board) -> None:
        for side in SIDES:
            corner = Point(outward(side) * (board.size + board.river) / 4, -board.size / 2)
            at = view.pixel_at(feet_of_inches(corner))
            tag(
                painter,
                QPointF(at.x(), max(at.y(), 0) + 16),
                gang_name(self._battle, side),
                GANG_COLOURS[side],
            )
        on_circle = feet_of_inches(rotated(Point(0, board.hold_radius), 110))
        tag(painter, view.pixel_at(on_circle), f"{board.hold_radius:g}″")

    def _rower(self, thing: BoardItem, point: Point) -> int | None:
        if thing.kind == "fighter":
            return thing.at if moves.is_a_row(self.state.subject, thing.at, point) else None
        return moves.rower_of(self._battle, thing.at + 1) if thing.kind == "debris" else None

    def _foreseen(self, drag: Drag) -> tuple[Point, str, bool]:
        """Where letting go would put it, what that would take, and whether it can be done."""
        subject, thing, point = self.state.subject, drag.thing, _inches(drag.end)
        try:
            if (rower := self._rower(thing, point)) is not None:
                end = moves.rowed_to(subject, rower, point)
                piece = self._battle.debris[(self._battle.fighters[rower].afloat_on or 0) - 1]
                return end, f"Row {math.dist(spot(piece), end):.1f}″: {self._safety(rower)}", True
            if thing.kind == "fighter" and (leap := moves.plan_move(subject, thing.at, point).leap_in):
                return point, f"Leap {leap:.1f}″: {self._safety(thing.at)}", True
        except InputError as error:
            return point, error.cause.partition(", and")[0], False
        return point, f"{math.dist(_inches(drag.start), point):.1f}″", True

    def _safety(self, index: int) -> str:
        chance = chance_to_pass(self.state.subject.rules, "initiative", self._battle.fighters[index])
        return f"{percent(chance)} safe"
