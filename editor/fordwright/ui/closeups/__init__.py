"""Close-ups of a crossing: an underground bridge, the toll bridge's board, and a drawbridge."""

from functools import partial

from fordwright.model.features import Crossing
from fordwright.ui.closeups.launcher import CloseUpLauncher
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras


def install(
    window: Window, launcher: CloseUpLauncher, sections: InspectorSections, card_extras: CardExtras
) -> None:
    card_extras.add(launcher.buttons)
    sections.add(Crossing, partial(launcher.buttons, party_id=None), top=True)
    window.commands.add(
        Action(
            "close-up",
            "Close-up…",
            launcher.open_selected,
            "Play",
            shortcut="Ctrl+B",
            icon="magnify-expand",
            enabled=lambda: bool(launcher.crossings()),
        )
    )
