"""The panel that edits whatever is selected."""

from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.inspector.panel import Inspector
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor


def install(window: Window, surveyor: Surveyor, sections: InspectorSections) -> None:
    inspector = Inspector(window, surveyor, sections)
    window.panels.add(Panel("inspector", "Inspect", inspector, 10, Mode.PREPARE))
    window.commands.add(
        Action(
            "edit.inspect", "Name or inspect", inspector.take_keyboard, "Edit", 30, "F2", modes=Mode.PREPARE
        )
    )
