"""The one key that takes the game on, and what it will do next."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from fordwright.geometry.bearings import Direction
from fordwright.model.commands import MOVES, Camp, Pace
from fordwright.model.point_crawl import is_point_crawl
from fordwright.play.wording import money
from fordwright.ui.play_mode.day_choices import harm_answers
from fordwright.ui.play_mode.exploring import Exploring
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.settings import settings
from fordwright.ui.travel.referee import GroupAction, Referee, commanding

PACES: dict[Pace, str] = {
    "hex": "By the hex",
    "hour": "By the hour",
    "day": "By the day",
    "on": "To the next crossing",
}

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

    def __init__(self, document: Document, planner: Planner, referee: Referee, exploring: Exploring) -> None:
        super().__init__(document)
        self._document = document
        self._planner = planner
        self._referee = referee
        self._exploring = exploring
        self.pace: Pace = next((pace for pace in _MOVES if pace == settings().value(_PACE)), "hex")

    @property
    def caption(self) -> str:
        """What the key will do next, or "" when the GM must choose something first."""
        if wanted := self._referee.pending:
            return f"Throw {wanted.dice}"
        if asked := self._question():
            return asked[0]
        if direction := self._same_again():
            return f"Go {direction} again"
        now = self._referee.situation if self._planner.course else None
        if now is None:
            return "Set out" if self._referee.can_set_out else ""
        if now.state == "halted" and now.way_past:
            doing = _BY_BOAT.get(now.way_past.terms.passing.way, "go past")
            return (
                f"Pay {money(now.toll, self._document.campaign.coins)} and {doing}"
                if now.toll
                else doing.capitalize()
            )
        if now.state == "halted":
            return f"Pay {money(now.toll, self._document.campaign.coins)} and cross" if now.toll else "Cross"
        if now.state != "moving":
            return ""
        if self._planner.course and self._planner.course.heading:
            return "Go on"
        document = self._document
        if self.pace == "hex" and not document.map.grid:
            return "Move a little" if is_point_crawl(document.map) else f"Move {document.map.scale}"
        return _MOVES[self.pace]

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        settings().setValue(_PACE, pace)
        self.pace_changed.emit()

    def go(self) -> None:
        from fordwright.play.travel import trip

        referee = self._referee
        if referee.pending:
            referee.give(None)
        elif asked := self._question():
            referee.act(*asked)
        elif direction := self._same_again():
            self._exploring.go(direction)
        elif course := self._planner.course:
            now = referee.situation
            if now and now.state == "moving":
                action = commanding(MOVES["on" if course.heading else self.pace], ask=True)
            else:
                action = partial(trip.advance, rng=referee.rng)
            referee.act(self.caption or "Move on", action)
        else:
            referee.set_out()

    def _question(self) -> tuple[str, GroupAction] | None:
        """The usual answer to what a harm or the dusk asks."""
        from fordwright.play.travel.days import is_dusk

        now, planner, rules = self._referee.situation, self._planner, self._document.rules
        if now and now.questions:
            label, action, *_ = harm_answers(rules, now.questions[0])[0]
            return f"{now.questions[0].who} is {label.lower()}", action
        planning = planner.course is None and planner.stops.goals
        if now and not planning and now.state in ("idle", "moving") and is_dusk(rules, now.group):
            return "Camp for the night", commanding(Camp)
        return None

    def _same_again(self) -> Direction | None:
        return None if self._planner.has_way_to_go else self._exploring.last_direction
