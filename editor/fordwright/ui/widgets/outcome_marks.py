"""The S, R or H beside a rule, so that a GM never takes our rule for the book's."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from fordwright.ui.shell.appearance import Tone, tone

_TONES: dict[str, Tone] = {"S": "good", "R": "accent", "H": "warning"}


def mark_colour(mark: str) -> QColor:
    return tone(_TONES[mark])


def mark_html(mark: str) -> str:
    style = f"background-color: {mark_colour(mark).name()}; color: {tone('card').name()}"
    return f"<b style='{style}'>&nbsp;{mark}&nbsp;</b>"


def paint_mark(painter: QPainter, box: QRectF, mark: str) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(mark_colour(mark))
    painter.drawRoundedRect(box, 3, 3)
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(round(box.height() * 0.75))
    painter.setFont(font)
    painter.setPen(tone("card"))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, mark)
    painter.restore()
