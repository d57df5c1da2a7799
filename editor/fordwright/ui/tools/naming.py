"""A box on the canvas, for typing the name of what was just put down."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from fordwright.geometry.points import Point
from fordwright.ui.canvas.canvas import Canvas

_WIDTH = 200


class NameBox(QLineEdit):
    """A box for typing a name. Enter or a click elsewhere accepts the text, and Esc cancels."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._at = Point(0, 0)
        self._deliver: Callable[[str], None] | None = None
        self.setCursor(Qt.CursorShape.IBeamCursor)
        self.installEventFilter(self)
        self.hide()
        canvas.viewport_changed.connect(self._follow)

    @property
    def asking(self) -> bool:
        return self._deliver is not None

    def ask(self, at: Point, prompt: str, deliver: Callable[[str], None], text: str = "") -> None:
        self.finish()
        self._at, self._deliver = at, deliver
        self.setPlaceholderText(prompt)
        self.setText(text)
        self.selectAll()
        self._follow()
        self.show()
        self.setFocus()

    def finish(self) -> None:
        deliver = self._deliver
        if self.dismiss() and deliver and self.text().strip():
            deliver(self.text().strip())

    def dismiss(self) -> bool:
        was_asking, self._deliver = self.asking, None
        if was_asking:
            if self.hasFocus():
                self._canvas.setFocus()
            self.hide()
            self._canvas.after_tool()
        return was_asking

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.matches(QKeySequence.StandardKey.Save):
                self.finish()
            elif event.matches(QKeySequence.StandardKey.Undo) and not self.text():
                self.dismiss()
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finish()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # A click on the canvas is left to the tool, as it may be the second of a double click.
        passing = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
        if event.reason() not in passing and not self._canvas.hasFocus():
            self.finish()

    def _follow(self) -> None:
        self.resize(_WIDTH, self.sizeHint().height())
        wanted = self._canvas.to_screen(self._at).toPoint() + QPoint(-_WIDTH // 2, 18)
        room = self._canvas.size() - self.size()
        self.move(max(0, min(wanted.x(), room.width())), max(0, min(wanted.y(), room.height())))
