"""The region tool: paints, fills or outlines realms, provinces and named country."""

import math
from dataclasses import replace
from typing import Literal, TypeAlias

from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from fordwright.geometry.lattice import Hex
from fordwright.model.edits.lines import with_points
from fordwright.model.edits.regions import bends_between, new_region, patch_at, with_hexes, without_hexes
from fordwright.model.edits.snapping import Snap
from fordwright.model.edits.terrain import brushed
from fordwright.model.features import REGION_KINDS, Region
from fordwright.model.map import Map, Ref
from fordwright.model.positions import Position
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.picks import caption_of, picked_refs, spot_of
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import refusals
from fordwright.ui.tools.drawing import DrawingTool
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.naming import NameBox
from fordwright.ui.tools.options import Switch, ToolOption, option_row
from fordwright.ui.tools.stroking import SizeBox
from fordwright.ui.widgets.basic import flat_button
from fordwright.ui.widgets.fields import ChoiceField, word_labels

_Way: TypeAlias = Literal["paint", "fill", "erase", "outline"]


class RegionTool(DrawingTool):
    """Draws regions. Hexes go to the selected region, or to a new one if none is selected."""

    id, title, icon, shortcut, order = "region", "Region", "flag-outline", "G", 15
    layer, line_type, snap = Layer.REGIONS, Region, Snap.FREEHAND

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self.box, self.size_box, self.ways = NameBox(self.canvas), SizeBox(), Switch()
        self.size_box.setValue(2)
        self._kind = "realm"
        self._way: _Way = "paint"
        self._pointer: Pointer | None = None
        self._cells: set[Hex] | None = None
        """Under the stroke so far."""
        self.document.replaced.connect(self.box.dismiss)

    @property
    def way(self) -> _Way:
        return self._way if self.map.grid else "outline"

    def hint(self) -> str:
        if self.box.asking:
            return "Type its name and press Enter, or press Esc to leave it unnamed."
        if self.under_way:
            return "Click to go on. Double-click or Enter closes the outline, and Undo takes back a point."
        region = self._selected()
        goal = f"add to {caption_of(self.map, region)}" if region else f"start a new {self._kind}"
        return {
            "paint": f"Drag to {goal}. Shift+click fills, and Ctrl+click takes up another region.",
            "fill": f"Click to {goal}. A realm fills as far as rivers and shores, and country one terrain.",
            "erase": f"Drag to take hexes from {caption_of(self.map, region) if region else 'any region'}.",
            "outline": "Click round it, or drag. Between two clicks on one river, the border follows it.",
        }[self.way]

    def options(self) -> QWidget:
        self.ways.offer(
            (
                ToolOption("paint", "Paint", icon("brush")),
                ToolOption("fill", "Fill", icon("format-color-fill"), "As far as rivers and shores."),
                ToolOption("erase", "Erase", icon("eraser")),
                ToolOption("outline", "Outline", icon("vector-polygon"), "Its border can follow a river."),
            ),
            self.way,
        )
        self.ways.chosen.connect(self.use_way)
        kinds = ChoiceField(word_labels(*REGION_KINDS))
        kinds.setFixedWidth(110)
        kinds.edited.connect(self.start_new)
        new = flat_button("New region", "plus", "Leave the selected region, and start another (Esc)")
        new.clicked.connect(lambda: self.start_new(self._kind))
        self.document.settled.connect(self._show_way)
        self._show_way()
        return option_row(self.ways, self.size_box, kinds, new)

    def use_way(self, way: _Way) -> None:
        self.cancel()
        self._way = way
        self._show_way()
        self.canvas.after_tool()

    def start_new(self, kind: str) -> None:
        self._kind = kind
        self.document.select(())
        self.restyle()
        self.canvas.setFocus()
        self.canvas.after_tool()

    def new_line(self) -> Region:
        return new_region(self.map, self._kind)

    def press(self, pointer: Pointer) -> None:
        self.box.finish()
        self._pointer = pointer
        if self.way == "outline":
            super().press(pointer)
        elif pointer.control:
            painted = [region for region in self.map.regions_at(pointer.point) if region.hexes]
            painted.sort(key=lambda region: region.kind != self._kind)
            self.document.select(map(Ref.to, painted[:1]))
        elif self.refused_as_hidden():
            return
        elif self.way == "fill" or pointer.shift:
            start = self.map.layout.hex_at(pointer.point)
            self._cells = patch_at(self.map, start, self._selected() or self.new_line())
            self._commit_cells()
        else:
            self._cells = set()
            self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        last, self._pointer = self._pointer or pointer, pointer
        if self.way == "outline":
            super().move(pointer)
        elif self._cells is not None:
            self._cells.update(brushed(self.map.layout, last.point, pointer.point, self.size_box.value()))

    def release(self, pointer: Pointer) -> None:
        if self.way == "outline":
            super().release(pointer)
        elif self._cells is not None:
            self.move(pointer)
            self._commit_cells()

    def click(self, pointer: Pointer) -> None:
        """Add a point, or close the outline if the click is on its first point."""
        points = self._points()
        first = self.map.locate(points[0]) if len(points) > 2 else None
        if first and math.dist(first, self.map.locate(self._anchor(pointer))) <= pointer.reach:
            self.finish()
        else:
            super().click(pointer)

    def finish(self) -> None:
        points, region = self._points(), self.new_line()
        with refusals(self.window):
            edited = with_points(self.map, region, (*points, *self._bends_to(points[0])))
            self._forget()
            self._commit("Outline a region", edited, region)

    def key(self, event: QKeyEvent) -> bool:
        return self.size_box.take_key(event) or super().key(event)

    def undo(self) -> bool:
        return self.cancel() if self._cells is not None else super().undo()

    def cancel(self) -> bool:
        cells, self._cells = self._cells, None
        return super().cancel() or cells is not None

    def leave(self) -> None:
        super().leave()
        if self._cells is None:
            self._pointer = None

    def deactivate(self) -> None:
        super().deactivate()
        self.box.finish()

    def paint(self, painter: QPainter) -> None:
        layout = self.map.layout
        if self.way == "outline":
            marks.thread(painter, self.canvas, [*map(self.map.locate, self._shown)])
            super().paint(painter)
        elif self._pointer:
            reach = 0 if self.way == "fill" else self.size_box.value() - 1
            cells = self._cells or set(layout.within(layout.hex_at(self._pointer.point), reach))
            marks.rim(painter, self.canvas, marks.rim_of(layout, cells))

    def _bends_to(self, position: Position) -> tuple[Position, ...]:
        last = self._points()[-1:]
        return bends_between(self.map, self.map.locate(last[0]), self.map.locate(position)) if last else ()

    def _show(self) -> None:
        """An open outline is no region yet, so it is drawn over the map and not previewed in it."""
        bends = self._bends_to(self._next[0]) if len(self._next) == 1 else ()
        self._shown = (*self._points(), *bends, *self._next)

    def _show_way(self) -> None:
        self.ways.show_value(self.way)
        self.ways.setEnabled(self.map.grid is not None)
        self.size_box.setEnabled(self.way in ("paint", "erase"))

    def _selected(self) -> Region | None:
        """The selected region, if it is a painted one."""
        refs = picked_refs(self.document)
        region = self.map.find(Region, refs[0].id) if len(refs) == 1 and refs[0].type is Region else None
        return region if region and region.hexes else None

    def _commit_cells(self) -> None:
        cells, self._cells, edited, chosen = self._cells or set(), None, self.map, self._selected()
        if self.way == "erase":
            for region in [chosen] if chosen else self.map.regions:
                edited = without_hexes(edited, region, cells)
            self.document.edit("Erase from a region", edited)
            return
        region = chosen or self.new_line()
        with refusals(self.window):
            self._commit("Paint a region", with_hexes(edited, region, cells), region)

    def _commit(self, label: str, edited: Map, region: Region) -> None:
        if not (made := edited.find(Region, region.id)):
            self.refuse("That is off the map. Paint on its hexes, or outline the region.")
            return
        is_new, step = self.map.find(Region, region.id) is None, object()

        def name(text: str) -> None:
            if found := self.map.find(Region, region.id):
                self.document.edit(label, self.map.with_item(replace(found, name=text)), merge=step)

        self.document.edit(label, edited, merge=step)
        self.document.select([Ref.to(region)])
        if is_new:
            self.box.ask(spot_of(edited, made), "Name, then Enter", name)
