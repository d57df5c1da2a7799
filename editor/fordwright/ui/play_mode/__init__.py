"""Play mode: moving parties, the calendar, floods and the journal."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QMenu

from fordwright.model.game import JournalEntry
from fordwright.ui.files.files import Files
from fordwright.ui.play_mode.advance import PACES, Advance
from fordwright.ui.play_mode.day_choices import ACTIVITIES
from fordwright.ui.play_mode.exploring import Exploring
from fordwright.ui.play_mode.route_warning import RouteWarning
from fordwright.ui.play_mode.tools import TokenTool, TravelTool
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import OnDemand, Panel
from fordwright.ui.shell.settings import settings
from fordwright.ui.shell.window import Window
from fordwright.ui.travel import DICE_MENU
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee, on_the_map
from fordwright.ui.widgets.basic import pop_up_over

if TYPE_CHECKING:
    from fordwright.ui.play_mode.free_rolls import FreeRolls
    from fordwright.ui.play_mode.journal import JournalPanel
    from fordwright.ui.play_mode.panel import PlayTravelPanel
    from fordwright.ui.play_mode.time_bar import TimeBar

_THROWS_EVERYTHING = "play/throws-everything"
_SKIPS_IDLE = "play/skips-idle-rolls"


def install(
    window: Window,
    planner: Planner,
    referee: Referee,
    overlay: RouteOverlay,
    card_extras: CardExtras,
    files: Files,
) -> None:
    exploring = Exploring(window, planner, referee)
    exploring.add_actions()
    advance = Advance(window.document, planner, referee, exploring)

    def make_panel() -> "PlayTravelPanel":
        from fordwright.ui.play_mode.panel import PlayTravelPanel

        made = PlayTravelPanel(window, planner, referee, overlay, card_extras, advance)
        made.log.note_opened.connect(edit_note)
        return made

    def make_journal() -> "JournalPanel":
        from fordwright.ui.play_mode.journal import JournalPanel

        return JournalPanel(window, referee, files)

    def make_time_bar() -> "TimeBar":
        from fordwright.ui.play_mode.time_bar import TimeBar

        return TimeBar(window, planner, referee, advance)

    def edit_note(note: JournalEntry) -> None:
        _write_note(window, panel, journal)
        journal.content.edit_note(note)

    panel, journal, time_bar = OnDemand(make_panel), OnDemand(make_journal), OnDemand(make_time_bar)
    window.panels.add(Panel("travel", "Travel", panel, 5, Mode.PLAY))
    window.panels.add(Panel("journal", "Journal", journal, 45, Mode.PLAY))
    window.tools.add(TravelTool(window, planner, overlay, referee, time_bar))
    window.tools.add(TokenTool(window, referee, planner))
    _add_advancing(window, planner, advance, panel)
    _add_dice(window, referee)
    _add_days(window, referee, panel)
    _add_almanac(window, time_bar)
    _add_journal(window, files, panel, journal)
    RouteWarning(window, planner)
    window.document.replaced.connect(partial(_offer_to_resume, window))
    referee.acted.connect(partial(_keep_in_view, window, planner))
    window.mode_changed.connect(lambda: panel.content.take_focus() if window.mode is Mode.PLAY else None)


def _add_advancing(
    window: Window, planner: Planner, advance: Advance, panel: OnDemand["PlayTravelPanel"]
) -> None:
    add = window.commands.add

    def go() -> None:
        if isinstance(focus := QApplication.focusWidget(), QAbstractButton) and _wants_space(focus):
            focus.click()
        else:
            window.panels.bring_up("travel")
            advance.go()

    def offer_choices() -> None:
        window.panels.bring_up("travel")
        pop_up_over(panel, panel.content.choices.offer_all)

    add(Action("live.advance", "Go on", go, "Play", 5, "Space", modes=Mode.PLAY)).setAutoRepeat(False)
    add(Action("live.choices", "Other choices", offer_choices, "Play", 5, "Ctrl+M", modes=Mode.PLAY))
    add(
        Action(
            "live.next",
            "Next party",
            partial(_next_party, window, planner),
            "Play",
            5,
            "Ctrl+P",
            modes=Mode.PLAY,
        )
    )
    for number, (pace, caption) in enumerate(PACES.items(), 1):
        run, chosen = partial(advance.set_pace, pace), partial(lambda this: advance.pace == this, pace)
        add(
            Action(
                f"live.{pace}",
                caption,
                run,
                "Play/Move",
                5,
                f"Ctrl+{number}",
                modes=Mode.PLAY,
                checked=chosen,
            )
        )


def _add_dice(window: Window, referee: Referee) -> None:
    def add_switch(action_id: str, text: str, key: str, field: str) -> None:
        def switch() -> None:
            setattr(referee, field, not getattr(referee, field))
            settings().setValue(key, getattr(referee, field))

        setattr(referee, field, bool(settings().value(key, False, bool)))
        is_on = partial(getattr, referee, field)
        window.commands.add(Action(action_id, text, switch, DICE_MENU, 30, modes=Mode.PLAY, checked=is_on))

    @cache
    def free_rolls() -> "FreeRolls":
        from fordwright.ui.play_mode.free_rolls import FreeRolls

        return FreeRolls(window, referee)

    def throw() -> None:
        free_rolls().ask()

    window.commands.add(
        Action("live.dice", "Throw any dice or table…", throw, DICE_MENU, 5, "Ctrl+D", modes=Mode.PLAY)
    )
    add_switch("live.throws", "Throw every roll for me", _THROWS_EVERYTHING, "throws_everything")
    add_switch("live.skips", "Skip rolls that can change nothing", _SKIPS_IDLE, "skips_idle_rolls")


def _add_days(window: Window, referee: Referee, panel: OnDemand["PlayTravelPanel"]) -> None:
    """What the rules in force lack is kept out of the menu."""

    def show_those_in_force() -> None:
        rules = window.document.rules
        window.commands["day.forage"].setVisible(bool(rules.hooks_on("forage")))
        window.commands["day.hunt"].setVisible(bool(rules.hooks_on("hunt")))

    def offer_party() -> None:
        window.panels.bring_up("travel")
        pop_up_over(panel, panel.content.company.offer_all)

    add = window.commands.add
    for name, (caption, key, action) in ACTIVITIES.items():
        run = partial(referee.act, caption, on_the_map(action))
        add(Action(f"day.{name}", caption, run, "Play/Day", 5, key, modes=Mode.PLAY)).setAutoRepeat(False)
    add(Action("live.party", "The party’s state", offer_party, "Play", 5, "U", modes=Mode.PLAY))
    add(
        Action(
            "live.note",
            "Note on this spot…",
            lambda: panel.content.where.write_note(),
            "Play",
            5,
            "N",
            modes=Mode.PLAY,
        )
    )
    window.document.rules_changed.connect(show_those_in_force)
    show_those_in_force()


def _wants_space(button: QAbstractButton) -> bool:
    """A box to tick, or a button that the GM has tabbed to. One that was merely clicked doesn't."""
    tabbed_to = button.focusPolicy() == Qt.FocusPolicy.TabFocus
    return isinstance(button, QCheckBox) or (tabbed_to and not button.isChecked())


def _add_almanac(window: Window, time_bar: OnDemand["TimeBar"]) -> None:
    # Until the Travel tool puts it in the bar, the window holds it.
    time_bar.setParent(window)
    time_bar.hide()
    window.commands.add(
        Action("live.date", "Date…", lambda: time_bar.content.set_date(), "Play", 60, modes=Mode.PLAY)
    )
    fills: dict[str, Callable[[QMenu], None]] = {
        "Weather": lambda menu: time_bar.content.offer_weather(menu),
        "Floods": lambda menu: time_bar.content.offer_floods(menu),
    }
    for name, fill in fills.items():
        menu: QMenu = window.commands.submenu(f"Play/{name}", 60)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(partial(fill, menu))
        menu.setEnabled(False)
        window.mode_changed.connect(lambda menu=menu: menu.setEnabled(window.mode is Mode.PLAY))


def _write_note(
    window: Window, panel: OnDemand["PlayTravelPanel"], journal: OnDemand["JournalPanel"]
) -> None:
    def go_back() -> None:
        window.panels.bring_up("travel")
        panel.content.take_focus()

    journal.content.write_note(then=go_back if panel.isVisible() else None)


def _add_journal(
    window: Window, files: Files, panel: OnDemand["PlayTravelPanel"], journal: OnDemand["JournalPanel"]
) -> None:
    def export(players: bool) -> None:
        from fordwright.ui.play_mode.journal import export_journal

        export_journal(window, files, players=players)

    write = partial(_write_note, window, panel, journal)
    menu = "Play/Journal"
    window.commands.add(Action("journal.note", "Write a note", write, menu, 70, "Ctrl+J", modes=Mode.PLAY))
    for reader in ("GM", "players"):
        window.commands.add(
            Action(
                f"journal.{reader.lower()}",
                f"Export for the {reader}…",
                partial(export, reader == "players"),
                menu,
                71,
                enabled=lambda: window.document.campaign.game is not None,
            )
        )


def _offer_to_resume(window: Window) -> None:
    if (game := window.document.campaign.game) and game.now.groups:

        def holds() -> bool:
            current = window.document.campaign.game
            return window.mode is Mode.PREPARE and current is not None and current.now == game.now

        text = f"A game is in progress on this map: day {game.now.time.day}, {game.now.time.clock}."
        window.notices.post("game", text, {"Go on playing": partial(window.set_mode, Mode.PLAY)}, holds=holds)


def _next_party(window: Window, planner: Planner) -> None:
    ids = list(planner.travellers)
    planner.choose_group(ids[(ids.index(planner.group_id) + 1) % len(ids)])
    _keep_in_view(window, planner)


def _keep_in_view(window: Window, planner: Planner) -> None:
    shown = window.canvas.visible_box()
    if (group := planner.group) and shown.joined(window.document.map.bounds()) != shown:
        window.canvas.reveal(group.at)
