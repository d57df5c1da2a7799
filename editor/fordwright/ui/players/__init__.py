"""The players' window, and the fog that decides what it shows."""

from fordwright.ui.players.crossing_show import CrossingShow
from fordwright.ui.players.fog_tool import FogTool, add_fog_actions
from fordwright.ui.players.handout_show import HandoutShow
from fordwright.ui.players.presenter import Presenter
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.workspace.launcher import WorkspaceLauncher

_MENU = "Play/Players' window"


def install(window: Window, finder: HitTester, presenter: Presenter, launcher: WorkspaceLauncher) -> None:
    crossing = CrossingShow(window, presenter, launcher)
    handout = HandoutShow(window, presenter)
    add_fog_actions(window)
    window.tools.add(FogTool(window, finder))

    def is_open() -> bool:
        return presenter.is_open

    def is_live() -> bool:
        return presenter.is_open and not presenter.frozen

    for action in (
        Action(
            "players.show",
            "Show to the players",
            presenter.toggle,
            _MENU,
            70,
            "F7",
            "television",
            checked=is_open,
        ),
        Action(
            "players.full-screen",
            "Full screen",
            presenter.toggle_full_screen,
            _MENU,
            70,
            "Shift+F7",
            "fullscreen",
            enabled=is_open,
            checked=lambda: presenter.full_screen,
        ),
        Action(
            "players.freeze",
            "Freeze",
            presenter.toggle_frozen,
            _MENU,
            71,
            "F8",
            "snowflake",
            enabled=is_open,
            checked=lambda: presenter.frozen,
        ),
        Action(
            "players.follow",
            "Follow the party",
            presenter.toggle_following,
            _MENU,
            71,
            "F9",
            "crosshairs-gps",
            enabled=is_live,
            checked=lambda: presenter.following,
        ),
        Action(
            "players.match",
            "Show them my view",
            presenter.match_canvas,
            _MENU,
            71,
            "Shift+F9",
            "monitor-share",
            enabled=is_live,
        ),
        Action(
            "players.route",
            "Show them the route, as they would plan it",
            presenter.toggle_route,
            _MENU,
            72,
            enabled=is_live,
            checked=lambda: presenter.with_route,
        ),
        Action(
            "players.compare",
            "Let them compare routes",
            presenter.toggle_comparing,
            _MENU,
            72,
            enabled=is_live,
            checked=lambda: presenter.comparing,
        ),
        Action(
            "players.story",
            "Show them the story so far",
            presenter.toggle_story,
            _MENU,
            73,
            enabled=is_open,
            checked=lambda: presenter.screen.whole_story,
        ),
        Action(
            "players.dice",
            "Show them the dice",
            presenter.toggle_dice,
            _MENU,
            73,
            enabled=is_live,
            checked=lambda: presenter.with_dice,
        ),
        Action(
            "players.read",
            "They have read of the harm",
            presenter.screen.mark_harms_read,
            _MENU,
            73,
            enabled=lambda: is_open() and bool(presenter.screen.unread_harms),
        ),
        Action(
            "crossing.show",
            "Show them this crossing",
            crossing.toggle,
            _MENU,
            74,
            "F12",
            "television-play",
            enabled=lambda: launcher.workspace is not None,
            checked=lambda: crossing.view is not None,
        ),
        Action(
            "players.describe",
            "Show them its description and picture",
            handout.toggle,
            _MENU,
            74,
            "F3",
            "image-text",
            checked=lambda: handout.is_showing,
        ),
        Action("players.size", "The size of their screen…", crossing.ask_size, _MENU, 74),
    ):
        window.commands.add(action)
    presenter.add_buttons(("players.show", "players.freeze", "players.follow"))
