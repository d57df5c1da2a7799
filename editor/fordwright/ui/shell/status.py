"""The status bar: the tool's hint, passing messages, and what is under the pointer."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from fordwright.ui.shell.appearance import Tone, plain_label, plain_tip, tone

_MESSAGE_MS = 6000


class Status(QStatusBar):
    """The status bar. A message goes after a few seconds, or as soon as the campaign changes."""

    def __init__(self, current_state: Callable[[], object]) -> None:
        super().__init__()
        self._current_state = current_state
        self._said_about: object = None
        self._holds: Callable[[], bool] | None = None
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
        """Show the tool's hint, and take down any message that is out of date."""
        self._hint = hint
        fresh = self._timer.isActive() and self._said_about is self._current_state()
        if not fresh or (self._holds and not self._holds()):
            self.clear_message()

    def set_whereabouts(self, text: str) -> None:
        self._whereabouts.setText(text)

    def say(self, message: str) -> None:
        self._flash(message, "accent")

    def refuse(self, reason: str, *, holds: Callable[[], bool] | None = None) -> None:
        """Say why something was refused. `holds` tests a reason that can lapse with no edit of the map."""
        self._flash(reason, "bad", holds)

    def clear_message(self) -> None:
        self._timer.stop()
        self._said_about = self._holds = None
        self._show(self._hint, QPalette())

    def _flash(self, message: str, colour: Tone, holds: Callable[[], bool] | None = None) -> None:
        self._said_about, self._holds = self._current_state(), holds
        colours = QPalette()
        colours.setColor(QPalette.ColorRole.WindowText, tone(colour))
        self._show(message, colours)
        self._timer.start()

    def _show(self, text: str, colours: QPalette) -> None:
        self._line.setPalette(colours)
        self._line.setText(text)
        self._line.setToolTip(plain_tip(text))
