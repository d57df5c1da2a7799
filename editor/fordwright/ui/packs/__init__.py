"""Read the rules in force, change their figures, and choose the map's pack."""

from fordwright.ui.files.files import Files
from fordwright.ui.packs.watcher import PackWatcher
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window, watcher: PackWatcher, files: Files, planner: Planner) -> None:
    window.commands.add(
        Action(
            "rules",
            "Rules in force…",
            lambda: show_rules(window, watcher, files, planner),
            "Rules",
            0,
            "F4",
            "book-open-variant",
        )
    )


def show_rules(window: Window, watcher: PackWatcher, files: Files, planner: Planner) -> None:
    from fordwright.ui.packs.dialog import RulesDialog  # Kept out of start-up.

    dialog = RulesDialog(window, files, planner)
    with watcher.paused():
        dialogs.run(dialog)
    dialog.deleteLater()
