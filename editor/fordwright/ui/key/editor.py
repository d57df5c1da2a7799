"""The roomy editor of one thing's notes, description and picture."""

from collections.abc import Callable
from typing import cast

from PySide6.QtWidgets import QFormLayout, QWidget

from fordwright.model.key import Key, Keyed
from fordwright.model.map import Map
from fordwright.ui.shell.actions import shortcut_text
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, push_button, row
from fordwright.ui.widgets.fields import NotesField
from fordwright.ui.widgets.form import Form
from fordwright.ui.widgets.key_fields import add_key_fields, bound_in_map

_HINT = "Click a text to edit it. **Bold**, *italic*, - list, # heading. Type [[ to link."


class KeyEditor(QWidget):
    def __init__(self, window: Window, keyed: Keyed) -> None:
        super().__init__()
        self._document, self.ref = window.document, keyed.ref
        self._title, self._about = TextLabel(bold=True), TextLabel(colour="muted")
        self.form = Form()
        cast(QFormLayout, self.form.layout()).setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        describable = keyed.is_describable
        lines = (20 if describable else 32, 7)
        add_key_fields(self.form, window, bound_in_map(keyed.ref.thing), describable=describable, lines=lines)
        self.form.edited.connect(self._edited)
        heading = row(column(self._title, self._about, spacing=0))
        heading.setStretch(0, 1)
        if describable:
            show = window.commands["players.describe"]
            tip = f"Put its description and picture on their screen ({shortcut_text(show.shortcut())})"
            heading.addWidget(push_button("Show the players", show.trigger, tip, "television-play"))
        self.setLayout(column(heading, self.form, TextLabel(_HINT, "muted"), None, spacing=6))

    def refresh(self) -> None:
        key = Key(self._document.campaign)
        if keyed := key.get(self.ref):
            self._title.say(keyed.title)
            self._about.say(key.about(keyed, self._document.level))
            self.form.show_record(self._document.campaign.level(self.ref.level))

    def _edited(self, label: str, change: Callable[[Map], Map]) -> None:
        field = self.form.fields[label]
        if map_ := self._document.campaign.find_level(self.ref.level):
            merge = field.undo_key if isinstance(field, NotesField) else None
            self._document.edit(f"Change {label.lower()}", change(map_), merge)
