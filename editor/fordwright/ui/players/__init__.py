"""The players' window, and the fog that decides what it shows."""

from fordwright.ui.players.fog_tool import FogTool, add_fog_actions
from fordwright.ui.players.presenter import Presenter
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window

_MENU = "Play/Players' window"


def install(window: Window) -> None:
    add_fog_actions(window)
    window.tools.add(FogTool(window))
    shown = window.part(Presenter)

    def is_open() -> bool:
        return shown.is_open

    def is_live() -> bool:
        return shown.is_open and not shown.frozen

    for action in (
        Action(
            "players.show",
            "Show to the players",
            shown.toggle,
            _MENU,
            70,
            "F7",
            "television",
            checked=is_open,
        ),
        Action(
            "players.full-screen",
            "Full screen",
            shown.toggle_full_screen,
            _MENU,
            70,
            "Shift+F7",
            "fullscreen",
            enabled=is_open,
            checked=lambda: shown.full_screen,
        ),
        Action(
            "players.freeze",
            "Freeze",
            shown.toggle_frozen,
            _MENU,
            71,
            "F8",
            "snowflake",
            enabled=is_open,
            checked=lambda: shown.frozen,
        ),
        Action(
            "players.follow",
            "Follow the party",
            shown.toggle_following,
            _MENU,
            71,
            "F9",
            "crosshairs-gps",
            enabled=is_live,
            checked=lambda: shown.following,
        ),
        Action(
            "players.match",
            "Show them my view",
            shown.match_canvas,
            _MENU,
            71,
            "Shift+F9",
            "monitor-share",
            enabled=is_live,
        ),
        Action(
            "players.route",
            "Show them the route, as they would plan it",
            shown.toggle_route,
            _MENU,
            72,
            enabled=is_live,
            checked=lambda: shown.with_route,
        ),
    ):
        window.commands.add(action)
    shown.add_buttons(("players.show", "players.freeze", "players.follow"))
