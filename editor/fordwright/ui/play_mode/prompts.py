"""Small dialogs that ask the GM for a few values."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from fordwright.ui.shell import dialogs
from fordwright.ui.widgets.basic import TextLabel, column, scrolling
from fordwright.ui.widgets.dialog_buttons import ok_or_cancel
from fordwright.ui.widgets.fields import FieldEditor, NotesField, NumberField, TextField, read_number

_MOST_UNSCROLLED = 10


class _Question(QDialog):
    def __init__(
        self, parent: QWidget, title: str, about: str, fields: Mapping[str, tuple[FieldEditor, Any]]
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setFont(parent.font())
        self.setMinimumWidth(400)
        self._fields = [field for field, _ in fields.values()]
        self.values = {label: value for label, (_, value) in fields.items()}
        form = QFormLayout()
        for label, (field, value) in fields.items():
            field.show_value(value)
            field.edited.connect(lambda edited, key=label: self.values.update({key: edited}))
            form.addRow(TextLabel(label, wrap=False), field)
        buttons = ok_or_cancel(self)
        (rows := column()).addLayout(form)
        lines = column(
            TextLabel(about),
            rows if len(fields) <= _MOST_UNSCROLLED else scrolling(rows),
            buttons,
            spacing=10,
        )
        lines.setContentsMargins(14, 14, 14, 14)
        self.setLayout(lines)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self._fields[0].setFocus()
        if isinstance(first := self._fields[0], TextField):
            first.box.selectAll()
        elif isinstance(first, NotesField):
            first.box.moveCursor(QTextCursor.MoveOperation.End)

    def accept(self) -> None:
        for field in self._fields:
            field.commit()
        if all(field.problem.isHidden() for field in self._fields if isinstance(field, TextField)):
            super().accept()


def ask_for(
    parent: QWidget, title: str, about: str, fields: Mapping[str, tuple[FieldEditor, Any]]
) -> dict[str, Any] | None:
    """Ask for some values, given each field with its starting value. Returns None if the GM cancels."""
    question = _Question(parent, title, about, fields)
    accepted = dialogs.run(question)
    question.deleteLater()
    return question.values if accepted else None


def required_number(low: float, high: float, *, whole: bool = False, unit: str = "") -> TextField:
    return NumberField(lambda text, **units: read_number(text, low, high, whole=whole, **units), unit)
