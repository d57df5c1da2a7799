"""Rules > Random tables: paste, open and edit the GM's own tables."""

from fordwright.ui.files.files import Files
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window, files: Files) -> None:
    window.commands.add(
        Action(
            "tables", "Random tables…", lambda: _edit_tables(window, files), "Rules", 0, "Shift+F4", "table"
        )
    )


def _edit_tables(window: Window, files: Files) -> None:
    from fordwright.ui.tables.dialog import TablesDialog  # Kept out of start-up.

    dialog = TablesDialog(window, files)
    dialogs.run(dialog)
    dialog.deleteLater()
