from collections import Counter

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from fordwright.formats.samples import first_sample
from fordwright.ui.shell import appearance
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from tests.ui.driving import PLAIN, press

SPOT = QPointF(200, 150)


def scroll(window, pixels=(0, 0), angle=(0, 0), modifiers=PLAIN):
    buttons, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(SPOT, SPOT, QPoint(*pixels), QPoint(*angle), buttons, modifiers, phase, False)
    QApplication.sendEvent(window.canvas, event)


def pinch(window):
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(
        window.canvas, QNativeGestureEvent(kind, device, 2, SPOT, SPOT, SPOT, 0.25, QPointF())
    )


def control_wheel(window):
    scroll(window, angle=(0, 120), modifiers=Qt.KeyboardModifier.ControlModifier)


def test_two_fingers_pan(window):
    under = window.canvas.viewport.to_map(SPOT)
    scroll(window, pixels=(30, -20))
    assert window.canvas.to_screen(under).toPoint() == QPoint(230, 130)


@pytest.mark.parametrize("zoom", [pinch, control_wheel])
def test_zooming_keeps_what_is_under_the_pointer(window, zoom):
    before = window.canvas.viewport
    zoom(window)
    assert window.canvas.viewport.pixels_per_unit == pytest.approx(before.pixels_per_unit * 1.25)
    assert window.canvas.viewport.to_map(SPOT) == pytest.approx(before.to_map(SPOT))


@pytest.mark.parametrize("key", ["F5", "F6"])
def test_both_modes_fit_a_small_laptop(window, key):
    window.features.files.open(first_sample(), as_copy=True)
    press(window, key)
    QApplication.processEvents()
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 700
    assert window.tools.strip.sizeHint().height() <= window.tools.strip.height()


@pytest.mark.parametrize("mode", [Mode.PREPARE, Mode.PLAY])
def test_no_two_actions_share_a_key(window, mode):
    used = Counter(
        keys.toString()
        for action, item in window.commands
        if mode in action.modes
        for keys in item.shortcuts()
    )
    assert [keys for keys, count in used.items() if count > 1] == []


def test_icons_follow_the_palette(qapp):
    def ink():
        image = appearance.icon("square").pixmap(16).toImage()
        return image.pixelColor(image.rect().center()).lightness()

    in_light = ink()
    qapp.setPalette(appearance.palette(dark=True))
    in_dark = ink()
    qapp.setPalette(appearance.palette(dark=False))
    assert in_light < 128 < in_dark


def test_a_menu_has_one_line_between_groups_whatever_order_they_are_added_in(window):
    for name, group in (("c", 30), ("a", 10), ("d", 30), ("e", 40), ("b", 20), ("a2", 10), ("b2", 20)):
        window.commands.add(Action(f"try.{name}", name, print, "Help/Try", group))
    entries = window.commands.submenu("Help/Try").actions()
    assert " ".join("|" if it.isSeparator() else it.text() for it in entries) == "a a2 | b b2 | c d | e"


def test_changing_mode_shows_no_tab_but_the_first(window):
    shown = []
    window.panels.currentChanged.connect(lambda: shown.append(window.panels.current_id))
    window.set_mode(Mode.PLAY)
    window.set_mode(Mode.PREPARE)
    assert shown == ["travel", "inspector"]
