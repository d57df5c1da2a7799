"""Letting time pass, and the keepers and ledgers of crossings."""

from functools import partial

from fordwright.model.features import Crossing
from fordwright.model.map import Map
from fordwright.ui.inspector.extras import add_inspector_section
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window
from fordwright.ui.trip.extras import add_card_extra
from fordwright.ui.upkeep.ledgers import show_ledgers
from fordwright.ui.upkeep.passing import let_time_pass
from fordwright.ui.upkeep.sections import CalendarSection, keeper_card, keeper_section


def install(window: Window) -> None:
    window.commands.add(
        Action(
            "time.pass", "Let time pass…", partial(let_time_pass, window), "Play", 60, "Ctrl+T", "timer-sand"
        )
    )
    window.commands.add(
        Action(
            "time.ledgers", "Ledgers…", partial(show_ledgers, window), "Play", 60, icon="book-open-outline"
        )
    )
    add_inspector_section(window, Crossing, partial(keeper_section, window))
    add_inspector_section(window, Map, lambda _: CalendarSection(window))
    add_card_extra(window, partial(keeper_card, window), at_foot=True)
