"""File > Import: another tool's map, previewed before it is taken."""

from collections.abc import Callable
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.formats.sniffing import Format, foreign_format
from fordwright.ui.files.files import Files
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.tasks import CancelledError, run_with_progress
from fordwright.ui.shell.window import Window

_FILTERS = (
    "Maps and pictures (*.txt *.md *.wxx *.map *.gz *.json *.tmx *.tmj *.png *.jpg *.jpeg *.webp)",
    "Pictures (*.png *.jpg *.jpeg *.webp)",
    "Text Mapper and Obsidian (*.txt *.md)",
    "Worldographer (*.wxx)",
    "Azgaar (*.map *.gz *.json)",
    "Tiled (*.tmx *.tmj *.json)",
    "All files (*)",
)


def install(window: Window, files: Files) -> None:
    window.commands.add(
        Action(
            "import", "Import…", lambda: _choose(window, files), "File", 20, "Ctrl+I", "file-import-outline"
        )
    )


def _choose(window: Window, files: Files) -> None:
    if path := dialogs.open_path(window, "Import a map", files.start_folder(), ";;".join(_FILTERS)):
        import_file(window, path, files.may_discard)


def import_file(window: Window, path: Path, may_discard: Callable[[], bool]) -> bool:
    """Preview a file's import. The open map stays as it is unless the GM accepts."""
    from fordwright.formats.imports import ImportOptions, import_levels
    from fordwright.render.map.tile_art import tile_colour
    from fordwright.ui.imports.dialog import ImportDialog

    label = f"Reading {path.name}…"
    try:
        if foreign_format(path) is Format.PICTURE:
            from fordwright.ui.imports.picture.opening import open_picture  # SciPy is kept out of start-up.

            return open_picture(window, path, may_discard)
        first = run_with_progress(window, label, lambda _: import_levels(path, ImportOptions(), tile_colour))
    except InputError as error:
        dialogs.error(window, "This map can't be imported.", error)
        return False
    except CancelledError:
        return False
    dialog = ImportDialog(window, path, first)
    taken = dialogs.run(dialog) and may_discard()
    if taken:
        window.document.open(dialog.imported.campaign, folder=path.absolute().parent, unsaved=True)
        window.status.say(
            f"Imported from {first.format_name}. Save it to keep it; the original is not changed."
        )
    dialog.deleteLater()
    return taken
