"""The rules panel as Play has it."""

from fordwright.ui.live.advance import Advance
from fordwright.ui.live.buttons import LiveButtons
from fordwright.ui.live.company import Company
from fordwright.ui.shell.window import Window
from fordwright.ui.trip.panel import TravelPanel


class LivePanel(TravelPanel):
    def __init__(self, window: Window) -> None:
        self._company = Company(window)
        self.choices = LiveButtons(window)
        super().__init__(window, self._company, self.choices, self._what_to_do)
        self.prompt.entry.button.hide()
        window.part(Advance).pace_changed.connect(self.refresh)

    def _show_head_and_buttons(self) -> None:
        self._company.show_company()
        self.choices.show_choices()

    def _what_to_do(self) -> str:
        first = "Click where the party is, and then" if self._planner.stops.start is None else "Click"
        return f"{first} where it is going, or type it above. Space then takes the game on, a step at a time."
