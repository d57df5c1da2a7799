"""The roomy editor of one thing's notes, description and picture."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from PySide6.QtWidgets import QFormLayout, QWidget

from fordwright.model.edits.levels import with_link
from fordwright.model.key import Key, Keyed
from fordwright.model.links import Address, Link
from fordwright.model.map import Map
from fordwright.network.link_titles import describe_link
from fordwright.play.wording import opening
from fordwright.ui.shell.actions import shortcut_text
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, discard, push_button, row
from fordwright.ui.widgets.fields import NotesField
from fordwright.ui.widgets.form import Form
from fordwright.ui.widgets.key_fields import MarkdownField, add_key_fields, bound_in_map

_HINT = "Click a text to edit it. **Bold**, *italic*, - list, # heading. Type [[ to link."


class _LinkNotes(QWidget):
    def __init__(self, window: Window, link_id: str) -> None:
        super().__init__()
        self._document, self._id = window.document, link_id
        self._shown: str | None = None
        self._title, self.field = TextLabel(), MarkdownField(window, "For your eyes only", 3)
        self.field.edited.connect(self._edited)
        self.setLayout(column(self._title, self.field, spacing=4))

    def show_link(self, link: Link, here: Address) -> None:
        self._title.say(opening(describe_link(self._document.campaign, link, here)))
        if link.notes != self._shown:
            self._shown = link.notes
            self.field.show_value(link.notes)

    def _edited(self, notes: str) -> None:
        campaign = self._document.campaign
        if link := next((it for it in campaign.links if it.id == self._id), None):
            edited = with_link(campaign, replace(link, notes=notes))
            self._document.edit("Change notes", edited, self.field.undo_key)


class KeyEditor(QWidget):
    def __init__(self, window: Window, keyed: Keyed) -> None:
        super().__init__()
        self._window, self._document, self.ref = window, window.document, keyed.ref
        self.link_notes: dict[str, _LinkNotes] = {}
        self._links = column()
        self._title, self._about = TextLabel(bold=True), TextLabel(colour="muted")
        self.form = Form()
        cast(QFormLayout, self.form.layout()).setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        describable = keyed.is_describable
        linked = Key(self._document.campaign).links_from(keyed)
        lines = (10 if linked else 20 if describable else 32, 7)
        add_key_fields(self.form, window, bound_in_map(keyed.ref.thing), describable=describable, lines=lines)
        self.form.edited.connect(self._edited)
        heading = row(column(self._title, self._about, spacing=0))
        heading.setStretch(0, 1)
        if describable:
            show = window.commands["players.describe"]
            tip = f"Put its description and picture on their screen ({shortcut_text(show.shortcut())})"
            heading.addWidget(push_button("Show the players", show.trigger, tip, "television-play"))
        self.setLayout(column(heading, self.form, self._links, TextLabel(_HINT, "muted"), None, spacing=6))

    def refresh(self) -> None:
        key = Key(self._document.campaign)
        if keyed := key.get(self.ref):
            self._title.say(keyed.title)
            self._about.say(key.about(keyed, self._document.level))
            self.form.show_record(self._document.campaign.level(self.ref.level))
            self._show_links(key.links_from(keyed), Address(self.ref.level, keyed.feature.id))

    def commit(self) -> None:
        self.form.commit()
        for notes in list(self.link_notes.values()):
            notes.field.commit()

    def _show_links(self, links: list[Link], here: Address) -> None:
        for gone in self.link_notes.keys() - {link.id for link in links}:
            discard(self.link_notes.pop(gone))
        for link in links:
            if link.id not in self.link_notes:
                self.link_notes[link.id] = _LinkNotes(self._window, link.id)
                self._links.addWidget(self.link_notes[link.id])
            self.link_notes[link.id].show_link(link, here)

    def _edited(self, label: str, change: Callable[[Map], Map]) -> None:
        field = self.form.fields[label]
        if map_ := self._document.campaign.find_level(self.ref.level):
            merge = field.undo_key if isinstance(field, NotesField) else None
            self._document.edit(f"Change {label.lower()}", change(map_), merge)
