"""File > Export."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.ui.files.files import Files
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.render.exports.options import ExportedView
    from fordwright.ui.exports.exporter import Exporter


def install(window: Window, files: Files, planner: Planner) -> "Callable[[str, ExportedView], None]":
    """Returns what opens the dialog on a view of a crossing, given its id."""

    @cache
    def exporter() -> "Exporter":
        from fordwright.ui.exports.exporter import Exporter  # Kept out of start-up.

        return Exporter(window, files, planner)

    window.commands.add(
        Action("export", "Export…", lambda: exporter().run(), "File", 20, "Ctrl+E", "export-variant")
    )

    def selected_or_first() -> str:
        refs = (it for it in window.document.selection if isinstance(it, Ref) and it.type is Crossing)
        return next((ref.id for ref in refs), window.document.map.crossings[0].id)

    window.commands.add(
        Action(
            "export.crossing",
            "Export a crossing…",
            lambda: exporter().run(selected_or_first()),
            "File",
            20,
            enabled=lambda: bool(window.document.map.crossings),
        )
    )
    return lambda crossing_id, view: exporter().run(crossing_id, view)
