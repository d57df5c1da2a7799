"""Close-ups in the workspace: an underground bridge, the toll bridge's board, and a drawbridge.

They are imported when one is first wanted, to keep them out of start-up.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from fordwright.model.features import Crossing
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import TextLabel, column, holding, menu_button
from fordwright.ui.workspace.launcher import WorkspaceLauncher

if TYPE_CHECKING:
    from fordwright.ui.workspace.workspace import Workspace


def install(
    window: Window,
    launcher: WorkspaceLauncher,
    referee: Referee,
    sections: InspectorSections,
    card_extras: CardExtras,
) -> None:
    document = window.document

    def add_tab(workspace: "Workspace") -> None:
        if document.rules.kind(workspace.state.crossing.kind).close_up:
            from fordwright.ui.closeups.tab import CloseUpTab

            launcher.opened.connect(CloseUpTab(workspace, referee).bring_up)

    def fill_actions(crossing_id: str, party_id: str | None, menu: QMenu) -> None:
        from fordwright.ui.closeups.card_actions import offer_actions

        offer_actions(menu, window, launcher, referee, crossing_id, party_id)

    def actions(crossing_id: str, party_id: str | None = None) -> QWidget | None:
        crossing = document.committed.find(Crossing, crossing_id)
        if crossing is None or document.rules.kind(crossing.kind).close_up != "side-view":
            return None
        tip = "Examine it, tamper with it, bring it down or mend it"
        button = menu_button("Actions", partial(fill_actions, crossing_id, party_id), tip)
        span = crossing.close_up and crossing.close_up.span
        if party_id and span and span.falls_in:
            return holding(
                column(TextLabel(f"Rounds until it falls: {span.falls_in}", "bad", bold=True), button)
            )
        return button

    launcher.made.connect(add_tab)
    card_extras.add(actions)
    sections.add(Crossing, actions, top=True)
