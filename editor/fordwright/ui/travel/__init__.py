"""The rules panel: cards, dice and the log."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, QTimer

from fordwright.play.changes import new_game
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import OnDemand, Panel
from fordwright.ui.shell.tasks import LatestTask, work_is_running
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee

if TYPE_CHECKING:
    from fordwright.ui.travel.panel import TravelPanel

DICE_MENU = "Play/Dice"

_PRELOADED = ("fordwright.formats.notes", "fordwright.play.travel.trip")
_IDLE_MS = 1000
_PANELS = {Mode.PREPARE: "route", Mode.PLAY: "travel"}


def install(
    window: Window, planner: Planner, referee: Referee, overlay: RouteOverlay, card_extras: CardExtras
) -> None:
    def panel() -> "TravelPanel":
        from fordwright.ui.travel.prepare_panel import PrepareTravelPanel

        return PrepareTravelPanel(window, planner, referee, overlay, card_extras)

    _preload_the_engine(window)
    page = OnDemand(panel)
    window.panels.add(Panel("route", "Route", page, 30, Mode.PREPARE))

    def take_the_tool(index: int) -> None:
        if window.panels.widget(index) is page:
            window.tools.choose("route")

    window.panels.tabBarClicked.connect(take_the_tool)
    _add_commands(window, planner, referee)


def _preload_the_engine(window: Window) -> None:
    """Import what the launch left out, at the pointer's first move or in a pause, so no plan waits for it."""
    task, timer = LatestTask(window), QTimer(window, singleShot=True, interval=_IDLE_MS)

    def load() -> None:
        task.request(lambda: [import_module(name) for name in _PRELOADED], lambda _: None, 0)

    def load_if_idle() -> None:
        if window.canvas.view.is_finished and not work_is_running():
            load()

    timer.timeout.connect(load_if_idle)
    window.canvas.add_overlay(lambda _: None if _PRELOADED[-1] in sys.modules else timer.start())
    window.canvas.pointer_moved.connect(load, Qt.ConnectionType.SingleShotConnection)


def _add_commands(window: Window, planner: Planner, referee: Referee) -> None:

    def add(
        name: str, text: str, group: int, keys: str | tuple[str, ...], run: Callable[["TravelPanel"], object]
    ) -> None:
        window.commands.add(
            Action(f"trip.{name}", text, lambda: run(_panel_in_view(window)), DICE_MENU, group, keys)
        )

    def type_stops() -> None:
        _panel_in_view(window).plan.type_stops()

    window.commands.add(Action("trip.plan", "Type a route", type_stops, "Play", 5, "Ctrl+L"))
    window.commands.add(Action("trip.other", "Other route", planner.choose_next_objective, "Play", 5, "O"))
    window.commands.submenu(DICE_MENU, 50)
    add("roll", "Next roll", 10, "Ctrl+R", lambda _: referee.one_roll())
    add(
        "cross",
        "Throw the next crossing",
        10,
        ("Ctrl+Return", "Ctrl+Enter"),
        lambda _: referee.one_crossing(),
    )
    add(
        "all",
        "Throw the whole trip",
        10,
        ("Ctrl+Shift+Return", "Ctrl+Shift+Enter"),
        lambda _: referee.whole_trip(),
    )
    add("correct", "Correct a roll", 20, "Ctrl+K", lambda panel: panel.log.correct())
    add("overrule", "Overrule a result", 20, "Ctrl+U", lambda panel: panel.log.overrule())
    window.commands.add(
        Action(
            "game.new",
            "Start a new game…",
            lambda: _start_new_game(window, planner),
            "Play",
            90,
            enabled=lambda: window.document.campaign.game is not None,
        )
    )


def _panel_in_view(window: Window) -> "TravelPanel":
    window.panels.bring_up(_PANELS[window.mode])
    return cast("TravelPanel", window.panels[_PANELS[window.mode]])


def _start_new_game(window: Window, planner: Planner) -> None:
    detail = (
        "The journal is cleared, and the parties, crossings, floods, fog and season go back to how you "
        "prepared them. Undo brings the old game back."
    )
    if dialogs.ask(window, "Start a new game?", detail, ("Start a new game", "Cancel")) != "Cancel":
        window.document.edit("Start a new game", new_game(window.document.campaign))
        planner.plan_again()
