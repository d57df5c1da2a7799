"""Opening and saving the window's map."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths

from fordwright.core.collector import making_a_map
from fordwright.core.errors import InputError, explained
from fordwright.formats.atomic import write_atomically
from fordwright.formats.backups import Backup, back_up, backups_folder, backups_of, saved_at
from fordwright.formats.linked_files import FileCopy
from fordwright.formats.mapfile import Loaded, checked_bytes, load_map, loses_comments
from fordwright.formats.mapfile.loading import read_as_file, real_folder
from fordwright.formats.sniffing import foreign_format
from fordwright.model.campaign import Campaign
from fordwright.model.edits.picking import index_features
from fordwright.render.map.scene import warm_up
from fordwright.serialization.text_files import read_bytes
from fordwright.ui.files import recent
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.tasks import CancelledError, Progress, run_with_progress
from fordwright.ui.shell.window import Window

_MAPS = "Fordwright maps (*.yaml *.yml *.fordwright)"
_SAVED_MAPS = "Fordwright map (*.yaml *.yml);;Fordwright map that opens by a double click (*.fordwright)"
_ANYTHING = (
    "Maps (*.yaml *.yml *.fordwright *.txt *.md *.wxx *.map *.gz *.json *.tmx *.tmj"
    " *.png *.jpg *.jpeg *.webp)"
    ";;All files (*)"
)
_MOST_WARNINGS_SHOWN = 3
_NOT_SAVED = "The map was not saved. Your work is still open."
_CUT_OFF = "cut off"


class Files(QObject):
    def __init__(self, window: Window, import_file: Callable[[Path, Callable[[], bool]], bool]) -> None:
        """`import_file` opens another tool's map. It is given the path and `may_discard`."""
        super().__init__(window)
        self._import_file = import_file
        self._window = window
        self._document = window.document
        self.loaded: Loaded | None = None
        """The text that the map came from, whose comments and spelling a save keeps."""
        self._on_disk: bytes | None = None
        self._document.replaced.connect(self._forget)

    def start_folder(self) -> Path:
        known = [self._document.path] if self._document.path else recent.recent_maps()
        if known:
            return known[0].parent
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        return documents if documents.is_dir() else Path.home()

    def suggested_path(self, ending: str, folder: Path | None = None) -> Path:
        """A file named after the map."""
        name = re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", self._document.title)[:60].strip(" .") or "Untitled"
        return (folder or self.start_folder()) / (name + ending)

    def may_discard(self) -> bool:
        """Ask before unsaved work is lost. False if the GM would rather stay, or the save fails."""
        self._window.finish_typing()
        document = self._document
        gone = document.path is not None and not os.path.lexists(document.path)
        if not (document.modified or gone):
            return True
        answer = dialogs.ask(
            self._window,
            f"Save “{document.title}” again?" if gone else f"Save the changes to “{document.title}”?",
            "Its file is no longer on disk." if gone else "They will be lost otherwise.",
            ("Save", "Don't save", "Cancel"),
        )
        return self.save() if answer == "Save" else answer == "Don't save"

    def choose_and_open(self) -> None:
        if path := dialogs.open_path(self._window, "Open a map", self.start_folder(), _ANYTHING):
            self.open(path)

    def choose_and_open_backup(self) -> None:
        if path := dialogs.open_path(self._window, "Open a backup", backups_folder(), _MAPS):
            self.open(path, as_copy=True)

    def open(self, path: Path, *, as_copy: bool = False) -> bool:
        """Open our map or import another tool's. `as_copy` keeps a sample from being saved over."""
        try:
            if foreign_format(path):
                return self._import_file(path, self.may_discard)
            loaded = self._load(path)
            if not self.may_discard():
                return False
            if self._is_open(path) and path.exists():  # The prompt may have saved it since.
                loaded = self._load(path)
        except InputError as error:
            return self._offer_backup(path.absolute(), error)
        except CancelledError:
            return False
        self.show(loaded, None if as_copy else path.absolute(), loaded.folder)
        self._report_if_cut_off(path, loaded.original)
        return True

    def reload(self) -> None:
        """Take the file as it is on disk now. Undo brings back the map that was open."""
        path = self._document.path
        if path is None:
            return
        try:
            loaded = self._load(path)
        except InputError as error:
            dialogs.error(self._window, "The file can't be reloaded. Your map is still open.", error)
            return
        except CancelledError:
            return
        self._document.edit("Reload from disk", loaded.campaign)
        self._document.mark_saved(path, loaded.folder)
        self._document.reload_rules()
        self._take(loaded)

    def restore(self, backup: Backup) -> None:
        try:
            loaded = load_map(backup.path, self._document.folder)
        except InputError as error:
            dialogs.error(self._window, "This backup can't be opened.", error)
            return
        self._document.edit("Restore a backup", loaded.campaign)
        self.loaded = loaded
        self._window.status.say("Restored. Save to keep it, or undo to go back.")

    def show(self, loaded: Loaded, path: Path | None, folder: Path | None, *, unsaved: bool = False) -> None:
        self._document.open(loaded.campaign, path, folder=folder, unsaved=unsaved)
        self._take(loaded)
        if path:
            recent.remember(path)

    def expect_on_disk(self, contents: bytes | None) -> None:
        """Say which contents of the file the open map grew from. None if that isn't known."""
        self._on_disk = contents

    @property
    def on_disk(self) -> bytes | None:
        return self._on_disk

    def changed_on_disk(self) -> bool:
        now = _contents(self._document.path)
        return now is not None and now != self._on_disk

    def save(self) -> bool:
        self._window.finish_typing()
        path = self._document.path
        if path is None:
            return self.save_as()
        if not self.changed_on_disk():
            return self._write(path, self._document.campaign)
        answer = dialogs.ask(
            self._window,
            f"“{path.name}” has changed on disk since you opened it.",
            "If you overwrite it, that version is kept under File > Restore a backup.",
            ("Save as…", "Overwrite", "Cancel"),
        )
        if answer == "Overwrite":
            return self._write(path, self._document.campaign)
        return answer == "Save as…" and self.save_as()

    def save_as(self) -> bool:
        self._window.finish_typing()
        document = self._document
        path = dialogs.save_path(
            self._window, "Save the map as", document.path or self.suggested_path(".yaml"), _SAVED_MAPS
        )
        if path is None:
            return False
        if document.folder == (folder := self._folder_for(path)):
            return self._write(path, document.campaign)
        moved, problems = FileCopy(document.folder, folder).carry(document.campaign, document.rules)
        if not self._write(path, moved):
            return False
        self._warn(problems)
        document.reload_rules()
        return True

    def _folder_for(self, path: Path) -> Path:
        kept = self._document.folder if path == self._document.path else None
        return kept or real_folder(path)

    def _write(self, path: Path, saved: Campaign) -> bool:
        rules = self._document.rules
        try:
            data = run_with_progress(
                self._window, "Saving…", lambda _: checked_bytes(saved, rules, self.loaded)
            )
        except InputError as error:
            dialogs.error(self._window, _NOT_SAVED, error)
            return False
        except CancelledError:
            return False
        replaced = _contents(path)
        comments_go = replaced is not None and self._is_open(path) and loses_comments(replaced, data)
        if comments_go and not self._may_lose_comments(path):
            return False
        try:
            if replaced and replaced != data:
                self._back_up(path, replaced, for_good=comments_go or replaced != self._on_disk)
            write_atomically(path, data)
        except InputError as error:
            dialogs.error(self._window, _NOT_SAVED, error)
            return False
        self._back_up(path, data)
        self._on_disk = data
        self._document.edit("Save in another folder", saved)
        self._document.mark_saved(path, self._folder_for(path))
        self._review_notices(path, data)
        recent.remember(path)
        self._window.status.say(f"Saved {path.name}.")
        return True

    def _review_notices(self, path: Path, saved: bytes) -> None:
        """Keep only what is still true of the file as it is now."""
        notices = self._window.notices
        notices.dismiss(_CUT_OFF)
        if notices.text_of("warnings"):
            notices.dismiss("warnings")
            with suppress(InputError):  # Its pack has lost a kind, which has a notice of its own.
                self._warn(_map_warnings(read_as_file(saved, path)))

    def _back_up(self, path: Path, contents: bytes, *, for_good: bool = False) -> None:
        """Back up `contents`, which are what the file holds now."""
        try:
            back_up(path, contents, saved_at(path), for_good=for_good)
            self._window.notices.dismiss("backup")
        except (InputError, OSError) as error:
            if for_good:
                cause = f"What it would replace could not be backed up: {explained(error)}"
                raise InputError(cause, "Save under another name.") from error
            self._window.notices.post("backup", f"No backup could be made: {explained(error)}")

    def _may_lose_comments(self, path: Path) -> bool:
        answer = dialogs.ask(
            self._window,
            f"Some of the comments in “{path.name}” can't be kept.",
            "The file as it is now will stay under File > Restore a backup.",
            ("Save", "Cancel"),
        )
        return answer == "Save"

    def _is_open(self, path: Path) -> bool:
        return self._document.path is not None and path.resolve() == self._document.path.resolve()

    def _load(self, path: Path) -> Loaded:
        @making_a_map()
        def load(_: Progress) -> Loaded:
            loaded = load_map(path.absolute())
            warm_up(loaded.campaign.first_level, loaded.rules)
            index_features(loaded.campaign.first_level)
            return loaded

        return run_with_progress(self._window, f"Opening {path.name}…", load)

    def _offer_backup(self, path: Path, error: InputError) -> bool:
        """Offer a backup in place of a file that can't be opened.

        The file stays until the GM saves over it.
        """
        headline = "This map can't be opened."
        for backup in backups_of(path):
            try:
                loaded = read_as_file(read_bytes(backup.path), path)
            except InputError:
                continue
            detail = f"{error}\n\nThere is a backup of it, as saved on {backup.when}."
            if dialogs.ask(self._window, headline, detail, ("Open the backup", "Cancel")) == "Cancel":
                return False
            if not self.may_discard():
                return False
            self.show(loaded, path, loaded.folder, unsaved=True)
            return True
        dialogs.error(self._window, headline, error)
        return False

    def _report_if_cut_off(self, path: Path, contents: bytes) -> None:
        """A file that a sync or a copy cut off between two lines still reads as a map."""
        for backup in backups_of(path)[:1]:
            saved = (_contents(backup.path) or b"").rstrip()
            if len(saved) > len(contents) and saved.startswith(contents):
                text = f"This file lacks the end of what was saved on {backup.when}, so it may be cut off."
                self._window.notices.post(_CUT_OFF, text, {"Restore that": partial(self.restore, backup)})

    def _take(self, loaded: Loaded) -> None:
        self._forget()
        self.loaded, self._on_disk = loaded, loaded.original
        self._warn(_map_warnings(loaded))

    def _warn(self, warnings: list[str]) -> None:
        if warnings:
            more = len(warnings) - _MOST_WARNINGS_SHOWN
            lines = warnings[:_MOST_WARNINGS_SHOWN] + ([f"…and {more} more."] if more > 0 else [])
            self._window.notices.post("warnings", "\n".join(lines))

    def _forget(self) -> None:
        self.loaded = self._on_disk = None
        for topic in ("warnings", _CUT_OFF):
            self._window.notices.dismiss(topic)


def _map_warnings(loaded: Loaded) -> list[str]:
    """List a map's warnings, except those about its pack, which has a notice of its own."""
    return [text for text in loaded.warnings if not (loaded.rules_error and loaded.rules_error.cause in text)]


def _contents(path: Path | None) -> bytes | None:
    try:
        return read_bytes(path) if path and path.is_file() else None
    except InputError:
        return None
