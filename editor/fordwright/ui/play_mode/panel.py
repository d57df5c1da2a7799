"""The rules panel as Play has it."""

from fordwright.ui.play_mode.advance import Advance
from fordwright.ui.play_mode.buttons import PlayButtons
from fordwright.ui.play_mode.party_summary import PartySummary
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.panel import TravelPanel
from fordwright.ui.travel.referee import Referee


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
        self._company = PartySummary(window, planner, referee)
        self.choices = PlayButtons(window, planner, referee, advance)
        super().__init__(
            window, planner, referee, overlay, card_extras, self._company, self.choices, self._what_to_do
        )
        self.prompt.entry.button.hide()
        advance.pace_changed.connect(self.refresh)

    def _show_head_and_buttons(self) -> None:
        self._company.show_company()
        self.choices.show_choices()

    def _what_to_do(self) -> str:
        what = "is, and then where it is going" if self._planner.stops.start is None else "is going"
        return f"Click where the party {what}, or type it above. Space then takes the game on."
