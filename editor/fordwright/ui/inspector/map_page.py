"""The inspector's page for the map itself, shown when nothing is selected."""

from dataclasses import replace
from typing import get_args

from fordwright.formats.mapfile.scale import parse_scale
from fordwright.geometry.lattice import Hex
from fordwright.model.edits.extent import relaid, renumbered
from fordwright.model.edits.levels import level_title
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.style import Numbering, Style
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.inspector.ground_pages import WholeMapPage
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import push_button
from fordwright.ui.widgets.fields import ChoiceField, TextField, word_labels
from fordwright.ui.widgets.form import Binding, attribute
from fordwright.ui.widgets.grid_layouts import LAYOUT_TITLES
from fordwright.ui.widgets.position_fields import hex_field


class MapPage(WholeMapPage):
    def __init__(self, window: Window, sections: InspectorSections) -> None:
        super().__init__(window, closable=False)
        self.form.add("Title", TextField(), "title")
        self.form.add("Credit", TextField(), "credit", "Who made the map, or where it came from.")
        unit = "From the centre of one hex to the next" if self.map.grid else "The length of one map unit"
        self.form.add("Scale", TextField(parse_scale), "scale", f"{unit}, in miles, km, feet or metres.")
        document = self.document
        season = Binding(
            lambda _: document.campaign.season, lambda _, value: replace(document.campaign, season=value)
        )
        self.form.add("Season", ChoiceField(word_labels(*get_args(Season))), season)
        if self.map.grid:
            self._add_grid_fields()
            self._add_commands("map.resize", "map.terrains")
        self._add_commands("map.trace")
        self.add_sections(sections.for_type(Map), "")

    def refresh(self) -> None:
        grid = self.map.grid
        size = f"{grid.width:,} × {grid.height:,} hexes" if grid else "A route map, with no grid"
        title = level_title(self.document.map) if self.document.level else self.document.title
        self.show_heading(icon("map-outline"), title, f"{size}. Select anything on it to edit it here.")
        self.form.show_record(self.map)

    def _add_grid_fields(self) -> None:
        self.form.add_heading("Hexes")
        layout = Binding(
            attribute("layout").read, lambda map_, value: relaid(self.document.campaign, value, map_.id)
        )
        self.form.add(
            "Layout", ChoiceField(LAYOUT_TITLES), layout, "Everything stays in the hex of the same number."
        )
        formats = ChoiceField({numbering: _example(numbering) for numbering in get_args(Numbering)})
        self.form.add(
            "Numbers", formats, attribute("style", "numbers"), "How the hex in column 3, row 12 is numbered."
        )
        first = Binding(
            attribute("grid", "first").read,
            lambda map_, value: renumbered(self.document.campaign, value, map_.id),
        )
        tip = "The column and row of the top left hex. Changing it renumbers every hex and moves nothing."
        self.form.add("First hex", hex_field(), first, tip)

    def _add_commands(self, *command_ids: str) -> None:
        commands = [self.main_window.commands[command_id] for command_id in command_ids]
        self.add_buttons(*(push_button(command.text(), command.trigger) for command in commands))


def _example(numbering: Numbering) -> str:
    if numbering == "none":
        return "None"
    return f"{Style(numbers=numbering).hex_number(Hex(3, 12))}  ({numbering.replace('-', ' ')})"
