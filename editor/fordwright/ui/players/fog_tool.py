"""The fog brush, and laying or lifting the fog as a whole."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QDoubleSpinBox, QMenu, QSpinBox, QWidget

from fordwright.model.features import Crossing, Place, Road
from fordwright.model.fog import FogState
from fordwright.model.map import Map
from fordwright.play import sight
from fordwright.play.journal import record
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.look import icon
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.widgets import offer, pop_up
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import EditingTool
from fordwright.ui.tools.options import Option, Switch, action_button, option_row

_LARGEST = 12
_SIZE_KEYS = {Qt.Key.Key_BracketLeft: -1, Qt.Key.Key_BracketRight: 1}
_CELLS_IN_SIZE_ON_ROUTE_MAP = 2


def add_fog_actions(window: Window) -> None:
    document = window.document

    def toggle() -> None:
        if document.committed.fog:
            document.edit("Take the fog away", sight.remove_fog(document.committed))
            window.status.say("The fog is gone, and players know the whole map. Undo brings it back.")
        else:
            document.edit("Lay fog", sight.start_fog(document.committed))

    window.commands.add(
        Action(
            "fog.use",
            "Use fog",
            toggle,
            "Play",
            69,
            icon="weather-fog",
            checked=lambda: bool(document.committed.fog),
        )
    )


class FogTool(EditingTool):
    id, title, icon, shortcut, order = "fog", "Fog", "weather-fog", "F", 80
    modes = Mode.BOTH

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._state: FogState = "seen"
        self._pointer: Pointer | None = None
        self._stroke: Map | None = None
        self._size = QSpinBox(window, minimum=1, maximum=_LARGEST, prefix="Size ")
        self._sight = QDoubleSpinBox(window, prefix="Sight ")
        self._sight.setKeyboardTracking(False)
        self._size.hide()
        self._sight.hide()
        self._sight.valueChanged.connect(self._set_sight)
        self.document.settled.connect(self._show_sight)

    def hint(self) -> str:
        if self.map.fog is None:
            return (
                "This map has no fog, so players know all of it. Drag to lay fog over all but what you paint."
            )
        return f"Drag to mark country as {self._state}. Shift+drag hides. Right-click a place to reveal it."

    def options(self) -> QWidget:
        states = Switch()
        states.offer(
            (
                Option("seen", "Seen", icon("eye-outline"), "Players see it, a little faded."),
                Option("visited", "Visited", icon("shoe-print"), "Players see it clearly."),
                Option("unknown", "Unknown", icon("eye-off-outline"), "Or hold Shift."),
            ),
            self._state,
        )
        states.chosen.connect(self._use_state)
        self._size.setToolTip("Of the brush ( [ and ] )")
        self._size.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._sight.setToolTip("How far a party sees as it travels")
        row = option_row(states, self._size, self._sight, action_button(self.window.commands["fog.use"]))
        self._size.show()
        self._sight.show()
        self._show_sight()
        return row

    def press(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._paint_cells(self.map, pointer, pointer)

    def move(self, pointer: Pointer) -> None:
        last, self._pointer = self._pointer or pointer, pointer
        if self._stroke is not None:
            self._paint_cells(self._stroke, last, pointer)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        stroke, self._stroke = self._stroke, None
        if stroke is not None:
            in_play = self.window.mode is Mode.PLAY
            self.document.edit("Paint fog", sight.noted_as_play(self.map, stroke) if in_play else stroke)

    def right_click(self, pointer: Pointer) -> None:
        thing = self.finder.thing_at(pointer)
        if isinstance(thing, Place | Road | Crossing):
            pop_up(self.canvas, partial(self._offer_secrecy, thing), at_pointer=True)
        else:
            self.refuse("Right-click a place, a road or a crossing to say whether players know of it.")

    def leave(self) -> None:
        if self._stroke is None:
            self._pointer = None

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, None
        self.document.cancel_preview()
        return stroke is not None

    def key(self, event: QKeyEvent) -> bool:
        step = _SIZE_KEYS.get(Qt.Key(event.key()))
        if step:
            self._size.stepBy(step)
        return step is not None

    def paint(self, painter: QPainter) -> None:
        if self._pointer is None:
            return
        if self.map.grid:
            layout = self.map.layout
            cells = set(layout.within(layout.hex_at(self._pointer.point), self._size.value() - 1))
            marks.rim(painter, self.canvas, marks.rim_of(layout, cells))
        else:
            marks.ring(painter, self._pointer.screen, self._radius() * self.canvas.viewport.pixels_per_unit)

    def _radius(self) -> float:
        if self.map.grid:
            return self._size.value() - 1
        return self._size.value() * _CELLS_IN_SIZE_ON_ROUTE_MAP * sight.fog_for(self.map).grain

    def _paint_cells(self, so_far: Map, start: Pointer, end: Pointer) -> None:
        state = "unknown" if end.shift else self._state
        self._stroke = sight.brush(so_far, (start.point, end.point), self._radius(), state)
        if self._stroke.fog is not so_far.fog:
            self.document.preview(self._stroke)

    def _offer_secrecy(self, thing: Place | Road | Crossing, menu: QMenu) -> None:
        versions = {
            "Shown when in sight": replace(thing, secret=False),
            "Secret": replace(thing, secret=True),
        }
        if isinstance(thing, Place):
            versions = {
                "Shown when in sight": replace(thing, secret=False, rumoured=False),
                "Rumoured through the fog": replace(thing, secret=False, rumoured=True),
                "Secret": replace(thing, secret=True),
            }
        for caption, version in versions.items():
            offer(menu, caption, partial(self._disclose, version), checked=version == thing)

    def _disclose(self, thing: Place | Road | Crossing) -> None:
        edited = self.map.with_item(thing)
        if self.window.mode is Mode.PLAY and edited != self.map:
            edited = record(self.map, edited, self.document.rules, ())
        self.document.edit("Change what players know", edited)

    def _use_state(self, state: FogState) -> None:
        self._state = state
        self.canvas.after_tool()

    def _show_sight(self) -> None:
        if self._sight.isHidden():
            return
        fog, on_hexes = sight.fog_for(self.map), self.map.grid is not None
        self._sight.blockSignals(True)
        self._sight.setDecimals(0 if on_hexes else 1)
        self._sight.setSuffix(
            (" hex" if fog.sight == 1 else " hexes") if on_hexes else f" {self.map.scale.unit}"
        )
        self._sight.setSingleStep(fog.grain * self._unit())
        self._sight.setMaximum(sight.MOST_CELLS_IN_REACH * fog.grain * self._unit())
        self._sight.setValue(fog.sight * self._unit())
        self._sight.setEnabled(self.map.fog is not None)
        self._sight.blockSignals(False)

    def _set_sight(self, value: float) -> None:
        self.document.edit("Change sight", sight.set_sight(self.map, round(value / self._unit(), 6)), "sight")

    def _unit(self) -> float:
        """One map unit, as the sight box counts."""
        return 1 if self.map.grid else self.map.scale.amount
