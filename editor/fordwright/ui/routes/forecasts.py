"""The days, rations, nights and quiet of the planner's routes, worked out off the UI thread."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.party import Party
from fordwright.network.graph.routes import Route
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.shell.tasks import LatestTask

if TYPE_CHECKING:
    from fordwright.play.travel.forecast import Forecast

_PAUSE_MS = 10
_MOST_PAUSES = 30


class Forecasts:
    def __init__(
        self, parent: QObject, on_change: Callable[[], object], is_drawn: Callable[[], bool]
    ) -> None:
        """Work waits a little for the map and the route to be drawn, which it would slow."""
        self._is_drawn, self._pauses = is_drawn, 0
        self._task = LatestTask(parent)
        self._timer = QTimer(parent, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._start)
        self._on_change = on_change
        self._asked: tuple[Campaign, Rulebook, Party, Sequence[Route]] | None = None
        self._found: list[tuple[Route, Forecast]] = []

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._task.busy

    def of(self, route: Route | None) -> "Forecast | None":
        return next((found for each, found in self._found if each is route or each == route), None)

    def follow(self, campaign: Campaign, rules: Rulebook, party: Party, routes: Sequence[Route]) -> None:
        asked = (campaign, rules, party, routes) if routes else None
        if asked != self._asked:
            self._asked, self._pauses = asked, 0
            self._task.cancel()
            if routes:
                self._timer.start()
            else:
                self._found = []

    def _start(self) -> None:
        self._pauses += 1
        if self._asked and self._pauses < _MOST_PAUSES and not self._is_drawn():
            self._timer.start()
        elif self._asked:
            self._task.request(partial(_forecasts, *self._asked), self._receive, 0)

    def _receive(self, found: list[tuple[Route, "Forecast"]]) -> None:
        self._found = found
        self._on_change()


def _forecasts(
    campaign: Campaign, rules: Rulebook, party: Party, routes: Sequence[Route]
) -> list[tuple[Route, "Forecast"]]:
    from fordwright.play.travel.forecast import forecast

    found: list[tuple[Route, Forecast]] = []
    for route in routes:
        # A house pack's odds may be past working out. The route can still be taken.
        with suppress(InputError):
            if all(route != other for other, _ in found):
                found.append((route, forecast(campaign, rules, party, route)))
    return found
