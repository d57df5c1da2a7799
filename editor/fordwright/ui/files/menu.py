"""The File menu."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QKeySequence

from fordwright.formats.backups import backups_of
from fordwright.formats.samples import samples
from fordwright.ui.files.files import Files
from fordwright.ui.files.recent import recent_maps
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window

_Entries = Iterable[tuple[str, Callable[[], object]]]
_KEYS = QKeySequence.StandardKey


def add_file_menu(window: Window, files: Files) -> None:
    add = window.commands.add

    def recent() -> _Entries:
        return ((f"{path.name}\t{path.parent}", partial(files.open, path)) for path in recent_maps())

    def sample_maps() -> _Entries:
        return ((title, partial(files.open, path, as_copy=True)) for title, path in samples().items())

    def backups() -> _Entries:
        for backup in backups_of(window.document.path) if window.document.path else ():
            kept = " (kept for good)" if backup.for_good else ""
            yield f"As saved on {backup.when}{kept}", partial(files.restore, backup)
        yield "Of a moved or deleted map…", files.choose_and_open_backup

    new = add(Action("new", "New…", partial(_new_map, window, files), "File", 0, _KEYS.New, "file-outline"))
    open_ = add(Action("open", "Open…", files.choose_and_open, "File", 0, _KEYS.Open, "folder-open-outline"))
    _add_list(window, "File/Open recent", 0, recent, "No maps yet")
    _add_list(window, "File/Open a sample", 0, sample_maps, "No samples")
    save = add(Action("save", "Save", files.save, "File", 10, "Ctrl+S", "content-save-outline"))
    add(Action("save-as", "Save as…", files.save_as, "File", 10, "Ctrl+Shift+S"))
    _add_list(window, "File/Restore a backup", 10, backups, "No backups")
    add(Action("quit", "Quit", window.close, "File", 90, "Ctrl+Q"))
    window.top_bar.addActions([new, open_, save])
    window.top_bar.addSeparator()


def _new_map(window: Window, files: Files) -> None:
    from fordwright.ui.files.new_map import NewMapDialog  # Kept out of start-up.

    dialog = NewMapDialog(window)
    if dialogs.run(dialog) and files.may_discard():
        window.document.open(dialog.new_campaign())
        window.set_mode(Mode.PREPARE)
    dialog.deleteLater()


def _add_list(window: Window, path: str, group: int, entries: Callable[[], _Entries], if_empty: str) -> None:
    menu = window.commands.submenu(path, group)

    def fill() -> None:
        menu.clear()
        for caption, act in entries():
            menu.addAction(plain_caption(caption)).triggered.connect(lambda _=False, act=act: act())
        if menu.isEmpty():
            menu.addAction(if_empty).setEnabled(False)

    menu.addAction(if_empty)  # macOS never opens an empty menu, so it would never be filled.
    menu.aboutToShow.connect(fill)
