"""The tool that picks a start, a destination and stops."""

import itertools
import math
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from fordwright.model.campaign import Campaign
from fordwright.model.positions import Position
from fordwright.network.graph.planner import LevelStop
from fordwright.network.lookup import snap_stop
from fordwright.ui.canvas.tool import Pointer, Tool
from fordwright.ui.routes.overlay import ALERT, PIN_PIXELS, RouteOverlay, pins
from fordwright.ui.routes.planner import Planner, Stops, exists
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import flat_button, holding, row

_SNAP_UNITS = 0.35
_SNAP_REACHES = 2


class RouteTool(Tool):
    id = "route"
    title = "Route"
    icon = "map-marker-path"
    shortcut = "T"
    order = 60
    panel = "route"

    def __init__(self, window: Window, planner: Planner, overlay: RouteOverlay) -> None:
        self._overlay = overlay
        self._window = window
        self._planner = planner
        self._dragged: int | None = None
        self._before_drag = Stops()
        self._aim: Position | None = None
        self._earlier: list[Stops] = []
        self._earlier_on: Campaign | None = None

    def hint(self) -> str:
        stops = self._planner.stops
        if stops.start is None:
            return "Click where the party starts, or type it in the panel."
        if self._planner.course:
            return "Click to start another route, or drag a pin to change this one."
        if not stops.goals:
            return "Click the destination."
        return "Click adds a stop, and Shift+click goes further. Drag a pin, or right-click to remove it."

    def options(self) -> QWidget:
        clear = flat_button("Clear the route", "close", "Forget the stops, and pick a new start")
        clear.clicked.connect(self._planner.clear)
        return holding(row(clear, None))

    def activate(self) -> None:
        self._overlay.compare(True)
        self._window.panels.bring_up(self.panel)
        self._planner.warm_up()  # Last, as it would slow the making of the panel.

    def deactivate(self) -> None:
        self._dragged = self._aim = None
        self._overlay.compare(False)

    def press(self, pointer: Pointer) -> None:
        self._before_drag = self._planner.stops
        self._dragged = self._pin_under(pointer)
        if self._dragged is None:
            self.pick(pointer)
        elif self._dragged == 0 and self._planner.fixed_spot is not None and not self._planner.course:
            self._dragged = None
            self._refuse("A route starts where the party is. In Play, K puts its token somewhere else.")

    def pick(self, pointer: Pointer) -> None:
        position = self._snapped(pointer)
        if position is None:
            off = "Click a hex on the map." if self._window.document.map.grid else "Click a place or a way."
            self._refuse(f"Nobody can stand there. {off}")
            return
        stops = self._planner.stops
        if self._planner.course:
            stops = Stops(stops.start if self._planner.token else None)
        if position in (stops.start, *stops.goals[-1:]) and not self._planner.course:
            self._refuse("The route already has a pin there. Drag it, or click somewhere else.")
            return
        self._change(self._with_stop(stops, position, at_end=pointer.shift))
        self._window.panels.bring_up(self.panel)

    def double_click(self, pointer: Pointer) -> None:
        """Do nothing, since the first click has placed the stop."""

    def take_back_click(self) -> None:
        if self._earlier[-1:] == [self._before_drag]:
            self.undo()

    def move(self, pointer: Pointer) -> None:
        position = self._snapped(pointer)
        over_pin = self._dragged is not None or self._pin_under(pointer) is not None
        self._aim = None if over_pin else position
        self._window.canvas.setCursor(Qt.CursorShape.SizeAllCursor if over_pin else self.cursor)
        if self._dragged is not None and position is not None:
            moved = self._with_pin(self._dragged, position)
            if moved != self._planner.stops:
                self._planner.set_stops(moved)
                self._dragged = min(self._dragged, len(moved.goals))

    def release(self, pointer: Pointer) -> None:
        if self._dragged is not None and self._planner.stops != self._before_drag:
            self._remember(self._before_drag)
        elif self._dragged is not None and self._planner.course:
            self.pick(pointer)
        self._dragged = None

    def right_click(self, pointer: Pointer) -> None:
        if (pin := self._pin_under(pointer)) is not None:
            self._change(self._with_pin(pin, None))

    def leave(self) -> None:
        self._aim = None

    def key(self, event: QKeyEvent) -> bool:
        return event.key() == Qt.Key.Key_Backspace and self.undo()

    def undo(self) -> bool:
        """Takes back the stops picked since the map last changed."""
        if not self._earlier or self._earlier_on is not self._window.document.campaign:
            return False
        self._planner.set_stops(self._earlier.pop())
        return True

    def cancel(self) -> bool:
        if self._dragged is None:
            return False
        self._dragged = None
        self._planner.set_stops(self._before_drag)
        return True

    def paint(self, painter: QPainter) -> None:
        map = self._window.document.map
        if self._aim is not None and self._planner.course is None and exists(map, self._aim):
            painter.setPen(QPen(ALERT, 2))
            painter.drawEllipse(self._window.canvas.to_screen(map.locate(self._aim)), 8, 8)

    def _refuse(self, reason: str) -> None:
        stops = self._planner.stops
        self._window.status.refuse(reason, holds=lambda: self._planner.stops == stops)

    def _change(self, stops: Stops) -> None:
        self._remember(self._planner.stops)
        self._planner.set_stops(stops)

    def _remember(self, stops: Stops) -> None:
        committed = self._window.document.campaign
        self._earlier = [*self._earlier, stops] if self._earlier_on is committed else [stops]
        self._earlier_on = committed

    def _snapped(self, pointer: Pointer) -> Position | None:
        radius = max(_SNAP_UNITS, pointer.reach * _SNAP_REACHES)
        return snap_stop(self._window.document.map, pointer.point, radius)

    def _pin_under(self, pointer: Pointer) -> int | None:
        """Return the index of the pin under the pointer, where 0 is the start."""
        for index, point in reversed(pins(self._window.document.map, self._planner).items()):
            foot = self._window.canvas.to_screen(point)
            for spot in (foot, self._overlay.pin_head(point)):
                if math.hypot(spot.x() - pointer.screen.x(), spot.y() - pointer.screen.y()) <= PIN_PIXELS + 2:
                    return index
        return None

    def _with_pin(self, index: int, position: Position | None) -> Stops:
        stops = self._planner.stops
        if self._planner.course and self._planner.token:
            return Stops(goals=() if position is None else (position,))
        if index == 0:
            return replace(stops, start=position)
        moved = () if position is None else (position,)
        return replace(stops, goals=(*stops.goals[: index - 1], *moved, *stops.goals[index:]))

    def _with_stop(self, stops: Stops, position: Position, *, at_end: bool) -> Stops:
        """A stop on the way goes into the leg that it lengthens least."""
        if stops.start is None:
            return replace(stops, start=position)
        index = len(stops.goals)
        here = [it for it in (stops.start, *stops.goals) if not isinstance(it, LevelStop)]
        if stops.goals and not at_end and len(here) > len(stops.goals):
            locate = self._window.document.map.locate
            new = locate(position)
            legs = itertools.pairwise(map(locate, here))
            detours = [math.dist(a, new) + math.dist(new, b) - math.dist(a, b) for a, b in legs]
            index = detours.index(min(detours))
        return replace(stops, goals=(*stops.goals[:index], position, *stops.goals[index:]))
