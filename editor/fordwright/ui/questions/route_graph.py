"""View > Route graph: the graph's nodes and edges over the map, to show why two ways are not joined."""

import itertools
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QApplication

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.geometry.points import Box
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.render.colours import faded
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.questions import marks
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.network.questions.diagram import Diagram, DiagramNode

_COLOURS = tuple(map(QColor, ("#1f4f9e", "#b86e00", "#11694f", "#8a2f9e", "#0b7f96", "#6b7a12")))
"""The largest network has the first to itself. Red is kept for what is wrong."""
_INK = QColor("#2b2823")
_BANK_PIXELS = 7
_LOOSE = ("dead end", "stray place")
_KEY = {
    "place": "Place",
    "junction": "Junction",
    "bank": "Bank",
    "crossing": "Crossing",
    "dead end": "Dead end",
    "stray place": "Place on no way",
    "closed": "Closed crossing",
}


class RouteGraphOverlay(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._task = window, LatestTask(self)
        self.shown = False
        self.diagram: Diagram | None = None
        self._paths: list[QPainterPath] = []
        """One for each colour."""
        window.document.replaced.connect(partial(self._receive, None))
        window.document.settled.connect(self._refresh)
        window.document.rules_changed.connect(self._refresh)
        window.closed.connect(self._task.cancel)
        window.canvas.add_overlay(self._paint)

    def toggle(self) -> None:
        self.shown = not self.shown
        self._task.cancel()
        self._receive(None)
        self._refresh()

    def _refresh(self) -> None:
        if self.shown:
            document = self._window.document
            work = partial(_diagram, document.map, document.campaign.season, document.rules)
            self._task.request(work, self._receive)

    def _receive(self, diagram: "Diagram | None") -> None:
        self.diagram, self._paths = diagram, []
        if diagram:
            lines = [(_colour_number(diagram.nodes[edge.tail]), edge.line) for edge in diagram.edges]
            self._paths = [
                marks.path_of(line for own, line in lines if own == n) for n in range(len(_COLOURS))
            ]
        self._window.canvas.update()

    def _paint(self, painter: QPainter) -> None:
        canvas, diagram = self._window.canvas, self.diagram
        if diagram is None:
            return
        painter.save()
        painter.fillRect(canvas.rect(), faded(marks.PAPER, 0.55))
        with marks.in_map_units(painter, canvas):
            for path, colour in zip(self._paths, _COLOURS, strict=True):
                marks.stroke(painter, path, colour, 2)
        box = canvas.visible_box().grown(1)
        nodes = {key: node for key, node in diagram.nodes.items() if box.meets(Box(*node.point, *node.point))}
        for edge in diagram.edges:
            if edge.is_crossing and edge.tail in nodes and edge.head in nodes:
                painter.setPen(QPen(_INK, 4))
                painter.drawLine(self._spot(nodes[edge.tail]), self._spot(nodes[edge.head]))
        for node in sorted(nodes.values(), key=lambda node: (node.kind in _LOOSE, node.kind == "place")):
            _paint_symbol(painter, self._spot(node), node.kind, _COLOURS[_colour_number(node)])
        for point in diagram.closed:
            _paint_symbol(painter, canvas.to_screen(point), "closed", marks.LOST)
        tags = marks.Tags(painter, canvas)
        for node in nodes.values():
            if node.near_miss:
                painter.setPen(QPen(marks.LOST, 2, Qt.PenStyle.DotLine))
                painter.drawLine(self._spot(node), canvas.to_screen(node.near_miss))
                tags.put_beside(self._spot(node), "not joined", marks.LOST)
        _paint_key(painter, diagram)
        painter.restore()

    def _spot(self, node: "DiagramNode") -> QPointF:
        """The nodes at one spot on a river are drawn apart, each on its bank."""
        canvas = self._window.canvas
        pixels = min(_BANK_PIXELS, canvas.viewport.pixels_per_unit / 4)
        return canvas.to_screen(node.point) + QPointF(*node.inland) * pixels


def _diagram(map: Map, season: Season, rules: Rulebook) -> "Diagram | None":
    from fordwright.network.questions.diagram import diagram  # Kept out of start-up.

    with suppress(InputError):  # A fault in the rule pack has its own notice.
        return diagram(map, season, rules)
    return None


def _colour_number(node: "DiagramNode") -> int:
    return node.network and 1 + (node.network - 1) % (len(_COLOURS) - 1)


def _paint_symbol(painter: QPainter, spot: QPointF, kind: str, colour: QColor) -> None:
    painter.setPen(QPen(marks.PAPER, 1.5))
    painter.setBrush(colour)
    if kind == "closed":
        painter.setPen(QPen(marks.LOST, 3, c=Qt.PenCapStyle.RoundCap))
        for slant in (QPointF(6, 6), QPointF(6, -6)):
            painter.drawLine(spot - slant, spot + slant)
    elif kind == "crossing":
        painter.fillRect(QRectF(spot.x() - 7, spot.y() - 2, 14, 4), _INK)
    elif kind == "dead end":
        marks.ring(painter, spot, 7, marks.LOST, heavy=True)
    elif kind in ("place", "stray place"):
        if kind == "stray place":
            painter.setPen(QPen(marks.LOST, 2))
            painter.setBrush(marks.PAPER)
        painter.drawRect(QRectF(spot.x() - 5, spot.y() - 5, 10, 10))
    elif kind in ("junction", "bank"):
        if kind == "bank":
            painter.setPen(QPen(colour, 2))
            painter.setBrush(marks.PAPER)
        painter.drawEllipse(spot, 4, 4)


def _paint_key(painter: QPainter, diagram: "Diagram") -> None:
    painter.setFont(QApplication.font())
    apart = (
        f"{counted(diagram.networks, 'network')}, by colour"
        if diagram.networks > 1
        else "All ways are joined"
    )
    title = apart if diagram.networks else "There are no ways"
    metrics = painter.fontMetrics()
    step = metrics.height() + 3
    width = max(
        metrics.horizontalAdvance(title), *(metrics.horizontalAdvance(text) + 24 for text in _KEY.values())
    )
    painter.setPen(QPen(marks.USUAL, 1))
    painter.setBrush(faded(marks.PAPER, 0.92))
    painter.drawRoundedRect(QRectF(8, 8, width + 16, step * (len(_KEY) + 1) + 10), 5, 5)
    for top, (kind, text) in zip(itertools.count(13, step), {"": title, **_KEY}.items()):
        if kind:
            _paint_symbol(painter, QPointF(24, top + step / 2), kind, _COLOURS[0])
        painter.setPen(_INK)
        painter.drawText(QRectF(40 if kind else 16, top, width, step), Qt.AlignmentFlag.AlignVCenter, text)
