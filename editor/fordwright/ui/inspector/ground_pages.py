"""The inspector's pages for a hex, and for many things at once."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable
from dataclasses import replace
from typing import Any, get_args

from fordwright.core.words import counted
from fordwright.geometry.lattice import Hex
from fordwright.model.edits.moving import features_of, with_features
from fordwright.model.edits.terrain import painted, terrain_choices, terrain_title
from fordwright.model.feature_types import type_of
from fordwright.model.features import PLACE_KINDS, Place, River, RiverSize, Road, RoadClass
from fordwright.model.map import Map, Ref
from fordwright.render.map.icons import terrain_icon
from fordwright.ui.canvas.picks import picked_features, picked_hexes, picked_sites
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.inspector.page import InspectorPage
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.widgets.basic import push_button
from fordwright.ui.widgets.fields import ChoiceField, word_labels
from fordwright.ui.widgets.form import Binding
from fordwright.ui.widgets.key_fields import add_key_fields, bound_in_map

_VARIOUS = "(various)"
_IN_COMMON = (
    ("Kind of place", Place, "kind", word_labels(*PLACE_KINDS)),
    ("Size of river", River, "size", word_labels(*get_args(RiverSize))),
    ("Class of way", Road, "road_class", word_labels(*get_args(RoadClass))),
)


class WholeMapPage(InspectorPage):
    """A page whose form edits the map itself, and not one feature."""

    def apply(self, label: str, change: Callable[[Any], Any], merge: Hashable = None) -> None:
        reshape(self.main_window, label, change(self.map), merge)
        self.refresh()

    def add_terrain(self, cells: Collection[Hex]) -> None:
        def read(map_: Map) -> object:
            return _common({map_.grid.terrain_at(cell) if map_.grid else None for cell in cells})

        def write(map_: Map, terrain: str | None) -> Map:
            return map_ if terrain == _VARIOUS else painted(map_, cells, terrain)

        choices: dict[str | None, str] = {
            name: terrain_title(self.map, name) for name in terrain_choices(self.map)
        }
        field = ChoiceField(
            choices | {None: "No hex"},
            lambda name: terrain_icon(name, self.map, self.document.folder) if name else icon("eraser"),
        )
        self.form.add("Terrain", field, Binding(read, write))


def _common(values: set[Any]) -> Any:
    return values.pop() if len(values) == 1 else _VARIOUS


class HexPage(WholeMapPage):
    def __init__(self, window: Window, cell: Hex) -> None:
        super().__init__(window)
        self._cell = cell
        self.add_terrain([cell])
        add_key_fields(self.form, window, bound_in_map(cell), describable=True, lines=(10, 4))

    def refresh(self) -> None:
        terrain = self.map.grid.terrain_at(self._cell) if self.map.grid else None
        symbol = terrain_icon(terrain, self.map, self.document.folder) if terrain else icon("hexagon-outline")
        about = terrain_title(self.map, terrain) if terrain else "Not on the map"
        self.show_heading(symbol, f"Hex {self.map.style.hex_number(self._cell)}", about)
        self.form.show_record(self.map)


class ManyPage(WholeMapPage):
    def __init__(self, window: Window, surveyor: Surveyor) -> None:
        super().__init__(window)
        self._surveyor = surveyor
        features = picked_features(self.document)
        if cells := picked_hexes(self.document):
            self.add_terrain(cells)
        for label, feature_type, name, choices in _IN_COMMON:
            self._add_in_common(
                label, {Ref.to(each) for each in features if isinstance(each, feature_type)}, name, choices
            )
        secretive = {Ref.to(each) for each in features if hasattr(each, "secret")}
        self._add_in_common("Secret", secretive, "secret", {False: "No", True: "Yes"})
        buttons = [("Copy", "edit.copy", "content-copy"), ("Delete", "edit.delete", "delete-outline")]
        self.add_buttons(
            *(
                push_button(text, window.commands[command].trigger, "", symbol)
                for text, command, symbol in buttons
            )
        )
        if picked_sites(self.document):
            self.add_buttons(push_button("Roll the sites", self._roll, "", "dice-d20-outline"))

    def refresh(self) -> None:
        counts = Counter(type_of(feature).noun for feature in picked_features(self.document))
        counts.update(site=len(picked_sites(self.document)), hex=len(picked_hexes(self.document)))
        parts = (
            counted(count, noun, "hexes" if noun == "hex" else "") for noun, count in counts.items() if count
        )
        self.show_heading(icon("selection-multiple"), f"{counts.total():,} selected", ", ".join(parts))
        self.form.show_record(self.map)

    def _add_in_common(self, label: str, refs: set[Ref], name: str, choices: dict[Any, str]) -> None:
        def read(map_: Map) -> object:
            return _common({getattr(feature, name) for feature in features_of(map_, refs)})

        def write(map_: Map, value: object) -> Map:
            chosen = refs if value != _VARIOUS else ()
            return with_features(
                map_, lambda each: replace(each, **{name: value}) if Ref.to(each) in chosen else each
            )

        if refs:
            self.form.add(label, ChoiceField(choices), Binding(read, write))

    def _roll(self) -> None:
        self._surveyor.roll(picked_sites(self.document))
