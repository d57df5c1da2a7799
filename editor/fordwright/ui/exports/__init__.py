"""File > Export."""

from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    def export() -> None:
        from fordwright.ui.exports.exporter import Exporter  # Kept out of start-up.

        window.part(Exporter).run()

    window.commands.add(Action("export", "Export…", export, "File", 20, "Ctrl+E", "export-variant"))
