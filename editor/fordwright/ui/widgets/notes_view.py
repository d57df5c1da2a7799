"""The one widget that shows the GM's notes for reading."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


class NotesView(QLabel):
    """Takes no room when there are no notes."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setMinimumWidth(1)
        self.hide()

    def show_notes(self, notes: Sequence[tuple[str, str]]) -> None:
        """Each is a title, which may be empty, and a text."""
        self.setText("".join(_paragraph(title, text) for title, text in notes))
        self.setVisible(bool(notes))


def _paragraph(title: str, text: str) -> str:
    lead = f"<b>{escape(title)}.</b> " if title else ""
    return f"<p style='margin: 2px 0; white-space: pre-wrap'>{lead}{escape(text)}</p>"
