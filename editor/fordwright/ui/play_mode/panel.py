"""The rules panel as Play has it."""

from fordwright.ui.play_mode.advance import Advance
from fordwright.ui.play_mode.buttons import PlayButtons
from fordwright.ui.play_mode.party_summary import PartySummary
from fordwright.ui.play_mode.where import WhereCard
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.panel import TravelPanel
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import column, holding


class PlayTravelPanel(TravelPanel):
    def __init__(
        self,
        window: Window,
        planner: Planner,
        referee: Referee,
        overlay: RouteOverlay,
        card_extras: CardExtras,
        advance: Advance,
    ) -> None:
        self.company = PartySummary(window, planner, referee)
        self.where = WhereCard(window, planner)
        self._referee = referee
        head = holding(column(self.company, self.where))
        self.choices = PlayButtons(window, planner, referee, advance)
        super().__init__(window, planner, referee, overlay, card_extras, head, self.choices, self._what_to_do)
        self.prompt.entry.button.hide()
        advance.pace_changed.connect(self.refresh)

    def _show_head_and_buttons(self) -> None:
        self.company.show_company()
        self.choices.show_choices()
        planner = self._planner
        planning = planner.course is None and bool(planner.stops.goals)
        self.where.show_spot(crowded=planning or bool(self._referee.pending and self._has_cards()))
        self.cards.setVisible(self._has_cards() or not self._window.document.campaign.game)

    def _has_cards(self) -> bool:
        """Whether there are any cards to show. Without any, the log takes their room."""
        planner = self._planner
        return bool(
            planner.course.halts if planner.course else planner.walkable and planner.walkable.passages
        )

    def _what_to_do(self) -> str:
        if self._planner.stops.start is None:
            return "Click where the party is, and then where it is going, or type it above."
        return (
            "Click where the party is going, or type it above. Space then takes the game on.\n\n"
            "Or explore with the compass below, or with the nine keys from Q to C."
        )
