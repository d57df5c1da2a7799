"""The Help menu: the manual, the list of shortcuts and the credits, all offline."""

from functools import cache

from fordwright.ui.help.manual import Manual
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    manual = cache(lambda: Manual(window))
    add = window.commands.add
    add(
        Action(
            "manual",
            "Manual",
            lambda: manual().show_page(),
            "Help",
            0,
            "F1",
            "help-circle-outline",
        )
    )
    add(Action("shortcuts", "Shortcuts", lambda: manual().show_shortcuts(), "Help", 0, "Ctrl+/"))
    add(Action("about", "About Fordwright", lambda: manual().show_page("about.md"), "Help", 10))
