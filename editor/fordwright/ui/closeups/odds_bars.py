"""The chance that the toll bridge is joined after each coming round."""

from fractions import Fraction

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from fordwright.play.views.number_formats import exact, percent
from fordwright.render.crossings.table.tags import with_opacity
from fordwright.ui.shell.appearance import tone

_BAR_HEIGHT = 26


class OddsBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: dict[int, Fraction] = {}
        self.setFixedHeight(_BAR_HEIGHT + 2 * self.fontMetrics().height() + 2)

    def show_odds(self, odds: dict[int, Fraction]) -> None:
        self.odds = odds
        self.setAccessibleName(
            ", ".join(f"round {number}: {percent(chance)}" for number, chance in odds.items())
        )
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.odds:
            number, chance = list(self.odds.items())[event.pos().x() * len(self.odds) // self.width()]
            QToolTip.showText(event.globalPos(), f"Joined after round {number}: {exact(chance)}", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, width = self.fontMetrics().height(), self.width() / max(1, len(self.odds))
        with QPainter(self) as painter:
            for place, (number, chance) in enumerate(self.odds.items()):
                bar = QRectF(place * width + 4, line, width - 8, _BAR_HEIGHT)
                painter.fillRect(bar, with_opacity(tone("accent"), 0.15))
                painter.fillRect(bar.adjusted(0, _BAR_HEIGHT * float(1 - chance), 0, 0), tone("accent"))
                painter.setPen(self.palette().windowText().color())
                painter.drawText(
                    QRectF(place * width, 0, width, line), Qt.AlignmentFlag.AlignCenter, percent(chance)
                )
                painter.setPen(tone("muted"))
                below = QRectF(place * width, bar.bottom() + 2, width, line)
                painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(number))
