"""The workspace in which any crossing is designed and played on."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from fordwright.model.features import Crossing
from fordwright.rules.crossing import lies_in_river
from fordwright.ui.canvas.picks import spot_of
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.widgets.basic import push_button
from fordwright.ui.workspace.launcher import OPENING_TOOLS, WorkspaceLauncher


def install(
    window: Window,
    launcher: WorkspaceLauncher,
    finder: HitTester,
    sections: InspectorSections,
    card_extras: CardExtras,
    export: Callable[[str, Literal["plan", "elevation"]], object],
) -> None:
    """Add the workspace to the window. `export` takes the id of a crossing and the name of a view."""

    def button(crossing_id: str, party_id: str | None = None) -> QWidget | None:
        crossing = window.document.committed.find(Crossing, crossing_id)
        if crossing is None or lies_in_river(window.document.rules, crossing.kind):
            return None
        tip = "Its plan and elevation, to design it or play on it (Ctrl+B)"
        return push_button("Open crossing", partial(launcher.open, crossing_id, party_id), tip, "bridge")

    def open_under(pointer: Pointer) -> bool:
        if window.canvas.tool.id not in OPENING_TOOLS:
            return False
        thing = finder.thing_at(pointer) or finder.named_at(pointer)
        if not isinstance(thing, Crossing) or lies_in_river(window.document.rules, thing.kind):
            return False
        # One that is a line opens by its symbol, so that a double-click elsewhere on it can add a point.
        miss = math.dist(spot_of(window.document.committed, thing), pointer.point)
        if thing.at is None and miss > finder.symbol_radius:
            return False
        window.canvas.tool.take_back_click()
        window.status.clear_message()  # The tool may have refused the first of the two clicks.
        launcher.open(thing.id)
        return True

    def export_open() -> None:
        if workspace := launcher.workspace:
            export(workspace.state.crossing.id, workspace.view.picture.name)

    def is_open() -> bool:
        return launcher.workspace is not None

    card_extras.add(button)
    sections.add(Crossing, button, top=True)
    window.canvas.takes_double_click = open_under
    for action in (
        Action(
            "crossing.open",
            "Open a crossing",
            launcher.open_selected,
            "View",
            10,
            "Ctrl+B",
            "bridge",
            enabled=lambda: bool(window.document.committed.crossings),
        ),
        Action(
            "crossing.close",
            "Back to the map",
            launcher.close,
            "View",
            10,
            icon="arrow-left",
            enabled=is_open,
        ),
        Action(
            "crossing.export",
            "Export this crossing…",
            export_open,
            "View",
            10,
            icon="export-variant",
            enabled=is_open,
        ),
    ):
        window.commands.add(action)
    window.commands["crossing.close"].setToolTip("Back to the map (Esc)")
    launcher.changed.connect(window.commands.refresh)
