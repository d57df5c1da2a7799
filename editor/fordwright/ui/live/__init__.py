"""Play mode: moving parties, the calendar, floods and the journal."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QMenu

from fordwright.model.game import JournalEntry
from fordwright.ui.live.advance import Advance
from fordwright.ui.live.journal import JournalPanel, export_journal
from fordwright.ui.live.panel import LivePanel
from fordwright.ui.live.time_bar import PACES, TimeBar
from fordwright.ui.live.tools import FerryTool, TokenTool, TravelTool
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.settings import settings
from fordwright.ui.shell.widgets import pop_up
from fordwright.ui.shell.window import Window
from fordwright.ui.trip import DICE_MENU
from fordwright.ui.trip.referee import Referee

_THROWS_EVERYTHING = "play/throws-everything"


def install(window: Window) -> None:
    panel, journal = LivePanel(window), JournalPanel(window)
    window.panels.add(Panel("travel", "Travel", panel, 5, Mode.PLAY))
    window.panels.add(Panel("journal", "Journal", journal, 45, Mode.PLAY))
    for tool in (TravelTool, TokenTool, FerryTool):
        window.tools.add(tool(window))
    _add_advancing(window, panel)
    _add_almanac(window)
    _add_journal(window, panel, journal)
    window.document.replaced.connect(partial(_offer_to_resume, window))
    window.part(Referee).acted.connect(partial(_keep_in_view, window))
    window.mode_changed.connect(lambda: panel.take_focus() if window.mode is Mode.PLAY else None)


def _add_advancing(window: Window, panel: LivePanel) -> None:
    advance, referee, add = window.part(Advance), window.part(Referee), window.commands.add

    def go() -> None:
        if isinstance(focus := QApplication.focusWidget(), QAbstractButton) and _wants_space(focus):
            focus.click()
        else:
            window.panels.bring_up("travel")
            advance.go()

    def offer_choices() -> None:
        window.panels.bring_up("travel")
        pop_up(panel.choices, panel.choices.offer_all)

    def switch_dice() -> None:
        referee.throws_everything = not referee.throws_everything
        settings().setValue(_THROWS_EVERYTHING, referee.throws_everything)

    add(Action("live.advance", "Go on", go, "Play", 5, "Space", modes=Mode.PLAY)).setAutoRepeat(False)
    add(Action("live.choices", "Other choices", offer_choices, "Play", 5, "Ctrl+M", modes=Mode.PLAY))
    add(Action("live.next", "Next party", partial(_next_party, window), "Play", 5, "Ctrl+P", modes=Mode.PLAY))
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
    referee.throws_everything = bool(settings().value(_THROWS_EVERYTHING, False, bool))
    add(
        Action(
            "live.throws",
            "Throw every roll for me",
            switch_dice,
            DICE_MENU,
            30,
            modes=Mode.PLAY,
            checked=lambda: referee.throws_everything,
        )
    )


def _wants_space(button: QAbstractButton) -> bool:
    """A box to tick, or a button that the GM has tabbed to. One that was merely clicked doesn't."""
    tabbed_to = button.focusPolicy() == Qt.FocusPolicy.TabFocus
    return isinstance(button, QCheckBox) or (tabbed_to and not button.isChecked())


def _add_almanac(window: Window) -> None:
    almanac = window.part(TimeBar)
    # Until the Travel tool puts it in the bar, the window holds it.
    almanac.setParent(window)
    almanac.hide()
    window.commands.add(Action("live.date", "Date…", almanac.set_date, "Play", 60, modes=Mode.PLAY))
    for name, fill in (("Weather", almanac.offer_weather), ("Floods", almanac.offer_floods)):
        menu: QMenu = window.commands.submenu(f"Play/{name}", 60)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(partial(fill, menu))
        menu.setEnabled(False)
        window.mode_changed.connect(lambda menu=menu: menu.setEnabled(window.mode is Mode.PLAY))


def _add_journal(window: Window, panel: LivePanel, journal: JournalPanel) -> None:
    def write() -> None:
        journal.write_note(then=go_back if panel.isVisible() else None)

    def go_back() -> None:
        window.panels.bring_up("travel")
        panel.take_focus()

    def edit(note: JournalEntry) -> None:
        write()
        journal.edit_note(note)

    panel.log.note_opened.connect(edit)
    menu = "Play/Journal"
    window.commands.add(Action("journal.note", "Write a note", write, menu, 70, "Ctrl+J", modes=Mode.PLAY))
    for reader in ("GM", "players"):
        window.commands.add(
            Action(
                f"journal.{reader.lower()}",
                f"Export for the {reader}…",
                partial(export_journal, window, players=reader == "players"),
                menu,
                71,
                enabled=lambda: window.document.committed.game is not None,
            )
        )


def _offer_to_resume(window: Window) -> None:
    if (game := window.document.map.game) and game.now.groups:

        def holds() -> bool:
            current = window.document.committed.game
            return window.mode is Mode.PREPARE and current is not None and current.now == game.now

        text = f"A game is in progress on this map: day {game.now.time.day}, {game.now.time.clock}."
        window.notices.post("game", text, {"Go on playing": partial(window.set_mode, Mode.PLAY)}, holds=holds)


def _next_party(window: Window) -> None:
    planner = window.part(Planner)
    ids = list(planner.travellers)
    planner.choose_group(ids[(ids.index(planner.group_id) + 1) % len(ids)])
    _keep_in_view(window)


def _keep_in_view(window: Window) -> None:
    if group := window.part(Planner).group:
        window.canvas.reveal(group.at)
