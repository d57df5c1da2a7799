"""The crossing that the workspace has open: its scene, what is picked, and the edits of it."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Signal

from fordwright.core.errors import InputError
from fordwright.generate.crossing.layout import layout_of
from fordwright.model.features import Crossing
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.views.crossing_pieces import collapse_line, travellers_at
from fordwright.render.crossings.table.pictures import TableOptions
from fordwright.render.crossings.table.scene import CrossingScene, scene_of
from fordwright.render.theme import Theme, theme_or_default
from fordwright.ui.shell.window import Window

Change: TypeAlias = Callable[[Crossing], Crossing]


class OpenCrossing(QObject):
    changed = Signal()
    """`subject` and `scene` are new."""
    redraw_wanted = Signal()
    picked = Signal()
    gone = Signal()
    """It was deleted, became another kind of close-up, or is not on the level in view."""

    def __init__(self, window: Window, subject: CloseUpSubject, parent: QObject) -> None:
        super().__init__(parent)
        self.window, self.document, self.subject = window, window.document, subject
        self.selected: Hashable = None
        self.designing = False
        """The build can be dragged, and a close-up's pieces are out of the way."""
        self.options = TableOptions(self._theme())
        self.scene = self._scene()

    @property
    def crossing(self) -> Crossing:
        """The crossing as it is saved. The subject's copy also has those who have come up on the map."""
        return self.document.committed.find(Crossing, self.subject.crossing.id) or self.subject.crossing

    def follow(self) -> None:
        old, document = self.subject, self.document
        subject = subject_of(document.campaign, document.rules, old.level, old.crossing.id)
        if subject is None or document.level != old.level or _close_up_of(subject) != _close_up_of(old):
            self.gone.emit()
            return
        self.subject, self.options = subject, replace(self.options, theme=self._theme())
        self._rebuild()

    def set_designing(self, designing: bool) -> None:
        if designing != self.designing:
            self.designing = designing
            self._rebuild()

    def set_options(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)
        self.changed.emit()

    def select(self, thing: Hashable) -> None:
        if thing != self.selected or type(thing) is not type(self.selected):
            self.selected = thing
            self.picked.emit()
            self.redraw_wanted.emit()

    def edit(self, label: str, change: Change) -> None:
        """Make an edit as one undo step, or say in the status bar why it can't be made."""
        try:
            self.document.edit(label, self.document.committed.with_item(change(self.crossing)))
        except InputError as error:
            self.window.status.refuse(str(error))

    def with_crossing(self, scene: CrossingScene, crossing: Crossing) -> CrossingScene:
        """The scene as an edit would leave it, on the same sheet."""
        subject, old = self.subject, scene.layout
        layout = layout_of(subject.map, subject.rules, crossing, subject.campaign.season, frame=old.frame)
        return replace(scene, layout=layout, draft=layout.deck != old.deck)

    def _rebuild(self) -> None:
        self.scene = self._scene()
        self.changed.emit()

    def _scene(self) -> CrossingScene:
        travellers = travellers_at(self.subject, with_side_view=not self.designing)
        shown = self.subject.changed(destroyed=True) if collapse_line(self.subject) else self.subject
        return scene_of(shown, travellers, in_play=not self.designing)

    def _theme(self) -> Theme:
        return theme_or_default(self.subject.map.style.theme, self.document.folder)[0]


def _close_up_of(subject: CloseUpSubject) -> tuple[str, str] | None:
    """A close-up's controls are made for one kind."""
    style = subject.rules.kind(subject.crossing.kind).close_up
    return (subject.crossing.kind, style) if style else None
