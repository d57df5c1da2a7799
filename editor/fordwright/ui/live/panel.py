"""The rules panel as Play has it."""

from fordwright.ui.live.advance import Advance
from fordwright.ui.live.buttons import LiveButtons
from fordwright.ui.live.party_summary import PartySummary
from fordwright.ui.shell.window import Window
from fordwright.ui.trip.panel import TravelPanel


class LivePanel(TravelPanel):
    def __init__(self, window: Window) -> None:
        self._company = PartySummary(window)
        self.choices = LiveButtons(window)
        super().__init__(window, self._company, self.choices, self._what_to_do)
        self.prompt.entry.button.hide()
        window.part(Advance).pace_changed.connect(self.refresh)

    def _show_head_and_buttons(self) -> None:
        self._company.show_company()
        self.choices.show_choices()

    def _what_to_do(self) -> str:
        what = "is, and then where it is going" if self._planner.stops.start is None else "is going"
        return f"Click where the party {what}, or type it above. Space then takes the game on."
