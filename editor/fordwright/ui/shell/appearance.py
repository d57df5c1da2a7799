"""The window's colours, icons and text, in light and dark."""

import html
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QLabel

from fordwright.ui.shell.icon_font import glyph_icon

Tone = Literal["accent", "good", "warning", "bad", "muted", "line", "card"]

_TONES: dict[Tone, tuple[str, str]] = {
    "accent": ("#1f6486", "#6db6dc"),
    "good": ("#2c6e3c", "#7fcb8f"),
    "warning": ("#8a5a00", "#e6b455"),
    "bad": ("#a82c22", "#f08a80"),
    "muted": ("#655f55", "#a9a59d"),
    "line": ("#d3cdc1", "#474b52"),
    "card": ("#fffefb", "#24272b"),
}

_ROLES = {
    QPalette.ColorRole.Window: ("#f3f0e9", "#33373d"),
    QPalette.ColorRole.WindowText: ("#26221c", "#e8e6e1"),
    # Fusion's outlines vanish on a dark window, so there a field or a tick box shows by its fill.
    QPalette.ColorRole.Base: ("#fffefb", "#141618"),
    QPalette.ColorRole.AlternateBase: ("#f6f3ec", "#1d2023"),
    QPalette.ColorRole.Text: ("#26221c", "#e8e6e1"),
    QPalette.ColorRole.Button: ("#f3f0e9", "#40454c"),
    QPalette.ColorRole.ButtonText: ("#26221c", "#e8e6e1"),
    QPalette.ColorRole.Highlight: ("#1f6486", "#2f7ba1"),
    QPalette.ColorRole.HighlightedText: ("#ffffff", "#ffffff"),
    QPalette.ColorRole.Accent: _TONES["accent"],
    QPalette.ColorRole.Link: _TONES["accent"],
    QPalette.ColorRole.PlaceholderText: ("#8b8579", "#8b8984"),
    QPalette.ColorRole.Mid: _TONES["line"],
    QPalette.ColorRole.ToolTipBase: _TONES["card"],
    QPalette.ColorRole.ToolTipText: ("#26221c", "#e8e6e1"),
}
_TEXT_ROLES = (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText)


def follow_system(app: QApplication) -> None:
    """Use our light or dark palette as the system says, now and whenever it changes."""

    def apply(scheme: Qt.ColorScheme) -> None:
        app.setPalette(palette(dark=scheme == Qt.ColorScheme.Dark))

    app.setStyle("Fusion")
    apply(app.styleHints().colorScheme())
    app.styleHints().colorSchemeChanged.connect(apply)


def palette(*, dark: bool) -> QPalette:
    colours = QPalette(QColor(_ROLES[QPalette.ColorRole.Button][dark]))
    for role, pair in _ROLES.items():
        colours.setColor(role, QColor(pair[dark]))
    for role in _TEXT_ROLES:
        colours.setColor(QPalette.ColorGroup.Disabled, role, QColor("#74777c" if dark else "#a39d91"))
    return colours


def is_dark() -> bool:
    return QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128


def tone(name: Tone) -> QColor:
    """A colour that can be read on the current palette."""
    return QColor(_TONES[name][is_dark()])


def icon(name: str) -> QIcon:
    """A Material Design icon by its name, such as `bridge`."""
    return glyph_icon(name)


def plain_label(text: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never takes a GM's text for HTML."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def plain_tip(text: str) -> str:
    """A tooltip that shows text as typed."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def plain_caption(text: str) -> str:
    """Escape text for a button, tab or menu entry, where one `&` would underline the next letter."""
    return text.replace("&", "&&")
