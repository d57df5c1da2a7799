"""The fog brush, and laying or lifting the fog as a whole."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from fordwright.formats.mapfile.scale import parse_map_units
from fordwright.model.feature_types import type_of
from fordwright.model.features import Feature, Place
from fordwright.model.fog import FogState
from fordwright.model.game import Memory
from fordwright.model.map import Map
from fordwright.play.journal import record
from fordwright.play.views import fog as sight
from fordwright.play.views.link_memory import links_out_of_date
from fordwright.play.views.memory import brought_up_to_date
from fordwright.play.views.recall import held
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.options import Switch, ToolOption, action_button, option_row
from fordwright.ui.tools.stroking import BrushTool
from fordwright.ui.widgets.basic import offer, pop_up
from fordwright.ui.widgets.quantity_box import QuantityBox

_CELLS_IN_SIZE_ON_ROUTE_MAP = 2


def add_fog_actions(window: Window) -> None:
    document = window.document

    def toggle() -> None:
        if document.committed.fog:
            document.edit("Take the fog away", sight.remove_fog(document.campaign, document.level))
            window.status.say("The fog is gone, and players know the whole map. Undo brings it back.")
        else:
            document.edit("Lay fog", sight.start_fog(document.campaign, document.level))

    window.commands.add(
        Action(
            "fog.use",
            "Use fog",
            toggle,
            "Play",
            70,
            icon="weather-fog",
            checked=lambda: bool(document.committed.fog),
        )
    )

    def catch_up() -> None:
        level, links = document.level, {it.id for it in links_out_of_date(document.campaign, document.level)}
        shown = brought_up_to_date(
            document.campaign, lambda it: it.id in links if it.of == "link" else it.level == level
        )
        document.edit("Show players the present", shown)
        window.status.say("Players now have the country that they have seen as it is today.")

    window.commands.add(
        Action(
            "fog.present",
            "Show players what has changed out of sight",
            catch_up,
            "Play",
            70,
            enabled=lambda: bool(_out_of_date(document)),
        )
    )


def _out_of_date(document: Document) -> list[Memory]:
    game = document.campaign.game
    links = links_out_of_date(document.campaign, document.level)
    return [*held(game.memories, document.level), *links] if game else []


class FogTool(BrushTool):
    id, title, icon, shortcut, order = "fog", "Fog", "weather-fog", "F", 80
    modes = Mode.BOTH

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self._state: FogState = "seen"
        self._sight = QuantityBox(self._typed_sight, window)
        self._sight.setPrefix("Sight ")
        self._sight.setKeyboardTracking(False)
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
                ToolOption("seen", "Seen", icon("eye-outline"), "Players see it, a little faded."),
                ToolOption("visited", "Visited", icon("shoe-print"), "Players see it clearly."),
                ToolOption("unknown", "Unknown", icon("eye-off-outline"), "Or hold Shift."),
            ),
            self._state,
        )
        states.chosen.connect(self._use_state)
        self._sight.setToolTip("How far a party sees as it travels")
        row = option_row(states, self.size_box, self._sight, action_button(self.window.commands["fog.use"]))
        self._sight.show()
        self._show_sight()
        return row

    def brushed(self, so_far: Map, start: Pointer, end: Pointer) -> Map:
        state = "unknown" if end.shift else self._state
        campaign, line = self.document.campaign.with_level(so_far), (start.point, end.point)
        stroke = sight.brush(campaign, line, self._radius(), state, so_far.id).level(so_far.id)
        return so_far if stroke.fog is so_far.fog else stroke

    def finish(self, stroke: Map, pointer: Pointer) -> None:
        in_play = self.window.mode is Mode.PLAY
        before = self.document.campaign
        after = sight.start_fog(before, stroke.id).with_level(stroke)
        self.document.edit("Paint fog", sight.noted_as_play(before, after, stroke.id) if in_play else after)

    def right_click(self, pointer: Pointer) -> None:
        thing = self.finder.thing_at(pointer)
        if isinstance(thing, Feature) and (type_of(thing).fog_tool_hides or self._memories_of(thing)):
            pop_up(self.canvas, partial(self._offer_choices, thing), at_pointer=True)
        else:
            self.refuse("Right-click a place, a road or a crossing to say whether players know of it.")

    def paint(self, painter: QPainter) -> None:
        if self.pointer is None:
            return
        if self.map.grid:
            self.outline_hexes(painter, self.pointer, self.size)
        else:
            marks.ring(painter, self.pointer.screen, self._radius() * self.canvas.viewport.pixels_per_unit)

    def _radius(self) -> float:
        if self.map.grid:
            return self.size - 1
        return self.size * _CELLS_IN_SIZE_ON_ROUTE_MAP * sight.fog_for(self.map).grain

    def _memories_of(self, thing: Feature) -> list[Memory]:
        key = type_of(thing).noun, thing.id
        return [memory for memory in _out_of_date(self.document) if (memory.of, memory.id) == key]

    def _offer_choices(self, thing: Feature, menu: QMenu) -> None:
        if type_of(thing).fog_tool_hides:
            self._offer_secrecy(thing, menu)
        if stale := self._memories_of(thing):
            shown = brought_up_to_date(self.document.campaign, stale.__contains__)
            menu.addSeparator()
            offer(
                menu, "Show it as it is now", partial(self.document.edit, "Show players the present", shown)
            )

    def _offer_secrecy(self, thing: Any, menu: QMenu) -> None:
        """Fill a menu with the choices of secrecy, for a feature of any type that has a `secret`."""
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

    def _disclose(self, thing: Feature) -> None:
        before = self.document.campaign
        edited = before.with_level(self.map.with_item(thing))
        if self.window.mode is Mode.PLAY and edited != before:
            edited = record(before, edited, self.document.rules, ())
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
        self.document.edit(
            "Change sight",
            sight.set_sight(self.document.campaign, round(value / self._unit(), 6), self.map.id),
            "sight",
        )

    def _typed_sight(self, text: str) -> float:
        return parse_map_units(text, self.map.scale, 1 / self._unit()) * self._unit()

    def _unit(self) -> float:
        """One map unit, as the sight box counts."""
        return 1 if self.map.grid else self.map.scale.amount
