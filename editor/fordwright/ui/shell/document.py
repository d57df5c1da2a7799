"""The open map: its history, its rules, its file and what is selected in it."""

from collections.abc import Hashable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from fordwright.core.errors import InputError
from fordwright.model.edits.history import History
from fordwright.model.map import Map, Ref
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.rulebook import Rulebook


class Document(QObject):
    changed = Signal()
    """`map` or `rules` is different, be it only in a preview."""

    settled = Signal()
    """Follows `changed`, but not for previews. For whatever needn't keep up with a drag."""

    replaced = Signal()
    """Another map was opened. `changed` and `settled` follow."""

    rules_changed = Signal()
    file_changed = Signal()
    selection_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history = History(Map())
        self._preview: Map | None = None
        self._saved: Map | None = self._history.current
        self._pack_name: str | None = None
        self.path: Path | None = None
        self.folder: Path | None = None
        """Where the map's pack and images are, which a sample or a recovered map has without a `path`."""
        self.rules: Rulebook = standard_rules()
        self.rules_error: InputError | None = None
        self.selection: tuple[object, ...] = ()

    @property
    def map(self) -> Map:
        """What is on screen: the preview during a drag, and otherwise the committed map."""
        return self._preview or self._history.current

    @property
    def committed(self) -> Map:
        return self._history.current

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    @property
    def modified(self) -> bool:
        return self.committed is not self._saved and self.committed != self._saved

    @property
    def title(self) -> str:
        return self.map.title or (self.path.stem if self.path else "Untitled")

    @property
    def undo_label(self) -> str | None:
        return self._history.undo_label

    @property
    def redo_label(self) -> str | None:
        return self._history.redo_label

    def open(
        self, opened: Map, path: Path | None = None, *, folder: Path | None = None, unsaved: bool = False
    ) -> None:
        """Start afresh on another map. `unsaved` is for one that exists nowhere else, such as an import."""
        self._history, self._preview = History(opened), None
        self._saved = None if unsaved else opened
        self.path, self.folder = path, folder or (path.parent if path else None)
        self.selection = ()
        self._read_rules()
        self.replaced.emit()
        self.rules_changed.emit()
        self.selection_changed.emit()
        self.file_changed.emit()
        self._announce()

    def mark_saved(self, path: Path, folder: Path | None = None) -> None:
        self._saved, self.path, self.folder = self.committed, path, folder or path.parent
        self.file_changed.emit()

    def edit(self, label: str, edited: Map, merge: Hashable = None) -> None:
        """Make one undo step, and end any preview. Edits in a row with the same `merge` key are one step."""
        if self._preview is None and edited == self.committed:
            return
        self._history.record(label, edited, merge)
        self._announce()

    def preview(self, edited: Map) -> None:
        """Show a map without recording it. Build each preview from `committed`, and end with `edit`."""
        self._preview = edited
        self.changed.emit()

    def cancel_preview(self) -> None:
        if self._preview is not None:
            self._announce()

    def undo(self) -> None:
        self._history.undo()
        self._announce()

    def redo(self) -> None:
        self._history.redo()
        self._announce()

    def select(self, things: Iterable[object]) -> None:
        """Select `Ref`s to items, or whatever else a tool can pick, such as sites and hexes."""
        selection = tuple(dict.fromkeys(things))
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def reload_rules(self) -> None:
        """Read the map's pack again, after its file has changed."""
        self._read_rules()
        self._announce_rules()

    def try_rules(self, rules: Rulebook) -> None:
        """Play by rules that aren't saved yet, until `reload_rules`."""
        self.rules = rules
        self._announce_rules()

    def _announce_rules(self) -> None:
        self.rules_changed.emit()
        self.changed.emit()
        self.settled.emit()

    def _read_rules(self) -> None:
        self._pack_name = self.committed.rules
        try:
            self.rules, self.rules_error = load_rules(self._pack_name, self.folder), None
        except InputError as error:
            self.rules, self.rules_error = standard_rules(), error

    def _announce(self) -> None:
        self._preview = None
        if self.committed.rules != self._pack_name:
            self._read_rules()
            self.rules_changed.emit()
        self.select(thing for thing in self.selection if self._still_there(thing))
        self.changed.emit()
        self.settled.emit()

    def _still_there(self, thing: object) -> bool:
        return not isinstance(thing, Ref) or self.map.find(thing.type, thing.id) is not None
