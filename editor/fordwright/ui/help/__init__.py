"""The Help menu: the manual, the list of shortcuts and the credits, all offline."""

from functools import cache
from typing import TYPE_CHECKING

from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.ui.help.manual import Manual


def install(window: Window) -> None:
    @cache
    def manual() -> "Manual":
        from fordwright.ui.help.manual import Manual

        return Manual(window)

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
