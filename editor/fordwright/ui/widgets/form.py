"""Labelled fields that edit one frozen record."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from fordwright.serialization.type_hints import fields_of
from fordwright.ui.shell.appearance import plain_label, plain_tip
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.fields import FieldEditor, NumberField, TextField


class Binding(NamedTuple):
    """How a field's value is read from a record, and put into a new one."""

    read: Callable[[Any], Any]
    write: Callable[[Any, Any], Any]
    unit: Callable[[Any], str] = lambda record: ""
    """The unit that the record's type gives the field."""


def attribute(name: str, *inner: str) -> Binding:
    """A dataclass field, or one within it: `attribute("toll", "person")`."""
    if not inner:
        return Binding(
            lambda record: getattr(record, name),
            lambda record, value: replace(record, **{name: value}),
            lambda record: next(
                (it.shape.unit for it in fields_of(cast(Any, type(record))) if it.name == name), ""
            ),
        )
    outer, rest = attribute(name), attribute(*inner)
    return Binding(
        lambda record: rest.read(outer.read(record)),
        lambda record, value: outer.write(record, rest.write(outer.read(record), value)),
        lambda record: rest.unit(outer.read(record)),
    )


class Form(QWidget):
    edited = Signal(str, object)
    """The label of the field, and a function that makes the change to a record."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, FieldEditor] = {}
        self._bindings: dict[str, Binding] = {}
        self._values: dict[str, Any] = {}
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(4)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(
        self, label: str, field: FieldEditor, binding: Binding | str, tip: str = "", *, labelled: bool = True
    ) -> None:
        """Add a labelled field. A string as its binding stands for the attribute of that name."""
        while label in self.fields:  # A house pack may give a trait the label of another field.
            label += " "
        self.fields[label] = field
        self._bindings[label] = attribute(binding) if isinstance(binding, str) else binding
        field.setToolTip(plain_tip(tip))
        (field.focusProxy() or field).setAccessibleName(label)
        field.edited.connect(partial(self._report, label))
        caption = plain_label(label if labelled else "", wrap=len(label) > 16)
        caption.setToolTip(plain_tip(tip))
        self._rows.addRow(caption, field)

    def add_heading(self, text: str) -> None:
        heading = TextLabel(text, bold=True)
        heading.setContentsMargins(0, 6, 0, 0)
        self._rows.addRow(heading)

    def add_wide(self, widget: QWidget) -> None:
        self._rows.addRow(widget)

    def show_row(self, label: str, shown: bool) -> None:
        self._rows.setRowVisible(self.fields[label], shown)

    def show_record(self, record: Any) -> None:
        """Show a record. Fields whose values are unchanged are left alone, with any typing in them."""
        for label, binding in self._bindings.items():
            value = binding.read(record)
            if isinstance(field := self.fields[label], NumberField) and not field.unit:
                field.unit = binding.unit(record)
            if label not in self._values or value != self._values[label]:
                self._values[label] = value
                self.fields[label].show_value(value)

    @property
    def has_problem(self) -> bool:
        return any(
            isinstance(field, TextField) and not field.problem.isHidden() for field in self.fields.values()
        )

    def commit(self) -> None:
        for field in self.fields.values():
            field.commit()

    def _report(self, label: str, value: Any) -> None:
        self._values.pop(label, None)
        self.edited.emit(label, lambda record: self._bindings[label].write(record, value))
