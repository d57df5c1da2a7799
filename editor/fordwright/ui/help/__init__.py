"""The Help menu: the manual, the list of shortcuts and the credits, all offline."""

from fordwright.ui.help.manual import Manual
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    add = window.commands.add
    add(
        Action(
            "manual",
            "Manual",
            lambda: window.part(Manual).show_page(),
            "Help",
            0,
            "F1",
            "help-circle-outline",
        )
    )
    add(Action("shortcuts", "Shortcuts", lambda: window.part(Manual).show_shortcuts(), "Help", 0, "Ctrl+/"))
    add(Action("about", "About Fordwright", lambda: window.part(Manual).show_page("about.md"), "Help", 10))
