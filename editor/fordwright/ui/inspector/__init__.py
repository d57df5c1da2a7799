"""The panel that edits whatever is selected, and the field editors that other panels use too."""

from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    # Imported here, because the pages use features that in turn use this package's field editors.
    from fordwright.ui.inspector.panel import Inspector

    inspector = Inspector(window)
    window.panels.add(Panel("inspector", "Inspect", inspector, 10, Mode.PREPARE))
    window.commands.add(
        Action(
            "edit.inspect", "Name or inspect", inspector.take_keyboard, "Edit", 30, "F2", modes=Mode.PREPARE
        )
    )
