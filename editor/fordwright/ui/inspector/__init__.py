"""The panel that edits whatever is selected, and the field editors that other panels use too."""

from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    # Imported here, because the pages use features that in turn use this package's field editors.
    from fordwright.ui.inspector.panel import Inspector

    window.panels.add(Panel("inspector", "Inspect", Inspector(window), 10, Mode.PREPARE))
