"""Drive the window as a GM would, through real mouse and key events."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel

from fordwright.geometry.points import Point

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def pixel(window, point) -> QPoint:
    """Where a map point, or any position of the model, is on the canvas."""
    position = Point(*point) if type(point) is tuple else point
    return window.canvas.to_screen(window.document.map.locate(position)).toPoint()


def hover(window, point):
    QTest.mouseMove(window.canvas, pixel(window, point))


def click(window, point, modifiers=PLAIN, button=LEFT):
    window.canvas.setFocus()
    QTest.mouseClick(window.canvas, button, modifiers, pixel(window, point))


def double_click(window, point):
    """In the order that a real mouse gives: press, release, double click, release."""
    click(window, point)
    QTest.mouseDClick(window.canvas, LEFT, PLAIN, pixel(window, point))
    QTest.mouseRelease(window.canvas, LEFT, PLAIN, pixel(window, point))


def drag(window, *points, modifiers=PLAIN, release=True):
    window.canvas.setFocus()
    QTest.mousePress(window.canvas, LEFT, modifiers, pixel(window, points[0]))
    for point in points[1:]:
        hover(window, point)
    if release:
        QTest.mouseRelease(window.canvas, LEFT, modifiers, pixel(window, points[-1]))


def press(window, *keys):
    """Send keys such as "Ctrl+Z" or "Esc" to whatever has the focus."""
    for key in keys:
        QTest.keySequence(QApplication.focusWidget() or window, QKeySequence(key))


def type_text(window, text):
    QTest.keyClicks(QApplication.focusWidget() or window, text)


def button(parent, caption):
    """The visible button whose caption starts so."""
    shown = [each for each in parent.findChildren(QAbstractButton) if each.isVisibleTo(parent)]
    captions = [each.text().replace("&&", "\0").replace("&", "").replace("\0", "&") for each in shown]
    found = [each for each, text in zip(shown, captions, strict=True) if text.startswith(caption)]
    assert found, f"no button {caption!r} among {captions}"
    return found[0]


def push(parent, caption):
    found = button(parent, caption)
    assert found.isEnabled(), f"{caption!r} is disabled"
    # A tick box answers only on its box and caption, which may end short of its middle.
    spot = QPoint(6, found.height() // 2) if isinstance(found, QCheckBox) else found.rect().center()
    QTest.mouseClick(found, LEFT, pos=spot)


def shown_text(parent):
    return "\n".join(label.text() for label in parent.findChildren(QLabel) if label.isVisibleTo(parent))
