"""The compass, and the keys that send a party off with no route."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from fordwright.core.errors import InputError
from fordwright.core.words import capitalised
from fordwright.geometry.bearings import DIRECTIONS, Direction
from fordwright.model.campaign import Campaign
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import flat_button, offer, pop_up_over

if TYPE_CHECKING:
    from fordwright.play.travel.exploring import Explorer
    from fordwright.play.travel.leads import Lead

_KEYS = "QWEASDZXC"
_NUMBERS = "789456123"
_ROSE: tuple[Direction | None, ...] = (
    *("north-west", "north", "north-east"),
    *("west", None, "east"),
    *("south-west", "south", "south-east"),
)
_ARROWS = ("top-left", "up", "top-right", "left", "", "right", "bottom-left", "down", "bottom-right")
_FOLLOW = "Follow a road or river"
_BUTTON = QSize(28, 24)


class Exploring:
    def __init__(self, window: Window, planner: Planner, referee: Referee) -> None:
        self._window, self._planner, self._referee = window, planner, referee
        self._went: dict[str, Direction | None] = {}
        window.document.replaced.connect(self._went.clear)

    @property
    def last_direction(self) -> Direction | None:
        """The way that the party last went, unless it has had a route since."""
        course = self._planner.course
        if course:
            return next((each for each in DIRECTIONS if course.heading == each), None)
        # The lost are left with no course.
        lost = self._planner.group and self._planner.group.believed_at and not self._planner.stops.goals
        return self._went.get(self._planner.group_id) if lost else None

    def go(self, direction: Direction) -> None:
        self._went[self._planner.group_id] = direction
        self._act(f"Go {direction}", lambda explorer: explorer.go(direction))

    def choose_lead(self) -> None:
        """Offer the roads and rivers to follow, starting with the one that carries straight on."""
        from fordwright.play.travel.exploring import Explorer

        document, course = self._window.document, self._planner.course
        try:
            leads = Explorer(document.campaign, document.rules, self._planner.group_id).leads()
        except InputError as error:
            self._window.status.refuse(str(error))
            return
        if not leads:
            self._window.status.refuse("There is no road or river here to follow.")
            return
        if course and (group := self._planner.group):
            leads.sort(key=lambda lead: lead.turn_from(course, group))
        pop_up_over(self._window.canvas, partial(self._offer, leads))

    def _offer(self, leads: list["Lead"], menu: QMenu) -> None:
        from fordwright.play.travel.exploring import Explorer

        menu.setFont(self._window.panels.font())
        for lead in leads:
            follow = partial(Explorer.follow, lead=lead)
            offer(menu, capitalised(lead.words), partial(self._act, f"Go {lead.words}", follow))

    def _act(self, label: str, move: Callable[["Explorer"], Campaign]) -> None:
        from fordwright.play.travel.exploring import Explorer

        self._window.panels.bring_up("travel")
        planner, referee = self._planner, self._referee
        moved = referee.dice_are_done() and referee.act(label, lambda *now: move(Explorer(*now)))
        if moved and (planner.course is None or planner.stops.goals):
            planner.drop_plan()

    def add_actions(self) -> None:
        """Add the compass keys. They are off while a roll is wanted, since a number is then its total."""
        for direction, key, number in zip(_ROSE, _KEYS, _NUMBERS, strict=True):
            self._window.commands.add(
                Action(
                    f"go.{direction or 'along'}",
                    capitalised(direction or _FOLLOW),
                    partial(self.go, direction) if direction else self.choose_lead,
                    "Play/Go",
                    5 if direction else 4,
                    (key, f"Num+{number}"),
                    modes=Mode.PLAY,
                    enabled=lambda: not self._referee.pending,
                )
            )


class Compass(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for index, (direction, key, arrow) in enumerate(zip(_ROSE, _KEYS, _ARROWS, strict=True)):
            caption = f"Go {direction}" if direction else _FOLLOW
            symbol = f"arrow-{arrow}-thick" if direction else "road-variant"
            button = flat_button(caption, symbol, f"{caption} ({key})", captioned=False)
            button.setAutoRaise(False)
            button.setFixedSize(_BUTTON)
            button.clicked.connect(window.commands[f"go.{direction or 'along'}"].trigger)
            grid.addWidget(button, *divmod(index, 3))
