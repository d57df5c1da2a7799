"""Read the rules in force, change their figures, and choose the map's pack."""

from fordwright.ui.packs.watcher import PackWatcher
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    window.part(PackWatcher)
    window.commands.add(
        Action("rules", "Rules in force…", lambda: show_rules(window), "Rules", 0, "F4", "book-open-variant")
    )


def show_rules(window: Window) -> None:
    from fordwright.ui.packs.dialog import RulesDialog  # Kept out of start-up.

    dialog = RulesDialog(window)
    with window.part(PackWatcher).paused():
        dialogs.run(dialog)
    dialog.deleteLater()
