"""File > Generate a region: a whole map from a seed, previewed before it is taken."""

from fordwright.ui.files.files import Files
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window


def install(window: Window, files: Files) -> None:
    window.commands.add(
        Action(
            "generate",
            "Generate a region…",
            lambda: _generate(window, files),
            "File",
            0,
            "Ctrl+G",
            "dice-multiple-outline",
        )
    )


def _generate(window: Window, files: Files) -> None:
    from fordwright.ui.generate.dialog import GenerateDialog  # Kept out of start-up.

    dialog = GenerateDialog(window)
    if dialogs.run(dialog) and dialog.region and files.may_discard():
        window.document.open(dialog.game.applied_to(dialog.region), unsaved=True)
        window.status.say(f"Made from seed {dialog.options.seed}. All of it can be edited.")
    dialog.deleteLater()
