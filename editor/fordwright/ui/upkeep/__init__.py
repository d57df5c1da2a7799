"""Letting time pass, and the keepers and ledgers of crossings."""

from functools import partial

from fordwright.model.features import Crossing
from fordwright.model.map import Map
from fordwright.rules.measures import measures_of
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee
from fordwright.ui.upkeep.sections import CalendarSection, keeper_card, keeper_section
from fordwright.ui.widgets.basic import folded
from fordwright.ui.widgets.fields import offer_measures


def install(window: Window, referee: Referee, sections: InspectorSections, card_extras: CardExtras) -> None:
    def pass_time() -> None:
        from fordwright.ui.upkeep.passing import let_time_pass

        let_time_pass(window, referee)

    def ledgers() -> None:
        from fordwright.ui.upkeep.ledgers import show_ledgers

        show_ledgers(window)

    window.commands.add(
        Action(
            "time.pass",
            "Let time pass…",
            pass_time,
            "Play",
            60,
            "Ctrl+T",
            "timer-sand",
        )
    )
    window.commands.add(Action("time.ledgers", "Ledgers…", ledgers, "Play", 60, icon="book-open-outline"))
    document = window.document
    offer_measures(
        window, lambda: measures_of(document.committed.scale, document.rules, document.campaign.coins)
    )
    sections.add(Crossing, partial(keeper_section, window))
    sections.add(Map, lambda _: folded("Calendar and coins", CalendarSection(window.document)))
    card_extras.add(partial(keeper_card, window), at_foot=True)
