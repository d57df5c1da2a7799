"""A small map for the editing tests, and ways to work its controls."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from fordwright.formats.mapfile import read_campaign
from fordwright.geometry.lattice import Hex
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex
from fordwright.network.sites.survey import survey
from tests.ui.driving import press, type_text

SHIFT = Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
RIGHT = Qt.MouseButton.RightButton

VALE = """
fordwright: 1
grid:
  legend: {.: plains, f: forest}
  rows: |
    ............
    ............
    ............
    ............
    ............
    ............
    ff..........
    ff..........
places:
  - {id: ash, name: Ashby, kind: town, at: "0103"}
  - {id: bex, name: Bexley, at: "1103"}
rivers:
  - {id: orme, name: River Orme, points: [[4, -1], [4, 1], [4, 4], [4, 8.5]]}
roads:
  - {id: kings, name: King's Road, class: highway, points: [ash, bex]}
"""
SITE = (4, 2)
BRIDGE = "crossings: [{id: old, kind: bridge, at: [4, 2], condition: dangerous, toll: 2}]\n"


def open_vale(window, more=""):
    window.document.open(read_campaign(VALE + more))
    return window.document.map


def at(column, row):
    return AtHex(Hex(column, row))


def sites(window):
    return survey(window.document.map).sites


def select(window, *features):
    window.document.select(map(Ref.to, features))


def field(window, label):
    return window.panels["inspector"].page.form.fields[label]


def choose_in_menu(caption):
    menu = QApplication.activePopupWidget()
    item = next(item for item in menu.actions() if item.text().startswith(caption))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(item).center())


def retype(editor, text):
    editor.setFocus()
    press(editor.window(), "Ctrl+A")
    if text:
        type_text(editor.window(), text)
    else:
        press(editor.window(), "Del")
    press(editor.window(), "Tab")


def choose(holder, caption):
    """Open a drop-down list and click an entry."""
    box = holder.findChild(QComboBox)
    row = box.findText(caption, Qt.MatchFlag.MatchStartsWith)
    assert row >= 0, f"no {caption!r} among {[box.itemText(each) for each in range(box.count())]}"
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(row, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def pick(window, caption):
    """Choose from the palette of the tool in hand."""
    bar = window.tools.options_bar
    choose(next(box for box in bar.findChildren(QComboBox) if box.isVisibleTo(bar)).parent(), caption)
