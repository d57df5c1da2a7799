"""Close-ups of a crossing: an underground bridge, the toll bridge's board, and a drawbridge."""

from functools import partial

from fordwright.model.features import Crossing
from fordwright.ui.closeups.launcher import CloseUpLauncher
from fordwright.ui.inspector.extras import add_inspector_section
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window
from fordwright.ui.trip.extras import add_card_extra


def install(window: Window) -> None:
    doors = window.part(CloseUpLauncher)
    add_card_extra(window, doors.buttons)
    add_inspector_section(window, Crossing, partial(doors.buttons, party_id=None), top=True)
    window.commands.add(
        Action(
            "close-up",
            "Close-up…",
            doors.open_selected,
            "Play",
            shortcut="Ctrl+B",
            icon="magnify-expand",
            enabled=lambda: bool(doors.crossings()),
        )
    )
