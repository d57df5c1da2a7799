"""The terrain tool: brush, fill and eyedropper."""

from typing import Literal, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from fordwright.geometry.lattice import Hex
from fordwright.model.edits.terrain import brushed, filled, painted, terrain_choices, terrain_title
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.icons import terrain_icon
from fordwright.render.layers import Layer
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.look import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import EditingTool
from fordwright.ui.tools.options import Option, Palette, Switch, action_button, option_row

_Way: TypeAlias = Literal["brush", "fill", "pick"]

_LARGEST = 12
_SIZE_KEYS = {Qt.Key.Key_BracketLeft: -1, Qt.Key.Key_BracketRight: 1}
_NO_GRID = "A route map has no hexes to paint. File > New makes a hex map."


class TerrainTool(EditingTool):
    id, title, icon, shortcut, order = "terrain", "Terrain", "brush", "B", 10
    layer = Layer.TERRAIN

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._terrain: str | None = "forest"
        self._way: _Way = "brush"
        self._size = 1
        self._pointer: Pointer | None = None
        self._stroke: Map | None = None
        self._controls: tuple[Palette, Switch, QSpinBox] | None = None

    @property
    def terrain(self) -> str | None:
        """None takes hexes away."""
        return self._terrain if self._terrain in (None, *terrain_choices(self.map)) else "plains"

    def hint(self) -> str:
        if self.map.grid is None:
            return _NO_GRID
        name = terrain_title(self.map, self.terrain).lower() if self.terrain else "no hex"
        return {
            "brush": f"Drag to paint {name}. [ and ] set the size, Shift+click fills, Ctrl+click picks up.",
            "fill": f"Click to fill a patch of like hexes with {name}.",
            "pick": "Click a hex to pick up its terrain.",
        }[self._way]

    def options(self) -> QWidget:
        palette = Palette(self.window, self._terrain_options, lambda: self.terrain)
        palette.names.setFixedWidth(120)
        palette.chosen.connect(self.use_terrain)
        ways = Switch(captions=False)
        ways.offer(
            (
                Option("brush", "Brush", icon("brush")),
                Option("fill", "Fill", icon("format-color-fill"), "Or Shift+click with the brush."),
                Option("pick", "Eyedropper", icon("eyedropper"), "Or Ctrl+click with the brush."),
            ),
            self._way,
        )
        ways.setFixedWidth(ways.sizeHint().width())
        ways.chosen.connect(self._use_way)
        size = QSpinBox(minimum=1, maximum=_LARGEST, value=self._size, prefix="Size ")
        size.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        size.setToolTip("Rings of hexes under the brush ( [ and ] )")
        size.valueChanged.connect(self._use_size)
        self._controls = palette, ways, size
        custom = self.window.commands["map.terrains"]
        custom.setIconText("Custom")
        return option_row(ways, size, palette, action_button(custom))

    def use_terrain(self, terrain: str | None) -> None:
        self._terrain = terrain
        self._use_way("brush" if self._way == "pick" else self._way)

    def press(self, pointer: Pointer) -> None:
        self._pointer, grid = pointer, self.map.grid
        if grid is None:
            self.refuse(_NO_GRID)
        elif not self.refused_as_hidden():
            self._begin(grid, grid.layout.hex_at(pointer.point), pointer)

    def move(self, pointer: Pointer) -> None:
        last, self._pointer = self._pointer or pointer, pointer
        if self._stroke is not None:
            self._paint_hexes(self._stroke, last, pointer)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        stroke, self._stroke = self._stroke, None
        if stroke is None or stroke.grid is None:
            return
        if stroke is self.map and not stroke.grid.spans(stroke.layout.hex_at(pointer.point)):
            self._refuse_outside()
        reshape(self.window, "Paint terrain", stroke)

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
            self._use_size(min(_LARGEST, max(1, self._size + step)))
        return step is not None

    def paint(self, painter: QPainter) -> None:
        if self._pointer and self.map.grid:
            rings = self._size - 1 if self._way_for(self._pointer) == "brush" else 0
            cells = set(self.map.layout.within(self.map.layout.hex_at(self._pointer.point), rings))
            marks.rim(painter, self.canvas, marks.rim_of(self.map.layout, cells))

    def _way_for(self, pointer: Pointer) -> _Way:
        return "pick" if pointer.control or pointer.alt else "fill" if pointer.shift else self._way

    def _begin(self, grid: Grid, cell: Hex, pointer: Pointer) -> None:
        way = self._way_for(pointer)
        if way == "brush":
            self._paint_hexes(self.map, pointer, pointer)
        elif not grid.spans(cell):
            self._refuse_outside()
        elif way == "pick":
            self.use_terrain(grid.terrain_at(cell))
        elif grid.terrain_at(cell) == self.terrain:
            self.refuse(f"Hex {cell} has that terrain already. Choose another to fill with.")
        else:
            reshape(self.window, "Fill terrain", filled(self.map, cell, self.terrain))

    def _paint_hexes(self, so_far: Map, start: Pointer, end: Pointer) -> None:
        self._stroke = painted(
            so_far, brushed(so_far.layout, start.point, end.point, self._size), self.terrain
        )
        if self._stroke is not so_far:
            self.document.preview(self._stroke)

    def _refuse_outside(self) -> None:
        self.refuse("That is off the map. Map > Grow or crop adds hexes on any side.")

    def _use_way(self, way: _Way) -> None:
        self._way = way
        self._show_choices()

    def _use_size(self, size: int) -> None:
        self._size = size
        self._show_choices()

    def _show_choices(self) -> None:
        if self._controls:
            palette, ways, size = self._controls
            palette.refresh()
            ways.show_value(self._way)
            size.setValue(self._size)
        self.canvas.after_tool()

    def _terrain_options(self) -> list[Option]:
        options = [
            Option(name, terrain_title(self.map, name), terrain_icon(name, self.map, self.document.folder))
            for name in terrain_choices(self.map)
        ]
        return [*options, Option(None, "No hex", icon("eraser"), "Takes hexes off the map.")]
