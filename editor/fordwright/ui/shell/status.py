"""The status bar: the tool's hint, passing messages, and what is under the pointer."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from fordwright.ui.shell.look import Tone, plain_label, plain_tip, tone

_MESSAGE_MS = 6000


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__()
        self._hint = ""
        self._line = plain_label()
        self._line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._line.setIndent(6)
        self._whereabouts = plain_label()
        self.addWidget(self._line, 1)
        self.addPermanentWidget(self._whereabouts)
        self._timer = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._timer.timeout.connect(self.clear_message)

    @property
    def text(self) -> str:
        return self._line.text()

    def set_hint(self, hint: str) -> None:
        self._hint = hint
        if not self._timer.isActive():
            self.clear_message()

    def set_whereabouts(self, text: str) -> None:
        self._whereabouts.setText(text)

    def say(self, message: str) -> None:
        self._flash(message, "accent")

    def refuse(self, reason: str) -> None:
        self._flash(reason, "bad")

    def clear_message(self) -> None:
        self._timer.stop()
        self._show(self._hint, QPalette())

    def _flash(self, message: str, colour: Tone) -> None:
        colours = QPalette()
        colours.setColor(QPalette.ColorRole.WindowText, tone(colour))
        self._show(message, colours)
        self._timer.start()

    def _show(self, text: str, colours: QPalette) -> None:
        self._line.setPalette(colours)
        self._line.setText(text)
        self._line.setToolTip(plain_tip(text))
