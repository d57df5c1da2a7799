"""Open a sample map's close-up, and work it by mouse and keyboard."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.core.shipped import shipped
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.model.features import Crossing
from tests.ui.driving import LEFT, PLAIN, click, press, push, type_text


def open_sample(window, name):
    window.document.open(load_map(shipped("maps") / f"{name}.yaml").campaign)
    QApplication.processEvents()


def select(window, crossing_id):
    click(window, window.document.map.find(Crossing, crossing_id).at)


def activate(widget):
    """With no window manager, a new window or a menu that closes leaves the keyboard nowhere."""
    QApplication.processEvents()
    widget.activateWindow()
    QApplication.processEvents()
    assert QApplication.activeWindow() is widget


def opened_id(window):
    workspace = window.features.launcher.workspace
    return workspace and workspace.state.crossing.id


def shown_frame(window, crossing_id):
    """The Close-up tab."""
    assert opened_id(window) == crossing_id
    activate(window)
    window.features.referee.rng.seed(1)
    return window.panels["close-up"]


def status(frame):
    return frame.window().status.text


def close_up(window, sample, crossing_id, *, typed=True):
    """Through the inspector."""
    open_sample(window, sample)
    select(window, crossing_id)
    push(window, "Open crossing")
    frame = shown_frame(window, crossing_id)
    if typed:
        QTest.mouseClick(frame.tray.typed, LEFT, pos=QPoint(8, frame.tray.typed.height() // 2))
    return frame


def choose(*captions):
    """Go down through the open menu and its submenus, by keyboard."""
    owner = QApplication.activePopupWidget().parentWidget().window()
    for caption in captions:
        point_at(caption)
        QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    activate(owner)


def point_at(caption):
    menu = QApplication.activePopupWidget()
    for _ in range(len(menu.actions()) + 1):
        if menu.activeAction() and menu.activeAction().text().startswith(caption):
            return
        QTest.keyClick(menu, Qt.Key.Key_Down)
    raise AssertionError(f"no {caption!r} among {[item.text() for item in menu.actions()]}")


def roll(frame, *totals):
    for total in totals:
        assert frame.controller.referee.pending, f"no roll is wanted for {total}"
        type_text(frame, str(total))
        press(frame, "Return")


def carry(stage, thing, pixel, modifiers=PLAIN):
    start, end = stage.pixel_of(thing).toPoint(), QPointF(pixel).toPoint()
    QTest.mousePress(stage, LEFT, modifiers, start)
    QTest.mouseMove(stage, end)
    stage.repaint()
    QTest.mouseRelease(stage, LEFT, modifiers, end)


def retype(field, text):
    field.box.setFocus()
    field.box.selectAll()
    QTest.keyClicks(field.box, text)
    QTest.keyClick(field.box, Qt.Key.Key_Return)


def rows(listing):
    items = map(listing.topLevelItem, range(listing.topLevelItemCount()))
    return [[item.text(place) for place in range(listing.columnCount())] for item in items]


def reopened(window):
    return read_campaign(map_bytes(window.document.campaign).decode())


def journal(shown):
    return " ".join(entry.text for entry in shown.game.journal)


def logged(frame):
    return " ".join(entry.text for entry in frame.tray.log.list.lines)
