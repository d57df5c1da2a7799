"""The inspector's pages for places, rivers, roads, labels and notes."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, get_args

from PySide6.QtGui import QIcon

from fordwright.core.errors import InputError
from fordwright.model.edits.moving import unpinned
from fordwright.model.features import (
    PLACE_KINDS,
    Feature,
    Label,
    Note,
    Place,
    River,
    RiverKind,
    RiverSize,
    Road,
    RoadClass,
)
from fordwright.model.map import Ref
from fordwright.model.point_crawl import drawn_length
from fordwright.model.positions import Position
from fordwright.play.views.number_formats import duration
from fordwright.render.map.icons import place_icon, river_icon, road_icon
from fordwright.ui.canvas.picks import caption_of, hex_or_point
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.inspector.page import InspectorPage
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.widgets.art_fields import ColourField, PictureField
from fordwright.ui.widgets.basic import push_button
from fordwright.ui.widgets.fields import (
    ChoiceField,
    FlagField,
    NotesField,
    TextField,
    number_field,
    spell_word,
    word_labels,
)
from fordwright.ui.widgets.form import Binding, attribute
from fordwright.ui.widgets.key_fields import add_key_fields
from fordwright.ui.widgets.position_fields import position_field

MOST_AMOUNT = 1e9


class FeaturePage(InspectorPage):
    def __init__(
        self, window: Window, surveyor: Surveyor, sections: InspectorSections, feature: Feature
    ) -> None:
        super().__init__(window)
        self._surveyor = surveyor
        self.ref = Ref.to(feature)
        self.add_fields(feature)
        self.add_sections(sections.for_type(type(feature)), feature.id)

    def add_fields(self, feature: Any) -> None:
        raise NotImplementedError

    def heading(self, feature: Any) -> tuple[QIcon, str]:
        """Return a feature's symbol, and a line about it."""
        raise NotImplementedError

    def title_of(self, feature: Any) -> str:
        return caption_of(self.map, feature)

    @property
    def feature(self) -> Any:
        return self.map.find(self.ref.type, self.ref.id)

    def refresh(self) -> None:
        if feature := self.feature:
            symbol, subtitle = self.heading(feature)
            self.show_heading(symbol, self.title_of(feature), subtitle)
            self.form.show_record(feature)

    def apply(self, label: str, change: Callable[[Any], Any], merge: Hashable = None) -> None:
        if feature := self.feature:
            reshape(self.main_window, label, self.map.with_item(change(feature)), merge)

    def add_name(self) -> None:
        self.form.add("Name", TextField(placeholder="Unnamed"), "name")

    def add_position(self) -> None:
        def put(feature: Any, position: Position) -> Any:
            return replace(
                feature, at=unpinned(self.map, position) if isinstance(feature, Place) else position
            )

        self.form.add("At", position_field(lambda: self.map), Binding(attribute("at").read, put))

    def add_flag(self, label: str, binding: str, tip: str) -> None:
        self.form.add(label, FlagField(label), binding, tip, labelled=False)

    def add_secret(self) -> None:
        self.add_flag("Secret", "secret", "Left off the players' screen and their exports.")

    def add_notes(self) -> None:
        add_key_fields(self.form, self.main_window, describable=hasattr(self.feature, "description"))

    def where(self, feature: Feature) -> str:
        return hex_or_point(self.map, self.map.points_of(feature)[0])

    def drawn_length(self, feature: Feature) -> str:
        return drawn_length(self.map, self.map.points_of(feature))


class PlacePage(FeaturePage):
    def add_fields(self, feature: Place) -> None:
        shown_name = Binding(
            lambda place: place.id if place.name is None else place.name, attribute("name").write
        )
        self.form.add("Name", TextField(placeholder="Unnamed"), shown_name)
        self.form.add(
            "Kind", ChoiceField(word_labels(*PLACE_KINDS), lambda kind: place_icon(kind, self.map)), "kind"
        )
        self.add_position()
        symbol = PictureField(lambda: self.main_window.document.folder, "Choose a symbol", "That of its kind")
        self.form.add("Symbol", symbol, "symbol", "A picture of your own, such as an SVG or a PNG.")
        self.add_secret()
        self.add_flag("Rumoured", "rumoured", "Players see its name through the fog.")
        self.add_notes()

    def heading(self, feature: Place) -> tuple[QIcon, str]:
        symbol = place_icon(feature.kind, self.map, feature.symbol, self.main_window.document.folder)
        return symbol, f"{spell_word(feature.kind)} at {self.where(feature)}"


class RiverPage(FeaturePage):
    def add_fields(self, feature: River) -> None:
        self.add_name()
        sizes = ChoiceField(word_labels(*get_args(RiverSize)), river_icon)
        self.form.add(
            "Size", sizes, "size", "A stream can be waded anywhere. A great river rolls only ferries."
        )
        kinds = ChoiceField(word_labels(*get_args(RiverKind)), lambda kind: river_icon("river", kind))
        self.form.add("Kind", kinds, "kind", "Only water floods.")
        for label, name, low, high, tip in (
            ("Width, ft", "width_ft", 1, 5000, "Sets the length of its bridges."),
            ("Depth, ft", "depth_ft", 0.1, 5000, "It floats a boat that draws less than this. Rule W1."),
            ("Current, mph", "current_mph", 0, 100, "Helps a boat down, and hinders it up. Rule W2."),
        ):
            self.form.add(label, number_field(low, high, placeholder="Usual for its size"), name, tip)
        flood = number_field(0, 100_000, whole=True, empty=0)
        self.form.add("Days of flood", flood, "flood_days", "It is in flood for so many more days.")
        self.add_flag(
            "Rises at a spring", "spring", "A party can walk round its source, even on the rim of the map."
        )
        self.add_notes()
        self.add_buttons(
            push_button(
                "Reverse the flow", self._reverse, "Swap its source and its mouth.", "swap-horizontal"
            )
        )

    def heading(self, feature: River) -> tuple[QIcon, str]:
        length, source = self.drawn_length(feature), self.where(feature)
        about = f"{length} long, from {source}" if length else f"From {source}"
        return river_icon(feature.size, feature.kind, self.map), about

    def _reverse(self) -> None:
        self.form.commit()
        self.apply("Reverse the flow", lambda river: replace(river, points=river.points[::-1]))


class RoadPage(FeaturePage):
    def add_fields(self, feature: Road) -> None:
        self.add_name()
        self.form.add("Class", ChoiceField(word_labels(*get_args(RoadClass)), road_icon), "road_class")
        stated = "A way that states this joins other ways only at places."
        length = number_field(0, MOST_AMOUNT, placeholder="As drawn")
        self.form.add(
            "Length", length, "length", f"In {self.map.scale.unit}, in place of the drawn length. {stated}"
        )
        hours = number_field(0, MOST_AMOUNT, placeholder="From its length")
        self.form.add("Hours", hours, "hours", f"From end to end, whatever the party's pace. {stated}")
        self.add_secret()
        self.add_notes()

    def heading(self, feature: Road) -> tuple[QIcon, str]:
        if length := self.drawn_length(feature):
            about = f"{length} as drawn"
        else:
            about = "no time given" if feature.hours is None else duration(feature.hours)
        return road_icon(feature.road_class, self.map), f"{spell_word(feature.road_class)}, {about}"


class LabelPage(FeaturePage):
    def add_fields(self, feature: Label) -> None:
        self.form.add("Text", NotesField(lines=2), Binding(attribute("text").read, _with_text))
        self.form.add(
            "Size",
            number_field(0.05, 1000, empty=0.3),
            "size",
            "The height of its letters. 1 is the width of a hex.",
        )
        self.form.add("Angle", number_field(-360, 360, empty=0), "angle", "In degrees, clockwise.")
        self.form.add(
            "Curve", number_field(-180, 180, empty=0), "curve", "In degrees. 60 is an arch, and -60 a bowl."
        )
        self.form.add(
            "Spacing",
            number_field(0, 10, empty=0),
            "spacing",
            "Between letters, as a share of their height. Try 0.5 for a region.",
        )
        self.form.add("Colour", ColourField("That of the theme"), "colour")
        self.add_flag("Italic", "italic", "It is usual for seas and lakes.")
        self.add_position()
        self.add_secret()
        self.add_notes()

    def heading(self, feature: Label) -> tuple[QIcon, str]:
        return icon("format-text"), f"Label at {self.where(feature)}"


def _with_text(label: Label, text: str) -> Label:
    if not text.strip():
        raise InputError("A label with no text could not be found again.", "To be rid of it, delete it.")
    return replace(label, text=text.strip())


class NotePage(FeaturePage):
    def add_fields(self, feature: Note) -> None:
        def bind(name: str) -> Binding:
            return attribute("text" if name == "notes" else name)

        add_key_fields(self.form, self.main_window, bind, describable=True, lines=(12, 4))
        self.add_position()

    def heading(self, feature: Note) -> tuple[QIcon, str]:
        return icon("note-text-outline"), f"Note at {self.where(feature)}"
