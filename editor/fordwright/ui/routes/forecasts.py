"""The days, rations, nights and quiet of the planner's routes, worked out off the UI thread."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.party import Party
from fordwright.network.graph.routes import Route
from fordwright.play.travel.forecast import Forecast, forecast
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.shell.tasks import LatestTask


class Forecasts:
    def __init__(self, parent: QObject, on_change: Callable[[], object]) -> None:
        self.task = LatestTask(parent)
        self._on_change = on_change
        self._asked: tuple[object, ...] = ()
        self._found: list[tuple[Route, Forecast]] = []

    def of(self, route: Route | None) -> Forecast | None:
        return next((found for each, found in self._found if each is route or each == route), None)

    def follow(self, campaign: Campaign, rules: Rulebook, party: Party, routes: Sequence[Route]) -> None:
        asked = (campaign, rules, party, *routes) if routes else ()
        if asked != self._asked:
            self._asked = asked
            if routes:
                self.task.request(partial(_forecasts, campaign, rules, party, routes), self._receive, 0)
            else:
                self.task.cancel()
                self._found = []

    def _receive(self, found: list[tuple[Route, Forecast]]) -> None:
        self._found = found
        self._on_change()


def _forecasts(
    campaign: Campaign, rules: Rulebook, party: Party, routes: Sequence[Route]
) -> list[tuple[Route, Forecast]]:
    found: list[tuple[Route, Forecast]] = []
    for route in routes:
        # A house pack's odds may be past working out. The route can still be taken.
        with suppress(InputError):
            if all(route != other for other, _ in found):
                found.append((route, forecast(campaign, rules, party, route)))
    return found
