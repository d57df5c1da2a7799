"""Whatever a GM presses, in whatever order, nothing breaks and everything can be undone."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.ui.play_mode.time_bar import TimeBar
from fordwright.ui.shell import dialogs
from tests.ui.driving import click, press
from tests.ui.vale import ASHBY, BEXLEY, HARBOUR, TOWER, open_vale, plan, settle, type_keys

KEYS = (
    *["Space"] * 6,
    "Ctrl+R",
    "Ctrl+Return",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+K",
    "Ctrl+U",
    "Ctrl+M",
    "Ctrl+P",
    "Ctrl+4",
    "Esc",
    "F5",
    "F6",
    "F6",
)


def do_anything(window, rng):
    match rng.choice("kkkbbbtc"):
        case "k":
            press(window, rng.choice(KEYS))
        case "b":
            holders = [window.panels[name] for name in ("route", "travel")] + [window.findChild(TimeBar)]
            buttons = (button for holder in holders for button in holder.findChildren(QAbstractButton))
            usable = [button for button in buttons if button.isVisible() and button.isEnabled()]
            if usable:
                QTest.mouseClick(rng.choice(usable), Qt.MouseButton.LeftButton)
        case "t":
            type_keys(window, f"{rng.choice((1, 2, 9, 12, 12, 19))}\r")
        case "c":
            press(window, "T")
            click(window, rng.choice((ASHBY, BEXLEY, HARBOUR, TOWER, (2.2, 2))))
    while menu := QApplication.activePopupWidget():
        items = (
            [item for item in menu.actions() if item.isEnabled() and item.text()]
            if isinstance(menu, QMenu)
            else []
        )
        if not items:
            menu.close()
            continue
        menu.setActiveAction(rng.choice(items))
        QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    window.activateWindow()
    settle(window)


@pytest.mark.parametrize("seed", range(2))
def test_random_play(window, monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.setattr(dialogs, "run", lambda dialog: rng.random() < 0.7)
    monkeypatch.setattr(dialogs, "ask", lambda _, headline, detail, choices: rng.choice(choices))
    prepared = open_vale(window).document.campaign
    window.features.referee.rng.seed(seed)
    press(window, "F6")
    plan(window, ASHBY, TOWER)
    press(window, "Space")
    for _ in range(80):
        do_anything(window, rng)
    assert read_campaign(map_bytes(window.document.campaign).decode()) == window.document.campaign
    while window.document.undo_label:
        window.document.undo()
    assert window.document.campaign == prepared
