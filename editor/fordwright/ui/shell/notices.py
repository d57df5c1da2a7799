"""Bars above the canvas, for what the GM should know without being interrupted."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout, QWidget

from fordwright.ui.shell.appearance import icon, plain_caption, plain_label


class Notices(QWidget):
    """One bar for each topic. A bar goes when its cause has gone."""

    def __init__(self) -> None:
        super().__init__()
        self._bars: dict[str, QFrame] = {}
        self._texts: dict[str, str] = {}
        self._causes: dict[str, Callable[[], bool]] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)

    def text_of(self, topic: str) -> str | None:
        return self._texts.get(topic)

    def post(
        self,
        topic: str,
        text: str,
        buttons: Mapping[str, Callable[[], object]] | None = None,
        *,
        holds: Callable[[], bool] | None = None,
    ) -> None:
        """Show a notice in place of any other on the topic. A button dismisses it, then acts.

        `holds` says whether the notice is still true. It is asked now and at each `review`, so it must be
        quick. A notice without it is about the open map, and goes at the latest when another is opened.
        """
        self.dismiss(topic)
        if holds:
            if not holds():
                return
            self._causes[topic] = holds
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

    def review(self) -> None:
        """Take down what no longer holds. The window calls this after each edit, save and change of mode."""
        for topic in [topic for topic, holds in self._causes.items() if not holds()]:
            self.dismiss(topic)

    def forget_map(self) -> None:
        for topic in self._bars.keys() - self._causes.keys():
            self.dismiss(topic)

    def dismiss(self, topic: str) -> None:
        self._causes.pop(topic, None)
        self._texts.pop(topic, None)
        if bar := self._bars.pop(topic, None):
            bar.hide()
            bar.deleteLater()

    def _answer(self, topic: str, act: Callable[[], object]) -> None:
        self.dismiss(topic)
        act()
