"""The select tool: picks things, moves them, and edits the points of a line."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QWidget

from fordwright.geometry.lines import foot_on
from fordwright.model.edits.lines import (
    LineFeature,
    is_line,
    with_point_added,
    with_point_removed,
)
from fordwright.model.edits.snapping import tidy
from fordwright.model.features import Feature
from fordwright.model.map import Map, Ref
from fordwright.network.sites import Site
from fordwright.network.siting import site_title
from fordwright.ui.canvas.picks import SitePick, picked_features, picked_hexes
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.tools.base import DRAG_PIXELS, EditingTool, pixels_between, refusals
from fordwright.ui.tools.gestures import DragPoint, Gesture, Marquee, Move, Paste, hex_picks
from fordwright.ui.tools.handles import Handle, handle_at, handles_of, paint_handles
from fordwright.ui.tools.highlight import paint_highlight
from fordwright.ui.tools.menus import pop_up_menu
from fordwright.ui.tools.options import action_button, option_row


class _Press(NamedTuple):
    pointer: Pointer
    on: Handle | Feature | Site | None


class SelectTool(EditingTool):
    id, title, icon, shortcut, order = "select", "Select", "cursor-default-outline", "V", 0
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._press: _Press | None = None
        self._gesture: Gesture | None = None
        self._under: Handle | Feature | Site | None = None
        self._active_point: int | None = None
        self._with_hexes = True
        self.document.selection_changed.connect(self._forget_point)
        self.document.settled.connect(self._forget_point)

    def hint(self) -> str:
        under = self._under
        if self._gesture:
            return self._gesture.hint
        if isinstance(under, Handle):
            return (
                "Drag to add a point."
                if under.adds
                else "Drag to move this point. Double-click to remove it."
            )
        if isinstance(under, Site):
            return f"{site_title(self.map, under)}, unsurveyed. Click to set it, or double-click to roll it."
        if is_line(under):
            return f"{under.title}: click to edit its points, drag to move it, double-click to add a point."
        if under:
            return f"{under.title}: click to edit it, drag to move it. Shift+click selects more."
        return "Click to select, or drag a box. Two fingers or Space+drag pan; pinch or Ctrl+wheel zooms."

    def options(self) -> QWidget:
        hexes = QCheckBox("A box takes the terrain too")
        hexes.setChecked(self._with_hexes)
        hexes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        hexes.toggled.connect(self._take_hexes)
        buttons = (
            action_button(self.window.commands[f"edit.{name}"])
            for name in ("copy", "paste", "delete", "find")
        )
        return option_row(*buttons, hexes)

    def begin_paste(self, clipping: Map) -> None:
        self.cancel()
        with refusals(self.window):
            paste = Paste(self.window, clipping)
            paste.show_at(self.canvas.point_of_interest())
            self._gesture = paste
        self.canvas.after_tool()

    def press(self, pointer: Pointer) -> None:
        self._press = _Press(pointer, self._look(pointer))

    def move(self, pointer: Pointer) -> None:
        press = self._press
        if press and not self._gesture and pixels_between(press.pointer, pointer) >= DRAG_PIXELS:
            self._gesture = self._gesture_from(press)
        if self._gesture:
            with refusals(self.window):
                self._gesture.move(pointer)
        elif not press:
            self._under = self._look(pointer)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        press, gesture, self._press, self._gesture = self._press, self._gesture, None, None
        with refusals(self.window):
            if gesture:
                gesture.finish(pointer)
            elif press:
                self._click(press)

    def double_click(self, pointer: Pointer) -> None:
        under = self.finder.thing_at(pointer)
        line, handle = self._line(self.map), self._handle_at(pointer)
        if isinstance(under, Site):
            self.window.part(Surveyor).roll([under])
        elif handle and not handle.adds and handle.number == self._active_point:
            self.remove_point(handle.number)
        elif line and under == line and not (handle and not handle.adds):
            self.add_point(line, pointer)
        elif under and not is_line(under):
            self.window.panels.bring_up("inspector")
            self.window.panels["inspector"].setFocus()

    def right_click(self, pointer: Pointer) -> None:
        if self.cancel():
            return
        under = self._look(pointer)
        if under and not isinstance(under, Handle) and _pick_of(under) not in self.document.selection:
            self.document.select([_pick_of(under)])
        extras = {}
        if isinstance(under, Handle) and not under.adds:
            extras["Remove this point"] = lambda: self.remove_point(under.number)
        elif is_line(under):
            extras["Add a point here"] = lambda: self.add_point(under, pointer)
        pop_up_menu(self.window, pointer, extras)

    def key(self, event: QKeyEvent) -> bool:
        paste = self._gesture
        if isinstance(paste, Paste) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._gesture = None
            paste.put_down()
            return True
        return False

    def leave(self) -> None:
        self._under = None

    def cancel(self) -> bool:
        gesture, self._gesture, self._press = self._gesture, None, None
        self.document.cancel_preview()
        return gesture is not None

    def paint(self, painter: QPainter) -> None:
        if self._gesture:
            self._gesture.paint(painter)
        elif self._under and not isinstance(self._under, Handle):
            paint_highlight(painter, self.canvas, self.map, self._under, faint=True)
        if line := self._line(self.document.map):
            handles = handles_of(self.document.map.points_of(line), self.canvas)
            hovered = self._under if isinstance(self._under, Handle) and not self._under.adds else None
            paint_handles(painter, self.canvas, handles, hovered.number if hovered else self._active_point)

    def remove_active_point(self) -> bool:
        """False if no point is picked out, and Delete means the whole selection."""
        number = self._active_point
        if number is not None:
            self.remove_point(number)
        return number is not None

    def remove_point(self, number: int) -> None:
        if line := self._line(self.map):
            with refusals(self.window):
                reshape(self.window, "Remove a point", with_point_removed(self.map, line, number))

    def add_point(self, line: LineFeature, pointer: Pointer) -> None:
        """On the line as it runs, which so keeps its shape until the point is dragged."""
        foot = foot_on(self.map.points_of(line), pointer.point)
        with refusals(self.window):
            reshape(
                self.window,
                "Add a point",
                with_point_added(self.map, line, foot.segment + 1, tidy(foot.point)),
            )

    def _line(self, map_: Map) -> LineFeature | None:
        """The selected line, if it is all that is selected."""
        selection = self.document.selection
        only = selection[0] if len(selection) == 1 else None
        line = map_.find(only.type, only.id) if isinstance(only, Ref) else None
        return line if is_line(line) else None

    def _handle_at(self, pointer: Pointer) -> Handle | None:
        line = self._line(self.map)
        return handle_at(handles_of(self.map.points_of(line), self.canvas), pointer) if line else None

    def _look(self, pointer: Pointer) -> Handle | Feature | Site | None:
        return (not pointer.shift and self._handle_at(pointer)) or self.finder.thing_at(pointer)

    def _gesture_from(self, press: _Press) -> Gesture:
        on, line = press.on, self._line(self.map)
        self._forget_point()
        if isinstance(on, Handle) and line:
            return DragPoint(self.window, line, on)
        if on is None or isinstance(on, Handle | Site):
            if not press.pointer.shift:
                self.document.select(())
            return Marquee(self.window, press.pointer, with_hexes=self._with_hexes)
        features = picked_features(self.document)
        if on not in features:
            features = [*features, on] if press.pointer.shift else [on]
        self.document.select(map(Ref.to, features))
        return Move(self.window, features, press.pointer)

    def _click(self, press: _Press) -> None:
        on, pointer = press.on, press.pointer
        if isinstance(on, Handle):
            # A handle may hide the town or the crossing that the line runs through.
            under = self.finder.thing_at(pointer)
            hidden = under is not None and not is_line(under) and (on.adds or on.number == self._active_point)
            if not hidden:
                self._click_handle(on, pointer)
                return
            on = under
        if on is None:
            self._click_ground(pointer)
        elif pointer.shift:
            self.document.select(_toggled(self.document.selection, _pick_of(on)))
        else:
            self._active_point = None
            self.document.select([_pick_of(on)])
        if on is not None and self.window.panels.current_id != "sites":
            self.window.panels.bring_up("inspector")

    def _click_handle(self, handle: Handle, pointer: Pointer) -> None:
        line = self._line(self.map)
        if not handle.adds:
            self._active_point = handle.number
        elif line:
            edited = with_point_added(self.map, line, handle.number, tidy(handle.point))
            reshape(self.window, "Add a point", edited)

    def _click_ground(self, pointer: Pointer) -> None:
        """A hex is selected only when nothing else was, so that a click on open ground still lets go."""
        grid, selection, cells = self.map.grid, self.document.selection, picked_hexes(self.document)
        cell = self.map.layout.hex_at(pointer.point)
        here = frozenset([cell] if grid and grid.terrain_at(cell) else [])
        others = [thing for thing in selection if thing not in hex_picks(cells)]
        if pointer.shift:
            self.document.select([*others, *hex_picks(cells ^ here)])
        else:
            self.document.select(() if others or cells == here else hex_picks(here))

    def _take_hexes(self, taken: bool) -> None:
        self._with_hexes = taken

    def _forget_point(self) -> None:
        self._active_point = self._under = None


def _pick_of(thing: Feature | Site) -> Hashable:
    return SitePick(thing.id) if isinstance(thing, Site) else Ref.to(thing)


def _toggled(selection: tuple[Hashable, ...], thing: Hashable) -> list[Hashable]:
    return [other for other in selection if other != thing] if thing in selection else [*selection, thing]
