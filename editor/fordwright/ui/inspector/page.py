"""What every page of the inspector has: a heading, a form, and other features' sections."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from fordwright.core.errors import InputError
from fordwright.model.map import Map
from fordwright.ui.inspector.extras import Section
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, flat_button, row
from fordwright.ui.widgets.fields import NotesField
from fordwright.ui.widgets.form import Form

_SYMBOL_PIXELS = 36


class InspectorPage(QWidget):
    def __init__(self, window: Window, *, closable: bool = True) -> None:
        super().__init__()
        self.main_window, self.document = window, window.document
        self.form = Form()
        self.warning = TextLabel(colour="bad")
        self._symbol = QLabel()
        self._title, self._subtitle = TextLabel(bold=True), TextLabel(colour="muted")
        self._top, self._foot = column(), column()
        heading = row(self._symbol, column(self._title, self._subtitle, spacing=0), spacing=8)
        heading.setStretch(1, 1)
        if closable:
            close = flat_button(
                "Deselect", "close", "Deselect, and show the map's own settings (Esc)", captioned=False
            )
            close.clicked.connect(lambda: window.document.select(()))
            heading.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(heading, self.warning, self._top, self.form, self._foot, None, spacing=6))
        self.setContentsMargins(10, 8, 10, 8)
        self.warning.hide()
        self.form.edited.connect(self._edited)

    @property
    def map(self) -> Map:
        return self.document.committed

    def refresh(self) -> None:
        raise NotImplementedError

    def apply(self, label: str, change: Callable[[Any], Any], merge: Hashable = None) -> None:
        """Make a field's change to the record that this page shows."""
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter hands the keyboard back, so that the next letter takes a tool and isn't typed."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.form.has_problem:
            self.main_window.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def take_keyboard(self) -> None:
        for field in list(self.form.fields.values())[:1]:
            field.setFocus(Qt.FocusReason.TabFocusReason)

    def show_heading(self, symbol: QIcon, title: str, subtitle: str) -> None:
        self._symbol.setPixmap(symbol.pixmap(_SYMBOL_PIXELS))
        self._title.say(title)
        self._subtitle.say(subtitle)

    def add_buttons(self, *buttons: QWidget) -> None:
        self._foot.addLayout(row(*buttons, None))

    def add_sections(self, sections: Iterable[Section], item_id: str) -> None:
        for section in sections:
            if widget := section.factory(item_id):
                (self._top if section.top else self._foot).addWidget(widget)

    def _edited(self, label: str, change: Callable[[Any], Any]) -> None:
        field = self.form.fields[label]
        merge = field.undo_key if isinstance(field, NotesField) else None
        try:
            self.apply(f"Change {label.strip().lower()}", change, merge)
        except InputError as error:
            self.main_window.status.refuse(str(error))
            self.refresh()
