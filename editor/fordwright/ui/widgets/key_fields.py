"""The fields for a thing's notes, and for what players are told and shown of it."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPalette, QTextCursor
from PySide6.QtWidgets import QFrame

from fordwright.core.words import quoted
from fordwright.geometry.lattice import Hex
from fordwright.model.key import Key, LevelKey, rewritten
from fordwright.model.map import Map, Ref
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.art_fields import PictureField
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.fields import NotesField
from fordwright.ui.widgets.form import Binding, Form, attribute
from fordwright.ui.widgets.link_completer import LinkCompleter
from fordwright.ui.widgets.markdown_view import MarkdownView

_HELP = "Markdown: **bold**, *italic*, - lists and # headings. Type [[ to link to something on the map."
_MOST_PROBLEMS = 4


class MarkdownField(NotesField):
    """Shows Markdown formatted, and as source to edit once it is clicked or given the keyboard."""

    def __init__(self, window: Window, placeholder: str, lines: int) -> None:
        super().__init__(placeholder, lines)
        self._document = window.document
        self._least_height = self.box.maximumHeight()
        self.view, self.broken = MarkdownView(window), TextLabel(colour="bad")
        self.view.setFrameShape(QFrame.Shape.StyledPanel)
        self.view.setBackgroundRole(QPalette.ColorRole.Base)
        self.view.setAutoFillBackground(True)
        self.view.setMargin(4)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._grid.addWidget(self.view, 0, 0)
        self._grid.addWidget(self.broken, 2, 0)
        self.view.setMinimumHeight(self._least_height)
        self.completer = LinkCompleter(self.box, window.document)
        self.view.clicked.connect(self._edit_at_end)
        self.view.installEventFilter(self)
        window.document.settled.connect(self._review)
        self._set_editing(False)

    def show_value(self, value: str) -> None:
        super().show_value(value)
        self._review()
        self._set_editing(self._editing)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.box:
            if isinstance(event, QFocusEvent) and event.gotFocus():
                self._edit_at_end()
            return False
        handled = super().eventFilter(watched, event)
        if isinstance(event, QFocusEvent) and event.type() == QEvent.Type.FocusIn:
            self._set_editing(True)
        elif isinstance(event, QFocusEvent) and event.type() == QEvent.Type.FocusOut:
            # Not at once: Save takes the focus away and gives it straight back.
            QTimer.singleShot(0, self, self._after_focus_out)
        return handled

    def _after_focus_out(self) -> None:
        self._review()
        self._set_editing(self.window().focusWidget() is self.box)

    def _edit_at_end(self) -> None:
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.show()
        self.box.setFocus()

    def _set_editing(self, editing: bool) -> None:
        self._editing = editing
        editing = editing or not self._text().strip()
        if editing and self.view.isVisible():
            self.box.setFixedHeight(max(self._least_height, self.view.height()))
        self.box.setVisible(editing)
        self.view.setVisible(not editing)
        self.setFocusProxy(self.box if editing else self.view)

    def _review(self) -> None:
        text = self._text()
        self.view.show_notes([("", text)])
        problems = Key(self._document.campaign).broken_links(text, self._document.level)
        self.broken.say("\n".join(problems[:_MOST_PROBLEMS]))


class _CheckedPictureField(PictureField):
    def show_value(self, value: str | None) -> None:
        super().show_value(value)
        if value and not os.path.isfile(Path(self._folder() or "", value)):  # noqa: PTH113 (never raises)
            self.problem.say(f"The picture {quoted(value)} is missing.")


def add_key_fields(
    form: Form,
    window: Window,
    bind: Callable[[str], Binding] = attribute,
    *,
    describable: bool,
    lines: tuple[int, int] = (4, 3),
) -> None:
    """Add the fields for a thing's notes, description and picture.

    `bind` takes `notes`, `description` or `picture`. `lines` are the heights of the first two.
    """
    form.add("Notes", MarkdownField(window, "For your eyes only", lines[0]), bind("notes"), _HELP)
    if describable:
        field = MarkdownField(window, "For the players, once they have seen it", lines[1])
        form.add("Description", field, bind("description"), _HELP)
        picture = _CheckedPictureField(lambda: window.document.folder, "Choose a picture", "For the players")
        form.add("Picture", picture, bind("picture"), "It is shown with the description.")


def bound_in_map(thing: Ref | Hex) -> Callable[[str], Binding]:
    """Return the `bind` for one thing's fields, in a form whose record is the whole Map."""

    def bind(name: str) -> Binding:
        def read(map_: Map) -> object:
            keyed = LevelKey(map_).get(thing)
            return getattr(keyed, name) if keyed else ""

        def write(map_: Map, value: object) -> Map:
            keyed = LevelKey(map_).get(thing)
            return rewritten(map_, keyed, **{name: value}) if keyed else map_

        return Binding(read, write)

    return bind
