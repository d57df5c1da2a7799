"""The open campaign: its history, rules and file, the level in view and what is selected on it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.edits.history import History
from fordwright.model.map import FIRST_LEVEL, Map, Ref
from fordwright.play.views.memory import after_edit
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.rulebook import Rulebook


class Document(QObject):
    changed = Signal()
    """`map` or `rules` is different, be it only in a preview."""

    settled = Signal()
    """Follows `changed`, but not for previews. For whatever needn't keep up with a drag."""

    replaced = Signal()
    """Another map was opened. `changed` and `settled` follow."""

    leaving_level = Signal()
    """Another level is about to be shown, so whatever is being typed or drawn on this one must end."""

    rules_changed = Signal()
    file_changed = Signal()
    selection_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history = History(Campaign())
        self._preview: Map | None = None
        self._saved: Campaign | None = self._history.current
        self._pack_name: str | None = None
        self.level = FIRST_LEVEL
        """The id of the level in view."""
        self.path: Path | None = None
        self.folder: Path | None = None
        """Where the map's pack and images are, which a sample or a recovered map has without a `path`."""
        self.rules: Rulebook = standard_rules()
        self.rules_error: InputError | None = None
        self.selection: tuple[object, ...] = ()

    @property
    def campaign(self) -> Campaign:
        """The campaign as it was last edited, without any preview."""
        return self._history.current

    @property
    def map(self) -> Map:
        """What is on screen: the preview during a drag, and otherwise the committed level."""
        return self._preview or self.committed

    @property
    def committed(self) -> Map:
        """The level in view, without any preview."""
        return self.campaign.level(self.level)

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    @property
    def modified(self) -> bool:
        return self.campaign is not self._saved and self.campaign != self._saved

    @property
    def title(self) -> str:
        return self.campaign.first_level.title or (self.path.stem if self.path else "Untitled")

    @property
    def undo_label(self) -> str | None:
        return self._history.undo_label

    @property
    def redo_label(self) -> str | None:
        return self._history.redo_label

    def open(
        self,
        opened: Campaign | Map,
        path: Path | None = None,
        *,
        folder: Path | None = None,
        unsaved: bool = False,
    ) -> None:
        """Start afresh on another map. `unsaved` is for one that exists nowhere else, such as an import."""
        opened = Campaign.of(opened) if isinstance(opened, Map) else opened
        self._history, self._preview, self.level = History(opened), None, FIRST_LEVEL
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
        self._saved, self.path, self.folder = self.campaign, path, folder or path.parent
        self.file_changed.emit()

    def edit(
        self, label: str, edited: Campaign | Map, merge: Hashable = None, *, show: str | None = None
    ) -> None:
        """Make one undo step, and end any preview. Edits in a row with the same `merge` key are one step.

        A Map takes the place of the level with its id. `show` is a level of the result to put in view.
        """
        edited = self.campaign.with_level(edited) if isinstance(edited, Map) else edited
        if self._preview is None and edited == self.campaign:
            return
        if edited.game is self.campaign.game:  # A step of play has seen to this itself.
            edited = after_edit(self.campaign, edited, self.rules)
        self._history.record(label, edited, merge)
        if show is not None:
            self.level = show
            self.select(())
        self._announce()

    def preview(self, edited: Map) -> None:
        """Show a map without recording it. Build each preview from `committed`, and end with `edit`."""
        self._preview = edited
        self.changed.emit()

    def cancel_preview(self) -> None:
        if self._preview is not None:
            self._announce()

    def undo(self) -> None:
        self._step_through_history(self._history.undo)

    def redo(self) -> None:
        self._step_through_history(self._history.redo)

    def _step_through_history(self, step: Callable[[], object]) -> None:
        """A change to just one level is shown, and the level in view stays there if its id changes."""
        shown, before = self.committed, self.campaign.levels
        step()
        after = self.campaign.levels
        if [(map.id, map.title) for map in before] != [(map.id, map.title) for map in after]:
            self.level = next((map.id for map in after if replace(map, id=shown.id) == shown), self.level)
        if [map.id for map in before] == [map.id for map in after]:
            changed = [new.id for old, new in zip(before, after, strict=True) if old is not new]
            self.level = changed[0] if len(changed) == 1 else self.level
        if self.campaign.find_level(self.level) is None:
            self.level = FIRST_LEVEL
        if self.level != shown.id:
            self.select(())
        self._announce()

    def show_level(self, level: str) -> None:
        if level != self.level:
            self.leaving_level.emit()
            self.level = self.campaign.level(level).id
            self._preview = None
            self.select(())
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
        self._pack_name = self.campaign.rules
        try:
            self.rules, self.rules_error = load_rules(self._pack_name, self.folder), None
        except InputError as error:
            self.rules, self.rules_error = standard_rules(), error

    def _announce(self) -> None:
        self._preview = None
        if self.campaign.find_level(self.level) is None:
            self.level = FIRST_LEVEL
        if self.campaign.rules != self._pack_name:
            self._read_rules()
            self.rules_changed.emit()
        self.select(thing for thing in self.selection if self._still_there(thing))
        self.changed.emit()
        self.settled.emit()

    def _still_there(self, thing: object) -> bool:
        return not isinstance(thing, Ref) or self.map.find(thing.type, thing.id) is not None
