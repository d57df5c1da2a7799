"""The one key that takes the game on, and what it will do next."""

from PySide6.QtCore import QObject, Signal

from fordwright.model.commands import Pace
from fordwright.play.travel import trip
from fordwright.play.wording import money
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.settings import settings
from fordwright.ui.travel.referee import Referee

_PACE = "play/pace"
_MOVES: dict[Pace, str] = {"hex": "Move a hex", "hour": "Move an hour", "day": "Move a day", "on": "Move on"}

_BY_BOAT = {
    "under": "pass under",
    "over": "float over",
    "opened": "pass through",
    "rapids": "shoot the rapids",
    "carried": "carry the boat round",
}


class Advance(QObject):
    pace_changed = Signal()

    def __init__(self, document: Document, planner: Planner, referee: Referee) -> None:
        super().__init__(document)
        self._document = document
        self._planner = planner
        self._referee = referee
        self.pace: Pace = next((pace for pace in _MOVES if pace == settings().value(_PACE)), "hex")

    @property
    def caption(self) -> str:
        """Empty when the GM must choose something first."""
        if wanted := self._referee.pending:
            return f"Throw {wanted.dice}"
        now = self._referee.situation if self._planner.course else None
        if now is None:
            return "Set out" if self._referee.can_set_out else ""
        if now.state == "halted" and now.way_past:
            doing = _BY_BOAT.get(now.way_past.terms.passing.way, "go past")
            return f"Pay {money(now.toll)} and {doing}" if now.toll else doing.capitalize()
        if now.state == "halted":
            return f"Pay {money(now.toll)} and cross" if now.toll else "Cross"
        if now.state != "moving":
            return ""
        document = self._document
        if self.pace == "hex" and not document.map.grid:
            return f"Move {document.map.scale}"
        return _MOVES[self.pace]

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        settings().setValue(_PACE, pace)
        self.pace_changed.emit()

    def go(self) -> None:
        referee = self._referee
        if referee.pending:
            referee.give(None)
        elif self._planner.course:
            label = self.caption or "Move on"
            referee.act(
                label,
                lambda campaign, rules, group: trip.advance(campaign, rules, group, referee.rng, self.pace),
            )
        else:
            referee.set_out()
