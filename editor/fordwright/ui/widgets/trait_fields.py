"""Fields for the traits that a rule pack gives a kind of crossing or a traveller."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from fordwright.core.units import SPEEDS_MPH, shortened
from fordwright.model.edits.builds import with_trait
from fordwright.model.features import Crossing
from fordwright.model.map import Map
from fordwright.model.traits import Trait
from fordwright.rules.specs import TraitSpec
from fordwright.ui.widgets.fields import (
    ChoiceField,
    FieldEditor,
    FlagField,
    TextField,
    spell_number,
    word_labels,
)
from fordwright.ui.widgets.form import Binding, Form
from fordwright.ui.widgets.position_fields import position_field
from fordwright.ui.widgets.state_field import state_field

_NOT_SET = "Not set"


class _Defaulted(FieldEditor):
    """Shows the pack's default for a trait that isn't set."""

    def __init__(self, inner: ChoiceField | FlagField, default: Trait | None) -> None:
        super().__init__(inner)
        self.box, self._inner, self._default = inner.box, inner, default
        inner.edited.connect(self._report)

    def show_value(self, value: Any) -> None:
        shown: Any = self._default if value is None else value
        self._inner.show_value(shown)

    def _report(self, value: Trait | None) -> None:
        self.edited.emit(None if value == self._default else value)


def trait_field(spec: TraitSpec, current_map: Callable[[], Map] = Map) -> FieldEditor:
    """Make the editor for a trait. Its value is None while the trait isn't set."""
    if spec.type == "position":
        return position_field(current_map, optional=True)
    if spec.type == "flag" and spec.default is None:
        return ChoiceField({None: _NOT_SET, True: "Yes", False: "No"})
    if spec.type == "flag":
        return _Defaulted(FlagField(), spec.default)
    if spec.type == "choice":
        unset: dict[Any, str] = {None: _NOT_SET} if spec.default is None else {}
        return _Defaulted(ChoiceField(unset | word_labels(*spec.choices)), spec.default)
    field = TextField(
        lambda text: spec.read(text.strip()) if text.strip() else None,
        lambda value: (
            spell_number(shortened(value) if spec.unit else value) if isinstance(value, float) else str(value)
        ),
        spec.describe(spec.default),
    )
    if words := list(SPEEDS_MPH if spec.unit == "mph" else spec.choices):
        suggestions = QCompleter(words, field)
        suggestions.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        field.box.setCompleter(suggestions)
    return field


def trait_binding(key: str) -> Binding:
    def write(record: Any, value: Trait | None) -> Any:
        if isinstance(record, Crossing):
            return with_trait(record, key, value)
        return replace(
            record, traits=record.traits.without(key) if value is None else record.traits | {key: value}
        )

    def read(record: Any) -> Any:
        return (record.traits_as_built if isinstance(record, Crossing) else record.traits).get(key)

    return Binding(read, write)


def trait_label(spec: TraitSpec) -> str:
    return f"{spec.label} ({spec.unit})" if spec.unit else spec.label


def trait_tip(spec: TraitSpec) -> str:
    parts = (
        spec.help,
        f"Type a speed, or one of: {', '.join(SPEEDS_MPH)}." if spec.unit == "mph" else "",
        f"Rule {spec.rule}." if spec.rule else "",
        "Players can't see it." if spec.hidden else "",
    )
    return " ".join(filter(None, parts))


def add_traits(form: Form, specs: Iterable[TraitSpec], *, among: Iterable[TraitSpec] = ()) -> None:
    """Add fields to a form whose record has `traits`. `among` are its other traits, if `specs` is a part."""
    specs = tuple(specs)
    for spec in specs:
        if state := state_field(spec, (*specs, *among)):
            form.add(trait_label(spec), *state, trait_tip(spec))
            continue
        ticked = spec.type == "flag" and spec.default is not None
        field = _Defaulted(FlagField(spec.label), spec.default) if ticked else trait_field(spec, Map)
        form.add(trait_label(spec), field, trait_binding(spec.key), trait_tip(spec), labelled=not ticked)
