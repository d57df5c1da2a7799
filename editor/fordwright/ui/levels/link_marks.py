"""A badge on the GM's canvas beside each place that has a link. A click on it goes to the other end."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from fordwright.geometry.points import Box
from fordwright.model.edits.levels import far_end, place_at
from fordwright.model.features import Place
from fordwright.model.links import Address, Link
from fordwright.model.map import Ref
from fordwright.network.link_titles import describe_link
from fordwright.ui.canvas.placed_names import names_are_ready
from fordwright.ui.shell.appearance import plain_tip
from fordwright.ui.shell.icon_font import paint_glyph
from fordwright.ui.shell.window import Window

_POINTING = ("select", "route", "travel")
"""The ids of the tools with which a badge can be clicked."""
_SIDE = 20
_PAPER = QColor("#fffefb")
_OPEN, _SECRET, _BROKEN = QColor("#24608f"), QColor("#8a3fc7"), QColor("#c0271b")


def go_to_place(window: Window, address: Address) -> None:
    document = window.document
    if (place := place_at(document.campaign, address)) is None:
        window.status.refuse(f"The link ends at “{address}”, which is no place. Choose another in Inspect.")
        return
    document.show_level(address.level)
    document.select([Ref.to(place)])
    window.canvas.reveal(document.map.locate(place.at))


class LinkMarks(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._pressed: partial[None] | None = None
        window.canvas.add_overlay(self._paint)
        window.canvas.installEventFilter(self)

    def badges(self) -> Iterator[tuple[QRect, Link, Address]]:
        """Yield each badge's box on the canvas, its link, and the end that it is at."""
        canvas, map, counts = self._window.canvas, self._window.document.map, dict[Address, int]()
        for link in self._window.document.campaign.links:
            for end in (link.start, link.end):
                if end.level == map.id and (place := map.find(Place, end.id)):
                    scale, count = canvas.viewport.pixels_per_unit, counts.get(end, 0)
                    gap, counts[end] = round(canvas.view.symbol_radius(scale) * scale) + 4, count + 1
                    corner = canvas.to_screen(map.locate(place.at)).toPoint()
                    corner += QPoint(gap + count * (_SIDE + 2), -gap - _SIDE // 2)
                    above = QRect(corner.x(), corner.y(), _SIDE, _SIDE)
                    yield min(above, above.translated(0, 2 * gap), key=self._covers_a_name), link, end

    def _covers_a_name(self, badge: QRect) -> bool:
        canvas = self._window.canvas
        if not (badge.intersects(canvas.rect()) and names_are_ready(canvas)):
            return False
        scene, viewport = canvas.view.scene, canvas.viewport
        box = Box.around([viewport.to_map(QPointF(it)) for it in (badge.topLeft(), badge.bottomRight())])
        names = scene.names_in(box, scene.zoom(viewport.pixels_per_unit))
        return any(box.meets(part) for name in names for part in name.boxes)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (badge := self._badge_at(event.pos())):
            text = f"{describe_link(self._window.document.campaign, *badge)}\nClick to see the other end."
            QToolTip.showText(event.globalPos(), plain_tip(text), self._window.canvas)
            return True
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            # With a drawing tool in hand, a click beside a place is meant for the map.
            free = event.button() == Qt.MouseButton.LeftButton and self._window.canvas.tool.id in _POINTING
            badge = self._badge_at(event.position().toPoint()) if free else None
            self._pressed = partial(go_to_place, self._window, far_end(*badge)) if badge else None
        elif event.type() == QEvent.Type.MouseButtonRelease and (go := self._pressed):
            self._pressed = None
            go()
            return True
        return self._pressed is not None

    def _badge_at(self, spot: QPoint) -> tuple[Link, Address] | None:
        return next(((link, end) for box, link, end in self.badges() if box.contains(spot)), None)

    def _paint(self, painter: QPainter) -> None:
        campaign = self._window.document.campaign
        order = [map.id for map in campaign.levels]
        for box, link, end in self.badges():
            far = far_end(link, end)
            if place_at(campaign, far) is None:
                colour, glyph = _BROKEN, "link-off"
            else:
                colour = _SECRET if link.secret else _OPEN
                glyph = "stairs-down" if order.index(far.level) > order.index(end.level) else "stairs-up"
                glyph = "link-variant" if far.level == end.level else glyph
            closed = link.one_way and end == link.end
            painter.setPen(QPen(colour if closed else _PAPER, 1.5))
            painter.setBrush(_PAPER if closed else colour)
            painter.drawRoundedRect(box, 5, 5)
            paint_glyph(painter, box.adjusted(2, 2, -2, -2), glyph, colour if closed else _PAPER)
