"""Bars above the canvas, for what the GM should know without being interrupted."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout, QWidget

from fordwright.ui.shell.look import icon, plain_caption, plain_label


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._bars: dict[str, QFrame] = {}
        self._texts: dict[str, str] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)

    def text_of(self, topic: str) -> str | None:
        return self._texts.get(topic)

    def post(self, topic: str, text: str, buttons: Mapping[str, Callable[[], object]] | None = None) -> None:
        """Show a notice in place of any other on the topic. A button dismisses it, then acts."""
        self.dismiss(topic)
        bar = QFrame()
        bar.setObjectName("notice")
        bar.setStyleSheet(
            "#notice {background: rgba(230, 180, 85, 70); border-bottom: 1px solid palette(mid)}"
        )
        row = QHBoxLayout(bar)
        row.setContentsMargins(10, 4, 4, 4)
        row.addWidget(plain_label(text, wrap=True), 1)
        for caption, act in (buttons or {}).items():
            button = QPushButton(plain_caption(caption))
            button.clicked.connect(partial(self._answer, topic, act))
            row.addWidget(button)
        close = QToolButton(autoRaise=True)
        close.setIcon(icon("close"))
        close.setToolTip("Dismiss")
        close.clicked.connect(lambda: self.dismiss(topic))
        row.addWidget(close)
        self._column.addWidget(bar)
        bar.show()
        self._bars[topic], self._texts[topic] = bar, text

    def dismiss(self, topic: str) -> None:
        self._texts.pop(topic, None)
        if bar := self._bars.pop(topic, None):
            bar.hide()
            bar.deleteLater()

    def _answer(self, topic: str, act: Callable[[], object]) -> None:
        self.dismiss(topic)
        act()
