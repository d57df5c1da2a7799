"""File > Export."""

from functools import cache
from typing import TYPE_CHECKING

from fordwright.ui.files.files import Files
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.ui.exports.exporter import Exporter


def install(window: Window, files: Files, planner: Planner) -> None:
    @cache
    def exporter() -> "Exporter":
        from fordwright.ui.exports.exporter import Exporter  # Kept out of start-up.

        return Exporter(window, files, planner)

    window.commands.add(
        Action("export", "Export…", lambda: exporter().run(), "File", 20, "Ctrl+E", "export-variant")
    )
