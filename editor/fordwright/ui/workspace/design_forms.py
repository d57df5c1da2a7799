"""The fields of the Design tab. An empty box hands its value back to be derived, and shows what that is."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from fordwright.core.errors import InputError
from fordwright.core.units import unit_in_name
from fordwright.model.build import LONGEST_FT, MOST_SPANS, Build, BuildStyle, Parapet, Paving
from fordwright.model.edits import builds
from fordwright.model.features import Crossing
from fordwright.rules.dimensions import Dimensions
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.fields import (
    ChoiceField,
    FieldEditor,
    NumberField,
    TextField,
    number_field,
    read_number,
    word_labels,
)
from fordwright.ui.widgets.form import Binding, Form


class Design(NamedTuple):
    crossing: Crossing
    built: Dimensions
    materials: tuple[str, ...]
    """Those that its kind can be made of."""

    @property
    def build(self) -> Build:
        return self.crossing.build or Build()


class DesignForm(Form):
    """A form whose fields have keys, by which they are hidden, or given a message and a derived value."""

    def __init__(self) -> None:
        super().__init__()
        self._keyed: dict[str, tuple[FieldEditor, TextLabel]] = {}

    def put(
        self, key: str, label: str, field: FieldEditor, binding: Binding | None = None, tip: str = ""
    ) -> None:
        if isinstance(field, NumberField):
            field.unit = unit_in_name(key)
        self.add(label, field, binding or key, tip)
        self._keyed[key] = field, TextLabel(colour="bad")
        self.add_wide(self._keyed[key][1])

    def dress(self, derived: object, problems: Mapping[str, str], hidden: Iterable[str] = ()) -> None:
        """Show the derived values as placeholders, and any problems.

        A field with a problem is never hidden.
        """
        hidden = set(hidden) - set(problems)
        for key, (field, message) in self._keyed.items():
            message.setText(problems.get(key, ""))
            self._rows.setRowVisible(field, key not in hidden)
            self._rows.setRowVisible(message, key in problems)
            if isinstance(field, TextField):
                field.box.setPlaceholderText(_spell(getattr(derived, key, None)))


def structure_form(styles: Iterable[BuildStyle]) -> DesignForm:
    """Make the form that shows a `Design`, and whose edits give a crossing."""
    form = DesignForm()

    def put(
        key: str,
        label: str,
        field: FieldEditor,
        tip: str = "",
        write: Callable[[Design, Any], Crossing] | None = None,
    ) -> None:
        def read(design: Design) -> Any:
            return getattr(design.built if isinstance(field, ChoiceField) else design.build, key)

        plain = lambda design, value: builds.with_build(design.crossing, **{key: value})  # noqa: E731
        form.put(key, label, field, Binding(read, write or plain), tip)

    style = ChoiceField(word_labels(*styles))
    put("style", "Style", style, write=lambda it, value: builds.with_style(it.crossing, value, it.materials))
    put("length_ft", "Length (ft)", number_field(0.1, LONGEST_FT), "From end to end", _with_length)
    put("width_ft", "Width (ft)", number_field(0.01, 200), "Of the deck, between its parapets")
    put("height_ft", "Height (ft)", number_field(0, LONGEST_FT), "Of the deck, above the water")
    put("depth_ft", "Wading depth (ft)", number_field(0, 100))
    put("leaf_ft", "Leaf (ft)", number_field(1, LONGEST_FT / 2))
    spans = number_field(0, MOST_SPANS, whole=True)
    put(
        "spans",
        "Spans",
        spans,
        "The piers are spaced afresh",
        lambda it, n: builds.with_spans(it.crossing, n),
    )
    put(
        "piers_ft",
        "Piers at (ft)",
        TextField(_read_piers, _spell),
        "From the left, such as 20, 45",
        _with_piers,
    )
    put("pier_width_ft", "Pier width (ft)", number_field(0.01, 200))
    put("deck", "Deck", ChoiceField(word_labels(*get_args(Paving))))
    put("parapet", "Parapets", ChoiceField(word_labels(*get_args(Parapet))))
    put("parapet_ft", "Parapet (ft)", number_field(0, 20), "Its height above the deck")
    return form


def part_form() -> DesignForm:
    form, furthest = DesignForm(), 2 * LONGEST_FT
    tip = "From the left end. Less than 0 is on the left bank."
    form.put("at_ft", "At (ft)", number_field(-furthest, furthest), tip=tip)
    form.put(
        "offset_ft", "Aside (ft)", number_field(-furthest, furthest), tip="From the middle, down the plan"
    )
    form.put("length_ft", "Along (ft)", number_field(2, 200))
    form.put("width_ft", "Across (ft)", number_field(2, 200))
    form.put("height_ft", "Tall (ft)", number_field(1, 500))
    return form


def river_form() -> DesignForm:
    form, tip = DesignForm(), "It holds for the whole river, and so for its other crossings."
    form.put("width_ft", "River width (ft)", number_field(1, LONGEST_FT), tip=tip)
    form.put("depth_ft", "River depth (ft)", number_field(0.1, LONGEST_FT), tip=tip)
    return form


def copied_design(design: Design, target: Design) -> Crossing:
    """Copy one crossing's design to another, which keeps its own length and site."""
    built = design.built
    whole = replace(
        design.build,
        style=built.style,
        width_ft=built.width_ft,
        deck=built.deck,
        parapet=built.parapet,
        parts=built.parts,
    )
    styled = builds.with_style(target.crossing, built.style, target.materials)
    return builds.with_design(styled, whole, built.length_ft, target.built.length_ft)


def _with_length(design: Design, length_ft: float | None) -> Crossing:
    if length_ft is None:
        return builds.with_build(design.crossing, length_ft=None)
    return builds.with_length(design.crossing, length_ft, design.built.length_ft)


def _with_piers(design: Design, piers_ft: tuple[float, ...] | None) -> Crossing:
    if piers_ft is None:
        return builds.with_build(design.crossing, piers_ft=None)
    return builds.with_piers(design.crossing, piers_ft)


def _read_piers(text: str) -> tuple[float, ...] | None:
    words = re.split(r"[\s,;]+(?=[\d.+\-−])", text.strip(" ,;")) if text.strip(" ,;") else []
    if len(words) >= MOST_SPANS:
        raise InputError(f"A bridge can have at most {MOST_SPANS - 1} piers.")
    return tuple(read_number(word, -2 * LONGEST_FT, 2 * LONGEST_FT, unit="ft") for word in words) or None


def _spell(value: float | tuple[float, ...] | None) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_spell, value))
    return "" if value is None else f"{round(value, 2):g}"
