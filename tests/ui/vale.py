"""A small map for the travel panels, and ways to drive them.

The highway runs from Ashby over the perilous Old Bridge to Bexley, and on through a ford to Cold Harbour.
A longer road goes south over New Bridge, which is safe and dear. Far Tower lies beyond the Sill, which
has no crossing.
"""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from fordwright.formats.mapfile import read_campaign
from fordwright.model.positions import AtPlace
from tests.ui.driving import click, press, type_text

ASHBY, BEXLEY, HARBOUR, TOWER = map(AtPlace, ("ash", "bex", "harbour", "tower"))

VALE = """
fordwright: 1
title: The Vale
scale: 3 miles
grid:
  legend: {.: plains}
  rows: |
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
places:
  - {id: ash, name: Ashby, at: "0103"}
  - {id: bex, name: Bexley, at: "0703"}
  - {id: harbour, name: Cold Harbour, at: "1103"}
  - {id: tower, name: Far Tower, at: "1503"}
rivers:
  - {id: orme, name: River Orme, points: [[2.2, -1], [2.2, 7]]}
  - {id: tarn, name: Tarn Water, points: [[7.2, -1], [7.2, 7]]}
  - {id: sill, name: The Sill, points: [[10.8, -1], [10.8, 7]]}
roads:
  - {id: kings, class: highway, points: [ash, bex, harbour]}
  - {id: south, points: [ash, "0105", "0705", bex]}
crossings:
  - {id: old, name: Old Bridge, kind: bridge, at: [2.2, 2], condition: perilous, toll: 2}
  - {id: new, name: New Bridge, kind: bridge, at: [2.2, 4], material: stone, toll: 5}
  - {id: stony, name: Stony Ford, kind: ford, at: [7.2, 2]}
parties:
  - id: heroes
    name: The Heroes
    purse: 50
    members:
      - {name: Ada, intelligence: 9, reflexes: 12}
      - {name: Bram, intelligence: 6, reflexes: 8}
      - {name: Cole, intelligence: 12}
"""


def open_vale(window, text=VALE):
    window.document.open(read_campaign(text))
    return window


def settle(window):
    """Wait for the route and the cards, which are worked out off the UI thread."""
    for _ in range(3000):
        QApplication.processEvents()
        if not (
            window.features.planner.busy
            or any(window.panels[name].cards.busy for name in ("route", "travel"))
        ):
            return
        QTest.qWait(10)
    raise AssertionError("planning never ended")


def plan(window, *stops):
    press(window, "T")
    for stop in stops:
        click(window, stop)
    settle(window)


def roll(window, *totals):
    for total in totals:
        assert window.document.campaign.game.pending, f"no roll was wanted for the {total}"
        type_text(window, str(total))
        press(window, "Return")
    settle(window)


def choose(*captions):
    """Go through the menu that is open."""
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu), "no menu is open"
    for caption in captions:
        found = [item for item in menu.actions() if item.text().startswith(caption)]
        assert found, f"no {caption!r} among {[item.text() for item in menu.actions()]}"
        menu.setActiveAction(found[0])
        if menu is QApplication.activePopupWidget():
            QTest.keyClick(menu, Qt.Key.Key_Return)
        menu = QApplication.activePopupWidget()
    window = next(
        widget
        for widget in QApplication.topLevelWidgets()
        if widget.inherits("QMainWindow") and widget.isVisible()
    )
    window.activateWindow()
    settle(window)


def journal(window):
    return "\n".join(entry.text for entry in window.document.campaign.game.journal)


def totals(window):
    return [entry.total for entry in window.document.campaign.game.journal if entry.total is not None]


def fates(window):
    return dict(window.document.campaign.game.passages[-1].fates)


def crossing(window, crossing_id):
    return next(each for each in window.document.map.crossings if each.id == crossing_id)


def type_keys(window, text):
    """Key by key, to whatever has the keyboard by then."""
    for character in text:
        QTest.keyClicks(QApplication.activePopupWidget() or QApplication.focusWidget() or window, character)
        if not (QApplication.activePopupWidget() or QApplication.activeWindow()):
            window.activateWindow()
        QApplication.processEvents()
