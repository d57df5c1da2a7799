"""Which speeds get a vehicle over a drawbridge, from each distance at which the lever may be pulled."""

import math
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from fordwright.model.closeups import Run, Vehicle
from fordwright.play.closeups.drawbridge.forecast import after_the_pull
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.render.crossings.table.tags import NO_BRUSH, pen
from fordwright.ui.closeups.outcome_styles import FATES, outcome_words
from fordwright.ui.shell.appearance import tone
from fordwright.ui.shell.tasks import LatestTask

SPEED_STEP = 5

_ROWS = 24
_COLUMNS = 41
_LEFT, _BOTTOM, _LEGEND = 34, 34, 132
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Axes(NamedTuple):
    speeds: range
    distances: range

    @classmethod
    def holding(cls, vehicle: Vehicle) -> "Axes":
        """Choose axes that hold a vehicle: to 120 mph and 600 ft, or further in longer steps."""
        speed = SPEED_STEP * max(1, math.ceil(vehicle.speed_mph / SPEED_STEP / _ROWS))
        distance = 15 * max(1, math.ceil(vehicle.distance_ft / 15 / (_COLUMNS - 1)))
        return cls(range(speed, speed * _ROWS + 1, speed), range(0, distance * _COLUMNS, distance))


@lru_cache(maxsize=32)
def _fates(machinery: Machinery, vehicle: Vehicle, axes: Axes) -> dict[tuple[int, int], Run]:
    return {
        (speed, distance): after_the_pull(machinery, vehicle, speed, distance)
        for speed in axes.speeds
        for distance in axes.distances
    }


class SpeedChart(QWidget):
    chosen = Signal(int, int)
    """A speed and a distance were clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: dict[tuple[int, int], Run] = {}
        self.task = LatestTask(self)
        self._vehicle = Vehicle("")
        self._axes = Axes.holding(self._vehicle)
        self.setMouseTracking(True)
        self.setMinimumSize(380, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Chart of speed against distance")

    def show_vehicle(self, machinery: Machinery, vehicle: Vehicle) -> None:
        self._vehicle, axes = vehicle, Axes.holding(vehicle)
        model = replace(vehicle, name="It", speed_mph=0, distance_ft=0, handling=None, run=None)
        self.task.request(partial(_fates, machinery, model, axes), partial(self._show, axes))
        self.update()

    def pixel_at(self, speed: float, distance: float) -> QPointF:
        plot = self._plot
        across, up = distance / self._axes.distances.step + 0.5, speed / self._axes.speeds.step - 0.5
        return QPointF(
            plot.left() + plot.width() * across / _COLUMNS, plot.bottom() - plot.height() * up / _ROWS
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        text = f"{cell[0]} mph from {cell[1]} ft: {outcome_words(self.cells[cell]).lower()}" if cell else ""
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self.chosen.emit(*cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot
        with QPainter(self) as painter:
            painter.fillRect(plot, tone("card"))
            for (speed, distance), run in self.cells.items():
                cell = QRectF(0, 0, plot.width() / _COLUMNS + 1, plot.height() / _ROWS + 1)
                cell.moveCenter(self.pixel_at(speed, distance))
                painter.fillRect(cell, QColor(FATES[run.fate][1]))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_marker(painter)
            font = painter.font()
            font.setPixelSize(11)
            painter.setFont(font)
            self._paint_axes(painter)
            self._paint_legend(painter)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_LEFT, 16, -_LEGEND, -_BOTTOM)

    def _show(self, axes: Axes, cells: dict[tuple[int, int], Run]) -> None:
        self._axes, self.cells = axes, cells
        self.update()

    def _cell_at(self, pixel: QPointF) -> tuple[int, int] | None:
        plot = self._plot
        column = math.floor((pixel.x() - plot.left()) / plot.width() * _COLUMNS)
        row = math.floor((plot.bottom() - pixel.y()) / plot.height() * _ROWS)
        cell = (row + 1) * self._axes.speeds.step, column * self._axes.distances.step
        return cell if cell in self.cells else None

    def _paint_marker(self, painter: QPainter) -> None:
        plot, at = self._plot, self.pixel_at(self._vehicle.speed_mph, self._vehicle.distance_ft)
        if not plot.contains(at):
            return
        painter.setBrush(NO_BRUSH)
        for ink, width in (("black", 2.5), ("white", 1.2)):
            painter.setPen(pen(ink, width))
            painter.drawLine(QPointF(at.x(), plot.top()), at - QPointF(0, 5))
            painter.drawLine(at + QPointF(0, 5), QPointF(at.x(), plot.bottom()))
            painter.drawEllipse(at, 5, 5)

    def _paint_axes(self, painter: QPainter) -> None:
        plot = self._plot
        painter.setPen(tone("muted"))
        for speed in self._axes.speeds[3::4]:
            painter.drawText(QRectF(0, self.pixel_at(speed, 0).y() - 8, _LEFT - 2, 16), _CENTRED, str(speed))
        for distance in self._axes.distances[::8]:
            painter.drawText(
                QRectF(self.pixel_at(0, distance).x() - 30, plot.bottom() + 2, 60, 16),
                _CENTRED,
                str(distance),
            )
        painter.drawText(QRectF(0, 0, _LEFT, 12), _CENTRED, "mph")
        painter.drawText(
            QRectF(plot.left(), plot.bottom() + 17, plot.width(), 16), _CENTRED, "feet from the bridge"
        )

    def _paint_legend(self, painter: QPainter) -> None:
        met, corner = {run.fate for run in self.cells.values()}, self._plot.topRight() + QPointF(8, 0)
        painter.setPen(self.palette().windowText().color())
        for place, (words, ink) in enumerate(look for fate, look in FATES.items() if fate in met):
            painter.fillRect(QRectF(corner.x(), corner.y() + place * 18, 11, 11), QColor(ink))
            painter.drawText(corner + QPointF(15, place * 18 + 10), words)
