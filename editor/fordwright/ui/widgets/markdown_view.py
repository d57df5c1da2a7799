"""Shows notes as they read, with links that lead to things on the map."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel

from fordwright.model.key import Key, KeyRef
from fordwright.ui.canvas.key_picks import go_to_entry
from fordwright.ui.shell.appearance import tone
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window

_STYLE = """<style>
p, ul, ol, pre, blockquote, table, h4, h5, h6 {margin-top: 0; margin-bottom: 5px}
ul, ol {-qt-list-indent: 0; margin-left: 22px} blockquote {margin-left: 14px; font-style: italic}
pre {white-space: pre-wrap} th, td {padding-right: 12px; text-align: left}
</style>"""


class MarkdownView(QLabel):
    clicked = Signal()
    """Sent for a click anywhere but on a link."""

    def __init__(self, window: Window) -> None:
        super().__init__(wordWrap=True)
        self._window = window
        self._targets: list[KeyRef] = []
        self._followed = False
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setMinimumWidth(1)
        self.linkActivated.connect(self._follow)

    def show_notes(self, notes: Sequence[tuple[str, str]]) -> None:
        """Show notes, each a plain title (which may be empty) and Markdown from the level in view."""
        self._targets = []
        level = self._window.document.level
        body = "".join(self._html(title, text, level) for title, text in notes if text.strip())
        self.setText(body and _STYLE + body)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._followed = False
        super().mouseReleaseEvent(event)
        if not self._followed and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def _html(self, title: str, text: str, level: str) -> str:
        from fordwright.formats.notes import NoteLink, notes_html  # Kept out of start-up.

        def link(link: NoteLink) -> str:
            if link.to is None:
                return f'<span style="color: {tone("bad").name()}">{html.escape(link.shown)}</span>'
            self._targets.append(link.to.ref)
            return f'<a href="{len(self._targets) - 1}">{html.escape(link.shown)}</a>'

        body = notes_html(text, Key(self._window.document.campaign), level, link)
        lead = f"<b>{html.escape(title)}.</b> " if title else ""
        if body.startswith("<p>") or not lead:
            return body.replace("<p>", f"<p>{lead}", 1)
        return f"<p>{lead}</p>{body}"

    def _follow(self, number: str) -> None:
        self._followed = True
        if keyed := Key(self._window.document.campaign).get(self._targets[int(number)]):
            go_to_entry(self._window, keyed)
            if self._window.mode is Mode.PLAY:  # Which has no inspector.
                self._window.panels.bring_up("key")
