"""Tools that put one thing down with a click: places, labels and notes."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from fordwright.core.words import fold
from fordwright.geometry.points import ON_LINE
from fordwright.model.edits.snapping import Snap, snapped, tidy
from fordwright.model.features import PLACE_GROUPS, Label, Note, Place
from fordwright.model.map import Ref
from fordwright.model.positions import Position
from fordwright.render.map.icons import place_icon
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.picks import caption_of
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.appearance import icon, plain_label
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import EditingTool
from fordwright.ui.tools.hit_testing import HitTester, SnapTargets
from fordwright.ui.tools.naming import NameBox
from fordwright.ui.tools.option_grid import offer_grid
from fordwright.ui.tools.options import Palette, SnapSwitch, Switch, ToolOption, option_row
from fordwright.ui.widgets.basic import flat_button, give_menu, offer
from fordwright.ui.widgets.fields import spell_word
from fordwright.ui.widgets.pictures import choose_picture

_FEATURED = (
    "city",
    "town",
    "village",
    "hamlet",
    "castle",
    "tower",
    "temple",
    "inn",
    "ruin",
    "dungeon",
    "lair",
)
_LABEL_PIXELS = {"Small": 13, "Medium": 20, "Large": 32}


class _SpotTool(EditingTool):
    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self.box = NameBox(self.canvas)
        self.hovering: Position | None = None

    def position_for(self, pointer: Pointer) -> Position:
        raise NotImplementedError

    def put_down(self, position: Position, pointer: Pointer) -> None:
        raise NotImplementedError

    def press(self, pointer: Pointer) -> None:
        self.box.finish()
        if not self.refused_as_hidden():
            self.put_down(self.position_for(pointer), pointer)

    def double_click(self, pointer: Pointer) -> None:
        if self.box.asking:
            self.box.setFocus()

    def right_click(self, pointer: Pointer) -> None:
        self.box.finish()

    def move(self, pointer: Pointer) -> None:
        self.hovering = self.position_for(pointer)

    def leave(self) -> None:
        self.hovering = None

    def undo(self) -> bool:
        self.box.dismiss()
        return False

    def cancel(self) -> bool:
        return self.box.dismiss()

    def deactivate(self) -> None:
        self.box.finish()
        super().deactivate()

    def add(self, label: str, feature: Label | Note) -> None:
        self.document.edit(label, self.map.with_item(feature))
        self.document.select([Ref.to(feature)])


class PlaceTool(_SpotTool):
    id, title, icon, shortcut, order = "place", "Place", "home-group", "P", 13
    layer = Layer.PLACES
    _kind = "village"
    _symbol: str | None = None
    _snap = Snap.CENTRES

    def hint(self) -> str:
        if self.box.asking:
            return "Type its name and press Enter, or press Esc to leave it unnamed."
        return f"{spell_word(self._kind)}: click to put one down. Hold Ctrl to put it down without snapping."

    def options(self) -> QWidget:
        palette = Palette(self.window, self._kind_options, self._choice, self._own_symbols)
        palette.names.setFixedWidth(120)
        palette.chosen.connect(self._use_kind)
        snaps = SnapSwitch(self.window, self._snap, "Free")
        snaps.chosen.connect(self._use_snap)
        more = flat_button("All", "view-grid-outline", "Every symbol, and your own.")
        give_menu(more, partial(self._offer_all, palette))
        return option_row(palette, more, snaps)

    def position_for(self, pointer: Pointer) -> Position:
        return self.finder.anchor(pointer, SnapTargets.for_a(Place, self._snap))

    def put_down(self, position: Position, pointer: Pointer) -> None:
        point, grid = self.map.locate(position), self.map.grid
        there = (place for place in self.map.places if math.dist(self.map.locate(place.at), point) <= ON_LINE)
        if grid and grid.terrain_at(grid.layout.hex_at(pointer.point)) is None:
            self.refuse("That is off the map. A place must be on a hex.")
        elif taken := next(there, None):
            self.refuse(f"{caption_of(self.map, taken)} is there already. Ctrl+click puts another beside it.")
        else:
            place = Place(
                self.map.fresh_id(self._kind), "", kind=self._kind, symbol=self._symbol, at=position
            )
            step = object()
            reshape(self.window, f"Add {self._kind}", self.map.with_item(place), step)
            self.document.select([Ref.to(place)])
            self.box.ask(point, "Name, then Enter", lambda name: self._name(place.id, name, step))

    def paint(self, painter: QPainter) -> None:
        if self.hovering is not None and not self.box.asking:
            size = 2.6 * self.finder.symbol_radius * self.canvas.viewport.pixels_per_unit
            marks.ghost(
                painter,
                self.canvas.to_screen(self.map.locate(self.hovering)),
                place_icon(self._kind, self.map, self._symbol, self.document.folder),
                size,
            )

    def _name(self, place_id: str, name: str, step: object) -> None:
        """Name a new place. Nothing refers to it yet, so it can take an id that reads well in the file."""
        if place := self.map.find(Place, place_id):
            bare = self.map.without(Ref.to(place))
            named = replace(place, id=bare.fresh_id(name), name=name)
            self.document.edit(f"Add {place.kind}", bare.with_item(named), step)
            self.document.select([Ref.to(named)])

    def _choice(self) -> tuple[str, str | None]:
        return self._kind, self._symbol

    def _own_symbols(self) -> list[tuple[str, str | None]]:
        """Each kind and picture that the map uses, and the one in hand."""
        choices = {self._choice(), *((place.kind, place.symbol) for place in self.map.places if place.symbol)}
        return sorted(choice for choice in choices if choice[1])

    def _kind_options(self) -> list[ToolOption]:
        folder = self.document.folder
        shipped = [
            ToolOption(
                (kind, None),
                spell_word(kind),
                place_icon(kind, self.map, None, folder),
                "",
                group,
                kind in _FEATURED,
            )
            for group, kinds in PLACE_GROUPS.items()
            for kind in kinds
        ]
        return shipped + [
            ToolOption(
                (kind, symbol),
                spell_word(kind),
                place_icon(kind, self.map, symbol, folder),
                symbol or "",
                "Your own",
                False,
            )
            for kind, symbol in self._own_symbols()
        ]

    def _offer_all(self, palette: Palette, menu: QMenu) -> None:
        offer_grid(menu, self._kind_options(), self._choice(), palette.choose)
        menu.addSeparator()
        offer(menu, "Load a symbol of your own…", partial(self._load_symbol, palette))

    def _load_symbol(self, palette: Palette) -> None:
        if picture := choose_picture(self.window, "Choose a symbol", self.document.folder):
            palette.choose((fold(Path(picture.path).stem) or "landmark", picture.path))

    def _use_kind(self, choice: tuple[str, str | None]) -> None:
        self._kind, self._symbol = choice

    def _use_snap(self, snap: Snap) -> None:
        self._snap = snap


class LabelTool(_SpotTool):
    id, title, icon, shortcut, order = "label", "Label", "format-text", "L", 20
    layer = Layer.LABELS
    _pixels = _LABEL_PIXELS["Medium"]

    def hint(self) -> str:
        if self.box.asking:
            return "Type the label and press Enter."
        return "Click where a label should go. The inspector can then turn, curve, space and colour it."

    def options(self) -> QWidget:
        sizes = Switch()
        tip = "As it looks at this zoom."
        sizes.offer(
            [ToolOption(size, name, icon("format-size"), tip) for name, size in _LABEL_PIXELS.items()],
            self._pixels,
        )
        sizes.chosen.connect(self._use_pixels)
        return option_row(sizes)

    def position_for(self, pointer: Pointer) -> Position:
        return tidy(pointer.point)

    def put_down(self, position: Position, pointer: Pointer) -> None:
        size = min(1000, max(0.05, round(self._pixels / self.canvas.viewport.pixels_per_unit, 2)))

        def write(text: str) -> None:
            self.add("Add label", Label(id=self.map.fresh_id(text), text=text, at=position, size=size))

        self.box.ask(pointer.point, "Label, then Enter", write)

    def _use_pixels(self, pixels: int) -> None:
        self._pixels = pixels


class NoteTool(_SpotTool):
    id, title, icon, shortcut, order = "note", "Note", "note-text-outline", "N", 21
    layer = Layer.NOTES

    def hint(self) -> str:
        if self.box.asking:
            return "Type the note and press Enter. There is room for more in the inspector."
        return "Click a hex or a spot to write a note. A place, river or road has its notes in the inspector."

    def options(self) -> QWidget:
        return option_row(plain_label("Notes are yours alone. Players never see them."))

    def position_for(self, pointer: Pointer) -> Position:
        return snapped(self.map, pointer.point, Snap.FREEHAND if pointer.control else Snap.CENTRES)

    def put_down(self, position: Position, pointer: Pointer) -> None:
        if note := next((note for note in self.map.notes if note.at == position), None):
            self.document.select([Ref.to(note)])
            self.window.panels.bring_up("inspector")
            self.window.status.say("There is a note here already. It is open in the inspector.")
            return

        def write(text: str) -> None:
            self.add("Add note", Note(id=self.map.fresh_id("note"), at=position, text=text))

        self.box.ask(self.map.locate(position), "Note, then Enter", write)

    def paint(self, painter: QPainter) -> None:
        if self.hovering is not None:
            marks.ring(painter, self.canvas.to_screen(self.map.locate(self.hovering)), 8)
