"""The select tool: picks things, moves them, and edits the points of a line."""

import math
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QWidget

from fordwright.model.edits.lines import is_line
from fordwright.model.features import Feature
from fordwright.model.map import Map, Ref
from fordwright.network.sites.records import Site
from fordwright.ui.canvas.picks import SitePick, caption_of, picked_features, picked_hexes, spot_of
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.tools.base import DRAG_PIXELS, EditingTool, pixels_between, refusals
from fordwright.ui.tools.gestures import DragPoint, Gesture, Marquee, MoveGesture, Paste, hex_picks
from fordwright.ui.tools.handles import Handle
from fordwright.ui.tools.highlight import paint_highlight
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.menus import pop_up_menu
from fordwright.ui.tools.name_drag import DragName, with_name_let_go
from fordwright.ui.tools.options import action_button, option_row
from fordwright.ui.tools.points import PointEditor


class _Press(NamedTuple):
    pointer: Pointer
    on: Handle | Feature | Site | None
    double: bool = False
    """It counts as a double click only if it doesn't become a drag."""


class SelectTool(EditingTool):
    id, title, icon, shortcut, order = "select", "Select", "cursor-default-outline", "V", 0
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, window: Window, finder: HitTester, surveyor: Surveyor) -> None:
        super().__init__(window, finder)
        self._surveyor = surveyor
        self._press: _Press | None = None
        self._gesture: Gesture | None = None
        self._under: Handle | Feature | Site | None = None
        self._named: Feature | None = None
        self.points = PointEditor(window)
        self._with_hexes = True
        self.document.settled.connect(self.leave)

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
        if under is None and self._named:
            reset = " Right-click to put it back." if with_name_let_go(self._named) else ""
            return f"{caption_of(self.map, self._named)}: click to edit it, or drag to move its name.{reset}"
        if under is None:
            return "Click to select, or drag a box. Two fingers or Space+drag pan; pinch or Ctrl+wheel zooms."
        caption = caption_of(self.map, under)
        if isinstance(under, Site):
            return f"{caption}, unsurveyed. Click to set it, or double-click to roll it."
        if is_line(under):
            return f"{caption}: click to edit its points, drag to move it, double-click to add a point."
        return f"{caption}: click to edit it, drag to move it. Shift+click selects more."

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
            paste = Paste(self.window, self.finder, clipping)
            paste.show_at(self.canvas.point_of_interest())
            self._gesture = paste
            self.window.status.clear_message()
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
            self._named = None if self._under else self.finder.named_at(pointer)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        press, gesture, self._press, self._gesture = self._press, self._gesture, None, None
        with refusals(self.window):
            if gesture:
                gesture.finish(pointer)
            elif press and press.double:
                self._double_click(press)
            elif press:
                self._click(press)

    def double_click(self, pointer: Pointer) -> None:
        self._press = _Press(pointer, self._look(pointer), double=True)

    def right_click(self, pointer: Pointer) -> None:
        if self.cancel():
            return
        # The menu acts on the selection, so that must be what was clicked.
        self.points.let_go()
        under = self._look(pointer) or self.finder.named_at(pointer)
        if under is None:
            if self.map.layout.hex_at(pointer.point) not in picked_hexes(self.document):
                self.document.select(())
        elif not isinstance(under, Handle) and _pick_of(under) not in self.document.selection:
            self.document.select([_pick_of(under)])
        extras = {}
        if isinstance(under, Handle) and not under.adds:
            extras["Remove this point"] = lambda: self.points.remove(under.number)
        elif is_line(under) and under == self.points.line:
            extras["Add a point here"] = lambda: self.points.add_near(pointer.point)
        if freed := with_name_let_go(under):
            extras["Put the name back"] = lambda: self.document.edit(
                "Put a name back", self.map.with_item(freed)
            )
        pop_up_menu(self.window, self._surveyor, pointer, extras)

    def key(self, event: QKeyEvent) -> bool:
        paste = self._gesture
        if isinstance(paste, Paste) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._gesture = None
            paste.put_down()
            return True
        return False

    def leave(self) -> None:
        self._under = self._named = None

    def cancel(self) -> bool:
        gesture, self._gesture, self._press = self._gesture, None, None
        self.document.cancel_preview()
        return gesture is not None

    def paint(self, painter: QPainter) -> None:
        under = self._under
        if self._gesture:
            self._gesture.paint(painter)
        elif under and not isinstance(under, Handle) and _pick_of(under) not in self.document.selection:
            paint_highlight(painter, self.canvas, self.map, under, faint=True)
        self.points.paint(painter, under if isinstance(under, Handle) else None)

    def _look(self, pointer: Pointer) -> Handle | Feature | Site | None:
        return (not pointer.shift and self.points.handle_at(pointer)) or self.finder.thing_at(pointer)

    def _clicked(self, press: _Press) -> Handle | Feature | Site | None:
        """A handle that lies on a town or a site can be dragged, but a click there means the symbol."""
        if press.on is None:
            return self.finder.named_at(press.pointer)
        under = self.finder.thing_at(press.pointer) if isinstance(press.on, Handle) else None
        if under is None or is_line(under) or not isinstance(press.on, Handle):
            return press.on
        at, spot = press.pointer.point, under.point if isinstance(under, Site) else spot_of(self.map, under)
        nearer = math.dist(press.on.point, at) + press.pointer.reach / 4 < math.dist(spot, at)
        return press.on if nearer else under

    def _gesture_from(self, press: _Press) -> Gesture:
        on, line = press.on, self.points.line
        self.points.let_go()
        if isinstance(on, Handle) and line:
            return DragPoint(self.window, self.finder, line, on)
        if (
            on is None
            and (name := self.finder.name_at(press.pointer))
            and (named := self.finder.named_at(press.pointer))
        ):
            return DragName(self.window, self.finder, named, name, press.pointer)
        if on is None or isinstance(on, Handle | Site):
            if not press.pointer.shift:
                self.document.select(())
            return Marquee(self.window, self.finder, press.pointer, with_hexes=self._with_hexes)
        features = picked_features(self.document)
        if on not in features:
            features = [*features, on] if press.pointer.shift else [on]
        self.document.select(map(Ref.to, features))
        return MoveGesture(self.window, self.finder, features, press.pointer)

    def _click(self, press: _Press) -> None:
        on, selection = self._clicked(press), self.document.selection
        if isinstance(on, Handle):
            self.points.click(on)
            return
        self.points.let_go()
        if on is None:
            self._click_ground(press.pointer)
            return
        self.document.select(_toggled(selection, _pick_of(on)) if press.pointer.shift else [_pick_of(on)])
        if self.window.panels.current_id not in ("sites", "key"):
            self.window.panels.bring_up("inspector")

    def _double_click(self, press: _Press) -> None:
        on = self._clicked(press)
        if isinstance(on, Site):
            self._surveyor.roll([on])
        elif isinstance(on, Handle):
            # Not if the first click added the point, or only selected its line.
            if not on.adds and on.number == self.points.active:
                self.points.remove(on.number)
        elif on and on == self.points.line:
            self.points.add_near(press.pointer.point)
        elif on:
            self.window.commands["edit.inspect"].trigger()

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


def _pick_of(thing: Feature | Site) -> object:
    return SitePick(thing.id) if isinstance(thing, Site) else Ref.to(thing)


def _toggled(selection: tuple[object, ...], thing: object) -> list[object]:
    return [other for other in selection if other != thing] if thing in selection else [*selection, thing]
