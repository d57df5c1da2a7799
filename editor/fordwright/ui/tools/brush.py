"""The terrain tool: brush, fill and eyedropper."""

from functools import partial
from typing import Literal, TypeAlias

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from fordwright.geometry.lattice import Hex
from fordwright.model.edits.terrain import brushed, filled, painted, terrain_choices, terrain_title
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.map.icons import terrain_icon
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.option_grid import offer_grid
from fordwright.ui.tools.options import Palette, Switch, ToolOption, option_row
from fordwright.ui.tools.stroking import BrushTool
from fordwright.ui.tools.terrain_badges import TerrainBadges
from fordwright.ui.widgets.basic import flat_button, give_menu

_Way: TypeAlias = Literal["brush", "fill", "pick"]

_NO_GRID = "A route map has no hexes to paint. File > New makes a hex map."
_GROUPS = {
    "Open": ("plains", "farmland", "desert", "badlands", "tundra", "ice"),
    "Wooded": ("forest", "jungle", "wooded-hills", "wooded-mountains", "wooded-marsh"),
    "High and wet": ("hills", "mountains", "volcano", "marsh", "water"),
    "Underground": ("cave", "rock"),
}
_RARE = ("wooded-hills", "wooded-mountains", "wooded-marsh", "badlands", "volcano", "ice")
"""These have no button of their own, so that the rest fit a small screen."""


class TerrainTool(BrushTool):
    id, title, icon, shortcut, order = "terrain", "Terrain", "brush", "B", 10
    layer = Layer.TERRAIN

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self._terrain: str | None = "forest"
        self._way: _Way = "brush"
        self._badges = TerrainBadges(window)
        self._controls: tuple[Palette, Switch, QWidget] | None = None

    @property
    def terrain(self) -> str | None:
        """The terrain to paint with, or None to take hexes away."""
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
                ToolOption("brush", "Brush", icon("brush")),
                ToolOption("fill", "Fill", icon("format-color-fill"), "Or Shift+click with the brush."),
                ToolOption("pick", "Eyedropper", icon("eyedropper"), "Or Ctrl+click with the brush."),
            ),
            self._way,
        )
        ways.setFixedWidth(ways.sizeHint().width())
        ways.chosen.connect(self._use_way)
        more = flat_button("All", "view-grid-outline", "Every terrain, and your own.")
        give_menu(more, partial(self._offer_all, palette))
        self._controls = palette, ways, more
        row = option_row(ways, self.size_box, palette, more)
        self.document.replaced.connect(self._show_choices)
        self._show_choices()
        return row

    def use_terrain(self, terrain: str | None) -> None:
        self._terrain = terrain
        self._use_way("brush" if self._way == "pick" else self._way)

    def press(self, pointer: Pointer) -> None:
        grid = self.map.grid
        if grid is None:
            self.refuse(_NO_GRID)
        elif self.refused_as_hidden():
            return
        elif self._way_for(pointer) == "brush":
            super().press(pointer)
        else:
            self._fill_or_pick(grid, grid.layout.hex_at(pointer.point), pointer)

    def brushed(self, so_far: Map, start: Pointer, end: Pointer) -> Map:
        return painted(so_far, brushed(so_far.layout, start.point, end.point, self.size), self.terrain)

    def finish(self, stroke: Map, pointer: Pointer) -> None:
        if stroke is self.map and stroke.grid and not stroke.grid.spans(stroke.layout.hex_at(pointer.point)):
            self._refuse_outside()
        reshape(self.window, "Paint terrain", stroke)

    def paint(self, painter: QPainter) -> None:
        if self.canvas.view.scene.setting.pictured:
            self._badges.paint(painter, self.pointer.point if self.pointer else None)
        if self.pointer and self.map.grid:
            self.outline_hexes(
                painter, self.pointer, self.size if self._way_for(self.pointer) == "brush" else 1
            )

    def _way_for(self, pointer: Pointer) -> _Way:
        return "pick" if pointer.control or pointer.alt else "fill" if pointer.shift else self._way

    def _fill_or_pick(self, grid: Grid, cell: Hex, pointer: Pointer) -> None:
        if not grid.spans(cell):
            self._refuse_outside()
        elif self._way_for(pointer) == "pick":
            self.use_terrain(grid.terrain_at(cell))
        elif grid.terrain_at(cell) == self.terrain:
            self.refuse(f"Hex {cell} has that terrain already. Choose another to fill with.")
        else:
            reshape(self.window, "Fill terrain", filled(self.map, cell, self.terrain))

    def _refuse_outside(self) -> None:
        self.refuse("That is off the map. Map > Grow or crop adds hexes on any side.")

    def _use_way(self, way: _Way) -> None:
        self._way = way
        self._show_choices()

    def _show_choices(self) -> None:
        if self._controls:
            palette, ways, more = self._controls
            palette.refresh()
            ways.show_value(self._way)
            for control in (palette, ways, more, self.size_box):
                control.setEnabled(self.map.grid is not None)
        self.canvas.after_tool()

    def _terrain_options(self) -> list[ToolOption]:
        options = [
            ToolOption(
                name,
                terrain_title(self.map, name),
                terrain_icon(name, self.map, self.document.folder),
                featured=name not in _RARE,
            )
            for name in terrain_choices(self.map)
        ]
        return [*options, ToolOption(None, "No hex", icon("eraser"), "Takes hexes off the map.")]

    def _offer_all(self, palette: Palette, menu: QMenu) -> None:
        options = {option.value: option for option in self._terrain_options()}
        grouped = [
            options.pop(name)._replace(group=group) for group, names in _GROUPS.items() for name in names
        ]
        grouped += [option._replace(group="Other") for option in options.values()]
        offer_grid(menu, grouped, self.terrain, palette.choose)
        menu.addSeparator()
        menu.addAction(self.window.commands["map.terrains"])
